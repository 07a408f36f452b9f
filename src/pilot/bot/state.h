// What a bot sees and remembers. Its habits, in habits.h, decide from this.
#pragma once

#include "tsubomori/base/rng.h"
#include "tsubomori/pilot/bot.h"
#include "tsubomori/pilot/route.h"
#include "tsubomori/turn/forecast.h"

enum { MAX_FOES = 24, MAX_BELONGINGS = 96, MAX_WARES = 32, MAX_ACQUAINTANCES = 64, MAX_SPENT = 8 };

enum {
    LONGEST_FLIGHT = 300, // the turns that it will spend running on one floor
    TURNS_TO_BEWARE_OF_UNSEEN = 3,
};

// A hostile monster.
typedef struct {
    KnownCreature seen;
    const MonsterDef *def;
    const MonsterLevel *numbers;
    KindTricks tricks;
    int distance;
    bool in_reach; // of the hero's blow
    bool active;   // it is awake and able to fight
    bool ranged;
    bool remembered; // it is out of sight, and `seen` is how it was
    int stamina;     // its HP, and more if it may rise again
    int dealt;       // by the hero's average blow
    int harm;        // to the hero, in an average turn of fighting
    int worst;       // by its best action
} Foe;

typedef struct {
    Foe at[MAX_FOES]; // those in sight, nearest first, and then those remembered
    int count;
} Foes;

typedef struct {
    Foe foe;
    int turn;
} Sighting;

// An item within reach, with what the bot makes of it.
typedef struct {
    KnownItem item;
    const ItemDef *def; // NULL while the notebook leaves more than one candidate
    bool tried;         // an unknown item that was used, and did not show what it is
    int bad_percent;    // of its candidates
    int worst_harm;     // that using it could do to the hero
    int worth;          // about 100 for something that saves a life
} Belonging;

typedef struct {
    Belonging at[MAX_BELONGINGS]; // the pack, then whatever its pots give back
    int count;
    int room;           // the cost that still fits
    int food;           // the nourishment in all of it
    bool has_empty_pot; // of those that pour
} Belongings;

// Something for sale that the hero has stood on.
typedef struct {
    Point at;
    KnownItem item;
} Ware;

// Forgotten at the stairs. Each "until" is a turn.
typedef struct {
    // The way on.
    bool explored;
    bool scanned; // nothing new can be lying in sight
    bool leaving; // only the stairs matter now
    bool alarmed; // it has come near to dying here
    bool sealed;  // a guardian was found to hold the stairs
    Point destination;
    Point trail[2];                               // the hero's tile, and the one before
    int dithering;                                // steps in a row that undid the one before
    uint8_t plans[MAX_MAP_HEIGHT][MAX_MAP_WIDTH]; // how often it has set out for each tile
    bool is_lost;                                 // it has found no way to the stairs
    int bold_until;                               // it avoids no fight, so as to break that off

    // Foes.
    Sighting sightings[MAX_FOES]; // of those that may still be where they were
    int sighting_count;
    int hold_until; // it waits in a corridor for pursuers
    int turns_fled;
    // The turns spent on each monster to no effect, so that none can stall the bot.
    struct {
        CreatureId id;
        int turns;
    } wasted[MAX_ACQUAINTANCES];
    // Remedies lately used against a foe, which are not worth repeating.
    struct {
        CreatureId foe;
        const ItemDef *item;
    } spent[MAX_SPENT];
    int spent_count;

    // Attackers out of sight.
    int struck_until; // one is taken to be beside the hero
    int sniped_until; // one is taken to be shooting from afar
    int snipes;       // since the hero last turned round or was left in peace
    int last_unseen_harm;
    bool groping; // the last swing found one

    // Items. The two counts put an end to what might otherwise go on for ever.
    int exchanges;     // of something carried for something found
    int staves_tested; // an empty one never shows what it is
    bool shopped;
    Ware wares[MAX_WARES];
    int ware_count;

    // Talk, and the ground.
    Point speaker_at;
    int round, answers;
    bool has_dined;
    bool in_vain[MAX_KINDS]; // by TalkKind: nothing came of it
    int chores;
    bool opened_all;
} FloorMemory;

typedef bool Goal(const Bot *bot, Point at);

struct Bot {
    BotStyle style;
    Rng whim; // its own: the game's dice are not for a player to see
    const Game *game;
    const Game *studied; // where it looks monsters up, if not in `game`
    const Content *content;

    KnownRun run;
    KnownHero hero;
    KnownMonsters monsters; // but for allies
    Foes foes;
    Belongings pack;
    bool pack_is_stale, notebook_is_stale;
    bool pack_is_tidy; // nothing in it needed doing when it last changed

    FloorMemory floor;
    Route route;
    Goal *route_goal; // NULL if there is no route to follow
    Point route_from; // where its next step starts
    bool resting;
    // What each kind of item has been seen to inflict on a monster.
    StatusSet inflicts[MAX_KINDS];

    uint8_t answered[MAX_KINDS]; // by TalkKind: how often
    TalkKind last_answer;
    int allies; // in sight

    Command command;   // the one decided on
    Command follow_up; // what to do next, after turning to aim
    bool has_follow_up;
};

// senses.c: takes in what the last command brought about.
void bot_observe(Bot *bot, const Game *game);

// Whether both the rules and its style allow it.
bool bot_may(const Bot *bot, const Command *command);
// Makes it the decision, if it may.
bool bot_try(Bot *bot, Command command);
// Likewise, turning to face that way first if need be.
bool bot_try_aimed(Bot *bot, Direction direction, Command command);

// The turns wasted on that foe so far, or the calls paid on that stranger, to be read or added to.
int *bot_spent_on(Bot *bot, CreatureId id);

static inline bool is_careful(const Bot *bot)
{
    return bot->style != BOT_RECKLESS;
}

static inline bool bot_forswears(const Bot *bot, ItemClass class)
{
    return bot->style == BOT_BRAWLER && class >= CLASS_AMMO && class <= CLASS_POT &&
           class != CLASS_FOOD;
}

static inline bool hero_is(const Bot *bot, Status status)
{
    return has_bit(bot->hero.statuses, status);
}

static inline bool foe_has(const Foe *foe, Trait trait)
{
    return has_bit(foe->def->traits, trait);
}

static inline bool is_tagged(const Belonging *belonging, Tag tag)
{
    return belonging->def && has_bit(belonging->def->tags, tag);
}

static inline int hp_percent(const Bot *bot)
{
    return bot->hero.hp * 100 / bot->hero.max_hp;
}

static inline Command command_on(CommandKind kind, const Belonging *belonging)
{
    return (Command){kind, .item = belonging->item.id};
}

static inline Command command_to_put(const Belonging *item, const Belonging *pot)
{
    return (Command){COMMAND_PUT, .item = item->item.id, .other = pot->item.id};
}

static inline bool hero_is_in_shop(const Bot *bot)
{
    return view_tile(bot->game, bot->hero.at).shop;
}
