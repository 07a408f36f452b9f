#include "tsubomori/base/problems.h"

#include "tsubomori/base/numbers.h"
#include "tsubomori/base/text.h"

#include <stdarg.h>
#include <string.h>

void problem_as_written(Problems *problems, const char *line)
{
    if (problems->count < MAX_PROBLEMS) {
        const Text safe = text_printable(line);
        problems->lines[problems->count] = arena_copy(&problems->arena, safe.bytes);
    }
    problems->count++;
}

void problem(Problems *problems, Origin origin, const char *format, ...)
{
    char cause[TEXT_CAPACITY];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);

    Text line = text_of(origin.file);
    if (origin.line > 0)
        text_appendf(&line, ":%d", origin.line);
    text_appendf(&line, ": %s", cause);
    problem_as_written(problems, line.bytes);
}

Text names_listed(const Names *names)
{
    enum { MOST_LISTED = 40 };
    Text list = text_of("");
    for (int i = names->reserved; i < min_int(names->count, MOST_LISTED); i++)
        text_appendf(&list, "%s%s", i > names->reserved ? ", " : "", names->at[i]);
    if (names->count > MOST_LISTED)
        text_appendf(&list, " and %d more", names->count - MOST_LISTED);
    return list;
}

int find_or_report(Problems *problems, Origin origin, const char *what, const Names *names,
                   const char *name)
{
    // The searches are slow, and wasted on a problem that will not be kept.
    const bool kept = problems->count < MAX_PROBLEMS;
    const int index = kept ? names_find_loosely(names, name) : names_find(names, name);
    if (index >= names->reserved)
        return index;
    const NearestName nearest = kept ? names_nearest(names, name) : (NearestName){0};
    if (!nearest.name)
        problem(problems, origin, "unknown %s '%s'", what, name);
    else if (nearest.edits <= max_int(1, ((int)strnlen(name, TEXT_CAPACITY) + 1) / 3))
        problem(problems, origin, "unknown %s '%s'; did you mean '%s'?", what, name, nearest.name);
    else
        problem(problems, origin, "unknown %s '%s'; the choices are %s", what, name,
                names_listed(names).bytes);
    return NO_NAME;
}

void problems_print(const Problems *problems, FILE *stream)
{
    for (int i = 0; i < min_int(problems->count, MAX_PROBLEMS); i++)
        fprintf(stream, "%s\n", problems->lines[i]);
    if (problems->count > MAX_PROBLEMS)
        fprintf(stream, "and %d more problems\n", problems->count - MAX_PROBLEMS);
}

void problems_free(Problems *problems)
{
    arena_free(&problems->arena);
    problems->count = 0;
}
