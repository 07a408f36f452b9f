#include "runs.h"
#include "screens/screens.h"

Ui *ui_create(const UiConfig *config)
{
    Ui *ui = allocate(sizeof *ui);
    ui->config = *config;
    ui->session = config->session;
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
    const char *sample = ui_text(ui, LABEL_HERO_NAME);
    const bool wide_language = *sample && char_width(string_next(&sample)) == 2;
    if (ui->settings.screen_reader)
        ui->glyphs = GLYPHS_PLAIN;
    else if (ui->settings.ascii || !ui->config.has_unicode)
        ui->glyphs = GLYPHS_ASCII;
    else
        ui->glyphs = wide_language ? GLYPHS_NARROW : GLYPHS_FULL;
}

bool ui_has_shades(const Ui *ui)
{
    return ui->config.colors >= 256 && ui->settings.theme != THEME_TERMINAL;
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
    free(ui);
}

// What a Japanese input method sends for a key when it is left on.
Key ui_plain_key(const Input *input)
{
    static const wchar_t typed[] = L"　、。・ー「」￥あいうえおん";
    static const char meant[] = " ,./-[]\\aiueon";
    const Key key = input->kind == INPUT_KEY ? input->key : NO_KEY;
    if (key >= L'！' && key <= L'～')
        return key - L'！' + '!';
    const wchar_t *found = key > '~' ? wcschr(typed, (wchar_t)key) : NULL;
    return found ? (Key)meant[found - typed] : key;
}

Action ui_action(const Ui *ui, KeyContext context, const Input *input)
{
    if (context == CONTEXT_MENU &&
        (input->kind == INPUT_WHEEL_UP || input->kind == INPUT_WHEEL_DOWN))
        return input->kind == INPUT_WHEEL_UP ? ACTION_UP : ACTION_DOWN;
    const Key key = ui_plain_key(input);
    const Action action = keymap_action(&ui->session->keymap, context, input->key);
    return action != NO_ACTION || key == input->key
               ? action
               : keymap_action(&ui->session->keymap, context, key);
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
    for (KeyContext context = 0; context < CONTEXT_COUNT; context++)
        if (ui_action(ui, context, input) != NO_ACTION)
            return UI_CARRY_ON;
    if (input->key == ('c' | WITH_CONTROL))
        return UI_QUIT;
    return input->key == ('z' | WITH_CONTROL) ? UI_SUSPEND : UI_CARRY_ON;
}

UiRequest ui_input(Ui *ui, const Input *input)
{
    session_count_time(ui->session, input->time - ui->now);
    ui->now = input->time;
    ui->request = request_of_key(ui, input);
    if (ui->request != UI_CARRY_ON)
        return ui->request;
    // Keys pressed at a screen that cannot be seen must not play.
    if (ui->too_small) {
        ui->wake_at = WAIT_FOR_EVER;
        return UI_CARRY_ON;
    }
    if (input->kind == INPUT_KEY)
        timing_note_key(&ui->timing, input, ui->settings.repeat_window_ms);
    if (input->kind != INPUT_NONE || (ui->wake_at != WAIT_FOR_EVER && ui->now >= ui->wake_at)) {
        ui->wake_at = WAIT_FOR_EVER;
        const Screen top = ui->screens[ui->screen_count - 1];
        top.type->input(ui, top.state, input);
    }
    free_closed_screens(ui);
    return ui->screen_count == 0 ? UI_QUIT : ui->request;
}

Milliseconds ui_deadline(const Ui *ui)
{
    return ui->wake_at;
}

void ui_draw(Ui *ui, Canvas *canvas)
{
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
    for (int i = max_int(bottom, 0); i < ui->screen_count; i++)
        ui->screens[i].type->draw(ui, ui->screens[i].state, canvas);
}
