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

Text status_description(const Ui *ui, const StatusDef *def)
{
    const Number numbers[] = {{"power", def->each_turn.power},
                              {"attack", abs(def->attack)},
                              {"defense", abs(def->defense)},
                              {"on_end_power", def->on_end.power}};
    return words_fill(&ui->words, def->description, NUMBERS(numbers));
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
    const Text description = status_description(ui, def);
    if (briefly)
        pen_column(pen, pen->area.width, description.bytes, ink(COLOR_DIM));
    else
        pen_write(pen, description.bytes, ink(COLOR_DIM));
    pen_end(pen);
}

void describe_hero_statuses(const Ui *ui, Pen *pen, bool briefly)
{
    for (Status status = 0; status < content_count(ui->content, CATALOG_STATUSES); status++)
        if (view_status_turns(ui->game, HERO_ID, status) > 0)
            describe_status(ui, pen, status, view_status_turns(ui->game, HERO_ID, status), briefly);
}

static void describe_goals(const Ui *ui, Pen *pen)
{
    const Goals goals = view_goals(ui->game);
    const Ink task = ink(COLOR_CYAN);
    if (goals.slay != NO_KIND)
        pen_line(
            pen,
            ui_fill(ui, LABEL_GOAL_SLAY, .name = words_monster(&ui->words, goals.slay, 1)).bytes,
            task);
    if (goals.find != NO_KIND)
        pen_line(pen,
                 ui_fill(ui, LABEL_GOAL_FIND, .name = ui->content->items[goals.find].name).bytes,
                 task);
    if (goals.clear)
        pen_line(pen, ui_text(ui, LABEL_GOAL_CLEAR), task);
    if (goals.turns_to_win != NEVER)
        pen_line(pen, ui_fill(ui, LABEL_GOAL_SURVIVE, .n = goals.turns_to_win).bytes, task);
    if (goals.protect != NO_KIND)
        pen_line(
            pen,
            ui_fill(ui, LABEL_GOAL_PROTECT, .name = words_monster(&ui->words, goals.protect, 1))
                .bytes,
            task);
    if (goals.turns_to_lose != NEVER)
        pen_line(pen, ui_fill(ui, LABEL_GOAL_HURRY, .n = goals.turns_to_lose).bytes,
                 ink(COLOR_ORANGE));
}

void describe_situation(const Ui *ui, Pen *pen)
{
    const Point here = view_hero(ui->game).at;
    const KnownTile tile = view_tile(ui->game, here);
    if (tile.threatened)
        pen_line(pen, ui_text(ui, LABEL_SIDE_THREATENED), bold(COLOR_RED));
    else if (view_is_bad_ground(ui->game, here))
        pen_line(pen,
                 ui_fill(ui, LABEL_SIDE_BAD_GROUND, .name = terrain_name(ui, tile.terrain)).bytes,
                 bold(COLOR_ORANGE));
    if (view_turns_until_way_opens(ui->game) > 0)
        pen_line(pen,
                 ui_fill(ui, LABEL_SIDE_SHUT_IN, .n = view_turns_until_way_opens(ui->game)).bytes,
                 ink(COLOR_ORANGE));
    describe_goals(ui, pen);
}

