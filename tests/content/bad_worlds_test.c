// Vaults, legends, talks, terrains and statuses: their faults, and the ways that people save them.
#include "support/command_line.h"

#include "tsubomori/rules/status.h"

typedef struct {
    const char *text, *message;
} Fault;

static void assert_reported(const char *home, const char *message)
{
    const Output output = run_game(home, "check", "");
    assert_contains(output.err, format("%s/%s", config_folder_of(home), message));
    assert_int_equal(output.status, 1);
    assert_string_equal(output.out, "");
}

static void assert_each_reported(const char *name, const Fault *faults, int count)
{
    for (int i = 0; i < count; i++)
        assert_reported(HOME_WITH(name, faults[i].text), format("%s:%s", name, faults[i].message));
}

// A file with the map on line 2 and its rows, which `rows` has between blanks, from line 3.
static const char *vault(const char *rows, const char *rest)
{
    const char *text = "; A vault.\n[map]\n";
    char *remaining = format("%s", rows);
    for (const char *row; (row = string_word(&remaining));)
        text = format("%srow = %s\n", text, row);
    return format("%s%s", text, rest);
}

TEST(a_vault_that_cannot_be_entered_or_crossed_is_refused)
{
    const Fault faults[] = {
        {vault("##### #...# #####", ""), "2: this vault has no way in"},
        {vault(",#### #...# #####", ""), "2: this vault has no way in"},
        {vault("##~## #...# #####", ""), "2: this vault has no way in"},
        {vault("##,## #.#.# #####", ""), "2: the entrance at 2 0 leads into a wall"},
        {vault("#,### #.#.# ###,#", ""), "2: the entrance at 3 2 is not joined to the others"},
        {vault("##### ,.~., #####", ""), "2: the entrance at 4 1 is not joined to the others"},
        {vault("#,## #.## ##.# ##,#", ""), "2: the entrance at 2 3 is not joined to the others"},
        {vault("#,### #.#># #####", ""), "2: the entrance at 1 0 is not joined to the stairs"},
        {vault("#,### #.~># #####", ""), "2: the entrance at 1 0 is not joined to the stairs"},
        {vault("##### ,.s., #####", "[legend]\ns = item any, for_sale"),
         "2: a shop has one entrance"},
        {vault("#,# #.# ###", "[hero]\nhp = 3"), "6: [hero] is not for a file in vaults/"},
        {vault("#,# #.# ###", "[things]\nitem = rice_ball, in pack"),
         "7: a vault cannot put an item in the pack"},
        {"; To do.\n", "1: this file in vaults/ is empty"}};
    assert_each_reported("vaults/den.ini", faults, COUNT_OF(faults));
}

static const char *home_with_tall_vault(const char *size, const char *rest)
{
    return HOME_WITH("vaults/shaft.ini", vault("#,# #.# #.# #.# #.# #.# #.# #.# #.# ###", rest),
                     "dungeons.ini",
                     format("[pit]\nname = Pit\nregions = 2\nmonsters = 0\n%s", size), "spawns.ini",
                     "[pit.vaults]\n\nshaft = rate 1\n");
}

TEST(a_vault_must_fit_beside_a_room_one_way_round_or_the_other)
{
    static const char message[] = "spawns.ini:3: the vault 'shaft' fits no region: it is 3x10";
    static const char flat[] = "width = 30\nheight = 9\n";
    assert_reported(home_with_tall_vault("width = 16\nheight = 9\n", ""), message);
    assert_reported(home_with_tall_vault(flat, "[vault]\nturns = no\n"), message);
    assert_string_equal(
        run_game(home_with_tall_vault(flat, ""), "map --dungeon pit --seed 1 --features", "").out,
        "floor 1 seed 1 features=shaft\n");
}

