// What can be done with one item. It stands beside the map, which shows where a throw or a bolt
// would go, and the hero can be turned without leaving it.
#include "describe.h"
#include "play/play.h"
#include "screens.h"

enum { MOST_VERBS = ACTION_NAME_ITEM - ACTION_USE_ITEM + 1 };

typedef struct {
    KnownItem item;
    ItemId only_pot; // that it could go in, or NO_ID
    Action verbs[MOST_VERBS];
    List list;
    Page detail;
    Message refusal;
} ItemMenu;

static int find_pots(const Ui *ui, ItemMenu *menu)
{
    KnownItems near;
    view_pack(ui->game, &near);
    const KnownItem underfoot = view_item_at(ui->game, view_hero(ui->game).at);
    int count = 0;
    for (int i = -1; i < near.count; i++) {
        const KnownItem *pot = i < 0 ? &underfoot : &near.at[i];
        if (pot->exists && known_holds_items(ui->content, pot) && pot->held < pot->amount)
            menu->only_pot = count++ == 0 ? pot->id : NO_ID;
    }
    return count;
}

// Of a pot, or of an item in one.
static bool can_take_from(const Ui *ui, const KnownItem *item)
{
    if (item->where == FOUND_IN_POT)
        return command_refusal(ui->game, &(Command){COMMAND_TAKE, .item = item->id}) !=
               MSG_POT_KEEPS;
    KnownItems contents;
    view_pot(ui->game, item->id, &contents);
    return contents.count > 0 && can_take_from(ui, &contents.at[0]);
}

static void find_verbs(const Ui *ui, ItemMenu *menu)
{
    const KnownItem *item = &menu->item;
    const bool is_pot = item->class == CLASS_POT;
    const bool has_underfoot = view_item_at(ui->game, view_hero(ui->game).at).exists;
    const struct {
        Action verb;
        bool offered;
    } all[] = {
        {ACTION_PICK_UP_ITEM, item->where == FOUND_ON_FLOOR},
        {ACTION_USE_ITEM, is_pot ? known_pours(ui->content, item) : item->class < CLASS_GOLD},
        {ACTION_PUT_ITEM, is_pot ? known_holds_items(ui->content, item) && item->held < item->amount
                                 : item->where != FOUND_IN_POT && find_pots(ui, menu) > 0},
        {ACTION_TAKE_ITEM, can_take_from(ui, item)},
        {ACTION_THROW_ITEM, true},
        {ACTION_DROP_ITEM, item->where != FOUND_ON_FLOOR},
        {ACTION_SWAP_ITEM, item->where == FOUND_IN_PACK && has_underfoot},
        {ACTION_NAME_ITEM, item->kind == NO_KIND},
    };
    for (int i = 0; i < COUNT_OF(all); i++)
        if (all[i].offered)
            menu->verbs[menu->list.count++] = all[i].verb;
}

static Text verb_text(const Ui *ui, const ItemMenu *menu, Action verb)
{
    const KnownItem *item = &menu->item;
    const KnownItem pot = view_item(ui->game, menu->only_pot);
    if (verb == ACTION_USE_ITEM)
        return text_of(use_verb(ui, item));
    if (verb == ACTION_PUT_ITEM && item->class == CLASS_POT)
        return text_of(ui_text(ui, LABEL_VERB_FILL));
    if (verb == ACTION_PUT_ITEM && pot.exists)
        return ui_fill(ui, LABEL_VERB_PUT_IN, .item = words_item_kind(&ui->words, &pot).bytes);
    if (verb == ACTION_DROP_ITEM && item->price == 0 && view_sale_price(ui->game, item->id) > 0)
        return ui_fill(ui, LABEL_VERB_SELL, .n = view_sale_price(ui->game, item->id));
    return text_of(ui->content->action_labels[verb]);
}

static Command command_of(const ItemMenu *menu, Action verb)
{
    static const CommandKind kinds[MOST_VERBS] = {COMMAND_USE,    COMMAND_THROW, COMMAND_DROP,
                                                  COMMAND_PICKUP, COMMAND_SWAP,  COMMAND_PUT,
                                                  COMMAND_TAKE,   COMMAND_NAME};
    return (Command){kinds[verb - ACTION_USE_ITEM], .item = menu->item.id,
                     .other = verb == ACTION_PUT_ITEM ? menu->only_pot : NO_ID};
}

static void paint_verb(const Ui *ui, const void *owner, int index, Pen *pen)
{
    const ItemMenu *menu = owner;
    const Action verb = menu->verbs[index];
    const Key key = ui_key_for(ui, verb);
    const Text key_name = key != NO_KEY ? words_key(&ui->words, key) : text_of(" ");
    const Command command = command_of(menu, verb);
    const Forecast forecast = forecast_command(ui->game, &command);
    const Text cost = forecast_figure(&forecast);
    pen_column(pen, string_width(key_name.bytes) + 1, key_name.bytes, ink(COLOR_SAND));
    pen_column(pen, pen->area.width - pen->x - cost.length - 1, verb_text(ui, menu, verb).bytes,
               ink(COLOR_WHITE));
    pen->x++;
    pen_column(pen, cost.length, cost.bytes, forecast_ink(&forecast));
}

