// What the data files define. docs/data-files.md explains each key.
#pragma once

#include "tsubomori/base/geometry.h"
#include "tsubomori/base/problems.h"
#include "tsubomori/content/messages.h"
#include "tsubomori/content/vocabulary.h"

#include <wchar.h>

enum {
    MAX_MAP_WIDTH = 96,
    MAX_MAP_HEIGHT = 64,
    MAX_KINDS = 2048, // of monsters, of items, and so on
    MAX_TERRAINS = 200,
    MAX_STATUSES = SET_SIZE,
    MAX_MARKS_ON_ITEMS = SET_SIZE,
    MAX_FLOOR_VAULTS = 8,
    MAX_PATCH_SIZE = 500,
    MAX_ANSWERS = 8,
    MAX_MONSTER_LEVELS = 5,
    MAX_HERO_LEVELS = 99,
    MAX_DEPTH = 127,
    MAX_CREATURES = 250,
    MAX_ITEMS = 600,
    MAX_PACK_SLOTS = 52,
    MAX_POT_CAPACITY = 9,
    MAX_RUNES = 6,
    MAX_SIGNS = 32,
    NICKNAME_SIZE = 49,
    MAX_STACK = 99,
    MAX_PLUS = 99,
    MAX_STAT = 30000,
    MAX_BELLY = 999,
    MAX_GOLD = 9999999,
    MAX_STATUS_TURNS = 999,
    MIN_ROOM_SIDE = 4,
    MIN_REGION_SIDE = MIN_ROOM_SIDE + 2,
};

// The most regions that fit a map, or a part of one, with their gaps.
static inline int region_capacity(int width, int height)
{
    return ((width + 1) / (MIN_REGION_SIDE + 1)) * ((height + 1) / (MIN_REGION_SIDE + 1));
}

// A scripted effect, with the numbers that the data gives it.
typedef struct {
    EffectKind kind; // NO_KIND for none
    int power;
    int chance; // percent
    Element element;
} Effect;

typedef struct {
    int at[MAX_ANSWERS];
    int count;
} KindList;

// How a creature takes each element.
typedef struct {
    ElementSet resists, weak_to, proof_against;
} Affinities;

// What a creature does by reflex.
typedef enum {
    REFLEX_HIT,   // its blow landed: aimed at the victim
    REFLEX_HURT,  // it survived a blow: aimed at the attacker
    REFLEX_DEATH, // it is dying: aimed at itself
    REFLEX_COUNT
} Reflex;

typedef struct {
    const char *name;
    Color color;
    int hp, attack, defense, exp;
    Speed speed;
    Effect skill;
    int skill_range;
    // The least that the forecast allows for its skill (a sum, and a percentage of its blow), its
    // on_hit, and its on_hurt or on_death. For harm that a rehearsal cannot find.
    int skill_harm, skill_blow, hit_harm, hurt_harm;
    Effect reflexes[REFLEX_COUNT];
    Effect threat, on_phase;
    int drop_chance;
} MonsterLevel;

typedef struct {
    Origin origin;
    wchar_t glyph, kanji; // the second may be 0, here and elsewhere
    wchar_t badge;        // beside the glyph; may be 0
    const char *description;
    const char *opening; // shown when its lair wakes; may be empty
    TraitSet traits;
    StatusSet immune;
    Affinities affinities;
    Element element;
    Team team;
    TalkKind talk;
    MonsterKind next_phase;
    int phase_hp; // percent
    Aim aim;
    Delivery skill_delivery;
    int nap_chance, deep_sleep_chance;
    ItemKind drop; // NO_KIND: from the floor's table
    int hoard;     // the gold that it leaves with a treasure; 0 for neither
    int level_count;
    MonsterLevel levels[MAX_MONSTER_LEVELS];
} MonsterDef;

