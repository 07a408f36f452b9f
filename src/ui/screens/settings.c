// Changes the options, and writes each change into the player's settings.ini.
#include "screens.h"

#include "tsubomori/save/preferences.h"
#include "tsubomori/session/notices.h"

#include <stddef.h>
#include <string.h>

typedef enum { CHOICE, YES_NO, FILE_NAME, DELAY, KEYS } SettingType;

typedef struct {
    const char *key;
    SettingType type;
    size_t offset;
    Label label, about;
    const Names *choices; // NULL for the themes
    Label choice_labels[4];
} Setting;

#define SETTING(member, kind, NAME) \
#member, kind, offsetof(Settings, member), LABEL_SETTING_##NAME, LABEL_ABOUT_##NAME

static const Setting settings[] = {
    {NULL, KEYS, 0, LABEL_SETTING_KEYS, LABEL_ABOUT_KEYS},
    {SETTING(key_preset, FILE_NAME, PRESET)},
    {SETTING(language, FILE_NAME, LANGUAGE)},
    {SETTING(theme, CHOICE, THEME),
     NULL,
     {LABEL_THEME_DARK, LABEL_THEME_LIGHT, LABEL_THEME_COLORBLIND, LABEL_THEME_TERMINAL}},
    {SETTING(view, CHOICE, VIEW), &view_mode_names, {LABEL_VIEW_MAP, LABEL_VIEW_3D}},
    {SETTING(glyphs, CHOICE, GLYPHS),
     &lettering_names,
     {LABEL_GLYPHS_AUTO, LABEL_GLYPHS_LETTERS, LABEL_GLYPHS_KANJI}},
    {SETTING(minimap, CHOICE, MINIMAP),
     &minimap_mode_names,
     {LABEL_MINIMAP_NORMAL, LABEL_MINIMAP_EMPHASISED, LABEL_MINIMAP_HIDDEN}},
    {SETTING(minimap_tint, CHOICE, TINT),
     &minimap_tint_names,
     {LABEL_TINT_NOTHING, LABEL_TINT_ROOMS, LABEL_TINT_ALL}},
    {SETTING(animation, CHOICE, ANIMATION),
     &animation_names,
     {LABEL_ANIMATION_OFF, LABEL_ANIMATION_BRIEF, LABEL_ANIMATION_FULL}},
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

static const Names *choices_of(const Ui *ui, const Setting *setting)
{
    return setting->choices ? setting->choices : &ui->content->ids[CATALOG_THEMES];
}

static Text shown_value(const Ui *ui, const Setting *setting)
{
    const void *value = (const char *)&ui->settings + setting->offset;
    switch (setting->type) {
    case CHOICE:
        if (*(const int *)value >= COUNT_OF(setting->choice_labels))
            return text_of(choices_of(ui, setting)->at[*(const int *)value]);
        return text_of(ui_text(ui, setting->choice_labels[*(const unsigned *)value]));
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

static const char *next_file_name(const Ui *ui, const Setting *setting, int by)
{
    const bool language = setting->offset == offsetof(Settings, language);
    const Names *names = language ? &ui->content->languages : &ui->content->key_presets;
    const int current =
        names_find(names, language ? ui->settings.language : ui->settings.key_preset);
    // After the last language comes the locale's.
    const int next =
        cycle(current == NO_NAME ? names->count : current, by, names->count + language);
    return next < names->count ? names->at[next] : "auto";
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
        *number = cycle(*number, by, choices_of(ui, setting)->count);
        return choices_of(ui, setting)->at[*number];
    case YES_NO:
        *flag = !*flag;
        return *flag ? "yes" : "no";
    case DELAY:
        *number = cycle(*number / DELAY_STEP, by, DELAY_STEPS) * DELAY_STEP;
        return arena_printf(arena, "%d", *number);
    default:
        return next_file_name(ui, setting, by);
    }
}

bool store_preference(Ui *ui, const char *file, const char *section, const char *key,
                      const char *value)
{
    const Storage *storage = ui->session->preferences;
    const int error = preference_set(storage, file, section, key, value);
    if (error)
        open_notice(ui, ui_fill(ui, storage->place ? LABEL_CANNOT_KEEP_SETTING : LABEL_NO_HOME,
                                .name = storage_path(storage, "").bytes,
                                .text = words_error(&ui->words, error))
                            .bytes);
    return !error;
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
    if (session_save(ui->session) != 0)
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
