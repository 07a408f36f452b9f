// Past runs as rows of text, for the screen and for `tsubomori scores` alike.
#pragma once

#include "tsubomori/save/scores.h"
#include "tsubomori/session/words.h"

Text score_heading(const Words *words);
Text score_row(const Words *words, const Score *score);
Text score_totals(const Words *words, const Scores *scores);
