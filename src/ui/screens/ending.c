// A win, or the review of a death.
#include "emblem.h"
#include "runs.h"
#include "screens.h"

#include "tsubomori/session/summary.h"

#include <string.h>

typedef struct {
    Buffer summary;
    Page page;
    Milliseconds opened_at;
} Ending;

static void paint(const Ui *ui, const void *owner, Pen *pen)
{
    const Ending *ending = owner;
    const Color title = view_run(ui->game).outcome == OUTCOME_WON ? COLOR_YELLOW : COLOR_RED;
    for (const char *line = ending->summary.bytes; *line; line += strcspn(line, "\n") + 1) {
        Text text = text_of("");
        text_append_bytes(&text, line, strcspn(line, "\n"));
        pen->indent = *line == ' ' ? 4 : 0;
        pen_write(pen, text.bytes,
                  *line == ' ' ? ink(COLOR_TEXT)
                               : bold(line == ending->summary.bytes ? title : COLOR_SAND));
        if (text.length > 0)
            pen_end(pen);
        else
            pen_gap(pen);
    }
}

static void draw(Ui *ui, void *state, Canvas *canvas)
{
    Ending *ending = state;
    const bool won = view_run(ui->game).outcome == OUTCOME_WON;
    const Rect inside = draw_frame(ui, canvas, window_of(canvas, 110, 40), "");
    const int side = EMBLEM_WIDTH + 2;
    draw_emblem(ui, canvas, (Point){inside.x, inside.y + 1}, won ? EMBLEM_BRIMMING : EMBLEM_BROKEN);
    Pen pen = pen_in(canvas, (Rect){inside.x, inside.y + EMBLEM_HEIGHT + 2, EMBLEM_WIDTH,
                                    inside.height - EMBLEM_HEIGHT - 2});
    if (!*view_scene(ui->game, won ? SCENE_ENDING : SCENE_DEFEAT))
        pen_line(&pen, ui_text(ui, won ? LABEL_ENDING_WON : LABEL_ENDING_LOST),
                 ink(won ? COLOR_YELLOW : COLOR_DIM));
    pen_gap(&pen);
    pen_line(&pen, ui->session->trouble ? ui_text(ui, LABEL_SIDE_UNSAVED) : "", bold(COLOR_ORANGE));
    page_draw(ui, &ending->page, canvas,
              (Rect){inside.x + side, inside.y, inside.width - side, inside.height}, paint, ending);
    canvas->cursor = (Point){inside.x + side - 1, inside.y};
    static const Hint hints[] = {{ACTION_CONFIRM, LABEL_HINT_TITLE},
                                 {ACTION_TAKE_OVER, LABEL_HINT_REWIND},
                                 {ACTION_VIEW, LABEL_HINT_WATCH},
                                 {ACTION_QUIT, LABEL_HINT_QUIT},
                                 {ACTION_DOWN, LABEL_HINT_READ_ON}};
    const bool all_shows = ending->page.rows <= ending->page.visible;
    draw_hints(ui, canvas, "", hints, COUNT_OF(hints) - all_shows);
}

static bool open_own_replay(Ui *ui)
{
    Text why;
    if (session_watch_own(ui->session, &why))
        return true;
    ui_show_title(ui);
    open_notice(ui, why.bytes);
    return false;
}

static void watch_own_replay(Ui *ui)
{
    if (open_own_replay(ui))
        ui_watch(ui);
}

// Goes back to before the trouble began: to when the hero last had most of their HP.
static void rewind_into_practice(Ui *ui)
{
    enum { LEAST = 5, MOST = 40 };
    if (!open_own_replay(ui))
        return;
    Session *session = ui->session;
    for (int back = LEAST; back <= MOST; back += LEAST) {
        session_jump(session, replay_facts(session->replay)->length - back);
        const KnownHero hero = view_hero(session->words.game);
        if (hero.hp * 4 >= hero.max_hp * 3)
            break;
    }
    ui_take_over(ui);
}

static void input(Ui *ui, void *state, const Input *input)
{
    // The keys of the last fight must not sweep the screen away.
    enum { DEAF_MS = 400 };
    Ending *ending = state;
    if (page_input(ui, &ending->page, input) || ui->timing.repeating ||
        ui->now - ending->opened_at < DEAF_MS)
        return;
    const Action in_menu = ui_action(ui, CONTEXT_MENU, input);
    const Action in_play = ui_action(ui, CONTEXT_PLAY, input);
    const bool rewinds = ui_action(ui, CONTEXT_REPLAY, input) == ACTION_TAKE_OVER;
    if (in_play == ACTION_QUIT) {
        save_and_quit(ui);
    } else if (in_play == ACTION_HISTORY) {
        open_history(ui);
    } else if (rewinds || in_play == ACTION_VIEW) {
        ui_leave_run(ui, rewinds ? rewind_into_practice : watch_own_replay);
    } else if ((in_menu == ACTION_CONFIRM && in_play != ACTION_ATTACK && in_play != ACTION_WAIT) ||
               in_menu == ACTION_CANCEL) {
        ui_leave_run(ui, ui_show_title);
    }
}

static void close_ending(void *state)
{
    buffer_free(&((Ending *)state)->summary);
}

void open_ending(Ui *ui)
{
    static const ActionRange ranks[] = {{ACTION_UP, ACTION_CANCEL},
                                        {ACTION_TAKE_OVER, ACTION_TAKE_OVER}};
    static const ScreenType type = {draw, input, .close = close_ending, RANKS(ranks)};
    Ending *ending = ui_push(ui, &type, sizeof *ending);
    *ending = (Ending){summary_write(ui->session), .opened_at = ui->now};
}
