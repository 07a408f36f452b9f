// Many steps for one key.
#pragma once

#include "tsubomori/pilot/danger.h"
#include "tsubomori/pilot/route.h"

typedef enum { ERRAND_DASH, ERRAND_IDASH, ERRAND_EXPLORE, ERRAND_TRAVEL, ERRAND_REST } ErrandKind;

typedef struct {
    ErrandKind kind;
    Direction direction; // of a dash
    Point goal;          // of travel
} Errand;

// Whoever owns the game takes the steps, so that they can be logged and recorded.
typedef struct {
    Message (*step)(void *owner, const Command *command);
    void *owner;
} Stepper;

typedef struct {
    Stop stop;
    int steps;
    Command untaken; // with STOP_DEADLY
} ErrandResult;

// Takes steps until the errand is done or the danger test says to stop.
ErrandResult errand_run(const Errand *errand, const Game *game, Watch *watch, Stepper stepper);