static void paint_detail(const Ui *ui, const void *owner, Pen *pen)
{
    const ItemMenu *menu = owner;
    pen_line(pen, words_refusal(&ui->words, menu->refusal).bytes, bold(COLOR_ORANGE));
    const Action verb = menu->verbs[menu->list.chosen];
    const Command command = command_of(menu, verb);
    if (verb != ACTION_NAME_ITEM)
        describe_cost(ui, pen, verb_text(ui, menu, verb).bytes, &command);
    describe_item(ui, pen, &menu->item);
}

static void draw(Ui *ui, void *state, Canvas *canvas)
{
    ItemMenu *menu = state;
    const bool bolt =
        menu->item.class == CLASS_STAFF && menu->verbs[menu->list.chosen] != ACTION_THROW_ITEM;
    const PlayLayout layout =
        draw_play(ui, canvas,
                  (Overlay){.guide_range = bolt ? MAX_MAP_WIDTH : view_throw_range(ui->game),
                            .from_above = true,
                            .has_card = true});
    const Rect inside = draw_frame(ui, canvas, layout.sidebar, "");
    Rect list = {inside.x, inside.y, inside.width, menu->list.count};
    Rect detail = {inside.x, inside.y + list.height + 1, inside.width,
                   inside.height - list.height - 1};
    if (is_narrow(canvas)) {
        list.width = inside.width / 2 - 1;
        detail = (Rect){inside.x + list.width + 2, inside.y, inside.width - list.width - 2,
                        inside.height};
    } else {
        draw_heading(ui, canvas, (Rect){inside.x - 1, detail.y - 1, inside.width + 2, 1}, "");
    }
    list_draw(ui, &menu->list, canvas, list, paint_verb, menu);
    page_draw(ui, &menu->detail, canvas, detail, paint_detail, menu);
    DRAW_HINTS(ui, canvas, "", {ACTION_CONFIRM, LABEL_HINT_CHOOSE}, {ACTION_LEFT, LABEL_HINT_TURN},
               {ACTION_RIGHT, LABEL_HINT_TURN}, {ACTION_FACE_MONSTER, LABEL_HINT_AIM},
               {ACTION_CANCEL, LABEL_HINT_BACK}, {ACTION_PAGE_DOWN, LABEL_HINT_PAGE});
}

static void perform(Ui *ui, ItemMenu *menu, Action verb)
{
    const ItemId id = menu->item.id;
    const bool is_pot = menu->item.class == CLASS_POT;
    const Command command = command_of(menu, verb);
    const Message refusal = command_refusal(ui->game, &command);
    if (verb == ACTION_NAME_ITEM)
        open_naming(ui, id);
    else if (verb == ACTION_PUT_ITEM && command.other == NO_ID)
        open_pack_for(ui, is_pot ? PACK_FOR_FILLING : PACK_FOR_POT, id);
    else if (verb == ACTION_TAKE_ITEM && is_pot)
        open_pack_for(ui, PACK_FOR_TAKING, id);
    else if (refusal == MSG_CHOOSE_ITEM)
        open_pack_for(ui, PACK_FOR_SCROLL, id);
    else if (refusal != MSG_NONE)
        menu->refusal = refusal;
    else
        play_perform(ui, &command);
    menu->detail.scroll = 0;
}

static void turn(Ui *ui, const Input *input)
{
    const Action action = ui_action(ui, CONTEXT_MENU, input);
    Direction direction = view_hero(ui->game).facing;
    if (action == ACTION_LEFT || action == ACTION_RIGHT)
        order_face(ui, direction_turn(direction, action == ACTION_RIGHT ? 1 : -1));
    else if (ui_action(ui, CONTEXT_PLAY, input) == ACTION_FACE_MONSTER &&
             next_monster_in_line(ui->game, &direction))
        order_face(ui, direction);
    else if (action == NO_ACTION && ui_action(ui, CONTEXT_PLAY, input) != ACTION_FACE_MONSTER)
        ui_hint_if_capital(ui, input);
}

static void input(Ui *ui, void *state, const Input *input)
{
    ItemMenu *menu = state;
    // The letter that chose the item may be a verb's too, and must not act by being held.
    if (input->kind == INPUT_KEY && ui->timing.repeating &&
        ui_action(ui, CONTEXT_MENU, input) == NO_ACTION)
        return;
    menu->refusal = MSG_NONE;
    const Action verb = ui_action(ui, CONTEXT_ITEM, input);
    for (int i = 0; i < menu->list.count; i++) {
        if (menu->verbs[i] == verb) {
            perform(ui, menu, verb);
            return;
        }
    }
    const Action in_menu = ui_action(ui, CONTEXT_MENU, input);
    if ((in_menu == ACTION_PAGE_UP || in_menu == ACTION_PAGE_DOWN) &&
        page_input(ui, &menu->detail, input))
        return;
    const ListResult result = list_input(ui, &menu->list, input);
    if (result == LIST_CONFIRMED && !(input->kind == INPUT_KEY && ui->timing.repeating))
        perform(ui, menu, menu->verbs[menu->list.chosen]);
    else if (result == LIST_CANCELLED)
        ui_pop(ui);
    else
        turn(ui, input);
}

void open_item_menu(Ui *ui, ItemId item)
{
    static const ActionRange ranks[] = {{ACTION_UP, ACTION_CANCEL},
                                        {ACTION_USE_ITEM, ACTION_NAME_ITEM}};
    static const ScreenType type = {draw, input, RANKS(ranks)};
    ItemMenu *menu = ui_push(ui, &type, sizeof *menu);
    menu->item = view_item(ui->game, item);
    find_verbs(ui, menu);
}
