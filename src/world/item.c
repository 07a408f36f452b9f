#include "tsubomori/world/world.h"

Item *item_create(World *world, const Content *content, ItemKind kind)
{
    if (world->item_count == MAX_ITEMS)
        return NULL;
    Item *item = &world->items[world->item_count++];
    *item = (Item){.id = world->next_id++,
                   .kind = kind,
                   .place = {.kind = PLACE_AIR},
                   .amount = content->items[kind].amount.high};
    return item;
}

Item *item_roll(World *world, const Content *content, ItemKind kind, Rng *rng)
{
    Item *item = item_create(world, content, kind);
    if (!item)
        return NULL;
    const ItemDef *def = item_def(content, item);
    item->amount = rng_in(rng, def->amount);
    item->cursed = rng_percent(rng, def->curse_chance);
    // The lesser of two rolls, so that a high plus is a rare find.
    const int first_roll = rng_in(rng, def->plus);
    item->plus = min_int(first_roll, rng_in(rng, def->plus));
    return item;
}

static void claim_prize(World *world, Item *item)
{
    world->prizes_claimed |= item->prize ? BIT(item->prize) : 0;
    item->prize = 0;
}

Item *item_lift_one(World *world, const Content *content, Item *item)
{
    if (item_def(content, item)->class != CLASS_AMMO || item->amount == 1 ||
        item->place.kind == PLACE_GONE)
        return item_move(world, content, item, (Place){.kind = PLACE_AIR});
    Item *single = item_create(world, content, item->kind);
    if (single) {
        *single = (Item){.id = single->id,
                         .kind = item->kind,
                         .place = single->place,
                         .amount = 1,
                         .touched = item->touched,
                         .marks = item->marks,
                         .for_sale = item->for_sale};
        claim_prize(world, item);
        item->amount--;
    }
    return single;
}

ItemList items_in(const World *world, Place container)
{
    ItemList list;
    list.count = 0;
    for (const Item *item = world->items; item < world->items + world->item_count; item++) {
        if (!item_is_in(item, container) || list.count == MAX_PACK_SLOTS)
            continue;
        int i = list.count++;
        for (; i > 0 && list.at[i - 1]->place.slot > item->place.slot; i--)
            list.at[i] = list.at[i - 1];
        list.at[i] = item;
    }
    return list;
}

int pack_cost(const World *world, const Content *content, CreatureId owner)
{
    int cost = 0;
    for (const Item *item = world->items; item < world->items + world->item_count; item++)
        if (item_is_in(item, place_in_pack(owner)))
            cost += item_def(content, item)->cost;
    return cost;
}

Place item_outer_place(const World *world, const Item *item)
{
    const Item *pot = item->place.kind == PLACE_POT ? item_find(world, item->place.holder) : NULL;
    return pot ? pot->place : item->place;
}

Creature *item_wearer(const World *world, const Item *item)
{
    if (item->place.kind != PLACE_PACK)
        return NULL;
    Creature *owner = creature_record(world, item->place.holder);
    for (int slot = 0; owner && slot < EQUIPMENT_SLOTS; slot++)
        if (owner->equipment[slot] == item->id)
            return owner;
    return NULL;
}

void item_set_equipped(World *world, const Content *content, Item *item, bool equipped)
{
    Creature *owner =
        equipped ? creature_record(world, item->place.holder) : item_wearer(world, item);
    if (!owner)
        return;
    owner->equipment[item_def(content, item)->class] = equipped ? item->id : NO_ID;
    item->appraised |= equipped;
    world->sight_is_stale = true;
    creature_refresh(world, content, owner);
}

static bool holds_stacks(const World *world, const Content *content, Place place)
{
    const Item *pot = place.kind == PLACE_POT ? item_find(world, place.holder) : NULL;
    return place.kind == PLACE_PACK || (pot && item_def(content, pot)->pot == POT_GIVES_BACK &&
                                        item_def(content, pot)->effect.kind == NO_KIND);
}

// The stack in a pack or a storage pot that the item would join, or NULL.
static Item *stack_for(const World *world, const Content *content, const Item *item, Place to,
                       const Item *leaving)
{
    if (item_def(content, item)->class != CLASS_AMMO || !holds_stacks(world, content, to))
        return NULL;
    for (const Item *stack = world->items; stack < world->items + world->item_count; stack++)
        if (stack != item && stack != leaving && item_is_in(stack, to) &&
            stack->kind == item->kind && stack->for_sale == item->for_sale &&
            stack->marks == item->marks && stack->amount + item->amount <= MAX_STACK)
            return (Item *)stack;
    return NULL;
}

static bool tile_takes_item(const World *world, Point at, const Item *leaving)
{
    const Floor *floor = &world->floor;
    return floor_supports(floor, at, GAIT_WALK) && !floor_is_stairs(floor, at) &&
           (!item_at(world, at) || item_at(world, at) == leaving);
}

