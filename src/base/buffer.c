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

void buffer_append_char(Buffer *buffer, char character)
{
    reserve(buffer, 1);
    buffer->bytes[buffer->size++] = character;
    buffer->bytes[buffer->size] = '\0';
}

void buffer_append_number(Buffer *buffer, uint64_t number)
{
    size_t digits = 1;
    for (uint64_t rest = number; rest >= 10; rest /= 10)
        digits++;
    reserve(buffer, digits);
    buffer->size += digits;
    char *digit = buffer->bytes + buffer->size;
    for (*digit = '\0'; digits > 0; digits--, number /= 10)
        *--digit = (char)('0' + number % 10);
}

void buffer_splice(Buffer *buffer, size_t offset, size_t removed, const char *bytes, size_t size)
{
    reserve(buffer, size);
    char *at = buffer->bytes + offset;
    memmove(at + size, at + removed, buffer->size - offset - removed);
    memcpy(at, bytes, size);
    buffer->size = buffer->size + size - removed;
    buffer->bytes[buffer->size] = '\0';
}

void buffer_clear(Buffer *buffer)
{
    buffer->size = 0;
    buffer_append(buffer, "", 0);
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
