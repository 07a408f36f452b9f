#include "tsubomori/save/preferences.h"

#include "tsubomori/base/text.h"
#include "tsubomori/content/ini.h"

#include <errno.h>
#include <string.h>
#include <strings.h>

// The bytes to replace, and what is missing around the value.
typedef struct {
    size_t start, end;
    bool has_section, has_key;
} Edit;

static bool equals_ignoring_blanks(const char *text, size_t size, const char *name)
{
    Text squeezed = text_of("");
    for (size_t i = 0; i < size; i++)
        text_append_bytes(&squeezed, &text[i], text[i] != ' ' && text[i] != '\t');
    return strcasecmp(squeezed.bytes, name) == 0;
}

// A line that sets the key has its value replaced. Otherwise the new line goes under the key's
// commented-out example, or under the heading.
static Edit find_edit(const Buffer *file, const char *section, const char *key)
{
    Edit edit = {file->size, file->size};
    bool inside = false;
    const char *end = file->bytes + file->size;
    for (const char *line = string_skip_byte_order_mark(file->bytes, file->size);
         line < end && !edit.has_key; line++) {
        line += strspn(line, " \t");
        const size_t length = strcspn(line, "\r\n");
        size_t code = ini_comment_start(line, length);
        const size_t name = strcspn(line, "=:\r\n");
        if (*line == '[')
            inside = equals_ignoring_blanks(line + 1, strcspn(line + 1, "]\r\n"), section);
        if (inside && name < code && equals_ignoring_blanks(line, name, key)) {
            while (line[code - 1] == ' ' || line[code - 1] == '\t')
                code--;
            edit = (Edit){(size_t)(line - file->bytes) + name + 1,
                          (size_t)(line - file->bytes) + code, true, true};
        } else if (inside &&
                   ((*line == '[' && !edit.has_section) ||
                    (code == 0 && name > 0 && equals_ignoring_blanks(line + 1, name - 1, key)))) {
            edit = (Edit){(size_t)(line - file->bytes) + length,
                          (size_t)(line - file->bytes) + length, true, false};
        }
        line += length;
    }
    return edit;
}

static Buffer edited(const Buffer *file, const char *section, const char *key, const char *value)
{
    const Edit edit = find_edit(file, section, key);
    const char *newline = strstr(file->bytes, "\r\n") ? "\r\n" : "\n";
    Buffer out = {0};
    buffer_append(&out, file->bytes, edit.start);
    if (!edit.has_section)
        buffer_printf(&out, "%s[%s]", file->size > 0 ? newline : "", section);
    if (!edit.has_key)
        buffer_printf(&out, "%s%s =", newline, key);
    buffer_printf(&out, " %s%s", value, edit.has_section ? "" : newline);
    buffer_append(&out, file->bytes + edit.end, file->size - edit.end);
    return out;
}

int preference_set(const Storage *storage, const char *file, const char *section, const char *key,
                   const char *value)
{
    Buffer old = {0};
    buffer_clear(&old);
    int error = storage->read(storage, file, 0, INI_MAX_FILE_SIZE + 1, &old);
    if (old.size > INI_MAX_FILE_SIZE) {
        error = EFBIG;
    } else if (!error || error == ENOENT) {
        Buffer bytes = edited(&old, section, key, value);
        error = storage->replace(storage, file, &bytes);
        buffer_free(&bytes);
    }
    buffer_free(&old);
    return error;
}
