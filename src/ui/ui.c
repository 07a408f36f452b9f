#include "runs.h"
#include "screens/screens.h"

Ui *ui_create(const UiConfig *config)
{
    Ui *ui = allocate(sizeof *ui);
    ui->config = *config;
    ui->session = config->session;
    ui->outlook = allocate(sizeof *ui->outlook);
    ui->settings = config->settings;
    ui->seeds = (Rng){config->seed};
    ui->now = config->now;
    ui->wake_at = WAIT_FOR_EVER;
    ui_follow_session(ui);
    ui_follow_settings(ui);
    return ui;
}

void ui_follow_settings(Ui *ui)
{
    const Settings *settings = &ui->settings;
    const char *sample = ui_text(ui, LABEL_HERO_NAME);
    ui->is_wide_language = *sample && char_width(string_next(&sample)) == 2;
    if (settings->screen_reader)
        ui->glyphs = GLYPHS_PLAIN;
    else if (settings->ascii || !ui->config.has_unicode)
        ui->glyphs = GLYPHS_ASCII;
    else
        ui->glyphs =
            ui->is_wide_language && !ui->config.has_narrow_blocks ? GLYPHS_NARROW : GLYPHS_FULL;
    ui->uses_kanji = ui->glyphs <= GLYPHS_NARROW &&
                     (settings->glyphs == LETTERING_AUTO ? ui->is_wide_language
                                                         : settings->glyphs == LETTERING_KANJI);
    ui->shades = shades_of(ui);
    ui->scenery.is_ready = false;
}

bool ui_doubts_widths(const Ui *ui)
{
    return ui->glyphs == GLYPHS_NARROW;
}

void ui_trust_widths(Ui *ui)
{
    ui->config.has_narrow_blocks = true;
    ui_follow_settings(ui);
}

const Settings *ui_settings(const Ui *ui)
{
    return &ui->settings;
}

void *ui_push(Ui *ui, const ScreenType *type, size_t state_size)
{
    if (ui->screen_count == MAX_SCREENS)
        ui_pop(ui);
    ui->screens[ui->screen_count] = (Screen){type, allocate(state_size)};
    return ui->screens[ui->screen_count++].state;
}

static void close_top(Ui *ui)
{
    ui->closed[ui->closed_count++] = ui->screens[--ui->screen_count];
    ui->wake_at = WAIT_FOR_EVER;
}

void ui_pop(Ui *ui)
{
    close_top(ui);
    const Screen *top = ui->screen_count > 0 ? &ui->screens[ui->screen_count - 1] : NULL;
    if (top && top->type->uncovered)
        top->type->uncovered(ui, top->state);
}

void ui_pop_to(Ui *ui, const ScreenType *type)
{
    while (ui->screen_count > 0 && ui->screens[ui->screen_count - 1].type != type)
        close_top(ui);
}

void ui_quit(Ui *ui)
{
    ui->request = UI_QUIT;
}

static void free_closed_screens(Ui *ui)
{
    for (; ui->closed_count > 0; ui->closed_count--) {
        const Screen *screen = &ui->closed[ui->closed_count - 1];
        if (screen->type->close)
            screen->type->close(screen->state);
        free(screen->state);
    }
}

void ui_destroy(Ui *ui)
{
    ui_pop_to(ui, NULL);
    free_closed_screens(ui);
    free(ui->outlook);
    free(ui);
}

// Ctrl-C and Ctrl-Z do what they do everywhere, unless the player has bound them.
static UiRequest request_of_key(const Ui *ui, const Input *input)
{
    if (input->kind == INPUT_CLOSED)
        return UI_QUIT;
    if (!(input->key & WITH_CONTROL))
        return UI_CARRY_ON;
    if (ui_action(ui, CONTEXT_PLAY, input) == ACTION_REDRAW)
        return UI_REDRAW;
    if (ui_key_is_bound(ui, input))
        return UI_CARRY_ON;
    if (ui_plain_key(input) == ('c' | WITH_CONTROL))
        return UI_QUIT;
    return ui_plain_key(input) == ('z' | WITH_CONTROL) ? UI_SUSPEND : UI_CARRY_ON;
}

