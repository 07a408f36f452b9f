// A moment worth marking. It takes no key and no time: it is simply there until the next key.
#pragma once

#include "tsubomori/ui/ui.h"

// Where there are several at once, the later one shows.
typedef enum {
    BANNER_NONE,
    BANNER_LEVEL,
    BANNER_ZONE,
    BANNER_MONSTER_HOUSE,
    BANNER_BOSS
} BannerKind;

typedef struct {
    BannerKind kind;
    int turn;
    bool has_zone;
    LookKind zone; // the last that had a banner
} Banner;

// Looks through the latest events.
void banner_follow(Banner *banner, const Game *game);
