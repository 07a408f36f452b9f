// Hand-made places: scenarios, the files in floors/, and vaults.
#pragma once

#include "tsubomori/content/definitions.h"

typedef enum { THING_MONSTER, THING_ITEM, THING_TRAP, THING_SIGN } ThingType;
typedef enum { PUT_ON_FLOOR, PUT_IN_PACK, PUT_IN_POT, PUT_OUTSIDE } ThingPlace;

// One line of [things], or one use of a line of [legend].
typedef struct {
    Origin origin;
    ThingType type;
    int kind;         // a MonsterKind, ItemKind, TrapKind or Message; NO_KIND to draw one
    TableKind table;  // to draw it from
    ClassSet classes; // to draw an item from; empty for any
    int chance;       // percent
    ThingPlace place;
    Point at;

    int level, hp; // 0: as its row, and its level, say
    Slumber slumber;
    Direction facing; // DIR_COUNT: towards the hero
    bool has_team, has_talk, stays;
    Team team;
    TalkKind talk;
    int pack; // those with the same number, above 0, work together

    int amount, plus; // amount -1: as its definition says
    MarkSet marks;
    bool cursed, known, equipped, for_sale, prize;
} Thing;

typedef struct {
    uint8_t terrain;  // a TerrainKind
    bool is_corridor; // rather than part of a room
} PlanTile;

typedef struct {
    Origin origin;
    int width, height;
    PlanTile *tiles; // row by row
    bool has_stairs;
    Point stairs;
    Thing *things;
    int thing_count;

    // A whole floor's.
    Point hero_at;
    Direction hero_facing;
    int hero_hp, hero_max_hp, hero_level, hero_belly, hero_gold; // -1: unchanged
    DungeonKind dungeon; // whose rules and tables a scenario borrows
    int depth;
    LookKind look; // NO_KIND: from the dungeon's table
    Objective objective;
    const char *scenes[SCENE_COUNT]; // each a message's id or a sentence; may be NULL

    // A vault's.
    bool is_vault, turns, is_house;
    unsigned entrance_sides; // a bit for each Direction
} Plan;

// Either way round, if it turns.
bool vault_fits(const Plan *vault, const DungeonDef *dungeon);

static inline Rect plan_bounds(const Plan *plan)
{
    return (Rect){0, 0, plan->width, plan->height};
}

static inline PlanTile *plan_tile(const Plan *plan, Point at)
{
    return &plan->tiles[at.y * plan->width + at.x];
}

// The side of the plan's edge that a tile is on. DIR_COUNT for a corner, or within the edge.
static inline Direction plan_side(const Plan *plan, Point at)
{
    const Point out = {(at.x == plan->width - 1) - (at.x == 0),
                       (at.y == plan->height - 1) - (at.y == 0)};
    return (out.x != 0) == (out.y != 0) ? DIR_COUNT : direction_toward((Point){0, 0}, out);
}

// Whether a corridor can lead in there: it is on the edge, and open, a door, or in disguise.
static inline bool plan_is_entrance(const Plan *plan, const TerrainDef *terrains, Point at)
{
    const TerrainDef *terrain = &terrains[plan_tile(plan, at)->terrain];
    return plan_side(plan, at) != DIR_COUNT &&
           (terrain->crossed_by == GAIT_WALK || terrain->opens_to != NO_KIND);
}

static inline bool plan_has_shop(const Plan *plan)
{
    for (int i = 0; i < plan->thing_count; i++)
        if (plan->things[i].for_sale && plan->things[i].place == PUT_ON_FLOOR)
            return true;
    return false;
}

// Whether a region of that size leaves room on the map for another beside it.
static inline bool region_leaves_room(int width, int height, int map_width, int map_height)
{
    const int spare_x = map_width - max_int(width, MIN_REGION_SIDE);
    const int spare_y = map_height - max_int(height, MIN_REGION_SIDE);
    return min_int(spare_x, spare_y) >= 0 && max_int(spare_x, spare_y) > MIN_REGION_SIDE;
}
