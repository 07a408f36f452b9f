// What an action can cost, in words.
#include "describe.h"

#include <stdlib.h>

Text forecast_figure(const Forecast *forecast)
{
    Text text = text_of("");
    if (forecast->wounds.total > 0)
        text_appendf(&text, "-%d", forecast->wounds.total);
    text_append(&text, forecast->uncertain ? "?" : "");
    return text;
}

Ink forecast_ink(const Forecast *forecast)
{
    if (forecast->deadly)
        return bold(COLOR_RED);
    if (forecast->wounds.total > 0)
        return ink(COLOR_ORANGE);
    return ink(forecast->uncertain ? COLOR_YELLOW : COLOR_LIME);
}

Text forecast_sentence(const Ui *ui, const char *action, const Forecast *forecast)
{
    const int total = forecast->wounds.total;
    Label label = total > 0 ? LABEL_COST_AT_MOST : LABEL_COST_NOTHING;
    if (forecast->uncertain)
        label = total > 0 ? LABEL_COST_OR_MORE : LABEL_COST_UNKNOWN;
    return ui_fill(ui, forecast->deadly ? LABEL_COST_DEADLY : label, .name = action, .n = total);
}

void describe_forecast(const Ui *ui, Pen *pen, const char *action, const Forecast *forecast)
{
    pen_line(pen, forecast_sentence(ui, action, forecast).bytes, forecast_ink(forecast));
}

static int gravest_first(const void *a, const void *b)
{
    const Injury *first = a;
    const Injury *second = b;
    return first->amount != second->amount ? second->amount - first->amount
                                           : first->monster - second->monster;
}

void describe_wounds(const Ui *ui, Pen *pen, const Wounds *wounds)
{
    enum { FIGURE_WIDTH = 5 };
    Wounds sorted = *wounds;
    qsort(sorted.at, (size_t)sorted.count, sizeof *sorted.at, gravest_first);
    for (const Injury *injury = sorted.at; injury < sorted.at + sorted.count; injury++) {
        Text figure = text_of("");
        text_appendf(&figure, "%*d", FIGURE_WIDTH - 1, -injury->amount);
        pen_column(pen, max_int(FIGURE_WIDTH, figure.length + 1), figure.bytes, ink(COLOR_RED));
        pen_column(pen, pen->area.width, words_cause(&ui->words, injury->cause).bytes,
                   ink(COLOR_TEXT));
        pen_end(pen);
    }
}

void describe_cost(const Ui *ui, Pen *pen, const char *action, const Command *command)
{
    if (command_refusal(ui->game, command) != MSG_NONE)
        return;
    const Forecast forecast = forecast_command(ui->game, command);
    if (forecast_may_cost(&forecast) || outlook_forecast(ui->outlook, ui->game)->wounds.total > 0)
        describe_forecast(ui, pen, action, &forecast);
}
