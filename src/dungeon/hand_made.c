// Builds a floor or a vault from a Plan, which was checked when it was read.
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

// One plan being filled.
typedef struct {
    World *world;
    const Content *content;
    const Placement *placement;
    Rng *rng;
    int number;
    CreatureId packs[10]; // by the plan's numbers for them
    ItemId last_pot;
    int shop_room;
} Furnishing;

static void give_station(Furnishing *furnishing, Creature *monster, const Thing *thing)
{
    creature_set_team(furnishing->world, monster, thing->has_team ? thing->team : monster->team);
    monster->job = thing->stays ? JOB_SENTRY : JOB_NONE;
    monster->talk = thing->has_talk ? thing->talk : monster->talk;
    CreatureId *pack = &furnishing->packs[thing->pack];
    *pack = thing->pack > 0 && *pack == NO_ID ? monster->id : *pack;
    monster->pack = *pack;
    if (team_is_peaceful(monster->team))
        monster->mimicking = NO_KIND;
}

static void place_monster(Furnishing *furnishing, const Thing *thing, Point at)
{
    World *world = furnishing->world;
    const SpawnRow own = {.kind = thing->kind, .level = 1};
    const SpawnRow *row =
        thing->kind != NO_KIND
            ? &own
            : table_draw(&world_dungeon(world, furnishing->content)->tables[thing->table],
                         world->depth, furnishing->rng);
    Creature *monster =
        row && !creature_at(world, at)
            ? dungeon_spawn(world, furnishing->content, row->kind,
                            thing->level > 0 ? thing->level : row->level, at, furnishing->rng)
            : NULL;
    if (!monster)
        return;
    give_station(furnishing, monster, thing);
    monster->slumber = thing->slumber == SLUMBER_AWAKE && furnishing->placement->plan->is_house
                           ? SLUMBER_NAP
                           : thing->slumber;
    if (thing->facing != DIR_COUNT)
        creature_head(monster, placement_direction(furnishing->placement, thing->facing));
    else if (!furnishing->placement->plan->is_vault)
        head_for_hero(world, monster);
    keep_to_heading(&world->floor, monster);
    if (thing->hp > 0) {
        monster->hp = thing->hp;
        monster->max_hp = max_int(monster->max_hp, thing->hp);
    }
}

static const SpawnRow *draw_of_classes(const World *world, const Content *content, TableKind which,
                                       ClassSet classes, Rng *rng)
{
    const SpawnTable *table = &world_dungeon(world, content)->tables[which];
    const SpawnRow *chosen = NULL;
    int total = 0;
    for (const SpawnRow *row = table->rows; row && row < table->rows + table->count; row++) {
        if (!row_applies(row, world->depth) || !has_bit(classes, content->items[row->kind].class))
            continue;
        total += row->rate;
        chosen = rng_below(rng, total) < row->rate ? row : chosen;
    }
    return chosen;
}

// Where the table has nothing to give, the floor's own items do. A keeper does not sell money.
static Item *draw_item(World *world, const Content *content, const Thing *thing, Rng *rng)
{
    const ClassSet any = thing->for_sale || thing->prize ? ~BIT64(CLASS_GOLD) : ~(ClassSet)0;
    const ClassSet classes =
        (thing->classes ? thing->classes : any) &
        (thing->place == PUT_IN_POT ? ~BIT64(CLASS_POT) : any | thing->classes);
    const SpawnRow *row = draw_of_classes(world, content, thing->table, classes, rng);
    row = row ? row : draw_of_classes(world, content, TABLE_ITEMS, classes, rng);
    return row ? item_roll(world, content, row->kind, rng) : NULL;
}

Item *create_thing_item(World *world, const Content *content, const Thing *thing, Rng *rng)
{
    Item *item = thing->kind == NO_KIND ? draw_item(world, content, thing, rng)
                                        : item_create(world, content, thing->kind);
    if (!item)
        return NULL;
    const ItemClass class = item_def(content, item)->class;
    item->amount = thing->amount >= 0 ? thing->amount : item->amount;
    item->plus =
        clamp_int(item->plus + (thing->kind != NO_KIND || class < CLASS_RING ? thing->plus : 0),
                  -MAX_PLUS, MAX_PLUS);
    item->cursed |= thing->cursed && (thing->kind != NO_KIND || class < CLASS_AMMO);
    item->marks = thing->marks;
    item->for_sale = thing->for_sale;
    item->appraised = thing->known;
    world->lore[item->kind].known |= thing->known;
    world->lore[item->kind].met |= thing->place == PUT_IN_PACK;
    return item;
}

