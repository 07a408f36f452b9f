#include "support/screen.h"

#include "support/keeping.h"

Settings still_settings(void)
{
    Settings settings = game->content->settings;
    settings.animation = ANIMATION_OFF;
    settings.repeat_window_ms = 0;
    return settings;
}

Screen screen_open(ScreenSpec spec)
{
    Screen screen = {session_create(home_in(scratch_folder()), storage_in(scratch_folder())),
                     .theme = spec.settings.theme};
    screen.ui = ui_create(
        &(UiConfig){screen.session, spec.settings, true, spec.colors ? spec.colors : 256});
    session_begin(screen.session, (RunNotes){.practice = true});
    ui_play(screen.ui);
    canvas_resize(&screen.canvas, spec.columns ? spec.columns : 80, spec.rows ? spec.rows : 24);
    ui_draw(screen.ui, &screen.canvas);
    return screen;
}

void screen_draw(Screen *screen)
{
    event_log_clear(&game->events);
    ui_play(screen->ui);
    ui_draw(screen->ui, &screen->canvas);
}

void screen_press(Screen *screen, const char *keys)
{
    static Milliseconds now;
    for (; *keys; keys++) {
        const Key key = *keys == '\r' ? KEY_RETURN : *keys == '\x1b' ? KEY_ESCAPE : (Key)*keys;
        ui_input(screen->ui, &(Input){INPUT_KEY, key, .time = now += 2000, .stroke = STROKE_PRESS});
        ui_draw(screen->ui, &screen->canvas);
    }
}

void screen_close(Screen *screen)
{
    ui_destroy(screen->ui);
    session_destroy(screen->session);
    canvas_free(&screen->canvas);
}

const char *screen_text(const Screen *screen)
{
    const Canvas *canvas = &screen->canvas;
    Buffer rows = {0};
    for (int y = 0; y < canvas->height; y++) {
        Text row = text_of("");
        for (int x = 0; x < canvas->width; x++)
            if (canvas_cell(canvas, (Point){x, y})->character)
                text_append_char(&row, canvas_cell(canvas, (Point){x, y})->character);
        buffer_printf(&rows, "%s\n", row.bytes);
    }
    const char *text = format("%s", rows.bytes);
    buffer_free(&rows);
    return text;
}

const Cell *screen_tile(const Screen *screen, Point tile)
{
    const Point cursor = screen->canvas.cursor;
    const Point at = {cursor.x + 2 * (tile.x - hero()->at.x), cursor.y + tile.y - hero()->at.y};
    assert_true(rect_holds(canvas_bounds(&screen->canvas), at));
    return canvas_cell(&screen->canvas, at);
}

Rgb screen_rgb(const Screen *screen, Paint paint)
{
    return rgb_of_number(palette_number(&game->content->palettes[screen->theme], paint));
}
