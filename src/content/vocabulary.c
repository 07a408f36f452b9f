#include "tsubomori/content/vocabulary.h"

const char terrain_symbols[BASIC_TERRAINS + 1] = " #.,~";

const Names basic_terrain_names = NAMES("unknown", "wall", "room", "corridor", "water");

const Names gait_names = NAMES("walkers", "swimmers", "flyers", "wall_walkers", "nobody");

const Names block_names = NAMES("corners", "bolts", "sight");

const Names element_names =
    NAMES("none", "fire", "cold", "lightning", "water", "digging", "cutting");

const Names team_names = NAMES("foe", "hero", "neutral", "wild");

const Names speed_names = NAMES("half", "normal", "double", "double_attack");

const Names slumber_names = NAMES("awake", "napping", "asleep");

const Names basic_status_names =
    NAMES("sleep", "confusion", "paralysis", "blindness", "sealed", "slow", "fast", "poison",
          "might", "guard", "fear", "rooted", "floating", "invisible");

const Names trait_names =
    NAMES("flies", "swims", "wall_walker", "still", "erratic", "thief", "shy", "mimic", "unseen",
          "guards_stairs", "regenerates", "slow_hunger", "fast_hunger", "trap_proof", "rust_proof",
          "theft_proof", "sees_traps", "sees_unseen", "senses_monsters", "senses_items", "quiet",
          "sure_aim", "far_throw", "wide_swing", "reaches_corners", "dodges_throws",
          "reflects_bolts", "keeps_lair");

const Names class_names = NAMES("weapon", "shield", "ring", "ammo", "food", "herb", "scroll",
                                "staff", "pot", "gold", "key");

const Names tag_names =
    NAMES("heal", "cure", "growth", "boost", "harm", "disable", "banish", "escape", "enchant",
          "uncurse", "identify", "reveal", "revive", "bad", "merge", "mend", "befriend");

const Names delivery_names =
    NAMES("self", "front", "bolt", "bolt_any", "beam", "around", "blast", "room", "floor", "item");

const Names aim_names =
    NAMES("adjacent", "line", "sight", "self", "any_time", "ally", "hurt_ally", "open_line");

const Names tell_names = NAMES("maybe", "on_target", "always");

const Names pot_manner_names = NAMES("keeps", "gives_back", "merges", "pours");

const Names layout_names = NAMES("rooms", "maze", "hall", "lakes");

const Names shape_names =
    NAMES("corner", "cross", "round", "ring", "horseshoe", "cave", "pillars", "bays", "diamond");

const Names color_names = NAMES(
    "text", "dim", "faint", "background", "panel", "selection", "alarm", "guide", "safe", "tint",
    "white", "gray", "red", "orange", "yellow", "lime", "green", "teal", "cyan", "blue", "purple",
    "magenta", "pink", "brown", "sand", "shade_1", "shade_2", "shade_3", "shade_4", "shade_5",
    "shade_6", "shade_7", "shade_8", "ground_1", "ground_2", "ground_3", "ground_4", "deep_water");
