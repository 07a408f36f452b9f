// A monster with nobody to hunt drifts towards the quadrant that its two headings name.
#include "walker.h"

// Picks a goal within the quadrant, and gives whether it has one.
typedef bool GoalRule(Walker *walker, Point quadrant, Point *goal);

static bool lies_in(Point quadrant, Point from, Point at)
{
    return (at.x - from.x) * quadrant.x >= 0 && (at.y - from.y) * quadrant.y >= 0 &&
           !point_equal(from, at);
}

// The three directions that lead into a quadrant.
static DirectionSet directions_into(Point quadrant)
{
    const Direction middle = direction_toward((Point){0, 0}, quadrant);
    return BIT(direction_turn(middle, -1)) | BIT(middle) | BIT(direction_turn(middle, 1));
}

static Direction random_direction(Rng *rng, DirectionSet set)
{
    const int count = __builtin_popcount(set);
    for (int skip = count > 1 ? rng_below(rng, count) : 0; skip > 0; skip--)
        directions_take(&set);
    return directions_take(&set);
}

// The corridor rule: a random tile two steps into the quadrant, or one step at a dead end.
static bool two_steps_on(Walker *walker, Point quadrant, Point *goal)
{
    const DirectionSet inwards = directions_into(quadrant);
    *goal = walker->monster->at;
    for (int steps = 0; steps < 2; steps++) {
        const DirectionSet ways = open_steps(walker, *goal, inwards);
        if (!ways)
            return steps > 0;
        *goal = point_step(*goal, random_direction(walker->dice.rng, ways));
    }
    return true;
}

// The room rule.
static bool nearest_exit(Walker *walker, Point quadrant, Point *goal)
{
    const Floor *floor = walker->floor;
    const Point from = walker->monster->at;
    const Room *room = &floor->rooms[tile_at(floor, from)->room];
    bool found = false;
    for (int i = room->first_exit; i < room->first_exit + room->exit_count; i++) {
        const Point exit = floor->exits[i];
        if (lies_in(quadrant, from, exit) &&
            (!found || point_distance_squared(from, exit) < point_distance_squared(from, *goal))) {
            *goal = exit;
            found = true;
        }
    }
    return found;
}

// Tries the quadrant as it is, then with the sub-heading flipped, then the heading, then both.
// The last two come in either order, or it would pass the same side opening for ever.
static bool turn_until_goal(Walker *walker, GoalRule *rule, Point *goal)
{
    Mind *mind = walker->mind;
    int swapped = 0;
    for (int attempt = 0; attempt < 4; attempt++) {
        if (attempt == 2)
            swapped = rng_below(walker->dice.rng, 2);
        const int flips = attempt ^ swapped;
        const Direction heading = flips & 2 ? direction_opposite(mind->heading) : mind->heading;
        const Direction sub_heading =
            flips & 1 ? direction_opposite(mind->sub_heading) : mind->sub_heading;
        if (rule(walker, point_step(direction_offset(heading), sub_heading), goal)) {
            mind->heading = heading;
            mind->sub_heading = sub_heading;
            return true;
        }
    }
    return false;
}

// The hero cannot see a monster's headings, so in a rehearsal it may take any step, or none.
static Direction any_step(const Walker *walker)
{
    enum { MOST_STEPS_BEFORE_HERO_ACTS = 4 };
    const Point from = walker->monster->at;
    const Point hero = world_hero(&walker->game->world)->at;
    if (!walker->game->world.has_feuds &&
        point_distance(from, hero) > creature_numbers(walker->game, walker->monster)->skill_range +
                                         MOST_STEPS_BEFORE_HERO_ACTS)
        return NO_DIRECTION;
    const DirectionSet open = floor_steps(walker->floor, from, walker->gait);
    int option =
        rehearsal_choose(walker->dice.rehearsal, __builtin_popcount(open) + 1, CHOICE_SLIGHT);
    for (int turn = 0; turn < DIR_COUNT; turn++) {
        const Direction step = direction_turn(direction_toward(from, hero), turn);
        if (has_bit(open, step) && option-- == 0)
            return step;
    }
    return NO_DIRECTION;
}

Direction wander(Walker *walker)
{
    if (walker->dice.rehearsal)
        return any_step(walker);
    if (walker->mind->detour > 0)
        return approach(walker, walker->mind->detour_goal);
    Point goal;
    const bool in_room = tile_at(walker->floor, walker->monster->at)->room != NO_ROOM;
    if (in_room && walker->mind->thwarted == 0 &&
        !rng_percent(walker->dice.rng, walker->game->content->rules.wander_whim) &&
        turn_until_goal(walker, nearest_exit, &goal)) {
        const Direction step = approach(walker, goal);
        if (step != NO_DIRECTION)
            return step;
    }
    return turn_until_goal(walker, two_steps_on, &goal) ? step_toward(walker, goal) : NO_DIRECTION;
}
