// `tsubomori script`
#include "tsubomori/app/action_reader.h"
#include "tsubomori/app/latest_run.h"
#include "tsubomori/app/subcommands.h"

static ExitStatus peek_at_latest_run(Setup *setup)
{
    const char *id = find_latest_run(setup);
    if (!id)
        return EXIT_BAD_DATA;
    Resumed resumed = run_resume(setup_run_home(setup), id, RESUME_TO_LOOK);
    arena_free(&resumed.journal.arena);
    if (resumed.message.length > 0)
        fprintf(stderr, "%s\n", resumed.message.bytes);
    return resumed.result == RESUMED ? EXIT_FINE : EXIT_BAD_DATA;
}

static ExitStatus play_script(Setup *setup, const Options *options)
{
    const ExitStatus status = option_given(options, OPTION_CONTINUE)
                                  ? peek_at_latest_run(setup)
                                  : setup_start_run(setup, options, options->numbers[OPTION_SEED]);
    if (status != EXIT_FINE)
        return status;
    Problems problems = {0};
    play_action_lines(setup->game, stdin, "stdin", stdout, &problems);
    return report_problems(&problems);
}

ExitStatus script_main(const Options *options)
{
    return with_setup(options, play_script);
}
