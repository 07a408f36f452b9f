// Attackers that the hero cannot see: the invisible, the far off, and all of them when blind.
#include "habits.h"
#include "odds.h"
#include "ways.h"

// If walking on has not brought it into sight, it is behind.
bool bot_turn_on_sniper(Bot *bot)
{
    FloorMemory *floor = &bot->floor;
    if (bot->hero.in_room || bot->run.turn >= floor->sniped_until || floor->snipes < 2 ||
        point_distance(floor->trail[1], bot->hero.at) != 1)
        return false;
    floor->snipes = 0;
    return take_step(bot, direction_toward(bot->hero.at, floor->trail[1]));
}

// A foe that was beside the hero when the dark came down is still there.
static bool strike_from_memory(Bot *bot)
{
    for (const Foe *foe = bot->foes.at; foe < bot->foes.at + bot->foes.count; foe++)
        if (foe->active && point_distance(foe->seen.at, bot->hero.at) == 1)
            return bot_try_aimed(bot, direction_toward(bot->hero.at, foe->seen.at),
                                 (Command){COMMAND_ATTACK});
    return false;
}

static bool is_corridor(const Bot *bot, Point at)
{
    return view_area(bot->game, at) == AREA_CORRIDOR;
}

// Draws it to a corridor, where it has only two sides to be on. Then swings at each open side in
// turn, the rear first, and stays on the side where a swing found something.
bool bot_fend_off_unseen(Bot *bot)
{
    FloorMemory *floor = &bot->floor;
    if (hero_is(bot, STATUS_BLINDNESS) && !floor->groping && bot->command.kind != COMMAND_ATTACK &&
        strike_from_memory(bot))
        return true;
    if (bot->run.turn >= floor->struck_until || choose_opponent(bot))
        return false;
    const bool walked = bot->command.kind == COMMAND_STEP || bot->command.kind == COMMAND_MOVE;
    if (floor->groping) {
        floor->struck_until = bot->run.turn + TURNS_TO_BEWARE_OF_UNSEEN;
    } else if (is_careful(bot) && bot->hero.in_room && !hero_is(bot, STATUS_BLINDNESS) &&
               floor->turns_fled++ < LONGEST_FLIGHT && walk_to_nearest(bot, is_corridor)) {
        floor->struck_until = bot->run.turn + TURNS_TO_BEWARE_OF_UNSEEN + 1;
        return true;
    }
    const int first = floor->groping ? 0 : walked ? DIR_COUNT / 2 : 1;
    for (int turn = first; turn < first + DIR_COUNT; turn++) {
        const Direction direction = direction_turn(bot->hero.facing, turn);
        const Point at = point_step(bot->hero.at, direction);
        if (has_bit(view_steps(bot->game, bot->hero.at), direction) &&
            !view_creature_at(bot->game, at).exists)
            return bot_try_aimed(bot, direction, (Command){COMMAND_ATTACK});
    }
    return false;
}
