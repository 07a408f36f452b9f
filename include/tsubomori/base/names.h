// A list of names that gives each its index. Letter case never matters.
#pragma once

#include "tsubomori/base/memory.h"

enum { NO_NAME = -1 };

// Fixed lists come from NAMES() and are searched in order. Lists grown by names_add() start
// zeroed and are hashed.
typedef struct {
    const char **at;
    int count;
    int *buckets;
    int bucket_count;
    int reserved;            // how many of the first a data file may not name
    struct Aliases *aliases; // other names that names_find() accepts; may be NULL
} Names;

#define NAMES(...) \
    { \
        .at = (const char *[]){__VA_ARGS__}, \
        .count = (int)(sizeof((const char *[]){__VA_ARGS__}) / sizeof(const char *)) \
    }

int names_find(const Names *names, const char *name);

// Also by its other spellings, such as "defence" and "PgUp", and with '-' or a blank for '_'.
int names_find_loosely(const Names *names, const char *name);

// Returns the name's index, adding a lower-case copy if it is new.
int names_add(Names *names, Arena *arena, const char *name);

// The alias must not be found in the list yet.
void names_add_alias(Names *names, Arena *arena, const char *alias, int index);

typedef struct {
    const char *name; // NULL if the list is empty
    int edits;        // letters to add, drop, change or transpose
} NearestName;

NearestName names_nearest(const Names *names, const char *name);
