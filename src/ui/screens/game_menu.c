// The menu during a run.
#include "play/play.h"
#include "runs.h"
#include "screens.h"

void save_and_quit(Ui *ui)
{
    // The run is closed on the way out, once the terminal is free to say how that went.
    ui_leave_run(ui, ui_quit);
}

static void save_and_show_title(Ui *ui)
{
    ui_leave_run(ui, ui_show_title);
}

static void give_up(Ui *ui, Sequel *next)
{
    (void)next;
    play_perform(ui, &(Command){.kind = COMMAND_GIVE_UP});
}

static void ask_to_give_up(Ui *ui)
{
    open_confirmation(ui, ui_text(ui, LABEL_GIVE_UP_QUESTION), give_up, NULL);
}

static const struct {
    Label label;
    Sequel *open;
} entries[] = {
    {LABEL_MENU_RESUME, ui_pop},
    {LABEL_MENU_HELP, open_help},
    {LABEL_NOTEBOOK_TITLE, open_notebook},
    {LABEL_MENU_BESTIARY, open_bestiary},
    {LABEL_MENU_ITEM_BOOK, open_item_book},
    {LABEL_MENU_SETTINGS, open_settings},
    {LABEL_MENU_ACTIONS, open_action_list},
    {LABEL_MENU_TITLE, save_and_show_title},
    {LABEL_MENU_SAVE_AND_QUIT, save_and_quit},
    {LABEL_MENU_GIVE_UP, ask_to_give_up},
};

static void paint_entry(const Ui *ui, const void *owner, int index, Pen *pen)
{
    (void)owner;
    pen_line(pen, ui_text(ui, entries[index].label),
             ink(entries[index].open == ask_to_give_up ? COLOR_ORANGE : COLOR_TEXT));
}

static void draw(Ui *ui, void *list, Canvas *canvas)
{
    draw_dimmed(ui, canvas, canvas_bounds(canvas));
    const Rect inside = draw_frame(ui, canvas, window_of(canvas, 36, COUNT_OF(entries) + 2),
                                   words_seed(&ui->words, view_run(ui->game).seed).bytes);
    list_draw(ui, list, canvas, inside, paint_entry, NULL);
    DRAW_HINTS(ui, canvas, "", {ACTION_CONFIRM, LABEL_HINT_CHOOSE},
               {ACTION_CANCEL, LABEL_HINT_CLOSE});
}

static void input(Ui *ui, void *state, const Input *input)
{
    List *list = state;
    const ListResult result = list_input(ui, list, input);
    if (result == LIST_CONFIRMED)
        entries[list->chosen].open(ui);
    else if (result == LIST_CANCELLED)
        ui_pop(ui);
    else if (result == LIST_UNMOVED && ui_action(ui, CONTEXT_PLAY, input) == ACTION_QUIT)
        save_and_quit(ui);
}

void open_game_menu(Ui *ui)
{
    static const ScreenType type = {draw, input, .is_overlay = true};
    List *list = ui_push(ui, &type, sizeof *list);
    list->count = COUNT_OF(entries);
}
