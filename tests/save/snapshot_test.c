// A snapshot holds the whole game, and outlives changes to the data.
#include "support/keeping.h"

#include "tsubomori/script/script.h"

static LoadResult load(Game *into, const char *snapshot, Text *why)
{
    const Loaded loaded = snapshot_read(into, snapshot, strlen(snapshot));
    assert_int_equal(loaded.missing.count, 0);
    *why = loaded.fault;
    return loaded.result;
}

static void assert_loads(Game *into, const char *snapshot)
{
    Text why;
    if (load(into, snapshot, &why) != LOAD_FINE)
        fail_msg("%s", why.bytes);
}

// Saves a game, and gives a new one with a Lua state of its own that has loaded the save.
static Game *reborn(const Game *old)
{
    Buffer saved = {0};
    snapshot_write(old, (RunNotes){0}, &saved);
    Game *fresh = scripted_game_create(game->content, &(Problems){0});
    assert_loads(fresh, saved.bytes);
    buffer_free(&saved);
    return fresh;
}

static void assert_same_game(const Game *other)
{
    Buffer straight = {0};
    Buffer reloaded = {0};
    snapshot_write(game, (RunNotes){0}, &straight);
    snapshot_write(other, (RunNotes){0}, &reloaded);
    assert_string_equal(reloaded.bytes, straight.bytes);
    buffer_free(&straight);
    buffer_free(&reloaded);
    assert_int_equal(other->events.count, game->events.count);
    for (int i = 0; i < game->events.count; i++)
        assert_int_equal(other->events.at[i].message, game->events.at[i].message);
}

// Plays `game` straight through, beside a twin that is reloaded before every command.
static void play_twins(Bot *bot, Rng *rng, int commands)
{
    Game *twin = reborn(game);
    for (int played = 0; played < commands && !game_is_over(game);) {
        const Command command = bot ? bot_decide(bot, game) : random_command(rng);
        const Message refusal = game_step(game, &command);
        assert_int_equal(game_step(twin, &command), refusal);
        if (refusal != MSG_NONE)
            continue;
        played++;
        assert_same_game(twin);
        Game *next = reborn(twin);
        scripted_game_destroy(twin);
        twin = next;
    }
    scripted_game_destroy(twin);
}

TEST(reloading_at_every_turn_of_a_bots_game_changes_nothing)
{
    use_data(SAMPLES);
    for (int seed = 0; seed < test_scale(1, 4); seed++) {
        for (DungeonKind kind = 0; kind < content_count(game->content, CATALOG_DUNGEONS); kind++) {
            Bot *bot = bot_create((seed + kind) % 2 ? BOT_RECKLESS : BOT_CAREFUL);
            game_start(game, seed, kind);
            play_twins(bot, NULL, test_scale(100, 1500));
            bot_destroy(bot);
        }
    }
}

// Bots keep to sensible play on early floors, so this starts anywhere with anything.
TEST(reloading_at_every_turn_of_random_play_changes_nothing)
{
    use_data(SAMPLES);
    for (int seed = 0; seed < test_scale(4, 100); seed++) {
        Rng rng = rng_seeded(seed, 0);
        game_start(game, seed, seed % content_count(game->content, CATALOG_DUNGEONS));
        go_deep_with_anything(&rng);
        play_twins(NULL, &rng, test_scale(50, 200));
    }
}

// In any order, as lore is listed in the order of the data. `but` names the types of line to skip.
static void assert_has_every_line(const char *snapshot, const char *wanted, const char *but)
{
    char *rest = format("%s", wanted);
    for (const char *line = strsep(&rest, "\n"); rest; line = strsep(&rest, "\n"))
        if (!strstr(but, format("%.*s", (int)strcspn(line, " "), line)))
            assert_contains(snapshot, format("\n%s\n", line));
}

static const char *sections_reversed(const char *text)
{
    const char *reversed = "";
    for (const char *section = strstr(text, "\n["); section;) {
        const char *next = strstr(section + 1, "\n[");
        reversed = format("%.*s\n%s", next ? (int)(next - section) : -1, section, reversed);
        section = next;
    }
    return reversed;
}

TEST(a_save_opens_after_the_data_is_reordered)
{
    const char *folder = scratch_folder();
    assert_int_equal(system(format("cp -r '%s/.' %s", data_folder(), folder)), 0);
    static const char *const files[] = {"monsters.ini", "items.ini",    "traps.ini",    "runes.ini",
                                        "looks.ini",    "dungeons.ini", "disguises.ini"};
    for (int i = 0; i < COUNT_OF(files); i++)
        write_file(folder, files[i],
                   sections_reversed(format("\n%s", read_file(format("%s/%s", folder, files[i])))));
    Content *content = content_load(
        &(ContentRequest){folder, SAMPLES, "en", .installed_folder = PROJECT_FOLDER "/data"},
        &(Problems){0});
    assert_non_null(content);
    Game *reordered = scripted_game_create(content, &(Problems){0});

    use_data(SAMPLES);
    assert_int_not_equal(content_find(content, CATALOG_ITEMS, "rice_ball"),
                         kind_of(CATALOG_ITEMS, "rice_ball"));
    assert_loads(game, read_file(SAMPLES "/format-1.save"));
    assert_loads(reordered, snapshot_text(game));
    assert_has_every_line(snapshot_text(reordered), world_text(), "");
    scripted_game_destroy(reordered);
    content_free(content);
}

