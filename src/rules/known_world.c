#include "tsubomori/rules/known_world.h"

#include "tsubomori/rules/combat.h"
#include "tsubomori/rules/lore.h"
#include "tsubomori/rules/shop.h"
#include "tsubomori/rules/sight.h"
#include "tsubomori/rules/throw.h"

// What has not been mapped is plain rock, floor or water, whichever it is most like.
static TerrainKind imagined_terrain(const Floor *floor, Point at)
{
    const Tile *tile = tile_at(floor, at);
    const TileFlags flags = floor_flags(floor, at);
    if (tile->known_terrain != TERRAIN_UNKNOWN)
        return tile->known_terrain;
    if (!(flags & TILE_ADDED))
        return tile->terrain;
    if (flags & TILE_IS_ROCK)
        return TERRAIN_WALL;
    return floor_terrain_to_lay(floor, at,
                                flags & TILE_STOPS_WALKERS ? TERRAIN_WATER : TERRAIN_ROOM);
}

// Gives the flags that this changes.
static TileFlags forget_terrain(World *world, Point at)
{
    Floor *floor = &world->floor;
    Tile *tile = tile_to_change(floor, at);
    const TerrainKind imagined = imagined_terrain(floor, at);
    const TileFlags changed = floor->terrain_flags[imagined] ^ floor_flags(floor, at);
    tile->age = imagined == tile->terrain && hero_sees_tile(world, at) ? tile->age : 0;
    tile->room = imagined == TERRAIN_WALL ? NO_ROOM : tile->room;
    tile->terrain = (uint8_t)imagined;
    return changed;
}

static void forget_tiles(World *world)
{
    Floor *floor = &world->floor;
    const bool may_differ = floor->present & TILE_ADDED || floor->reshaped;
    TileFlags changed = 0;
    for (int y = 1, width = floor->width; y < floor->height - 1; y++) {
        for (int x = 0; x < width; x++) {
            Tile *tile = &floor->tiles[y][x];
            if (tile->trap | (tile->marks & MARK_HOUSE)) {
                tile->trap = tile->marks & MARK_TRAP_KNOWN ? tile->trap : 0;
                tile->marks &= (uint8_t)~MARK_HOUSE;
            }
            const bool is_as_imagined = tile->known_terrain == TERRAIN_UNKNOWN
                                            ? tile->terrain < BASIC_TERRAINS
                                            : tile->terrain == tile->known_terrain;
            if ((!is_as_imagined || tile->age) && may_differ && x > 0 && x < width - 1)
                changed |= forget_terrain(world, (Point){x, y});
        }
    }
    if (changed & TILE_SHAPE)
        floor_survey(floor);
}

// As a blind hero is by a vent, which may have gone off since it was last seen.
static bool is_beside_unseen_change(const World *world)
{
    const Rect near = rect_around(world_hero(world)->at, 1);
    for (Point p = rect_first(near); rect_holds(near, p); p = rect_next(near, p))
        if (floor_flags(&world->floor, p) & TILE_CHANGES && !hero_sees_tile(world, p))
            return true;
    return false;
}

// The marks in sight show that it is there, and what it will do next.
static bool threatens_in_sight(const World *world, const Creature *monster)
{
    for (int i = 0; i < world->threat_count; i++)
        if (world->threats[i].by == monster->id && hero_sees_tile(world, world->threats[i].at))
            return true;
    return false;
}

static void forget_monsters(World *world)
{
    for (Creature *monster = world->creatures + 1;
         monster < world->creatures + world->creature_count; monster++) {
        if (!hero_sees_creature(world, monster) && !threatens_in_sight(world, monster))
            creature_remove(world, monster);
        monster->mind = (Mind){.target = HERO_ID, .detour = DETOUR_UNKNOWN};
        creature_head(monster, monster->facing);
    }
    world->has_feuds = false;
    for (Creature *monster = world->creatures + 1;
         monster < world->creatures + world->creature_count; monster++) {
        monster->grudge = creature_find(world, monster->grudge) ? monster->grudge : NO_ID;
        world->has_feuds |= !monster->dead && creature_has_feud(monster);
    }
}

static bool has_been_seen(const World *world, const Item *item)
{
    const Place place = item_outer_place(world, item);
    return place.kind == PLACE_FLOOR ? tile_at(&world->floor, place.at)->known_item != 0
                                     : creature_find(world, place.holder) != NULL;
}

// For an item that the command does not use, any of its class and cost will do, as long as it is
// always the same one.
static ItemKind first_like_kind(const World *world, const Content *content, const ItemDef *real)
{
    ItemKind kind = 0;
    while (content->items[kind].class != real->class || content->items[kind].cost != real->cost ||
           world->lore[kind].known)
        kind++;
    return kind;
}

