// Rehearses a deed for every way that its choices can go, and keeps the worst.
#pragma once

#include "tsubomori/rules/known_world.h"
#include "tsubomori/turn/forecast.h"

typedef void Deed(Game *stage, const void *context);

// The deed starts from the understudy's known world.
Forecast worst_case(Understudy *understudy, Deed *deed, const void *context);
