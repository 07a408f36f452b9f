// Turns ids and values into sentences, in the content's language. A text's {placeholders} are
// filled by name; nothing from a file or a player is ever used as a format string.
#pragma once

#include "tsubomori/pilot/danger.h"

typedef struct {
    const Content *content;
    const Keymap *keymap; // for {key:ACTION}
    const Game *game;     // for the player's names for items; may be NULL
} Words;

// One of the data's own numbers, such as {power}.
typedef struct {
    const char *name;
    int value;
} Number;

// What each placeholder of the same name stands for. {Name} capitalises {name}.
typedef struct {
    const char *actor, *target, *item, *other, *name, *text;
    int n, m;
    const Number *numbers;
    int number_count;
} Args;

#define NUMBERS(array) \
    (Args) \
    { \
        .numbers = (array), .number_count = COUNT_OF(array) \
    }

Text words_fill(const Words *words, const char *pattern, Args args);
Text words_label(const Words *words, Label label, Args args);

static inline const char *label_text(const Words *words, Label label)
{
    return words->content->labels[label];
}

// As a hint shows them: a key, and an action's first key.
Text words_key(const Words *words, Key key);
Text words_action_key(const Words *words, Action action);

// As many of an action's keys as fit in that width.
Text words_action_keys(const Words *words, Action action, int width);

// Hours and minutes, which do not need the screen redrawn while the player thinks.
Text words_duration(long long seconds);
Text words_seed(const Words *words, uint64_t seed);
Text words_tally(const Words *words, int level, int turns, int steps, int seconds);

const char *words_monster(const Words *words, MonsterKind kind, int level);
// Without its numbers: "Spotted herb".
Text words_item_kind(const Words *words, const KnownItem *item);
// With them: "Bronze sword+2", "Swap staff [4]".
Text words_item(const Words *words, const KnownItem *item);

// Empty for an event that is only to be seen.
Text words_event(const Words *words, const Event *event);
Text words_refusal(const Words *words, Message refusal);
// Empty for a stop that needs no explaining.
Text words_stop(const Words *words, const Stop *stop);

// "Goblin", "Hunger" and so on.
Text words_cause(const Words *words, Cause cause);
// "Killed by the goblin", "Reached the bottom" and so on.
Text words_fate(const Words *words, Outcome outcome, Cause cause);

Text words_answer(const Words *words, Answer answer);
// What it costs or needs: "300 gold". May be empty.
Text words_terms(const Words *words, Answer answer);
