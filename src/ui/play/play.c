// What the keys do while playing.
#include "play.h"

#include "runs.h"
#include "screens/screens.h"
#include "tsubomori/pilot/approach.h"

typedef enum { WARNED_OF_NOTHING, WARNED_OF_HAZARD, WARNED_OF_STRAGGLER, WARNED_OF_FRIEND } Warning;

typedef struct {
    Action prefix;   // a key that waits for a direction, or NO_ACTION
    ItemId to_throw; // with ACTION_THROW as the prefix
    bool diagonals_only, shows_guide;
    Warning heeded, warning; // that the last key brought, and this one
    Action waiting;          // an arrow that waits for its partner, or NO_ACTION
} Play;

static const ScreenType play_screen;

static bool is_first_person(const Ui *ui)
{
    return ui->settings.view == VIEW_3D && !ui->settings.screen_reader;
}

static void order(Ui *ui, CommandKind kind)
{
    order_command(ui, &(Command){.kind = kind});
}

// One who is wading through bad ground already needs no warning of the next tile of it.
static bool is_worth_a_warning(const Ui *ui, Point to)
{
    const KnownCreature other = view_creature_at(ui->game, to);
    const KnownTile tile = view_tile(ui->game, to);
    if (other.exists && !known_is_ally(&other))
        return false;
    return tile.trap != NO_KIND || (view_is_bad_ground(ui->game, to) && !tile.threatened &&
                                    tile.terrain != view_terrain(ui->game, view_hero(ui->game).at));
}

static const char *hazard_name(const Ui *ui, Point at)
{
    const KnownTile tile = view_tile(ui->game, at);
    return tile.trap != NO_KIND ? ui->content->traps[tile.trap].name
                                : ui->content->terrains[tile.terrain].name;
}

static void walk(Ui *ui, Play *play, Direction direction, CommandKind kind)
{
    const KnownHero hero = view_hero(ui->game);
    const Point to = point_step(hero.at, direction);
    const Command command = {kind, .direction = direction};
    const Message refusal = command_refusal(ui->game, &command);
    if (refusal == MSG_BLOCKED && !is_first_person(ui) && !ui->settings.screen_reader) {
        order_face(ui, direction);
        ui_remark(ui, words_refusal(&ui->words, refusal).bytes, COLOR_DIM);
    } else if (refusal == MSG_NONE && is_worth_a_warning(ui, to) &&
               !forecast_is_rash(ui->game, &command) &&
               (play->heeded != WARNED_OF_HAZARD || hero.facing != direction ||
                ui->timing.repeating)) {
        order_face(ui, direction);
        ui_say(ui, ui_fill(ui, LABEL_TRAP_WARNING, .name = hazard_name(ui, to)).bytes,
               COLOR_YELLOW);
        play->warning = WARNED_OF_HAZARD;
        ui->timing.spent = true;
    } else {
        order_command(ui, &command);
        // In the first person, a step back or aside keeps the eyes ahead.
        if (is_first_person(ui) && !ui_run_is_over(ui) && point_equal(view_hero(ui->game).at, to))
            order_face(ui, hero.facing);
    }
}

static void throw_towards(Ui *ui, const Play *play, Direction direction)
{
    order_face(ui, direction);
    order_command(ui, &(Command){COMMAND_THROW, .item = play->to_throw});
}

// In the first person, directions are relative to the facing, and left and right only turn.
static void steer(Ui *ui, Play *play, Action action, Action prefix)
{
    Direction direction = action_direction(action);
    const Action family = action_family(action);
    const bool plain = prefix == NO_ACTION && family == ACTION_MOVE_NORTH;
    if (is_first_person(ui) && prefix != ACTION_THROW) {
        const Direction facing = view_hero(ui->game).facing;
        if (plain && (direction == DIR_E || direction == DIR_W)) {
            order_face(ui, direction_turn(facing, direction == DIR_E ? 1 : -1));
            return;
        }
        direction = direction_turn(facing, (int)direction);
    }
    play->shows_guide = prefix == ACTION_FACE;
    if (play->diagonals_only && !direction_is_diagonal(direction))
        ui_say(ui, ui_fill(ui, LABEL_DIAGONALS_LOCKED, 0).bytes, COLOR_YELLOW);
    else if (prefix == ACTION_FACE)
        order_face(ui, direction);
    else if (prefix == ACTION_TALK)
        order_command(ui, &(Command){COMMAND_TALK, direction});
    else if (prefix == ACTION_THROW)
        throw_towards(ui, play, direction);
    else if (prefix == ACTION_IDASH || family == ACTION_IDASH_NORTH)
        order_errand(ui, (Errand){ERRAND_IDASH, .direction = direction});
    else if (prefix == ACTION_DASH || family == ACTION_DASH_NORTH)
        order_errand(ui, (Errand){ERRAND_DASH, .direction = direction});
    else
        walk(ui, play, direction, plain ? COMMAND_MOVE : COMMAND_STEP);
}

