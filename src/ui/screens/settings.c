// Changes the options, and writes each change into the player's settings.ini.
#include "screens.h"

#include "tsubomori/save/preferences.h"

#include <stddef.h>
#include <string.h>

typedef enum { CHOICE, YES_NO, FILE_NAME, DELAY, KEYS } SettingType;

typedef struct {
    const char *key;
    SettingType type;
    size_t offset;
    Label label, about;
    const Names *choices;
    Label first_choice; // the labels of the choices follow it, in order
} Setting;

#define SETTING(member, kind, NAME) \
#member, kind, offsetof(Settings, member), LABEL_SETTING_##NAME, LABEL_ABOUT_##NAME

static const Setting settings[] = {
    {NULL, KEYS, 0, LABEL_SETTING_KEYS, LABEL_ABOUT_KEYS},
    {SETTING(key_preset, FILE_NAME, PRESET)},
    {SETTING(language, FILE_NAME, LANGUAGE)},
    {SETTING(theme, CHOICE, THEME), &theme_names, LABEL_THEME_DARK},
    {SETTING(view, CHOICE, VIEW), &view_mode_names, LABEL_VIEW_MAP},
    {SETTING(minimap, CHOICE, MINIMAP), &minimap_mode_names, LABEL_MINIMAP_NORMAL},
    {SETTING(minimap_tint, CHOICE, TINT), &minimap_tint_names, LABEL_TINT_NOTHING},
    {SETTING(animation, CHOICE, ANIMATION), &animation_names, LABEL_ANIMATION_OFF},
    {SETTING(safe_tiles, YES_NO, SAFE_TILES)},
    {SETTING(mouse, YES_NO, MOUSE)},
    {SETTING(ascii, YES_NO, ASCII)},
    {SETTING(screen_reader, YES_NO, READER)},
    {SETTING(diagonal_window_ms, DELAY, DIAGONAL)},
    {SETTING(repeat_window_ms, DELAY, REPEAT)},
};

typedef struct {
    Arena arena;
    List list;
} SettingsScreen;

static Text shown_value(const Ui *ui, const Setting *setting)
{
    const void *value = (const char *)&ui->settings + setting->offset;
    switch (setting->type) {
    case CHOICE:
        return text_of(ui_text(ui, (Label)(setting->first_choice + *(const unsigned *)value)));
    case YES_NO:
        return text_of(ui_text(ui, *(const bool *)value ? LABEL_SWITCH_ON : LABEL_SWITCH_OFF));
    case FILE_NAME:
        return text_printable(*(const char *const *)value);
    case DELAY:
        return ui_fill(ui, LABEL_MILLISECONDS, .n = *(const int *)value);
    default:
        return text_of("");
    }
}

static void paint_row(const Ui *ui, const void *owner, int index, Pen *pen)
{
    (void)owner;
    pen_column(pen, pen->area.width / 2 + 2, ui_text(ui, settings[index].label), ink(COLOR_TEXT));
    pen_column(pen, pen->area.width, shown_value(ui, &settings[index]).bytes, ink(COLOR_SAND));
}

static void draw(Ui *ui, void *state, Canvas *canvas)
{
    SettingsScreen *screen = state;
    const Panes panes = draw_panes(ui, canvas, ui_text(ui, LABEL_MENU_SETTINGS), 44);
    list_draw(ui, &screen->list, canvas, panes.list, paint_row, NULL);
    Pen pen = pen_in(canvas, panes.detail);
    pen_line(&pen, ui_fill(ui, settings[screen->list.chosen].about, 0).bytes, ink(COLOR_TEXT));
    DRAW_HINTS(ui, canvas, "", {ACTION_CONFIRM, LABEL_HINT_CHANGE},
               {ACTION_LEFT, LABEL_HINT_CHANGE}, {ACTION_RIGHT, LABEL_HINT_CHANGE},
               {ACTION_CANCEL, LABEL_HINT_CLOSE});
}

