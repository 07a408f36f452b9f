#include "tsubomori/base/names.h"

#include "tsubomori/base/hash.h"
#include "tsubomori/base/numbers.h"
#include "tsubomori/base/text.h"

#include <limits.h>
#include <string.h>
#include <strings.h>

// Longer names are compared by their start, which bounds the work.
enum { COMPARED_LENGTH = 48 };

struct Aliases {
    Names names;
    int *indexes;
};

static int *bucket_for(const Names *names, const char *name)
{
    uint64_t hash = HASH_START;
    for (const char *c = name; *c; c++) {
        const char lower = ascii_lower(*c);
        hash = hash_bytes(hash, &lower, 1);
    }
    for (;; hash++) {
        int *bucket = &names->buckets[hash & (uint64_t)(names->bucket_count - 1)];
        if (*bucket == 0 || strcasecmp(names->at[*bucket - 1], name) == 0)
            return bucket;
    }
}

static int find_own_name(const Names *names, const char *name)
{
    if (names->buckets)
        return *bucket_for(names, name) - 1;
    for (int i = 0; i < names->count; i++)
        if (strcasecmp(names->at[i], name) == 0)
            return i;
    return NO_NAME;
}

int names_find(const Names *names, const char *name)
{
    const int index = find_own_name(names, name);
    if (index != NO_NAME || !names->aliases)
        return index;
    const int alias = find_own_name(&names->aliases->names, name);
    return alias == NO_NAME ? NO_NAME : names->aliases->indexes[alias];
}

static Text with_replaced(const char *name, const char *part, const char *replacement)
{
    Text text = text_of("");
    for (const char *found; (found = strcasestr(name, part)); name = found + strlen(part)) {
        text_append_bytes(&text, name, (size_t)(found - name));
        text_append(&text, replacement);
    }
    text_append(&text, name);
    return text;
}

int names_find_loosely(const Names *names, const char *name)
{
    static const char *const spellings[][2] = {
        {"colour", "color"},   {"defence", "defense"}, {"grey", "gray"},    {"ized", "ised"},
        {"centre", "center"},  {"escape", "esc"},      {"return", "enter"}, {"pgup", "pageup"},
        {"pgdn", "pagedown"},  {"pgdown", "pagedown"}, {"del", "delete"},   {"ins", "insert"},
        {"spacebar", "space"}, {"floor", "floors"},    {"lvl", "level"},    {"lv", "level"},
    };
    int index = names_find(names, name);
    if (index != NO_NAME)
        return index;
    const Text joined = with_replaced(with_replaced(name, "-", "_").bytes, " ", "_");
    index = names_find(names, joined.bytes);
    for (int i = 0; i < COUNT_OF(spellings) && index == NO_NAME; i++) {
        const Text respelled = with_replaced(joined.bytes, spellings[i][0], spellings[i][1]);
        index = names_find(names, respelled.bytes);
        if (index == NO_NAME)
            index = names_find(names, with_replaced(respelled.bytes, "_", "").bytes);
    }
    return index;
}

void names_add_alias(Names *names, Arena *arena, const char *alias, int index)
{
    if (!names->aliases)
        names->aliases = arena_allocate(arena, sizeof *names->aliases);
    int count = names->aliases->names.count;
    names_add(&names->aliases->names, arena, alias);
    *ARENA_APPEND(arena, names->aliases->indexes, count) = index;
}

int names_add(Names *names, Arena *arena, const char *name)
{
    if (2 * names->count >= names->bucket_count) {
        names->bucket_count = max_int(16, 4 * names->bucket_count);
        names->buckets = arena_allocate(arena, (size_t)names->bucket_count * sizeof(int));
        for (int i = 0; i < names->count; i++)
            *bucket_for(names, names->at[i]) = i + 1;
    }
    int *bucket = bucket_for(names, name);
    if (*bucket == 0) {
        *ARENA_APPEND(arena, names->at, names->count) = string_lower(arena_copy(arena, name));
        *bucket = names->count;
    }
    return *bucket - 1;
}

static int edit_distance(const char *a, const char *b)
{
    const int a_length = (int)strnlen(a, COMPARED_LENGTH);
    const int b_length = (int)strnlen(b, COMPARED_LENGTH);
    int cost[COMPARED_LENGTH + 1][COMPARED_LENGTH + 1];
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const int change = ascii_lower(a[i - 1]) != ascii_lower(b[j - 1]);
            cost[i][j] =
                min_int(cost[i - 1][j - 1] + change, min_int(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = min_int(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[a_length][b_length];
}

NearestName names_nearest(const Names *names, const char *name)
{
    NearestName nearest = {NULL, INT_MAX};
    for (int i = names->reserved; i < names->count; i++) {
        const int edits = edit_distance(name, names->at[i]);
        if (edits < nearest.edits)
            nearest = (NearestName){names->at[i], edits};
    }
    return nearest;
}
