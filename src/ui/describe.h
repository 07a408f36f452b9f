// Says what things are and do, with their real numbers.
#pragma once

#include "keys.h"

#include "tsubomori/turn/forecast.h"

// describe_items.c

// The key that picks a slot: the alphabet, less the letters that work a menu or close the pack.
Key slot_key(const Ui *ui, int slot);
// One row: its key if it has one, its glyph, its name and its marks.
void write_item_row(const Ui *ui, Pen *pen, const KnownItem *item, Key key);

// "Eat", "Remove" and so on.
const char *use_verb(const Ui *ui, const KnownItem *item);

void describe_item(const Ui *ui, Pen *pen, const KnownItem *item);
// What any item of that kind does.
void describe_item_kind(const Ui *ui, Pen *pen, ItemKind kind);
// What an unknown kind may be, and why.
void describe_disguise(const Ui *ui, Pen *pen, DisguiseKind disguise, bool at_length);

// describe_forecast.c

// "-12", with a "?" if it may be more; empty if it is sure to cost nothing.
Text forecast_figure(const Forecast *forecast);
Ink forecast_ink(const Forecast *forecast);
// "Wait: up to -12 HP."
Text forecast_sentence(const Ui *ui, const char *action, const Forecast *forecast);
void describe_forecast(const Ui *ui, Pen *pen, const char *action, const Forecast *forecast);
// A row for each source.
void describe_wounds(const Ui *ui, Pen *pen, const Wounds *wounds);
// Says nothing where there is no danger to weigh.
void describe_cost(const Ui *ui, Pen *pen, const char *action, const Command *command);

// describe_ground.c

// Appends with the language's own comma.
void list_add(const Ui *ui, Text *list, const char *entry);
// Says nothing of an empty set.
void describe_elements(const Ui *ui, Pen *pen, Label label, ElementSet elements);
const char *terrain_name(const Ui *ui, TerrainKind kind);
void describe_ground(const Ui *ui, Pen *pen, const KnownTile *tile, bool is_alone);

// describe.c

Text range_text(Range range);
const char *direction_name(const Ui *ui, Direction direction);
// "3 east 2 north"
Text offset_text(const Ui *ui, Point from, Point to);
// Of the item, stairs, trap or sign on a tile.
Text fixture_name(const Ui *ui, Point at);

Text status_description(const Ui *ui, const StatusDef *def);
// What is to be done here, and what is amiss with where the hero stands.
void describe_situation(const Ui *ui, Pen *pen);
void describe_hero_statuses(const Ui *ui, Pen *pen, bool briefly);
void describe_monster_kind(const Ui *ui, Pen *pen, MonsterKind kind, int level);
void describe_creature(const Ui *ui, Pen *pen, const KnownCreature *creature);
// Everything that is known to be on a tile.
void describe_tile(const Ui *ui, Pen *pen, Point at);
