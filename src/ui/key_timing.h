// Tells a held key from one that is pressed again. Some terminals say which it is. The others send
// a press, then nothing for about half a second, then repeats in quick succession; so there the
// first repeat is known only by the second.
#pragma once

#include "tsubomori/ui/input.h"

// A zeroed KeyTiming is ready to use.
typedef struct {
    Key key, earlier_key; // the latest, and the different one before it
    Milliseconds at, earlier_at;
    Milliseconds pause; // between the latest key and the same one before it
    bool again;         // it is the same as the one before, however long ago
    bool repeating;     // it came too fast to have been thought about
    bool held;          // and in the rhythm of a keyboard's own repeats
    bool interrupted;   // another key came between its repeats

    bool alarmed, told; // danger has stopped the key; the player has been told why
    bool spent;         // it has raised a question or a screen, and must be let go first

    bool has_doubt; // `doubtful` is kept back, until it is seen whether repeats follow
    Input doubtful;
    Milliseconds repeat_delay, repeat_interval; // this keyboard's, once it has been seen
} KeyTiming;

void timing_note_key(KeyTiming *timing, const Input *input, int repeat_window);

// Keeps a key back if it may be a first repeat that must not act. Gives whether it did.
bool timing_doubts_key(KeyTiming *timing, const Input *input, int repeat_window);
// When the key that is kept back will have proved to be a press.
Milliseconds timing_doubt_ends(const KeyTiming *timing, int repeat_window);
// Ends the doubt in the light of the next input. Gives whether the key was a press.
bool timing_settle_doubt(KeyTiming *timing, const Input *next, int repeat_window);
