#include "support/stage.h"

#include "tsubomori/app/action_reader.h"
#include "tsubomori/dungeon/dungeon.h"
#include "tsubomori/rules/belongings.h"
#include "tsubomori/rules/pack.h"
#include "tsubomori/rules/sight.h"
#include "tsubomori/rules/talk.h"
#include "tsubomori/script/script.h"

#include <stdlib.h>

Game *game;
static Content *content;
static const char *loaded_for; // data_folder() as it was then

void use_data(const char *config_folder)
{
    use_data_folder(data_folder(), config_folder, "en");
}

void use_data_folder(const char *folder, const char *config_folder, const char *language)
{
    scripted_game_destroy(game);
    content_free(content);
    Problems problems = {0};
    content = content_load(&(ContentRequest){folder, config_folder, language,
                                             .installed_folder = PROJECT_FOLDER "/data"},
                           &problems);
    game = content ? scripted_game_create(content, &problems) : NULL;
    problems_print(&problems, stderr);
    assert_non_null(game);
    loaded_for = data_folder();
}

static void load_on_first_use(void)
{
    if (!game || strcmp(loaded_for, data_folder()) != 0)
        use_data(NULL);
}

void use_wilds_and(const char *config_folder)
{
    assert_int_equal(system(format("cp -R '%s/.' %s", WILDS, config_folder)), 0);
    use_data(config_folder);
}

const char *folder_with(const char *const *names_and_texts)
{
    const char *folder = scratch_folder();
    for (const char *const *file = names_and_texts; *file; file += 2)
        write_file(folder, file[0], file[1]);
    return folder;
}

void stage_scenario(uint64_t seed, const char *text)
{
    load_on_first_use();
    Arena arena = {0};
    Problems problems = {0};
    Plan plan;
    const bool parsed = plan_parse(&plan, content, "stage", text, &arena, &problems);
    problems_print(&problems, stderr);
    assert_true(parsed);
    game_start_scenario(game, seed, &plan);
    arena_free(&arena);
}

void stage_seeded(uint64_t seed, const char *rows, const char *rest)
{
    stage_scenario(seed, scenario_text(rows, rest));
}

void stage(const char *rows, const char *rest)
{
    stage_seeded(1, rows, rest);
}

const char *play_unchecked(const char *lines)
{
    char *input = format("%s\n", lines);
    char *printed = NULL;
    size_t size = 0;
    FILE *in = fmemopen(input, strlen(input), "r");
    FILE *out = open_memstream(&printed, &size);
    Problems problems = {0};
    event_log_clear(&game->events);
    play_action_lines(game, in, "lines", out, &problems);
    fclose(in);
    fclose(out);
    const char *output = format("%s", printed);
    free(printed);

    problems_print(&problems, stderr);
    assert_int_equal(problems.count, 0);
    const char *fault = world_fault(&game->world, content);
    if (fault)
        fail_msg("%s", fault);
    return output;
}

const char *play(const char *lines)
{
    const char *output = play_unchecked(lines);
    assert_lacks(output, "A script failed");
    return output;
}

Creature *hero(void)
{
    return world_hero(&game->world);
}

int monster_count(void)
{
    return game->world.creature_count - 1;
}

Creature *monster(int index)
{
    assert_true(index < monster_count());
    return &game->world.creatures[index + 1];
}

int kind_of(Catalog catalog, const char *id)
{
    load_on_first_use();
    const int kind = content_find(content, catalog, id);
    if (kind == NO_KIND)
        fail_msg("there is no %s '%s'", catalog_nouns.at[catalog], id);
    return kind;
}

Item *find_item(const char *id)
{
    const ItemKind kind = kind_of(CATALOG_ITEMS, id);
    for (int i = 0; i < game->world.item_count; i++)
        if (game->world.items[i].kind == kind)
            return &game->world.items[i];
    return NULL;
}

static ItemId random_item(Rng *rng)
{
    const World *world = &game->world;
    return world->item_count > 0 ? world->items[rng_below(rng, world->item_count)].id : NO_ID;
}

Command random_command(Rng *rng)
{
    Command command = {COMMAND_MOVE, hero()->facing};
    if (rng_percent(rng, 30))
        command.direction = (Direction)rng_below(rng, DIR_COUNT);
    if (rng_percent(rng, 35))
        command.kind = (CommandKind)rng_below(rng, COMMAND_GIVE_UP);
    if (floor_is_stairs(&game->world.floor, hero()->at))
        command.kind = rng_percent(rng, 50) ? COMMAND_DESCEND : command.kind;
    const Conversation *conversation = &game->world.conversation;
    if (conversation->answer_count > 0 && rng_percent(rng, 80))
        command =
            (Command){COMMAND_CHOOSE, .number = 1 + rng_below(rng, conversation->answer_count)};
    else if (talk_refusal(game, command.direction) == MSG_NONE && rng_percent(rng, 30))
        command.kind = COMMAND_TALK;
    command.item = command_parts(command.kind).item ? random_item(rng) : NO_ID;
    command.other =
        command_parts(command.kind).other && rng_percent(rng, 60) ? random_item(rng) : NO_ID;
    return command;
}

void go_deep_with_anything(Rng *rng)
{
    World *world = &game->world;
    world->deepest = world->depth = 1 + rng_below(rng, world_dungeon(world, content)->floors);
    dungeon_generate(world, content);
    for (int i = 0; i < 15; i++) {
        const ItemKind kind = rng_below(rng, content_count(content, CATALOG_ITEMS));
        Item *item = item_roll(world, content, kind, rng);
        if (!item_give(game, item, hero()))
            item_destroy(game, item, hero()->at);
    }
    world_sweep(world);
    sight_refresh(game);
    event_log_clear(&game->events);
    hero()->hp = hero()->max_hp = 1000;
}
