// Gets a run back from whatever a quit, a crash or a bad disk has left.
#pragma once

#include "run_files.h"

typedef struct {
    bool succeeded;
    Text message; // why not, or what was lost or passed over
    RunNotes notes;
    Missing missing;

    int generation;   // of the newest sound snapshot, or 0
    RunHeading saved; // from that snapshot; with no depth if it is behind the damage
    JournalEnd journal;
    uint64_t replay_size;
    bool replay_is_whole; // it leads to this very state
} Recovery;

// Loads the later of the newest sound snapshot and the journal's end. Changes no file.
Recovery recover_run(const RunFiles *files, Game *game);
