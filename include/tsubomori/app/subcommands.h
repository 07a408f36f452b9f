// What each subcommand does.
#pragma once

#include "tsubomori/app/options.h"

ExitStatus run_play(const Options *options);
ExitStatus run_replay_file(const Options *options);
ExitStatus run_scores(const Options *options);
ExitStatus run_map(const Options *options);
ExitStatus run_check(const Options *options);
ExitStatus run_init(const Options *options);
ExitStatus run_script(const Options *options);
ExitStatus run_simulate(const Options *options);
