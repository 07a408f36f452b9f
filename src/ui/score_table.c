#include "tsubomori/ui/score_table.h"

#include <inttypes.h>
#include <string.h>

enum { COLUMNS = 6 };

// Negative widths are aligned to the right. A text that is too long pushes the rest along.
static Text row_of(const char *const texts[COLUMNS])
{
    static const int widths[COLUMNS] = {-6, 10, 12, -5, -10, 0};
    Text row = text_of("");
    for (int i = 0; i < COLUMNS; i++) {
        const int padding = max_int(0, abs(widths[i]) - string_width(texts[i]));
        text_appendf(&row, "%s%*s%s%*s", i > 0 ? " " : "", widths[i] < 0 ? padding : 0, "",
                     texts[i], widths[i] > 0 ? padding : 0, "");
    }
    return row;
}

Text score_heading(const Words *words)
{
    static const Label headings[] = {LABEL_COLUMN_SCORE, LABEL_COLUMN_DATE, LABEL_COLUMN_DUNGEON,
                                     LABEL_COLUMN_FLOOR, LABEL_COLUMN_SEED, LABEL_COLUMN_FATE};
    const char *texts[COLUMNS];
    for (int i = 0; i < COLUMNS; i++)
        texts[i] = label_text(words, headings[i]);
    return row_of(texts);
}

Text score_row(const Words *words, const Score *score)
{
    char numbers[4][24] = {0};
    snprintf(numbers[0], sizeof numbers[0], "%d", score->score);
    // A run's id begins with its date.
    if (strspn(score->run, "0123456789") == sizeof "YYYYMMDD" - 1)
        snprintf(numbers[1], sizeof numbers[1], "%.4s-%.2s-%.2s", score->run, score->run + 4,
                 score->run + 6);
    snprintf(numbers[2], sizeof numbers[2], "%d", score->depth);
    snprintf(numbers[3], sizeof numbers[3], "%" PRIu64, score->seed);
    const DungeonKind dungeon = content_find(words->content, CATALOG_DUNGEONS, score->dungeon);
    const Text fate = words_fate(words, score->outcome, score_cause(words->content, score));
    return row_of((const char *[]){numbers[0], numbers[1],
                                   dungeon == NO_KIND ? score->dungeon
                                                      : words->content->dungeons[dungeon].name,
                                   numbers[2], numbers[3], fate.bytes});
}

Text score_totals(const Words *words, const Scores *scores)
{
    if (scores->count == 0)
        return text_of(label_text(words, LABEL_SCORES_EMPTY));
    Text turns = text_of("");
    text_appendf(&turns, "%lld", scores->turns);
    Text totals =
        words_label(words, LABEL_SCORES_RUNS, (Args){.n = scores->count, .m = scores->wins});
    text_appendf(&totals, "  %s",
                 words_label(words, LABEL_SCORES_TOTALS,
                             (Args){.n = scores->deepest,
                                    .name = turns.bytes,
                                    .text = words_duration(scores->seconds).bytes})
                     .bytes);
    return totals;
}
