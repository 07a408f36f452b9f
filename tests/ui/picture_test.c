// The map's look, the panels and the banners.
#include "support/screen.h"

static const char room[] = "########### #.........# #....@....# #.........# ###########";

static Screen show(const char *rows, const char *rest)
{
    stage(rows, rest);
    return screen_open((ScreenSpec){still_settings()});
}

static float brightness(const Screen *screen, Point tile)
{
    return rgb_luminance(screen_rgb(screen, screen_tile(screen, tile)->ink.background));
}

// The cell where the text starts. The screen must have no wide characters before it in its row.
static const Cell *cell_of(const Screen *screen, const char *part)
{
    const char *text = screen_text(screen);
    assert_contains(text, part);
    Point at = {0};
    for (const char *found = strstr(text, part); text < found;)
        at = string_next(&text) == L'\n' ? (Point){0, at.y + 1} : (Point){at.x + 1, at.y};
    return canvas_cell(&screen->canvas, at);
}

TEST(walls_are_solid_with_a_face_and_round_corners_and_corridors_have_them_too)
{
    Screen screen = show("######### #.@.,,,,# #...##### #########", "");
    screen_press(&screen, "llll");
    assert_int_equal(screen_tile(&screen, (Point){0, 0})[0].character, L'▘');
    assert_int_equal(screen_tile(&screen, (Point){0, 3})[0].character, L'▖');
    assert_int_equal(screen_tile(&screen, (Point){2, 0})[0].character, L'▄');
    assert_int_equal(screen_tile(&screen, (Point){6, 0})[0].character, L'▄');
    assert_true(brightness(&screen, (Point){6, 2}) > brightness(&screen, (Point){5, 1}));
    // What is in sight is brighter than what is remembered, and that than the unknown.
    assert_true(brightness(&screen, (Point){6, 2}) > brightness(&screen, (Point){0, 1}));
    assert_true(brightness(&screen, (Point){5, 1}) > brightness(&screen, (Point){2, 1}));
    assert_true(brightness(&screen, (Point){2, 1}) > brightness(&screen, (Point){9, 1}));
    screen_close(&screen);
}

TEST(each_zone_has_walls_of_its_own_even_in_256_colours)
{
    Screen screen = show(room, "");
    Ink walls[MAX_KINDS];
    for (LookKind look = 0; look < content_count(game->content, CATALOG_LOOKS); look++) {
        game->world.floor.look = look;
        screen_draw(&screen);
        walls[look] = screen_tile(&screen, (Point){3, 0})->ink;
        assert_int_not_equal(walls[look].color, walls[look].background);
        for (LookKind other = 0; other < look; other++)
            assert_memory_not_equal(&walls[look], &walls[other], sizeof(Ink));
    }
    screen_close(&screen);
}

TEST(creatures_sides_and_levels_differ_by_more_than_hue_in_letters_and_kanji)
{
    for (Lettering glyphs = LETTERING_LETTERS; glyphs <= LETTERING_KANJI; glyphs++) {
        stage(room, "[things]\nitem = rice_ball, at 1 1\nmonster = well_frog, at 2 1\n"
                    "monster = well_frog, at 3 1, level 2\nmonster = well_frog, at 4 1, ally\n");
        ScreenSpec spec = {still_settings()};
        spec.settings.glyphs = glyphs;
        Screen screen = screen_open(spec);
        const Cell *item = screen_tile(&screen, (Point){1, 1});
        const Cell *foe = item + 2;
        const Cell *elder = item + 4;
        const bool kanji = glyphs == LETTERING_KANJI;
        assert_int_equal(item->character, kanji ? L'食' : L'%');
        assert_int_equal(foe->character, kanji ? L'蛙' : L'f');
        assert_true(foe->ink.bold && !item->ink.bold);
        assert_int_not_equal(foe->ink.background, item->ink.background);
        assert_true(kanji ? elder->ink.underline && !foe->ink.underline
                          : elder[1].character == L'2');
        assert_true(brightness(&screen, (Point){4, 1}) > 10 * brightness(&screen, (Point){2, 1}));
        screen_close(&screen);
    }
}

TEST(neighbouring_bars_differ_in_every_theme)
{
    for (Theme theme = 0; theme < THEME_TERMINAL; theme++) {
        stage(room, "[things]\nmonster = moss_slime, at 3 1\nmonster = well_frog, at 1 1\n"
                    "monster = kappa, at 6 1, ally\nmonster = granary_rat, at 9 1, ally\n");
        ScreenSpec spec = {still_settings()};
        spec.settings.theme = theme;
        Screen screen = screen_open(spec);
        const Cell *first = cell_of(&screen, "Moss slime");
        for (int row = 0; row < 3; row++)
            assert_int_not_equal(first[80 * row].ink.background,
                                 first[80 * (row + 1)].ink.background);
        screen_close(&screen);
    }
}

