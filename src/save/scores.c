#include "tsubomori/save/scores.h"

#include "ledger.h"

#include "tsubomori/rules/view.h"

#include <limits.h>
#include <string.h>

enum { MAX_SCORES_SIZE = 64 * 1024 * 1024 };

static const char scores_file[] = "scores.txt";

// The text is shown as it is read, so it is made safe then.
static void archive_shown_text(Archive *archive, const char *key, char *value, size_t size)
{
    archive_text(archive, key, value, size);
    const Text safe = text_printable(value);
    string_copy(value, size, safe.bytes);
}

static void archive_score(Archive *archive, Score *score)
{
    archive_require(archive, "score");
    archive_shown_text(archive, "run", score->run, sizeof score->run);
    archive_text(archive, "copy_of", score->copy_of, sizeof score->copy_of);
    archive_shown_text(archive, "dungeon", score->dungeon, sizeof score->dungeon);
    archive_u64(archive, "seed", &score->seed);
    archive_bool(archive, "daily", &score->daily);
    archive_int(archive, "score", &score->score, 0, INT_MAX);
    archive_int(archive, "level", &score->level, 1, MAX_HERO_LEVELS);
    archive_int(archive, "turns", &score->turns, 0, INT_MAX);
    archive_int(archive, "steps", &score->steps, 0, INT_MAX);
    archive_int(archive, "seconds", &score->seconds, 0, INT_MAX);
    score->outcome =
        (Outcome)archive_choice(archive, "outcome", (int)score->outcome, &outcome_names);
    score->cause_type =
        (CauseType)archive_choice(archive, "cause", (int)score->cause_type, &cause_type_names);
    archive_shown_text(archive, "cause_id", score->cause_id, sizeof score->cause_id);
    archive_int(archive, "cause_level", &score->cause_level, 0, MAX_MONSTER_LEVELS);
    // Last and never zero, so that a line that is cut short is known by its absence.
    archive_int(archive, "depth", &score->depth, 1, MAX_DEPTH);
    archive_end(archive);
}

Score score_of(const Game *game, const char *run_id, const RunNotes *notes)
{
    const Content *content = view_content(game);
    const KnownRun run = view_run(game);
    Score score = {.seed = run.seed,
                   .outcome = run.outcome,
                   .cause_type = run.cause.type,
                   .cause_level = run.cause.level,
                   .score = run.score,
                   .depth = run.depth,
                   .level = view_hero(game).level,
                   .turns = run.turn,
                   .steps = run.steps,
                   .seconds = notes->seconds,
                   .daily = notes->daily};
    string_copy(score.run, sizeof score.run, run_id);
    string_copy(score.copy_of, sizeof score.copy_of, notes->copy_of);
    string_copy(score.dungeon, sizeof score.dungeon,
                content_id(content, CATALOG_DUNGEONS, run.dungeon));
    string_copy(score.cause_id, sizeof score.cause_id, cause_id(content, run.cause));
    return score;
}

int score_add(const Storage *storage, const Score *score)
{
    Buffer line = {0};
    Score copy = *score;
    Archive archive;
    archive_start_writing(&archive, NULL, &line);
    archive_score(&archive, &copy);
    const int error = storage->add_lines(storage, scores_file, &line);
    buffer_free(&line);
    return error ? error : storage->sync(storage, scores_file);
}

Cause score_cause(const Content *content, const Score *score)
{
    const Catalog catalog = cause_catalog(score->cause_type);
    const int kind = catalog == CATALOG_COUNT ? 0 : content_find(content, catalog, score->cause_id);
    return (Cause){kind == NO_KIND ? CAUSE_SCRIPT : score->cause_type, kind,
                   max_int(1, score->cause_level)};
}

static int best_first(const void *left, const void *right)
{
    const Score *a = left;
    const Score *b = right;
    return a->score != b->score ? (a->score < b->score) - (a->score > b->score)
                                : strcmp(a->run, b->run);
}

static void add_score(Scores *scores, Arena *arena, const Score *score)
{
    *ARENA_APPEND(arena, scores->at, scores->count) = *score;
    scores->wins += score->outcome == OUTCOME_WON;
    scores->deepest = max_int(scores->deepest, score->depth);
    scores->turns += score->turns;
    scores->seconds += score->seconds;
}

Scores scores_load(const Storage *storage, Arena *arena, Problems *problems)
{
    Scores scores = {0};
    Ledger ledger = ledger_open(storage, scores_file, MAX_SCORES_SIZE);
    const Text path = storage_path(storage, scores_file);
    if (ledger.error)
        problem(problems, (Origin){path.bytes, 0}, "cannot be read: %s", strerror(ledger.error));
    Names runs = {0};
    for (Archive archive; ledger_next(&ledger, &archive, NULL);) {
        Score score = {0};
        archive_score(&archive, &score);
        if (archive.fault.length > 0)
            problem(problems, (Origin){path.bytes, ledger.line},
                    "this score is damaged, and is left out: %s", archive.fault.bytes);
        // A crash just after a run ends can make it be finished twice.
        else if (names_add(&runs, arena, score.run) == scores.count)
            add_score(&scores, arena, &score);
    }
    buffer_free(&ledger.text);
    if (scores.at)
        qsort(scores.at, (size_t)scores.count, sizeof *scores.at, best_first);
    return scores;
}
