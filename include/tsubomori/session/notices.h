// What the player is told about their files, in their language.
#pragma once

#include "tsubomori/save/replay.h"
#include "tsubomori/session/words.h"

// Why a file cannot be read or written.
const char *words_error(const Words *words, int error);

// "the monster 'newt', the mod 'pond'"
Text words_missing(const Words *words, const Missing *missing);

// Why a replay cannot be opened: `error`, or with 0 for that, the facts.
Text words_replay_refusal(const Words *words, int error, const ReplayFacts *facts);

// Adds a sentence to a notice.
void notice_add(Text *notice, Text sentence);