TEST(a_save_opens_after_the_data_is_retuned_and_added_to)
{
    use_data(FOLDER_WITH("monsters.ini", "[newt]\nname = Newt, Eft\nhp = 7, 9\n"));
    stage(QUIET_ROOM, "[things]\nmonster = newt, at 5 1, level 2\nitem = swap_staff, in pack\n");
    const char *saved = snapshot_text(game);
    const char *disguise =
        format("%s", content_id(game->content, CATALOG_DISGUISES,
                                game->world.lore[find_item("swap_staff")->kind].disguise));

    use_data(FOLDER_WITH("monsters.ini", "[toad]\nhp = 3\n[newt]\nname = Newt\nhp = 50\n",
                         "rules.ini", "[hero]\nbelly = 5\npack_limit = 1\n", "mods/tide/items.ini",
                         read_file(PROJECT_FOLDER "/docs/examples/mods/tide_staff/items.ini"),
                         "mods/tide/init.lua",
                         read_file(PROJECT_FOLDER "/docs/examples/mods/tide_staff/init.lua")));
    assert_loads(game, saved);
    assert_int_equal(monster(0)->kind, kind_of(CATALOG_MONSTERS, "newt"));
    assert_int_equal(monster(0)->level, 1);
    assert_int_equal(monster(0)->hp, 9);
    const DisguiseKind old = game->world.lore[find_item("swap_staff")->kind].disguise;
    assert_string_equal(content_id(game->content, CATALOG_DISGUISES, old), disguise);
    const ItemKind added = kind_of(CATALOG_ITEMS, "tide_staff");
    for (ItemKind kind = 0; kind < added; kind++)
        assert_int_not_equal(game->world.lore[kind].disguise, game->world.lore[added].disguise);
    play("wait\nwait\ndrop a");
}

TEST(a_snapshot_that_is_cut_or_changed_anywhere_is_damaged)
{
    use_data(NULL);
    stage(QUIET_ROOM, "");
    const char *saved = snapshot_text(game);
    char *changed = format("%s", saved);
    Text why;
    for (size_t at = 0; at < strlen(saved); at += at < 40 ? 1 : test_scale(97, 1)) {
        assert_int_equal(snapshot_read(game, saved, at).result, LOAD_DAMAGED);
        changed[at] ^= 2;
        assert_int_equal(load(game, changed, &why), LOAD_DAMAGED);
        assert_contains(why.bytes, "checksum");
        changed[at] ^= 2;
    }
}

TEST(a_sealed_snapshot_of_an_impossible_world_is_damaged)
{
    use_data(NULL);
    stage(QUIET_ROOM, "[things]\nmonster = moss_slime, at 5 1\n");
    const char *saved = snapshot_text(game);
    static const char *const edits[][3] = {
        {" x=5 y=1", " x=500 y=1", "'x' has a value that cannot be"},
        {" x=5 y=1", " x=1 y=2", "shares its tile"},
        {"terrain=#########", "terrain=####.####", "open edge"},
        {"\nshop", "\nshed", "'shop' line is missing"},
    };
    for (int i = 0; i < COUNT_OF(edits); i++) {
        Text why;
        assert_int_equal(load(game, resealed(replaced(saved, edits[i][0], edits[i][1])), &why),
                         LOAD_DAMAGED);
        assert_contains(why.bytes, edits[i][2]);
    }
}

static void assert_sample_opens_whole(const char *path)
{
    use_data(SAMPLES);
    const char *sample = read_file(path);
    const Loaded loaded = snapshot_read(game, sample, strlen(sample));
    assert_int_equal(loaded.result, LOAD_FINE);
    assert_true(loaded.notes.daily);
    assert_int_equal(loaded.notes.seconds, 95);
    // Kinds that the run never met may leave the data, and take their lore with them.
    assert_has_every_line(snapshot_text(game), sample, "tsubomori-save run lore check");
    assert_true(game->world.shop.hero_inside);
    assert_contains(snapshot_text(game),
                    "lore kind=bamboo_sword disguise=notched_weapon known=1 met=1 floors_0=2\n");
    assert_string_equal(game->world.store[2].text, "100% sure = 壺\n");
}

TEST(the_sample_save_of_each_format_opens_whole)
{
    for (int version = 1; version <= SAVE_FORMAT; version++)
        assert_sample_opens_whole(format("%s/format-%d.save", SAMPLES, version));
}

RUN_TESTS(CASE(reloading_at_every_turn_of_a_bots_game_changes_nothing),
          CASE(reloading_at_every_turn_of_random_play_changes_nothing),
          CASE(a_save_opens_after_the_data_is_reordered),
          CASE(a_save_opens_after_the_data_is_retuned_and_added_to),
          CASE(a_snapshot_that_is_cut_or_changed_anywhere_is_damaged),
          CASE(a_sealed_snapshot_of_an_impossible_world_is_damaged),
          CASE(the_sample_save_of_each_format_opens_whole))
