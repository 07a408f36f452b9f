#include "key_timing.h"

// The delays that systems offer before a key starts to repeat, and how much a link may shift one.
enum { SHORTEST_DELAY_MS = 170, LONGEST_DELAY_MS = 1050, JITTER_MS = 40 };

static bool could_be_repeat_delay(Milliseconds pause)
{
    return pause >= SHORTEST_DELAY_MS && pause <= LONGEST_DELAY_MS;
}

static void learn_rhythm(KeyTiming *timing, Milliseconds pause)
{
    timing->repeat_delay = timing->pause;
    timing->repeat_interval = pause;
}

void timing_note_key(KeyTiming *timing, const Input *input, int repeat_window)
{
    const bool same = input->key == timing->key;
    const Milliseconds pause = same ? input->time - timing->at : 0;
    const bool reported = input->stroke != STROKE_UNKNOWN;
    const bool quick = same && pause < repeat_window;
    const bool starts_repeating = quick && !timing->held && could_be_repeat_delay(timing->pause);
    // Repeats that were read together say nothing of the keyboard.
    if (starts_repeating && pause > 0)
        learn_rhythm(timing, pause);
    timing->again = same;
    timing->repeating = reported ? input->stroke == STROKE_REPEAT : quick;
    timing->held = reported ? timing->repeating : starts_repeating || (quick && timing->held);
    timing->interrupted = !reported && !same && input->key == timing->earlier_key &&
                          input->time - timing->earlier_at < repeat_window;
    if (!timing->repeating)
        timing->alarmed = timing->told = false;
    timing->spent &= timing->held;
    if (!same) {
        timing->earlier_key = timing->key;
        timing->earlier_at = timing->at;
    }
    timing->key = input->key;
    timing->at = input->time;
    timing->pause = pause;
}

bool timing_doubts_key(KeyTiming *timing, const Input *input, int repeat_window)
{
    const Milliseconds pause = input->time - timing->at;
    const bool fits = timing->repeat_delay > 0 ? llabs(pause - timing->repeat_delay) <= JITTER_MS
                                               : could_be_repeat_delay(pause);
    timing->has_doubt = input->stroke == STROKE_UNKNOWN && input->key == timing->key && fits &&
                        pause >= repeat_window && repeat_window > 0 && !timing->held &&
                        (timing->alarmed || timing->spent);
    timing->doubtful = *input;
    return timing->has_doubt;
}

Milliseconds timing_doubt_ends(const KeyTiming *timing, int repeat_window)
{
    const Milliseconds expected = timing->repeat_interval + JITTER_MS;
    const bool known = timing->repeat_interval > 0 && expected < repeat_window;
    return timing->doubtful.time + (known ? expected : repeat_window);
}

bool timing_settle_doubt(KeyTiming *timing, const Input *next, int repeat_window)
{
    timing->has_doubt = false;
    if (next->kind != INPUT_KEY || next->key != timing->key ||
        next->time - timing->doubtful.time >= repeat_window)
        return true;
    timing->pause = timing->doubtful.time - timing->at;
    timing->at = timing->doubtful.time;
    return false;
}
