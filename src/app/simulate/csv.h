// `simulate --csv`. A comparison repeats the columns for its second side, with "b_" before each.
#pragma once

#include "batch.h"

void csv_print_header(const Batch *batch, FILE *stream);
void csv_print_row(const Batch *batch, const Trial *trials, FILE *stream);
