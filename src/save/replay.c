#include "format_1.h"
#include "replay_state.h"

#include "tsubomori/content/export.h"
#include "tsubomori/rules/game.h"
#include "tsubomori/save/recording.h"

#include <string.h>

static void note_damage(Replay *replay, int line)
{
    if (!replay->facts.damaged_line)
        replay->facts.damaged_line = line;
}

// NULL if the definitions are lost, and today's must do.
static Content *import_content(Replay *replay, const Chapter *chapter)
{
    Content *content = NULL;
    if (playhead_read_rules(replay->head, chapter, &replay->text)) {
        Arena arena = {0};
        const char *language = NULL;
        const IniFile rules = rules_block_read(&replay->text, &arena, &language);
        content =
            content_import(&rules, replay->today, strcmp(language, replay->today->language) == 0);
        arena_free(&arena);
    }
    if (!content)
        note_damage(replay, chapter->line);
    return content;
}

static bool has_its_content(const Replay *replay)
{
    return replay->shown->content && replay->rules == replay->head->chapter->heading.rules;
}

static void load_events(Replay *replay)
{
    lines_write(&replay->head->events, &replay->text);
    events_read(replay->shown, replay->text.bytes, replay->text.size);
}

// Only today's scripts can be rehearsed, so a run under other rules is shown with no forecast.
static Understudy *understudy_for(const Replay *replay, const Content *content)
{
    bool same = replay->head->chapter->heading.fingerprint == replay->todays_fingerprint;
    for (Catalog catalog = 0; catalog <= CATALOG_DUNGEONS && same; catalog++) {
        same = content_count(content, catalog) == content_count(replay->today, catalog);
        for (int kind = 0; kind < content_count(content, catalog) && same; kind++)
            same = strcmp(content_id(content, catalog, kind),
                          content_id(replay->today, catalog, kind)) == 0;
    }
    return same ? replay->understudy : NULL;
}

static bool load_world(Replay *replay)
{
    Playhead *head = replay->head;
    Content *content =
        has_its_content(replay) ? replay->content : import_content(replay, head->chapter);
    Game *game = replay->spare;
    game->content = content ? content : replay->today;
    const bool sound = playhead_load(head, game).result == LOAD_FINE;
    if (content != replay->content)
        content_free(sound ? replay->content : content);
    if (!sound) {
        note_damage(replay, head->reader.number);
        return false;
    }
    game->understudy = understudy_for(replay, game->content);
    replay->spare = replay->shown;
    replay->shown = game;
    replay->content = content;
    replay->rules = head->chapter->heading.rules;
    load_events(replay);
    return true;
}

// Where it fails, the picture stays as it was, and nothing happens in it.
static bool move_head(Replay *replay, int position)
{
    replay->position = clamp_int(position, 0, replay->facts.length);
    event_log_clear(&replay->shown->events);
    const bool moved = playhead_seek(replay->head, replay->position);
    if (!moved)
        note_damage(replay, replay->head->index.damaged_line);
    return moved;
}

void replay_seek(Replay *replay, int position)
{
    if (move_head(replay, position))
        load_world(replay);
}

// A sentence can name the floor's look, and the player's name for an unknown item.
static bool words_need_world(const Event *event)
{
    return event->kind == EVENT_NEW_FLOOR || (event->item.exists && event->item.kind == NO_KIND) ||
           (event->other_item.exists && event->other_item.kind == NO_KIND);
}

void replay_seek_events(Replay *replay, int position)
{
    if (!move_head(replay, position))
        return;
    bool needs_world = !has_its_content(replay);
    if (!needs_world)
        load_events(replay);
    const EventLog *events = &replay->shown->events;
    for (int i = 0; i < events->count; i++)
        needs_world |= words_need_world(&events->at[i]);
    if (needs_world)
        load_world(replay);
}

// Puts all that today's rules can follow in the place of the part that is in format 1.
static void convert_start(Replay *replay, Game *today)
{
    ReplaySource *source = &replay->source;
    const Conversion conversion = format_1_convert(source, today, NULL);
    const uint64_t stored = source->to - source->from;
    const uint64_t from_store = conversion.end < stored ? conversion.end : stored;
    source->from += from_store;
    buffer_splice(&source->after, 0, (size_t)(conversion.end - from_store), "", 0);
    source->before = conversion.replay;
    replay->facts = (ReplayFacts){.other_data = conversion.other_data,
                                  .damaged_line = conversion.damaged_line,
                                  .torn = conversion.torn,
                                  .unconverted = true,
                                  .differs_at = conversion.differs_at,
                                  .differing_line = conversion.differing_line};
}

static ReplayResult survey(Replay *replay, Game *today)
{
    ReplayFacts *facts = &replay->facts;
    const int format = first_format_of(&replay->source);
    if (format == 0)
        return REPLAY_FOREIGN;
    if (format == 1)
        convert_start(replay, today);
    replay->head = playhead_create(&replay->source, 0);
    const ReplayIndex *index = &replay->head->index;
    if (index->highest_format > REPLAY_FORMAT)
        return REPLAY_NEWER;
    facts->length = index_length(index);
    facts->torn |= index->torn;
    if (facts->differs_at == NO_TURN)
        note_damage(replay, index->damaged_line);
    for (int i = 0; i < index->chapter_count; i++)
        facts->other_data |= index->chapters[i].heading.fingerprint != game_fingerprint(today);
    return index->chapter_count > 0 && move_head(replay, 0) && load_world(replay) ? REPLAY_FINE
                                                                                  : REPLAY_NO_START;
}

Replay *replay_open(Game *today, ReplaySource source, ReplayFacts *facts)
{
    Replay *replay = allocate(sizeof *replay);
    *replay = (Replay){source,
                       .facts = {.differs_at = NO_TURN},
                       .today = today->content,
                       .todays_fingerprint = game_fingerprint(today),
                       .understudy = today->understudy,
                       .shown = allocate(sizeof(Game)),
                       .spare = allocate(sizeof(Game))};
    const ReplayResult result = survey(replay, today);
    replay->facts.result = result;
    *facts = replay->facts;
    if (result == REPLAY_FINE)
        return replay;
    replay_close(replay);
    return NULL;
}

void replay_close(Replay *replay)
{
    if (!replay)
        return;
    playhead_destroy(replay->head);
    replay_source_free(&replay->source);
    event_log_free(&replay->shown->events);
    event_log_free(&replay->spare->events);
    free(replay->shown);
    free(replay->spare);
    content_free(replay->content);
    buffer_free(&replay->text);
    free(replay);
}

const ReplayFacts *replay_facts(const Replay *replay)
{
    return &replay->facts;
}

int replay_position(const Replay *replay)
{
    return replay->position;
}

const Game *replay_game(const Replay *replay)
{
    return replay->shown;
}

int replay_next_floor(const Replay *replay)
{
    const ReplayIndex *index = &replay->head->index;
    for (int i = 0; i < index->floor_count; i++)
        if (index->floor_starts[i] > replay->position)
            return index->floor_starts[i];
    return replay->facts.length;
}

int replay_previous_floor(const Replay *replay)
{
    const ReplayIndex *index = &replay->head->index;
    for (int i = index->floor_count - 1; i >= 0; i--)
        if (index->floor_starts[i] < replay->position)
            return index->floor_starts[i];
    return 0;
}

Loaded replay_take_over(Replay *replay, Game *today)
{
    if (!playhead_seek(replay->head, replay->position))
        return (Loaded){.result = LOAD_DAMAGED};
    return playhead_load(replay->head, today);
}
