// `tsubomori script`
#include "tsubomori/app/script_reader.h"
#include "tsubomori/app/setup.h"
#include "tsubomori/app/subcommands.h"

ExitStatus run_script(const Options *options)
{
    Setup setup;
    ExitStatus status = setup_open(&setup, options);
    if (status == EXIT_FINE)
        status = setup_start_run(&setup, options, options->numbers[OPTION_SEED]);
    if (status == EXIT_FINE) {
        Problems problems = {0};
        script_play(setup.game, stdin, "stdin", stdout, &problems);
        status = report_problems(&problems);
    }
    setup_close(&setup);
    return status;
}
