// `tsubomori scores`
#include "tsubomori/app/setup.h"
#include "tsubomori/app/subcommands.h"
#include "tsubomori/ui/score_table.h"

static ExitStatus print_scores(Setup *setup, const Options *options)
{
    (void)options;
    if (!setup->save_folder)
        return report_no_home("scores", "XDG_DATA_HOME");
    const Words words = {setup->content, &setup->content->keymap};
    Problems problems = {0};
    const Scores scores = scores_load(&setup->saves, &setup->arena, &problems);
    if (scores.count > 0)
        puts(score_heading(&words).bytes);
    for (int i = 0; i < scores.count; i++)
        puts(score_row(&words, &scores.at[i]).bytes);
    puts(score_totals(&words, &scores).bytes);
    return report_problems(&problems);
}

ExitStatus scores_main(const Options *options)
{
    return with_setup(options, print_scores);
}
