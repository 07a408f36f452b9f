// The calendar, which the platform supplies. Screens and rules never read one.
#pragma once

#include "tsubomori/save/snapshot.h"

typedef struct {
    uint64_t (*now)(void); // in milliseconds since 1970; it may be set back
    int (*utc_date)(void); // as YYYYMMDD
    // Digits and hyphens that no other run has, starting with the local date as YYYYMMDD.
    void (*name_run)(char id[RUN_ID_SIZE]);
} Clock;
