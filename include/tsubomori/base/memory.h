// Allocation. Running out of memory ends the process, so callers never check.
#pragma once

#include <stddef.h>

// Zeroed. Release with free().
void *allocate(size_t size) __attribute__((returns_nonnull));
void *reallocate(void *memory, size_t size) __attribute__((returns_nonnull));

// Many allocations that are freed together. A zeroed Arena is ready to use.
typedef struct {
    struct ArenaBlock *newest;
} Arena;

// Zeroed.
void *arena_allocate(Arena *arena, size_t size) __attribute__((returns_nonnull));
char *arena_copy(Arena *arena, const char *string);
char *arena_printf(Arena *arena, const char *format, ...) __attribute__((format(printf, 2, 3)));
void arena_free(Arena *arena);

// Returns an array with the same `count` elements and room for one more. The array must have
// been grown from NULL by this function, which doubles it at each power of two.
void *arena_grow(Arena *arena, void *array, int count, size_t element_size);

// Appends a zeroed element and yields a pointer to it.
#define ARENA_APPEND(arena, array, count) \
    ((array) = arena_grow(arena, array, count, sizeof *(array)), &(array)[(count)++])
