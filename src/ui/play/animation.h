// Plays a turn's events one at a time, over a map that already shows how the turn ended.
#pragma once

#include "tsubomori/content/settings.h"
#include "tsubomori/rules/view.h"
#include "tsubomori/ui/input.h"

typedef enum {
    BEAT_GLIDE,
    BEAT_FLIGHT,
    BEAT_HIT,
    BEAT_MISS,
    BEAT_HEAL,
    BEAT_WARP,
    BEAT_DEATH
} BeatKind;

typedef struct {
    BeatKind kind;
    Point from, to;
    int n;
    KnownItem item;
    KnownCreature actor, target;
    int frames, frame_ms;
} Beat;

enum { MAX_BEATS = 16, MAX_GLIDERS = 32 };

typedef struct {
    CreatureId id;
    Point at;
} Footprint;

typedef struct {
    Beat beats[MAX_BEATS];
    int count, beat, frame;
    Milliseconds frame_ends;
    Footprint before[MAX_GLIDERS], after[MAX_GLIDERS]; // where creatures stood, and stand
    bool idle_pose;
} Show;

// Replaces whatever was playing with the game's latest events.
void show_plan(Show *show, const Game *game, Animation animation, Milliseconds now);
void show_reset(Show *show);
void show_skip(Show *show);
void show_advance(Show *show, Animation animation, Milliseconds now);
Milliseconds show_deadline(const Show *show, Animation animation, Milliseconds now);

// NULL when nothing is playing.
const Beat *show_beat(const Show *show);

// Where the thing in flight is now.
Point show_missile(const Show *show);

// How many columns short of its tile a creature is drawn while it glides: -1, 0 or 1.
int show_glide(const Show *show, const KnownCreature *creature);