typedef struct {
    Origin origin;
    const char *name, *description;
    int attack, defense, critical;
    TraitSet traits;
    StatusSet immune;
    Affinities affinities;
    Element element;
    Effect reflexes[REFLEX_COUNT];
    int price;
    KindList excludes;
} RuneDef;

typedef struct {
    Origin origin;
    const char *name, *description;
    ItemClass class;
    int cost, price;
    int attack, defense;
    RuneKind rune;
    int rune_slots;
    Range plus;
    int curse_chance;
    Range amount; // of a stack or of gold; a staff's charges; a pot's capacity
    int nourish;
    Effect effect;
    Delivery delivery;
    Tell tell;
    Effect thrown; // on whoever it hits, in place of the usual result
    Effect broken; // a pot's, when it breaks
    Effect rescue; // on whoever dies carrying it
    Effect fill;   // a pouring pot's, when it is used empty
    PotManner pot;
    ItemKind remains; // what a pot leaves when it breaks
    bool returns;     // to whoever throws it, if it hits
    bool familiar;    // it never wears a disguise
    TagSet tags;
} ItemDef;

static inline bool item_pours(const ItemDef *def)
{
    return def->class == CLASS_POT && def->pot == POT_POURS;
}

// How all the items of a class look and are handled.
typedef struct {
    const char *name, *verb;
    char glyph;
    Color color;
    wchar_t kanji;
} ClassDef;

// A name that an unknown item can wear.
typedef struct {
    const char *name;
    ItemClass class;
} DisguiseDef;

typedef struct {
    Origin origin;
    const char *name, *description;
    Color color;
    Effect effect;
    Delivery delivery;
    int break_chance;
} TrapDef;

typedef struct {
    Origin origin;
    const char *name, *description;
    char glyph;
    Color color;
    int attack, defense;
    TraitSet traits;
    StatusSet immune;
    Affinities affinities;
    StatusSet includes; // in force for as long as this one is
    Effect each_turn, on_end;
    bool ailment;
    StatusSet cures;
    ElementSet cured_by;
    bool ends_when_hurt, ends_when_healed;
} StatusDef;

// Something that a single item can bear, such as a blessing.
typedef struct {
    Origin origin;
    const char *name, *description;
    char glyph;
    Color color;
    int power_ratio; // percent
    int plus, price;
    bool wards_off_curse, leaves_no_remains;
} MarkDef;

typedef struct {
    Origin origin;
    const char *name, *description;
    char symbol;
    wchar_t glyph; // 0: as the symbol
    wchar_t kanji;
    Color color;
    Paint background; // NO_PAINT: that of the floor
    bool fills;
    Gait crossed_by;
    BlockSet blocks;
    bool avoided, reaches_flyers;
    Effect on_enter, each_turn;
    Direction direction;
    Element element;
    bool spreads;
    ElementSet conducts;
    TerrainKind turned_by[ELEMENT_COUNT];
    int lasts; // 0 for ever
    TerrainKind becomes;
    bool repeats;
    TerrainKind looks_like, opens_to;
    ItemKind key;
    TileFlags flags; // derived
} TerrainDef;

// One turn of a conversation: the answer that leads to it, what comes of that, and the reply.
typedef struct {
    Origin origin;
    const char *text, *answer;
    KindList choices;
    TalkKind otherwise; // the greeting in its place, if its conditions fail
    FlagKind if_set, unless_set, sets, clears;
    Effect condition, effect;
    int price;
    ItemKind needs, takes, gives;
    bool wants_item;
    ClassSet classes; // that the item must be of; empty for any
    TagSet tags;
} TalkDef;

// How a dungeon or a floor is won and lost. A number of turns is 0 for never.
typedef struct {
    bool by_stairs, by_clearing;
    MonsterKind slay, protect;
    ItemKind find;
    int win_after, lose_after;
    bool scored;
} Objective;

#define NO_OBJECTIVE \
    ((Objective){.slay = NO_KIND, .protect = NO_KIND, .find = NO_KIND, .scored = true})