TEST(the_list_in_sight_has_prices_once_the_hero_is_in_the_shop)
{
    Screen screen = show("############ #....##....# #..@.,,....# #....##....# ############",
                         "[things]\nitem = life_herb, at 10 1, for_sale\n");
    screen_press(&screen, "lll");
    assert_lacks(screen_text(&screen), "herb");
    screen_press(&screen, "l");
    const int price = game->content->items[kind_of(CATALOG_ITEMS, "life_herb")].price;
    assert_contains(screen_text(&screen), format(" %d G\n", price));
    screen_close(&screen);
}

TEST(a_mimic_on_a_shops_mat_has_a_price_like_the_goods)
{
    stage("######### #..@....# #.......# #########",
          "[things]\nitem = life_herb, at 7 1, for_sale\nmonster = kettle_tanuki, at 6 2\n");
    play("wait");
    assert_int_not_equal(monster(0)->mimicking, NO_KIND);
    assert_true(view_price_at(game, (Point){6, 2}) > 0);
    assert_int_equal(view_price_at(game, (Point){5, 2}), 0);
}

TEST(the_log_colours_names_and_numbers)
{
    use_data(FOLDER_WITH("rules.ini", SURE_RULES, "monsters.ini", "[moss_slime]\ncolor = teal\n"));
    Screen screen = show(room, "[things]\nmonster = moss_slime, at 6 2\n");
    screen_press(&screen, ".");
    assert_int_equal(cell_of(&screen, "moss slime hits")->ink.color, COLOR_TEAL);
    assert_int_equal(cell_of(&screen, "hits you for")->ink.color, COLOR_WHITE);
    assert_int_equal(cell_of(&screen, "hits you for")[strlen("hits you for ")].ink.color,
                     COLOR_RED);
    screen_close(&screen);
    use_data(NULL);
}

TEST(a_weapon_left_in_the_pack_is_pointed_out)
{
    Screen screen = show(room, "[things]\nitem = bamboo_sword, in pack\n");
    assert_contains(screen_text(&screen), "Unarmed");
    screen_press(&screen, "iau");
    assert_lacks(screen_text(&screen), "Unarmed");
    screen_close(&screen);
}

TEST(a_banner_lasts_until_the_next_key_which_is_obeyed)
{
    use_data(FOLDER_WITH("rules.ini", SURE_RULES, "monsters.ini", "[moss_slime]\nexp = 12\n"));
    Screen screen = show(room, "[things]\nmonster = moss_slime, at 6 2, hp 1\n");
    screen_press(&screen, "l");
    assert_contains(screen_text(&screen), "  Level 2!  ");
    assert_int_equal(ui_deadline(screen.ui), WAIT_FOR_EVER);
    screen_press(&screen, "l");
    assert_lacks(screen_text(&screen), "Level 2!");
    assert_point(hero()->at, 6, 2);
    screen_close(&screen);
    use_data(NULL);
}

TEST(only_a_new_zone_has_a_banner)
{
    static const char *const shown[] = {"tinder", "Water drips"};
    for (int i = 0; i < 2; i++) {
        Screen screen = show("##### #@>.# #####", format("[floor]\ndepth = %d\n", 4 + 2 * i));
        screen_press(&screen, "l>");
        assert_int_equal(game->world.depth, 5 + 2 * i);
        assert_int_equal(strstr(screen_text(&screen), shown[i]) != NULL, i == 1);
        screen_close(&screen);
    }
}

TEST(a_large_terminal_has_the_card_of_the_nearest_threat_with_its_sprite)
{
    stage(room, "[things]\nmonster = moss_slime, at 4 2, asleep\nmonster = well_frog, at 9 1\n");
    Screen screen = screen_open((ScreenSpec){still_settings(), .columns = 160, .rows = 48});
    const char *card = strstr(screen_text(&screen), "Nearest threat");
    assert_contains(card, "f Well frog");
    assert_contains(card, "▀▀▀▀");
    assert_lacks(card, "Moss slime");
    screen_close(&screen);
}

TEST(a_long_look_card_can_be_read_to_its_end)
{
    stage(room, "[things]\nmonster = old_centipede, at 9 1, asleep\n");
    Screen screen = screen_open((ScreenSpec){still_settings(), .columns = 48, .rows = 24});
    screen_press(&screen, "x");
    assert_contains(screen_text(&screen), ". read on");
    assert_lacks(screen_text(&screen), "Room floor");
    screen_press(&screen, ".");
    assert_contains(screen_text(&screen), "Room floor");
    screen_press(&screen, ".");
    assert_contains(screen_text(&screen), "Old centipede");
    screen_close(&screen);
}