TEST(a_character_that_is_no_tile_is_named_with_the_reason)
{
    const Fault faults[] = {
        {vault("#,## #.x# ####", ""), "4: x=2 is not a tile: 'x' is not in the [legend]"},
        {vault("#,## #.x# ####", "[legend]\nX = water"), "4: x=2 is not a tile: 'x' is not in"},
        {vault("#,## #>># ####", ""), "4: x=2 is not a tile: a floor has one staircase"},
        {vault("#,## #.@# ####", ""), "4: x=2 is not a tile: a vault has no hero"},
        {vault("#,### #.≈# #####", ""), "4: x=2 is not a tile: a row is of ASCII characters"},
        {"[map]\nrow = #,###\nrow = #. .#\nrow = #####",
         "3: x=2 is not a tile: a row is of ASCII"}};
    assert_each_reported("vaults/den.ini", faults, COUNT_OF(faults));
}

TEST(each_fault_in_a_legend_is_named)
{
    static const Fault faults[] = {
        {"x = unknown", "7: unknown terrain 'unknown'; the choices are wall,"},
        {"x = watr", "7: unknown terrain 'watr'; did you mean 'water'?"},
        {"x = monster moss_slim", "7: unknown monster 'moss_slim'; did you mean 'moss_slime'?"},
        {"x = moss_slime, asleep", "7: say what it is: 'monster moss_slime'"},
        {"x = rice_ball", "7: say what it is: 'item rice_ball'"},
        {"x = water\nx = wall", "8: this character has a terrain already"},
        {"x = item rice_ball, at 1 1", "7: the map says where a legend's things are"},
        {"x = item any, from monsters", "7: 'from' takes a table of items"},
        {"x = water\nx = item rice_ball", "8: the item at 2 1 is in water"},
        {"x = item any\nx = item any", "8: there is no room for this item: 2 1 is taken"},
        {"xx = water", "7: a legend's line starts with one ASCII character"},
        {"ｘ = water", "7: a legend's line starts with one ASCII character"},
        {"~ = wall", "7: a legend's line starts with one ASCII character, other than #.,~>@"},
        {"= = water", "7: the line starts with no key; '=' and ':' cannot be one"}};
    for (int i = 0; i < COUNT_OF(faults); i++)
        assert_reported(HOME_WITH("vaults/den.ini",
                                  vault("#,## #.x# ####", format("[legend]\n%s", faults[i].text))),
                        format("vaults/den.ini:%s", faults[i].message));
}

TEST(a_talk_that_leads_nowhere_is_refused)
{
    static const Fault faults[] = {
        {"[smith]\ntext = Hm.\nchoices = tempr\n[temper]\nanswer = Do.\ntext = Done.",
         "3: unknown talk 'tempr'; did you mean 'temper'?"},
        {"[smith]\ntext = Hm.\nchoices = temper\n[temper]\ntext = Done.",
         "4: this is a choice of 'smith', so it needs an 'answer'"},
        {"\n[smith]\n", "2: this talk leads nowhere"},
        {"[smith]\ntext = Hm.\nchoices = pay\n[pay]\nanswer = Here.\nprice = 5",
         "4: this talk leads nowhere"},
        {"[smith]\ntext = Hm.\nwants_item = yes", "1: 'wants_item' needs an effect"},
        {"[smith]\ntext = Hm.\nif = met\notherwise = sulk", "4: unknown talk 'sulk'"},
        {"[smith]\ntext = Hm.\nif = met\notherwise = smith",
         "1: 'otherwise' comes round to 'smith' again"},
        {"[hail]\ntext = Ho.\notherwise = smith\n[smith]\ntext = Hm.\notherwise = sulk\n"
         "[sulk]\ntext = No.\notherwise = smith",
         "4: 'otherwise' comes round to 'smith' again"}};
    assert_each_reported("talks.ini", faults, COUNT_OF(faults));
    assert_reported(HOME_WITH("monsters.ini", "[moss_slime]\ntalk = smith"),
                    "monsters.ini:2: unknown talk 'smith'");
}

