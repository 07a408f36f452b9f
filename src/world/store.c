// The values that scripts and talks keep, sorted by key.
#include "tsubomori/world/world.h"

#include <stdio.h>

int store_position(const World *world, const char *key)
{
    int low = 0;
    for (int high = world->store_count; low < high;) {
        const int middle = (low + high) / 2;
        if (strcmp(world->store[middle].key, key) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const StoreEntry *store_find(const World *world, const char *key)
{
    const int index = store_position(world, key);
    return index < world->store_count && strcmp(world->store[index].key, key) == 0
               ? &world->store[index]
               : NULL;
}

bool store_put(World *world, const StoreEntry *entry)
{
    const int index = store_position(world, entry->key);
    if (!store_find(world, entry->key)) {
        if (world->store_count == MAX_STORE_ENTRIES)
            return false;
        memmove(&world->store[index + 1], &world->store[index],
                (size_t)(world->store_count++ - index) * sizeof *entry);
    }
    world->store[index] = *entry;
    return true;
}

void store_remove(World *world, const char *key)
{
    const int index = store_position(world, key);
    if (store_find(world, key))
        memmove(&world->store[index], &world->store[index + 1],
                (size_t)(--world->store_count - index) * sizeof(StoreEntry));
}

// Under the game's own name, so that no run needs a mod just for a flag.
static StoreEntry flag_entry(const char *name)
{
    StoreEntry entry = {.type = STORED_BOOLEAN, .number = 1};
    snprintf(entry.key, sizeof entry.key, "game/flag %s", name);
    string_lower(entry.key);
    return entry;
}

bool flag_is_set(const World *world, const char *name)
{
    return store_find(world, flag_entry(name).key) != NULL;
}

bool flag_set(World *world, const char *name, bool value)
{
    const StoreEntry entry = flag_entry(name);
    if (!value)
        store_remove(world, entry.key);
    return !value || store_put(world, &entry);
}
