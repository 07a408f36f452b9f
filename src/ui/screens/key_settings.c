// Rebinds keys, and writes each change into the player's keys.ini.
#include "screens.h"

#include <string.h>

typedef struct {
    List list;
    bool listening; // for the key to bind
    Text news;
} KeySettings;

static void paint_row(const Ui *ui, const void *owner, int index, Pen *pen)
{
    static const Label contexts[] = {LABEL_CONTEXT_PLAY, LABEL_CONTEXT_MENU, LABEL_CONTEXT_ITEM,
                                     LABEL_CONTEXT_REPLAY};
    (void)owner;
    const Action action = (Action)index;
    const bool has_room = pen->area.width > 60;
    pen_column(pen, has_room ? 10 : 0, ui_text(ui, contexts[action_context(action)]),
               ink(COLOR_DIM));
    pen_column(pen, has_room ? 28 : 26, ui->content->action_labels[action], ink(COLOR_TEXT));
    pen_column(pen, pen->area.width,
               words_action_keys(&ui->words, action, pen->area.width - pen->x).bytes,
               ink(COLOR_SAND));
}

static void draw(Ui *ui, void *state, Canvas *canvas)
{
    KeySettings *screen = state;
    const Rect inside = draw_frame(ui, canvas, window_of(canvas, WIDE_COLUMNS, canvas->height),
                                   ui_text(ui, LABEL_SETTING_KEYS));
    list_draw(ui, &screen->list, canvas,
              (Rect){inside.x, inside.y, inside.width, inside.height - 1}, paint_row, NULL);
    canvas_print(canvas, (Point){inside.x, inside.y + inside.height - 1}, inside.width,
                 screen->news.bytes, ink(COLOR_YELLOW));
    if (screen->listening)
        draw_hints(
            ui, canvas,
            ui_fill(ui, LABEL_PROMPT_KEY, .name = ui->content->action_labels[screen->list.chosen])
                .bytes,
            NULL, 0);
    else
        DRAW_HINTS(ui, canvas, "", {ACTION_CONFIRM, LABEL_HINT_ADD_KEY},
                   {ACTION_ERASE, LABEL_HINT_REMOVE_KEY}, {ACTION_CANCEL, LABEL_HINT_CLOSE});
}

static bool store_binding(Ui *ui, Action action)
{
    const int count = keymap_key_count(&ui->session->keymap, action);
    Text keys = text_of(count == 0 ? "none" : "");
    for (int i = 0; i < count; i++)
        text_appendf(&keys, "%s%s", i > 0 ? ", " : "",
                     key_to_text(ui->session->keymap.keys[action][i]).bytes);
    return store_preference(ui, "keys.ini", context_names.at[action_context(action)],
                            content_id(ui->content, CATALOG_ACTIONS, (int)action), keys.bytes);
}

// Without these, the player could not get back here to mend it.
static bool is_last_vital_key(const Ui *ui, Action action)
{
    return (action == ACTION_MENU || action == ACTION_DOWN || action == ACTION_CONFIRM ||
            action == ACTION_CANCEL) &&
           keymap_key_count(&ui->session->keymap, action) == 1;
}

static void add_key(Ui *ui, KeySettings *screen, Key key)
{
    const Action action = (Action)screen->list.chosen;
    const Action holder = keymap_action(&ui->session->keymap, action_context(action), key);
    const char *holder_name = holder == NO_ACTION ? "" : ui->content->action_labels[holder];
    if (holder == action || key_parse(key_to_text(key).bytes) != key)
        return;
    if (holder != NO_ACTION && is_last_vital_key(ui, holder)) {
        screen->news = ui_fill(ui, LABEL_KEY_VITAL, .name = holder_name);
        return;
    }
    if (!keymap_bind(&ui->session->keymap, action, key)) {
        screen->news = ui_fill(ui, LABEL_KEYS_FULL, .n = MAX_KEYS_PER_ACTION);
        return;
    }
    // The newest key comes first, so that it is the one the hints show.
    Key *keys = ui->session->keymap.keys[action];
    memmove(keys + 1, keys,
            (size_t)(keymap_key_count(&ui->session->keymap, action) - 1) * sizeof *keys);
    keys[0] = key;
    if (holder != NO_ACTION)
        screen->news = ui_fill(ui, LABEL_KEY_TAKEN, .name = holder_name);
    // The holder's line goes first: the file must never bind a key twice.
    if (holder == NO_ACTION || store_binding(ui, holder))
        store_binding(ui, action);
}

static void remove_last_key(Ui *ui, KeySettings *screen)
{
    const Action action = (Action)screen->list.chosen;
    const int count = keymap_key_count(&ui->session->keymap, action);
    if (is_last_vital_key(ui, action)) {
        screen->news = ui_fill(ui, LABEL_KEY_VITAL, .name = ui->content->action_labels[action]);
    } else if (count > 0) {
        ui->session->keymap.keys[action][count - 1] = NO_KEY;
        store_binding(ui, action);
    }
}

static void input(Ui *ui, void *state, const Input *input)
{
    KeySettings *screen = state;
    screen->news = text_of("");
    if (screen->listening) {
        screen->listening = false;
        if (input->kind == INPUT_KEY && input->key != KEY_ESCAPE)
            add_key(ui, screen, ui_plain_key(input));
        return;
    }
    const ListResult result = list_input(ui, &screen->list, input);
    screen->listening = result == LIST_CONFIRMED;
    if (result == LIST_CANCELLED)
        ui_pop(ui);
    else if (ui_action(ui, CONTEXT_MENU, input) == ACTION_ERASE)
        remove_last_key(ui, screen);
}

void open_key_settings(Ui *ui)
{
    static const ScreenType type = {draw, input, .wants_any_key = true};
    KeySettings *screen = ui_push(ui, &type, sizeof *screen);
    screen->list.count = ACTION_COUNT;
}
