// How things look as characters, on the map and in lists alike.
#pragma once

#include "state.h"

// A tile's two cells. A zeroed cell is blank.
typedef struct {
    Cell left, right;
} Figure;

// Then the right cell does not count. The first test spares most tiles the second.
static inline bool figure_is_wide(Figure figure)
{
    return figure.left.character >= L'ᄀ' && char_width(figure.left.character) == 2;
}

Cell item_cell(const Ui *ui, ItemClass class);
Cell fixture_cell(const Ui *ui, const Fixture *fixture);
Cell monster_cell(const Ui *ui, MonsterKind kind, int level);
// For a terrain that the data has added. The second is always a column wide.
wchar_t terrain_glyph(const Ui *ui, TerrainKind kind);
wchar_t terrain_letter(const Ui *ui, TerrainKind kind);
Color terrain_color(const Ui *ui, TerrainKind kind);
Color team_color(Team team);

// It stands on a plate that tells its side and its level. Beside its letter is the hero's facing,
// or a monster's status, badge or level.
Figure creature_figure(const Ui *ui, const KnownCreature *creature);
// Always takes two columns.
void write_figure(const Ui *ui, Pen *pen, Figure figure);

// "asleep", "confused" and the like; empty for a monster that is just awake.
// A status comes with its turns left, and its name gives way if they do not fit the width.
Text creature_state(const Ui *ui, const KnownCreature *creature, int width);
