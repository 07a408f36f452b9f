#include "findings.h"

#include "tsubomori/app/statistics.h"
#include "tsubomori/session/words.h"

#include <inttypes.h>

enum { DEADLIEST_SHOWN = 12, LEAST_SHOWN = 15 };

static double percent(int part, int whole)
{
    return whole ? 100.0 * part / whole : 0;
}

void describe_outcomes(Document *document, const Tally *tally)
{
    const int won = tally->results[TRIAL_WON];
    const int stuck = tally->results[TRIAL_STUCK];
    const Interval interval = wilson_interval(won, tally->games);
    document_paragraph(
        document, "Win rate %.1f%% (95%% interval %.1f%% to %.1f%%): %d won, %d died, %d stuck.",
        percent(won, tally->games), 100 * interval.low, 100 * interval.high, won,
        tally->results[TRIAL_DIED], stuck);
    Text seeds = text_of("");
    for (int i = 0; i < min_int(stuck, STUCK_SEEDS_KEPT); i++)
        text_appendf(&seeds, "%s%" PRIu64, i ? ", " : "", tally->stuck_seeds[i]);
    if (stuck > 0)
        document_paragraph(document, "Stuck seeds: %s%s.", seeds.bytes,
                           stuck > STUCK_SEEDS_KEPT ? " and more, which --csv lists" : "");
    if (tally->script_errors > 0)
        document_paragraph(document, "Script errors: %" PRId64 ". --paranoid shows the first.",
                           tally->script_errors);
}

static void describe_deaths_by_floor(Document *document, const Tally *tally, int deepest)
{
    static const Column columns[] = {{"Floor"},
                                     {"Reached"},
                                     {"Deaths", .chart = CHART_BARS},
                                     {"Of all", 1, "%"},
                                     {"Risk", 1, "%"}};
    document_section(document, "Deaths by floor");
    document_table(document, columns, COUNT_OF(columns));
    for (int depth = 1; depth <= deepest; depth++) {
        const FloorTally *floor = &tally->floors[depth];
        document_row(document,
                     (Row){{{.number = depth},
                            {.number = floor->arrivals},
                            {.number = floor->deaths},
                            {.number = percent(floor->deaths, tally->results[TRIAL_DIED])},
                            {.number = percent(floor->deaths, floor->arrivals)}}});
    }
}

static int by_deaths(const void *first, const void *second)
{
    const CauseTally *a = first;
    const CauseTally *b = second;
    if (a->deaths != b->deaths)
        return b->deaths - a->deaths;
    return (a->first_seed > b->first_seed) - (a->first_seed < b->first_seed);
}

static void describe_deadliest(Document *document, const Content *content, const Tally *tally)
{
    static const Column columns[] = {{"Killer", .words = true},
                                     {"Deaths", .chart = CHART_BARS},
                                     {"Of all", 1, "%"},
                                     {"Floor", 1},
                                     {"Seed"}};
    const size_t size = (size_t)tally->cause_count * sizeof *tally->causes;
    CauseTally *causes = memcpy(arena_allocate(&document->arena, size), tally->causes, size);
    qsort(causes, (size_t)tally->cause_count, sizeof *causes, by_deaths);
    document_section(document, "Deadliest monsters and other killers");
    document_table(document, columns, COUNT_OF(columns));
    for (int i = 0; i < min_int(tally->cause_count, DEADLIEST_SHOWN); i++) {
        const Text name = words_cause(&(Words){content, &content->keymap}, causes[i].cause);
        document_row(document,
                     (Row){{document_words(document, name.bytes),
                            {.number = causes[i].deaths},
                            {.number = percent(causes[i].deaths, tally->results[TRIAL_DIED])},
                            {.number = (double)causes[i].floors / causes[i].deaths},
                            {arena_printf(&document->arena, "%" PRIu64, causes[i].first_seed)}}});
    }
}

static void describe_causes(Document *document, const Tally *tally)
{
    static const Column columns[] = {
        {"Cause", .words = true}, {"Deaths", .chart = CHART_BARS}, {"Of all", 1, "%"}};
    document_section(document, "Causes of death");
    document_table(document, columns, COUNT_OF(columns));
    for (int type = 0; type < COUNT_OF(tally->deaths_by_type); type++) {
        const int deaths = tally->deaths_by_type[type];
        if (deaths > 0)
            document_row(document,
                         (Row){{{cause_type_names.at[type]},
                                {.number = deaths},
                                {.number = percent(deaths, tally->results[TRIAL_DIED])}}});
    }
}

static void describe_arrivals(Document *document, const Tally *tally, int deepest)
{
    static const Column columns[1 + GAUGE_COUNT] = {
        {"Floor"},
        [1 + GAUGE_LEVEL] = {"Level", 1, .chart = CHART_LINE},
        [1 + GAUGE_HP] = {"HP", .chart = CHART_LINE},
        [1 + GAUGE_MAX_HP] = {"Max HP"},
        [1 + GAUGE_BELLY] = {"Belly", .chart = CHART_LINE},
        [1 + GAUGE_FOOD] = {"Food carried", .chart = CHART_LINE}};
    document_section(document, "The average hero on reaching each floor");
    document_table(document, columns, COUNT_OF(columns));
    for (int depth = 1; depth <= deepest; depth++) {
        const FloorTally *floor = &tally->floors[depth];
        if (floor->arrivals == 0)
            continue;
        Row row = {{{.number = depth}}};
        for (Gauge gauge = 0; gauge < GAUGE_COUNT; gauge++)
            row.cells[1 + gauge].number = (double)floor->gauges[gauge] / floor->arrivals;
        document_row(document, row);
    }
}

