#include "tsubomori/world/world.h"

#include "tsubomori/base/hash.h"

#include <stddef.h>
#include <string.h>

// Deals the disguises of each class out among its items.
static void shuffle_disguises(World *world, const Content *content)
{
    Rng rng = rng_seeded(world->seed, hash_string(HASH_START, "disguises"));
    int16_t decks[CLASS_COUNT][MAX_KINDS];
    int left[CLASS_COUNT] = {0};
    for (DisguiseKind kind = 0; kind < content_count(content, CATALOG_DISGUISES); kind++) {
        const ItemClass class = content->disguises[kind].class;
        decks[class][left[class]++] = (int16_t)kind;
    }
    const ClassSet unknown = world_dungeon(world, content)->unknown;
    for (ItemKind kind = 0; kind < content_count(content, CATALOG_ITEMS); kind++) {
        const ItemClass class = content->items[kind].class;
        world->lore[kind] =
            (Lore){.known = !has_bit(unknown, class) || content->items[kind].familiar,
                   .disguise = NO_KIND};
        if (left[class] > 0) {
            const int drawn = rng_below(&rng, left[class]);
            world->lore[kind].disguise = decks[class][drawn];
            decks[class][drawn] = decks[class][--left[class]];
        }
    }
}

static void forget_floor_affairs(World *world)
{
    world->shop = (Shop){0};
    world->quest.exists = false;
    world->conversation = (Conversation){0};
    world->threat_count = 0;
    world->prizes_claimed = 0;
    world->needs_settling = world->has_feuds = false;
}

void world_begin(World *world, const Content *content, uint64_t seed, DungeonKind dungeon)
{
    // The large arrays are left alone: their counts say that they are empty.
    memset(world, 0, offsetof(World, floor));
    world->creature_count = world->item_count = world->store_count = 0;
    for (TerrainKind kind = 0; kind < content_count(content, CATALOG_TERRAINS); kind++)
        world->floor.terrain_flags[kind] = content->terrains[kind].flags;
    forget_floor_affairs(world);
    world->seed = seed;
    world->dungeon = dungeon;
    world->rng = rng_seeded(seed, hash_string(HASH_START, "play"));
    world->next_id = HERO_ID;
    world->belly = world->max_belly = content->rules.belly;
    shuffle_disguises(world, content);

    floor_reset(&world->floor, 3, 3);
    creature_create(world, content, HERO_KIND, 1, (Point){1, 1});
}

static void copy_floor(Floor *to, const Floor *from)
{
    memcpy(to, from, offsetof(Floor, tiles));
    for (int y = 0; y < from->height; y++)
        memcpy(to->tiles[y], from->tiles[y], (size_t)from->width * sizeof(Tile));
    memcpy(to->terrain_flags, from->terrain_flags, sizeof to->terrain_flags);
    to->present = from->present;
    to->room_count = from->room_count;
    to->exit_count = from->exit_count;
    to->mapped = from->mapped;
    memcpy(to->rooms, from->rooms, (size_t)(from->room_count + 1) * sizeof(Room));
    memcpy(to->exits, from->exits, (size_t)from->exit_count * sizeof(Point));
}

void world_copy(World *to, const World *from, const Content *content)
{
    memcpy(to, from, offsetof(World, floor));
    copy_floor(&to->floor, &from->floor);
    to->shop = from->shop;
    memcpy(&to->quest, &from->quest, from->quest.exists ? sizeof(Quest) : offsetof(Quest, scenes));
    to->conversation = from->conversation;
    to->threat_count = from->threat_count;
    memcpy(to->threats, from->threats, (size_t)from->threat_count * sizeof(Threat));
    to->creature_count = from->creature_count;
    to->item_count = from->item_count;
    to->store_count = from->store_count;
    memcpy(to->creatures, from->creatures, (size_t)from->creature_count * sizeof(Creature));
    memcpy(to->items, from->items, (size_t)from->item_count * sizeof(Item));
    memcpy(to->lore, from->lore, (size_t)content_count(content, CATALOG_ITEMS) * sizeof(Lore));
    memcpy(to->store, from->store, (size_t)from->store_count * sizeof(StoreEntry));
    to->sight_is_stale = from->sight_is_stale;
    to->needs_sweep = from->needs_sweep;
    to->needs_settling = from->needs_settling;
    to->has_feuds = from->has_feuds;
    to->prizes_claimed = from->prizes_claimed;
}

