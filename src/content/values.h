// Values as people type them: in quotes, in full-width digits, with a comment hard behind.
#pragma once

#include "fields.h"

#include "tsubomori/base/text.h"

// The value in the plain form that the readers expect. Sentences are left as they are.
Text value_tidy(const Field *field, const char *value);

Text clauses_tidy(const char *clauses);

// Whether what value_tidy() drops as a comment looks like more of a list, as in "9; 24; 70".
bool value_goes_on_after_semicolon(const Field *field, const char *value);

// Cuts the next value off a list for a monster's levels, in place. NULL after the last.
char *value_take_level(char **rest, const Field *field, bool as_stored);

// Whether a name would need quotes to be read back as one value of such a list.
bool value_needs_quotes(const char *name);

// The first stretch of a list, such as "1,500", that could also be one number within the limits.
// Empty if there is none.
Text value_grouped_number(const char *list, Range limits);

// Reads a number and the blanks after it.
bool value_take_number(const char **cursor, long long *number);
// Likewise, where no comma can end it, so that it may have them between its thousands.
bool value_take_whole_number(const char **cursor, long long *number);
