#include "findings.h"

#include "tsubomori/app/statistics.h"

#include <string.h>

enum { CAUSES_SHOWN = 8 };

// Noise alone gets any row of one table called real in at most this share of comparisons.
static const double false_alarms = 0.05;

static double p_value(const Paired *paired)
{
    return sign_test(paired->ups, paired->downs);
}

// `tests` is how many rows share the allowance for false alarms (Bonferroni's correction).
static const char *verdict(const Paired *paired, int tests)
{
    if (paired->ups + paired->downs == 0)
        return "same";
    if (p_value(paired) * tests >= false_alarms)
        return "noise";
    return paired->ups > paired->downs ? "higher" : "lower";
}

static void add_row(Document *document, const Paired *paired, int divisor, int tests)
{
    const double p = p_value(paired);
    document_row(document, (Row){{document_words(document, paired->name),
                                  {.number = (double)paired->sums[0] / divisor},
                                  {.number = (double)paired->sums[1] / divisor},
                                  {.number = paired->ups},
                                  {.number = paired->downs},
                                  {p < 0.001 ? "<0.001" : NULL, p},
                                  {verdict(paired, tests)}}});
}

static int by_evidence(const void *first, const void *second)
{
    const Paired *a = first;
    const Paired *b = second;
    const double gap = p_value(a) - p_value(b);
    return gap < 0 ? -1 : gap > 0 ? 1 : strcmp(a->name, b->name);
}

static void describe_killers(Document *document, const Comparison *comparison)
{
    static const Column columns[] = {
        {"Deaths by", .words = true}, {"A"}, {"B"}, {"Up"}, {"Down"}, {"p", 3},
        {"B is", .words = true}};
    const size_t size = (size_t)comparison->cause_count * sizeof *comparison->causes;
    Paired *causes = memcpy(arena_allocate(&document->arena, size), comparison->causes, size);
    qsort(causes, (size_t)comparison->cause_count, sizeof *causes, by_evidence);
    document_section(document, "The killers that changed most");
    document_table(document, columns, COUNT_OF(columns));
    for (int i = 0; i < min_int(comparison->cause_count, CAUSES_SHOWN); i++)
        add_row(document, &causes[i], 1, comparison->cause_count);
}

void describe_comparison(Document *document, const Comparison *comparison,
                         const char *const *folders)
{
    static const Column columns[] = {
        {"Average", .words = true}, {"A", 1}, {"B", 1}, {"Up"}, {"Down"}, {"p", 3},
        {"B is", .words = true}};
    document_section(document, "What changed from A to B");
    document_paragraph(document, "A: %s", folders[0]);
    document_paragraph(document, "B: %s", folders[1]);
    if (comparison->unchanged == comparison->games) {
        document_paragraph(document, "Nothing: every game ended the same way.");
        return;
    }
    document_paragraph(document,
                       "%d of %d games ended differently. Up and Down count the seeds on which B's "
                       "number is above and below A's; p is how often chance alone splits them so "
                       "unevenly. Higher and lower are more than noise.",
                       comparison->games - comparison->unchanged, comparison->games);
    document_table(document, columns, COUNT_OF(columns));
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++)
        add_row(document, &comparison->measures[measure], comparison->games, MEASURE_COUNT);
    if (comparison->cause_count > 0)
        describe_killers(document, comparison);
}
