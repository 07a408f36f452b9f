// A run in progress, as the rules see it. Screens and bots use rules/view.h instead.
#pragma once

#include "tsubomori/rules/command.h"
#include "tsubomori/world/event.h"
#include "tsubomori/world/world.h"

// What scripts can listen for.
typedef enum {
    SIGNAL_FLOOR_ENTERED,
    SIGNAL_TURN_ENDED,
    SIGNAL_MOVED,
    SIGNAL_BEFORE_DAMAGE,
    SIGNAL_AFTER_DAMAGE,
    SIGNAL_DIED,
    SIGNAL_ITEM_PICKED_UP,
    SIGNAL_ITEM_USED,
    SIGNAL_TRAP_SPRUNG,
    SIGNAL_COUNT
} Signal;

// The circumstances of an effect or a signal. Any pointer may be NULL.
typedef struct {
    Creature *user, *target;
    Item *item, *chosen;
    Point at;
    Direction direction;
    int amount; // an effect's power, or damage
    Cause cause;
    bool cancelled;
} Occasion;

// How the rules reach scripts without knowing of Lua.
typedef struct {
    void *host;
    uint64_t fingerprint; // of the scripts' text
    unsigned listened;    // a bit for each Signal that has a listener
    // Gives whether anything noticeable came of it.
    bool (*run_effect)(void *host, Game *game, EffectKind effect, Occasion *occasion);
    void (*signal)(void *host, Game *game, Signal signal, Occasion *occasion);
} Hooks;

typedef struct Rehearsal Rehearsal;
typedef struct Understudy Understudy;

struct Game {
    const Content *content;
    Hooks hooks;
    EventLog events;        // of the latest command
    Understudy *understudy; // on which forecasts are rehearsed; NULL where there are no scripts
    Rehearsal *rehearsal;   // NULL but in an understudy at work
    World world;
};

static inline bool game_listens(const Game *game, Signal signal)
{
    return has_bit(game->hooks.listened, signal);
}

static inline void game_signal(Game *game, Signal signal, Occasion *occasion)
{
    if (game_listens(game, signal))
        game->hooks.signal(game->hooks.host, game, signal, occasion);
}

static inline bool game_is_over(const Game *game)
{
    return game->world.outcome != OUTCOME_PLAYING;
}

static inline const MonsterLevel *creature_numbers(const Game *game, const Creature *creature)
{
    return monster_level(game->content, creature->kind, creature->level);
}

static inline ItemClass item_class(const Game *game, const Item *item)
{
    return item_def(game->content, item)->class;
}

// Carries out a command that command_refusal() allows. Gives whether it took the hero's turn.
bool command_perform(Game *game, const Command *command);
