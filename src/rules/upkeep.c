#include "tsubomori/rules/upkeep.h"

#include "tsubomori/dungeon/dungeon.h"
#include "tsubomori/rules/belly.h"
#include "tsubomori/rules/dice.h"
#include "tsubomori/rules/effects.h"
#include "tsubomori/rules/footing.h"
#include "tsubomori/rules/goals.h"
#include "tsubomori/rules/health.h"
#include "tsubomori/rules/landing.h"
#include "tsubomori/rules/movement.h"
#include "tsubomori/rules/report.h"
#include "tsubomori/rules/shop.h"
#include "tsubomori/rules/status.h"
#include "tsubomori/rules/teams.h"
#include "tsubomori/rules/terrain.h"
#include "tsubomori/rules/way_out.h"

#include <limits.h>

static void digest(Game *game)
{
    World *world = &game->world;
    Creature *hero = world_hero(world);
    const Rules *rules = &game->content->rules;
    if (world->belly == 0) {
        hurt(game, hero, rules->starve_damage,
             (Harm){EVENT_HURT, MSG_NONE, .cause = {.type = CAUSE_HUNGER}});
        return;
    }
    // Counted in half turns, so that a slow stomach can be half as fast.
    world->digestion += (creature_has(hero, TRAIT_SLOW_HUNGER) ? 1 : 2) *
                        (creature_has(hero, TRAIT_FAST_HUNGER) ? 2 : 1);
    const int digested = world->digestion / (2 * rules->belly_turns);
    world->digestion %= 2 * rules->belly_turns;
    if (digested > 0)
        feed(game, -digested);
}

static void regenerate_hero(Game *game)
{
    World *world = &game->world;
    Creature *hero = world_hero(world);
    if (hero->dead || hero->hp == hero->max_hp || world->belly == 0 ||
        creature_is(hero, STATUS_POISON)) {
        world->healing = 0;
        return;
    }
    world->healing += hero->max_hp;
    hero->hp =
        min_int(hero->max_hp, hero->hp + world->healing / game->content->rules.regeneration_turns);
    world->healing %= game->content->rules.regeneration_turns;
}

static void tick_statuses(Game *game, Creature *creature)
{
    if (creature_is(creature, STATUS_POISON))
        hurt(game, creature, game->content->rules.poison_damage,
             (Harm){EVENT_HURT, MSG_NONE, .cause = {.type = CAUSE_POISON}});
    for (StatusSet rest = creature->statuses; rest && !creature->dead;) {
        const Status status = set_take(&rest);
        const StatusDef *def = &game->content->statuses[status];
        const EffectContext context = {
            .target = creature, .direction = creature->facing, .cause = {CAUSE_STATUS, status}};
        if (def->each_turn.kind != NO_KIND && creature_is(creature, status) &&
            dice_percent(dice_of(game), def->each_turn.chance, BAD_LUCK))
            effect_apply(game, def->each_turn, context);
        if (creature->status_turns[status] > 1)
            creature->status_turns[status]--;
        else if (status_cure(game, creature, status))
            effect_apply(game, def->on_end, context);
    }
}

// At the hero's rate. The turn's number serves in place of a count of its own.
static void regenerate_ally(const Game *game, Creature *ally)
{
    const int period = game->content->rules.regeneration_turns;
    const long long turn = game->world.turn % period;
    if (!creature_is(ally, STATUS_POISON))
        ally->hp = min_int(ally->max_hp, ally->hp + (int)((turn + 1) * ally->max_hp / period -
                                                          turn * ally->max_hp / period));
}

// A grudge lasts until the other is out of its sight.
static void review_grudge(const Game *game, Creature *monster)
{
    const Creature *other = creature_find(&game->world, monster->grudge);
    if (!other || !senses(game, monster, other))
        monster->grudge = NO_ID;
}

enum { NO_HEALING = -1 };

// A guardian heals while the hero is away, so that it cannot be worn down between rests.
static int percent_healed(const Game *game, const Creature *creature)
{
    if (creature_has(creature, TRAIT_REGENERATES))
        return game->content->rules.regenerates_percent;
    return creature_has(creature, TRAIT_KEEPS_LAIR) &&
                   !shares_lair(&game->world.floor, creature, world_hero(&game->world))
               ? game->content->rules.lair_percent
               : NO_HEALING;
}

