#include "support/forecast_check.h"

#include "tsubomori/app/truth.h"
#include "tsubomori/rules/lore.h"
#include "tsubomori/rules/sight.h"
#include "tsubomori/rules/threats.h"
#include "tsubomori/turn/forecast.h"

static struct {
    long commands, harmful, uncertain, surprised, twins;
} counts;

static World before;

static bool was_seen(CreatureId id)
{
    const Creature *creature = creature_find(&before, id);
    return creature ? hero_sees_creature(&before, creature) : id >= before.next_id;
}

static bool was_hidden(const KnownCreature *creature)
{
    return creature->exists &&
           (creature->seen ? !was_seen(creature->id)
                           : !creature_is(hero(), STATUS_BLINDNESS) ||
                                 creature_is(world_hero(&before), STATUS_BLINDNESS));
}

static bool is_near_heros_side(Point at)
{
    for (const Creature *one = before.creatures; one < before.creatures + before.creature_count;
         one++)
        if (one->team == TEAM_HERO && was_seen(one->id) && point_distance(one->at, at) <= 2)
            return true;
    return false;
}

// Whether something that the hero could not see took a hand in the last command.
static bool was_surprised(void)
{
    for (const Event *event = game->events.at; event < game->events.at + game->events.count;
         event++) {
        if (was_hidden(&event->actor) || was_hidden(&event->target) ||
            event->message == MSG_MONSTER_HOUSE || event->message == MSG_LAIR ||
            event->message == MSG_TERRAIN_FOUND || event->kind == EVENT_NEW_FLOOR ||
            (event->message == MSG_TRAP_SPRUNG &&
             !(tile_at(&before.floor, event->to)->marks & MARK_TRAP_KNOWN)))
            return true;
    }
    const Tile *underfoot = tile_at(&before.floor, hero()->at);
    if (underfoot->terrain != underfoot->known_terrain && underfoot->terrain >= BASIC_TERRAINS)
        return true;
    // An unseen one may have struck, or stood in someone's way, without showing itself.
    for (int i = 1; i < before.creature_count; i++) {
        const Creature *monster = &before.creatures[i];
        const bool lurks = hero_sees_tile(&before, monster->at) || is_near_heros_side(monster->at);
        for (int e = 0; e < game->events.count && !was_seen(monster->id); e++)
            if (game->events.at[e].cause.type == CAUSE_MONSTER &&
                game->events.at[e].cause.kind == monster->kind)
                return true;
        if (lurks && !was_seen(monster->id))
            return true;
    }
    return false;
}

static void swap_unknown_kinds(Rng *rng)
{
    World *world = &game->world;
    const ItemKind a = world->items[rng_below(rng, world->item_count)].kind;
    bool possible[MAX_KINDS];
    lore_candidates(game, a, possible);
    const ItemKind b = rng_below(rng, content_count(game->content, CATALOG_ITEMS));
    // What else the hero may have noted of the other kind would have to fit this one too.
    if (world->lore[a].known || !possible[b] || world->lore[b].met || world->shop.open)
        return;
    const CombatStats shown = view_combat_stats(game);
    for (int swaps = 0; swaps < 2; swaps++) {
        const Lore lore = world->lore[a];
        world->lore[a] = world->lore[b];
        world->lore[b] = lore;
        for (Item *item = world->items; item < world->items + world->item_count; item++)
            item->kind = item->kind == a ? b : item->kind == b ? a : item->kind;
        const TraitSet traits = hero()->traits;
        creature_refresh(world, game->content, hero());
        const TraitSet senses = BIT(TRAIT_SENSES_MONSTERS) | BIT(TRAIT_SEES_UNSEEN) |
                                BIT(TRAIT_SWIMS) | BIT(TRAIT_REACHES_CORNERS);
        const CombatStats now = view_combat_stats(game);
        if (now.attack == shown.attack && now.defense == shown.defense &&
            !((traits ^ hero()->traits) & senses))
            return;
    }
}

// Makes a game that looks the same.
static void change_all_that_is_hidden(Rng *rng)
{
    World *world = &game->world;
    world->rng = rng_seeded(rng_next(rng), 0);
    for (int i = 1; i < world->creature_count; i++) {
        Creature *monster = &world->creatures[i];
        monster->mind.hunting = rng_percent(rng, 50);
        monster->mind.detour = rng_below(rng, 3);
        monster->mind.heading = direction_opposite(monster->mind.heading);
        if (!hero_sees_creature(world, monster) && !creature_has(monster, TRAIT_GUARDS_STAIRS) &&
            threat_state(world, monster) == THREAT_NONE &&
            point_distance(monster->at, hero()->at) > 1)
            creature_remove(world, monster);
    }
    const Rect near = rect_intersection(rect_around(hero()->at, 2), floor_interior(&world->floor));
    for (Point p = rect_first(near); rect_holds(near, p); p = rect_next(near, p))
        if (!view_has_trap(game, p))
            floor_set_trap(&world->floor, p,
                           rng_below(rng, content_count(game->content, CATALOG_TRAPS)));
    for (int swaps = 0; swaps < 30 && world->item_count > 0; swaps++)
        swap_unknown_kinds(rng);
}

static void explain(const char *fault, const Command *command, int forecast, int other)
{
    print_error("%s: command %s %s, forecast %d against %d\n", fault,
                command_names.at[command->kind], direction_names.at[command->direction], forecast,
                other);
    for (int i = 0; i < game->events.count; i++)
        print_error("  %s %d\n",
                    content_id(game->content, CATALOG_MESSAGES, game->events.at[i].message),
                    game->events.at[i].n);
    game->world = before;
    print_world(game, stderr);
    fail();
}

void play_against_forecast(const Command *command, Rng *rng)
{
    if (command_refusal(game, command) != MSG_NONE)
        return;
    world_copy(&before, &game->world, game->content);
    const Forecast forecast = forecast_command(game, command);
    if (forecast.wounds.total > 0 && rng_percent(rng, 10)) {
        change_all_that_is_hidden(rng);
        const Forecast twin = forecast_command(game, command);
        if (command_refusal(game, command) == MSG_NONE &&
            (twin.wounds.total != forecast.wounds.total || twin.uncertain != forecast.uncertain))
            explain("a leak", command, forecast.wounds.total, twin.wounds.total);
        world_copy(&game->world, &before, game->content);
        counts.twins++;
    }
    game_step(game, command);
    int lost = 0;
    for (int i = 0; i < game->events.count; i++)
        lost += event_harms_hero(&game->events.at[i]) ? game->events.at[i].n : 0;
    // A lost level, for one, takes HP without hurting.
    lost = max_int(lost, world_hero(&before)->hp - hero()->hp);
    counts.commands++;
    counts.harmful += lost > 0;
    if (lost <= forecast.wounds.total && (forecast.deadly || !hero()->dead))
        return;
    if (forecast.uncertain)
        counts.uncertain++;
    else if (was_surprised())
        counts.surprised++;
    else
        explain("too low", command, forecast.wounds.total, lost);
}

long forecasts_checked(void)
{
    return counts.commands;
}

void report_forecasts(void)
{
    print_message("%ld commands, %ld harmful, %ld twins; over the forecast: %ld said to be "
                  "uncertain, %ld by something hidden\n",
                  counts.commands, counts.harmful, counts.twins, counts.uncertain,
                  counts.surprised);
    assert_true(counts.harmful * 50 > counts.commands);
    assert_true(counts.twins > 0);
    memset(&counts, 0, sizeof counts);
}