void world_clear_floor(World *world, int width, int height)
{
    bool kept[MAX_ITEMS];
    for (int i = 0; i < world->item_count; i++) {
        const Place place = item_outer_place(world, &world->items[i]);
        kept[i] = place.kind == PLACE_PACK &&
                  (place.holder == HERO_ID || creature_record(world, place.holder)->travelling);
    }
    int count = 0;
    for (int i = 0; i < world->item_count; i++) {
        if (!kept[i])
            continue;
        world->items[i].for_sale = world->items[i].native = false;
        world->items[count++] = world->items[i];
    }
    world->item_count = count;
    count = 1;
    for (int i = 1; i < world->creature_count; i++)
        if (world->creatures[i].travelling)
            world->creatures[count++] = world->creatures[i];
    world->creature_count = count;
    forget_floor_affairs(world);
    world->floor_turn = 0;
    world->sight_is_stale = true;
    world->needs_sweep = false;
    floor_reset(&world->floor, width, height);
    world_hero(world)->at = (Point){1, 1};
}

void world_reindex_creatures(World *world)
{
    for (int i = 0; i < world->creature_count; i++)
        if (i == 0 || !(world->creatures[i].dead || world->creatures[i].travelling))
            tile_to_change(&world->floor, world->creatures[i].at)->occupant = (uint8_t)(i + 1);
}

static void reindex(World *world)
{
    world_reindex_creatures(world);
    for (int i = 0; i < world->item_count; i++)
        if (world->items[i].place.kind == PLACE_FLOOR)
            tile_to_change(&world->floor, world->items[i].place.at)->item = (uint16_t)(i + 1);
}

void world_sweep(World *world)
{
    if (!world->needs_sweep)
        return;
    world->needs_sweep = false;
    int count = 1; // the hero stays, even dead
    for (int i = 1; i < world->creature_count; i++)
        if (!world->creatures[i].dead)
            world->creatures[count++] = world->creatures[i];
    world->creature_count = count;

    count = 0;
    for (int i = 0; i < world->item_count; i++)
        if (world->items[i].place.kind != PLACE_GONE)
            world->items[count++] = world->items[i];
    world->item_count = count;
    reindex(world);
}

void world_derive(World *world, const Content *content)
{
    floor_survey(&world->floor);
    floor_index_memory(&world->floor);
    reindex(world);
    for (int i = 0; i < world->creature_count; i++) {
        creature_refresh(world, content, &world->creatures[i]);
        world->has_feuds |= creature_has_feud(&world->creatures[i]);
    }
    world->sight_is_stale = true;
    world->needs_sweep = false;
}

// Both arrays are in the order of their ids, and both records start with one.
static int compare_ids(const void *id, const void *record)
{
    return *(const int *)id - *(const int *)record;
}

Creature *creature_record(const World *world, CreatureId id)
{
    return bsearch(&id, world->creatures, (size_t)world->creature_count, sizeof(Creature),
                   compare_ids);
}

Item *item_record(const World *world, ItemId id)
{
    return bsearch(&id, world->items, (size_t)world->item_count, sizeof(Item), compare_ids);
}

Creature *creature_find(const World *world, CreatureId id)
{
    Creature *creature = creature_record(world, id);
    return creature && !creature->dead ? creature : NULL;
}

Item *item_find(const World *world, ItemId id)
{
    Item *item = id == NO_ID ? NULL : item_record(world, id);
    return item && item->place.kind != PLACE_GONE ? item : NULL;
}

void world_remove_threats(World *world, CreatureId by)
{
    int kept = 0;
    for (int i = 0; i < world->threat_count; i++)
        if (world->threats[i].by != by)
            world->threats[kept++] = world->threats[i];
    world->threat_count = kept;
}
