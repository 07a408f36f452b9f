#include "changes.h"

#include <string.h>

// A line without its line feed, or a part of one.
typedef struct {
    const char *start, *end;
} Span;

typedef struct {
    Span key, value;
} Field;

static size_t size_of(Span span)
{
    return (size_t)(span.end - span.start);
}

static bool spans_equal(Span a, Span b)
{
    return size_of(a) == size_of(b) && memcmp(a.start, b.start, size_of(a)) == 0;
}

static const char *find_or_end(Span span, char wanted)
{
    while (span.start < span.end && *span.start != wanted)
        span.start++;
    return span.start;
}

// `rest` starts at the blank before a field, or is empty.
static Field field_at(Span rest)
{
    rest.start += rest.start < rest.end;
    const char *equals = find_or_end(rest, '=');
    const Span after = {equals + (equals < rest.end), rest.end};
    return (Field){{rest.start, equals}, {after.start, find_or_end(after, ' ')}};
}

static bool has_key(Span rest, Span key)
{
    for (Field field; rest.start < rest.end; rest.start = field.value.end) {
        field = field_at(rest);
        if (spans_equal(field.key, key))
            return true;
    }
    return false;
}

// Only as buffer_append_number() writes one, so that text which is all digits survives.
static bool read_number(Span value, uint64_t *number)
{
    *number = 0;
    for (const char *digit = value.start; digit < value.end; digit++)
        if (*digit < '0' || *digit > '9' || __builtin_mul_overflow(*number, 10U, number) ||
            __builtin_add_overflow(*number, (unsigned)(*digit - '0'), number))
            return false;
    return *number != 0 && *value.start != '0';
}

static void append_span(Buffer *words, Span span)
{
    buffer_append(words, span.start, size_of(span));
}

// Numbers are told as differences, as those repeat from turn to turn and so are short to write.
static void write_field_change(Buffer *words, Span key, Span old, Span new)
{
    enum { LONG_VALUE = 16 };
    buffer_append_char(words, ' ');
    append_span(words, key);
    uint64_t from = 0;
    uint64_t to = 0;
    if (read_number(old, &from) && read_number(new, &to)) {
        const bool rises = to - from < from - to;
        buffer_append_char(words, rises ? '+' : '-');
        buffer_append_number(words, rises ? to - from : from - to);
        return;
    }
    if (size_of(old) == size_of(new) && size_of(new) >= LONG_VALUE) {
        const char *start = new.start;
        for (; *old.start == *new.start; old.start++)
            new.start++;
        for (; old.end[-1] == new.end[-1]; old.end--)
            new.end--;
        buffer_append_char(words, '@');
        buffer_append_number(words, (uint64_t)(new.start - start));
    }
    buffer_append_char(words, '=');
    append_span(words, new);
}

// Moves both past the fields that they start with alike.
static void skip_equal_fields(Span *old, Span *new)
{
    const size_t most = size_of(*old) < size_of(*new) ? size_of(*old) : size_of(*new);
    size_t same = 0;
    while (same + sizeof(uint64_t) <= most &&
           memcmp(old->start + same, new->start + same, sizeof(uint64_t)) == 0)
        same += sizeof(uint64_t);
    while (same < most && old->start[same] == new->start[same])
        same++;
    // A span is followed by its line feed, which ends a field as a blank does.
    while (same > 0 && (old->start[same] > ' ' || new->start[same] > ' '))
        same--;
    old->start += same;
    new->start += same;
}

// The fields that both lines have are in the same order in each.
static void write_field_changes(Buffer *words, Span old, Span new)
{
    for (skip_equal_fields(&old, &new); size_of(old) + size_of(new) > 0;
         skip_equal_fields(&old, &new)) {
        const Field was = field_at(old);
        const Field is = field_at(new);
        if (spans_equal(was.key, is.key)) {
            write_field_change(words, is.key, was.value, is.value);
            old.start = was.value.end;
            new.start = is.value.end;
        } else if (size_of(old) == 0 || has_key(new, was.key)) {
            append_span(words, (Span){new.start, is.value.end});
            new.start = is.value.end;
        } else {
            append_span(words, (Span){old.start, was.value.start});
            old.start = was.value.end;
        }
    }
}

