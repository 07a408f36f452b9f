// In any play, on any data, the forecast is never too low and never depends on what is hidden.
#include "support/stage.h"

#include "tsubomori/app/truth.h"
#include "tsubomori/base/buffer.h"
#include "tsubomori/dungeon/dungeon.h"
#include "tsubomori/pilot/bot.h"
#include "tsubomori/rules/lore.h"
#include "tsubomori/rules/sight.h"
#include "tsubomori/rules/status.h"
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

// Whether something that the hero could not see took a hand in the last command.
static bool was_surprised(void)
{
    for (const Event *event = game->events.at; event < game->events.at + game->events.count;
         event++) {
        if (was_hidden(&event->actor) || was_hidden(&event->target) ||
            event->message == MSG_MONSTER_HOUSE || event->kind == EVENT_NEW_FLOOR ||
            (event->message == MSG_TRAP_SPRUNG &&
             !(tile_at(&before.floor, event->to)->marks & MARK_TRAP_KNOWN)))
            return true;
    }
    // An unseen one may have struck, or stood in someone's way, without showing itself.
    for (int i = 1; i < before.creature_count; i++) {
        const Creature *monster = &before.creatures[i];
        const bool lurks = hero_sees_tile(&before, monster->at) ||
                           point_distance(monster->at, world_hero(&before)->at) <= 2;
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

static void check_command(const Command *command, Rng *rng)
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

static void report_counts(void)
{
    print_message("%ld commands, %ld harmful, %ld twins; over the forecast: %ld said to be "
                  "uncertain, %ld by something hidden\n",
                  counts.commands, counts.harmful, counts.twins, counts.uncertain,
                  counts.surprised);
    assert_true(counts.harmful * 50 > counts.commands);
    assert_true(counts.twins > 0);
    memset(&counts, 0, sizeof counts);
}

static void retune_at_random(Rng *rng)
{
    static const char *const speeds[] = {"half", "normal", "normal", "double", "double_attack"};
    use_data(NULL);
    Buffer monsters = {0};
    for (MonsterKind kind = 0; kind < content_count(game->content, CATALOG_MONSTERS); kind++) {
        const MonsterLevel *first = &game->content->monsters[kind].levels[0];
        buffer_printf(&monsters, "[%s]\n", content_id(game->content, CATALOG_MONSTERS, kind));
        buffer_printf(&monsters, "attack = %d\n", rng_below(rng, 2 * first->attack + 1));
        buffer_printf(&monsters, "skill_power = %d\n", rng_below(rng, 2 * first->skill.power + 2));
        buffer_printf(&monsters, "skill_range = %d\n", 1 + rng_below(rng, 6));
        buffer_printf(&monsters, "skill_chance = %d\n", rng_below(rng, 101));
        buffer_printf(&monsters, "on_hit_power = %d\n", rng_below(rng, 9));
        buffer_printf(&monsters, "on_hurt_power = %d\n", rng_below(rng, 20));
        buffer_printf(&monsters, "speed = %s\n", speeds[rng_below(rng, COUNT_OF(speeds))]);
    }
    Buffer rules = {0};
    buffer_printf(&rules, "[combat]\nspread = %d\n", rng_below(rng, 40));
    buffer_printf(&rules, "might_ratio = %d\n", 100 + rng_below(rng, 200));
    buffer_printf(&rules, "poison_damage = %d\n", rng_below(rng, 5));
    buffer_printf(&rules, "[hero]\nstarve_damage = %d\n", 1 + rng_below(rng, 4));
    use_data(FOLDER_WITH("monsters.ini", monsters.bytes, "rules.ini", rules.bytes));
    buffer_free(&monsters);
    buffer_free(&rules);
}

// The bot plays from the top, and then from the depths with a random command now and then.
static void play_a_game(Rng *rng, DungeonKind dungeon, bool wild)
{
    game_start(game, rng_next(rng), dungeon);
    if (wild)
        go_deep_with_anything(rng);
    Bot *bot = bot_create(rng_percent(rng, 50) ? BOT_CAREFUL : BOT_RECKLESS);
    for (int i = 0; i < (wild ? 600 : test_scale(600, 5000)) && !game_is_over(game); i++) {
        const Command command =
            wild && rng_percent(rng, 50) ? random_command(rng) : bot_decide(bot, game);
        check_command(&command, rng);
    }
    bot_destroy(bot);
}

TEST(whole_games_never_cost_more)
{
    Rng rng = rng_seeded(1, 0);
    for (int round = 0; counts.commands < test_scale(30000, 1000000); round++) {
        if (round % 2)
            retune_at_random(&rng);
        else
            use_data(NULL);
        for (DungeonKind kind = 0; kind < content_count(game->content, CATALOG_DUNGEONS); kind++)
            for (int games = 0; games < 4; games++)
                play_a_game(&rng, kind, games > 0);
    }
    report_counts();
}

static void maybe_afflict(Creature *creature, Rng *rng)
{
    const Status status = (Status)rng_below(rng, BASIC_STATUSES);
    const int turns = 1 + rng_below(rng, 4);
    if (rng_percent(rng, 40) &&
        !(creature_is_hero(creature) && (status == STATUS_SLEEP || status == STATUS_PARALYSIS)))
        status_inflict(game, creature, status, turns);
}

static void stage_a_brawl(Rng *rng)
{
    stage_seeded(rng_next(rng),
                 "########### #.........# #..#...~~.# #....@.~~.# #.#.......# #......#..# "
                 "###########",
                 "[hero]\nhp = 9000\ngold = 900\n[things]\nitem = bronze_shield, equipped\n"
                 "item = bronze_sword, equipped\nitem = swap_staff, in pack, known\n"
                 "trap = spike_trap, at 3 3, known\n");
    hero()->defense = rng_below(rng, 30);
    hero()->attack = 5 + rng_below(rng, 30);
    for (int left = 1 + rng_below(rng, 7); left > 0; left--) {
        const MonsterKind kind = rng_below(rng, content_count(game->content, CATALOG_MONSTERS));
        const int level = 1 + rng_below(rng, 3);
        Point at = {.x = 1 + rng_below(rng, 9)};
        at.y = 1 + rng_below(rng, 5);
        assert_true(find_standing_room(&game->world, at, GAIT_WALK, &at));
        Creature *foe = dungeon_spawn(&game->world, game->content, kind, level, at, rng);
        foe->slumber = rng_percent(rng, 20) ? SLUMBER_NAP : SLUMBER_AWAKE;
        maybe_afflict(foe, rng);
    }
    maybe_afflict(hero(), rng);
    if (rng_percent(rng, 20))
        status_inflict(game, hero(), STATUS_SLOW, 9);
}

TEST(brawls_never_cost_more)
{
    Rng rng = rng_seeded(2, 0);
    for (int brawl = 0; brawl < test_scale(200, 20000); brawl++) {
        if (brawl % 100 == 0)
            use_data(NULL);
        if (brawl % 100 == 50)
            retune_at_random(&rng);
        stage_a_brawl(&rng);
        for (int action = 0; action < 8 && !game_is_over(game); action++) {
            const Command command = random_command(&rng);
            check_command(&command, &rng);
        }
    }
    report_counts();
}

RUN_TESTS(SHIPPED_CASE(whole_games_never_cost_more), SHIPPED_CASE(brawls_never_cost_more))
