// Plays a replay's commands under today's rules, and compares every turn with what was recorded.
#include "replay_state.h"

#include "tsubomori/content/export.h"
#include "tsubomori/rules/game.h"
#include "tsubomori/turn/turn.h"

#include <string.h>

typedef struct {
    Playhead *head;
    Game *game;
    Changes changes;
    Buffer text;
    bool other_data; // in the present chapter
    Verdict verdict;
} Verifier;

// The random state differs whenever anything does, so it is named only if nothing else is.
typedef enum { BUT_FOR_CHANCE, IN_ANYTHING } Strictness;

// Under other data the notebook may list other kinds, though the game is the same.
static void skip_lines_beside_play(const Verifier *verifier, Archive *archive)
{
    while (archive_begin(archive, "tsubomori-save") || archive_begin(archive, "mod") ||
           archive_begin(archive, "run") || archive_begin(archive, "terrain") ||
           (verifier->other_data && archive_begin(archive, "lore")))
        archive_end(archive);
}

static const char *value_or_zero(const Archive *archive, const char *key)
{
    const char *value = archive_field(archive, key);
    return value ? value : "0";
}

// What is said in a scene or a talk depends on the language.
static bool is_wording(const Archive *archive, const char *key)
{
    const char *kind = value_or_zero(archive, "kind");
    return strcmp(key, "text") == 0 && strcmp(archive->type, "event") == 0 &&
           (strcmp(kind, "scene") == 0 || strcmp(kind, "talk") == 0);
}

static bool find_differing_field(const Archive *keys, const Archive *played,
                                 const Archive *recorded, Strictness strictness, Text *difference)
{
    for (int i = 0; i < keys->field_count; i++) {
        const char *key = keys->fields[i].key;
        const char *now = value_or_zero(played, key);
        const char *then = value_or_zero(recorded, key);
        if (strcmp(now, then) == 0 || is_wording(recorded, key) ||
            (strictness == BUT_FOR_CHANCE && strcmp(key, "rng") == 0))
            continue;
        const char *kind = archive_field(recorded, "kind");
        kind = kind ? kind : archive_field(recorded, "role");
        text_appendf(difference, "%s%s%s has %s=%s, not %s", recorded->type, kind ? " " : "",
                     kind ? kind : "", key, now, then);
        return true;
    }
    return false;
}

static bool find_difference(Verifier *verifier, const Buffer *text, Strictness strictness)
{
    Text *difference = &verifier->verdict.difference;
    Archive played;
    Archive recorded;
    archive_start_reading(&played, NULL, text->bytes, text->size);
    archive_start_reading(&recorded, NULL, verifier->text.bytes, verifier->text.size);
    for (;; archive_end(&played), archive_end(&recorded)) {
        skip_lines_beside_play(verifier, &played);
        skip_lines_beside_play(verifier, &recorded);
        if (!played.type && !recorded.type)
            return false;
        if (!played.type || !recorded.type || strcmp(played.type, recorded.type) != 0) {
            text_appendf(difference, "it has %s in place of %s",
                         played.type ? played.type : "nothing",
                         recorded.type ? recorded.type : "nothing");
            return true;
        }
        if (find_differing_field(&recorded, &played, &recorded, strictness, difference) ||
            find_differing_field(&played, &played, &recorded, strictness, difference))
            return true;
    }
}

static bool lines_agree(Verifier *verifier, const Lines *recorded, Buffer *played)
{
    buffer_append(played, "", 0);
    lines_write(recorded, &verifier->text);
    const bool differs = find_difference(verifier, played, BUT_FOR_CHANCE) ||
                         find_difference(verifier, played, IN_ANYTHING);
    buffer_free(played);
    return !differs;
}

static bool states_agree(Verifier *verifier)
{
    Buffer played = {0};
    changes_write_lines(&verifier->changes, &played);
    return lines_agree(verifier, &verifier->head->state, &played);
}

