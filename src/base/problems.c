#include "tsubomori/base/problems.h"

#include "tsubomori/base/numbers.h"
#include "tsubomori/base/text.h"

#include <stdarg.h>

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

int find_or_report(Problems *problems, Origin origin, const char *what, const Names *names,
                   const char *name)
{
    const int index = names_find(names, name);
    if (index != NO_NAME)
        return index;
    // The search is slow, and wasted on a problem that will not be kept.
    const char *nearest = problems->count < MAX_PROBLEMS ? names_nearest(names, name).name : NULL;
    if (nearest)
        problem(problems, origin, "unknown %s '%s'; did you mean '%s'?", what, name, nearest);
    else
        problem(problems, origin, "unknown %s '%s'", what, name);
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
