// What a command made happen, as far as the hero noticed. Events hold values and message ids, so
// they stay true after the world moves on and can be told in any language.
#pragma once

#include "tsubomori/world/known.h"
#include "tsubomori/world/outcome.h"

typedef enum {
    EVENT_NOTE, // only a message
    EVENT_MISS,
    EVENT_BLOW, // the actor struck the target for `n`
    EVENT_HURT, // the target lost `n` some other way
    EVENT_HEAL,
    EVENT_DEATH,
    EVENT_FLIGHT, // the item, or else a bolt, flew `from` `to`
    EVENT_SKILL,
    EVENT_WARP,   // the target changed places other than by walking
    EVENT_STATUS, // of the target
    EVENT_TRAP,
    EVENT_HUNGER,
    EVENT_ALARM, // wind, a monster house, a theft
    EVENT_GAIN,  // good news
    EVENT_SIGN,
    EVENT_NEW_FLOOR,
    EVENT_WANTS_ITEM, // the scroll in `item` was recognised, and is still to be used
    EVENT_SCENE,      // an opening or an ending
    EVENT_TALK,       // the actor says the `text`
} EventKind;

typedef struct {
    EventKind kind;
    Message message;
    KnownCreature actor, target;
    KnownItem item, other_item;
    Point from, to;
    int n;
    Status status;
    TrapKind trap;
    Cause cause;
    TerrainKind terrain; // TERRAIN_UNKNOWN unless it is about one
    char *text;          // such as a script's error; owned by the log
} Event;

// A zeroed EventLog is ready to use.
typedef struct {
    Event *at;
    int count, capacity;
} EventLog;

// Takes over the event's text.
void event_log_add(EventLog *log, const Event *event);
void event_log_clear(EventLog *log);
void event_log_free(EventLog *log);

static inline bool event_names_trap(const Event *event)
{
    return event->kind == EVENT_TRAP || event->message == MSG_TRAP_BREAKS;
}

static inline bool event_harms_hero(const Event *event)
{
    return (event->kind == EVENT_BLOW || event->kind == EVENT_HURT) &&
           known_is_hero(&event->target);
}
