// What must hold between any two commands. Tests, bots and the save reader all ask.
#include "tsubomori/world/world.h"

static const char *creature_fault(const World *world, const Content *content, int index)
{
    const Creature *creature = &world->creatures[index];
    if ((index == 0 && creature->team != TEAM_HERO) ||
        (index == 0) != (creature->kind == HERO_KIND) || (index == 0) != (creature->id == HERO_ID))
        return "the hero is not the first creature alone";
    if (creature->id >= world->next_id || (index > 0 && creature->id <= creature[-1].id))
        return "creatures are out of order";
    if (creature_at(world, creature->at) != creature)
        return "a creature shares its tile or is missing from it";
    if (world->outcome == OUTCOME_PLAYING &&
        (creature->dead || creature->hp < 1 || creature->hp > creature->max_hp))
        return "a creature's HP is out of range";

    if (creature->travelling || (creature_has_feud(creature) && !world->has_feuds))
        return "a creature is not counted as on this floor";

    Creature refreshed = *creature;
    creature_refresh(world, content, &refreshed);
    if (refreshed.traits != creature->traits || refreshed.statuses != creature->statuses)
        return "a creature's traits are stale";
    for (int slot = 0; slot < EQUIPMENT_SLOTS; slot++) {
        const Item *item = item_find(world, creature->equipment[slot]);
        if (creature->equipment[slot] != NO_ID &&
            (!item || !item_is_in(item, place_in_pack(creature->id)) ||
             (int)item_def(content, item)->class != slot))
            return "equipment is not in its wearer's pack";
    }
    return NULL;
}

// Looks only at the items before it, so the last in each pack or pot answers for the count.
static const char *slot_fault(const World *world, const Item *item, int slots, int capacity)
{
    const Place place = item->place;
    int count = 1;
    for (const Item *other = world->items; other < item; other++) {
        if (!item_is_in(other, place))
            continue;
        if (other->place.slot == place.slot)
            return "two items share a slot";
        count++;
    }
    return place.slot < slots && count <= min_int(slots, capacity) ? NULL
                                                                   : "a pack or pot is overfull";
}

static const char *item_fault(const World *world, const Content *content, int index)
{
    const Item *item = &world->items[index];
    if (item->id >= world->next_id || (index > 0 && item->id <= item[-1].id))
        return "items are out of order";
    if (!range_holds(item_amount_limits(item_def(content, item)), item->amount))
        return "an item's amount is out of range";

    const Item *pot = item->place.kind == PLACE_POT ? item_find(world, item->place.holder) : NULL;
    if (item->place.kind == PLACE_FLOOR)
        return item_at(world, item->place.at) == item &&
                       floor_supports(&world->floor, item->place.at, GAIT_WALK)
                   ? NULL
                   : "an item shares its tile or lies off the ground";
    if (item->place.kind == PLACE_PACK &&
        (item->place.holder == HERO_ID || creature_find(world, item->place.holder)))
        return slot_fault(world, item, MAX_PACK_SLOTS, MAX_PACK_SLOTS);
    if (pot && item_def(content, pot)->class == CLASS_POT &&
        item_def(content, item)->class != CLASS_POT)
        return slot_fault(world, item, MAX_POT_CAPACITY, pot->amount);
    return "an item is nowhere";
}

static const char *tile_fault(const World *world)
{
    const Floor *floor = &world->floor;
    int occupied = 0;
    int littered = 0;
    for (int y = 0; y < floor->height; y++) {
        const Tile *end = floor->tiles[y] + floor->width;
        for (const Tile *tile = floor->tiles[y]; tile < end; tile++) {
            occupied += tile->occupant != 0;
            littered += tile->item != 0;
        }
    }
    for (int i = 0; i < world->item_count; i++)
        littered -= world->items[i].place.kind == PLACE_FLOOR;
    return occupied == world->creature_count && littered == 0 ? NULL
                                                              : "a tile lists what is not on it";
}

const char *world_fault(const World *world, const Content *content)
{
    const char *fault = NULL;
    for (int i = 0; i < world->creature_count && !fault; i++)
        fault = creature_fault(world, content, i);
    for (int i = 0; i < world->item_count && !fault; i++)
        fault = item_fault(world, content, i);
    for (int i = 0; i < world->threat_count && !fault && world->outcome == OUTCOME_PLAYING; i++)
        fault =
            creature_find(world, world->threats[i].by) ? NULL : "a tile is threatened by nobody";
    return fault ? fault : tile_fault(world);
}