static void place_item(Furnishing *furnishing, const Thing *thing, Point at)
{
    World *world = furnishing->world;
    const Content *content = furnishing->content;
    const bool lacks_pot = thing->place == PUT_IN_POT && furnishing->last_pot == NO_ID;
    Item *item = lacks_pot ? NULL : create_thing_item(world, content, thing, furnishing->rng);
    if (!item)
        return;
    const Place places[] = {[PUT_ON_FLOOR] = place_on_floor(at),
                            [PUT_IN_PACK] = place_in_pack(HERO_ID),
                            [PUT_IN_POT] = place_in_pot(furnishing->last_pot)};
    // Deep in a dungeon, the pack may be too full for a gift.
    Item *placed = item_move(world, content, item, places[thing->place]);
    if (placed && thing->equipped)
        item_set_equipped(world, content, placed, true);
    if (!placed &&
        (thing->place == PUT_IN_POT || !item_scatter(world, content, item, world_hero(world)->at)))
        item_move(world, content, item, (Place){.kind = PLACE_GONE});
    item->prize = thing->prize && placed ? furnishing->number : 0;
    if (item_def(content, item)->class == CLASS_POT && thing->kind != NO_KIND)
        furnishing->last_pot = item->id;
    if (thing->for_sale && thing->place == PUT_ON_FLOOR)
        furnishing->shop_room = tile_at(&world->floor, at)->room;
}

static void place_thing(Furnishing *furnishing, const Thing *thing)
{
    World *world = furnishing->world;
    Floor *floor = &world->floor;
    const Point at = placement_point(furnishing->placement, thing->at);
    if (thing->type == THING_MONSTER) {
        place_monster(furnishing, thing, at);
    } else if (thing->type == THING_ITEM) {
        place_item(furnishing, thing, at);
    } else if (thing->type == THING_TRAP) {
        floor_set_trap(floor, at,
                       thing->kind != NO_KIND
                           ? thing->kind
                           : dungeon_draw_kind(world, furnishing->content, TABLE_TRAPS,
                                               furnishing->rng, NO_KIND));
        tile_to_change(floor, at)->marks |=
            thing->known && tile_at(floor, at)->trap ? MARK_TRAP_KNOWN : 0;
    } else if (floor->sign_count < MAX_SIGNS) {
        floor->signs[floor->sign_count++] = (Sign){at, (Message)thing->kind};
    }
}

void place_things(World *world, const Content *content, const Placement *placement, int number,
                  Rng *rng)
{
    Furnishing furnishing = {world, content, placement, rng, number};
    for (int i = 0; i < placement->plan->thing_count; i++) {
        const Thing *thing = &placement->plan->things[i];
        if (thing->place == PUT_OUTSIDE)
            continue;
        if (rng_percent(rng, thing->chance))
            place_thing(&furnishing, thing);
        else if (thing->type == THING_ITEM && thing->place != PUT_IN_POT)
            furnishing.last_pot = NO_ID;
    }
    if (furnishing.shop_room != NO_ROOM)
        open_shop(world, content, furnishing.shop_room);
}

void lay_plan_tile(Floor *floor, Point at, PlanTile tile)
{
    tile_to_change(floor, at)->terrain = tile.terrain;
    tile_to_change(floor, at)->marks =
        tile.is_corridor && tile.terrain > TERRAIN_CORRIDOR ? MARK_PASSAGE : 0;
}

static void set_quest(Quest *quest, const Plan *plan)
{
    const Objective *objective = &plan->objective;
    memset(quest, 0, sizeof *quest);
    quest->objective = *objective;
    quest->exists = objective_can_be_won(objective) || objective->by_stairs ||
                    objective->protect != NO_KIND || objective->lose_after > 0 ||
                    !objective->scored;
    for (StoryScene scene = 0; scene < SCENE_COUNT; scene++) {
        string_copy(quest->scenes[scene], sizeof quest->scenes[scene],
                    plan->scenes[scene] ? plan->scenes[scene] : "");
        quest->exists |= quest->scenes[scene][0] != '\0';
    }
}

void dungeon_build_plan(World *world, const Content *content, const Plan *plan)
{
    Rng rng = floor_rng(world, content);
    Floor *floor = &world->floor;
    world_clear_floor(world, plan->width, plan->height);
    floor->look = plan->look != NO_KIND ? plan->look
                                        : dungeon_draw_kind(world, content, TABLE_LOOKS, &rng, 0);
    floor->hand_made = true;
    floor->has_stairs = plan->has_stairs;
    floor->stairs = plan->stairs;
    const Rect all = plan_bounds(plan);
    for (Point p = rect_first(all); rect_holds(all, p); p = rect_next(all, p))
        lay_plan_tile(floor, p, *plan_tile(plan, p));
    floor_survey(floor);
    set_quest(&world->quest, plan);
    place_hero(world, content, plan);
    place_things(world, content, &(Placement){plan}, 1, &rng);
    world_sweep(world);
}
