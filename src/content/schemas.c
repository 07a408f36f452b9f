#include "schemas.h"

// Each table defines AT() to locate a member of its own record.
#define FIELD(name, kind, member, initial, ...) \
    { \
        .key = name, .type = FIELD_##kind, .offset = AT(member), .fallback = initial, __VA_ARGS__ \
    }
#define NUMBER(name, member, initial, low, high) \
    FIELD(name, NUMBER, member, initial, .limits = {low, high}, .per_level = PER_LEVEL)
#define RANGE(name, member, initial, low, high) \
    FIELD(name, RANGE, member, initial, .limits = {low, high})
#define PERCENTAGE(name, member, initial, low, high) \
    FIELD(name, NUMBER, member, initial, .limits = {low, high}, .per_level = PER_LEVEL, \
          .percent = true)
#define PERCENT(name, member, initial) PERCENTAGE(name, member, initial, 0, 100)
#define STAT(name, member, initial) NUMBER(name, member, initial, 0, MAX_STAT)
#define PLAIN(name, kind, member, initial) \
    FIELD(name, kind, member, initial, .per_level = PER_LEVEL)
#define CHOICE(name, member, initial, names) \
    FIELD(name, CHOICE, member, initial, .choices = &(names), .per_level = PER_LEVEL)
#define SET(name, member, names) FIELD(name, SET, member, "", .choices = &(names))
#define ID(name, member, initial, in) FIELD(name, ID, member, initial, .catalog = (in))
#define POWER(name, member) NUMBER(name, member, "0", -MAX_STAT, MAX_STAT)
// NOLINTBEGIN(bugprone-macro-parentheses): `member` is a designator, not an expression
#define EFFECT(name, member) \
    PLAIN(name, EFFECT, member.kind, "none"), POWER(name "_power", member.power)
#define CHANCY_EFFECT(name, member) \
    EFFECT(name, member), PERCENT(name "_chance", member.chance, "100")
// NOLINTEND(bugprone-macro-parentheses)
#define REFLEXES \
    CHANCY_EFFECT("on_hit", reflexes[REFLEX_HIT]), \
        CHANCY_EFFECT("on_hurt", reflexes[REFLEX_HURT]), \
        CHANCY_EFFECT("on_death", reflexes[REFLEX_DEATH])
#define NAME_AND_DESCRIPTION(initial) \
    PLAIN("name", TEXT, name, NULL), PLAIN("description", TEXT, description, initial)
#define RATIO(member, low, high) PERCENTAGE(#member, member, NULL, low, high)
#define RULE(member, low, high) NUMBER(#member, member, NULL, low, high)

static const Field monster_fields[] = {
#define PER_LEVEL true
#define AT(member) offsetof(MonsterLevel, member)
    PLAIN("name", TEXT, name, NULL),
    CHOICE("color", color, "white", color_names),
    NUMBER("hp", hp, "5", 1, MAX_STAT),
    STAT("attack", attack, "1"),
    STAT("defense", defense, "0"),
    NUMBER("exp", exp, "1", 0, 1000000),
    CHOICE("speed", speed, "normal", speed_names),
    CHANCY_EFFECT("skill", skill),
    NUMBER("skill_range", skill_range, "10", 1, MAX_MAP_WIDTH),
    STAT("skill_harm", skill_harm, "0"),
    PERCENTAGE("skill_blow", skill_blow, "0", 0, 1000),
    STAT("on_hit_harm", hit_harm, "0"),
    STAT("on_hurt_harm", hurt_harm, "0"),
    REFLEXES,
    PERCENT("drop_chance", drop_chance, "0"),
#undef AT
#undef PER_LEVEL
#define PER_LEVEL false
#define AT(member) offsetof(MonsterDef, member)
    PLAIN("glyph", LETTER, glyph, "m"),
    PLAIN("description", TEXT, description, ""),
    SET("traits", traits, trait_names),
    SET("immune", immune, status_names),
    CHOICE("skill_aim", aim, "adjacent", aim_names),
    PERCENT("nap_chance", nap_chance, "40"),
    PERCENT("deep_sleep_chance", deep_sleep_chance, "0"),
    ID("drop", drop, "none", CATALOG_ITEMS),
#undef AT
};

