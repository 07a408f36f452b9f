// Sprites and glyphs: what mods may do with them, and that the shipped ones are whole and distinct.
#include "support/command_line.h"

static const char *sprite_text(const char *heading, const char *row, int rows)
{
    const char *text = format("[%s]\n", heading);
    for (int y = 0; y < rows; y++)
        text = format("%srow = %s\n", text, row);
    return text;
}

static const Sprite *sprite_of(SpriteGroup group, const char *id)
{
    return sprite_find(&game->content->sprites, group, id);
}

TEST(a_mod_adds_a_sprite_and_a_colour_however_it_is_typed)
{
    static const char *const rows[] = {"..z123..........", "..Z123.......... ..z123..........",
                                       ". . z 1 2 3 ..........;a note"};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        use_data(FOLDER_WITH("sprites/a.ini", sprite_text("Monster.Moss_Slime", rows[i], 16),
                             "sprites/b.ini", "[palette]\r\nZ = #102030\r\n"));
        const Sprite *sprite = sprite_of(SPRITES_MONSTER, "moss_slime");
        assert_memory_equal(sprite->pixels[1][15], "..z123..........", SPRITE_SIZE);
        assert_int_equal(sprite_color(&game->content->sprites, 'z', 0), 0x102030);
    }
    use_data(NULL);
}

