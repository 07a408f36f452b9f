// Bytes that grow as they are appended to. A zeroed Buffer is ready to use.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    char *bytes; // ends in an extra NUL once anything has been appended
    size_t size, capacity;
} Buffer;

void buffer_append(Buffer *buffer, const char *bytes, size_t size);
void buffer_append_string(Buffer *buffer, const char *string);
void buffer_append_char(Buffer *buffer, char character);
// In decimal. Replays write dozens for each turn, and buffer_printf() takes ten times as long.
void buffer_append_number(Buffer *buffer, uint64_t number);
// Replaces the `removed` bytes at `offset`.
void buffer_splice(Buffer *buffer, size_t offset, size_t removed, const char *bytes, size_t size);
// Empties it, and keeps its memory.
void buffer_clear(Buffer *buffer);
void buffer_printf(Buffer *buffer, const char *format, ...) __attribute__((format(printf, 2, 3)));
void buffer_free(Buffer *buffer);
