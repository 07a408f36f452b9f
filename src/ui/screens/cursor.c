// A cursor on the map, to look at a tile or to travel there.
#include "describe.h"
#include "play/play.h"
#include "screens.h"

typedef struct {
    Point at;
    int landmark; // the one that was last jumped to
    bool travelling;
    Page card;
} Cursor;

static void sort_by_distance(Point *spots, int count, Point from)
{
    for (int sorted = 1; sorted < count; sorted++) {
        const Point spot = spots[sorted];
        int i = sorted;
        for (; i > 0 && point_distance(spots[i - 1], from) > point_distance(spot, from); i--)
            spots[i] = spots[i - 1];
        spots[i] = spot;
    }
}

// Monsters, or for travel the stairs; then all else, nearest first; then the hero.
static void jump_to_next_landmark(const Ui *ui, Cursor *cursor)
{
    KnownMonsters monsters;
    KnownMap map;
    view_monsters(ui->game, &monsters);
    view_map(ui->game, &map);
    const int fixed = cursor->travelling && view_stairs(ui->game, &(Point){0});
    sort_by_distance(map.spots + fixed, map.spot_count - fixed, view_hero(ui->game).at);
    const int monster_count = cursor->travelling ? 0 : monsters.count;
    cursor->landmark = (cursor->landmark + 1) % (monster_count + map.spot_count + 1);
    const int spot = cursor->landmark - monster_count;
    if (spot < 0)
        cursor->at = monsters.at[cursor->landmark].at;
    else
        cursor->at = spot < map.spot_count ? map.spots[spot] : view_hero(ui->game).at;
}

// What it can cost to go or strike there, and to wait, with each monster's share.
static void write_costs(const Ui *ui, Pen *pen, Point at)
{
    const Forecast *waiting = &ui->scene.forecast;
    const Point hero = view_hero(ui->game).at;
    if (point_distance(hero, at) == 1)
        describe_cost(ui, pen,
                      ui_text(ui, view_creature_at(ui->game, at).exists &&
                                          !view_creature_at(ui->game, at).peaceful
                                      ? LABEL_COST_OF_BLOW
                                      : LABEL_COST_OF_STEP),
                      &(Command){COMMAND_MOVE, direction_toward(hero, at)});
    if (forecast_may_cost(waiting))
        describe_forecast(ui, pen, ui_text(ui, LABEL_COST_OF_WAIT), waiting);
    describe_wounds(ui, pen, &waiting->wounds);
}

// Over the log, since a monster's card fills the sidebar.
static void draw_costs(const Ui *ui, Canvas *canvas, const PlayLayout *layout, Point at)
{
    enum { WIDEST = 48, FRAME = 2 };
    const int width = min_int(WIDEST, layout->sidebar.x);
    Pen pen = pen_in(NULL, (Rect){0, 0, width - 2 * FRAME, 0});
    write_costs(ui, &pen, at);
    if (pen_rows(&pen) == 0)
        return;
    const int bottom = layout->log.y + layout->log.height;
    const int lowest =
        max_int(canvas->cursor.y, camera_cell(&ui->camera, view_hero(ui->game).at).y);
    const int height =
        min_int(pen_rows(&pen) + FRAME, max_int(layout->log.height + 1, bottom - lowest - 2));
    canvas_clear(canvas, (Rect){0, layout->log.y, layout->sidebar.x, layout->log.height});
    pen = pen_in(canvas, draw_frame(ui, canvas, (Rect){0, bottom - height, width, height},
                                    ui_text(ui, LABEL_COST_TITLE)));
    write_costs(ui, &pen, at);
}

static void paint_card(const Ui *ui, const void *owner, Pen *pen)
{
    describe_tile(ui, pen, ((const Cursor *)owner)->at);
}

static void paint_card_and_costs(const Ui *ui, const void *owner, Pen *pen)
{
    paint_card(ui, owner, pen);
    pen_gap(pen);
    write_costs(ui, pen, ((const Cursor *)owner)->at);
}

