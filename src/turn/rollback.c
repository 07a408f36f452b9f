// All movers go at once. Each assumed that the others would get out of its way; where that fails,
// a loser is sent back, which may block another, and so on until nothing changes.
#include "phases.h"

#include "tsubomori/rules/footing.h"

enum { NOBODY = -1 };

typedef struct {
    World *world;
    Intents *intents;
    Point to[MAX_CREATURES];
} Traffic;

static bool is_moving(const Traffic *traffic, int index)
{
    return traffic->intents->of[index].kind == INTENT_MOVE;
}

// Who keeps the mover from its destination: someone who stays there, someone coming head-on, or
// an older monster that wants the same tile.
static int find_blocker(const Traffic *traffic, int mover)
{
    const Point to = traffic->to[mover];
    const int occupant = tile_at(&traffic->world->floor, to)->occupant - 1;
    if (occupant != NOBODY &&
        (!is_moving(traffic, occupant) ||
         point_equal(traffic->to[occupant], traffic->world->creatures[mover].at)))
        return occupant;
    for (int rival = 1; rival < mover; rival++)
        if (point_equal(traffic->to[rival], to) && is_moving(traffic, rival))
            return rival;
    return NOBODY;
}

static void roll_back(Traffic *traffic)
{
    Creature *creatures = traffic->world->creatures;
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 1; i < traffic->intents->count; i++) {
            const int blocker = is_moving(traffic, i) ? find_blocker(traffic, i) : NOBODY;
            if (blocker == NOBODY)
                continue;
            traffic->intents->of[i].kind = INTENT_STAY;
            const bool head_on = point_equal(traffic->to[blocker], creatures[i].at);
            creatures[i].mind = ai_after_rollback(&creatures[i], &creatures[blocker], head_on);
            changed = true;
        }
    }
}

void move_phase(Game *game, Intents *intents)
{
    World *world = &game->world;
    Traffic traffic;
    traffic.world = world;
    traffic.intents = intents;
    for (int i = 0; i < intents->count; i++) {
        const Point at = world->creatures[i].at;
        traffic.to[i] = is_moving(&traffic, i) ? point_step(at, intents->of[i].direction) : at;
    }
    roll_back(&traffic);

    // The grid is rebuilt from the positions, not patched mover by mover, which loses monsters.
    for (int i = 1; i < intents->count; i++) {
        if (!is_moving(&traffic, i))
            continue;
        Creature *mover = &world->creatures[i];
        tile_to_change(&world->floor, mover->at)->occupant = 0;
        mover->at = traffic.to[i];
        mover->facing = intents->of[i].direction;
    }
    world_reindex_creatures(world);

    const bool may_act = game_listens(game, TRIGGER_MOVED) || world->floor.present & TILE_ACTS;
    for (int i = 1; i < intents->count; i++) {
        Creature *mover = &world->creatures[i];
        // Ground that does nothing else may still cure a status.
        if (!is_moving(&traffic, i) || mover->dead || !(may_act || mover->statuses))
            continue;
        game_trigger(
            game, TRIGGER_MOVED,
            &(EffectContext){.target = mover, .at = mover->at, .direction = mover->facing});
        if (point_equal(mover->at, traffic.to[i]))
            footing_enter(game, mover, intents->of[i].direction);
    }
}
