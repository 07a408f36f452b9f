// Terrain and elements, and what else a tile has to tell.
#include "describe.h"

#include "play/figures.h"

static const char *element_name(const Ui *ui, Element element)
{
    static const Label labels[ELEMENT_COUNT] = {
        LABEL_ELEMENT_FIRE,  LABEL_ELEMENT_FIRE,    LABEL_ELEMENT_COLD,   LABEL_ELEMENT_LIGHTNING,
        LABEL_ELEMENT_WATER, LABEL_ELEMENT_DIGGING, LABEL_ELEMENT_CUTTING};
    return ui_text(ui, labels[element]);
}

void list_add(const Ui *ui, Text *list, const char *entry)
{
    if (list->length > 0)
        text_appendf(list, "%s%s", ui_text(ui, LABEL_LIST_COMMA), ui->is_wide_language ? "" : " ");
    text_append(list, entry);
}

void describe_elements(const Ui *ui, Pen *pen, Label label, ElementSet elements)
{
    Text list = text_of("");
    while (elements)
        list_add(ui, &list, element_name(ui, (Element)set_take(&elements)));
    if (list.length > 0)
        pen_line(pen, ui_fill(ui, label, .text = list.bytes).bytes, ink(COLOR_CYAN));
}

const char *terrain_name(const Ui *ui, TerrainKind kind)
{
    static const Label basic[BASIC_TERRAINS] = {LABEL_TILE_UNKNOWN, LABEL_TILE_WALL,
                                                LABEL_TILE_ROOM, LABEL_TILE_CORRIDOR,
                                                LABEL_TILE_WATER};
    return kind < BASIC_TERRAINS ? ui_text(ui, basic[kind]) : ui->content->terrains[kind].name;
}

// What it turns into is named as that will look.
static const char *name_of_outcome(const Ui *ui, TerrainKind kind)
{
    const TerrainKind look = ui->content->terrains[kind].looks_like;
    kind = look != NO_KIND ? look : kind;
    return kind == TERRAIN_ROOM || kind == TERRAIN_CORRIDOR ? ui_text(ui, LABEL_TILE_BARE)
                                                            : terrain_name(ui, kind);
}

static void describe_changes(const Ui *ui, Pen *pen, const TerrainDef *def, int changes_in)
{
    if (changes_in > 0)
        pen_line(pen,
                 ui_fill(ui, LABEL_TILE_CHANGES, .name = name_of_outcome(ui, def->becomes),
                         .n = changes_in)
                     .bytes,
                 ink(COLOR_YELLOW));
    if (def->key != NO_KIND)
        pen_line(pen, ui_fill(ui, LABEL_TILE_KEY, .name = ui->content->items[def->key].name).bytes,
                 ink(COLOR_YELLOW));
    for (Element element = ELEMENT_FIRE; element < ELEMENT_COUNT; element++)
        if (def->turned_by[element] > TERRAIN_UNKNOWN)
            pen_line(pen,
                     ui_fill(ui, LABEL_TILE_TURNED_BY, .text = element_name(ui, element),
                             .name = name_of_outcome(ui, def->turned_by[element]))
                         .bytes,
                     ink(COLOR_CYAN));
    describe_elements(ui, pen, LABEL_TILE_CONDUCTS, def->conducts);
}

// Under something else, bare floor needs no explaining.
static void describe_terrain(const Ui *ui, Pen *pen, const KnownTile *tile, bool is_alone)
{
    const TerrainDef *def = &ui->content->terrains[tile->terrain];
    const bool is_added = tile->terrain >= BASIC_TERRAINS;
    pen_line(pen, terrain_name(ui, tile->terrain),
             is_added ? bold(def->color) : ink(is_alone ? COLOR_TEXT : COLOR_DIM));
    if (tile->terrain == TERRAIN_UNKNOWN || (!is_alone && tile->terrain <= TERRAIN_CORRIDOR))
        return;
    const Number numbers[] = {{"on_enter_power", def->on_enter.power},
                              {"each_turn_power", def->each_turn.power},
                              {"lasts", def->lasts}};
    pen_line(pen, words_fill(&ui->words, def->description, NUMBERS(numbers)).bytes,
             ink(is_added ? COLOR_TEXT : COLOR_DIM));
    if (tile->terrain != TERRAIN_WALL)
        describe_changes(ui, pen, def, tile->changes_in);
}

void describe_ground(const Ui *ui, Pen *pen, const KnownTile *tile, bool is_alone)
{
    if (tile->threatened)
        pen_line(pen, ui_text(ui, LABEL_TILE_THREATENED), bold(COLOR_RED));
    if (tile->trap != NO_KIND) {
        const TrapDef *trap = &ui->content->traps[tile->trap];
        const Number numbers[] = {{"power", trap->effect.power}};
        pen_line(pen, trap->name, bold(trap->color));
        pen_line(pen, words_fill(&ui->words, trap->description, NUMBERS(numbers)).bytes,
                 ink(COLOR_TEXT));
    } else if (tile->sign != MSG_NONE) {
        pen_line(pen, words_refusal(&ui->words, tile->sign).bytes, ink(COLOR_CYAN));
    } else if (tile->stairs || tile->shop) {
        pen_line(pen, ui_text(ui, tile->stairs ? LABEL_TILE_STAIRS : LABEL_TILE_SHOP),
                 ink(COLOR_TEXT));
    }
    const bool is_bare =
        tile->trap == NO_KIND && tile->sign == MSG_NONE && !tile->stairs && !tile->shop;
    if (is_bare || tile->terrain >= BASIC_TERRAINS)
        describe_terrain(ui, pen, tile, is_alone);
    if (!tile->in_sight && tile->terrain != TERRAIN_UNKNOWN)
        pen_line(pen, ui_text(ui, LABEL_TILE_REMEMBERED), ink(COLOR_DIM));
}
