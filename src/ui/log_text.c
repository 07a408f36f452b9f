#include "log_text.h"

#include "tsubomori/base/text.h"

void log_write(const Log *log, Pen *pen, int first, bool fade)
{
    static const Spans none;
    for (int i = first; i < log->total; i++) {
        const LogEntry *entry = log_entry(log, i);
        if (i > first && log_entry(log, i - 1)->paragraph != entry->paragraph)
            pen_end(pen);
        const bool is_old = fade && entry->paragraph != log->paragraph;
        const Ink color = ink(is_old ? COLOR_DIM : entry->color);
        pen_space(pen);
        pen_write_spans(pen, entry->text, color, is_old ? &none : &entry->spans);
        if (entry->repeats > 1) {
            Text count = text_of("");
            text_appendf(&count, " (x%d)", entry->repeats);
            pen_write(pen, count.bytes, color);
        }
    }
}
