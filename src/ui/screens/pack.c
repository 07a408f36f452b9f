// The pack, with the item underfoot and what is in each pot: to browse, or to choose one from.
#include "describe.h"
#include "play/play.h"
#include "runs.h"
#include "screens.h"

enum { MOST_ROWS = (MAX_PACK_SLOTS + 1) * (MAX_POT_CAPACITY + 1) };

typedef struct {
    PackPurpose purpose;
    ItemId subject;
    int answer;
    KnownItem rows[MOST_ROWS];
    List list;
    Page detail;
    Message refusal; // of the latest choice
} Pack;

static Command command_for(const Pack *pack, ItemId chosen)
{
    switch (pack->purpose) {
    case PACK_FOR_THROWING:
        return (Command){COMMAND_THROW, .item = chosen};
    case PACK_FOR_DROPPING:
        return (Command){COMMAND_DROP, .item = chosen};
    case PACK_FOR_SCROLL:
        return (Command){COMMAND_USE, .item = pack->subject, .other = chosen};
    case PACK_FOR_ANSWER:
        return (Command){COMMAND_CHOOSE, .other = chosen, .number = pack->answer};
    case PACK_FOR_POT:
        return (Command){COMMAND_PUT, .item = pack->subject, .other = chosen};
    case PACK_FOR_FILLING:
        return (Command){COMMAND_PUT, .item = chosen, .other = pack->subject};
    default:
        return (Command){COMMAND_TAKE, .item = chosen};
    }
}

static bool is_of_use(const Ui *ui, const Pack *pack, const KnownItem *item)
{
    const Command command = command_for(pack, item->id);
    return pack->purpose != PACK_FOR_ANSWER ||
           command_refusal(ui->game, &command) != MSG_WRONG_ITEM;
}

static void add_rows(const Ui *ui, Pack *pack, const KnownItem *item)
{
    const bool is_pot = known_holds_items(ui->content, item);
    if (item->id != pack->subject && pack->purpose != PACK_FOR_TAKING &&
        is_of_use(ui, pack, item) && (pack->purpose != PACK_FOR_POT || is_pot))
        pack->rows[pack->list.count++] = *item;
    if (!is_pot || pack->purpose == PACK_FOR_POT ||
        (item->id == pack->subject) != (pack->purpose == PACK_FOR_TAKING))
        return;
    KnownItems contents;
    view_pot(ui->game, item->id, &contents);
    for (int i = 0; i < contents.count; i++)
        if (is_of_use(ui, pack, &contents.at[i]))
            pack->rows[pack->list.count++] = contents.at[i];
}

static void gather(Ui *ui, void *state)
{
    Pack *pack = state;
    KnownItems carried;
    view_pack(ui->game, &carried);
    const KnownItem underfoot = view_item_at(ui->game, view_hero(ui->game).at);
    pack->list.count = 0;
    if (underfoot.exists)
        add_rows(ui, pack, &underfoot);
    for (int i = 0; i < carried.count; i++)
        add_rows(ui, pack, &carried.at[i]);
}

static Key row_key(const Ui *ui, const Pack *pack, int index)
{
    const KnownItem *item = &pack->rows[index];
    if (item->where == FOUND_ON_FLOOR)
        return ui_action(ui, CONTEXT_MENU, &(Input){INPUT_KEY, '.'}) == NO_ACTION &&
                       ui_action(ui, CONTEXT_PLAY, &(Input){INPUT_KEY, '.'}) != ACTION_PACK
                   ? '.'
                   : NO_KEY;
    return item->where == FOUND_IN_PACK || pack->purpose == PACK_FOR_TAKING
               ? slot_key(ui, item->slot)
               : NO_KEY;
}

static void paint_row(const Ui *ui, const void *owner, int index, Pen *pen)
{
    enum { COST_COLUMN = 3 };
    const Pack *pack = owner;
    const KnownItem *item = &pack->rows[index];
    Text note = text_of(item->where == FOUND_ON_FLOOR ? ui_text(ui, LABEL_MARK_UNDERFOOT) : "");
    if (item->where == FOUND_IN_PACK)
        text_appendf(&note, "%d", item->cost);
    const int width = max_int(COST_COLUMN, string_width(note.bytes) + 1);
    pen->area.width -= width;
    write_item_row(ui, pen, item, row_key(ui, pack, index));
    pen->area.width += width;
    pen->x = pen->area.width - string_width(note.bytes);
    pen_column(pen, width, note.bytes, ink(COLOR_DIM));
}

static void write_cost(const Ui *ui, Pen *pen, const Pack *pack)
{
    const KnownItem *item = &pack->rows[pack->list.chosen];
    if (pack->purpose == PACK_FOR_ANYTHING) {
        describe_cost(ui, pen, use_verb(ui, item), &(Command){COMMAND_USE, .item = item->id});
        return;
    }
    const Command command = command_for(pack, item->id);
    describe_cost(
        ui, pen,
        ui_text(ui, command.kind == COMMAND_THROW ? LABEL_HINT_THROW_AHEAD : LABEL_COST_OF_THIS),
        &command);
}