static const Field item_fields[] = {
#define AT(member) offsetof(ItemDef, member)
    NAME_AND_DESCRIPTION(""),
    CHOICE("class", class, "herb", class_names),
    NUMBER("cost", cost, "1", 0, MAX_PACK_SLOTS),
    NUMBER("price", price, "100", 0, 100000),
    STAT("attack", attack, "0"),
    STAT("defense", defense, "0"),
    ID("rune", rune, "none", CATALOG_RUNES),
    NUMBER("rune_slots", rune_slots, "0", 0, MAX_RUNES),
    RANGE("plus", plus, "0", -MAX_PLUS, MAX_PLUS),
    PERCENT("curse_chance", curse_chance, "0"),
    RANGE("amount", amount, "3", 0, MAX_STAT),
    STAT("nourish", nourish, "0"),
    PLAIN("effect", EFFECT, effect.kind, "none"),
    POWER("power", effect.power),
    CHOICE("delivery", delivery, NULL, delivery_names),
    CHOICE("tell", tell, "maybe", tell_names),
    EFFECT("thrown", thrown),
    EFFECT("broken", broken),
    EFFECT("rescue", rescue),
    CHOICE("pot", pot, "keeps", pot_manner_names),
    SET("tags", tags, tag_names),
#undef AT
};

static const Field trap_fields[] = {
#define AT(member) offsetof(TrapDef, member)
    NAME_AND_DESCRIPTION(""),
    CHOICE("color", color, "magenta", color_names),
    PLAIN("effect", EFFECT, effect.kind, "none"),
    POWER("power", effect.power),
    CHOICE("delivery", delivery, "self", delivery_names),
    PERCENT("break_chance", break_chance, "0"),
#undef AT
};

static const Field rune_fields[] = {
#define AT(member) offsetof(RuneDef, member)
    NAME_AND_DESCRIPTION(""),
    POWER("attack", attack),
    POWER("defense", defense),
    PERCENT("critical", critical, "0"),
    SET("traits", traits, trait_names),
    SET("immune", immune, status_names),
    REFLEXES,
    NUMBER("price", price, "500", 0, 100000),
#undef AT
};

static const Field dungeon_fields[] = {
#define AT(member) offsetof(DungeonDef, member)
    NAME_AND_DESCRIPTION(""),
    NUMBER("floors", floors, "10", 1, MAX_DEPTH),
    NUMBER("width", width, "56", MIN_REGION_SIDE + 2, MAX_MAP_WIDTH),
    NUMBER("height", height, "32", MIN_REGION_SIDE + 2, MAX_MAP_HEIGHT),
    RANGE("regions", regions, "5-9", 1, 100),
    RANGE("room_width", room_width, "4-12", MIN_ROOM_SIDE, MAX_MAP_WIDTH),
    RANGE("room_height", room_height, "4-9", MIN_ROOM_SIDE, MAX_MAP_HEIGHT),
    PERCENT("loops", loops, "35"),
    PERCENT("odd_rooms", odd_rooms, "30"),
    RANGE("monsters", monsters, "4-6", 0, 100),
    RANGE("items", items, "4-6", 0, 100),
    RANGE("traps", traps, "2-4", 0, 100),
    RANGE("house_floors", house_floors, "1-127", 1, MAX_DEPTH),
    PERCENT("house_chance", house_chance, "0"),
    RANGE("house_monsters", house_monsters, "7-11", 0, 100),
    RANGE("house_items", house_items, "5-8", 0, 100),
    RANGE("shop_floors", shop_floors, "1-127", 1, MAX_DEPTH),
    PERCENT("shop_chance", shop_chance, "0"),
    RANGE("shop_items", shop_items, "5-8", 1, 100),
    NUMBER("arrival_turns", arrival_turns, "30", 0, 100000),
    NUMBER("wind_turns", wind_turns, "1200", 0, 100000),
    SET("unknown", unknown, class_names),
    PLAIN("tutorial", YES_NO, tutorial, "no"),
#undef AT
};

static const Field look_fields[] = {
#define AT(member) offsetof(LookDef, member)
    PLAIN("name", TEXT, name, NULL),
    CHOICE("wall", wall, "gray", color_names),
    CHOICE("floor", floor, "dim", color_names),
#undef AT
};

static const Field class_fields[] = {
#define AT(member) offsetof(ClassDef, member)
    PLAIN("name", TEXT, name, NULL),
    PLAIN("verb", TEXT, verb, NULL),
    PLAIN("glyph", SYMBOL, glyph, NULL),
    CHOICE("color", color, NULL, color_names),
#undef AT
};

static const Field status_fields[] = {
#define AT(member) offsetof(StatusDef, member)
    NAME_AND_DESCRIPTION(NULL),
    PLAIN("glyph", SYMBOL, glyph, NULL),
    CHOICE("color", color, NULL, color_names),
#undef AT
};

const Names minimap_mode_names = NAMES("normal", "emphasised", "hidden");
const Names minimap_tint_names = NAMES("nothing", "rooms", "all");
const Names animation_names = NAMES("off", "brief", "full");
const Names view_mode_names = NAMES("map", "3d");
const Names theme_names = NAMES("dark", "light", "colorblind", "terminal");

