// How things look, on the map and in lists alike.
#pragma once

#include "state.h"

// A tile's two cells. A zeroed cell is blank.
typedef struct {
    Cell left, right;
} Figure;

Cell item_cell(const Ui *ui, const KnownItem *item);
// For a terrain that the data has added.
Cell terrain_cell(const Ui *ui, TerrainKind kind);
Color team_color(Team team);
Cell monster_cell(const Ui *ui, MonsterKind kind, int level);

// The item, stairs, trap or sign that is known to be on a tile; no character if there is none.
Cell fixture_cell(const Ui *ui, Point at, const KnownTile *tile);

// Beside its letter stands the hero's facing, or a monster's sleep, status or level.
Figure creature_figure(const Ui *ui, const KnownCreature *creature);

// "asleep", "confused" and the like; empty for a monster that is just awake.
// A status comes with its turns left, and its name gives way if they do not fit the width.
Text creature_state(const Ui *ui, const KnownCreature *creature, int width);

// What is written over a creature during a beat: "-5", "miss" and the like, or nothing.
Text beat_caption(const Ui *ui, const Beat *beat);
Color beat_color(const Beat *beat);
