// Bytes that grow as they are appended to. A zeroed Buffer is ready to use.
#pragma once

#include <stddef.h>

typedef struct {
    char *bytes; // ends in an extra NUL once anything has been appended
    size_t size, capacity;
} Buffer;

void buffer_append(Buffer *buffer, const char *bytes, size_t size);
void buffer_append_string(Buffer *buffer, const char *string);
void buffer_printf(Buffer *buffer, const char *format, ...) __attribute__((format(printf, 2, 3)));
void buffer_free(Buffer *buffer);
