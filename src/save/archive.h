// Lines of "TYPE key=value key=value". One function describes a record's fields and serves for
// both writing and reading, so the two cannot drift apart.
#pragma once

#include "tsubomori/base/buffer.h"
#include "tsubomori/base/geometry.h"
#include "tsubomori/base/text.h"
#include "tsubomori/content/content.h"

enum { MAX_ARCHIVE_FIELDS = 48 };

typedef struct {
    const Content *content;
    Buffer *out; // NULL when reading

    const char *next, *end; // the lines still to read
    char line[TEXT_CAPACITY];
    const char *type; // of the current line; NULL at the end
    struct {
        const char *key, *value;
    } fields[MAX_ARCHIVE_FIELDS];
    int field_count;

    Text fault;         // the first thing that was wrong
    bool lacks_content; // the fault is an id that the data no longer has
} Archive;

void archive_start_writing(Archive *archive, const Content *content, Buffer *out);
void archive_start_reading(Archive *archive, const Content *content, const char *bytes,
                           size_t size);

static inline bool archive_is_reading(const Archive *archive)
{
    return !archive->out;
}

void archive_fail(Archive *archive, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Writing, starts a line. Reading, gives whether the next line is of that type and all is well.
bool archive_begin(Archive *archive, const char *type);
// Likewise for a line that must be there.
void archive_require(Archive *archive, const char *type);
void archive_end(Archive *archive);

// For a list: whether there is an element at `index`, whose line is then begun. When reading, it
// raises *count to include it, up to `limit`.
bool archive_element(Archive *archive, const char *type, int index, int *count, int limit);

// A value that is zero, false or empty is not written, and one that is absent reads as that.
// A value out of its range is a fault, and reads as the nearest in range.
void archive_int(Archive *archive, const char *key, int *value, int low, int high);
void archive_u64(Archive *archive, const char *key, uint64_t *value);
void archive_bool(Archive *archive, const char *key, bool *value);
void archive_text(Archive *archive, const char *key, char *value, size_t size);
void archive_point(Archive *archive, const char *key, Point *value, Rect bounds);
// Gives the enum's value, as read or as passed.
int archive_choice(Archive *archive, const char *key, int value, const Names *names);

// NO_KIND is not written. An id that is gone reads as NO_KIND, and is a fault if `needed`.
void archive_id(Archive *archive, const char *key, int *kind, Catalog catalog, bool needed);

// Percent-encodes whatever would break a line or a field.
void append_escaped(Buffer *out, const char *text);
// False if the text is badly encoded or does not fit.
bool unescape(char *out, size_t size, const char *text);

// Takes out, in place, the byte order mark and carriage returns that a file picks up on its way
// through an editor or a mail program. Gives the new size.
size_t drop_windows_marks(char *bytes, size_t size);
