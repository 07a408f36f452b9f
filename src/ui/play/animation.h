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
} Animator;

// Replaces whatever was playing with the game's latest events.
void animator_plan(Animator *animator, const Game *game, Animation animation, Milliseconds now);
void animator_reset(Animator *animator);
void animator_skip(Animator *animator);
void animator_advance(Animator *animator, Animation animation, Milliseconds now);
Milliseconds animator_deadline(const Animator *animator, Animation animation, Milliseconds now);

// NULL when nothing is playing.
const Beat *animator_beat(const Animator *animator);

// Where the thing in flight is now.
Point animator_missile(const Animator *animator);

// How far from its tile a creature is while it glides, in half tiles.
Point animator_glide(const Animator *animator, const KnownCreature *creature);
