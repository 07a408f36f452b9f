#include "describe.h"

#include "play/figures.h"

Key slot_key(const Ui *ui, int slot)
{
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    uint64_t taken = 0;
    for (Action action = ACTION_PACK; action_context(action) <= CONTEXT_MENU;
         action = action == ACTION_PACK ? ACTION_UP : action + 1)
        for (int i = 0; i < MAX_KEYS_PER_ACTION; i++) {
            const Key key = ui->session->keymap.keys[action][i];
            taken |= key >= 'A' && key <= 'z' ? UINT64_C(1) << (key - 'A') : 0;
        }
    for (const char *letter = letters; *letter; letter++)
        if (!(taken >> (*letter - 'A') & 1) && slot-- == 0)
            return (Key)*letter;
    return NO_KEY;
}

void write_item_row(const Ui *ui, Pen *pen, const KnownItem *item, Key key)
{
    Text marks = text_of(item->cursed ? ui_text(ui, LABEL_MARK_CURSED) : "");
    if (item->price > 0)
        text_appendf(&marks, " %s", ui_fill(ui, LABEL_BAR_GOLD, .n = item->price).bytes);
    if (item->equipped)
        text_appendf(&marks, " %s", ui_text(ui, LABEL_MARK_EQUIPPED));
    const Cell cell = item_cell(ui, item->class);
    pen_put(pen, key != NO_KEY ? (wchar_t)key : L' ', ink(COLOR_SAND));
    pen->x += item->where == FOUND_IN_POT ? 3 : 1;
    pen_put(pen, cell.character, cell.ink);
    pen->x++;
    const int marks_width = string_width(marks.bytes);
    const bool unknown = item->kind == NO_KIND;
    for (MarkSet rest = item->marks; rest;) {
        const MarkDef *mark = &ui->content->marks[set_take(&rest)];
        pen_put(pen, (wchar_t)mark->glyph, bold(mark->color));
    }
    pen_column(pen, pen->area.width - pen->x - marks_width, words_item(&ui->words, item).bytes,
               ink(unknown ? COLOR_YELLOW : COLOR_TEXT));
    pen_column(pen, marks_width, marks.bytes, ink(item->cursed ? COLOR_RED : COLOR_CYAN));
}

const char *use_verb(const Ui *ui, const KnownItem *item)
{
    if (known_pours(ui->content, item))
        return ui_text(ui, item->amount > 0 ? LABEL_VERB_POUR : LABEL_VERB_SCOOP);
    return item->equipped ? ui_text(ui, LABEL_VERB_REMOVE) : ui->content->classes[item->class].verb;
}

static void describe_rune(const Ui *ui, Pen *pen, RuneKind kind)
{
    const RuneDef *rune = &ui->content->runes[kind];
    const Number numbers[] = {
        {"attack", rune->attack},
        {"defense", rune->defense},
        {"critical", rune->critical},
        {"on_hit_power", rune->reflexes[REFLEX_HIT].power},
        {"on_hurt_power", rune->reflexes[REFLEX_HURT].power},
        {"on_death_power", rune->reflexes[REFLEX_DEATH].power},
    };
    pen_write(pen, ui_fill(ui, LABEL_RUNE, .name = rune->name).bytes, ink(COLOR_MAGENTA));
    pen_write(pen, " ", ink(COLOR_TEXT));
    pen_write(pen, words_fill(&ui->words, rune->description, NUMBERS(numbers)).bytes,
              ink(COLOR_TEXT));
    pen_end(pen);
    Text rivals = text_of("");
    for (RuneKind other = 0; other < content_count(ui->content, CATALOG_RUNES); other++)
        if (runes_clash(ui->content, kind, other))
            text_appendf(&rivals, "%s %s", rivals.length > 0 ? ui_text(ui, LABEL_LIST_COMMA) : "",
                         ui->content->runes[other].name);
    if (rivals.length > 0)
        pen_line(pen, ui_fill(ui, LABEL_RUNE_EXCLUDES, .text = rivals.bytes + 1).bytes,
                 ink(COLOR_DIM));
}

static Text item_description(const Ui *ui, const ItemDef *def)
{
    const Number numbers[] = {{"power", def->effect.power},
                              {"nourish", def->nourish},
                              {"attack", def->attack},
                              {"defense", def->defense},
                              {"thrown_power", def->thrown.power},
                              {"broken_power", def->broken.power},
                              {"fill_power", def->fill.power}};
    return words_fill(&ui->words, def->description, NUMBERS(numbers));
}

void describe_item_kind(const Ui *ui, Pen *pen, ItemKind kind)
{
    const ItemDef *def = &ui->content->items[kind];
    pen_line(pen, item_description(ui, def).bytes, ink(COLOR_TEXT));
    if (def->rune != NO_KIND)
        describe_rune(ui, pen, def->rune);
}