TEST(terrains_that_change_for_ever_are_refused_unless_one_repeats)
{
    static const Fault faults[] = {
        {"[ebb]\nlasts = 2\nbecomes = flood\n[flood]\nlasts = 2\nbecomes = ebb\n",
         "4: these change into each other for ever: flood, ebb; if that is meant"},
        {"[ebb]\nlasts = 2\nbecomes = ebb\n", "1: these change into each other for ever: ebb;"},
        {"[weed]\nfire = blaze\n[blaze]\nelement = fire\nspreads = yes\nlasts = 2\nbecomes = "
         "weed\n",
         "3: these change into each other for ever: blaze, weed;"},
        {"[forge]\nelement = fire\nspreads = yes\n[room]\nfire = water\n[water]\nfire = floor\n",
         "6: these change into each other for ever: water, room;"}};
    assert_each_reported("terrains.ini", faults, COUNT_OF(faults));
    for (int i = 0; i < COUNT_OF(faults); i++)
        use_data(FOLDER_WITH("terrains.ini", format("%srepeats = yes\n", faults[i].text)));
    // Nothing here happens by itself.
    use_data(FOLDER_WITH("terrains.ini", "[glaze]\nfire = water\n[water]\ncold = glaze\n"));
}

TEST(a_terrain_that_makes_no_sense_is_refused)
{
    static const Fault faults[] = {
        {"\n[water]\ncrossed_by = walkers", "2: floors are built from this terrain"},
        {"[blaze]\nspreads = yes", "1: 'spreads' needs an element"},
        {"[blaze]\nbecomes = water", "1: 'becomes' needs 'lasts'"},
        {"[blaze]\ncold = watr", "2: unknown terrain 'watr'; did you mean 'water'?"},
        {"[portal]\nopens_to = floor", "1: a door must stop walkers"},
        {"[portal]\nkey = rice_ball", "1: a terrain with a key needs 'opens_to'"},
        {"[mirage]\nlooks_like = mirage", "1: it cannot look like a terrain that is itself in"}};
    assert_each_reported("terrains.ini", faults, COUNT_OF(faults));
}

TEST(phases_that_come_round_are_refused)
{
    assert_reported(
        HOME_WITH("monsters.ini", "[imp]\nname = Imp\nglyph = i\nhp = 5\non_phase = heal\n"),
        "monsters.ini:1: on_phase needs a next_phase");
    static const Fault faults[] = {
        {"\n[moss_slime]\nnext_phase = moss_slime", "2: its phases come round to 'moss_slime'"},
        {"[kappa]\nnext_phase = well_frog\n[well_frog]\nnext_phase = moss_slime\n"
         "[moss_slime]\nnext_phase = well_frog",
         "3: its phases come round to 'well_frog' again, so it could never die"}};
    assert_each_reported("monsters.ini", faults, COUNT_OF(faults));
}

TEST(each_fault_in_a_table_is_named)
{
    static const Fault faults[] = {
        {"[kiln.items]\ninherit = wel", "2: unknown dungeon 'wel'; did you mean 'well'?"},
        {"[kiln.items]\ninherit = kiln", "2: this table inherits from itself"},
        {"[well.items]\ninherit = kiln\n[kiln.items]\ninherit = well",
         "4: this table inherits from itself, by way of 'well'"},
        {"[well.kit]\nrice_ball = equipped", "2: only a weapon, shield, ring or ammunition can be"},
        {"[well.kit]\nrice_ball = plus 1", "2: only a weapon or a shield has a plus"},
        {"[well.kit]\nstorage_pot = amount 10", "2: amount 10 is out of range: it must be 1 to 9"},
        {"[well.items]\niron_sword = plus 1", "2: only an item in a kit takes 'amount', 'plus'"},
        {"[well.items]\nrice_ball = pack 2", "2: only a monster brings a pack"},
        {"[well.monsters]\nmoss_slime = with kapa", "2: unknown monster 'kapa'"},
        {"[well.terrain]\nwater = rate 101", "2: here the rate is the percentage of rooms"},
        {"[well.vaults]\nden = rate 1", "2: unknown vault 'den'"}};
    assert_each_reported("spawns.ini", faults, COUNT_OF(faults));
}

TEST(statuses_that_include_each_other_are_refused)
{
    static const Fault faults[] = {
        {"\n[poison]\nincludes = poison", "2: 'includes' comes round to 'poison' again"},
        {"[chilled]\nincludes = numbed\n[numbed]\nincludes = slow, chilled",
         "3: 'includes' comes round to 'numbed' again"},
        {"[chilled]\nincludes = slo", "2: unknown status 'slo'; did you mean 'slow'?"}};
    assert_each_reported("statuses.ini", faults, COUNT_OF(faults));
}

