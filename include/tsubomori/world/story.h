// What a floor asks of the hero, who is speaking to them, and which tiles are about to be struck.
#pragma once

#include "tsubomori/base/text.h"
#include "tsubomori/content/content.h"
#include "tsubomori/world/ids.h"

// A hand-made floor's own. Its texts are kept here, since a scenario's file is not read again.
typedef struct {
    bool exists;
    Objective objective;
    char scenes[SCENE_COUNT][TEXT_CAPACITY]; // each a message's id, a sentence, or empty
} Quest;

typedef enum { ANSWER_TALK, ANSWER_STAY, ANSWER_FOLLOW, ANSWER_SWAP } AnswerType;

typedef struct {
    AnswerType type;
    TalkKind talk; // for ANSWER_TALK
} Answer;

enum { MAX_OFFERED = MAX_ANSWERS + 2 };

// It lasts until the hero does anything else.
typedef struct {
    CreatureId speaker; // NO_ID if there is none
    TalkKind talk;      // may be NO_KIND
    Answer answers[MAX_OFFERED];
    int answer_count;
} Conversation;

enum { MAX_THREATS = 512 };

// A tile that a monster has marked.
typedef struct {
    Point at;
    CreatureId by;
    int due; // 1 once the hero has had a turn to get clear; an int, to leave no padding
} Threat;
