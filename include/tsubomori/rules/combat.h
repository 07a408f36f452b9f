// Blows, and the numbers behind them.
#pragma once

#include "tsubomori/rules/game.h"

// Wears an attack down by the three stages of defence.
int attack_after_defense(const Rules *rules, int attack, int defense);

typedef struct {
    int attack, defense, critical;
} Bonus;

// What a weapon, shield or ring gives its wearer. A seal silences its runes.
Bonus item_bonus(const Content *content, const Item *item, bool sealed);

// With equipment, runes and statuses.
int creature_attack(const Game *game, const Creature *creature);
int creature_defense(const Game *game, const Creature *creature);

// The damage of an attack of that power that lands, from the worst roll to the best.
// `ratio` is in percent.
Range damage_range(const Game *game, int attack, int ratio, const Creature *victim);
int roll_damage(Game *game, int attack, int ratio, const Creature *victim);

// What statuses make of a creature's blows, in percent.
int blow_ratio(const Game *game, const Creature *attacker);

// One blow at `ratio` percent, which may miss. Gives whether it landed.
bool strike(Game *game, Creature *attacker, Creature *victim, int ratio);

// Attacks along the facing. At an empty tile, the hero's swing finds a trap.
void swing(Game *game, Creature *attacker);