static bool events_agree(Verifier *verifier)
{
    Buffer played = {0};
    events_write(verifier->game, &played);
    return lines_agree(verifier, &verifier->head->events, &played);
}

// A run starts from its seed, and goes on from chapter to chapter by its commands alone. Only where
// it was set up, lost turns or met other data is the recorded state taken on trust.
static bool begin_chapter(Verifier *verifier, const Chapter *chapter, const Chapter *previous)
{
    Game *game = verifier->game;
    const RunHeading heading = playhead_heading(verifier->head, game->content);
    verifier->other_data = chapter->heading.fingerprint != game_fingerprint(game);
    const bool goes_on =
        previous && previous->heading.fingerprint == chapter->heading.fingerprint &&
        previous->length > 0 && previous->first + previous->length == chapter->first;
    if (!previous && chapter->heading.commands == 0 && !heading.notes.practice &&
        !verifier->other_data && heading.dungeon != NO_KIND) {
        game_start(game, heading.seed, heading.dungeon);
    } else if (!goes_on) {
        const Loaded loaded = playhead_load(verifier->head, game);
        verifier->verdict.difference = loaded.fault;
        if (loaded.result != LOAD_FINE)
            return false;
    }
    describe_changes(&verifier->changes, game, &heading.notes);
    return states_agree(verifier);
}

static bool play_command(Verifier *verifier)
{
    const Playhead *head = verifier->head;
    Game *game = verifier->game;
    if (game_step(game, &head->command) != MSG_NONE) {
        verifier->verdict.difference = text_of("the command is refused");
        return false;
    }
    const RunHeading heading = playhead_heading(head, game->content);
    describe_changes(&verifier->changes, game, &heading.notes);
    // The same changes to the same state need no closer look.
    return strcmp(verifier->changes.words.bytes, head->words.bytes) == 0 ||
           (states_agree(verifier) && events_agree(verifier));
}

static void verify_chapter(Verifier *verifier, const Chapter *chapter, const Chapter *previous)
{
    Playhead *head = verifier->head;
    if (!playhead_enter(head, chapter))
        return;
    int turn = playhead_heading(head, verifier->game->content).turn;
    bool agrees = begin_chapter(verifier, chapter, previous);
    int line = chapter->line;
    while (agrees && head->position < chapter->first + chapter->length && playhead_step(head)) {
        turn = verifier->game->world.turn + 1;
        line = head->reader.number;
        agrees = play_command(verifier);
    }
    if (!agrees) {
        verifier->verdict.differs_at = turn;
        verifier->verdict.line = line;
    }
}

static void list_changes(Verifier *verifier, const Chapter *chapter, Problems *changes)
{
    if (!playhead_read_rules(verifier->head, chapter, &verifier->text))
        return;
    Arena arena = {0};
    const IniFile then = rules_block_read(&verifier->text, &arena, &(const char *){NULL});
    const IniFile now = rules_of_game(verifier->game, &arena);
    export_compare(&then, &now, changes);
    // The fingerprint covers these, and an export does not.
    if (changes->count == 0)
        problem_as_written(changes, "a hand-made floor, or the order or spelling of the data");
    arena_free(&arena);
}

Verdict replay_verify(Replay *replay, Game *today, Problems *changes)
{
    Verifier verifier = {replay->head, today, .verdict = {.differs_at = NO_TURN}};
    const ReplayIndex *index = &replay->head->index;
    const Chapter *foreign = NULL;
    for (int i = 0; i < index->chapter_count && verifier.verdict.differs_at == NO_TURN; i++) {
        const Chapter *chapter = &index->chapters[i];
        verify_chapter(&verifier, chapter, i > 0 ? chapter - 1 : NULL);
        foreign = verifier.other_data ? chapter : foreign;
    }
    if (foreign)
        list_changes(&verifier, foreign, changes);
    if (!replay->facts.damaged_line && replay->facts.differs_at == NO_TURN)
        replay->facts.damaged_line = index->damaged_line;
    changes_free(&verifier.changes);
    buffer_free(&verifier.text);
    return verifier.verdict;
}
