// Events, with all that sentences and animations use of them: a line for each, then a line for
// each creature and item in it.
#include "replay_format.h"
#include "world_archive.h"

#include "tsubomori/rules/game.h"

#include <limits.h>
#include <string.h>

static const Names kind_names =
    NAMES("note", "miss", "blow", "hurt", "heal", "death", "flight", "skill", "warp", "status",
          "trap", "hunger", "alarm", "gain", "sign", "new_floor", "wants_item", "scene", "talk");
_Static_assert(EVENT_TALK == 18, "each kind of event has a name");

static const Rect any_map = {0, 0, MAX_MAP_WIDTH, MAX_MAP_HEIGHT};

static void archive_seen_creature(Archive *archive, KnownCreature *creature)
{
    const bool hero = creature->id == HERO_ID;
    if (!hero)
        archive_id(archive, "kind", &creature->kind, CATALOG_MONSTERS, true);
    archive_int(archive, "level", &creature->level, 1, hero ? MAX_HERO_LEVELS : MAX_MONSTER_LEVELS);
    archive_point(archive, "", &creature->at, any_map);
    creature->facing =
        (Direction)archive_choice(archive, "facing", (int)creature->facing, &direction_names);
    creature->slumber =
        (Slumber)archive_choice(archive, "slumber", (int)creature->slumber, &slumber_names);
    archive_set(archive, CATALOG_STATUSES, &creature->statuses);
    creature->team =
        archive_choice(archive, "ally", known_is_ally(creature), &(Names)NAMES("0", "1"))
            ? TEAM_HERO
            : creature->team;
}

static void archive_known_creature(Archive *archive, const char *type, KnownCreature *creature)
{
    if (!archive_optional(archive, type, &creature->exists))
        return;
    archive_int(archive, "id", &creature->id, NO_ID, INT_MAX);
    creature->seen = creature->id != NO_ID;
    if (creature->id == HERO_ID)
        creature->kind = HERO_KIND;
    if (creature->seen)
        archive_seen_creature(archive, creature);
    archive_end(archive);
}

static void archive_known_item(Archive *archive, const char *type, KnownItem *item)
{
    if (!archive_optional(archive, type, &item->exists))
        return;
    item->class = (ItemClass)archive_choice(archive, "class", (int)item->class, &class_names);
    archive_id(archive, "kind", &item->kind, CATALOG_ITEMS, false);
    archive_id(archive, "disguise", &item->disguise, CATALOG_DISGUISES, item->kind == NO_KIND);
    archive_int(archive, "amount", &item->amount, UNKNOWN_AMOUNT, MAX_GOLD);
    archive_int(archive, "held", &item->held, 0, MAX_POT_CAPACITY);
    archive_int(archive, "plus", &item->plus, -MAX_PLUS, MAX_PLUS);
    archive_item_past(archive, &item->captive, &item->broken_from);
    archive_end(archive);
}

// The event's own text is `text` here.
static void archive_event(Archive *archive, Event *event, char text[TEXT_CAPACITY])
{
    event->kind = (EventKind)archive_choice(archive, "kind", (int)event->kind, &kind_names);
    int message = (int)event->message;
    archive_id(archive, "message", &message, CATALOG_MESSAGES, true);
    event->message = (Message)max_int(message, MSG_NONE);
    archive_int(archive, "n", &event->n, -INT_MAX, INT_MAX);
    archive_point(archive, "from_", &event->from, any_map);
    archive_point(archive, "to_", &event->to, any_map);
    event->status = (Status)archive_choice(archive, "status", (int)event->status,
                                           &archive->content->ids[CATALOG_STATUSES]);
    event->terrain = archive_choice(archive, "terrain", event->terrain,
                                    &archive->content->ids[CATALOG_TERRAINS]);
    if (event_names_trap(event))
        archive_id(archive, "trap", &event->trap, CATALOG_TRAPS, true);
    archive_cause(archive, &event->cause);
    archive_text(archive, "text", text, TEXT_CAPACITY);
    archive_end(archive);
    archive_known_creature(archive, "actor", &event->actor);
    archive_known_creature(archive, "target", &event->target);
    archive_known_item(archive, "thing", &event->item);
    archive_known_item(archive, "other", &event->other_item);
}

void events_write(const Game *game, Buffer *out)
{
    Archive archive;
    archive_start_writing(&archive, game->content, out);
    for (int i = 0; i < game->events.count; i++) {
        Event event = game->events.at[i];
        Text text = text_of(event.text ? event.text : "");
        archive_begin(&archive, "event");
        archive_event(&archive, &event, text.bytes);
    }
}

void events_read(Game *game, const char *bytes, size_t size)
{
    event_log_clear(&game->events);
    Archive archive;
    archive_start_reading(&archive, game->content, bytes, size);
    while (archive.type) {
        if (!archive_begin(&archive, "event")) {
            archive_end(&archive);
            continue;
        }
        Event event = {0};
        char text[TEXT_CAPACITY];
        archive_event(&archive, &event, text);
        if (archive.fault.length == 0) {
            event.text = *text ? strdup(text_printable(text).bytes) : NULL;
            event_log_add(&game->events, &event);
        }
        archive.fault.length = 0;
    }
}