// The first press only shows the line to a monster that is faced already.
static void face_next_monster(Ui *ui, Play *play)
{
    Direction direction = view_hero(ui->game).facing;
    const bool stays = !ui->timing.again && is_foe_in_line(ui->game, direction);
    play->shows_guide = stays || next_monster_in_line(ui->game, &direction);
    if (play->shows_guide)
        order_face(ui, direction);
    else
        ui_say(ui, ui_text(ui, LABEL_NOBODY_IN_LINE), COLOR_TEXT);
}

static void descend(Ui *ui, Play *play)
{
    const Cause straggler = view_straggler(ui->game);
    if (straggler.type == CAUSE_NONE || play->heeded == WARNED_OF_STRAGGLER) {
        order(ui, COMMAND_DESCEND);
        return;
    }
    ui_say(ui,
           ui_fill(ui, LABEL_STRAGGLER_WARNING, .name = words_cause(&ui->words, straggler).bytes)
               .bytes,
           COLOR_YELLOW);
    play->warning = WARNED_OF_STRAGGLER;
}

static void attack(Ui *ui, Play *play)
{
    const KnownHero hero = view_hero(ui->game);
    const KnownCreature ahead = view_creature_at(ui->game, point_step(hero.at, hero.facing));
    if (!ahead.peaceful || play->heeded == WARNED_OF_FRIEND) {
        order(ui, COMMAND_ATTACK);
        return;
    }
    ui_say(ui,
           ui_fill(ui, LABEL_FRIEND_WARNING,
                   .name = words_monster(&ui->words, ahead.kind, ahead.level))
               .bytes,
           COLOR_YELLOW);
    play->warning = WARNED_OF_FRIEND;
}

// A key that is still held from the way there does not take them.
static void go_to_stairs(Ui *ui, Play *play)
{
    Point stairs;
    if (!view_stairs(ui->game, &stairs))
        ui_say(ui, ui_fill(ui, LABEL_STAIRS_UNKNOWN, 0).bytes, COLOR_TEXT);
    else if (!point_equal(stairs, view_hero(ui->game).at))
        order_errand(ui, (Errand){ERRAND_TRAVEL, .goal = stairs});
    else if (!ui->timing.repeating)
        descend(ui, play);
    ui->timing.spent = true;
}

// It asks which way only where there is a choice.
static void talk(Ui *ui, Play *play)
{
    DirectionSet listeners = talk_directions(ui->game);
    if (listeners & (listeners - 1))
        play->prefix = ACTION_TALK;
    else
        order_command(ui, &(Command){COMMAND_TALK, listeners ? directions_take(&listeners)
                                                             : view_hero(ui->game).facing});
}

static void interact(Ui *ui, Play *play)
{
    const Point here = view_hero(ui->game).at;
    const KnownItem underfoot = view_item_at(ui->game, here);
    if (view_tile(ui->game, here).stairs)
        go_to_stairs(ui, play);
    else if (underfoot.exists)
        open_item_menu(ui, underfoot.id);
    else
        order(ui, view_bill(ui->game) > 0 ? COMMAND_PAY : COMMAND_PICKUP);
}

bool play_change_view(Ui *ui, Action action)
{
    Settings *settings = &ui->settings;
    ui->minimap.placed &= action != ACTION_MINIMAP;
    if (action == ACTION_MINIMAP)
        settings->minimap = (MinimapMode)((settings->minimap + 1) % MINIMAP_MODES);
    else if (action == ACTION_VIEW)
        settings->view = settings->view == VIEW_MAP ? VIEW_3D : VIEW_MAP;
    else if (action == ACTION_HISTORY)
        open_history(ui);
    else if (action == ACTION_SAFE_TILES)
        settings->safe_tiles = !settings->safe_tiles;
    else
        return false;
    if (action == ACTION_SAFE_TILES)
        ui_say(ui, ui_text(ui, settings->safe_tiles ? LABEL_SAFE_TILES_ON : LABEL_SAFE_TILES_OFF),
               COLOR_TEXT);
    return true;
}

