// Puts the totals into words and tables.
#pragma once

#include "document.h"
#include "tally.h"

// Of the first side.
void describe_results(Document *document, const Batch *batch, const Tally *tally);

// `folders` names each side's data.
void describe_comparison(Document *document, const Comparison *comparison,
                         const char *const *folders);

// One tally for each side.
void describe_floors_side_by_side(Document *document, const Tally *tallies);

// A paragraph on a side's win rate, and more on its stuck games and failed scripts, if any.
void describe_outcomes(Document *document, const Tally *tally);
