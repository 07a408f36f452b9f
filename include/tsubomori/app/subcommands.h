// What each subcommand does.
#pragma once

#include "tsubomori/app/options.h"

ExitStatus play_main(const Options *options);
ExitStatus replay_main(const Options *options);
ExitStatus scores_main(const Options *options);
ExitStatus mods_main(const Options *options);
ExitStatus map_main(const Options *options);
ExitStatus check_main(const Options *options);
ExitStatus init_main(const Options *options);
ExitStatus script_main(const Options *options);
ExitStatus simulate_main(const Options *options);
