// A world as one number. Fields are taken one by one, since padding and derived parts may differ.
#include "tsubomori/base/hash.h"
#include "tsubomori/world/world.h"

#define MIX(hash, ...) \
    hash_bytes(hash, (const int[]){__VA_ARGS__}, sizeof((const int[]){__VA_ARGS__}))

static uint64_t mix_creature(uint64_t hash, const Creature *one)
{
    const Mind *mind = &one->mind;
    hash = MIX(hash, one->id, one->kind, one->team, one->job, one->grudge, one->pack, one->talk,
               one->exp, one->level, one->at.x, one->at.y, one->facing, one->hp, one->max_hp,
               one->attack, one->defense, one->slumber, one->mimicking, one->latecomer,
               one->has_tricked);
    if (!creature_is_hero(one))
        hash = MIX(hash, mind->heading, mind->sub_heading, mind->hunting, mind->target,
                   mind->last_seen.x, mind->last_seen.y, mind->detour, mind->detour_goal.x,
                   mind->detour_goal.y, mind->thwarted);
    for (StatusSet rest = one->statuses; rest;) {
        const Status status = set_take(&rest);
        hash = MIX(hash, status, one->status_turns[status]);
    }
    return hash_bytes(hash, one->equipment, sizeof one->equipment);
}

static uint64_t mix_item(uint64_t hash, const Item *item)
{
    const Place *place = &item->place;
    const Point where =
        place->kind == PLACE_FLOOR ? place->at : (Point){place->holder, place->slot};
    hash = MIX(hash, item->id, item->kind, place->kind, where.x, where.y, item->amount, item->plus,
               item->prize, item->cursed, item->appraised, item->touched, item->for_sale,
               item->captive.kind, item->captive.level, item->broken_from);
    hash = hash_bytes(hash, &item->marks, sizeof item->marks);
    return hash_bytes(hash, item->runes, (size_t)item->rune_count * sizeof(RuneKind));
}

static uint64_t mix_floor(uint64_t hash, const Floor *floor)
{
    hash = MIX(hash, floor->width, floor->reshaped, floor->had_way, floor->shut_in_turns);
    for (int y = 1; y < floor->height - 1; y++)
        for (const Tile *tile = floor->tiles[y], *end = tile + floor->width; tile < end; tile++)
            hash = hash_bytes(hash, tile, offsetof(Tile, item));
    return hash;
}

static uint64_t mix_known_kinds(uint64_t hash, const Lore *lore, int count)
{
    for (int first = 0; first < count; first += 64) {
        uint64_t known = 0;
        for (int kind = first; kind < min_int(first + 64, count); kind++)
            known = known << 1 | lore[kind].known;
        hash = hash_bytes(hash, &known, sizeof known);
    }
    return hash;
}

uint64_t world_key(const World *world, const Content *content)
{
    const Shop *shop = &world->shop;
    uint64_t hash = hash_bytes(world->seed, &world->rng.state, sizeof world->rng.state);
    hash = MIX(hash, world->dungeon, world->depth, world->turn, world->floor_turn, world->outcome,
               world->next_id, world->exp, world->gold, world->belly, world->max_belly,
               world->digestion, world->healing, world->quickened, shop->open, shop->robbed,
               shop->hero_inside, shop->stock_value, world->conversation.speaker,
               world->conversation.talk);
    hash = mix_floor(hash, &world->floor);
    for (int i = 0; i < world->creature_count; i++)
        hash = mix_creature(hash, &world->creatures[i]);
    for (int i = 0; i < world->item_count; i++)
        hash = mix_item(hash, &world->items[i]);
    hash = mix_known_kinds(hash, world->lore, content_count(content, CATALOG_ITEMS));
    for (const StoreEntry *entry = world->store; entry < world->store + world->store_count; entry++)
        hash = hash_bytes(hash_string(hash_string(hash, entry->key), entry->text), &entry->number,
                          sizeof entry->number);
    return hash_bytes(hash, world->threats, (size_t)world->threat_count * sizeof(Threat));
}
