// The list of what is in sight.
#include "describe.h"
#include "play.h"

static void write_at_right(Pen *pen, const char *text, Ink color)
{
    pen->x = pen->area.width - string_width(text);
    pen_column(pen, pen->area.width, text, color);
    pen_end(pen);
}

// What a foe's blow or trick can do.
static Text note_on(const Ui *ui, const KnownCreature *monster)
{
    if (monster->peaceful)
        return text_of("");
    const Tricks tricks = outlook_tricks(ui->outlook, ui->game, monster->id);
    const int least = view_duel(ui->game, monster->id).taken.low;
    return range_text((Range){least, max_int(least, max_int(tricks.blow, tricks.skill))});
}

// Its name lies on its bar, and so does its state where that leaves the name whole. The sign
// beside its letter tells of that in any case.
static void write_monster(const Ui *ui, Pen *pen, const KnownCreature *monster)
{
    enum { NOTE_WIDTH = 5, SMALL_BAR = 3 };
    const bool shades = ui_has_shades(ui);
    const bool is_hurt = monster->hp < monster->max_hp;
    const Text note = note_on(ui, monster);
    write_figure(ui, pen, creature_figure(ui, monster));
    pen->x++;
    const int width = pen->area.width - pen->x - max_int(NOTE_WIDTH, string_width(note.bytes)) - 1;
    const int room = width - (!shades && is_hurt ? SMALL_BAR + 1 : 0);
    Text label = text_within(words_monster(&ui->words, monster->kind, monster->level), room);
    const int spare = room - string_width(label.bytes) - 1;
    const Text state = creature_state(ui, monster, spare);
    if (string_width(state.bytes) <= spare)
        text_appendf(&label, "%*s%s", spare + 1 - string_width(state.bytes), "", state.bytes);
    const Paint *fills = monster->peaceful ? ui->shades.friend_bars : ui->shades.foe_bars;
    if (shades || is_hurt)
        write_bar(ui, pen, width, (Bar){monster->hp, monster->max_hp, fills[pen->y % 2]},
                  label.bytes);
    else
        pen_column(pen, width, label.bytes, ink(COLOR_TEXT));
    const bool is_idle = monster->slumber != SLUMBER_AWAKE;
    write_at_right(
        pen, note.bytes,
        ui_legible(ui, ink_on(is_idle ? COLOR_DIM : team_color(monster->team), COLOR_PANEL)));
}

static void write_fixture(const Ui *ui, Pen *pen, const Fixture *fixture)
{
    const int price = view_price_at(ui->game, fixture->at);
    const Text note = price > 0 ? ui_fill(ui, LABEL_BAR_GOLD, .n = price) : text_of("");
    Cell cell = fixture_cell(ui, fixture);
    cell.ink.background = COLOR_PANEL;
    write_figure(ui, pen, (Figure){cell});
    pen->x++;
    pen_column(pen, pen->area.width - pen->x - string_width(note.bytes) - (price > 0),
               fixture_name(ui, fixture->at).bytes, ink(COLOR_TEXT));
    write_at_right(pen, note.bytes,
                   ink(price > view_hero(ui->game).gold ? COLOR_DIM : COLOR_YELLOW));
}

static bool is_listed(const Scene *scene, const Fixture *fixture)
{
    return scene_tile(scene, fixture->at)->known.in_sight;
}

int count_sightings(const Scene *scene)
{
    int count = scene->monster_count;
    for (int i = 0; i < scene->fixture_count; i++)
        count += is_listed(scene, &scene->fixtures[i]);
    return count;
}

// Sleepers and then friends come last, so that they never crowd a threat off the list.
static int rank_of(const KnownCreature *monster)
{
    return monster->peaceful ? 2 : monster->slumber != SLUMBER_AWAKE;
}

int write_sightings(const Frame *frame, Pen *pen)
{
    const Ui *ui = frame->ui;
    const Scene *scene = frame->scene;
    for (int rank = 0; rank <= 2; rank++)
        for (int i = 0; i < scene->monster_count && pen->y < pen->area.height; i++)
            if (rank_of(&scene->actors[i].creature) == rank)
                write_monster(ui, pen, &scene->actors[i].creature);
    for (int i = 0; i < scene->fixture_count && pen->y < pen->area.height; i++)
        if (is_listed(scene, &scene->fixtures[i]))
            write_fixture(ui, pen, &scene->fixtures[i]);
    return count_sightings(scene) - pen->y;
}