TEST(what_has_no_room_in_the_list_is_counted_and_threats_come_first)
{
    const char *things = "[things]\nmonster = well_frog, at 1 3\nitem = rice_ball, at 9 3\n";
    for (int x = 2; x < 9; x++)
        things = format("%smonster = moss_slime, at %d 1, asleep\n", things, x);
    stage(room, things);
    Screen screen = screen_open((ScreenSpec){still_settings(), .columns = 48, .rows = 24});
    assert_contains(screen_text(&screen), "In sight +4 ");
    assert_true(cell_of(&screen, "Well frog") < cell_of(&screen, "Moss slime"));
    screen_close(&screen);
}

TEST(a_steps_cost_shows_over_an_item_and_apart_from_its_neighbours)
{
    Screen screen =
        show(room, "[things]\nmonster = marsh_leech, at 6 2\nitem = rice_ball, at 5 1\n");
    screen_press(&screen, "X");
    const Cell *north = screen_tile(&screen, (Point){5, 1});
    assert_in_range(north[0].character, L'1', L'9');
    assert_in_range(north[2].character, L'1', L'9');
    assert_int_not_equal(north[1].ink.background, north[2].ink.background);
    screen_close(&screen);
}

TEST(a_low_dungeon_leaves_the_list_its_rows)
{
    use_data(FOLDER_WITH("dungeons.ini",
                         "[well]\nheight = 8\nwidth = 40\nregions = 2\nroom_height = 4\n"));
    Screen screen = show(room, "[things]\nmonster = well_frog, at 1 1\nitem = rice_ball, at 1 3\n");
    screen_press(&screen, "v");
    assert_contains(screen_text(&screen), "f  Well frog");
    assert_contains(screen_text(&screen), "%  Rice ball");
    screen_close(&screen);
    use_data(NULL);
}

TEST(every_screen_works_at_48x24)
{
    static const char *const cases[][3] = {
        {"", "Moss slime", "HP 500/500"},
        {"x", "blows kill you", "Normal speed"},
        {"i", "a % Rice ball", "Food, pack cost"},
        {"ia", "d Drop", "Rice ball"},
        {"m", "@", "Moss slime"},
        {"v", "@", "Moss slime"},
        {"?", "h @ l", "Turn for free"},
        {"\\", "Notebook", "Esc"},
        {"\x1b", "Settings", "Give up"},
        {"l", "Temper my sword", "200 gold"},
        {"T", "Travel", "Enter"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        stage(room, "[things]\nmonster = moss_slime, at 1 1\nmonster = smith, at 6 2\n"
                    "item = rice_ball, in pack\n");
        Screen screen = screen_open((ScreenSpec){still_settings(), .columns = 48, .rows = 24});
        screen_press(&screen, cases[i][0]);
        assert_contains(screen_text(&screen), cases[i][1]);
        assert_contains(screen_text(&screen), cases[i][2]);
        screen_close(&screen);
    }
}

RUN_TESTS(CASE(walls_are_solid_with_a_face_and_round_corners_and_corridors_have_them_too),
          CASE(neighbouring_bars_differ_in_every_theme),
          CASE(the_list_in_sight_has_prices_once_the_hero_is_in_the_shop),
          CASE(a_mimic_on_a_shops_mat_has_a_price_like_the_goods),
          CASE(the_log_colours_names_and_numbers), CASE(a_weapon_left_in_the_pack_is_pointed_out),
          CASE(a_banner_lasts_until_the_next_key_which_is_obeyed),
          SHIPPED_CASE(each_zone_has_walls_of_its_own_even_in_256_colours),
          SHIPPED_CASE(creatures_sides_and_levels_differ_by_more_than_hue_in_letters_and_kanji),
          SHIPPED_CASE(only_a_new_zone_has_a_banner),
          SHIPPED_CASE(a_large_terminal_has_the_card_of_the_nearest_threat_with_its_sprite),
          SHIPPED_CASE(a_long_look_card_can_be_read_to_its_end),
          CASE(what_has_no_room_in_the_list_is_counted_and_threats_come_first),
          CASE(a_steps_cost_shows_over_an_item_and_apart_from_its_neighbours),
          CASE(a_low_dungeon_leaves_the_list_its_rows), SHIPPED_CASE(every_screen_works_at_48x24))
