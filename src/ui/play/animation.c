#include "animation.h"

#include <string.h>

enum { GLIDE_MS = 35, FLIGHT_MS = 20, HIT_MS = 110, BRIEF_MS = 70, IDLE_MS = 600 };

static void add_beat(Animator *animator, Beat beat)
{
    if (animator->count < MAX_BEATS)
        animator->beats[animator->count++] = beat;
}

static void plan_event(Animator *animator, const Event *event)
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
        animator->count = 0;
    if (event->kind == EVENT_FLIGHT && !point_equal(event->from, event->to))
        add_beat(animator,
                 (Beat){BEAT_FLIGHT, event->from, event->to, .item = event->item,
                        .frames = point_distance(event->from, event->to), .frame_ms = FLIGHT_MS});
    for (int i = 0; i < COUNT_OF(on_target) && event->target.seen && !silent; i++)
        if (on_target[i].event == event->kind)
            add_beat(animator, (Beat){on_target[i].beat, .to = event->target.at, .n = event->n,
                                      .actor = event->actor, .target = event->target, .frames = 1,
                                      .frame_ms = on_target[i].ms});
}

static void plan_glide(Animator *animator, const Game *game)
{
    memcpy(animator->before, animator->after, sizeof animator->before);
    memset(animator->after, 0, sizeof animator->after);
    KnownMonsters monsters;
    view_monsters(game, &monsters);
    animator->after[0] = (Footprint){HERO_ID, view_hero(game).at};
    for (int i = 0; i < min_int(monsters.count, MAX_GLIDERS - 1); i++)
        animator->after[i + 1] = (Footprint){monsters.at[i].id, monsters.at[i].at};
    add_beat(animator, (Beat){BEAT_GLIDE, .frames = 1, .frame_ms = GLIDE_MS});
}

void animator_plan(Animator *animator, const Game *game, Animation animation, Milliseconds now)
{
    animator_skip(animator);
    if (animation == ANIMATION_FULL)
        plan_glide(animator, game);
    const EventLog *events = view_events(game);
    for (int i = 0; i < events->count && animation != ANIMATION_OFF; i++)
        plan_event(animator, &events->at[i]);
    animator->frame_ends = now + animator->beats[0].frame_ms;
}

void animator_skip(Animator *animator)
{
    animator->count = animator->beat = animator->frame = 0;
}

void animator_reset(Animator *animator)
{
    animator_skip(animator);
    memset(animator->after, 0, sizeof animator->after);
}

const Beat *animator_beat(const Animator *animator)
{
    return animator->beat < animator->count ? &animator->beats[animator->beat] : NULL;
}

void animator_advance(Animator *animator, Animation animation, Milliseconds now)
{
    if (!animator_beat(animator)) {
        animator->idle_pose = animation == ANIMATION_FULL && !animator->idle_pose;
        return;
    }
    if (now < animator->frame_ends)
        return;
    if (++animator->frame == animator_beat(animator)->frames) {
        animator->beat++;
        animator->frame = 0;
    }
    animator->frame_ends = now + (animator_beat(animator) ? animator_beat(animator)->frame_ms : 0);
}

Milliseconds animator_deadline(const Animator *animator, Animation animation, Milliseconds now)
{
    if (animator_beat(animator))
        return animator->frame_ends;
    return animation == ANIMATION_FULL ? now + IDLE_MS : WAIT_FOR_EVER;
}

Point animator_missile(const Animator *animator)
{
    const Beat *beat = animator_beat(animator);
    const Point step = direction_offset(direction_toward(beat->from, beat->to));
    return (Point){beat->from.x + step.x * (animator->frame + 1),
                   beat->from.y + step.y * (animator->frame + 1)};
}

Point animator_glide(const Animator *animator, const KnownCreature *creature)
{
    const Beat *beat = animator_beat(animator);
    for (int i = 0; beat && beat->kind == BEAT_GLIDE && i < MAX_GLIDERS; i++)
        if (animator->before[i].id == creature->id &&
            point_distance(animator->before[i].at, creature->at) == 1)
            return (Point){animator->before[i].at.x - creature->at.x,
                           animator->before[i].at.y - creature->at.y};
    return (Point){0};
}
