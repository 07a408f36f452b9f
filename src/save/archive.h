// Lines of "TYPE key=value key=value". One function describes a record's fields and serves for
// both writing and reading, so the two cannot drift apart.
#pragma once

#include "changes.h"

#include "tsubomori/save/snapshot.h"

enum { MAX_ARCHIVE_FIELDS = 128, MAX_ARCHIVE_LINE = 8192 };

typedef struct {
    const Content *content;
    Buffer *out;      // NULL when reading
    Changes *changes; // set it to write only the parts that have changed
    Missing *missing; // set it to note the ids that the data no longer has, and read on

    const char *next, *end; // the lines still to read
    const char *type;       // of the current line; NULL at the end
    int field_count;
    Text fault; // the first thing that was wrong
    struct {
        const char *key, *value;
    } fields[MAX_ARCHIVE_FIELDS];
    char line[MAX_ARCHIVE_LINE];
} Archive;

void archive_start_writing(Archive *archive, const Content *content, Buffer *out);
void archive_start_reading(Archive *archive, const Content *content, const char *bytes,
                           size_t size);

// For one line that has no line feed.
void archive_start_line(Archive *archive, const char *line, size_t size);

static inline bool archive_is_reading(const Archive *archive)
{
    return !archive->out;
}

void archive_fail(Archive *archive, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Begins a part of a snapshot, whose lines are made from those bytes alone. Gives whether to go
// through them.
static inline bool archive_part(Archive *archive, Part part, const void *source, size_t size)
{
    return !archive->changes || changes_part(archive->changes, part, source, size);
}

// Writing, starts a line. Reading, gives whether the next line is of that type and all is well.
bool archive_begin(Archive *archive, const char *type);
// Likewise for a line that must be there.
void archive_require(Archive *archive, const char *type);
void archive_end(Archive *archive);

// Likewise for a line that is there only if `*exists`, which reading sets.
bool archive_optional(Archive *archive, const char *type, bool *exists);

// For a list: whether there is an element at `index`, whose line is then begun. When reading, it
// raises *count to include it, up to `limit`.
bool archive_element(Archive *archive, const char *type, int index, int *count, int limit);

// As it stands in the current line, or NULL.
const char *archive_field(const Archive *archive, const char *key);
void archive_write_field(Archive *archive, const char *key, const char *value);

// A value that is zero, false or empty is not written, and one that is absent reads as that.
// A value out of its range is a fault, and reads as the nearest in range.
void archive_int(Archive *archive, const char *key, int *value, int low, int high);
void archive_u64(Archive *archive, const char *key, uint64_t *value);
void archive_bool(Archive *archive, const char *key, bool *value);
void archive_text(Archive *archive, const char *key, char *value, size_t size);
void archive_point(Archive *archive, const char *key, Point *value, Rect bounds);
// Gives the enum's value, as read or as passed.
int archive_choice(Archive *archive, const char *key, int value, const Names *names);

// NO_KIND is not written. An id that is gone reads as NO_KIND, and is missing if `needed`.
void archive_id(Archive *archive, const char *key, int *kind, Catalog catalog, bool needed);

// It may be NO_KIND, but an id that is there and gone is missing.
static inline void archive_optional_id(Archive *archive, const char *key, int *kind,
                                       Catalog catalog)
{
    archive_id(archive, key, kind, catalog,
               archive_is_reading(archive) && archive_field(archive, key));
}

// The key for one of a catalog's things, in a line that may have a field for each.
typedef struct {
    char text[48];
} FieldKey;

// Goes through the things that have a field: those of `written`, or those in the line. Gives each
// in turn, with its key, and then NO_KIND. `position` starts at 0.
int archive_next_member(Archive *archive, Catalog catalog, uint64_t written, int *position,
                        FieldKey *key);
void archive_set(Archive *archive, Catalog catalog, uint64_t *set);

void note_missing(Missing *missing, Catalog catalog, const char *id);

// Percent-encodes whatever would break a line or a field.
void append_escaped(Buffer *out, const char *text);
// False if the text is badly encoded or does not fit.
bool unescape(char *out, size_t size, const char *text);
