#include "sprite_art.h"

// clang-format off
static const Art lump = {0.66F, {
    "    ####    ",
    "  ########  ",
    " ########## ",
    " #oo####oo# ",
    "##o=####=o##",
    "############",
    "####====####",
    " ########## "}};

static const Art walker = {0.62F, {
    "  #      #  ",
    "  ########  ",
    "  #o=##=o#  ",
    "  ########  ",
    "   #====#   ",
    " ########## ",
    "############",
    "# ######## #",
    "# ######## #",
    "  ########  ",
    "  ##    ##  ",
    " ###    ### "}};

static const Art beast = {0.72F, {
    " ##      ## ",
    " ########## ",
    "##o=####=o##",
    "############",
    "###o====o###",
    " ########## ",
    "############",
    "## ##  ## ##",
    "## ##  ## ##"}};

static const Art flyer = {0.76F, {
    "#   #  #   #",
    "##  ####  ##",
    "### o##o ###",
    "############",
    "############",
    "# # #### # #",
    "     ##     ",
    "            ",
    "            ",
    "            ",
    "    ====    "}};

static const Art spirit = {0.62F, {
    "    ####    ",
    "  ########  ",
    " ##==##==## ",
    " ##o=##=o## ",
    " ########## ",
    "#####==#####",
    "############",
    " ########## ",
    " ########## ",
    " # ## ## ## ",
    "    #  #  # ",
    "            "}};

static const Art idol = {0.6F, {
    " ########## ",
    "   ######   ",
    "  ########  ",
    " #oo####oo# ",
    "##=o####o=##",
    "############",
    "###======###",
    "############",
    " ########## ",
    "  ########  ",
    " ========== "}};

static const Art items[CLASS_COUNT] = {
    [CLASS_WEAPON] = {0.4F, {"      oo", "     oo ", "    oo  ", " # oo   ", "  ##    ", " # #    ", "#       "}},
    [CLASS_SHIELD] = {0.34F, {"########", "###oo###", "#oooooo#", "###oo###", " ##oo## ", "  ####  ", "   ##   "}},
    [CLASS_RING] = {0.28F, {"   oo   ", "  ####  ", " #    # ", " #    # ", " #    # ", "  ####  "}},
    [CLASS_AMMO] = {0.4F, {"     ooo", "      oo", "    ## o", "   ##   ", "####    ", " ##     "}},
    [CLASS_FOOD] = {0.34F, {"   ##   ", "  ####  ", " ###### ", "###==###", "###==###"}},
    [CLASS_HERB] = {0.34F, {"   ##   ", "## ## ##", " ###### ", "  ####  ", "   ##   ", "   ##   "}},
    [CLASS_SCROLL] = {0.38F, {"#      #", "#oooooo#", "#o====o#", "#oooooo#", "#      #"}},
    [CLASS_STAFF] = {0.38F, {"     ooo", "     ooo", "    ##  ", "   ##   ", "  ##    ", " ##     ", "##      "}},
    [CLASS_POT] = {0.36F, {" ###### ", "  ====  ", " ###### ", "#o######", "#o######", "########", " ###### "}},
    [CLASS_KEY] = {0.3F, {"###     ", "# ######", "###  # #"}},
    [CLASS_GOLD] = {0.34F, {"   #o   ", "  o###  ", " ###o## ", "#o####o#"}},
};

const Art stairs_art = {0.8F, {
    "     oo     ",
    "   oooooo   ",
    "    oooo    ",
    "     oo     ",
    "            ",
    "  ########  ",
    " #========# ",
    "##=oooooo=##",
    "############"}};

const Art trap_art = {0.66F, {
    " #   #  #   #",
    " #  ##  ##  #",
    "#############"}};

const Art sign_art = {0.4F, {"########", "#======#", "#===####", "########", "   ##   ", "   ##   ", "   ##   "}};
// clang-format on

// A family's shape says how it moves; among plain walkers, its letter picks one.
const Art *monster_art(const MonsterDef *monster)
{
    static const Art *const on_foot[] = {&walker, &lump, &beast};
    if (has_bit(monster->traits, TRAIT_WALL_WALKER))
        return &spirit;
    if (has_bit(monster->traits, TRAIT_FLIES))
        return &flyer;
    if (has_bit(monster->traits, TRAIT_STILL) || has_bit(monster->traits, TRAIT_MIMIC))
        return &idol;
    return on_foot[monster->glyph % COUNT_OF(on_foot)];
}

const Art *item_art(ItemClass class)
{
    return &items[class];
}
