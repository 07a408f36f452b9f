// `tsubomori simulate`
#include "csv.h"
#include "findings.h"
#include "interrupt.h"
#include "progress.h"

#include "tsubomori/app/setup.h"
#include "tsubomori/app/subcommands.h"
#include "tsubomori/base/files.h"
#include "tsubomori/turn/forecast.h"

#include <errno.h>
#include <inttypes.h>
#include <sched.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    Arena arena;
    Setup setups[MAX_SIDES];
    const char *names[MAX_SIDES]; // of their data
    Batch batch;
    bool csv;
    FILE *page;
    Progress progress;
    Tally tallies[MAX_SIDES];
    Comparison comparison;
    Text fault;
} Simulation;

static bool receive(void *receiver, const Trial *trials)
{
    Simulation *simulation = receiver;
    const Batch *batch = &simulation->batch;
    for (int side = 0; side < batch->side_count; side++) {
        if (trials[side].fault.length == 0)
            continue;
        text_appendf(&simulation->fault, "seed %" PRIu64 "%s%s: %s", trials[side].seed,
                     side ? " on " : "", side ? simulation->names[side] : "",
                     trials[side].fault.bytes);
        return false;
    }
    for (int side = 0; side < batch->side_count; side++)
        tally_add(&simulation->tallies[side], &simulation->arena, &trials[side]);
    if (batch->side_count > 1)
        comparison_add(&simulation->comparison, &simulation->arena, batch->sides, trials);
    if (simulation->csv)
        csv_print_row(batch, trials, stdout);
    progress_update(&simulation->progress, simulation->tallies[0].games);
    return !ferror(stdout);
}

static int cores(void)
{
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

static ExitStatus open_side(Simulation *simulation, Options options, BotStyle style)
{
    const int side = simulation->batch.side_count++;
    Setup *setup = &simulation->setups[side];
    if (side > 0) {
        const Conditions *first = &simulation->batch.sides[0];
        const char *folder = options.texts[OPTION_COMPARE];
        if (!is_whole_data_folder(folder))
            options.overlay = folder;
        else
            options.texts[OPTION_DATA] = folder;
        options.texts[OPTION_DUNGEON] =
            content_id(first->content, CATALOG_DUNGEONS, first->dungeon);
        options.texts[OPTION_RECORD] = NULL;
    }
    // The report is in English, so its names are too unless --lang says otherwise.
    if (!options.texts[OPTION_LANG])
        options.texts[OPTION_LANG] = "en";
    const ExitStatus status = setup_open(setup, &options);
    if (status != EXIT_FINE)
        return status;
    problems_print(&setup->content->warnings, stderr);
    simulation->names[side] =
        options.overlay
            ? arena_printf(&simulation->arena, "A, with %s laid over it", options.overlay)
            : setup->data_folder;
    simulation->batch.sides[side] = (Conditions){setup->content,
                                                 setup->dungeon,
                                                 style,
                                                 option_given(&options, OPTION_PARANOID),
                                                 options.texts[OPTION_RECORD],
                                                 setup->game};
    forecast_study_kinds(setup->game);
    return EXIT_FINE;
}

// Done before any game is played, so that a wrong path wastes no time.
static ExitStatus open_outputs(Simulation *simulation, const Options *options)
{
    const char *folder = options->texts[OPTION_RECORD];
    if (folder && !folder_create(folder))
        return failure("cannot create the folder %s: %s", folder, strerror(errno));
    const char *page = options->texts[OPTION_HTML];
    simulation->page = page ? fopen(page, "w") : NULL;
    if (page && !simulation->page)
        return failure("cannot write %s: %s", page, strerror(errno));
    return EXIT_FINE;
}

static ExitStatus prepare(Simulation *simulation, const Options *options)
{
    const char *bot = options->texts[OPTION_BOT];
    const int style = bot ? option_choice("bot", &bot_style_names, bot) : BOT_CAREFUL;
    if (style == NO_NAME)
        return EXIT_BAD_USAGE;
    if (options->numbers[OPTION_GAMES] - 1 > UINT64_MAX - options->numbers[OPTION_SEED])
        return usage_error("that many games would count past the last seed, %" PRIu64, UINT64_MAX);
    const char *other = options->texts[OPTION_COMPARE];
    if (other && !folder_exists(other))
        return failure("--compare takes a folder, such as a mod's, and %s is not one", other);
    simulation->csv = option_given(options, OPTION_CSV);
    simulation->batch = (Batch){
        .first_seed = options->numbers[OPTION_SEED],
        .games = (int)options->numbers[OPTION_GAMES],
        .jobs = option_given(options, OPTION_JOBS) ? (int)options->numbers[OPTION_JOBS] : cores(),
        .receive = receive,
        .receiver = simulation,
    };
    ExitStatus status = open_side(simulation, *options, (BotStyle)style);
    if (status == EXIT_FINE && option_given(options, OPTION_COMPARE))
        status = open_side(simulation, *options, (BotStyle)style);
    return status == EXIT_FINE ? open_outputs(simulation, options) : status;
}

static void print_report(const Simulation *simulation)
{
    Document document = {0};
    describe_results(&document, &simulation->batch, &simulation->tallies[0]);
    if (simulation->comparison.games > 0) {
        document_section(&document, "The same seeds on the other data");
        describe_outcomes(&document, &simulation->tallies[1]);
        describe_comparison(&document, &simulation->comparison, simulation->names);
        describe_floors_side_by_side(&document, simulation->tallies);
    }
    if (!simulation->csv)
        document_print_text(&document, stdout);
    if (simulation->page)
        document_print_html(&document, simulation->page);
    arena_free(&document.arena);
}

static ExitStatus simulate(Simulation *simulation)
{
    interrupt_hold();
    // Rows that are going to the terminal show progress well enough.
    simulation->progress =
        progress_start(simulation->batch.games, !simulation->csv || !isatty(STDOUT_FILENO));
    if (simulation->csv)
        csv_print_header(&simulation->batch, stdout);
    batch_run(&simulation->batch);
    progress_erase(&simulation->progress);
    if (simulation->fault.length > 0)
        return failure("%s", simulation->fault.bytes);
    print_report(simulation);
    return EXIT_FINE;
}

ExitStatus simulate_main(const Options *options)
{
    Simulation simulation = {0};
    ExitStatus status = prepare(&simulation, options);
    if (status == EXIT_FINE)
        status = simulate(&simulation);
    if (simulation.page) {
        const bool failed = ferror(simulation.page);
        if (fclose(simulation.page) != 0 || failed)
            status = failure("cannot write %s: %s", options->texts[OPTION_HTML], strerror(errno));
    }
    for (int side = 0; side < simulation.batch.side_count; side++)
        setup_close(&simulation.setups[side]);
    arena_free(&simulation.arena);
    interrupt_release();
    return status;
}
