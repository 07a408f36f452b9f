// Finds the folders and loads the game, for every subcommand.
#pragma once

#include "tsubomori/app/disk.h"
#include "tsubomori/app/options.h"
#include "tsubomori/session/session.h"

typedef struct {
    Arena arena;
    const char *data_folder;
    const char *config_folder, *save_folder; // NULL where there is no home folder
    Storage preferences, saves;              // in those two
    Content *content;
    Game *game;
    DungeonKind dungeon; // as --dungeon says
} Setup;

// Fills in the folders only.
void setup_find_folders(Setup *setup, const Options *options);

// Also loads the content and its scripts, printing what is wrong if it cannot.
// Call setup_close() either way.
ExitStatus setup_open(Setup *setup, const Options *options);
void setup_close(Setup *setup);

// Opens a setup for a subcommand, and closes it afterwards.
typedef ExitStatus SetupUser(Setup *setup, const Options *options);
ExitStatus with_setup(const Options *options, SetupUser *user);

// The setup must stay where it is while these live.
RunHome setup_run_home(const Setup *setup);
Session *setup_create_session(const Setup *setup);

// Starts the new run or the scenario that the options ask for.
ExitStatus setup_start_run(Setup *setup, const Options *options, uint64_t seed);

// Prints and frees the problems. Gives EXIT_BAD_DATA if there were any.
ExitStatus report_problems(Problems *problems);

// Says that HOME is not set, and what it was wanted for.
ExitStatus report_no_home(const char *wanted, const char *variable);
