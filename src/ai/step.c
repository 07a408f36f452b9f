// Where a mover is going: to its post, away from an enemy, after one, after its leader, or nowhere
// special.
#include "walker.h"

#include "tsubomori/rules/shop.h"
#include "tsubomori/rules/sight.h"
#include "tsubomori/rules/skills.h"

// Once begun, a detour is followed to its end, or the two-step path would lead straight back.
// In a winding corridor too, the tile that looks nearer is often the one behind.
static Direction direct_step(Walker *walker, Point goal)
{
    const bool in_corridor = floor_area(walker->floor, walker->monster->at) == AREA_CORRIDOR;
    if (walker->mind->detour == DETOUR_UNKNOWN && !in_corridor)
        walker->mind->detour = rehearsal_choose(walker->dice.rehearsal, 2, CHOICE_SLIGHT);
    return walker->mind->detour > 0 || walker->mind->thwarted > 0 || in_corridor
               ? NO_DIRECTION
               : step_toward(walker, goal);
}

static bool is_wary_of_ground(const Walker *walker)
{
    Rehearsal *rehearsal = walker->dice.rehearsal;
    return walker->mind->thwarted > 0 || (rehearsal && walker->floor->present & TILE_ACTS &&
                                          rehearsal_choose(rehearsal, 2, CHOICE_SLIGHT));
}

// Now and then it comes at such ground from a new side, or it might slide to and fro for ever.
static Direction flounder(const Walker *walker)
{
    enum { FLOUNDER_CHANCE = 40 };
    if (!dice_percent(walker->dice, FLOUNDER_CHANCE, SLIGHT_GOOD_LUCK))
        return NO_DIRECTION;
    const Direction step = dice_direction(walker->dice, walker->monster->facing, CHOICE_SLIGHT);
    return open_steps(walker, walker->monster->at, BIT(step)) ? step : NO_DIRECTION;
}

static Direction detour_step(Walker *walker, Point goal)
{
    walker->wants_sure_ground = is_wary_of_ground(walker);
    FloodTile path = shortest_path(walker, goal);
    const bool must_risk_it = walker->wants_sure_ground && path.first_step == NO_DIRECTION;
    walker->wants_sure_ground = false;
    if (must_risk_it) {
        walker->mind->thwarted = 0;
        path = shortest_path(walker, goal);
        const Direction step = path.first_step == NO_DIRECTION ? NO_DIRECTION : flounder(walker);
        if (step != NO_DIRECTION)
            return step;
    }
    walker->mind->detour = max_int(0, path.steps - 1);
    walker->mind->detour_goal = goal;
    return path.first_step;
}

Point keepers_place(const Game *game)
{
    return shop_bill(game) > 0 ? game->world.shop.door : game->world.shop.post;
}

Direction approach(Walker *walker, Point goal)
{
    const Direction step = direct_step(walker, goal);
    return step != NO_DIRECTION ? step : detour_step(walker, goal);
}

// The nearest free tile from which to strike its enemy, so that a pack surrounds them.
static Point place_beside_enemy(const Walker *walker)
{
    const World *world = &walker->game->world;
    const Point enemy = walker->enemy->at;
    const Point from = walker->monster->at;
    Point best = enemy;
    for (Direction side = 0; side < DIR_COUNT; side++) {
        const Point at = point_step(enemy, side);
        if (floor_supports(walker->floor, at, walker->gait) && !creature_at(world, at) &&
            !is_bad_ground(walker->game, walker->monster, at) &&
            can_strike_from(walker->floor, walker->monster, at, enemy) &&
            (point_equal(best, enemy) ||
             point_distance_squared(from, at) < point_distance_squared(from, best)))
            best = at;
    }
    return best;
}

// The oldest of its pack that is up and about, if that is another.
static const Creature *pack_leader(const Walker *walker)
{
    for (const Creature *other = walker->game->world.creatures + 1; other < walker->monster;
         other++)
        if (other->pack == walker->monster->pack && creature_can_act(other))
            return other;
    return NULL;
}