static int cycle(int index, int by, int count)
{
    return (index + by + count) % count;
}

static const char *next_file_name(const Ui *ui, Arena *arena, const Setting *setting, int by)
{
    const bool language = setting->offset == offsetof(Settings, language);
    const Names *offered = language ? &ui->content->languages : &ui->content->key_presets;
    Names names = {0};
    for (int i = 0; i < offered->count; i++)
        names_add(&names, arena, offered->at[i]);
    if (language)
        names_add(&names, arena, "auto");
    const int current =
        names_find(&names, language ? ui->settings.language : ui->settings.key_preset);
    return names.at[cycle(max_int(current, 0), by, names.count)];
}

// Gives the new value as the file writes it. One that names a file takes effect by reloading.
static const char *change(Ui *ui, Arena *arena, const Setting *setting, int by)
{
    enum { DELAY_STEP = 25, DELAY_STEPS = 9 };
    void *value = (char *)&ui->settings + setting->offset;
    int *number = value;
    bool *flag = value;
    switch (setting->type) {
    case CHOICE:
        *number = cycle(*number, by, setting->choices->count);
        return setting->choices->at[*number];
    case YES_NO:
        *flag = !*flag;
        return *flag ? "yes" : "no";
    case DELAY:
        *number = cycle(*number / DELAY_STEP, by, DELAY_STEPS) * DELAY_STEP;
        return arena_printf(arena, "%d", *number);
    default:
        return next_file_name(ui, arena, setting, by);
    }
}

bool store_preference(Ui *ui, const char *file, const char *section, const char *key,
                      const char *value)
{
    const char *folder = ui->config.config_folder;
    const int error = folder ? preference_set(folder, file, section, key, value) : 0;
    if (!folder)
        open_notice(ui, ui_text(ui, LABEL_NO_HOME));
    else if (error)
        open_notice(
            ui,
            ui_fill(ui, LABEL_CANNOT_KEEP_SETTING, .name = folder, .text = strerror(error)).bytes);
    return folder && !error;
}

static void input(Ui *ui, void *state, const Input *input)
{
    SettingsScreen *screen = state;
    const ListResult result = list_input(ui, &screen->list, input);
    const Action action = ui_action(ui, CONTEXT_MENU, input);
    const Setting *setting = &settings[screen->list.chosen];
    if (result == LIST_CANCELLED)
        ui_pop(ui);
    if (result != LIST_CONFIRMED && action != ACTION_LEFT && action != ACTION_RIGHT)
        return;
    if (setting->type == KEYS) {
        open_key_settings(ui);
        return;
    }
    const char *value = change(ui, &screen->arena, setting, action == ACTION_LEFT ? -1 : 1);
    ui_follow_settings(ui);
    if (!store_preference(ui, "settings.ini", "settings", setting->key, value) ||
        setting->type != FILE_NAME)
        return;
    // Reloading closes the run and opens it again, so it must be safely on the disk.
    if (ui->run && run_save_now(ui->run) != 0)
        open_notice(ui, ui_text(ui, LABEL_AT_NEXT_START));
    else
        ui->request =
            setting->offset == offsetof(Settings, language) ? UI_RELOAD_LANGUAGE : UI_RELOAD_KEYS;
}

static void close_settings(void *state)
{
    arena_free(&((SettingsScreen *)state)->arena);
}

void ui_reopen_settings(Ui *ui, UiRequest reload)
{
    static const ScreenType type = {draw, input, .close = close_settings};
    SettingsScreen *screen = ui_push(ui, &type, sizeof *screen);
    screen->list.count = COUNT_OF(settings);
    for (int i = 0; i < COUNT_OF(settings) && reload != UI_CARRY_ON; i++)
        if (settings[i].type == FILE_NAME &&
            (settings[i].offset == offsetof(Settings, language)) == (reload == UI_RELOAD_LANGUAGE))
            screen->list.chosen = i;
}

void open_settings(Ui *ui)
{
    ui_reopen_settings(ui, UI_CARRY_ON);
}
