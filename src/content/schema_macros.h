// Shorthands for writing a Schema.
#pragma once

#include "fields.h"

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
#define PAINT(member, key) \
    FIELD(#member, PAINT, member, "none", .choices = &color_names, .goes_with = (key))
#define KANJI FIELD("kanji", KANJI, kanji, "none", .goes_with = "glyph")
#define SET(name, member, names) FIELD(name, SET, member, "", .choices = &(names))
#define ID(name, member, initial, in) FIELD(name, ID, member, initial, .catalog = (in))
#define ID_SET(name, member, in) FIELD(name, SET, member, "", .catalog = (in))
#define EFFECT_NAME(name, member) \
    FIELD(name, NAME, member, "none", .catalog = CATALOG_EFFECTS, .per_level = PER_LEVEL)
#define FLAG(name, member) FIELD(name, NAME, member, "none", .catalog = CATALOG_FLAGS)
#define SWITCH(member, initial) PLAIN(#member, YES_NO, member, initial)
#define ELEMENT(member) CHOICE("element", member, "none", element_names)
#define POWER(name, member) NUMBER(name, member, "0", -MAX_STAT, MAX_STAT)
// NOLINTBEGIN(bugprone-macro-parentheses): `member` is a designator, not an expression
#define EFFECT(name, member) EFFECT_NAME(name, member.kind), POWER(name "_power", member.power)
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
#define POWERS \
    SET("traits", traits, trait_names), ID_SET("immune", immune, CATALOG_STATUSES), \
        SET("resists", affinities.resists, element_names), \
        SET("weak_to", affinities.weak_to, element_names), \
        SET("proof_against", affinities.proof_against, element_names)
#define STORY(stairs_win) \
    PLAIN("opening", TEXT, scenes[SCENE_OPENING], ""), \
        PLAIN("ending", TEXT, scenes[SCENE_ENDING], ""), \
        PLAIN("defeat", TEXT, scenes[SCENE_DEFEAT], ""), \
        PLAIN("win_by_stairs", YES_NO, objective.by_stairs, stairs_win), \
        PLAIN("win_by_clearing", YES_NO, objective.by_clearing, "no"), \
        ID("win_by_slaying", objective.slay, "none", CATALOG_MONSTERS), \
        ID("win_by_finding", objective.find, "none", CATALOG_ITEMS), \
        NUMBER("win_after", objective.win_after, "0", 0, 1000000), \
        NUMBER("lose_after", objective.lose_after, "0", 0, 1000000), \
        ID("must_survive", objective.protect, "none", CATALOG_MONSTERS), \
        PLAIN("scored", YES_NO, objective.scored, "yes")
