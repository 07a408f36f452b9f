#include "ledger.h"

#include <string.h>

Ledger ledger_open(const char *path, size_t limit, Problems *problems)
{
    Ledger ledger = {.origin = {path, 0}};
    if (file_exists(path))
        ledger.file = file_read(path, limit, problems);
    if (ledger.file.bytes)
        ledger.file.size = drop_windows_marks(ledger.file.bytes, ledger.file.size);
    return ledger;
}

bool ledger_next(Ledger *ledger, Archive *archive, const Content *content)
{
    while (ledger->offset < ledger->file.size) {
        const char *line = ledger->file.bytes + ledger->offset;
        const size_t left = ledger->file.size - ledger->offset;
        const char *newline = memchr(line, '\n', left);
        const size_t size = newline ? (size_t)(newline - line) + 1 : left;
        ledger->offset += size;
        ledger->origin.line++;
        if (newline != line) {
            archive_start_reading(archive, content, line, size);
            return true;
        }
    }
    return false;
}
