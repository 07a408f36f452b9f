// The most that the monsters in sight can do before the hero acts again. It errs on the high side:
// each is taken to roll its best, to wake if it might, and to find its way unhindered. It does not
// foresee traps, a sleeper woken from afar, or a monster that grows a level meanwhile.
#include "tsubomori/rules/view.h"

#include "tsubomori/rules/combat.h"
#include "tsubomori/rules/sight.h"
#include "tsubomori/rules/status.h"

typedef struct {
    const Game *game;
    const Creature *hero;
    Point at;       // where the hero will be
    int boost;      // what a monster in sight can make of the others' blows, in percent
    bool unsettled; // a trick may move the hero or wake others, so only first actions are certain
    bool brawl;     // monsters may strike each other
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

static bool blunders(const Creature *monster)
{
    return creature_is(monster, STATUS_CONFUSION) || creature_is(monster, STATUS_BLINDNESS);
}

static Aim aim_of(const Game *game, const Creature *monster)
{
    return monster_def(game->content, monster->kind)->aim;
}

static bool has_skill(const Game *game, const Creature *monster)
{
    return creature_numbers(game, monster)->skill.kind != NO_KIND &&
           !creature_is(monster, STATUS_SEALED) && !blunders(monster);
}

static bool can_strike_after(const Outlook *outlook, const Creature *monster, int moves)
{
    return moves == 0
               ? can_strike_from(&outlook->game->world.floor, monster, monster->at, outlook->at)
               : point_distance(monster->at, outlook->at) <= moves + 1;
}

static bool skill_reaches_after(const Outlook *outlook, const Creature *monster, int moves)
{
    const Game *game = outlook->game;
    const Aim aim = aim_of(game, monster);
    if (!has_skill(game, monster) || aim == AIM_ALLY || aim == AIM_HURT_ALLY)
        return false;
    if (aim == AIM_ADJACENT)
        return can_strike_after(outlook, monster, moves);
    if (point_distance(monster->at, outlook->at) >
        creature_numbers(game, monster)->skill_range + moves)
        return false;
    return aim != AIM_LINE || moves > 0 ||
           line_is_open(&game->world.floor, monster->at, outlook->at);
}

static int best_blow(const Outlook *outlook, const Creature *monster, int percent)
{
    const Game *game = outlook->game;
    const int ratio = max_int(outlook->boost, blow_ratio(game, monster));
    return damage_range(game, creature_attack(game, monster), percent * ratio / 100, outlook->hero)
        .high;
}

static int worst_action(const Outlook *outlook, const Creature *monster, int moves)
{
    const MonsterLevel *numbers = creature_numbers(outlook->game, monster);
    int worst = 0;
    if (can_strike_after(outlook, monster, moves))
        worst = best_blow(outlook, monster, 100) +
                (creature_is(monster, STATUS_SEALED) ? 0 : numbers->hit_harm);
    if (skill_reaches_after(outlook, monster, moves))
        worst = max_int(
            worst,
            numbers->skill_harm +
                (numbers->skill_blow ? best_blow(outlook, monster, numbers->skill_blow) : 0));
    return worst;
}

static bool hero_may_strike(const Outlook *outlook, const Creature *monster)
{
    const Creature *hero = outlook->hero;
    return point_equal(outlook->at, hero->at) &&
           can_strike_from(&outlook->game->world.floor, hero, hero->at, monster->at);
}

// A sleeper wakes when hit, and a napper also when the hero moves.
static bool may_act(const Outlook *outlook, const Creature *monster, bool shaken)
{
    if (monster->role != ROLE_FOE || creature_is(monster, STATUS_SLEEP) ||
        (creature_is(monster, STATUS_FEAR) && !blunders(monster)))
        return false;
    if (shaken || hero_may_strike(outlook, monster))
        return true;
    return !creature_is(monster, STATUS_PARALYSIS) &&
           (monster->slumber == SLUMBER_AWAKE ||
            (monster->slumber == SLUMBER_NAP && !point_equal(outlook->at, outlook->hero->at)));
}

// `turn` counts from 0, and `*actions` is how many the monster has had so far.
static int worst_turn(const Outlook *outlook, const Creature *monster, int turn, int *actions)
{
    const Speed speed = creature_speed(outlook->game, monster);
    const bool fixed = creature_has(monster, TRAIT_STILL) || creature_is(monster, STATUS_ROOTED);
    int worst = 0;
    for (int round = 0; round < speed_rounds(speed, outlook->game->world.turn + turn); round++) {
        const bool later = turn + round > 0;
        if (!may_act(outlook, monster, later && (outlook->unsettled || outlook->brawl)))
            continue;
        const int moves = fixed ? 0 : (*actions)++;
        // A blunderer strikes a tile, whoever has come to be on it.
        const bool anywhere = outlook->unsettled && (later || blunders(monster));
        const int harm = worst_action(outlook, monster, anywhere ? MAX_MAP_WIDTH : moves);
        worst = speed == SPEED_DOUBLE ? max_int(worst, harm) : worst + harm;
    }
    return worst;
}

static Creature a_turn_later(const Game *game, const Creature *creature)
{
    Creature later = *creature;
    for (Status status = 0; status < STATUS_COUNT; status++)
        later.status_turns[status] = max_int(0, later.status_turns[status] - 1);
    creature_refresh(&game->world, game->content, &later);
    return later;
}

static int worst_from(const Outlook *outlook, const Creature *monster, int turns)
{
    int actions = 0;
    const int first = turns > 0 ? worst_turn(outlook, monster, 0, &actions) : 0;
    if (turns < 2)
        return first;
    const Creature hero_later = a_turn_later(outlook->game, outlook->hero);
    const Creature monster_later = a_turn_later(outlook->game, monster);
    Outlook later = *outlook;
    later.hero = &hero_later;
    return first + worst_turn(&later, &monster_later, 1, &actions);
}

// What a monster may do for the others, in the first turn or in a `later` one.
static void note_influence(Outlook *outlook, const Creature *monster, bool later)
{
    const Game *game = outlook->game;
    const int moves = later ? 2 : 0;
    if (!may_act(outlook, monster, later))
        return;
    const MonsterLevel *numbers = creature_numbers(game, monster);
    if (aim_of(game, monster) == AIM_ALLY && has_skill(game, monster))
        outlook->boost = max_int(outlook->boost, numbers->skill_blow);
    outlook->brawl |= blunders(monster);
    outlook->unsettled |= skill_reaches_after(outlook, monster, moves) ||
                          (numbers->reflexes[REFLEX_HIT].kind != NO_KIND &&
                           can_strike_after(outlook, monster, moves));
}

// What the hero may suffer when the monster is struck.
static int backlash(const Outlook *outlook, const Creature *monster)
{
    const bool may_be_struck = outlook->brawl || hero_may_strike(outlook, monster);
    return may_be_struck && !creature_is(monster, STATUS_SEALED)
               ? creature_numbers(outlook->game, monster)->hurt_harm
               : 0;
}

int view_forecast(const Game *game, Point at)
{
    const World *world = &game->world;
    Outlook outlook = {game, world_hero(world), at};
    const int turns = turns_after_action(game);
    const Creature *threats[MAX_CREATURES];
    int count = 0;
    for (const Creature *monster = world->creatures + 1;
         monster < world->creatures + world->creature_count; monster++) {
        if (monster->dead || !hero_sees_creature(world, monster))
            continue;
        threats[count++] = monster;
        note_influence(&outlook, monster, false);
        if (turns > 1) {
            const Creature later = a_turn_later(game, monster);
            note_influence(&outlook, &later, true);
        }
    }
    outlook.boost = count > 1 ? outlook.boost : 0; // nobody boosts themselves
    const bool many_struck = outlook.brawl || creature_has(outlook.hero, TRAIT_WIDE_SWING);
    int dealt = 0;
    int provoked = 0;
    for (int i = 0; i < count; i++) {
        dealt += worst_from(&outlook, threats[i], turns);
        const int harm = backlash(&outlook, threats[i]);
        provoked = many_struck ? provoked + harm : max_int(provoked, harm);
    }
    return dealt + provoked;
}

int view_attrition(const Game *game)
{
    const World *world = &game->world;
    const Rules *rules = &game->content->rules;
    const int turns = turns_after_action(game);
    return (world->belly == 0 ? turns * rules->starve_damage : 0) +
           min_int(turns, world_hero(world)->status_turns[STATUS_POISON]) * rules->poison_damage;
}