static Message pack_refusal(const World *world, const Content *content, const Item *item, Place to,
                            const Item *leaving)
{
    if (item_is_in(item, to) || stack_for(world, content, item, to, leaving))
        return MSG_NONE;
    const bool makes_room = leaving && item_is_in(leaving, to);
    const int cost = pack_cost(world, content, to.holder) + item_def(content, item)->cost -
                     (makes_room ? item_def(content, leaving)->cost : 0);
    const bool has_slot = makes_room || items_in(world, to).count < MAX_PACK_SLOTS;
    return cost <= content->rules.pack_limit && has_slot ? MSG_NONE : MSG_PACK_FULL;
}

static Message pot_refusal(const World *world, const Content *content, const Item *item, Place to)
{
    const Item *pot = item_find(world, to.holder);
    if (!pot || item_def(content, pot)->class != CLASS_POT)
        return MSG_NOT_A_POT;
    if (item_pours(item_def(content, pot)))
        return MSG_POT_POURS;
    if (item_def(content, item)->class == CLASS_POT)
        return MSG_POT_IN_POT;
    return items_in(world, to).count < pot->amount || stack_for(world, content, item, to, NULL)
               ? MSG_NONE
               : MSG_POT_FULL;
}

Message item_move_refusal(const World *world, const Content *content, const Item *item, Place to,
                          const Item *leaving)
{
    switch (to.kind) {
    case PLACE_FLOOR:
        return tile_takes_item(world, to.at, leaving) ? MSG_NONE : MSG_NO_ROOM_TO_DROP;
    case PLACE_PACK:
        return pack_refusal(world, content, item, to, leaving);
    case PLACE_POT:
        return pot_refusal(world, content, item, to);
    case PLACE_GONE:
    case PLACE_AIR:
        break;
    }
    return MSG_NONE;
}

static int first_free_slot(const World *world, Place container)
{
    const ItemList list = items_in(world, container);
    int slot = 0;
    while (slot < list.count && list.at[slot]->place.slot == slot)
        slot++;
    return slot;
}

static void leave_place(World *world, const Content *content, Item *item, Place to)
{
    if (item->place.kind == PLACE_FLOOR)
        tile_to_change(&world->floor, item->place.at)->item = 0;
    claim_prize(world, item);
    if (!item_is_in(item, to))
        item_set_equipped(world, content, item, false);
    item->place = (Place){.kind = PLACE_AIR};
}

Item *item_move(World *world, const Content *content, Item *item, Place to)
{
    if (item->place.kind == PLACE_GONE ||
        item_move_refusal(world, content, item, to, item) != MSG_NONE)
        return NULL;
    Item *stack = item_is_in(item, to) ? NULL : stack_for(world, content, item, to, NULL);
    if (stack) {
        stack->amount += item->amount;
        to = (Place){.kind = PLACE_GONE};
    }
    leave_place(world, content, item, to);
    if (to.kind == PLACE_FLOOR)
        tile_to_change(&world->floor, to.at)->item = (uint16_t)(item - world->items + 1);
    if (to.kind == PLACE_PACK || to.kind == PLACE_POT)
        to.slot = first_free_slot(world, to);
    for (int i = 0; to.kind == PLACE_GONE && i < world->item_count; i++)
        if (item_is_in(&world->items[i], place_in_pot(item->id)))
            world->items[i].place = to;
    item->place = to;
    world->sight_is_stale = true;
    world->needs_sweep |= to.kind == PLACE_GONE;
    return stack ? stack : item;
}

void items_reorder(World *world, const ItemId *order, int count)
{
    for (int slot = 0; slot < count; slot++)
        item_find(world, order[slot])->place.slot = slot;
}

void item_join_stack(World *world, const Content *content, Item *item)
{
    Item *stack = stack_for(world, content, item, item->place, NULL);
    if (!stack)
        return;
    if (item_wearer(world, item))
        item_set_equipped(world, content, stack, true);
    stack->amount += item->amount;
    item_move(world, content, item, (Place){.kind = PLACE_GONE});
}

bool find_item_room(const World *world, Point from, Point *found)
{
    const Floor *floor = &world->floor;
    Flood flood;
    flood_start(&flood, from);
    for (FloodTile tile; flood_next(&flood, &tile);) {
        if (tile_takes_item(world, tile.at, NULL) &&
            !(tile_at(floor, tile.at)->marks & MARK_TRAP_KNOWN)) {
            *found = tile.at;
            return true;
        }
        flood_spread(&flood, &tile, floor_leaks(floor, tile.at));
    }
    return false;
}

bool item_scatter(World *world, const Content *content, Item *item, Point at)
{
    return find_item_room(world, at, &at) && item_move(world, content, item, place_on_floor(at));
}
