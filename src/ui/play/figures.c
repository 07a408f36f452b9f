#include "figures.h"

Cell item_cell(const Ui *ui, const KnownItem *item)
{
    const ClassDef *class = &ui->content->classes[item->class];
    return (Cell){(wchar_t) class->glyph, ink(class->color)};
}

Cell monster_cell(const Ui *ui, MonsterKind kind, int level)
{
    return (Cell){ui->glyphs == GLYPHS_FULL ? monster_def(ui->content, kind)->glyph
                                            : (wchar_t)monster_symbol(ui->content, kind),
                  ink(monster_level(ui->content, kind, level)->color)};
}

Cell terrain_cell(const Ui *ui, TerrainKind kind)
{
    const TerrainDef *def = &ui->content->terrains[kind];
    return (Cell){ui->glyphs == GLYPHS_FULL && def->glyph ? def->glyph : (wchar_t)def->symbol,
                  ink_on(def->color, ui_has_shades(ui) ? def->background : COLOR_BACKGROUND)};
}

Color team_color(Team team)
{
    static const Color colors[] = {[TEAM_FOE] = COLOR_RED,
                                   [TEAM_HERO] = COLOR_LIME,
                                   [TEAM_NEUTRAL] = COLOR_YELLOW,
                                   [TEAM_WILD] = COLOR_ORANGE};
    return colors[team];
}

Cell fixture_cell(const Ui *ui, Point at, const KnownTile *tile)
{
    if (tile->has_item) {
        const KnownItem item = view_item_at(ui->game, at);
        if (item.exists)
            return item_cell(ui, &item);
    }
    if (tile->stairs)
        return (Cell){L'>', ink(COLOR_WHITE)};
    if (tile->trap != NO_KIND)
        return (Cell){L'^', ink(ui->content->traps[tile->trap].color)};
    return (Cell){tile->sign != MSG_NONE ? L'*' : L'\0', ink(COLOR_CYAN)};
}

static const StatusDef *main_status(const Ui *ui, const KnownCreature *creature)
{
    // One that the data has added may include a basic one, and says more.
    const StatusSet added = creature->statuses >> BASIC_STATUSES << BASIC_STATUSES;
    if (creature->statuses)
        return &ui->content->statuses[__builtin_ctzll(added ? added : creature->statuses)];
    return creature->slumber != SLUMBER_AWAKE ? &ui->content->statuses[STATUS_SLEEP] : NULL;
}

Figure creature_figure(const Ui *ui, const KnownCreature *creature)
{
    if (known_is_hero(creature))
        return (Figure){{L'@', ink(COLOR_WHITE)},
                        {arrow_glyph(ui->glyphs, creature->facing), ink(COLOR_WHITE)}};
    Figure figure = {monster_cell(ui, creature->kind, creature->level)};
    const StatusDef *status = main_status(ui, creature);
    if (status)
        figure.right = (Cell){(wchar_t)status->glyph, ink(status->color)};
    else if (known_is_ally(creature))
        figure.right = (Cell){glyph(ui->glyphs, GLYPH_ALLY), ink(team_color(TEAM_HERO))};
    else if (creature->level > 1)
        figure.right = (Cell){(wchar_t)(L'0' + creature->level), ink(figure.left.ink.color)};
    figure.left.ink.bold = ui->animator.idle_pose && !status;
    if (known_is_ally(creature)) {
        figure.left.ink.color = COLOR_WHITE; // its own may not show on that ground
        figure.left.ink.background = figure.right.ink.background = COLOR_SAFE;
    }
    return figure;
}

Text creature_state(const Ui *ui, const KnownCreature *creature, int width)
{
    if (creature->statuses) {
        const StatusDef *status = main_status(ui, creature);
        Text turns = text_of("");
        text_appendf(
            &turns, " %d",
            view_status_turns(ui->game, creature->id, (Status)(status - ui->content->statuses)));
        Text state = text_within(status->name, width - turns.length);
        text_append(&state, turns.bytes);
        return state;
    }
    if (creature->slumber != SLUMBER_AWAKE)
        return text_of(
            ui_text(ui, creature->slumber == SLUMBER_NAP ? LABEL_NAPPING : LABEL_DEEP_ASLEEP));
    if (known_is_ally(creature))
        return text_of(ui_text(ui, creature->stays ? LABEL_ALLY_WAITING : LABEL_ALLY));
    return text_of(creature->peaceful ? ui_text(ui, LABEL_PEACEFUL) : "");
}

Text beat_caption(const Ui *ui, const Beat *beat)
{
    Text caption = text_of(beat->kind == BEAT_MISS ? ui_text(ui, LABEL_CAPTION_MISS) : "");
    if (beat->kind == BEAT_HIT || beat->kind == BEAT_HEAL)
        text_appendf(&caption, "%+d", beat->kind == BEAT_HIT ? -beat->n : beat->n);
    return caption;
}

Color beat_color(const Beat *beat)
{
    if (beat->kind == BEAT_HIT)
        return known_is_hero(&beat->target) ? COLOR_RED : COLOR_YELLOW;
    return beat->kind == BEAT_HEAL ? COLOR_LIME : COLOR_DIM;
}