static Direction follow_hero(Walker *walker)
{
    const Point hero = world_hero(&walker->game->world)->at;
    const Point from = walker->monster->at;
    const bool is_there = point_distance(from, hero) <= 1 &&
                          !floor_corner_blocks(walker->floor, from, direction_toward(from, hero));
    const Direction step = is_there ? NO_DIRECTION : approach(walker, hero);
    // Where the way is cut, as by fire, it waits for that to pass rather than start over.
    if (step == NO_DIRECTION)
        walker->mind->detour = !is_there;
    return step;
}

static bool keeps_lair(const Walker *walker)
{
    return creature_has(walker->monster, TRAIT_KEEPS_LAIR) && walker->floor->has_stairs;
}

// With nobody to hunt.
static Direction pass_time(Walker *walker)
{
    enum { PACK_SPREAD = 2 };
    const Creature *monster = walker->monster;
    if (keeps_lair(walker))
        return point_distance(monster->at, walker->floor->stairs) > 1
                   ? approach(walker, walker->floor->stairs)
                   : NO_DIRECTION;
    if (team_is_peaceful(monster->team))
        return monster->team == TEAM_HERO ? follow_hero(walker) : NO_DIRECTION;
    const Creature *leader =
        monster->pack != NO_ID && !walker->dice.rehearsal && walker->mind->thwarted == 0
            ? pack_leader(walker)
            : NULL;
    const Direction step = leader && point_distance(leader->at, monster->at) > PACK_SPREAD
                               ? approach(walker, leader->at)
                               : NO_DIRECTION;
    return step != NO_DIRECTION ? step : wander(walker);
}

static Direction hunt(Walker *walker)
{
    const bool near = walker->enemy != NULL;
    const Point goal = near ? place_beside_enemy(walker) : walker->mind->last_seen;
    Direction step = direct_step(walker, goal);
    // A detour is to the enemy, so that its way stays the same as that goes in and out of sight.
    if (step == NO_DIRECTION)
        step = detour_step(walker, walker->mind->last_seen);
    // The enemy may be where it cannot go, as over water.
    if (step == NO_DIRECTION && near)
        step = detour_step(walker, goal);
    if (step != NO_DIRECTION)
        return step;
    // It has come to where the enemy was, or there is no way there.
    walker->mind->hunting = false;
    return pass_time(walker);
}

// The forecast must allow for someone on a tile that the hero cannot see.
static bool is_taken(const Walker *walker, Point at)
{
    const World *world = &walker->game->world;
    return creature_at(world, at) || (walker->dice.rehearsal && !hero_sees_tile(world, at) &&
                                      rehearsal_choose(walker->dice.rehearsal, 2, CHOICE_SLIGHT));
}

// Cornered, it stays put, unless others are pressing behind it: then any free tile will do, or it
// would block them for ever.
static Direction flee(const Walker *walker)
{
    const Point enemy = walker->enemy->at;
    const Point from = walker->monster->at;
    Direction best = NO_DIRECTION;
    int farthest = 0;
    bool pressed = false;
    for (DirectionSet steps = open_steps(walker, from, ALL_DIRECTIONS); steps;) {
        const Direction step = directions_take(&steps);
        const int distance = point_distance_squared(point_step(from, step), enemy);
        const bool taken = is_taken(walker, point_step(from, step));
        pressed |= taken;
        if (!taken && distance > farthest) {
            best = step;
            farthest = distance;
        }
    }
    return pressed || farthest > point_distance_squared(from, enemy) ? best : NO_DIRECTION;
}

static bool keeps_away(const Walker *walker)
{
    const Game *game = walker->game;
    const Creature *monster = walker->monster;
    if (monster_is_fleeing(game, monster))
        return true;
    const Creature *quarry =
        creature_has(monster, TRAIT_SHY) ? creature_find(&game->world, walker->mind->target) : NULL;
    return quarry &&
           point_distance(monster->at, quarry->at) <= game->content->rules.notice_distance + 1;
}

// Its lair is the room with the stairs.
static bool would_leave_lair(const Walker *walker, Direction step)
{
    const Point from = walker->monster->at;
    const int lair =
        keeps_lair(walker) ? tile_at(walker->floor, walker->floor->stairs)->room : NO_ROOM;
    return lair != NO_ROOM && tile_at(walker->floor, from)->room == lair &&
           tile_at(walker->floor, point_step(from, step))->room != lair;
}

