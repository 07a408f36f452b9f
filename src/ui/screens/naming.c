// The player's own name for an unknown kind of item.
#include "play/play.h"
#include "screens.h"

#include <string.h>

typedef struct {
    Command command;
    DisguiseKind disguise;
} Naming;

static void draw(Ui *ui, void *state, Canvas *canvas)
{
    const Naming *naming = state;
    draw_dimmed(ui, canvas, canvas_bounds(canvas));
    const Text title =
        ui_fill(ui, LABEL_NAMING_TITLE, .item = ui->content->disguises[naming->disguise].name);
    const Rect inside =
        draw_frame(ui, canvas, window_of(canvas, NICKNAME_SIZE + 6, 3), title.bytes);
    canvas->cursor = rect_first(inside);
    canvas->cursor.x += canvas_print(canvas, canvas->cursor, inside.width, naming->command.nickname,
                                     ink(COLOR_WHITE));
    DRAW_HINTS(ui, canvas, "", {ACTION_CONFIRM, LABEL_HINT_DONE}, {ACTION_ERASE, LABEL_HINT_ERASE},
               {ACTION_CANCEL, LABEL_HINT_CANCEL});
}

static void erase_last(char *text)
{
    const char *last = text;
    for (const char *next = text; *next; string_next(&next))
        last = next;
    text[last - text] = '\0';
}

// A character is always typed, whatever it means in menus; Enter and Esc always work.
static void input(Ui *ui, void *state, const Input *input)
{
    Naming *naming = state;
    char *nickname = naming->command.nickname;
    const Action action = ui_action(ui, CONTEXT_MENU, input);
    if (input->kind == INPUT_KEY && input->key < KEY_UP_ARROW) {
        Text longer = text_of(nickname);
        text_append_char(&longer, (wchar_t)input->key);
        string_copy(nickname, NICKNAME_SIZE, longer.bytes);
    } else if (action == ACTION_ERASE || input->key == KEY_RUB_OUT) {
        erase_last(nickname);
    } else if (action == ACTION_CONFIRM || input->key == KEY_RETURN) {
        play_perform(ui, &naming->command);
        open_pack(ui);
    } else if (action == ACTION_CANCEL || input->key == KEY_ESCAPE) {
        ui_pop(ui);
    }
}

void open_naming(Ui *ui, ItemId item)
{
    static const ScreenType type = {draw, input, .is_overlay = true};
    Naming *naming = ui_push(ui, &type, sizeof *naming);
    *naming = (Naming){{COMMAND_NAME, .item = item}, view_item(ui->game, item).disguise};
    string_copy(naming->command.nickname, NICKNAME_SIZE,
                view_disguise(ui->game, naming->disguise).nickname);
}