static void hand_to_screen(Ui *ui, const Input *input)
{
    if (ui->screen_count == 0 || ui->request != UI_CARRY_ON)
        return;
    if (input->kind == INPUT_KEY)
        timing_note_key(&ui->timing, input, ui->settings.repeat_window_ms);
    const bool due = ui->wake_at != WAIT_FOR_EVER && ui->now >= ui->wake_at;
    if (input->kind == INPUT_KEY ? ui->timing.spent : input->kind == INPUT_NONE && !due)
        return;
    ui->wake_at = WAIT_FOR_EVER;
    ui->key_hint.length = 0;
    const Screen top = ui->screens[ui->screen_count - 1];
    top.type->input(ui, top.state, input);
    ui->timing.spent |=
        ui->screen_count == 0 || ui->screens[ui->screen_count - 1].state != top.state;
    free_closed_screens(ui);
}

// A terminal sends Alt with a key as Esc and then the key. If nothing wants that, it was those two.
static bool is_escape_and_a_key(const Ui *ui, const Input *input)
{
    const Key bare = input->key & KEY_WITHOUT_MODIFIERS;
    return input->key & WITH_ALT && input->stroke == STROKE_UNKNOWN &&
           (bare < KEY_UP_ARROW || (bare >= KEY_RETURN && bare <= KEY_RUB_OUT)) &&
           !ui->screens[ui->screen_count - 1].type->wants_any_key && !ui_key_is_bound(ui, input);
}

static void take_input(Ui *ui, Input input)
{
    KeyTiming *timing = &ui->timing;
    const int window = ui->settings.repeat_window_ms;
    if (is_escape_and_a_key(ui, &input)) {
        take_input(ui, (Input){INPUT_KEY, KEY_ESCAPE, .time = input.time});
        input.key -= WITH_ALT;
    }
    if (timing->has_doubt &&
        (input.kind != INPUT_NONE || ui->now >= timing_doubt_ends(timing, window)) &&
        timing_settle_doubt(timing, &input, window))
        hand_to_screen(ui, &timing->doubtful);
    if (input.kind != INPUT_KEY || !timing_doubts_key(timing, &input, window))
        hand_to_screen(ui, &input);
}

UiRequest ui_input(Ui *ui, const Input *input)
{
    // A lone Esc is handed over a while after it came.
    if (input->time > ui->now) {
        session_count_time(ui->session, input->time - ui->now);
        ui->now = input->time;
    }
    ui->request = request_of_key(ui, input);
    if (ui->request != UI_CARRY_ON)
        return ui->request;
    // Keys pressed at a screen that cannot be seen must not play.
    if (ui->too_small) {
        ui->wake_at = WAIT_FOR_EVER;
        ui->timing.has_doubt = false;
        return UI_CARRY_ON;
    }
    take_input(ui, *input);
    return ui->screen_count == 0 ? UI_QUIT : ui->request;
}

Milliseconds ui_deadline(const Ui *ui)
{
    if (!ui->timing.has_doubt)
        return ui->wake_at;
    const Milliseconds settled = timing_doubt_ends(&ui->timing, ui->settings.repeat_window_ms);
    return ui->wake_at != WAIT_FOR_EVER && ui->wake_at < settled ? ui->wake_at : settled;
}

void ui_draw(Ui *ui, Canvas *canvas)
{
    free_closed_screens(ui);
    canvas_clear(canvas, canvas_bounds(canvas));
    const bool was_too_small = ui->too_small;
    ui->too_small = canvas->width < MIN_COLUMNS || canvas->height < MIN_ROWS;
    if (ui->too_small) {
        Pen pen = pen_in(canvas, canvas_bounds(canvas));
        pen_write(&pen, ui_fill(ui, LABEL_TOO_SMALL, .n = MIN_COLUMNS, .m = MIN_ROWS).bytes,
                  ink(COLOR_TEXT));
        canvas->cursor = pen_position(&pen);
        return;
    }
    if (was_too_small)
        ui->wake_at = ui->now;
    int bottom = ui->screen_count - 1;
    while (bottom > 0 && ui->screens[bottom].type->is_overlay)
        bottom--;
    for (int i = max_int(bottom, 0); i < ui->screen_count; i++) {
        canvas->hides_cursor = false;
        ui->screens[i].type->draw(ui, ui->screens[i].state, canvas);
    }
}
