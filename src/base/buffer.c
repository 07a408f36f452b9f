#include "tsubomori/base/buffer.h"

#include "tsubomori/base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void reserve(Buffer *buffer, size_t more)
{
    if (buffer->size + more < buffer->capacity)
        return;
    buffer->capacity = 2 * (buffer->size + more) + 64;
    buffer->bytes = reallocate(buffer->bytes, buffer->capacity);
}

void buffer_append(Buffer *buffer, const char *bytes, size_t size)
{
    reserve(buffer, size);
    if (size > 0)
        memcpy(buffer->bytes + buffer->size, bytes, size);
    buffer->size += size;
    buffer->bytes[buffer->size] = '\0';
}

void buffer_append_string(Buffer *buffer, const char *string)
{
    buffer_append(buffer, string, strlen(string));
}

void buffer_printf(Buffer *buffer, const char *format, ...)
{
    for (size_t needed = 0;;) {
        reserve(buffer, needed);
        va_list arguments;
        va_start(arguments, format);
        needed = (size_t)vsnprintf(buffer->bytes + buffer->size, buffer->capacity - buffer->size,
                                   format, arguments);
        va_end(arguments);
        if (buffer->size + needed < buffer->capacity) {
            buffer->size += needed;
            return;
        }
    }
}

void buffer_free(Buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (Buffer){0};
}
