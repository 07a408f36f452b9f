#include "figures.h"

static wchar_t either(const Ui *ui, wchar_t kanji, wchar_t letter)
{
    return ui->uses_kanji && kanji ? kanji : letter;
}

Cell item_cell(const Ui *ui, ItemClass class)
{
    const ClassDef *def = &ui->content->classes[class];
    return (Cell){either(ui, def->kanji, (wchar_t)def->glyph), ink(def->color)};
}

Cell monster_cell(const Ui *ui, MonsterKind kind, int level)
{
    const MonsterDef *def = monster_def(ui->content, kind);
    const wchar_t letter =
        ui->glyphs == GLYPHS_FULL ? def->glyph : (wchar_t)monster_symbol(ui->content, kind);
    return (Cell){either(ui, def->kanji, letter),
                  ink(monster_level(ui->content, kind, level)->color)};
}

wchar_t terrain_letter(const Ui *ui, TerrainKind kind)
{
    const TerrainDef *def = &ui->content->terrains[kind];
    return ui->glyphs == GLYPHS_FULL && def->glyph ? def->glyph : (wchar_t)def->symbol;
}

wchar_t terrain_glyph(const Ui *ui, TerrainKind kind)
{
    return either(ui, ui->content->terrains[kind].kanji, terrain_letter(ui, kind));
}

Color terrain_color(const Ui *ui, TerrainKind kind)
{
    return kind == TERRAIN_WATER ? COLOR_BLUE : ui->content->terrains[kind].color;
}

Color team_color(Team team)
{
    static const Color colors[] = {[TEAM_FOE] = COLOR_RED,
                                   [TEAM_HERO] = COLOR_LIME,
                                   [TEAM_NEUTRAL] = COLOR_YELLOW,
                                   [TEAM_WILD] = COLOR_ORANGE};
    return colors[team];
}

Cell fixture_cell(const Ui *ui, const Fixture *fixture)
{
    switch (fixture->kind) {
    case FIXTURE_ITEM:
        return item_cell(ui, fixture->class);
    case FIXTURE_STAIRS:
        return (Cell){either(ui, L'階', L'>'), bold(COLOR_WHITE)};
    case FIXTURE_TRAP:
        return (Cell){either(ui, L'罠', L'^'),
                      ink(fixture->trap == NO_KIND ? COLOR_MAGENTA
                                                   : ui->content->traps[fixture->trap].color)};
    case FIXTURE_SIGN:
        return (Cell){either(ui, L'札', L'*'), ink(COLOR_CYAN)};
    case FIXTURE_BOLT:
        return (Cell){L'*', bold(COLOR_CYAN)};
    default:
        return (Cell){L'*', bold(fixture->kind == FIXTURE_WARP ? COLOR_PURPLE : COLOR_YELLOW)};
    }
}

static const StatusDef *main_status(const Ui *ui, const KnownCreature *creature)
{
    // One that the data has added may include a basic one, and says more.
    const StatusSet added = creature->statuses >> BASIC_STATUSES << BASIC_STATUSES;
    if (creature->statuses)
        return &ui->content->statuses[__builtin_ctzll(added ? added : creature->statuses)];
    return creature->slumber != SLUMBER_AWAKE ? &ui->content->statuses[STATUS_SLEEP] : NULL;
}

// The hero's side is the page turned inside out, so that it differs by more than hue.
static Ink plate_of(const Ui *ui, const KnownCreature *creature, Paint own)
{
    const Shades *shades = &ui->shades;
    if (creature->team == TEAM_HERO && ui_has_shades(ui))
        return ink_on(COLOR_BACKGROUND, known_is_hero(creature) ? COLOR_WHITE : COLOR_LIME);
    if (creature->team == TEAM_HERO)
        return known_is_hero(creature) ? bold(COLOR_WHITE) : ink_on(COLOR_WHITE, COLOR_SELECTION);
    Ink plate = bold(own);
    if (creature->peaceful)
        plate.background = shades->neutral;
    else if (creature->slumber != SLUMBER_AWAKE || has_bit(creature->statuses, STATUS_SLEEP))
        plate.background = shades->sleeper;
    else
        plate.background = creature->level > 2 ? shades->elite : shades->foe;
    return plate;
}

Figure creature_figure(const Ui *ui, const KnownCreature *creature)
{
    if (known_is_hero(creature)) {
        const Ink plate = plate_of(ui, creature, COLOR_WHITE);
        return (Figure){{L'@', plate}, {arrow_glyph(ui->glyphs, creature->facing), plate}};
    }
    const Cell own = monster_cell(ui, creature->kind, creature->level);
    const Ink plate = plate_of(ui, creature, own.ink.color);
    Figure figure = {{own.character, plate}, {L' ', plate}};
    const StatusDef *status = main_status(ui, creature);
    const wchar_t badge = monster_def(ui->content, creature->kind)->badge;
    if (status)
        figure.right.character = (wchar_t)status->glyph;
    else if (known_is_ally(creature))
        figure.right.character = glyph(ui->glyphs, GLYPH_ALLY);
    else if (badge && (badge <= L'~' || ui->glyphs == GLYPHS_FULL))
        figure.right.character = badge;
    else if (creature->level > 1)
        figure.right.character = (wchar_t)(L'0' + creature->level);
    if (status && !known_is_ally(creature))
        figure.right.ink.color = status->color;
    // A kanji, or another sign, leaves no room for the level's digit.
    figure.left.ink.underline =
        creature->level > 1 &&
        (figure_is_wide(figure) || figure.right.character != L'0' + creature->level);
    figure.left.ink.bold ^= ui->animator.idle_pose && !status;
    return figure;
}

void write_figure(const Ui *ui, Pen *pen, Figure figure)
{
    pen_put(pen, figure.left.character, ui_legible(ui, figure.left.ink));
    if (figure_is_wide(figure))
        return;
    if (figure.right.character)
        pen_put(pen, figure.right.character, ui_legible(ui, figure.right.ink));
    else
        pen->x++;
}

Text creature_state(const Ui *ui, const KnownCreature *creature, int width)
{
    if (creature->statuses) {
        const StatusDef *status = main_status(ui, creature);
        const int turns =
            view_status_turns(ui->game, creature->id, (Status)(status - ui->content->statuses));
        Text state = text_of(status->name);
        text_appendf(&state, " %d", turns);
        if (string_width(state.bytes) > width) {
            state = text_of("");
            text_appendf(&state, "(%d)", turns);
        }
        return state;
    }
    if (creature->slumber != SLUMBER_AWAKE)
        return text_of(
            ui_text(ui, creature->slumber == SLUMBER_NAP ? LABEL_NAPPING : LABEL_DEEP_ASLEEP));
    if (known_is_ally(creature))
        return text_of(ui_text(ui, creature->stays ? LABEL_ALLY_WAITING : LABEL_ALLY));
    return text_of(creature->peaceful ? ui_text(ui, LABEL_PEACEFUL) : "");
}
