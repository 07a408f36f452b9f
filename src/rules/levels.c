#include "tsubomori/rules/levels.h"

#include "tsubomori/rules/rehearsal.h"
#include "tsubomori/rules/report.h"

bool change_level(Game *game, Creature *creature, int by)
{
    const bool hero = creature_is_hero(creature);
    const int top =
        hero ? MAX_HERO_LEVELS : monster_def(game->content, creature->kind)->level_count;
    const int level = clamp_int(creature->level + by, 1, top);
    if (creature->dead || level == creature->level)
        return false;
    if (!hero)
        rehearsal_note_tangle(game);
    const Creature before = *creature;
    if (hero)
        hero_set_level(&game->world, game->content, level);
    else
        monster_become(&game->world, game->content, creature, creature->kind, level);
    rehearsal_note_hp_change(game, creature, before.hp);
    report(game, (Report){(creature->team == TEAM_HERO) == (by > 0) ? EVENT_GAIN : EVENT_ALARM,
                          by > 0 ? MSG_LEVEL_UP : MSG_LEVEL_DOWN,
                          .actor = hero ? creature : &before, .target = creature, .n = level});
    return true;
}

void gain_exp(Game *game, int exp)
{
    World *world = &game->world;
    const int *needed = game->content->exp_for_level;
    world->exp = min_int(world->exp + exp, needed[MAX_HERO_LEVELS]);
    int level = world_hero(world)->level;
    while (level < MAX_HERO_LEVELS && world->exp >= needed[level + 1])
        level++;
    change_level(game, world_hero(world), level - world_hero(world)->level);
}

int exp_for_ally_level(const Game *game, const Creature *ally)
{
    if (ally->level >= monster_def(game->content, ally->kind)->level_count)
        return 0;
    const long long worth = monster_level(game->content, ally->kind, ally->level + 1)->exp;
    return max_int(1, (int)(worth * game->content->rules.ally_growth / 100));
}

void ally_gain_exp(Game *game, Creature *ally, int exp)
{
    const int needed = exp_for_ally_level(game, ally);
    if (needed == 0 || ally->hp == 0)
        return;
    ally->exp += exp;
    if (ally->exp >= needed && change_level(game, ally, 1))
        ally->exp = 0;
}
