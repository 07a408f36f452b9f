#include "summary.h"

enum { REVIEWED_TURNS = 10, REVIEWED_PARAGRAPHS = 6 };

static void add_line(Buffer *out, const char *text)
{
    buffer_printf(out, "  %s\n", text);
}

static void add_heading(const Ui *ui, Buffer *out, Label label)
{
    buffer_printf(out, "\n%s\n", ui_text(ui, label));
}

static void add_figures(const Ui *ui, Buffer *out)
{
    const KnownRun run = view_run(ui->game);
    const RunNotes *notes = run_notes(ui->run);
    buffer_printf(out, "%s\n",
                  ui_fill(ui, LABEL_SUMMARY_TITLE,
                          .text = words_fate(&ui->words, run.outcome, run.cause).bytes,
                          .name = ui->content->dungeons[run.dungeon].name, .n = run.depth)
                      .bytes);
    buffer_printf(
        out, "  %s   %s   %s\n",
        ui_fill(ui, notes->practice ? LABEL_TALLY_PRACTICE : LABEL_TALLY_SCORE, .n = run.score)
            .bytes,
        ui_fill(ui, LABEL_SUMMARY_KILLS, .n = run.kills).bytes,
        words_seed(&ui->words, run.seed).bytes);
    add_line(out,
             words_tally(&ui->words, view_hero(ui->game).level, run.turn, run.steps, notes->seconds)
                 .bytes);
}

static bool same_cause(Cause a, Cause b)
{
    return a.type == b.type && a.kind == b.kind && a.level == b.level;
}

static void add_wounds(const Ui *ui, Buffer *out)
{
    Wound totals[REMEMBERED_WOUNDS];
    int count = 0;
    for (int i = 1; i <= min_int(ui->wound_count, REMEMBERED_WOUNDS); i++) {
        const Wound *wound = &ui->wounds[(ui->wound_count - i) % REMEMBERED_WOUNDS];
        if (wound->turn + REVIEWED_TURNS <= view_run(ui->game).turn)
            break;
        int same = 0;
        while (same < count && !same_cause(totals[same].cause, wound->cause))
            same++;
        if (same == count)
            totals[count++] = *wound;
        else
            totals[same].amount += wound->amount;
    }
    if (count > 0)
        buffer_printf(out, "\n%s\n", ui_fill(ui, LABEL_SUMMARY_WOUNDS, .n = REVIEWED_TURNS).bytes);
    for (int i = 0; i < count; i++)
        add_line(out, ui_fill(ui, LABEL_SUMMARY_WOUND, .n = totals[i].amount,
                              .name = words_cause(&ui->words, totals[i].cause).bytes)
                          .bytes);
}

static void add_last_turns(const Ui *ui, Buffer *out)
{
    const Log *log = &ui->log;
    const int first = log_paragraphs_back(log, REVIEWED_PARAGRAPHS);
    buffer_printf(out, "\n%s", ui_text(ui, LABEL_SUMMARY_LAST_TURNS));
    for (int i = first; i < log->total; i++) {
        const LogEntry *entry = log_entry(log, i);
        const bool opens = i == first || log_entry(log, i - 1)->paragraph != entry->paragraph;
        buffer_printf(out, "%s%s", opens ? "\n  " : " ", entry->text);
        if (entry->repeats > 1)
            buffer_printf(out, " (x%d)", entry->repeats);
    }
    buffer_append_string(out, "\n");
}

// Lists either the unknown items, with what they were, or the others.
static void add_items(const Ui *ui, Buffer *out, const KnownItems *items, bool unknown,
                      bool *headed)
{
    for (const KnownItem *item = items->at; item < items->at + items->count; item++) {
        if ((item->kind == NO_KIND) == unknown) {
            if (!*headed)
                add_heading(ui, out, unknown ? LABEL_SUMMARY_UNKNOWN : LABEL_SUMMARY_PACK);
            *headed = true;
            const Text name = words_item(&ui->words, item);
            const char *truth = ui->content->items[view_truth(ui->game, item->id)].name;
            add_line(out,
                     unknown
                         ? ui_fill(ui, LABEL_SUMMARY_WAS, .item = name.bytes, .other = truth).bytes
                         : name.bytes);
        }
        if (item->held > 0) {
            KnownItems contents;
            view_pot(ui->game, item->id, &contents);
            add_items(ui, out, &contents, unknown, headed);
        }
    }
}

Buffer summary_write(const Ui *ui)
{
    Buffer out = {0};
    KnownItems pack;
    view_pack(ui->game, &pack);
    add_figures(ui, &out);
    if (view_run(ui->game).outcome == OUTCOME_DIED) {
        add_wounds(ui, &out);
        add_last_turns(ui, &out);
    }
    add_items(ui, &out, &pack, true, &(bool){false});
    add_items(ui, &out, &pack, false, &(bool){false});
    return out;
}
