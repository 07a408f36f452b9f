#include "twins.h"

#include "tsubomori/base/hash.h"
#include "tsubomori/turn/turn.h"
#include "tsubomori/world/event.h"
#include "tsubomori/world/world.h"

#include <stdlib.h>

static void note_call(void *owner, const Game *game, ScriptCall call)
{
    Twin *twin = owner;
    uint64_t hash = world_key(&game->world, game->content) + (unsigned)call.result;
    for (const Event *event = game->events.at;
         event && event < game->events.at + game->events.count; event++)
        hash = hash_string(hash * 31 + event->message * 961U + (unsigned)event->n,
                           event->text ? event->text : "");
    if (twin->count == twin->capacity) {
        twin->capacity = max_int(16, 2 * twin->capacity);
        twin->trail = reallocate(twin->trail, (size_t)twin->capacity * sizeof *twin->trail);
    }
    twin->trail[twin->count++] = (Footprint){call.origin, hash};
    twin->ran_a_mod |= !call.is_shipped;
    twin->ran_a_mods_effect |= !call.is_shipped && call.is_effect;
}

static void watch(Twin *twin, Game *game)
{
    twin->game = game;
    twin->ran_a_mod = twin->ran_a_mods_effect = false;
    scripted_game_observe(game, (ScriptObserver){note_call, twin});
}

void twins_reload(Twins *twins)
{
    const Game *constant = twins->constant.game;
    Problems ignored = {0};
    Game *fresh = scripted_game_create_without_forecast(constant->content, &ignored);
    problems_free(&ignored);
    if (!fresh)
        return; // a file has changed since the first twin read it
    scripted_game_destroy(twins->reloaded.game);
    world_copy(&fresh->world, &constant->world, constant->content);
    watch(&twins->reloaded, fresh);
}

void twins_open(Twins *twins, Game *game, Problems *problems)
{
    *twins = (Twins){.problems = problems};
    game_start(game, 1, content_main_dungeon(game->content));
    watch(&twins->constant, game);
    twins_reload(twins);
}

void twins_close(Twins *twins)
{
    scripted_game_observe(twins->constant.game, (ScriptObserver){0});
    scripted_game_destroy(twins->reloaded.game);
    free(twins->constant.trail);
    free(twins->reloaded.trail);
    arena_free(&twins->arena);
}

// One line of a script is named once, however many things lead to it.
static void report_once(Twins *twins, const char *line)
{
    const char *cause = strstr(line, ": ");
    const int known = twins->reported.count;
    const char *place =
        arena_printf(&twins->arena, "%.*s", cause ? (int)(cause - line) : TEXT_CAPACITY, line);
    if (names_add(&twins->reported, &twins->arena, place) == known)
        problem_as_written(twins->problems, line);
}

static void compare_trails(Twins *twins)
{
    const Twin *a = &twins->constant;
    const Twin *b = &twins->reloaded;
    int same = 0;
    while (same < min_int(a->count, b->count) && a->trail[same].hash == b->trail[same].hash)
        same++;
    if (same == max_int(a->count, b->count))
        return;
    // One that has made more calls within a call is named by its last, which is the outermost.
    const Twin *longer = a->count >= b->count ? a : b;
    const Origin origin = longer->trail[a->count == b->count ? same : longer->count - 1].origin;
    Text line = text_printable(origin.file);
    text_appendf(&line,
                 ":%d: this behaves differently once the game is saved and opened again; keep what "
                 "must last in `store`, not in a variable",
                 origin.line);
    report_once(twins, line.bytes);
    world_copy(&b->game->world, &a->game->world, a->game->content);
}

void twins_do(Twins *twins, void (*deed)(Game *game, const void *context), const void *context)
{
    twins->constant.count = twins->reloaded.count = 0;
    bool failed = false;
    for (Twin *twin = &twins->constant; twin;
         twin = twin == &twins->constant ? &twins->reloaded : NULL) {
        if (!twin->game)
            return;
        const EventLog *events = &twin->game->events;
        event_log_clear(&twin->game->events);
        deed(twin->game, context);
        for (int i = 0; i < events->count; i++) {
            if (events->at[i].message == MSG_SCRIPT_FAILED && events->at[i].text) {
                report_once(twins, events->at[i].text);
                failed = true;
            }
        }
    }
    twins->failures += failed;
    compare_trails(twins);
}
