#include "schemas.h"

#include "schema_macros.h"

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
    EFFECT("threat", threat),
    EFFECT("on_phase", on_phase),
    PERCENT("drop_chance", drop_chance, "0"),
#undef AT
#undef PER_LEVEL
#define PER_LEVEL false
#define AT(member) offsetof(MonsterDef, member)
    PLAIN("glyph", LETTER, glyph, "m"),
    FIELD("badge", GLYPH, badge, "none", .goes_with = "glyph"),
    KANJI,
    PLAIN("description", TEXT, description, ""),
    PLAIN("opening", TEXT, opening, ""),
    POWERS,
    ELEMENT(element),
    CHOICE("skill_aim", aim, "adjacent", aim_names),
    CHOICE("skill_delivery", skill_delivery, "self", delivery_names),
    CHOICE("team", team, "foe", team_names),
    ID("talk", talk, "none", CATALOG_TALKS),
    ID("next_phase", next_phase, "none", CATALOG_MONSTERS),
    PERCENTAGE("phase_hp", phase_hp, "50", 1, 99),
    PERCENT("nap_chance", nap_chance, "40"),
    PERCENT("deep_sleep_chance", deep_sleep_chance, "0"),
    NUMBER("hoard", hoard, "0", 0, MAX_STAT),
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
    EFFECT_NAME("effect", effect.kind),
    POWER("power", effect.power),
    ELEMENT(effect.element),
    CHOICE("delivery", delivery, NULL, delivery_names),
    CHOICE("tell", tell, "maybe", tell_names),
    EFFECT("thrown", thrown),
    EFFECT("broken", broken),
    EFFECT("rescue", rescue),
    EFFECT("fill", fill),
    CHOICE("pot", pot, "keeps", pot_manner_names),
    ID("remains", remains, "none", CATALOG_ITEMS),
    SWITCH(familiar, "no"),
    SWITCH(returns, "no"),
    SET("tags", tags, tag_names),
#undef AT
};

static const Field trap_fields[] = {
#define AT(member) offsetof(TrapDef, member)
    NAME_AND_DESCRIPTION(""),
    CHOICE("color", color, "magenta", color_names),
    EFFECT_NAME("effect", effect.kind),
    POWER("power", effect.power),
    ELEMENT(effect.element),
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
    POWERS,
    ELEMENT(element),
    REFLEXES,
    NUMBER("price", price, "500", 0, 100000),
    FIELD("excludes", ID_LIST, excludes, "none", .catalog = CATALOG_RUNES),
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
    PERCENT("latecomer_worth", latecomer_worth, "100"),
    SET("unknown", unknown, class_names),
    SWITCH(tutorial, "no"),
    RANGE("vaults", vaults, "1", 0, MAX_FLOOR_VAULTS),
    SWITCH(vaults_repeat, "yes"),
    STORY("yes"),
#undef AT
};

static const Field look_fields[] = {
#define AT(member) offsetof(LookDef, member)
    NAME_AND_DESCRIPTION(""),
    CHOICE("wall", wall, "gray", color_names),
    CHOICE("floor", floor, "dim", color_names),
    PAINT(stone, "wall"),
    PAINT(face, "wall"),
    PAINT(ground, "floor"),
    PLAIN("texture", GLYPH, texture, "none"),
    PLAIN("decoration", GLYPH, decoration, "none"),
#undef AT
};

static const Field class_fields[] = {
#define AT(member) offsetof(ClassDef, member)
    PLAIN("name", TEXT, name, NULL),           PLAIN("verb", TEXT, verb, NULL),
    PLAIN("glyph", SYMBOL, glyph, NULL),       KANJI,
    CHOICE("color", color, NULL, color_names),
#undef AT
};

static const Field status_fields[] = {
#define AT(member) offsetof(StatusDef, member)
    NAME_AND_DESCRIPTION(""),
    PLAIN("glyph", SYMBOL, glyph, "*"),
    CHOICE("color", color, "white", color_names),
    POWER("attack", attack),
    POWER("defense", defense),
    POWERS,
    ID_SET("includes", includes, CATALOG_STATUSES),
    CHANCY_EFFECT("each_turn", each_turn),
    EFFECT("on_end", on_end),
    ELEMENT(each_turn.element),
    SWITCH(ailment, "no"),
    ID_SET("cures", cures, CATALOG_STATUSES),
    SET("cured_by", cured_by, element_names),
    SWITCH(ends_when_hurt, "no"),
    SWITCH(ends_when_healed, "no"),
#undef AT
};

static const Field mark_fields[] = {
#define AT(member) offsetof(MarkDef, member)
    NAME_AND_DESCRIPTION(""),
    PLAIN("glyph", SYMBOL, glyph, "*"),
    CHOICE("color", color, "yellow", color_names),
    PERCENTAGE("power_ratio", power_ratio, "100", 0, 1000),
    NUMBER("plus", plus, "0", -MAX_PLUS, MAX_PLUS),
    NUMBER("price", price, "0", -100000, 100000),
    SWITCH(wards_off_curse, "no"),
    SWITCH(leaves_no_remains, "no"),
#undef AT
};

