// Rehearses a scene for every way that its choices can go, and keeps the worst.
#pragma once

#include "tsubomori/rules/known_world.h"
#include "tsubomori/turn/forecast.h"

typedef void Scene(Game *stage, const void *context);

// The scene starts from the understudy's known world.
Forecast worst_case(Understudy *understudy, Scene *scene, const void *context);
