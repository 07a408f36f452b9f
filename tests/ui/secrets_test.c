// No view shows anything that the hero does not know.
#include "support/screen.h"

#include "tsubomori/pilot/bot.h"
#include "tsubomori/rules/sight.h"
#include "tsubomori/rules/threats.h"

// What is near the hero can bear on the forecast, which has a test of its own.
static void change_hidden_tile(Point at, Rng *rng)
{
    Floor *floor = &game->world.floor;
    Tile *tile = tile_to_change(floor, at);
    if (!(tile->marks & MARK_TRAP_KNOWN))
        floor_set_trap(floor, at, rng_below(rng, content_count(game->content, CATALOG_TRAPS)));
    tile->marks ^= MARK_HOUSE;
    if (tile->known_terrain == TERRAIN_UNKNOWN)
        tile->marks ^= MARK_SHOP | MARK_WOKEN;
    if (!rect_holds(rect_grow(view_sight_bounds(game), 2), at))
        tile->terrain = (uint8_t)(TERRAIN_WALL + rng_below(rng, TERRAIN_WATER));
    if (floor->has_stairs && view_terrain(game, floor->stairs) == TERRAIN_UNKNOWN &&
        tile->known_terrain == TERRAIN_UNKNOWN)
        floor->stairs = at;
}

static void change_all_that_is_hidden(Rng *rng)
{
    World *world = &game->world;
    world->rng = rng_seeded(rng_next(rng), 0);
    const Rect all = floor_interior(&world->floor);
    for (Point p = rect_first(all); rect_holds(all, p); p = rect_next(all, p))
        change_hidden_tile(p, rng);
    for (Creature *one = world->creatures + 1; one < world->creatures + world->creature_count;
         one++)
        if (!hero_sees_creature(world, one) && one->mimicking == NO_KIND && !one->dead &&
            threat_state(world, one) == THREAT_NONE && point_distance(one->at, hero()->at) > 1 &&
            !creature_has(one, TRAIT_GUARDS_STAIRS) && one->job == JOB_NONE)
            creature_remove(world, one);
    for (Item *item = world->items; item < world->items + world->item_count; item++)
        if (item->place.kind == PLACE_FLOOR && !item->for_sale &&
            !hero_sees_tile(world, item->place.at))
            item_move(world, game->content, item, (Place){.kind = PLACE_GONE});
}

static void assert_same_screen_for_a_twin(Screen *screen, Rng *rng)
{
    static World real;
    screen_draw(screen);
    const Canvas *canvas = &screen->canvas;
    const size_t size = (size_t)(canvas->width * canvas->height) * sizeof(Cell);
    Cell *seen = memcpy(allocate(size), canvas->cells, size);
    const char *text = screen_text(screen);
    world_copy(&real, &game->world, game->content);
    change_all_that_is_hidden(rng);
    screen_draw(screen);
    assert_string_equal(screen_text(screen), text);
    assert_true(memcmp(seen, canvas->cells, size) == 0);
    world_copy(&game->world, &real, game->content);
    free(seen);
}

TEST(a_game_that_differs_only_in_what_is_hidden_looks_the_same)
{
    use_data(NULL);
    Rng rng = rng_seeded(1, 0);
    int compared = 0;
    for (int round = 0; round < test_scale(24, 600); round++) {
        game_start(game, rng_next(&rng), content_main_dungeon(game->content));
        go_deep_with_anything(&rng);
        ScreenSpec spec = {still_settings(), 1 << 24, 160, 48};
        spec.settings.view = round % 4 == 1 ? VIEW_3D : VIEW_MAP;
        spec.settings.minimap = round % 4 == 2 ? MINIMAP_EMPHASISED : MINIMAP_NORMAL;
        spec.settings.screen_reader = round % 4 == 3;
        Screen screen = screen_open(spec);
        Bot *bot = bot_create(BOT_CAREFUL);
        for (int step = 0; step < 150 && !game_is_over(game); step++) {
            if (step % 15 == 0) {
                assert_same_screen_for_a_twin(&screen, &rng);
                compared++;
            }
            const Command command = bot_decide(bot, game);
            game_step(game, &command);
        }
        bot_destroy(bot);
        screen_close(&screen);
    }
    assert_true(compared > 150);
}

RUN_TESTS(SHIPPED_CASE(a_game_that_differs_only_in_what_is_hidden_looks_the_same))
