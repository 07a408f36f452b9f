// Small integer helpers.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define BIT(index) (1U << (unsigned)(index))
#define BIT64(index) (UINT64_C(1) << (unsigned)(index))

// Both ends are included.
typedef struct {
    int low, high;
} Range;

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return min_int(max_int(value, low), high);
}

static inline int sign_of(int value)
{
    return (value > 0) - (value < 0);
}

static inline bool range_holds(Range range, int value)
{
    return value >= range.low && value <= range.high;
}

static inline bool has_bit(uint64_t set, unsigned index)
{
    return (set & BIT64(index)) != 0;
}
