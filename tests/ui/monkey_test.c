// Random keys, clicks and sizes through every screen, with the UI driven directly.
#include "support/keeping.h"

#include "tsubomori/script/script.h"
#include "tsubomori/ui/ui.h"

static Input random_input(Rng *rng, const Keymap *keymap, const Canvas *canvas)
{
    const int roll = rng_below(rng, 100);
    const Action action = (Action)rng_below(rng, ACTION_COUNT);
    if (roll < 5) {
        const int x = rng_below(rng, canvas->width);
        return (Input){INPUT_CLICK, .at = {x, rng_below(rng, canvas->height)}};
    }
    if (roll < 15)
        return (Input){.kind = roll < 13 ? INPUT_NONE : INPUT_WHEEL_DOWN};
    if (roll < 30)
        return (Input){INPUT_KEY, .key = (Key)('a' + rng_below(rng, 6))};
    if (roll < 55) {
        static const Action common[] = {ACTION_CONFIRM, ACTION_CONFIRM, ACTION_DOWN, ACTION_UP,
                                        ACTION_CANCEL,  ACTION_EXPLORE, ACTION_PACK};
        return (Input){INPUT_KEY, .key = keymap->keys[common[rng_below(rng, COUNT_OF(common))]][0]};
    }
    return (Input){INPUT_KEY, .key = keymap->keys[action][0]};
}

static void check_canvas(const Canvas *canvas)
{
    for (Point p = {0, 0}; p.y < canvas->height; p.y++) {
        for (p.x = 0; p.x < canvas->width; p.x++) {
            const wchar_t character = canvas_cell(canvas, p)->character;
            assert_false(char_is_control(character));
            if (char_width(character) == 2)
                assert_true(++p.x < canvas->width && canvas_cell(canvas, p)->character == L'\0');
        }
    }
}

static void resize_at_random(Rng *rng, Canvas *canvas)
{
    const bool small = rng_percent(rng, 15);
    const int width = rng_in(rng, small ? (Range){1, 48} : (Range){48, 170});
    canvas_resize(canvas, width, rng_in(rng, small ? (Range){1, 24} : (Range){24, 60}));
}

static void play_at_random(Game *played, uint64_t seed)
{
    const Content *content = view_content(played);
    Rng rng = rng_seeded(seed, 0);
    Session *session =
        session_create((RunHome){played, storage_in(scratch_folder()), &system_clock},
                       storage_in(scratch_folder()));
    UiConfig config = {session,       content->settings,
                       seed % 3 != 0, seed % 4 ? 256 << seed % 2 * 16 : 0,
                       seed,          .has_narrow_blocks = seed % 7 < 4};
    config.settings.view = seed % 5 == 0 ? VIEW_3D : VIEW_MAP;
    config.settings.animation = (Animation)(seed % 3);
    Ui *ui = ui_create(&config);
    const DungeonKind any =
        (DungeonKind)(seed / 2 % (uint64_t)content_count(content, CATALOG_DUNGEONS));
    session_begin_new(session, seed % 2 ? any : content_find(content, CATALOG_DUNGEONS, "wilds"),
                      seed, false);
    ui_play(ui);
    Canvas canvas = {0};
    canvas_resize(&canvas, 80, 24);
    Milliseconds now = 0;
    for (int i = 0; i < 600; i++) {
        if (rng_percent(&rng, canvas.width < 48 || canvas.height < 24 ? 50 : 3))
            resize_at_random(&rng, &canvas);
        session_before_frame(session);
        ui_draw(ui, &canvas);
        session_after_frame(session);
        check_canvas(&canvas);
        Input input = random_input(&rng, &content->keymap, &canvas);
        input.time = now += rng_below(&rng, 600);
        if (input.key != 'Q' && ui_input(ui, &input) == UI_QUIT)
            break;
    }
    ui_destroy(ui);
    assert_int_equal(session_destroy(session), 0);
    assert_null(world_fault(&played->world, content));
    canvas_free(&canvas);
}

TEST(no_input_or_size_breaks_a_screen_in_any_language)
{
    static const char *const languages[] = {"en", "ja"};
    for (int i = 0; i < COUNT_OF(languages); i++) {
        Problems problems = {0};
        Content *content =
            content_load(&(ContentRequest){data_folder(), WILDS, languages[i],
                                           .installed_folder = PROJECT_FOLDER "/data"},
                         &problems);
        Game *played = scripted_game_create(content, &problems);
        for (int seed = 1; seed <= test_scale(15, 300); seed++)
            play_at_random(played, (uint64_t)seed);
        scripted_game_destroy(played);
        content_free(content);
    }
}

RUN_TESTS(CASE(no_input_or_size_breaks_a_screen_in_any_language))