static void catch_up(Changes *changes)
{
    if (changes->passed == 0)
        return;
    buffer_append(&changes->words, " /", 2);
    buffer_append_number(&changes->words, (uint64_t)changes->passed);
    changes->passed = 0;
}

static Span first_line(Span lines)
{
    const char *end = lines.start < lines.end ? memchr(lines.start, '\n', size_of(lines)) : NULL;
    return (Span){lines.start, end ? end : lines.start};
}

static int count_lines(Span lines)
{
    int count = 0;
    for (; lines.start < lines.end; count++)
        lines.start = first_line(lines).end + 1;
    return count;
}

static Span span_of(const Buffer *buffer)
{
    const char *bytes = buffer->bytes ? buffer->bytes : "";
    return (Span){bytes, bytes + buffer->size};
}

static Span type_of(Span line)
{
    return (Span){line.start, find_or_end(line, ' ')};
}

// Lines are taken to tell of one thing if their first fields agree. A wrong guess only costs bytes.
static bool same_thing(Span old, Span new)
{
    return size_of(old) > 0 && size_of(new) > 0 &&
           spans_equal(field_at((Span){type_of(old).end, old.end}).value,
                       field_at((Span){type_of(new).end, new.end}).value);
}

static void add_line(Changes *changes, Span line)
{
    catch_up(changes);
    buffer_append(&changes->words, " +", 2);
    append_span(&changes->words, line);
}

// Within a part, lines that are paired up have the same type.
static void compare_part(Changes *changes, PartCopy *part)
{
    Span old = span_of(&part->lines);
    Span new = span_of(&changes->fresh);
    const int count = count_lines(new);
    for (int surplus = count - part->line_count; size_of(old) + size_of(new) > 0;) {
        const Span was = first_line(old);
        const Span is = first_line(new);
        const int change = surplus != 0 && !same_thing(was, is) ? sign_of(surplus) : 0;
        changes->passed += change <= 0;
        if (change > 0) {
            add_line(changes, is);
        } else if (change < 0) {
            catch_up(changes);
            buffer_append(&changes->words, " -", 2);
        } else if (!spans_equal(was, is)) {
            catch_up(changes);
            write_field_changes(&changes->words, was, is);
        }
        old.start = change <= 0 ? was.end + 1 : old.start;
        new.start = change >= 0 ? is.end + 1 : new.start;
        surplus -= change;
    }
    const Buffer spare = part->lines;
    part->lines = changes->fresh;
    part->line_count = count;
    changes->fresh = spare;
    changes->fresh.size = 0;
}

static void advance_to(Changes *changes, Part part)
{
    if (changes->is_open)
        compare_part(changes, &changes->parts[changes->next - 1]);
    changes->is_open = false;
    for (; changes->next < part; changes->next++) {
        PartCopy *left_out = &changes->parts[changes->next];
        if (left_out->exists)
            compare_part(changes, left_out);
        left_out->exists = false;
    }
}

void changes_begin(Changes *changes)
{
    changes->next = 0;
    changes->passed = 0;
    buffer_clear(&changes->words);
}

bool changes_part(Changes *changes, Part part, const void *source, size_t size)
{
    advance_to(changes, part);
    changes->next++;
    PartCopy *copy = &changes->parts[part];
    if (copy->exists && copy->source.size == size &&
        memcmp(copy->source.bytes, source, size) == 0) {
        changes->passed += copy->line_count;
        return false;
    }
    copy->source.size = 0;
    buffer_append(&copy->source, source, size);
    copy->exists = changes->is_open = true;
    return true;
}

void changes_end(Changes *changes)
{
    advance_to(changes, PART_COUNT);
    changes->passed = 0;
}

void changes_add_lines(Changes *changes, const Buffer *lines)
{
    for (Span rest = span_of(lines); rest.start < rest.end; rest.start = first_line(rest).end + 1)
        add_line(changes, first_line(rest));
}

void changes_write_lines(const Changes *changes, Buffer *out)
{
    for (Part part = 0; part < PART_COUNT; part++)
        append_span(out, span_of(&changes->parts[part].lines));
}

void changes_free(Changes *changes)
{
    for (Part part = 0; part < PART_COUNT; part++) {
        buffer_free(&changes->parts[part].source);
        buffer_free(&changes->parts[part].lines);
    }
    buffer_free(&changes->fresh);
    buffer_free(&changes->words);
    *changes = (Changes){0};
}
