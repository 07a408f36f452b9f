// What the hero does. A command is complete: the rules never ask for more.
#pragma once

#include "tsubomori/content/definitions.h"
#include "tsubomori/world/ids.h"

typedef struct Game Game;

typedef enum {
    COMMAND_MOVE, // or attack whoever is there
    COMMAND_STEP, // move without picking up
    COMMAND_FACE,
    COMMAND_ATTACK,
    COMMAND_WAIT,
    COMMAND_PICKUP,
    COMMAND_USE, // `other` is the item chosen for a scroll that wants one
    COMMAND_THROW,
    COMMAND_FIRE,
    COMMAND_DROP,
    COMMAND_SWAP,
    COMMAND_PUT, // `other` is the pot
    COMMAND_TAKE,
    COMMAND_SORT,
    COMMAND_NAME,
    COMMAND_RECALL,
    COMMAND_DESCEND,
    COMMAND_PAY,
    COMMAND_GIVE_UP,
    COMMAND_TALK,
    COMMAND_CHOOSE, // `other` is the item chosen for an answer that wants one
    COMMAND_COUNT
} CommandKind;

extern const Names command_names;

typedef struct {
    CommandKind kind;
    Direction direction;
    ItemId item, other;
    char nickname[NICKNAME_SIZE];
    int number; // of an answer, from 1
} Command;

// Which parts of a Command its kind uses.
typedef struct {
    bool direction, item, other, nickname, number;
} CommandParts;

CommandParts command_parts(CommandKind kind);

// Why the command would be refused, or MSG_NONE. The answer gives away nothing unknown.
Message command_refusal(const Game *game, const Command *command);