static void describe_nature(const Ui *ui, Pen *pen, MonsterKind kind, int level, Speed speed)
{
    const MonsterDef *def = monster_def(ui->content, kind);
    const MonsterLevel *own = monster_level(ui->content, kind, level);
    const Number numbers[] = {
        {"power", own->skill.power},
        {"chance", own->skill.chance},
        {"range", own->skill_range},
        {"threat_power", own->threat.power},
        {"phase_hp", def->phase_hp},
        {"on_hit_power", own->reflexes[REFLEX_HIT].power},
        {"on_hurt_power", own->reflexes[REFLEX_HURT].power},
        {"on_death_power", own->reflexes[REFLEX_DEATH].power},
    };
    static const Label speeds[] = {LABEL_SPEED_HALF, LABEL_SPEED_NORMAL, LABEL_SPEED_DOUBLE,
                                   LABEL_SPEED_DOUBLE_ATTACK};
    pen_line(pen, ui_text(ui, speeds[speed]), ink(speed > SPEED_NORMAL ? COLOR_ORANGE : COLOR_DIM));
    pen_line(pen, words_fill(&ui->words, def->description, NUMBERS(numbers)).bytes,
             ink(COLOR_TEXT));
    describe_elements(ui, pen, LABEL_PROOF_AGAINST, def->affinities.proof_against);
    describe_elements(ui, pen, LABEL_RESISTS, def->affinities.resists);
    describe_elements(ui, pen, LABEL_WEAK_TO, def->affinities.weak_to);
    if (def->next_phase != NO_KIND)
        pen_line(pen, ui_fill(ui, LABEL_HAS_NEXT_PHASE, .n = def->phase_hp).bytes,
                 ink(COLOR_ORANGE));
    if (has_bit(def->traits, TRAIT_KEEPS_LAIR))
        pen_line(pen, ui_text(ui, LABEL_KEEPS_LAIR), ink(COLOR_ORANGE));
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
    const Tricks tricks = outlook_tricks(ui->outlook, ui->game, monster->id);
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

static void describe_team(const Ui *ui, Pen *pen, const KnownCreature *monster)
{
    static const Label lines[] = {[TEAM_FOE] = LABEL_TEAM_FOE,
                                  [TEAM_HERO] = LABEL_TEAM_HERO,
                                  [TEAM_NEUTRAL] = LABEL_TEAM_NEUTRAL,
                                  [TEAM_WILD] = LABEL_TEAM_WILD};
    pen_line(pen, ui_fill(ui, lines[monster->team], 0).bytes,
             ink(monster->team == TEAM_FOE ? COLOR_DIM : team_color(monster->team)));
    if (monster->worth < 100 && !known_is_ally(monster))
        pen_line(pen, ui_fill(ui, LABEL_LATECOMER, .n = monster->worth).bytes, ink(COLOR_ORANGE));
    if (monster->in_pack)
        pen_line(pen, ui_text(ui, LABEL_IN_PACK), ink(COLOR_ORANGE));
    const KnownCreature enemy = view_enemy_of(ui->game, monster->id);
    if (enemy.exists)
        pen_line(
            pen,
            ui_fill(ui, LABEL_FIGHTING, .name = words_monster(&ui->words, enemy.kind, enemy.level))
                .bytes,
            ink(COLOR_TEXT));
    if (!known_is_ally(monster))
        return;
    const KnownAlly ally = view_ally(ui->game, monster->id);
    if (ally.next_exp > 0)
        pen_line(pen, ui_fill(ui, LABEL_HERO_EXP, .n = ally.exp, .m = ally.next_exp).bytes,
                 ink(COLOR_TEXT));
    pen_line(pen,
             ui_text(ui, ally.would_follow ? LABEL_ALLY_WOULD_FOLLOW : LABEL_ALLY_WOULD_NOT_FOLLOW),
             ink(ally.would_follow ? COLOR_DIM : COLOR_ORANGE));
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
    if (monster->team != TEAM_FOE)
        describe_team(ui, pen, monster);
    if (!known_is_ally(monster))
        describe_duel(ui, pen, monster);
    describe_nature(ui, pen, monster->kind, monster->level, monster->speed);
    for (Status status = 0; status < content_count(ui->content, CATALOG_STATUSES); status++)
        if (view_status_turns(ui->game, monster->id, status) > 0)
            describe_status(ui, pen, status, view_status_turns(ui->game, monster->id, status),
                            false);
    if (monster->team == TEAM_FOE)
        describe_team(ui, pen, monster);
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

void describe_creature(const Ui *ui, Pen *pen, const KnownCreature *creature)
{
    if (known_is_hero(creature))
        describe_hero(ui, pen);
    else if (creature->exists)
        describe_monster(ui, pen, creature);
}

void describe_tile(const Ui *ui, Pen *pen, Point at)
{
    const KnownCreature creature = view_creature_at(ui->game, at);
    const KnownItem item = view_item_at(ui->game, at);
    const KnownTile tile = view_tile(ui->game, at);
    describe_creature(ui, pen, &creature);
    pen_gap(pen);
    if (item.exists) {
        describe_item(ui, pen, &item);
        pen_gap(pen);
    }
    describe_ground(ui, pen, &tile, !creature.exists && !item.exists);
}
