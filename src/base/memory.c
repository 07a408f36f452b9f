#include "tsubomori/base/memory.h"

#include <stdalign.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Blocks start small, as most arenas hold only a path or two.
enum { FIRST_BLOCK_SIZE = 1024, LATER_BLOCK_SIZE = 16 * 1024 };

struct ArenaBlock {
    struct ArenaBlock *older;
    size_t used, size;
    alignas(max_align_t) char bytes[];
};

static void *or_exit(void *memory)
{
    if (!memory) {
        fputs("tsubomori: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

void *allocate(size_t size)
{
    return or_exit(calloc(1, size ? size : 1));
}

void *reallocate(void *memory, size_t size)
{
    return or_exit(realloc(memory, size ? size : 1));
}

void *arena_allocate(Arena *arena, size_t size)
{
    size = (size + alignof(max_align_t) - 1) / alignof(max_align_t) * alignof(max_align_t);
    struct ArenaBlock *block = arena->newest;
    if (!block || block->size - block->used < size) {
        const size_t usual = block ? LATER_BLOCK_SIZE : FIRST_BLOCK_SIZE;
        const size_t block_size = size > usual ? size : usual;
        block = allocate(sizeof *block + block_size);
        block->older = arena->newest;
        block->size = block_size;
        arena->newest = block;
    }
    block->used += size;
    return block->bytes + block->used - size;
}

char *arena_copy(Arena *arena, const char *string)
{
    const size_t size = strlen(string) + 1;
    return memcpy(arena_allocate(arena, size), string, size);
}

char *arena_printf(Arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);

    char *string = arena_allocate(arena, size);
    va_start(arguments, format);
    vsnprintf(string, size, format, arguments);
    va_end(arguments);
    return string;
}

void arena_free(Arena *arena)
{
    while (arena->newest) {
        struct ArenaBlock *older = arena->newest->older;
        free(arena->newest);
        arena->newest = older;
    }
}

void *arena_grow(Arena *arena, void *array, int count, size_t element_size)
{
    const size_t used = (size_t)count;
    if ((used & (used - 1)) != 0)
        return array;
    void *larger = arena_allocate(arena, (used ? 2 * used : 1) * element_size);
    return used ? memcpy(larger, array, used * element_size) : larger;
}