TEST(immunity_reaches_a_status_that_is_included_at_second_hand)
{
    use_data(FOLDER_WITH("statuses.ini", "[entombed]\nincludes = numbed\n[numbed]\nincludes = slow",
                         "monsters.ini", "[moss_slime]\nimmune = slow"));
    stage("##### #@..# #####", "[things]\nmonster = moss_slime, at 3 1\n");
    const Status entombed = kind_of(CATALOG_STATUSES, "entombed");
    assert_false(status_inflict(game, monster(0), entombed, 5));
    assert_true(status_inflict(game, hero(), entombed, 5));
}

static const char *sections(int count)
{
    const char *text = "";
    for (int i = 0; i < count; i++)
        text = format("%s[zzyzx%d]\n", text, i);
    return text;
}

TEST(terrains_statuses_and_marks_go_up_to_their_limits_and_no_further)
{
    static const struct {
        const char *file, *noun;
        Catalog catalog;
        int limit, unnamed;
    } kinds[] = {{"terrains.ini", "terrain", CATALOG_TERRAINS, 199, 1},
                 {"statuses.ini", "status", CATALOG_STATUSES, 64},
                 {"marks.ini", "mark", CATALOG_MARKS, 64}};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        use_data(NULL);
        const int spare =
            kinds[i].limit + kinds[i].unnamed - content_count(game->content, kinds[i].catalog);
        assert_int_equal(run_game(HOME_WITH(kinds[i].file, sections(spare)), "check", "").status,
                         0);
        assert_reported(HOME_WITH(kinds[i].file, sections(spare + 1)),
                        format("%s:%d: this %s is past the limit of %d\n", kinds[i].file, spare + 1,
                               kinds[i].noun, kinds[i].limit));
    }
}

TEST(a_legend_reads_the_same_however_it_is_typed)
{
    static const char *const legends[] = {
        "[legend]\nm = monster moss_slime, asleep\nM = monster kappa\nM = water\n"
        "! = item iron_sword, plus 2\nc = floor, in corridor\n",
        "[LEGEND]\nm = MONSTER Moss_Slime, Asleep\nM = Monster KAPPA\nM = Water\n"
        "! = Item Iron_Sword, PLUS 2\nc = Floor, In Corridor\n",
        "  [ legend ]\r\n\tm\t=\tmonster   moss_slime ,asleep\r\n  M=monster kappa\r\n M:water\r\n"
        "\u3000!\u00a0= item iron_sword,plus=2,\r\nc = floor ,in corridor",
        "[legend] ; a\nm = monster moss_slime, asleep ; b\nM = monster kappa # c\n; d\nM = water;e "
        "f\n"
        "[legend]\n! = item iron_sword, plus 2\nc = floor, in corridor\n",
        "[legend]\nm = monster = moss_slime, asleep\nM = monster=kappa\nM = terrain = water\n"
        "! = item: iron_sword, plus: 2\nc = terrain floor, in = corridor\n",
        "[legend]\nm = \"monster moss_slime, asleep\"\nM = “monster kappa”\nM = 'water'\n"
        "! ＝ ｉｔｅｍ iron_sword、plus ２\nc = floor，in corridor\n"};
    for (int i = 0; i < COUNT_OF(legends); i++) {
        stage("######## #@m.M!c# ########", legends[i]);
        const char *shown = play("show");
        assert_contains(shown, "*,#\n");
        assert_contains(shown, "monster id=moss_slime x=2 y=1 ");
        assert_int_equal(monster(0)->slumber, names_find(&slumber_names, "asleep"));
        assert_contains(shown, "monster id=kappa x=4 y=1 ");
        assert_int_equal(tile_at(&game->world.floor, (Point){4, 1})->terrain, TERRAIN_WATER);
        assert_int_equal(monster_count(), 2);
        assert_contains(shown, "item id=iron_sword x=5 y=1 count=1 plus=2 ");
    }
}