static void tick_creature(Game *game, Creature *creature)
{
    if (creature->statuses)
        tick_statuses(game, creature);
    if (creature->dead)
        return;
    const int percent = percent_healed(game, creature);
    if (percent != NO_HEALING && !creature_is(creature, STATUS_POISON))
        creature->hp =
            min_int(creature->max_hp, creature->hp + max_int(1, creature->max_hp * percent / 100));
    if (creature_is_ally(creature))
        regenerate_ally(game, creature);
    if (creature->grudge != NO_ID)
        review_grudge(game, creature);
    const TileFlags flags = floor_flags(&game->world.floor, creature->at);
    if (flags & TILE_STOPS_WALKERS)
        settle(game, creature);
    if (flags & TILE_ACTS || creature->statuses)
        footing_tick(game, creature);
}

// Whoever it has just spread to feels it at once, or all would step out of a fire unharmed.
static void change_terrain(Game *game)
{
    World *world = &game->world;
    terrain_tick(game);
    for (int i = 0; i < world->creature_count && !game_is_over(game); i++) {
        Creature *creature = &world->creatures[i];
        const TerrainDef *terrain = terrain_at(game, creature->at);
        if (terrain->spreads && terrain->lasts > 0 &&
            tile_at(&world->floor, creature->at)->age == 0)
            footing_tick(game, creature);
    }
}

static void bring_newcomers(Game *game)
{
    World *world = &game->world;
    const DungeonDef *dungeon = world_dungeon(world, game->content);
    // They come out of sight, so a rehearsal knows nothing of them.
    if (world->creature_count > game->content->rules.crowd_limit || game->rehearsal)
        return;
    if (world->shop.robbed && world->floor_turn % game->content->rules.guard_turns == 0)
        send_guard(game);
    Point at;
    if (world->floor.hand_made || dungeon->arrival_turns == 0 ||
        world->floor_turn % dungeon->arrival_turns != 0 ||
        !random_free_tile(game, true, NO_ROOM, &at))
        return;
    const SpawnRow *row = table_draw(&dungeon->tables[TABLE_MONSTERS], world->depth, &world->rng);
    const int first = world->creature_count;
    Creature *newcomer = row ? dungeon_spawn_row(world, game->content, row, at, &world->rng) : NULL;
    for (int i = first; i < world->creature_count; i++)
        world->creatures[i].latecomer = true;
    // A deep sleeper is a fight to be chosen, however it comes to be there.
    if (newcomer &&
        rng_percent(&world->rng, monster_def(game->content, row->kind)->deep_sleep_chance))
        newcomer->slumber = SLUMBER_DEEP;
}

// 0 where no wind blows.
static int wind_limit(const Game *game)
{
    return game->world.floor.hand_made ? 0 : world_dungeon(&game->world, game->content)->wind_turns;
}

// On a short fuse the warnings come closer together, so that all of them are still given.
static int wind_gap(const Game *game)
{
    const Rules *rules = &game->content->rules;
    return clamp_int(wind_limit(game) / (rules->wind_warnings + 1), 1, rules->wind_gap);
}

int last_turn_without_wind(const Game *game)
{
    const int warned = wind_gap(game) * game->content->rules.wind_warnings;
    return wind_limit(game) == 0 ? INT_MAX : max_int(0, wind_limit(game) - warned - 1);
}

static void blow_wind(Game *game)
{
    if (game->world.floor_turn <= last_turn_without_wind(game))
        return;
    const int left = wind_limit(game) - game->world.floor_turn;
    const int gap = wind_gap(game);
    if (left <= 0) {
        report(game, (Report){EVENT_ALARM, .message = MSG_WIND_BLOWS});
        end_run(game, OUTCOME_DIED, (Cause){.type = CAUSE_WIND});
    } else if (left % gap == 0) {
        report(game, (Report){EVENT_ALARM, left == gap ? MSG_WIND_LAST_WARNING : MSG_WIND_WARNS,
                              .n = left});
    }
}

void upkeep(Game *game)
{
    World *world = &game->world;
    world->turn++;
    world->floor_turn++;
    for (int i = 0; i < world->creature_count && !game_is_over(game); i++)
        tick_creature(game, &world->creatures[i]);
    if (game_is_over(game))
        return;
    if (world->floor.present & TILE_CHANGES)
        change_terrain(game);
    if (game_is_over(game))
        return;
    watch_way_out(game);
    digest(game);
    regenerate_hero(game);
    bring_newcomers(game);
    if (!game_is_over(game))
        blow_wind(game);
    if (game_listens(game, TRIGGER_TURN_ENDED) && !game_is_over(game))
        game_trigger(game, TRIGGER_TURN_ENDED,
                     &(EffectContext){.target = world_hero(world), .at = world_hero(world)->at});
}
