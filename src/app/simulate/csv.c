#include "csv.h"

#include <inttypes.h>

void csv_print_header(const Batch *batch, FILE *stream)
{
    static const char *const columns[] = {"result", "floor", "turns",       "level",
                                          "score",  "cause", "cause_level", "kills"};
    fputs("seed", stream);
    for (int side = 0; side < batch->side_count; side++)
        for (int i = 0; i < COUNT_OF(columns); i++)
            fprintf(stream, ",%s%s", side ? "b_" : "", columns[i]);
    fputs(",items_used,plus,runes", stream);
    fputs(batch->side_count > 1 ? ",b_items_used,b_plus,b_runes" : "", stream);
    fputc('\n', stream);
}

// An id has nothing in it that needs quoting, but it may start with a minus, as a formula does.
static const char *formula_guard(const char *id)
{
    return id[0] == '-' ? "'" : "";
}

void csv_print_row(const Batch *batch, const Trial *trials, FILE *stream)
{
    fprintf(stream, "%" PRIu64, trials[0].seed);
    for (int side = 0; side < batch->side_count; side++) {
        const Trial *trial = &trials[side];
        const bool died = trial->result == TRIAL_DIED;
        const char *cause = died ? cause_id(batch->sides[side].content, trial->cause) : "";
        fprintf(stream, ",%s,%d,%d,%d,%d,%s%s,%d,%d", trial_result_names.at[trial->result],
                trial->floor, trial->turns, trial->level, trial->score, formula_guard(cause), cause,
                died && trial->cause.type == CAUSE_MONSTER ? trial->cause.level : 0, trial->kills);
    }
    for (const Trial *trial = trials; trial < trials + batch->side_count; trial++)
        fprintf(stream, ",%d,%d,%d", trial->usage.items_used, trial->plus, trial->runes);
    fputc('\n', stream);
}
