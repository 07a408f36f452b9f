// Small floors with the things of the mod in wilds/, where blows always land and never vary.
#pragma once

#include "support/stage.h"

// Loads it beside these files, as for FOLDER_WITH.
#define USE_SURE_WILDS_WITH(...) use_wilds_and(FOLDER_WITH("rules.ini", SURE_RULES, __VA_ARGS__))

static inline void use_sure_wilds(void)
{
    USE_SURE_WILDS_WITH(NULL);
}

// `legend` and `things` are the lines of those sections. The hero faces east with 500 HP.
static inline void stage_wilds(const char *rows, const char *legend, const char *things)
{
    stage(rows, format("[legend]\n%s\n[things]\n%s\n", legend, things));
}

static inline const char *terrain_id(int x, int y)
{
    return content_id(game->content, CATALOG_TERRAINS,
                      tile_at(&game->world.floor, (Point){x, y})->terrain);
}

static inline const char *wait_turns(int turns)
{
    const char *log = "";
    while (turns-- > 0)
        log = format("%s%s", log, play("wait"));
    return log;
}
