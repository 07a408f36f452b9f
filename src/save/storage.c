#include "tsubomori/save/storage.h"

#include <errno.h>

int storage_read_text(const Storage *storage, const char *name, size_t limit, Buffer *out)
{
    buffer_clear(out);
    const int error = storage->read(storage, name, 0, limit + 1, out);
    if (error || out->size > limit) {
        buffer_clear(out);
        return error ? error : EFBIG;
    }
    size_t kept = 0;
    for (const char *byte = string_skip_byte_order_mark(out->bytes, out->size);
         byte < out->bytes + out->size; byte++)
        if (*byte != '\r')
            out->bytes[kept++] = *byte;
    out->bytes[kept] = '\0';
    out->size = kept;
    return 0;
}

Text storage_path(const Storage *storage, const char *name)
{
    Text path = text_of(storage->place ? storage->place : "");
    text_appendf(&path, "%s%s", path.length > 0 && *name ? "/" : "", name);
    return text_printable(path.bytes);
}
