// Watching a replay.
#include "play/play.h"
#include "runs.h"
#include "screens.h"

enum { FRAME_MS = 32, USUAL_SPEED = 2 };

// Commands a second.
static const int speeds[] = {2, 4, 8, 16, 32, 64, 256, 1024};

typedef struct {
    const Replay *replay; // the session's
    int speed;
    bool paused;
} Player;

static void draw(Ui *ui, void *state, Canvas *canvas)
{
    const Player *player = state;
    draw_play(ui, canvas, (Overlay){0});
    const int length = max_int(1, replay_facts(player->replay)->length);
    const Text status = ui_fill(ui, player->paused ? LABEL_REPLAY_PAUSED : LABEL_REPLAY_PLAYING,
                                .n = (int)(100LL * replay_position(player->replay) / length),
                                .m = speeds[player->speed]);
    if (player->paused)
        DRAW_HINTS(ui, canvas, status.bytes, {ACTION_PAUSE, LABEL_HINT_PLAY},
                   {ACTION_STEP_BACK, LABEL_HINT_STEP}, {ACTION_STEP_FORWARD, LABEL_HINT_STEP},
                   {ACTION_TAKE_OVER, LABEL_HINT_TAKE_OVER}, {ACTION_HELP, LABEL_HINT_HELP},
                   {ACTION_LEAVE, LABEL_HINT_LEAVE}, {ACTION_NEXT_FLOOR, LABEL_HINT_FLOOR});
    else
        DRAW_HINTS(ui, canvas, status.bytes, {ACTION_PAUSE, LABEL_HINT_PAUSE},
                   {ACTION_FASTER, LABEL_HINT_FASTER}, {ACTION_NEXT_FLOOR, LABEL_HINT_FLOOR},
                   {ACTION_HELP, LABEL_HINT_HELP}, {ACTION_LEAVE, LABEL_HINT_LEAVE},
                   {ACTION_TAKE_OVER, LABEL_HINT_TAKE_OVER});
}

static void step_forward(Ui *ui, Player *player, int commands)
{
    for (int i = 0;
         i < commands && replay_position(player->replay) < replay_facts(player->replay)->length;
         i++) {
        session_step_replay(ui->session);
        ui_show_events(ui);
    }
    player->paused |= replay_position(player->replay) == replay_facts(player->replay)->length;
}

static void jump(Ui *ui, const Player *player, int position)
{
    const bool same_view =
        abs(position - replay_position(player->replay)) == 1 && ui->camera.placed;
    session_jump(ui->session, position);
    ui_reset_view(ui);
    ui->camera.placed = same_view;
}

static void schedule(Ui *ui, void *state)
{
    const Player *player = state;
    if (!player->paused)
        ui->wake_at = ui->now + max_int(FRAME_MS, 1000 / speeds[player->speed]);
    else if (animator_beat(&ui->animator))
        ui->wake_at = ui->animator.frame_ends;
}

static void obey(Ui *ui, Player *player, Action action)
{
    const Replay *replay = player->replay;
    player->paused |= action == ACTION_STEP_FORWARD || action == ACTION_STEP_BACK;
    if (action == ACTION_PAUSE)
        player->paused = !player->paused;
    else if (action == ACTION_FASTER || action == ACTION_SLOWER)
        player->speed =
            clamp_int(player->speed + (action == ACTION_FASTER ? 1 : -1), 0, COUNT_OF(speeds) - 1);
    else if (action == ACTION_STEP_FORWARD)
        step_forward(ui, player, 1);
    else if (action == ACTION_STEP_BACK)
        jump(ui, player, replay_position(replay) - 1);
    else
        jump(ui, player,
             action == ACTION_NEXT_FLOOR ? replay_next_floor(replay)
                                         : replay_previous_floor(replay));
}

static void input(Ui *ui, void *state, const Input *input)
{
    Player *player = state;
    const Action action = ui_action(ui, CONTEXT_REPLAY, input);
    const Action in_play = ui_action(ui, CONTEXT_PLAY, input);
    if (action == ACTION_LEAVE) {
        session_close(ui->session);
        ui_follow_session(ui);
        ui_pop(ui);
    } else if (action == ACTION_TAKE_OVER) {
        ui_take_over(ui);
    } else if (action == NO_ACTION && in_play == ACTION_HELP) {
        open_replay_help(ui);
    } else {
        if (input->kind == INPUT_NONE && player->paused)
            animator_advance(&ui->animator, ANIMATION_BRIEF, ui->now);
        else if (input->kind == INPUT_NONE)
            step_forward(ui, player, max_int(1, speeds[player->speed] * FRAME_MS / 1000));
        else if (action != NO_ACTION)
            obey(ui, player, action);
        else if (in_play != ACTION_HISTORY)
            play_change_view(ui, in_play);
        schedule(ui, player);
    }
}

// Gives whether there was anything to say.
static bool tell_what_is_amiss(Ui *ui, const ReplayFacts *facts)
{
    if (facts->unconverted)
        ui_say(ui, ui_text(ui, LABEL_REPLAY_UNCONVERTED), COLOR_ORANGE);
    if (facts->differs_at != NO_TURN && facts->other_data)
        ui_say(ui, ui_text(ui, LABEL_REPLAY_OTHER_DATA), COLOR_ORANGE);
    if (facts->differs_at != NO_TURN)
        ui_say(ui, ui_fill(ui, LABEL_REPLAY_DIFFERS, .n = facts->differs_at).bytes, COLOR_ORANGE);
    if (facts->damaged_line)
        ui_say(ui, ui_fill(ui, LABEL_REPLAY_DAMAGED, .n = facts->damaged_line).bytes, COLOR_ORANGE);
    if (facts->torn)
        ui_say(ui, ui_text(ui, LABEL_REPLAY_TORN), COLOR_ORANGE);
    return facts->unconverted || facts->damaged_line || facts->torn;
}

void ui_watch(Ui *ui)
{
    static const ActionRange ranks[] = {{ACTION_PAUSE, ACTION_LEAVE}};
    static const ScreenType type = {draw, input, .uncovered = schedule, RANKS(ranks)};
    // A replay that was opened from the command line has nothing under it, and leaving it quits.
    if (ui->screen_count > 0)
        open_title(ui);
    ui_reset_view(ui);
    Player *player = ui_push(ui, &type, sizeof *player);
    *player = (Player){ui->session->replay, USUAL_SPEED};
    player->paused = tell_what_is_amiss(ui, replay_facts(player->replay));
    schedule(ui, player);
}