// Gives whether the action is one that opens a screen.
static bool open_screen(Ui *ui, Action action)
{
    static void (*const openers[ACTION_COUNT])(Ui *) = {
        [ACTION_PACK] = open_pack,     [ACTION_NOTEBOOK] = open_notebook,
        [ACTION_LOOK] = open_look,     [ACTION_TRAVEL] = open_travel,
        [ACTION_HELP] = open_help,     [ACTION_MENU] = open_game_menu,
        [ACTION_QUIT] = save_and_quit,
    };
    if (action == ACTION_THROW || action == ACTION_DROP)
        open_pack_for(ui, action == ACTION_THROW ? PACK_FOR_THROWING : PACK_FOR_DROPPING, NO_ID);
    else if (openers[action])
        openers[action](ui);
    else
        return false;
    return true;
}

static void act(Ui *ui, Play *play, Action action)
{
    // No action's command is COMMAND_MOVE, which is zero.
    static const CommandKind commands[ACTION_COUNT] = {
        [ACTION_WAIT] = COMMAND_WAIT,     [ACTION_FIRE] = COMMAND_FIRE,
        [ACTION_PICKUP] = COMMAND_PICKUP, [ACTION_RECALL] = COMMAND_RECALL,
        [ACTION_PAY] = COMMAND_PAY,
    };
    if (commands[action] != COMMAND_MOVE)
        order(ui, commands[action]);
    else if (action == ACTION_EXPLORE || action == ACTION_REST)
        order_errand(ui, (Errand){.kind = action == ACTION_REST ? ERRAND_REST : ERRAND_EXPLORE});
    else if (action == ACTION_ATTACK)
        attack(ui, play);
    else if (action == ACTION_APPROACH)
        order_approach(ui);
    else if (action == ACTION_DESCEND)
        go_to_stairs(ui, play);
    else if (action == ACTION_TALK)
        talk(ui, play);
    else if (action == ACTION_INTERACT)
        interact(ui, play);
    else if (action == ACTION_FACE_MONSTER)
        face_next_monster(ui, play);
    else if (action == ACTION_DIAGONAL_LOCK)
        play->diagonals_only = !play->diagonals_only;
    else
        play->prefix = action;
}

static void obey(Ui *ui, Play *play, Action action)
{
    const Action prefix = play->prefix;
    if (ui_run_is_over(ui) || held_key_is_stopped(ui))
        return;
    play->prefix = NO_ACTION;
    play->shows_guide = false;
    play->heeded = play->warning;
    play->warning = WARNED_OF_NOTHING;
    if (action == NO_ACTION || action == ACTION_REDRAW)
        return;
    if (prefix == ACTION_THROW && action == ACTION_FACE_MONSTER) {
        face_next_monster(ui, play);
        play->prefix = prefix;
    } else if (prefix == ACTION_THROW &&
               (action == ACTION_THROW || action == ACTION_INTERACT || action == ACTION_ATTACK)) {
        log_new_paragraph(&ui->session->log);
        throw_towards(ui, play, view_hero(ui->game).facing);
    } else if (prefix != NO_ACTION && (action == prefix || action == ACTION_MENU)) {
        return;
    } else if (!play_change_view(ui, action) && !open_screen(ui, action)) {
        log_new_paragraph(&ui->session->log);
        if (action_has_direction(action))
            steer(ui, play, action, prefix);
        else
            act(ui, play, action);
    }
}

static void click(Ui *ui, Play *play, Point cell)
{
    if (!ui->settings.screen_reader && rect_holds(ui->minimap.panel, cell)) {
        play_change_view(ui, ACTION_MINIMAP);
        return;
    }
    if (is_first_person(ui) || ui->settings.screen_reader || !rect_holds(ui->camera.panel, cell) ||
        ui_run_is_over(ui))
        return;
    const Point hero = view_hero(ui->game).at;
    const Point tile = camera_tile(&ui->camera, cell);
    ui->timing.repeating = false;
    if (point_distance(hero, tile) == 1 || (play->prefix != NO_ACTION && point_in_line(hero, tile)))
        obey(ui, play, action_towards(ACTION_MOVE_NORTH, direction_toward(hero, tile)));
    else if (point_equal(hero, tile))
        obey(ui, play, ACTION_INTERACT);
    else
        play_travel(ui, tile);
}

