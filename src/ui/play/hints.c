// The bottom row while playing: what the next key is wanted for, or the keys that matter now.
#include "describe.h"
#include "play.h"

#include "tsubomori/pilot/approach.h"

void draw_prompt(const Ui *ui, Canvas *canvas, Action prefix, ItemId to_throw)
{
    if (prefix == ACTION_THROW) {
        const Forecast ahead =
            forecast_command(ui->game, &(Command){COMMAND_THROW, .item = to_throw});
        Text prompt = text_of(ui_text(ui, LABEL_PROMPT_THROW));
        if (forecast_may_cost(&ahead))
            text_appendf(&prompt, " %s",
                         forecast_sentence(ui, ui_text(ui, LABEL_HINT_THROW_AHEAD), &ahead).bytes);
        DRAW_HINTS(ui, canvas, prompt.bytes, {ACTION_THROW, LABEL_HINT_THROW_AHEAD},
                   {ACTION_FACE_MONSTER, LABEL_HINT_AIM}, {ACTION_MENU, LABEL_HINT_CANCEL});
        return;
    }
    const Text prompt =
        ui_fill(ui, LABEL_PROMPT_DIRECTION, .name = ui->content->action_labels[prefix]);
    DRAW_HINTS(ui, canvas, prompt.bytes, {ACTION_MENU, LABEL_HINT_CANCEL});
}

void draw_play_hints(const Ui *ui, Canvas *canvas, bool diagonals_only)
{
    const KnownHero hero = view_hero(ui->game);
    if (ui->scene.forecast.deadly) {
        draw_alarm_row(
            ui, canvas,
            ui_fill(ui, LABEL_MORTAL_DANGER, .n = ui->scene.forecast.wounds.total, .m = hero.hp)
                .bytes);
        return;
    }
    const KnownTile here = view_tile(ui->game, hero.at);
    const bool first_person = ui->settings.view == VIEW_3D;
    const struct {
        bool shown;
        Hint hint;
    } all[] = {
        {true, {ACTION_HELP, LABEL_HINT_HELP}},
        {diagonals_only, {ACTION_DIAGONAL_LOCK, LABEL_HINT_UNLOCK}},
        {here.stairs, {ACTION_DESCEND, LABEL_HINT_DESCEND}},
        {here.has_item, {ACTION_PICKUP, LABEL_HINT_PICK_UP}},
        {here.has_item, {ACTION_INTERACT, LABEL_HINT_USE_HERE}},
        {view_bill(ui->game) > 0, {ACTION_PAY, LABEL_HINT_PAY}},
        {talk_directions(ui->game) != 0, {ACTION_TALK, LABEL_HINT_TALK}},
        {first_person, {ACTION_MOVE_WEST, LABEL_HINT_TURN}},
        {first_person, {ACTION_MOVE_EAST, LABEL_HINT_TURN}},
        {first_person, {ACTION_VIEW, LABEL_HINT_MAP}},
        {true, {ACTION_APPROACH, LABEL_HINT_APPROACH}},
        {true, {ACTION_PACK, LABEL_HINT_PACK}},
        {true, {ACTION_EXPLORE, LABEL_HINT_EXPLORE}},
        {true, {ACTION_LOOK, LABEL_HINT_LOOK}},
        {true, {ACTION_FACE, LABEL_HINT_FACE}},
        {true, {ACTION_REST, LABEL_HINT_REST}},
        {!first_person, {ACTION_MINIMAP, LABEL_HINT_MAP}},
        {!first_person, {ACTION_VIEW, LABEL_HINT_VIEW}},
        {true, {ACTION_MENU, LABEL_HINT_MENU}},
        {true, {ACTION_THROW, LABEL_HINT_THROW}},
        {true, {ACTION_NOTEBOOK, LABEL_HINT_NOTEBOOK}},
        {true, {ACTION_HISTORY, LABEL_HINT_HISTORY}},
    };
    Hint hints[COUNT_OF(all)];
    int count = 0;
    for (int i = 0; i < COUNT_OF(all); i++)
        if (all[i].shown)
            hints[count++] = all[i].hint;
    draw_hints(ui, canvas, diagonals_only ? ui_text(ui, LABEL_PROMPT_DIAGONALS) : "", hints, count);
}
