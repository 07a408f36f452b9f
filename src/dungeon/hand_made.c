// Builds a floor from a Plan, which was checked when it was read.
#include "layout.h"

static void place_hero(World *world, const Content *content, const Plan *plan)
{
    Creature *hero = world_hero(world);
    creature_put(world, hero, plan->hero_at);
    hero->facing = plan->hero_facing;
    if (plan->hero_level > 0)
        hero_set_level(world, content, plan->hero_level);
    if (plan->hero_max_hp > 0)
        hero->hp = hero->max_hp = plan->hero_max_hp;
    if (plan->hero_hp > 0) {
        hero->hp = plan->hero_hp;
        hero->max_hp = max_int(hero->max_hp, hero->hp);
    }
    if (plan->hero_belly >= 0) {
        world->belly = plan->hero_belly;
        world->max_belly = max_int(world->max_belly, world->belly);
    }
    if (plan->hero_gold >= 0)
        world->gold = plan->hero_gold;
}

// Along the shortest way to the hero, so that a queue in a winding corridor all faces one way.
static void head_for_hero(const World *world, Creature *monster)
{
    const Floor *floor = &world->floor;
    const Point hero = world_hero(world)->at;
    const Gait gait = creature_gait(monster);
    Flood flood;
    flood_start(&flood, hero);
    for (FloodTile tile; !flood_has_reached(&flood, monster->at) && flood_next(&flood, &tile);)
        flood_spread(&flood, &tile, floor_steps(floor, tile.at, gait));
    const bool by_path =
        tile_at(floor, monster->at)->room == NO_ROOM && flood_has_reached(&flood, monster->at);
    creature_head(monster, by_path ? direction_opposite(flood_last_step(&flood, monster->at))
                                   : direction_toward(monster->at, hero));
}

// At a bend, a sub-heading that points back down the corridor would turn the monster round.
static void keep_to_heading(const Floor *floor, Creature *monster)
{
    Mind *mind = &monster->mind;
    const DirectionSet steps = floor_steps(floor, monster->at, creature_gait(monster));
    if (tile_at(floor, monster->at)->room == NO_ROOM && has_bit(steps, mind->sub_heading))
        mind->sub_heading = direction_opposite(mind->sub_heading);
}

static void place_monster(World *world, const Content *content, const Thing *thing, Rng *rng)
{
    Creature *monster = dungeon_spawn(world, content, thing->kind, thing->level, thing->at, rng);
    monster->slumber = thing->slumber;
    if (thing->facing == DIR_COUNT)
        head_for_hero(world, monster);
    else
        creature_head(monster, thing->facing);
    keep_to_heading(&world->floor, monster);
    if (thing->hp > 0) {
        monster->hp = thing->hp;
        monster->max_hp = max_int(monster->max_hp, thing->hp);
    }
}

static Item *place_item(World *world, const Content *content, const Thing *thing, ItemId last_pot)
{
    Item *item = item_create(world, content, thing->kind);
    if (!item)
        return NULL;
    item->amount = thing->amount >= 0 ? thing->amount : item->amount;
    item->plus = thing->plus;
    item->cursed = thing->cursed;
    item->for_sale = thing->for_sale;
    item->appraised = thing->known;
    world->lore[item->kind].known |= thing->known;
    world->lore[item->kind].met |= thing->place == PUT_IN_PACK;

    const Place places[] = {[PUT_ON_FLOOR] = place_on_floor(thing->at),
                            [PUT_IN_PACK] = place_in_pack(HERO_ID),
                            [PUT_IN_POT] = place_in_pot(last_pot)};
    // Deep in a dungeon, the pack may be too full for a gift.
    Item *placed = item_move(world, content, item, places[thing->place]);
    if (placed && thing->equipped)
        item_set_equipped(world, content, placed, true);
    if (!placed && !item_scatter(world, content, item, world_hero(world)->at))
        item_move(world, content, item, (Place){.kind = PLACE_GONE});
    return item;
}

static void place_things(World *world, const Content *content, const Plan *plan, Rng *rng)
{
    Floor *floor = &world->floor;
    ItemId last_pot = NO_ID;
    int shop_room = NO_ROOM;
    for (int i = 0; i < plan->thing_count; i++) {
        const Thing *thing = &plan->things[i];
        if (thing->type == THING_MONSTER) {
            place_monster(world, content, thing, rng);
        } else if (thing->type == THING_ITEM) {
            const Item *item = place_item(world, content, thing, last_pot);
            last_pot = item && item_def(content, item)->class == CLASS_POT ? item->id : last_pot;
            if (thing->for_sale && thing->place == PUT_ON_FLOOR)
                shop_room = tile_at(floor, thing->at)->room;
        } else if (thing->type == THING_TRAP) {
            floor_set_trap(floor, thing->at, thing->kind);
            tile_to_change(floor, thing->at)->marks |= thing->known ? MARK_TRAP_KNOWN : 0;
        } else {
            floor->signs[floor->sign_count++] = (Sign){thing->at, (Message)thing->kind};
        }
    }
    if (shop_room != NO_ROOM)
        open_shop(world, content, shop_room);
}

void dungeon_build_plan(World *world, const Content *content, const Plan *plan)
{
    Rng rng = floor_rng(world, content);
    Floor *floor = &world->floor;
    world_clear_floor(world, plan->width, plan->height);
    floor->look = dungeon_draw_kind(world, content, TABLE_LOOKS, &rng, 0);
    floor->hand_made = true;
    floor->has_stairs = plan->has_stairs;
    floor->stairs = plan->stairs;
    for (int y = 0; y < plan->height; y++)
        for (int x = 0; x < plan->width; x++)
            floor->tiles[y][x].terrain = plan->terrain[y][x];
    floor_survey(floor);
    place_hero(world, content, plan);
    place_things(world, content, plan, &rng);
    world_sweep(world);
}
