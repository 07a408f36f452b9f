#include "screens.h"

#include "tsubomori/ui/score_table.h"

typedef struct {
    Arena arena;
    Scores scores;
    List list;
} ScoreScreen;

static void paint_row(const Ui *ui, const void *owner, int index, Pen *pen)
{
    const Score *score = &((const ScoreScreen *)owner)->scores.at[index];
    pen_column(pen, pen->area.width, score_row(&ui->words, score).bytes,
               ink(score->outcome == OUTCOME_WON ? COLOR_YELLOW : COLOR_TEXT));
}

// The fate again, since its column can be too narrow for it.
static void draw_chosen(const Ui *ui, const Score *score, Canvas *canvas, Rect area)
{
    draw_heading(ui, canvas, area,
                 words_fate(&ui->words, score->outcome, score_cause(ui->content, score)).bytes);
    Pen pen = pen_in(canvas, (Rect){area.x + 1, area.y + 1, area.width - 1, area.height - 1});
    pen_line(
        &pen,
        words_tally(&ui->words, score->level, score->turns, score->steps, score->seconds).bytes,
        ink(COLOR_TEXT));
}

static void draw(Ui *ui, void *state, Canvas *canvas)
{
    const int rows_each = is_narrow(canvas) ? 2 : 1;
    const int foot = 2 + 2 * rows_each;
    ScoreScreen *screen = state;
    const Rect inside = draw_frame(ui, canvas, window_of(canvas, 100, canvas->height),
                                   ui_text(ui, LABEL_MENU_SCORES));
    const int bottom = inside.y + inside.height;
    const bool any = screen->list.count > 0;
    Pen pen = pen_in(canvas, (Rect){inside.x + 1, any ? bottom - rows_each : inside.y,
                                    inside.width - 1, rows_each});
    pen_line(&pen, score_totals(&ui->words, &screen->scores).bytes, ink(COLOR_SAND));
    canvas->cursor = (Point){inside.x, inside.y};
    if (any) {
        canvas_print(canvas, (Point){inside.x + 1, inside.y}, inside.width - 1,
                     score_heading(&ui->words).bytes, ink(COLOR_DIM));
        list_draw(ui, &screen->list, canvas,
                  (Rect){inside.x, inside.y + 1, inside.width, inside.height - 1 - foot}, paint_row,
                  screen);
        draw_chosen(ui, &screen->scores.at[screen->list.chosen], canvas,
                    (Rect){inside.x, bottom - foot, inside.width, 1 + rows_each});
    }
    static const Hint hints[] = {{ACTION_CANCEL, LABEL_HINT_CLOSE},
                                 {ACTION_CONFIRM, LABEL_HINT_WATCH}};
    draw_hints(ui, canvas, "", hints, COUNT_OF(hints) - !any);
}

static void watch(Ui *ui, const ScoreScreen *screen)
{
    Text why;
    if (session_watch_stored(ui->session, screen->scores.at[screen->list.chosen].run, &why))
        ui_watch(ui);
    else
        open_notice(ui, why.bytes);
}

static void input(Ui *ui, void *state, const Input *input)
{
    ScoreScreen *screen = state;
    const ListResult result = list_input(ui, &screen->list, input);
    if (result == LIST_CANCELLED)
        ui_pop(ui);
    else if (result == LIST_CONFIRMED)
        watch(ui, screen);
}

static void close_scores(void *state)
{
    arena_free(&((ScoreScreen *)state)->arena);
}

void open_scores(Ui *ui)
{
    static const ScreenType type = {draw, input, .close = close_scores};
    ScoreScreen *screen = ui_push(ui, &type, sizeof *screen);
    Problems problems = {0};
    screen->scores = scores_load(ui->session->home.storage, &screen->arena, &problems);
    screen->list.count = screen->scores.count;
    if (problems.count > 0)
        open_notice(ui, problems.lines[0]);
    problems_free(&problems);
}
