// The most that the monsters in sight can do before the hero acts again. It errs on the high side:
// each is taken to roll its best, to wake if it might, and to find its way unhindered.
#include "tsubomori/rules/view.h"

#include "tsubomori/rules/combat.h"
#include "tsubomori/rules/sight.h"
#include "tsubomori/rules/status.h"

typedef struct {
    const Game *game;
    Point at; // where the hero will be
    int turns;
    bool boosted; // a monster in sight can strengthen the others first
} Outlook;

static bool line_is_open(const Floor *floor, Point from, Point to)
{
    if (!point_in_line(from, to))
        return false;
    const Direction direction = direction_toward(from, to);
    do
        from = point_step(from, direction);
    while (!point_equal(from, to) && !floor_is_wall(floor, from));
    return point_equal(from, to);
}

static bool can_strike_after(const Outlook *outlook, const Creature *monster, int moves)
{
    return moves == 0
               ? can_strike_from(&outlook->game->world.floor, monster, monster->at, outlook->at)
               : point_distance(monster->at, outlook->at) <= moves + 1;
}

static bool can_use_skill_after(const Outlook *outlook, const Creature *monster, int moves)
{
    const MonsterLevel *numbers = creature_numbers(outlook->game, monster);
    const Aim aim = monster_def(outlook->game->content, monster->kind)->aim;
    if (numbers->skill.kind == NO_KIND || monster->status_turns[STATUS_SEALED] >= outlook->turns)
        return false;
    if (aim == AIM_ADJACENT)
        return can_strike_after(outlook, monster, moves);
    if (point_distance(monster->at, outlook->at) > numbers->skill_range + moves)
        return false;
    return aim != AIM_LINE || moves > 0 ||
           line_is_open(&outlook->game->world.floor, monster->at, outlook->at);
}

static int best_blow(const Outlook *outlook, const Creature *monster, int percent)
{
    const Game *game = outlook->game;
    const int ratio =
        outlook->boosted ? game->content->rules.might_ratio : blow_ratio(game, monster);
    return damage_range(game, creature_attack(game, monster), percent * ratio / 100,
                        world_hero(&game->world))
        .high;
}

static int worst_action(const Outlook *outlook, const Creature *monster, int moves)
{
    const MonsterLevel *numbers = creature_numbers(outlook->game, monster);
    int worst = 0;
    if (can_strike_after(outlook, monster, moves))
        worst = best_blow(outlook, monster, 100) + numbers->hit_harm;
    if (can_use_skill_after(outlook, monster, moves))
        worst = max_int(
            worst,
            numbers->skill_harm +
                (numbers->skill_blow ? best_blow(outlook, monster, numbers->skill_blow) : 0));
    return worst;
}

// A sleeper wakes when hit, and a napper also when the hero moves.
static bool may_act(const Outlook *outlook, const Creature *monster)
{
    const Point hero = world_hero(&outlook->game->world)->at;
    const bool hero_moves = !point_equal(outlook->at, hero);
    const bool may_be_hit = !hero_moves && point_distance(monster->at, hero) == 1;
    if (monster->role != ROLE_FOE || monster->status_turns[STATUS_SLEEP] >= outlook->turns)
        return false;
    if (monster->slumber == SLUMBER_DEEP ||
        monster->status_turns[STATUS_PARALYSIS] >= outlook->turns)
        return may_be_hit;
    return monster->slumber == SLUMBER_AWAKE || hero_moves || may_be_hit;
}

static int worst_from(const Outlook *outlook, const Creature *monster)
{
    const Game *game = outlook->game;
    const Speed speed = creature_speed(game, monster);
    const bool fixed = creature_has(monster, TRAIT_STILL);
    int total = 0;
    int actions = 0;
    for (int turn = 0; turn < outlook->turns && may_act(outlook, monster); turn++) {
        int this_turn = 0;
        for (int round = 0; round < speed_rounds(speed, game->world.turn + turn); round++) {
            const int harm = worst_action(outlook, monster, fixed ? 0 : actions++);
            this_turn = speed == SPEED_DOUBLE ? max_int(this_turn, harm) : this_turn + harm;
        }
        total += this_turn;
    }
    const Point hero = world_hero(&game->world)->at;
    if (point_equal(outlook->at, hero) && point_distance(monster->at, hero) == 1 &&
        !creature_is(monster, STATUS_SEALED))
        total += creature_numbers(game, monster)->hurt_harm;
    return total;
}

int view_forecast(const Game *game, Point at)
{
    const World *world = &game->world;
    Outlook outlook = {game, at, turns_after_action(game), false};
    const Creature *threats[MAX_CREATURES];
    int count = 0;
    for (const Creature *monster = world->creatures + 1;
         monster < world->creatures + world->creature_count; monster++) {
        if (monster->dead || !hero_sees_creature(world, monster))
            continue;
        threats[count++] = monster;
        outlook.boosted |= monster_def(game->content, monster->kind)->aim == AIM_ALLY &&
                           may_act(&outlook, monster);
    }
    int total = 0;
    for (int i = 0; i < count; i++)
        total += worst_from(&outlook, threats[i]);
    return total;
}