static void draw(Ui *ui, void *state, Canvas *canvas)
{
    Cursor *cursor = state;
    const bool looks = !cursor->travelling;
    const PlayLayout layout = draw_play(
        ui, canvas,
        (Overlay){.from_above = true, .has_card = looks, .has_focus = true, .focus = cursor->at});
    const Rect card = draw_look_card(ui, canvas, &layout, cursor->at);
    page_draw(ui, &cursor->card, canvas, card,
              looks && is_narrow(canvas) ? paint_card_and_costs : paint_card, cursor);
    if (looks && !is_narrow(canvas))
        draw_costs(ui, canvas, &layout, cursor->at);
    if (ui->settings.screen_reader)
        canvas->cursor = rect_first(card);
    static const Hint hints[] = {{ACTION_WAIT, LABEL_HINT_READ_ON},
                                 {ACTION_FACE_MONSTER, LABEL_HINT_NEXT},
                                 {ACTION_CONFIRM, LABEL_HINT_GO},
                                 {ACTION_CANCEL, LABEL_HINT_CLOSE}};
    const bool all_shows = cursor->card.rows <= cursor->card.visible;
    draw_hints(ui, canvas, ui_text(ui, looks ? LABEL_PROMPT_LOOK : LABEL_PROMPT_TRAVEL),
               hints + all_shows, COUNT_OF(hints) - all_shows);
}

// From its end, back to the top.
static void read_on(Page *card)
{
    card->scroll = card->scroll + card->visible < card->rows ? card->scroll + card->visible - 1 : 0;
}

static void move_to(const Ui *ui, Cursor *cursor, Point at)
{
    const Rect map = view_run(ui->game).map;
    cursor->at = (Point){clamp_int(at.x, 0, map.width - 1), clamp_int(at.y, 0, map.height - 1)};
}

static void input(Ui *ui, void *state, const Input *input)
{
    enum { LEAP = 5 };
    Cursor *cursor = state;
    const Action action = ui_action(ui, CONTEXT_PLAY, input);
    const Action in_menu = ui_action(ui, CONTEXT_MENU, input);
    const Point before = cursor->at;
    if (input->kind == INPUT_CLICK && rect_holds(ui->camera.panel, input->at)) {
        move_to(ui, cursor, camera_tile(&ui->camera, input->at));
    } else if (action_has_direction(action)) {
        const Point step = direction_offset(action_direction(action));
        const int tiles = action_family(action) == ACTION_MOVE_NORTH ? 1 : LEAP;
        move_to(ui, cursor, (Point){cursor->at.x + step.x * tiles, cursor->at.y + step.y * tiles});
    } else if (action == ACTION_FACE_MONSTER) {
        jump_to_next_landmark(ui, cursor);
    } else if (action == ACTION_DESCEND) {
        view_stairs(ui->game, &cursor->at);
    } else if (in_menu == ACTION_CONFIRM || action == ACTION_TRAVEL) {
        play_travel(ui, cursor->at);
    } else if (in_menu == ACTION_CANCEL || action == ACTION_LOOK) {
        ui_pop(ui);
    } else if (action == ACTION_WAIT) {
        read_on(&cursor->card);
    }
    cursor->card.scroll = point_equal(before, cursor->at) ? cursor->card.scroll : 0;
}

static void open_cursor(Ui *ui, bool travelling)
{
    static const ActionRange ranks[] = {{ACTION_CONFIRM, ACTION_CANCEL}};
    static const ScreenType type = {draw, input, RANKS(ranks)};
    Cursor *cursor = ui_push(ui, &type, sizeof *cursor);
    *cursor = (Cursor){view_hero(ui->game).at, -1, travelling};
    KnownMonsters monsters;
    view_monsters(ui->game, &monsters);
    if (travelling && ui->journey.depth == view_run(ui->game).depth)
        cursor->at = ui->journey.goal;
    else if (travelling || monsters.count > 0)
        jump_to_next_landmark(ui, cursor);
    // A foe matters more than a friend who is nearer.
    for (int i = monsters.count - 1; i >= 0 && !travelling; i--)
        if (!monsters.at[i].peaceful)
            *cursor = (Cursor){monsters.at[i].at, i};
}

void open_look(Ui *ui)
{
    open_cursor(ui, false);
}

void open_travel(Ui *ui)
{
    open_cursor(ui, true);
}
