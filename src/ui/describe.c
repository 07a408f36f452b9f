#include "describe.h"

#include "play/figures.h"

#include <strings.h>

Text range_text(Range range)
{
    Text text = text_of("");
    text_appendf(&text, "%d", range.low);
    if (range.high != range.low)
        text_appendf(&text, "-%d", range.high);
    return text;
}

const char *direction_name(const Ui *ui, Direction direction)
{
    static const Label labels[] = {LABEL_NORTH, LABEL_NORTHEAST, LABEL_EAST, LABEL_SOUTHEAST,
                                   LABEL_SOUTH, LABEL_SOUTHWEST, LABEL_WEST, LABEL_NORTHWEST};
    return ui_text(ui, labels[direction]);
}

Text offset_text(const Ui *ui, Point from, Point to)
{
    Text text = text_of(point_equal(from, to) ? ui_text(ui, LABEL_HERE) : "");
    if (to.x != from.x)
        text_append(&text, ui_fill(ui, LABEL_OFFSET, .n = abs(to.x - from.x),
                                   .name = direction_name(ui, to.x > from.x ? DIR_E : DIR_W))
                               .bytes);
    if (to.y != from.y)
        text_appendf(&text, "%s%s", text.length > 0 ? " " : "",
                     ui_fill(ui, LABEL_OFFSET, .n = abs(to.y - from.y),
                             .name = direction_name(ui, to.y > from.y ? DIR_S : DIR_N))
                         .bytes);
    return text;
}

Text fixture_name(const Ui *ui, Point at)
{
    const KnownItem item = view_item_at(ui->game, at);
    const KnownTile tile = view_tile(ui->game, at);
    if (item.exists)
        return words_item(&ui->words, &item);
    if (tile.trap != NO_KIND)
        return text_of(ui->content->traps[tile.trap].name);
    return text_of(ui_text(ui, tile.stairs ? LABEL_TILE_STAIRS : LABEL_TILE_SIGN));
}

static void describe_status(const Ui *ui, Pen *pen, Status status, int turns, bool briefly)
{
    const StatusDef *def = &ui->content->statuses[status];
    pen_write(
        pen,
        ui_fill(ui, turns > 0 ? LABEL_STATUS_TURNS : LABEL_STATUS, .name = def->name, .n = turns)
            .bytes,
        bold(def->color));
    pen_write(pen, " ", ink(COLOR_TEXT));
    if (briefly)
        pen_column(pen, pen->area.width, def->description, ink(COLOR_DIM));
    else
        pen_write(pen, def->description, ink(COLOR_DIM));
    pen_end(pen);
}

void describe_hero_statuses(const Ui *ui, Pen *pen, bool briefly)
{
    for (Status status = 0; status < STATUS_COUNT; status++)
        if (view_status_turns(ui->game, HERO_ID, status) > 0)
            describe_status(ui, pen, status, view_status_turns(ui->game, HERO_ID, status), briefly);
}

static void describe_nature(const Ui *ui, Pen *pen, MonsterKind kind, int level, Speed speed)
{
    const MonsterDef *def = monster_def(ui->content, kind);
    const MonsterLevel *own = monster_level(ui->content, kind, level);
    const Number numbers[] = {
        {"power", own->skill.power},
        {"chance", own->skill.chance},
        {"range", own->skill_range},
        {"on_hit_power", own->reflexes[REFLEX_HIT].power},
        {"on_hurt_power", own->reflexes[REFLEX_HURT].power},
        {"on_death_power", own->reflexes[REFLEX_DEATH].power},
    };
    static const Label speeds[] = {LABEL_SPEED_HALF, LABEL_SPEED_NORMAL, LABEL_SPEED_DOUBLE,
                                   LABEL_SPEED_DOUBLE_ATTACK};
    pen_line(pen, ui_text(ui, speeds[speed]), ink(speed > SPEED_NORMAL ? COLOR_ORANGE : COLOR_DIM));
    pen_line(pen, words_fill(&ui->words, def->description, NUMBERS(numbers)).bytes,
             ink(COLOR_TEXT));
    const bool from_afar = def->aim == AIM_LINE || def->aim == AIM_SIGHT;
    if (has_bit(def->traits, TRAIT_REACHES_CORNERS))
        pen_line(pen, ui_text(ui, LABEL_BLOWS_PASS_CORNERS), ink(COLOR_ORANGE));
    else if (own->skill.kind != NO_KIND && from_afar)
        pen_line(pen, ui_text(ui, LABEL_SKILL_PASSES_CORNERS), ink(COLOR_ORANGE));
}

static void write_monster_name(const Ui *ui, Pen *pen, MonsterKind kind, int level)
{
    const Cell cell = monster_cell(ui, kind, level);
    pen_put(pen, cell.character, cell.ink);
    pen_write(pen, " ", cell.ink);
    pen_write(pen, words_monster(&ui->words, kind, level), bold(COLOR_WHITE));
    pen_end(pen);
}

