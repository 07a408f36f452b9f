// `tsubomori check`
#include "tsubomori/app/script_trials.h"
#include "tsubomori/app/setup.h"
#include "tsubomori/app/subcommands.h"

static ExitStatus check_further(Setup *setup, const Options *options)
{
    (void)options;
    const Content *content = setup->content;
    Problems problems = {0};
    Problems warnings = {0};
    content_audit(content, &problems, &warnings);
    try_scripts(setup->game, &problems);
    report_problems(&warnings);
    if (report_problems(&problems) != EXIT_FINE)
        return EXIT_BAD_DATA;
    printf("ok monsters=%d items=%d traps=%d dungeons=%d\n",
           content_count(content, CATALOG_MONSTERS), content_count(content, CATALOG_ITEMS),
           content_count(content, CATALOG_TRAPS), content_count(content, CATALOG_DUNGEONS));
    return EXIT_FINE;
}

ExitStatus run_check(const Options *options)
{
    // Translations are compared with the English texts.
    Options in_english = *options;
    in_english.texts[OPTION_LANG] = "en";
    return with_setup(&in_english, check_further);
}
