// `tsubomori` with no subcommand.
#include "tsubomori/app/latest_run.h"
#include "tsubomori/app/screen_loop.h"
#include "tsubomori/app/subcommands.h"

static ExitStatus continue_run(Setup *setup, const Options *options)
{
    const char *id = find_latest_run(setup);
    if (!id)
        return EXIT_BAD_DATA;
    Opening opening = {setup_create_session(setup)};
    const ResumeResult result = session_resume(opening.session, id, RESUME_WHOLE, &opening.why);
    opening.lacking_run = result == RESUME_LACKS_THINGS ? id : NULL;
    if (result != RESUME_REFUSED)
        return screen_loop(setup, options, opening);
    fprintf(stderr, "%s\n", opening.why.bytes);
    session_destroy(opening.session);
    return EXIT_BAD_DATA;
}

static ExitStatus play(Setup *setup, const Options *options)
{
    const OptionSet starts =
        BIT(OPTION_NEW) | BIT(OPTION_SEED) | BIT(OPTION_DUNGEON) | BIT(OPTION_SCENARIO);
    if (option_given(options, OPTION_CONTINUE))
        return continue_run(setup, options);
    if (!(options->given & starts))
        return screen_loop(setup, options, (Opening){setup_create_session(setup)});
    const uint64_t seed = option_given(options, OPTION_SEED) ? options->numbers[OPTION_SEED]
                                                             : random_seed() % SEEDS_DRAWN;
    const ExitStatus status = setup_start_run(setup, options, seed);
    if (status != EXIT_FINE)
        return status;
    return screen_loop(setup, options,
                       (Opening){setup_create_session(setup),
                                 true,
                                 {.practice = option_given(options, OPTION_SCENARIO)}});
}

ExitStatus play_main(const Options *options)
{
    return with_screen_setup(options, play);
}