// An arrow waits a moment for a second one, to make a diagonal with it.
static void take_key(Ui *ui, Play *play, Action action)
{
    KeyTiming *timing = &ui->timing;
    const bool may_pair = ui->settings.diagonal_window_ms > 0 && action_has_direction(action) &&
                          timing_may_pair(timing);
    const Action waiting = play->waiting;
    play->waiting = NO_ACTION;
    if (waiting != NO_ACTION) {
        const Action diagonal = may_pair ? diagonal_of(waiting, action) : NO_ACTION;
        const bool repeating = timing->repeating;
        timing->repeating = false;
        obey(ui, play, diagonal != NO_ACTION ? diagonal : waiting);
        timing->repeating = repeating;
        if (diagonal != NO_ACTION || action == NO_ACTION || ui->request != UI_CARRY_ON)
            return;
    }
    if (may_pair)
        play->waiting = action;
    else
        obey(ui, play, action);
}

// After anything at all: sets the next wake-up, and once a lost or won game has been shown, ends
// it.
static void carry_on(Ui *ui, void *state)
{
    const Play *play = state;
    if (ui->screen_count == 0 || ui->screens[ui->screen_count - 1].type != &play_screen)
        animator_skip(&ui->animator);
    else if (play->waiting != NO_ACTION)
        ui->wake_at = ui->timing.at + ui->settings.diagonal_window_ms;
    else if (ui_run_is_over(ui) && !animator_beat(&ui->animator))
        open_ending(ui);
    else
        ui->wake_at = animator_deadline(&ui->animator, ui->settings.animation, ui->now);
}

static void play_input(Ui *ui, void *state, const Input *input)
{
    Play *play = state;
    if (input->kind != INPUT_NONE) {
        animator_skip(&ui->animator);
        ui->banner.kind = BANNER_NONE;
    }
    const Action action = ui_action(ui, CONTEXT_PLAY, input);
    if (input->kind == INPUT_KEY && action == NO_ACTION && !ui_run_is_over(ui))
        ui_remark(ui, ui_explain_dead_key(ui, input).bytes, COLOR_YELLOW);
    if (input->kind == INPUT_KEY)
        take_key(ui, play, action);
    else if (play->waiting != NO_ACTION)
        take_key(ui, play, NO_ACTION);
    else if (input->kind == INPUT_CLICK)
        click(ui, play, input->at);
    else
        animator_advance(&ui->animator, ui->settings.animation, ui->now);
    carry_on(ui, play);
}

static void play_draw(Ui *ui, void *state, Canvas *canvas)
{
    const Play *play = state;
    const bool aiming = play->prefix == ACTION_THROW;
    Overlay overlay = {.grid = play->prefix == ACTION_FACE, .from_above = aiming};
    if (overlay.grid || play->shows_guide || aiming)
        overlay.guide_range = aiming ? view_throw_range(ui->game) : MAX_MAP_WIDTH;
    draw_play(ui, canvas, overlay);
    if (play->prefix != NO_ACTION)
        draw_prompt(ui, canvas, play->prefix, play->to_throw);
    else
        draw_play_hints(ui, canvas, play->diagonals_only);
}

static const ScreenType play_screen = {play_draw, play_input, .uncovered = carry_on};

void open_play(Ui *ui)
{
    Play *play = ui_push(ui, &play_screen, sizeof *play);
    play->prefix = play->waiting = NO_ACTION;
    offer_follow_up(ui);
    carry_on(ui, play);
}

static Play *return_to_play(Ui *ui)
{
    ui_pop_to(ui, &play_screen);
    log_new_paragraph(&ui->session->log);
    return ui->screens[ui->screen_count - 1].state;
}

void play_perform(Ui *ui, const Command *command)
{
    Play *play = return_to_play(ui);
    order_command(ui, command);
    carry_on(ui, play);
}

void play_perform_regardless(Ui *ui, const Command *command)
{
    Play *play = return_to_play(ui);
    order_regardless(ui, command);
    carry_on(ui, play);
}

void play_obey(Ui *ui, Action action)
{
    Play *play = return_to_play(ui);
    obey(ui, play, action);
    ui->request = action == ACTION_REDRAW ? UI_REDRAW : ui->request;
    carry_on(ui, play);
}

void play_travel(Ui *ui, Point goal)
{
    Play *play = return_to_play(ui);
    order_errand(ui, (Errand){ERRAND_TRAVEL, .goal = goal});
    carry_on(ui, play);
}

void play_aim(Ui *ui, ItemId item)
{
    Play *play = return_to_play(ui);
    play->prefix = ACTION_THROW;
    play->to_throw = item;
}
