#include "tsubomori/session/summary.h"

#define FILL(label, ...) words_label(&session->words, label, (Args){__VA_ARGS__})

enum { REVIEWED_TURNS = 10, REVIEWED_PARAGRAPHS = 6 };

static void add_line(Buffer *out, const char *text)
{
    buffer_printf(out, "  %s\n", text);
}

static void add_heading(const Session *session, Buffer *out, Label label)
{
    buffer_printf(out, "\n%s\n", label_text(&session->words, label));
}

static void add_figures(const Session *session, Buffer *out)
{
    const KnownRun run = view_run(session->words.game);
    const RunNotes *notes = run_notes(session->run);
    buffer_printf(out, "%s\n",
                  FILL(LABEL_SUMMARY_TITLE,
                       .text = words_fate(&session->words, run.outcome, run.cause).bytes,
                       .name = session->words.content->dungeons[run.dungeon].name, .n = run.depth)
                      .bytes);
    buffer_printf(
        out, "  %s   %s   %s\n",
        FILL(notes->practice ? LABEL_TALLY_PRACTICE : LABEL_TALLY_SCORE, .n = run.score).bytes,
        FILL(LABEL_SUMMARY_KILLS, .n = run.kills).bytes,
        words_seed(&session->words, run.seed).bytes);
    add_line(out, words_tally(&session->words, view_hero(session->words.game).level, run.turn,
                              run.steps, notes->seconds)
                      .bytes);
}

static bool same_cause(Cause a, Cause b)
{
    return a.type == b.type && a.kind == b.kind && a.level == b.level;
}

static void add_wounds(const Session *session, Buffer *out)
{
    Wound totals[REMEMBERED_WOUNDS];
    int count = 0;
    for (int i = 1; i <= min_int(session->wound_count, REMEMBERED_WOUNDS); i++) {
        const Wound *wound = &session->wounds[(session->wound_count - i) % REMEMBERED_WOUNDS];
        if (wound->turn + REVIEWED_TURNS <= view_run(session->words.game).turn)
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
        buffer_printf(out, "\n%s\n", FILL(LABEL_SUMMARY_WOUNDS, .n = REVIEWED_TURNS).bytes);
    for (int i = 0; i < count; i++)
        add_line(out, FILL(LABEL_SUMMARY_WOUND, .n = totals[i].amount,
                           .name = words_cause(&session->words, totals[i].cause).bytes)
                          .bytes);
}

static void add_last_turns(const Session *session, Buffer *out)
{
    const Log *log = &session->log;
    const int first = log_paragraphs_back(log, REVIEWED_PARAGRAPHS);
    buffer_printf(out, "\n%s", label_text(&session->words, LABEL_SUMMARY_LAST_TURNS));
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
static void add_items(const Session *session, Buffer *out, const KnownItems *items, bool unknown,
                      bool *headed)
{
    for (const KnownItem *item = items->at; item < items->at + items->count; item++) {
        if ((item->kind == NO_KIND) == unknown) {
            if (!*headed)
                add_heading(session, out, unknown ? LABEL_SUMMARY_UNKNOWN : LABEL_SUMMARY_PACK);
            *headed = true;
            const Text name = words_item(&session->words, item);
            const char *truth =
                session->words.content->items[view_truth(session->words.game, item->id)].name;
            add_line(out, unknown
                              ? FILL(LABEL_SUMMARY_WAS, .item = name.bytes, .other = truth).bytes
                              : name.bytes);
        }
        if (item->held > 0) {
            KnownItems contents;
            view_pot(session->words.game, item->id, &contents);
            add_items(session, out, &contents, unknown, headed);
        }
    }
}

Buffer summary_write(const Session *session)
{
    Buffer out = {0};
    KnownItems pack;
    view_pack(session->words.game, &pack);
    add_figures(session, &out);
    const Outcome outcome = view_run(session->words.game).outcome;
    const char *scene =
        view_scene(session->words.game, outcome == OUTCOME_WON ? SCENE_ENDING : SCENE_DEFEAT);
    if (*scene && outcome != OUTCOME_GAVE_UP)
        buffer_printf(&out, "\n  %s\n", words_fill(&session->words, scene, (Args){0}).bytes);
    if (view_run(session->words.game).outcome == OUTCOME_DIED) {
        add_wounds(session, &out);
        add_last_turns(session, &out);
    }
    add_items(session, &out, &pack, true, &(bool){false});
    add_items(session, &out, &pack, false, &(bool){false});
    return out;
}