static Direction choose_direction(Walker *walker)
{
    const Game *game = walker->game;
    if (walker->monster->job == JOB_KEEPER)
        return approach(walker, keepers_place(game));
    // Only those at war with the hero follow a trail out of sight.
    if (!walker->enemy && team_is_peaceful(walker->monster->team))
        walker->mind->hunting = false;
    if (walker->mind->hunting && keeps_away(walker)) {
        walker->mind->hunting = false;
        walker->mind->detour = 0;
        if (walker->enemy)
            return flee(walker);
    }
    return walker->mind->hunting ? hunt(walker) : pass_time(walker);
}

// Keeps the headings true to the way it really goes, so that it takes a bend rather than turning
// back, and carries on ahead after a chase.
static void follow_step(Mind *mind, Direction step)
{
    const Point offset = direction_offset(step);
    for (int i = 0; i < 2; i++) {
        Direction *heading = i == 0 ? &mind->heading : &mind->sub_heading;
        const Point along = direction_offset(*heading);
        if (along.x * offset.x + along.y * offset.y < 0)
            *heading = direction_opposite(*heading);
    }
    if (step == mind->sub_heading) {
        mind->sub_heading = mind->heading;
        mind->heading = step;
    }
}

void ai_choose_step(const Game *game, const Creature *monster, Intents *intents, Dice dice)
{
    Intent *intent = &intents->of[monster - game->world.creatures];
    Mind *mind = &intent->mind;
    Walker walker = {game, &game->world.floor, monster, intents, creature_gait(monster), dice,
                     mind, intent->enemy};
    // A confused or erratic monster has its direction already.
    const Direction step =
        intent->direction != NO_DIRECTION ? intent->direction : choose_direction(&walker);
    if (mind->thwarted > 0 && mind->detour == 0)
        mind->thwarted--;
    const bool is_at_threshold = step != NO_DIRECTION && would_leave_lair(&walker, step);
    mind->hunting &= !is_at_threshold;
    const bool moves = step != NO_DIRECTION &&
                       has_bit(floor_steps(walker.floor, monster->at, walker.gait), step) &&
                       !is_at_threshold;
    intent->kind = moves ? INTENT_MOVE : INTENT_STAY;
    intent->direction = moves ? step : NO_DIRECTION;
    if (moves)
        follow_step(mind, step);
}

static bool go_over_same_ground(const Creature *a, const Creature *b)
{
    return creature_gait(a) == creature_gait(b) &&
           a->affinities.proof_against == b->affinities.proof_against &&
           !a->mind.thwarted == !b->mind.thwarted;
}

// Two hunters who meet head-on must be able to agree on a way.
static bool follows_blocker(const Creature *mover, const Creature *blocker, bool head_on)
{
    return !creature_is_hero(blocker) && blocker->team == mover->team && blocker->job == JOB_NONE &&
           blocker->mind.hunting && creature_can_act(blocker) &&
           !creature_has(blocker, TRAIT_STILL) &&
           (!head_on || (mover->mind.hunting && go_over_same_ground(mover, blocker)));
}

// Two loners who turn round are rid of each other.
static bool would_meet_again(const Creature *mover, const Creature *blocker, bool head_on)
{
    if (creature_is_ally(mover))
        return head_on;
    return mover->pack != NO_ID || !creature_can_act(blocker) || blocker->mind.thwarted > 0 ||
           (team_is_peaceful(blocker->team) && !creature_is_hero(blocker));
}

// It queues up behind a hunter and joins in. Anyone else makes it give up and turn round, so
// that a jam of hunters with a cold trail always comes apart.
Mind ai_after_rollback(const Creature *mover, const Creature *blocker, bool head_on)
{
    Mind after = mover->mind;
    after.hunting = follows_blocker(mover, blocker, head_on);
    if (after.hunting) {
        after.target = blocker->mind.target;
        after.last_seen = blocker->mind.last_seen;
        after.detour = max_int(after.detour, head_on);
    } else {
        after.detour = 0;
        if (would_meet_again(mover, blocker, head_on))
            mind_thwart(&after);
        after.heading = direction_opposite(after.heading);
        after.sub_heading = direction_opposite(after.sub_heading);
    }
    return after;
}