void describe_monster_kind(const Ui *ui, Pen *pen, MonsterKind kind, int level)
{
    const MonsterLevel *numbers = monster_level(ui->content, kind, level);
    write_monster_name(ui, pen, kind, level);
    pen_line(pen, ui_fill(ui, LABEL_MONSTER_WORTH, .n = numbers->hp, .m = numbers->exp).bytes,
             ink(COLOR_DIM));
    pen_line(pen, ui_fill(ui, LABEL_PROWESS, .n = numbers->attack, .m = numbers->defense).bytes,
             ink(COLOR_DIM));
    describe_nature(ui, pen, kind, level, numbers->speed);
}

static int times_to_kill_hero(const Ui *ui, int damage)
{
    return (view_hero(ui->game).hp + damage - 1) / max_int(1, damage);
}

static void describe_duel(const Ui *ui, Pen *pen, const KnownCreature *monster)
{
    const Duel duel = view_duel(ui->game, monster->id);
    const Tricks tricks = forecast_tricks(ui->game, monster->id);
    const Range taken = {duel.taken.low, max_int(duel.taken.low, tricks.blow)};
    pen_line(pen,
             ui_fill(ui, LABEL_DUEL_TAKEN, .text = range_text(taken).bytes,
                     .n = times_to_kill_hero(ui, taken.high))
                 .bytes,
             ink(COLOR_RED));
    if (tricks.skill > 0)
        pen_line(pen,
                 ui_fill(ui, tricks.skill > taken.high ? LABEL_DUEL_SKILL_KILLS : LABEL_DUEL_SKILL,
                         .n = tricks.skill, .m = times_to_kill_hero(ui, tricks.skill))
                     .bytes,
                 ink(COLOR_RED));
    pen_line(
        pen,
        ui_fill(ui, LABEL_DUEL_DEALT, .text = range_text(duel.dealt).bytes, .n = duel.blows_to_kill)
            .bytes,
        ink(COLOR_LIME));
}

static void describe_monster(const Ui *ui, Pen *pen, const KnownCreature *monster)
{
    write_monster_name(ui, pen, monster->kind, monster->level);
    pen_line(
        pen,
        ui_fill(ui, LABEL_MONSTER_HEALTH, .n = monster->hp, .m = monster->max_hp,
                .text = monster->statuses ? "" : creature_state(ui, monster, TEXT_CAPACITY).bytes)
            .bytes,
        ink(COLOR_TEXT));
    describe_duel(ui, pen, monster);
    describe_nature(ui, pen, monster->kind, monster->level, monster->speed);
    for (Status status = 0; status < STATUS_COUNT; status++)
        if (has_bit(monster->statuses, status))
            describe_status(ui, pen, status, view_status_turns(ui->game, monster->id, status),
                            false);
}

static void describe_hero(const Ui *ui, Pen *pen)
{
    const KnownHero hero = view_hero(ui->game);
    const CombatStats stats = view_combat_stats(ui->game);
    const int next = ui->content->exp_for_level[min_int(hero.level + 1, MAX_HERO_LEVELS)];
    pen_line(pen, ui_text(ui, LABEL_HERO_NAME), bold(COLOR_WHITE));
    pen_line(pen, ui_fill(ui, LABEL_PROWESS, .n = stats.attack, .m = stats.defense).bytes,
             ink(COLOR_TEXT));
    pen_line(pen, ui_fill(ui, LABEL_HERO_EXP, .n = hero.exp, .m = next).bytes, ink(COLOR_TEXT));
    describe_hero_statuses(ui, pen, false);
}

static void describe_ground(const Ui *ui, Pen *pen, const KnownTile *tile)
{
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
    } else {
        pen_line(pen, ui_text(ui, (Label)(LABEL_TILE_UNKNOWN + tile->terrain)), ink(COLOR_DIM));
    }
    if (!tile->in_sight && tile->terrain != TERRAIN_UNKNOWN)
        pen_line(pen, ui_text(ui, LABEL_TILE_REMEMBERED), ink(COLOR_DIM));
}

void describe_tile(const Ui *ui, Pen *pen, Point at)
{
    const KnownCreature creature = view_creature_at(ui->game, at);
    const KnownItem item = view_item_at(ui->game, at);
    const KnownTile tile = view_tile(ui->game, at);
    if (known_is_hero(&creature))
        describe_hero(ui, pen);
    else if (creature.exists)
        describe_monster(ui, pen, &creature);
    pen_gap(pen);
    if (item.exists) {
        describe_item(ui, pen, &item);
        pen_gap(pen);
    }
    describe_ground(ui, pen, &tile);
}