static void paint_detail(const Ui *ui, const void *owner, Pen *pen)
{
    const Pack *pack = owner;
    pen_line(pen, words_refusal(&ui->words, pack->refusal).bytes, bold(COLOR_ORANGE));
    if (pack->list.count > 0)
        write_cost(ui, pen, pack);
    pen_gap(pen);
    if (pack->list.count > 0)
        describe_item(ui, pen, &pack->rows[pack->list.chosen]);
    else
        pen_line(pen, ui_text(ui, LABEL_PACK_EMPTY), ink(COLOR_DIM));
}

static void draw(Ui *ui, void *state, Canvas *canvas)
{
    static const Label prompts[] = {LABEL_PACK_FOR_ANYTHING, LABEL_PACK_FOR_THROWING,
                                    LABEL_PACK_FOR_DROPPING, LABEL_PACK_FOR_SCROLL,
                                    LABEL_PACK_FOR_POT,      LABEL_PACK_FOR_FILLING,
                                    LABEL_PACK_FOR_TAKING,   LABEL_PACK_FOR_ANSWER};
    Pack *pack = state;
    const int cost = view_pack_cost(ui->game);
    const int limit = ui->content->rules.pack_limit;
    Text left = text_of("");
    text_appendf(&left, "%d", max_int(0, limit - cost));
    draw_dimmed(ui, canvas, (Rect){0, 1, canvas->width, canvas->height});
    const Panes panes = draw_panes(
        ui, canvas, ui_fill(ui, LABEL_PACK_TITLE, .n = cost, .m = limit, .text = left.bytes).bytes,
        40);
    const CombatStats stats = view_combat_stats(ui->game);
    draw_heading(ui, canvas,
                 (Rect){panes.detail.x - 1, panes.detail.y - 1, panes.detail.width + 2, 1},
                 ui_fill(ui, LABEL_PROWESS, .n = stats.attack, .m = stats.defense).bytes);
    list_draw(ui, &pack->list, canvas, panes.list, paint_row, pack);
    page_draw(ui, &pack->detail, canvas, panes.detail, paint_detail, pack);

    const KnownItem subject = view_item(ui->game, pack->subject);
    const Text name = subject.exists ? words_item(&ui->words, &subject) : text_of("");
    const Text prompt = ui_fill(ui, prompts[pack->purpose], .item = name.bytes);
    DRAW_HINTS(ui, canvas, prompt.bytes, {ACTION_CONFIRM, LABEL_HINT_CHOOSE},
               {ACTION_CANCEL, LABEL_HINT_CLOSE}, {ACTION_SORT, LABEL_HINT_SORT},
               {ACTION_RIGHT, LABEL_HINT_READ_ON});
}

static void choose(Ui *ui, Pack *pack)
{
    const ItemId chosen = pack->rows[pack->list.chosen].id;
    const Command command = command_for(pack, chosen);
    if (pack->purpose == PACK_FOR_ANYTHING) {
        open_item_menu(ui, chosen);
        return;
    }
    pack->refusal = command_refusal(ui->game, &command);
    if (pack->refusal == MSG_NONE && pack->purpose == PACK_FOR_THROWING)
        play_aim(ui, chosen);
    else if (pack->refusal == MSG_NONE)
        play_perform(ui, &command);
}

static void input(Ui *ui, void *state, const Input *input)
{
    Pack *pack = state;
    pack->refusal = MSG_NONE;
    ListResult result = panes_input(ui, &pack->list, &pack->detail, input);
    for (int i = 0; i < pack->list.count && result == LIST_UNMOVED && input->kind == INPUT_KEY;
         i++) {
        if (row_key(ui, pack, i) == ui_plain_key(input)) {
            pack->list.chosen = i;
            result = LIST_CONFIRMED;
        }
    }
    if (result == LIST_CONFIRMED) {
        choose(ui, pack);
    } else if (ui_action(ui, CONTEXT_MENU, input) == ACTION_SORT) {
        ui_adjust(ui, &(Command){.kind = COMMAND_SORT});
        gather(ui, pack);
    } else if (result == LIST_CANCELLED ||
               (result == LIST_UNMOVED && ui_action(ui, CONTEXT_PLAY, input) == ACTION_PACK)) {
        ui_pop(ui);
    } else if (result == LIST_UNMOVED) {
        ui_hint_if_capital(ui, input);
    }
}

void open_pack_for(Ui *ui, PackPurpose purpose, ItemId subject)
{
    static const ActionRange ranks[] = {{ACTION_UP, ACTION_SORT}};
    static const ScreenType type = {draw, input, .uncovered = gather, .is_overlay = true,
                                    RANKS(ranks)};
    Pack *pack = ui_push(ui, &type, sizeof *pack);
    pack->purpose = purpose;
    pack->subject = subject;
    gather(ui, pack);
}

void open_pack(Ui *ui)
{
    open_pack_for(ui, PACK_FOR_ANYTHING, NO_ID);
}

void open_pack_for_answer(Ui *ui, int number)
{
    open_pack_for(ui, PACK_FOR_ANSWER, NO_ID);
    ((Pack *)ui->screens[ui->screen_count - 1].state)->answer = number;
}
