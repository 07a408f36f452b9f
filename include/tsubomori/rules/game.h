// A run in progress, as the rules see it. Screens and bots use rules/view.h instead.
#pragma once

#include "tsubomori/rules/command.h"
#include "tsubomori/world/event.h"
#include "tsubomori/world/world.h"

// What scripts can listen for.
typedef enum {
    TRIGGER_FLOOR_ENTERED,
    TRIGGER_TURN_ENDED,
    TRIGGER_MOVED,
    TRIGGER_BEFORE_DAMAGE,
    TRIGGER_AFTER_DAMAGE,
    TRIGGER_DIED,
    TRIGGER_ITEM_PICKED_UP,
    TRIGGER_ITEM_USED,
    TRIGGER_TRAP_SPRUNG,
    TRIGGER_TERRAIN_CHANGED,
    TRIGGER_COUNT
} Trigger;

// The circumstances of an effect or a trigger. Any pointer may be NULL.
typedef struct {
    Creature *user, *target;
    Item *item, *chosen;
    Point at;
    Direction direction;
    int amount; // an effect's power, or damage
    Cause cause;
    Element element;
    bool cancelled;
} EffectContext;

// What came of an effect.
typedef struct {
    bool reached; // a creature that the hero sees, or the chosen item
    bool noticed; // the hero could tell that it worked
    bool told;    // the hero heard something of it, if only that it failed
} Result;

// How the rules reach scripts without knowing of Lua.
typedef struct {
    void *host;
    uint64_t fingerprint; // of the scripts' text
    unsigned listened;    // a bit for each Trigger that has a listener
    // Gives whether anything noticeable came of it.
    bool (*call_effect)(void *host, Game *game, EffectKind effect, EffectContext *context);
    void (*trigger)(void *host, Game *game, Trigger trigger, EffectContext *context);
} Hooks;

typedef struct Rehearsal Rehearsal;
typedef struct Understudy Understudy;

struct Game {
    const Content *content;
    Hooks hooks;
    EventLog events;        // of the latest command
    unsigned reports;       // that have reached the hero, ever
    Understudy *understudy; // on which forecasts are rehearsed; NULL where there are no scripts
    Rehearsal *rehearsal;   // NULL but in an understudy at work
    TerrainKind acting;     // whose effect is at work, if any: it does not set itself off
    World world;
};

static inline bool game_listens(const Game *game, Trigger trigger)
{
    return has_bit(game->hooks.listened, trigger);
}

static inline void game_trigger(Game *game, Trigger trigger, EffectContext *context)
{
    if (game_listens(game, trigger))
        game->hooks.trigger(game->hooks.host, game, trigger, context);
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

// For a command that command_refusal() allows.
bool command_takes_time(const Game *game, const Command *command);
void command_perform(Game *game, const Command *command);

static inline Cause cause_of_item(const Item *item)
{
    return (Cause){CAUSE_ITEM, item->kind, 0};
}

static inline Cause cause_of(const Creature *attacker)
{
    return attacker && !creature_is_hero(attacker)
               ? (Cause){CAUSE_MONSTER, attacker->kind, attacker->level}
               : (Cause){.type = CAUSE_SCRIPT};
}

// The percentage of its experience and its drop that it yields.
static inline int creature_worth(const Game *game, const Creature *creature)
{
    return creature->latecomer ? world_dungeon(&game->world, game->content)->latecomer_worth : 100;
}

// The hero cannot know whether it has had its first, so a rehearsal tries both outcomes.
static inline int trick_chance(const Game *game, const Creature *monster, Effect trick)
{
    const bool is_first = !monster->has_tricked && !game->rehearsal && trick.chance > 0;
    return max_int(trick.chance, is_first ? game->content->rules.first_trick_chance : 0);
}