// Other than by stairs.
static inline bool objective_can_be_won(const Objective *objective)
{
    return objective->by_clearing || objective->slay != NO_KIND || objective->find != NO_KIND ||
           objective->win_after > 0;
}

typedef enum { SCENE_OPENING, SCENE_ENDING, SCENE_DEFEAT, SCENE_COUNT } StoryScene;

// The scenery of a stretch of floors.
typedef struct {
    Origin origin;
    const char *name, *description;
    Color wall, floor;           // where the map is drawn in lines
    Paint stone, face, ground;   // where it is filled in; NO_PAINT: worked out from those
    wchar_t texture, decoration; // on walls and on floors; 0 for none
} LookDef;

typedef enum {
    TABLE_MONSTERS,
    TABLE_ITEMS,
    TABLE_TRAPS,
    TABLE_SHOP,
    TABLE_RESIDENTS, // every row that fits is placed once, by the stairs
    TABLE_KIT,       // every row is in the pack at the start
    TABLE_LAYOUTS,
    TABLE_LOOKS,
    TABLE_PLANS,
    TABLE_VAULTS,
    TABLE_TERRAIN, // every row that fits lays patches, in that percentage of rooms
    TABLE_TREASURE,
    TABLE_SHAPES,
    TABLE_WAYSTATIONS, // hand-made floors between one floor and the next
    TABLE_COUNT
} TableKind;

typedef struct {
    Origin origin;
    int kind; // a MonsterKind, ItemKind, Layout and so on, as the table says
    int level;
    Range floors;
    int rate;
    Range pack;            // how many companions come with a monster
    MonsterKind companion; // NO_KIND: more of its own kind
    int amount, plus;      // of an item in a kit; amount -1: as its definition says
    bool equipped;
    Range size; // of a patch of terrain
} SpawnRow;

// In a table of plans, the row for a floor that is generated after all.
enum { GENERATED_FLOOR = -2 };

typedef struct {
    Origin origin;
    SpawnRow *rows;
    int count;
} SpawnTable;

typedef struct {
    Origin origin;
    const char *name, *description;
    int floors;
    int width, height;
    Range regions, room_width, room_height;
    int loops, odd_rooms; // percent
    Range monsters, items, traps;
    Range house_floors, house_monsters, house_items;
    int house_chance;
    Range shop_floors, shop_items;
    int shop_chance;
    int arrival_turns, wind_turns; // 0 for never
    int latecomer_worth;           // percent of its experience, and of its chance of a drop
    ClassSet unknown;
    bool tutorial;
    Range vaults;
    bool vaults_repeat;
    Objective objective;
    const char *scenes[SCENE_COUNT];
    SpawnTable tables[TABLE_COUNT];
} DungeonDef;

// The numbers in rules.ini.
typedef struct {
    int hp, attack, defense;
    int hp_per_level, attack_per_level; // the attack gain is in tenths
    int exp_base, exp_growth;
    int belly, belly_turns, hungry_at, starve_damage, regeneration_turns;
    int pack_limit;
    int hero_hit, monster_hit, throw_hit;
    int spread, critical_chance, critical_ratio;
    int defense_first_points, defense_keeps, defense_out_of;
    int defense_second_step, defense_second_floor, defense_third_step;
    int might_ratio, guard_ratio, poison_damage, regenerates_percent, lair_percent;
    int throw_range, throw_damage;
    int notice_distance, wander_whim, erratic_chance, wake_chance, detour_steps, crowd_limit;
    int first_trick_chance;
    int wind_warnings, wind_gap;
    int sell_percent, plus_price, charge_price;
    MonsterKind keeper, guard;
    int guard_count, guard_turns;
    int floor_score, win_score;
    int resist_ratio, weakness_ratio;
    int ally_leash, ally_stairs_distance, ally_growth, ally_share, witness_share;
    int shut_in_turns;
} Rules;