#define TERRAIN(name, member, initial) ID(name, member, initial, CATALOG_TERRAINS)
static const Field terrain_fields[] = {
#define AT(member) offsetof(TerrainDef, member)
    NAME_AND_DESCRIPTION(""),
    PLAIN("symbol", SYMBOL, symbol, ":"),
    PLAIN("glyph", GLYPH, glyph, "none"),
    KANJI,
    CHOICE("color", color, "gray", color_names),
    PAINT(background, NULL),
    SWITCH(fills, "yes"),
    CHOICE("crossed_by", crossed_by, "walkers", gait_names),
    SET("blocks", blocks, block_names),
    SWITCH(avoided, "no"),
    EFFECT("on_enter", on_enter),
    EFFECT("each_turn", each_turn),
    SWITCH(reaches_flyers, "no"),
    CHOICE("direction", direction, "s", direction_names),
    ELEMENT(element),
    SWITCH(spreads, "no"),
    SET("conducts", conducts, element_names),
    TERRAIN("fire", turned_by[ELEMENT_FIRE], "none"),
    TERRAIN("cold", turned_by[ELEMENT_COLD], "none"),
    TERRAIN("lightning", turned_by[ELEMENT_LIGHTNING], "none"),
    TERRAIN("water", turned_by[ELEMENT_WATER], "none"),
    TERRAIN("digging", turned_by[ELEMENT_DIGGING], "none"),
    TERRAIN("cutting", turned_by[ELEMENT_CUTTING], "none"),
    NUMBER("lasts", lasts, "0", 0, UINT8_MAX),
    TERRAIN("becomes", becomes, "floor"),
    SWITCH(repeats, "no"),
    TERRAIN("looks_like", looks_like, "none"),
    TERRAIN("opens_to", opens_to, "none"),
    ID("key", key, "none", CATALOG_ITEMS),
#undef AT
};

static const Field talk_fields[] = {
#define AT(member) offsetof(TalkDef, member)
    PLAIN("text", TEXT, text, ""),
    PLAIN("answer", TEXT, answer, ""),
    FIELD("choices", ID_LIST, choices, "none", .catalog = CATALOG_TALKS),
    FLAG("if", if_set),
    FLAG("unless", unless_set),
    EFFECT("condition", condition),
    ID("otherwise", otherwise, "none", CATALOG_TALKS),
    NUMBER("price", price, "0", 0, MAX_GOLD),
    ID("needs", needs, "none", CATALOG_ITEMS),
    ID("takes", takes, "none", CATALOG_ITEMS),
    ID("gives", gives, "none", CATALOG_ITEMS),
    SWITCH(wants_item, "no"),
    SET("classes", classes, class_names),
    EFFECT_NAME("effect", effect.kind),
    POWER("power", effect.power),
    FLAG("sets", sets),
    FLAG("clears", clears),
    SET("tags", tags, tag_names),
#undef AT
};

const Names minimap_mode_names = NAMES("normal", "emphasised", "hidden");
const Names minimap_tint_names = NAMES("nothing", "rooms", "all");
const Names animation_names = NAMES("off", "brief", "full");
const Names view_mode_names = NAMES("map", "3d");
const Names lettering_names = NAMES("auto", "letters", "kanji");
const Names theme_names = NAMES("dark", "light", "colorblind", "terminal");

static const Field settings_fields[] = {
#define AT(member) offsetof(Settings, member)
    PLAIN("language", TEXT, language, NULL),
    PLAIN("key_preset", TEXT, key_preset, NULL),
    FIELD("theme", CHOICE, theme, NULL, .catalog = CATALOG_THEMES),
    CHOICE("view", view, NULL, view_mode_names),
    CHOICE("glyphs", glyphs, "auto", lettering_names),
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
    NUMBER("lair_percent", lair_percent, "1", 0, 100),
    PERCENTAGE("resist_ratio", resist_ratio, "50", 0, 100),
    PERCENTAGE("weakness_ratio", weakness_ratio, "200", 100, 1000),
    RULE(throw_range, 1, MAX_MAP_WIDTH),
    RULE(throw_damage, 0, 100),
};

static const Field monster_rules_fields[] = {
    RULE(notice_distance, 1, MAX_MAP_WIDTH),
    RATIO(wander_whim, 0, 100),
    RATIO(erratic_chance, 0, 100),
    RATIO(wake_chance, 0, 100),
    PERCENT("first_trick_chance", first_trick_chance, "0"),
    RULE(detour_steps, 0, 100),
    RULE(crowd_limit, 0, MAX_CREATURES),
    NUMBER("ally_leash", ally_leash, "6", 1, MAX_MAP_WIDTH),
    NUMBER("ally_stairs_distance", ally_stairs_distance, "4", 0, MAX_MAP_WIDTH),
    PERCENTAGE("ally_growth", ally_growth, "100", 1, 10000),
    PERCENT("ally_share", ally_share, "50"),
    PERCENT("witness_share", witness_share, "0"),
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
    NUMBER("shut_in_turns", shut_in_turns, "12", 1, 1000),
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
const Schema mark_schema = SCHEMA(mark_fields);
const Schema terrain_schema = SCHEMA(terrain_fields);
const Schema talk_schema = SCHEMA(talk_fields);
const Schema settings_schema = SCHEMA(settings_fields);
const Schema hero_rules_schema = SCHEMA(hero_rules_fields);
const Schema combat_rules_schema = SCHEMA(combat_rules_fields);
const Schema monster_rules_schema = SCHEMA(monster_rules_fields);
const Schema floor_rules_schema = SCHEMA(floor_rules_fields);
const Schema message_schema = SCHEMA(message_fields);
const Schema label_schema = SCHEMA(label_fields);
const Schema disguise_schema = SCHEMA(disguise_fields);