typedef struct {
    int kind;
    Share share;
} Ranked;

static int by_least_share(const void *first, const void *second)
{
    const Ranked *a = first;
    const Ranked *b = second;
    const int64_t difference = a->share.part * b->share.whole - b->share.part * a->share.whole;
    if (difference == 0 && a->share.whole != b->share.whole)
        return a->share.whole < b->share.whole ? 1 : -1;
    return difference != 0 ? (difference > 0) - (difference < 0) : a->kind - b->kind;
}

static void describe_least(Document *document, const Content *content, Catalog catalog,
                           const Share *shares)
{
    Ranked *ranked = arena_allocate(&document->arena, MAX_KINDS * sizeof *ranked);
    int count = 0;
    for (int kind = 0; kind < content_count(content, catalog); kind++)
        if (shares[kind].whole > 0)
            ranked[count++] = (Ranked){kind, shares[kind]};
    qsort(ranked, (size_t)count, sizeof *ranked, by_least_share);
    for (const Ranked *each = ranked; each < ranked + min_int(count, LEAST_SHOWN); each++)
        document_row(
            document,
            (Row){{document_words(document, catalog == CATALOG_ITEMS
                                                ? content->items[each->kind].name
                                                : content->monsters[each->kind].levels[0].name),
                   {.number = (double)each->share.whole},
                   {.number = (double)each->share.part},
                   {.number = 100.0 * (double)each->share.part / (double)each->share.whole}}});
}

static void describe_waste(Document *document, const Content *content, const Tally *tally)
{
    static const Column items[] = {
        {"Item", .words = true}, {"Found in"}, {"Used in"}, {"Share", 1, "%"}};
    static const Column families[] = {
        {"Family", .words = true}, {"Fights"}, {"With trick"}, {"Share", 1, "%"}};
    document_section(document, "Items found but least used, by games");
    document_table(document, items, COUNT_OF(items));
    describe_least(document, content, CATALOG_ITEMS, tally->items);
    document_section(document, "Families that most often die before their trick");
    document_table(document, families, COUNT_OF(families));
    describe_least(document, content, CATALOG_MONSTERS, tally->families);
}

static int deepest_reached(const Tally *tally)
{
    int deepest = MAX_DEPTH;
    while (deepest > 1 && tally->floors[deepest].arrivals == 0)
        deepest--;
    return deepest;
}

void describe_floors_side_by_side(Document *document, const Tally *tallies)
{
    static const Column columns[] = {{"Floor"},          {"Reached A"},      {"Reached B"},
                                     {"Risk A", 1, "%"}, {"Risk B", 1, "%"}, {"Level A", 1},
                                     {"Level B", 1}};
    document_section(document, "The floors, side by side");
    document_table(document, columns, COUNT_OF(columns));
    for (int depth = 1;
         depth <= max_int(deepest_reached(&tallies[0]), deepest_reached(&tallies[1])); depth++) {
        Row row = {{{.number = depth}}};
        for (int side = 0; side < MAX_SIDES; side++) {
            const FloorTally *floor = &tallies[side].floors[depth];
            row.cells[1 + side].number = floor->arrivals;
            row.cells[3 + side].number = percent(floor->deaths, floor->arrivals);
            row.cells[5 + side].number =
                (double)floor->gauges[GAUGE_LEVEL] / max_int(1, floor->arrivals);
            row.cells[3 + side].words = row.cells[5 + side].words = floor->arrivals ? NULL : "-";
        }
        document_row(document, row);
    }
}

void describe_results(Document *document, const Batch *batch, const Tally *tally)
{
    const Conditions *side = &batch->sides[0];
    document->title =
        document_words(document, arena_printf(&document->arena,
                                              "%s: the %s bot, %d game%s from seed %" PRIu64,
                                              side->content->dungeons[side->dungeon].name,
                                              bot_style_names.at[side->style], tally->games,
                                              tally->games == 1 ? "" : "s", batch->first_seed))
            .words;
    document_section(document, NULL);
    if (tally->games < batch->games)
        document_paragraph(document, "Interrupted after %d of %d games.", tally->games,
                           batch->games);
    if (tally->games == 0)
        return;
    describe_outcomes(document, tally);
    document_paragraph(document, "%" PRId64 " turns, at %.0f turns a second per core.",
                       tally->turns, (double)tally->turns / tally->seconds);
    const int deepest = deepest_reached(tally);
    if (tally->results[TRIAL_DIED] > 0) {
        describe_deaths_by_floor(document, tally, deepest);
        describe_deadliest(document, side->content, tally);
        describe_causes(document, tally);
    }
    describe_arrivals(document, tally, deepest);
    describe_waste(document, side->content, tally);
}
