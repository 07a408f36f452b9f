// `tsubomori` with no subcommand, and `tsubomori replay`.
#include "tsubomori/app/latest_run.h"
#include "tsubomori/app/screen_loop.h"
#include "tsubomori/app/subcommands.h"
#include "tsubomori/rules/view.h"

static ExitStatus continue_run(Setup *setup, const Options *options)
{
    const char *id = find_latest_run(setup);
    if (!id)
        return EXIT_BAD_DATA;
    Text message;
    Run *run = run_resume(setup->save_folder, id, setup->game, &message);
    if (!run) {
        fprintf(stderr, "%s\n", message.bytes);
        return EXIT_BAD_DATA;
    }
    return run_screens(setup, options, (Opening){.run = run, .notice = message.bytes});
}

static ExitStatus play(Setup *setup, const Options *options)
{
    const OptionSet starts =
        BIT(OPTION_NEW) | BIT(OPTION_SEED) | BIT(OPTION_DUNGEON) | BIT(OPTION_SCENARIO);
    if (option_given(options, OPTION_CONTINUE))
        return continue_run(setup, options);
    if (!(options->given & starts))
        return run_screens(setup, options, (Opening){0});
    const uint64_t seed = option_given(options, OPTION_SEED) ? options->numbers[OPTION_SEED]
                                                             : random_seed() % SEEDS_DRAWN;
    const ExitStatus status = setup_start_run(setup, options, seed);
    if (status != EXIT_FINE)
        return status;
    return run_screens(setup, options,
                       (Opening){true, {.practice = option_given(options, OPTION_SCENARIO)}});
}

static ExitStatus verify(const Setup *setup, const char *path, const ReplayFacts *facts)
{
    Problems problems = {0};
    if (facts->other_data)
        puts("This replay was made with other data or rules.");
    if (facts->differs_at != NO_TURN)
        problem(&problems, (Origin){path, facts->differing_line},
                "the game differs from the replay at turn %d", facts->differs_at);
    if (facts->damaged_line)
        problem(&problems, (Origin){path, facts->damaged_line}, "this line is damaged");
    if (facts->torn)
        problem(&problems, (Origin){path, 0}, "it is cut short");
    const KnownRun run = view_run(setup->game);
    if (problems.count == 0)
        printf("ok turns=%d floor=%d result=%s\n", run.turn, run.depth,
               outcome_names.at[run.outcome]);
    return report_problems(&problems);
}

static ExitStatus replay(Setup *setup, const Options *options)
{
    Problems problems = {0};
    Replay *opened = replay_open_file(setup->game, options->file, &problems);
    if (!opened)
        return report_problems(&problems);
    if (!option_given(options, OPTION_VERIFY))
        return run_screens(setup, options, (Opening){.replay = opened});
    const ExitStatus status = verify(setup, options->file, replay_facts(opened));
    replay_close(opened);
    return status;
}

static ExitStatus with_screen_setup(const Options *options,
                                    ExitStatus (*run)(Setup *, const Options *))
{
    if (option_given(options, OPTION_VIEW) &&
        option_choice("view", &view_mode_names, options->texts[OPTION_VIEW]) == NO_NAME)
        return EXIT_BAD_USAGE;
    Options fitted = *options;
    if (!options->utf8_locale)
        fitted.texts[OPTION_LANG] = "en"; // nothing else could be shown
    Setup setup;
    ExitStatus status = setup_open(&setup, &fitted);
    if (status == EXIT_FINE)
        status = run(&setup, &fitted);
    setup_close(&setup);
    return status;
}

ExitStatus run_play(const Options *options)
{
    return with_screen_setup(options, play);
}

ExitStatus run_replay_file(const Options *options)
{
    return with_screen_setup(options, replay);
}
