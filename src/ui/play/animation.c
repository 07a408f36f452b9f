#include "animation.h"

#include <string.h>

enum { GLIDE_MS = 35, FLIGHT_MS = 20, HIT_MS = 110, BRIEF_MS = 70, IDLE_MS = 600 };

static void add_beat(Show *show, Beat beat)
{
    if (show->count < MAX_BEATS)
        show->beats[show->count++] = beat;
}

static void plan_event(Show *show, const Event *event)
{
    // Hunger and poison hurt in silence every turn, and would only flicker.
    const bool silent = event->kind == EVENT_HURT && event->message == MSG_NONE;
    static const struct {
        EventKind event;
        BeatKind beat;
        int ms;
    } on_target[] = {
        {EVENT_BLOW, BEAT_HIT, HIT_MS},    {EVENT_HURT, BEAT_HIT, HIT_MS},
        {EVENT_HEAL, BEAT_HEAL, HIT_MS},   {EVENT_MISS, BEAT_MISS, BRIEF_MS},
        {EVENT_WARP, BEAT_WARP, BRIEF_MS}, {EVENT_DEATH, BEAT_DEATH, BRIEF_MS},
    };
    if (event->kind == EVENT_NEW_FLOOR)
        show->count = 0;
    if (event->kind == EVENT_FLIGHT && !point_equal(event->from, event->to))
        add_beat(show,
                 (Beat){BEAT_FLIGHT, event->from, event->to, .item = event->item,
                        .frames = point_distance(event->from, event->to), .frame_ms = FLIGHT_MS});
    for (int i = 0; i < COUNT_OF(on_target) && event->target.seen && !silent; i++)
        if (on_target[i].event == event->kind)
            add_beat(show, (Beat){on_target[i].beat, .to = event->target.at, .n = event->n,
                                  .actor = event->actor, .target = event->target, .frames = 1,
                                  .frame_ms = on_target[i].ms});
}

static void plan_glide(Show *show, const Game *game)
{
    memcpy(show->before, show->after, sizeof show->before);
    memset(show->after, 0, sizeof show->after);
    KnownMonsters monsters;
    view_monsters(game, &monsters);
    show->after[0] = (Footprint){HERO_ID, view_hero(game).at};
    for (int i = 0; i < min_int(monsters.count, MAX_GLIDERS - 1); i++)
        show->after[i + 1] = (Footprint){monsters.at[i].id, monsters.at[i].at};
    add_beat(show, (Beat){BEAT_GLIDE, .frames = 1, .frame_ms = GLIDE_MS});
}

void show_plan(Show *show, const Game *game, Animation animation, Milliseconds now)
{
    show_skip(show);
    if (animation == ANIMATION_FULL)
        plan_glide(show, game);
    const EventLog *events = view_events(game);
    for (int i = 0; i < events->count && animation != ANIMATION_OFF; i++)
        plan_event(show, &events->at[i]);
    show->frame_ends = now + show->beats[0].frame_ms;
}

void show_skip(Show *show)
{
    show->count = show->beat = show->frame = 0;
}

void show_reset(Show *show)
{
    show_skip(show);
    memset(show->after, 0, sizeof show->after);
}

const Beat *show_beat(const Show *show)
{
    return show->beat < show->count ? &show->beats[show->beat] : NULL;
}

void show_advance(Show *show, Animation animation, Milliseconds now)
{
    if (!show_beat(show)) {
        show->idle_pose = animation == ANIMATION_FULL && !show->idle_pose;
        return;
    }
    if (now < show->frame_ends)
        return;
    if (++show->frame == show_beat(show)->frames) {
        show->beat++;
        show->frame = 0;
    }
    show->frame_ends = now + (show_beat(show) ? show_beat(show)->frame_ms : 0);
}

Milliseconds show_deadline(const Show *show, Animation animation, Milliseconds now)
{
    if (show_beat(show))
        return show->frame_ends;
    return animation == ANIMATION_FULL ? now + IDLE_MS : WAIT_FOR_EVER;
}

Point show_missile(const Show *show)
{
    const Beat *beat = show_beat(show);
    const Point step = direction_offset(direction_toward(beat->from, beat->to));
    return (Point){beat->from.x + step.x * (show->frame + 1),
                   beat->from.y + step.y * (show->frame + 1)};
}

int show_glide(const Show *show, const KnownCreature *creature)
{
    const Beat *beat = show_beat(show);
    for (int i = 0; beat && beat->kind == BEAT_GLIDE && i < MAX_GLIDERS; i++)
        if (show->before[i].id == creature->id &&
            point_distance(show->before[i].at, creature->at) == 1)
            return creature->at.x - show->before[i].at.x;
    return 0;
}
