#include "ledger.h"

#include <errno.h>
#include <string.h>

Ledger ledger_open(const Storage *storage, const char *name, size_t limit)
{
    Ledger ledger = {0};
    const int error = storage_read_text(storage, name, limit, &ledger.text);
    ledger.error = error == ENOENT || error == ENOTDIR ? 0 : error;
    // An editor may have left the last line without its end.
    buffer_append_char(&ledger.text, '\n');
    return ledger;
}

bool ledger_next(Ledger *ledger, Archive *archive, const Content *content)
{
    while (ledger->offset < ledger->text.size) {
        const char *line = ledger->text.bytes + ledger->offset;
        const char *newline = memchr(line, '\n', ledger->text.size - ledger->offset);
        const size_t size = (size_t)(newline - line) + 1;
        ledger->offset += size;
        ledger->line++;
        if (newline != line) {
            archive_start_reading(archive, content, line, size);
            return true;
        }
    }
    return false;
}