void describe_disguise(const Ui *ui, Pen *pen, DisguiseKind disguise, bool at_length)
{
    const KnownDisguise known = view_disguise(ui->game, disguise);
    Candidates candidates;
    view_candidates(ui->game, disguise, &candidates);
    if (known.tried)
        pen_line(pen, ui_text(ui, LABEL_LORE_TRIED), ink(COLOR_DIM));
    if (known.price > 0)
        pen_line(pen, ui_fill(ui, LABEL_LORE_PRICE, .n = known.price).bytes, ink(COLOR_DIM));
    pen_line(pen,
             ui_fill(ui, candidates.count == 1 ? LABEL_LORE_CERTAIN : LABEL_LORE_CANDIDATES,
                     .n = candidates.count)
                 .bytes,
             ink(COLOR_YELLOW));
    for (int i = 0; i < candidates.count; i++) {
        const ItemDef *def = &ui->content->items[candidates.at[i]];
        const bool bad = has_bit(def->tags, TAG_BAD);
        const bool explained = at_length || candidates.count == 1;
        Text name = text_of(def->name);
        text_append(&name, bad ? ui_text(ui, LABEL_MARK_BAD) : "");
        text_append(&name,
                    !explained && i + 1 < candidates.count ? ui_text(ui, LABEL_LIST_COMMA) : "");
        if (pen->x + string_width(name.bytes) > pen->area.width)
            pen_end(pen);
        pen_write(pen, name.bytes, ink(bad ? COLOR_ORANGE : COLOR_WHITE));
        pen_space(pen);
        if (explained) {
            pen_end(pen);
            pen->x = pen->indent = 2;
            pen_write(pen, item_description(ui, def).bytes, ink(COLOR_DIM));
            pen_end(pen);
            if (def->rune != NO_KIND)
                describe_rune(ui, pen, def->rune);
        }
    }
    pen_end(pen);
}

static void describe_change(const Ui *ui, Pen *pen, Label label, int before, int after)
{
    if (before != after)
        pen_line(pen, ui_fill(ui, label, .n = before, .m = after).bytes,
                 ink(after > before ? COLOR_LIME : COLOR_ORANGE));
}

static void describe_equipment(const Ui *ui, Pen *pen, const KnownItem *item)
{
    for (int i = 0; i < item->rune_count; i++)
        describe_rune(ui, pen, item->runes[i]);
    if (item->kind != NO_KIND && ui->content->items[item->kind].rune_slots > 0)
        pen_line(pen,
                 ui_fill(ui, LABEL_RUNE_SLOTS, .n = item->rune_count,
                         .m = ui->content->items[item->kind].rune_slots)
                     .bytes,
                 ink(COLOR_DIM));
    if (item->cursed || !item->appraised)
        pen_line(pen, ui_text(ui, item->cursed ? LABEL_ITEM_CURSED : LABEL_ITEM_UNAPPRAISED),
                 ink(item->cursed ? COLOR_RED : COLOR_YELLOW));
    if (item->kind == NO_KIND)
        return;
    const CombatStats now = view_combat_stats(ui->game);
    const CombatStats then = view_combat_stats_with(ui->game, item);
    if (now.attack == then.attack && now.defense == then.defense)
        return;
    pen_gap(pen);
    pen_line(pen, ui_text(ui, item->equipped ? LABEL_IF_REMOVED : LABEL_IF_EQUIPPED),
             ink(COLOR_DIM));
    describe_change(ui, pen, LABEL_ATTACK_CHANGE, now.attack, then.attack);
    describe_change(ui, pen, LABEL_DEFENSE_CHANGE, now.defense, then.defense);
}

static void describe_marks(const Ui *ui, Pen *pen, const KnownItem *item)
{
    for (MarkSet rest = item->marks; rest;) {
        const MarkDef *mark = &ui->content->marks[set_take(&rest)];
        const Number numbers[] = {{"plus", abs(mark->plus)}, {"power_ratio", mark->power_ratio}};
        pen_put(pen, (wchar_t)mark->glyph, bold(mark->color));
        pen_write(pen, ui_fill(ui, LABEL_STATUS, .name = mark->name).bytes, bold(mark->color));
        pen_write(pen, " ", ink(COLOR_TEXT));
        pen_write(pen, words_fill(&ui->words, mark->description, NUMBERS(numbers)).bytes,
                  ink(COLOR_TEXT));
        pen_end(pen);
    }
    if (item->prize)
        pen_line(pen, ui_text(ui, LABEL_ITEM_PRIZE), ink(COLOR_YELLOW));
}

void describe_item(const Ui *ui, Pen *pen, const KnownItem *item)
{
    pen_line(pen, words_item(&ui->words, item).bytes,
             bold(ui->content->classes[item->class].color));
    pen_line(pen,
             ui_fill(ui, LABEL_ITEM_FACTS, .name = ui->content->classes[item->class].name,
                     .n = item->cost)
                 .bytes,
             ink(COLOR_DIM));
    if (item->price > 0)
        pen_line(pen, ui_fill(ui, LABEL_ITEM_PRICE, .n = item->price).bytes, ink(COLOR_YELLOW));
    else if (view_sale_price(ui->game, item->id) > 0)
        pen_line(pen, ui_fill(ui, LABEL_ITEM_SELLS, .n = view_sale_price(ui->game, item->id)).bytes,
                 ink(COLOR_YELLOW));
    pen_gap(pen);
    if (item->kind != NO_KIND)
        describe_item_kind(ui, pen, item->kind);
    if (item->class < CLASS_AMMO)
        describe_equipment(ui, pen, item);
    if (item->kind == NO_KIND)
        describe_disguise(ui, pen, item->disguise, false);
    describe_marks(ui, pen, item);
    if (item->captive.level > 0) {
        pen_gap(pen);
        describe_monster_kind(ui, pen, item->captive.kind, item->captive.level);
    }
}
