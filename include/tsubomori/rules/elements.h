// Where an element gets to, beyond the creatures that it is aimed at.
#pragma once

#include "tsubomori/rules/reach.h"

// The tiles that one delivery touches.
typedef struct {
    Flood touched; // its starting tiles directly, and the rest through terrain that conducts
} Splash;

// A bolt or a beam touches its path, up to and with `end`.
void splash_find(Splash *splash, const Game *game, Reach reach, Point end, Element element);

// Whether the element is conducted to it.
bool splash_reaches(const Splash *splash, const Game *game, const Creature *creature,
                    Element element);

// Changes the tiles. Gives whether the hero saw any change.
bool splash_strike(const Splash *splash, Game *game, Element element);