// With a mark and CRLF, indented, without spaces round '=', and with headings and keys in capitals.
static const char *untidy(const char *text)
{
    const char *out = "\xef\xbb\xbf";
    char *rest = format("%s", text);
    for (char *line; (line = strsep(&rest, "\n"));) {
        char *value = strstr(line, " = ");
        const bool is_legend = value == line + 1;
        for (char *c = line; !is_legend && *c && c != value; c++)
            *c = (char)(*c >= 'a' && *c <= 'z' ? *c - 'a' + 'A' : *c);
        out = value ? format("%s\t %.*s=%s  \r\n", out, (int)(value - line), line, value + 3)
                    : format("%s  %s\r\n", out, line);
    }
    return out;
}

TEST(a_whole_world_plays_the_same_however_it_is_saved)
{
    static const char *const files[] = {
        "dungeons",        "spawns",           "monsters",    "items",
        "terrains",        "statuses",         "marks",       "talks",
        "vaults/lair",     "vaults/den",       "vaults/nook", "vaults/stall",
        "vaults/crossing", "vaults/strongroom"};
    const char *homes[] = {scratch_folder(), scratch_folder()};
    for (int i = 0; i < COUNT_OF(homes); i++)
        assert_int_equal(system(format("mkdir -p %1$s && cp -R '%2$s/.' %1$s",
                                       config_folder_of(homes[i]), WILDS)),
                         0);
    for (int i = 0; i < COUNT_OF(files); i++) {
        const char *name = format("mods/wilds/%s.ini", files[i]);
        write_file(config_folder_of(homes[1]), name,
                   untidy(read_file(format("%s/%s", WILDS, name))));
    }
    static const char *const commands[] = {
        "map --dungeon wilds --seed 1 --count 40",
        "simulate --dungeon wilds --seed 1 --games 2 --jobs 1 --csv"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        const Output clean = run_game(homes[0], commands[i], "");
        const Output saved = run_game(homes[1], commands[i], "");
        assert_int_equal(clean.status, 0);
        assert_string_equal(saved.out, clean.out);
    }
}

TEST(a_talk_reads_the_same_however_it_is_saved)
{
    static const char talks[] = "[smith]\ntext = Steel; and fire.\nchoices = gift\n"
                                "[gift]\nanswer = Feed me.\nunless = fed\nsets = fed\n"
                                "gives = ginseng\ntext = Eat.\n";
    const char *const files[] = {
        talks, untidy(talks),
        "[smith]\ntext: Steel; and fire. ; a\nchoices = Gift,\n[gift]\nanswer = Feed me.\n"
        "unless = FED\nsets = Fed\ngives = Ginseng\ntext = Eat."};
    for (int i = 0; i < COUNT_OF(files); i++) {
        use_data(FOLDER_WITH("talks.ini", files[i]));
        stage("##### #@..# #####", "[things]\nmonster = moss_slime, at 2 1, neutral, talk smith\n");
        const char *greeting = play("talk e");
        assert_contains(greeting, "Steel; and fire.");
        assert_contains(greeting, "Feed me.");
        assert_contains(play("choose 1"), "Eat.");
        assert_non_null(find_item("ginseng"));
        assert_lacks(play("talk e"), "Feed me.");
    }
}

RUN_TESTS(CASE(a_vault_that_cannot_be_entered_or_crossed_is_refused),
          CASE(a_vault_must_fit_beside_a_room_one_way_round_or_the_other),
          CASE(a_character_that_is_no_tile_is_named_with_the_reason),
          CASE(each_fault_in_a_legend_is_named), CASE(a_talk_that_leads_nowhere_is_refused),
          CASE(terrains_that_change_for_ever_are_refused_unless_one_repeats),
          CASE(a_terrain_that_makes_no_sense_is_refused), CASE(phases_that_come_round_are_refused),
          CASE(each_fault_in_a_table_is_named), CASE(statuses_that_include_each_other_are_refused),
          CASE(immunity_reaches_a_status_that_is_included_at_second_hand),
          CASE(terrains_statuses_and_marks_go_up_to_their_limits_and_no_further),
          CASE(a_legend_reads_the_same_however_it_is_typed),
          CASE(a_whole_world_plays_the_same_however_it_is_saved),
          CASE(a_talk_reads_the_same_however_it_is_saved))
