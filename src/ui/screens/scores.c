#include "screens.h"

#include "tsubomori/ui/score_table.h"

#include <string.h>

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

static void draw(Ui *ui, void *state, Canvas *canvas)
{
    ScoreScreen *screen = state;
    const Rect inside = draw_frame(ui, canvas, window_of(canvas, 100, canvas->height),
                                   ui_text(ui, LABEL_MENU_SCORES));
    canvas_print(canvas, (Point){inside.x + 1, inside.y}, inside.width - 1,
                 score_heading(&ui->words).bytes, ink(COLOR_DIM));
    list_draw(ui, &screen->list, canvas,
              (Rect){inside.x, inside.y + 1, inside.width, inside.height - 4}, paint_row, screen);

    Pen pen = pen_in(canvas, (Rect){inside.x, inside.y + inside.height - 2, inside.width, 2});
    if (screen->list.count > 0) {
        const Score *score = &screen->scores.at[screen->list.chosen];
        pen_line(
            &pen,
            words_tally(&ui->words, score->level, score->turns, score->steps, score->seconds).bytes,
            ink(COLOR_TEXT));
    }
    pen_line(&pen, score_totals(&ui->words, &screen->scores).bytes, ink(COLOR_SAND));
    DRAW_HINTS(ui, canvas, "", {ACTION_CONFIRM, LABEL_HINT_WATCH},
               {ACTION_CANCEL, LABEL_HINT_CLOSE});
}

static void watch(Ui *ui, ScoreScreen *screen)
{
    // The id comes from a file, so it must not be able to name another folder.
    char *id = screen->scores.at[screen->list.chosen].run;
    id[strspn(id, "0123456789-")] = '\0';
    Problems problems = {0};
    Replay *replay = replay_open_file(
        ui->game, shelf_replay_path(&screen->arena, ui->config.save_folder, id), &problems);
    if (replay)
        ui_watch(ui, replay);
    else
        open_notice(ui, problems.lines[0]);
    problems_free(&problems);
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
    if (ui->config.save_folder)
        screen->scores = scores_load(ui->config.save_folder, &screen->arena, &problems);
    screen->list.count = screen->scores.count;
    if (problems.count > 0)
        open_notice(ui, problems.lines[0]);
    problems_free(&problems);
}