TEST(a_bad_sprite_is_reported_with_its_line)
{
    const char *const clear = "................";
    const char *const cases[][2] = {
        {sprite_text("monster.moss_slime", clear, 15), "1: the sprite has 15 rows"},
        {sprite_text("monster.moss_slime", clear, 17), "1: the sprite has 17 rows"},
        {sprite_text("monster.moss_slime", "....", 16), "2: the row has 4 pixels"},
        {sprite_text("monster.moss_slime", format("%s%s.", clear, clear), 16), "2: the row has 33"},
        {sprite_text("monster.moss_slime", "..q.............", 16), "2: pixel 3 is not"},
        {sprite_text("monster.moss_slim", clear, 16), "1: unknown monster 'moss_slim'"},
        {sprite_text("monsters.moss_slime", clear, 16), "1: unknown group 'monsters'"},
        {sprite_text("moss_slime", clear, 16), "1: a sprite's heading is a group and an id"},
        {"[palette]\nzz = #000000\n", "2: a key of the palette is one letter"},
        {"[palette]\nz = #12345\n", "2: z takes a colour such as"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Output output = run_game(HOME_WITH("sprites/own.ini", cases[i][0]), "check", "");
        assert_contains(output.err, format("sprites/own.ini:%s", cases[i][1]));
        assert_int_equal(output.status, 1);
    }
}

TEST(a_new_glyph_or_wall_colour_takes_the_place_of_what_went_with_the_old)
{
    use_data(FOLDER_WITH("looks.ini", "[mossy]\nface = #010203\nwall = red\n", "monsters.ini",
                         "[moss_slime]\nglyph = x\n[kappa]\nhp = 1\n"));
    const LookDef *mossy = &game->content->looks[kind_of(CATALOG_LOOKS, "mossy")];
    assert_int_equal(mossy->stone, NO_PAINT);
    assert_int_equal(mossy->face, rgb_paint(0x010203));
    assert_int_not_equal(mossy->ground, NO_PAINT);
    assert_int_equal(game->content->monsters[kind_of(CATALOG_MONSTERS, "moss_slime")].kanji, 0);
    assert_int_equal(game->content->monsters[kind_of(CATALOG_MONSTERS, "kappa")].kanji, L'河');
    use_data(NULL);
}

static void assert_all_drawn(SpriteGroup group, const Names *ids, int first, bool moving)
{
    for (int i = first; i < ids->count; i++) {
        const Sprite *sprite = sprite_of(group, ids->at[i]);
        if (!sprite ||
            (moving && !memcmp(sprite->pixels[0], sprite->pixels[1], sizeof sprite->pixels[0])))
            fail_msg("%s lacks a sprite with two frames", ids->at[i]);
        for (int other = first; other < i; other++)
            assert_memory_not_equal(sprite, sprite_of(group, ids->at[other]),
                                    sizeof sprite->pixels[0]);
    }
}

TEST(everything_shipped_has_a_sprite_of_its_own)
{
    use_data(NULL);
    const Names *ids = game->content->ids;
    assert_all_drawn(SPRITES_MONSTER, &ids[CATALOG_MONSTERS], 0, true);
    assert_all_drawn(SPRITES_HERO, &direction_names, 0, true);
    assert_all_drawn(SPRITES_ITEM, &class_names, 0, true);
    assert_all_drawn(SPRITES_TRAP, &ids[CATALOG_TRAPS], 0, true);
    assert_all_drawn(SPRITES_TERRAIN, &ids[CATALOG_TERRAINS], TERRAIN_WATER, true);
    assert_all_drawn(SPRITES_WALL, &ids[CATALOG_LOOKS], 0, false);
    assert_all_drawn(SPRITES_FLOOR, &ids[CATALOG_LOOKS], 0, false);
}

TEST(no_two_things_share_a_kanji)
{
    use_data(NULL);
    const Content *content = game->content;
    wchar_t used[2 * MAX_KINDS] = L"階罠札";
    const int monsters = content_count(content, CATALOG_MONSTERS);
    for (int i = 0; i < monsters + CLASS_COUNT; i++) {
        const wchar_t kanji =
            i < monsters ? content->monsters[i].kanji : content->classes[i - monsters].kanji;
        assert_null(wcschr(used, kanji));
        used[wcslen(used)] = kanji;
    }
    for (TerrainKind kind = 0; kind < content_count(content, CATALOG_TERRAINS); kind++)
        assert_true(!content->terrains[kind].kanji || !wcschr(used, content->terrains[kind].kanji));
}

static void add_plan(bool *present, const Plan *plan)
{
    for (const Thing *thing = plan->things; thing < plan->things + plan->thing_count; thing++)
        if (thing->type == THING_MONSTER && thing->kind != NO_KIND)
            present[thing->kind] = true;
}

static void add_table(bool *present, const DungeonDef *dungeon, TableKind kind, int depth)
{
    const SpawnTable *table = &dungeon->tables[kind];
    for (const SpawnRow *row = table->rows; row < table->rows + table->count; row++) {
        if (!row_applies(row, depth) || row->kind < 0)
            continue;
        if (kind == TABLE_VAULTS)
            add_plan(present, &game->content->vaults[row->kind]);
        else if (kind == TABLE_PLANS || kind == TABLE_WAYSTATIONS)
            add_plan(present, &game->content->plans[row->kind]);
        else
            present[row->kind] = present[row->companion == NO_KIND ? row->kind : row->companion] =
                true;
    }
}

// Gives how many pairs share a letter and a badge.
static int count_twins(bool *present, const char *place)
{
    const Content *content = game->content;
    // These turn up anywhere. So do allies, but they have a plate and a heart of their own.
    present[content->rules.keeper] = present[content->rules.guard] = true;

    int twins = 0;
    for (MonsterKind a = 0; a < content_count(content, CATALOG_MONSTERS); a++) {
        for (MonsterKind b = 0; b < a; b++) {
            if (present[a] && present[b] &&
                monster_symbol(content, a) == monster_symbol(content, b) &&
                content->monsters[a].badge == content->monsters[b].badge) {
                print_error("%s: %s %s\n", place, content_id(content, CATALOG_MONSTERS, a),
                            content_id(content, CATALOG_MONSTERS, b));
                twins++;
            }
        }
    }
    return twins;
}

TEST(no_two_monsters_that_a_floor_can_hold_share_a_letter)
{
    use_data(NULL);
    static const TableKind tables[] = {TABLE_MONSTERS, TABLE_RESIDENTS, TABLE_VAULTS, TABLE_PLANS};
    int twins = 0;
    for (DungeonKind kind = 0; kind < content_count(game->content, CATALOG_DUNGEONS); kind++) {
        const DungeonDef *dungeon = &game->content->dungeons[kind];
        for (int depth = 1; depth <= dungeon->floors; depth++) {
            bool on_floor[MAX_KINDS] = {0};
            bool at_waystation[MAX_KINDS] = {0};
            for (int i = 0; i < COUNT_OF(tables); i++)
                add_table(on_floor, dungeon, tables[i], depth);
            add_table(at_waystation, dungeon, TABLE_WAYSTATIONS, depth);
            const char *place = format("%s %d", dungeon->name, depth);
            twins += count_twins(on_floor, place) + count_twins(at_waystation, place);
        }
    }
    assert_int_equal(twins, 0);
}

TEST(no_decoration_is_a_character_that_means_something)
{
    use_data(NULL);
    const Content *content = game->content;
    for (LookKind look = 0; look < content_count(content, CATALOG_LOOKS); look++) {
        const wchar_t decoration = content->looks[look].decoration;
        assert_true(decoration == 0 || decoration > L'~');
        for (TerrainKind kind = 0; decoration && kind < content_count(content, CATALOG_TERRAINS);
             kind++)
            assert_int_not_equal(content->terrains[kind].glyph, decoration);
    }
}

RUN_TESTS(SHIPPED_CASE(a_mod_adds_a_sprite_and_a_colour_however_it_is_typed),
          CASE(a_bad_sprite_is_reported_with_its_line),
          SHIPPED_CASE(a_new_glyph_or_wall_colour_takes_the_place_of_what_went_with_the_old),
          SHIPPED_CASE(everything_shipped_has_a_sprite_of_its_own),
          SHIPPED_CASE(no_two_things_share_a_kanji),
          SHIPPED_CASE(no_two_monsters_that_a_floor_can_hold_share_a_letter),
          SHIPPED_CASE(no_decoration_is_a_character_that_means_something))