static const Field settings_fields[] = {
#define AT(member) offsetof(Settings, member)
    PLAIN("language", TEXT, language, NULL),
    PLAIN("key_preset", TEXT, key_preset, NULL),
    CHOICE("theme", theme, NULL, theme_names),
    CHOICE("view", view, NULL, view_mode_names),
    CHOICE("minimap", minimap, NULL, minimap_mode_names),
    CHOICE("minimap_tint", minimap_tint, NULL, minimap_tint_names),
    CHOICE("animation", animation, NULL, animation_names),
    RULE(diagonal_window_ms, 0, 200),
    RULE(repeat_window_ms, 0, 500),
    PLAIN("safe_tiles", YES_NO, safe_tiles, NULL),
    PLAIN("mouse", YES_NO, mouse, NULL),
    PLAIN("ascii", YES_NO, ascii, NULL),
    PLAIN("screen_reader", YES_NO, screen_reader, NULL),
#undef AT
};

#define AT(member) offsetof(Rules, member)
static const Field hero_rules_fields[] = {
    RULE(hp, 1, MAX_STAT),
    RULE(attack, 0, MAX_STAT),
    RULE(defense, 0, MAX_STAT),
    RULE(hp_per_level, 0, 100),
    RULE(attack_per_level, 0, 1000),
    RULE(exp_base, 1, 10000),
    RATIO(exp_growth, 0, 200),
    RULE(belly, 1, MAX_BELLY),
    RULE(belly_turns, 1, 10000),
    RULE(hungry_at, 0, MAX_BELLY),
    RULE(starve_damage, 0, 100),
    RULE(regeneration_turns, 1, 100000),
    RULE(pack_limit, 1, MAX_PACK_SLOTS),
};

static const Field combat_rules_fields[] = {
    RATIO(hero_hit, 0, 100),
    RATIO(monster_hit, 0, 100),
    RATIO(throw_hit, 0, 100),
    RATIO(spread, 0, 100),
    RATIO(critical_chance, 0, 100),
    RATIO(critical_ratio, 100, 1000),
    RULE(defense_first_points, 0, 100),
    RULE(defense_keeps, 1, 100),
    RULE(defense_out_of, 1, 100),
    RULE(defense_second_step, 1, 100),
    RATIO(defense_second_floor, 0, 100),
    RULE(defense_third_step, 1, 100),
    RATIO(might_ratio, 100, 1000),
    RATIO(guard_ratio, 0, 100),
    RULE(poison_damage, 0, 100),
    RATIO(regenerates_percent, 0, 100),
    RULE(throw_range, 1, MAX_MAP_WIDTH),
    RULE(throw_damage, 0, 100),
};

static const Field monster_rules_fields[] = {
    RULE(notice_distance, 1, MAX_MAP_WIDTH),
    RATIO(wander_whim, 0, 100),
    RATIO(erratic_chance, 0, 100),
    RATIO(wake_chance, 0, 100),
    RULE(detour_steps, 0, 100),
    RULE(crowd_limit, 0, MAX_CREATURES),
};

static const Field floor_rules_fields[] = {
    RULE(wind_warnings, 0, 10),
    RULE(wind_gap, 1, 10000),
    RATIO(sell_percent, 0, 100),
    RULE(plus_price, 0, 1000),
    RULE(charge_price, 0, 1000),
    ID("keeper", keeper, NULL, CATALOG_MONSTERS),
    ID("guard", guard, NULL, CATALOG_MONSTERS),
    RULE(guard_count, 0, 50),
    RULE(guard_turns, 1, 1000),
    RULE(floor_score, 0, 100000),
    RULE(win_score, 0, 1000000),
};
#undef AT

static const Field message_fields[] = {
#define AT(member) offsetof(MessageDef, member)
    PLAIN("text", TEXT, text, NULL),
    PLAIN("you", TEXT, you, NULL),
#undef AT
};

static const Field disguise_fields[] = {
    {.key = "name", .type = FIELD_TEXT, .offset = offsetof(DisguiseDef, name)}};

static const Field label_fields[] = {{.key = "text", .type = FIELD_TEXT}};

const Schema monster_schema = SCHEMA(monster_fields);
const Schema item_schema = SCHEMA(item_fields);
const Schema trap_schema = SCHEMA(trap_fields);
const Schema rune_schema = SCHEMA(rune_fields);
const Schema dungeon_schema = SCHEMA(dungeon_fields);
const Schema look_schema = SCHEMA(look_fields);
const Schema class_schema = SCHEMA(class_fields);
const Schema status_schema = SCHEMA(status_fields);
const Schema settings_schema = SCHEMA(settings_fields);
const Schema hero_rules_schema = SCHEMA(hero_rules_fields);
const Schema combat_rules_schema = SCHEMA(combat_rules_fields);
const Schema monster_rules_schema = SCHEMA(monster_rules_fields);
const Schema floor_rules_schema = SCHEMA(floor_rules_fields);
const Schema message_schema = SCHEMA(message_fields);
const Schema label_schema = SCHEMA(label_fields);
const Schema disguise_schema = SCHEMA(disguise_fields);
