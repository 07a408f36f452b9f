// A win, or the review of a death.
#include "emblem.h"
#include "portraits.h"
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

// The hero who won, or whatever felled them.
static Portrait last_portrait(const Ui *ui)
{
    const KnownRun run = view_run(ui->game);
    if (run.outcome == OUTCOME_WON)
        return creature_portrait(ui,
                                 &(KnownCreature){.seen = true, .id = HERO_ID, .facing = DIR_SE});
    if (run.cause.type == CAUSE_MONSTER && run.cause.kind >= 0)
        return monster_portrait(ui, run.cause.kind, run.cause.level);
    if (run.cause.type == CAUSE_TRAP)
        return fixture_portrait(ui, &(Fixture){.kind = FIXTURE_TRAP, .trap = run.cause.kind});
    return (Portrait){0};
}

static void draw_farewell(const Ui *ui, Canvas *canvas, Rect area, bool won)
{
    const Portrait portrait = last_portrait(ui);
    const bool has_portrait = portrait_can_show(ui, portrait);
    const bool has_words = !*view_scene(ui->game, won ? SCENE_ENDING : SCENE_DEFEAT);
    const int needed = PORTRAIT_HEIGHT + (has_words ? 4 : 0);
    const bool has_emblem = !has_portrait || won || area.height >= EMBLEM_HEIGHT + 2 + needed;
    Pen pen = pen_in(canvas, area);
    pen.y = 1;
    if (has_emblem) {
        draw_emblem(ui, canvas, pen_position(&pen), won ? EMBLEM_BRIMMING : EMBLEM_BROKEN);
        pen.y += EMBLEM_HEIGHT + 1;
    }
    if (has_portrait && pen.y + needed <= area.height) {
        pen.x = (area.width - PORTRAIT_WIDTH) / 2;
        write_portrait(ui, &pen, portrait);
        pen.y += PORTRAIT_HEIGHT;
    }
    if (has_words)
        pen_line(&pen, ui_text(ui, won ? LABEL_ENDING_WON : LABEL_ENDING_LOST),
                 ink(won ? COLOR_YELLOW : COLOR_DIM));
}

static void draw(Ui *ui, void *state, Canvas *canvas)
{
    Ending *ending = state;
    const bool won = view_run(ui->game).outcome == OUTCOME_WON;
    const Rect window = window_of(canvas, 110, 40);
    const Rect inside = draw_frame(ui, canvas, window, "");
    const int side = is_narrow(canvas) ? 0 : EMBLEM_WIDTH + 2;
    if (side > 0)
        draw_farewell(ui, canvas, (Rect){inside.x, inside.y, EMBLEM_WIDTH, inside.height}, won);
    if (ui->session->trouble)
        canvas_print(canvas, (Point){inside.x, window.y}, inside.width,
                     ui_text(ui, LABEL_SIDE_UNSAVED), bold(COLOR_ORANGE));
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
