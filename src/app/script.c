// `tsubomori script`
#include "tsubomori/app/latest_run.h"
#include "tsubomori/app/script_reader.h"
#include "tsubomori/app/subcommands.h"
#include "tsubomori/save/shelf.h"

static ExitStatus peek_at_latest_run(Setup *setup)
{
    const char *id = find_latest_run(setup);
    Text message = text_of("");
    const bool opened = id && shelf_peek(setup->save_folder, id, setup->game, &message);
    if (message.length > 0)
        fprintf(stderr, "%s\n", message.bytes);
    return opened ? EXIT_FINE : EXIT_BAD_DATA;
}

ExitStatus run_script(const Options *options)
{
    Setup setup;
    ExitStatus status = setup_open(&setup, options);
    if (status == EXIT_FINE)
        status = option_given(options, OPTION_CONTINUE)
                     ? peek_at_latest_run(&setup)
                     : setup_start_run(&setup, options, options->numbers[OPTION_SEED]);
    if (status == EXIT_FINE) {
        Problems problems = {0};
        script_play(setup.game, stdin, "stdin", stdout, &problems);
        status = report_problems(&problems);
    }
    setup_close(&setup);
    return status;
}