static void forget_items(World *world, const Content *content)
{
    for (Item *item = world->items; item < world->items + world->item_count; item++) {
        const ItemClass class = item_def(content, item)->class;
        if (!has_been_seen(world, item))
            item_move(world, content, item, (Place){.kind = PLACE_GONE});
        if (!world->lore[item->kind].known) {
            item->kind = first_like_kind(world, content, item_def(content, item));
            item->amount = class == CLASS_STAFF ? 1 : item->amount;
        }
        if (class < CLASS_AMMO && !item->appraised) {
            item->plus = item_def(content, item)->plus.low;
            item->rune_count = 0;
            item->cursed = false;
        }
    }
}

// The screen shows the hero's attack and defence, whatever gives them.
static bool fits_the_numbers(const Game *game, const Item *item, ItemKind kind)
{
    const Creature *hero = world_hero(&game->world);
    if (item_wearer(&game->world, item) != hero)
        return true;
    Item imagined = *item;
    imagined.kind = kind;
    const bool sealed = creature_is(hero, STATUS_SEALED);
    const Bonus real = item_bonus(game->content, item, sealed);
    const Bonus other = item_bonus(game->content, &imagined, sealed);
    return real.attack == other.attack && real.defense == other.defense;
}

// Gives whether the hero is unsure what the item is.
static bool add_suspects(KnownWorld *known, const Game *game, const Item *item)
{
    if (!item || game->world.lore[item->kind].known)
        return item && item_class(game, item) < CLASS_AMMO && !item->appraised &&
               known->world.creature_count > 1; // a hidden plus matters only in a fight
    for (int i = 0; i < known->unknown_count; i++)
        if (known->unknown[i].item == item->id)
            return known->unknown[i].count > 1;
    Suspects *suspects = &known->unknown[known->unknown_count++];
    *suspects = (Suspects){item->id, .charges_unknown = item_class(game, item) == CLASS_STAFF};
    bool possible[MAX_KINDS];
    lore_candidates(game, item->kind, possible);
    for (ItemKind kind = 0; kind < content_count(game->content, CATALOG_ITEMS); kind++)
        if (possible[kind] && suspects->count < MAX_SUSPECTS && fits_the_numbers(game, item, kind))
            suspects->kinds[suspects->count++] = kind;
    return suspects->count > 1 || suspects->charges_unknown;
}

// The item whose nature decides what the command does, or NULL.
static const Item *item_at_work(const Game *game, const Command *command)
{
    switch (command->kind) {
    case COMMAND_USE:
    case COMMAND_THROW:
        return item_find(&game->world, command->item);
    case COMMAND_PUT:
        return item_find(&game->world, command->other);
    case COMMAND_FIRE:
        return hero_ammunition(game);
    default:
        return NULL;
    }
}

static void build(const Game *game, const Command *command, bool with_floor)
{
    KnownWorld *known = &game->understudy->known;
    Game *stage = &game->understudy->game;
    // A replay's own definitions lack the spawn tables, from which the notebook reasons.
    if (game->content != stage->content) {
        world_copy(&stage->world, &game->world, stage->content);
        game = stage;
    }
    World *world = &known->world;
    world_copy(world, &game->world, game->content);
    world->rng = (Rng){0};
    forget_monsters(world);
    forget_items(world, game->content);
    world->prizes_claimed = 0;
    if (with_floor)
        forget_tiles(world);
    world_sweep(world);

    known->bill = shop_bill(game);
    known->unknown_count = 0;
    known->uncertain =
        add_suspects(known, game, item_at_work(game, command)) || is_beside_unseen_change(world);
    for (int slot = 0; slot < CLASS_AMMO; slot++)
        add_suspects(known, game, item_find(&game->world, world_hero(world)->equipment[slot]));
}

void known_world_build(const Game *game, const Command *command)
{
    build(game, command, true);
}

void known_world_build_for_another_floor(const Game *game)
{
    build(game, &(Command){.kind = COMMAND_WAIT}, false);
}

void known_world_enact(const KnownWorld *known, Game *stage)
{
    World *world = &stage->world;
    world_copy(world, &known->world, stage->content);
    for (const Suspects *suspects = known->unknown;
         suspects < known->unknown + known->unknown_count; suspects++) {
        Item *item = item_find(world, suspects->item);
        const int options = suspects->count + suspects->charges_unknown;
        const int option = rehearsal_choose(stage->rehearsal, options, CHOICE_WEIGHTY);
        if (option < suspects->count)
            item->kind = suspects->kinds[option];
        else
            item->amount = 0;
        creature_refresh(world, stage->content, world_hero(world));
    }
    shop_set_bill(stage, known->bill);
}
