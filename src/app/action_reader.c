#include "tsubomori/app/action_reader.h"

#include "tsubomori/app/truth.h"
#include "tsubomori/content/ini.h"
#include "tsubomori/pilot/approach.h"
#include "tsubomori/pilot/errand.h"
#include "tsubomori/session/words.h"
#include "tsubomori/turn/forecast.h"
#include "tsubomori/turn/turn.h"

#include <string.h>
#include <strings.h>

typedef struct {
    Game *game;
    Words words;
    FILE *out;
    Problems *problems;
    Origin origin;
    char *rest; // of the line
    bool bad;   // the line has been reported
    Watch watch;
} Reader;

// The actions besides the rules' own commands. The first five are in the order of ErrandKind.
typedef enum {
    DO_DASH,
    DO_IDASH,
    DO_EXPLORE,
    DO_TRAVEL,
    DO_REST,
    DO_APPROACH,
    DO_FACE_MONSTER,
    DO_SHOW,
    DO_NOTEBOOK,
    DO_FORECAST
} Extra;
static const Names extra_names = NAMES("dash", "idash", "explore", "travel", "rest", "approach",
                                       "face_monster", "show", "notebook", "forecast");

static void print_line(const Reader *reader, const char *prefix, Text text)
{
    if (text.length > 0)
        fprintf(reader->out, "%s%s\n", prefix, text.bytes);
}

static void print_events(const Reader *reader)
{
    const EventLog *events = view_events(reader->game);
    for (int i = 0; i < events->count; i++)
        if (events->at[i].message != MSG_NONE)
            print_line(reader, "", words_event(&reader->words, &events->at[i]));
    const Conversation conversation = view_conversation(reader->game);
    for (int i = 0; i < conversation.answer_count; i++) {
        const Text terms = words_terms(&reader->words, conversation.answers[i]);
        fprintf(reader->out, terms.length > 0 ? "  %d. %s (%s)\n" : "  %d. %s%s\n", i + 1,
                words_answer(&reader->words, conversation.answers[i]).bytes, terms.bytes);
    }
}

static Message take_step(void *owner, const Command *command)
{
    Reader *reader = owner;
    const Message refusal = game_step(reader->game, command);
    guards_note(&reader->watch.guards, reader->game);
    if (refusal == MSG_NONE)
        print_events(reader);
    else
        print_line(reader, "refused: ", words_refusal(&reader->words, refusal));
    return refusal;
}

static void reject(Reader *reader, const char *expected, const char *word)
{
    if (!reader->bad)
        problem(reader->problems, reader->origin, "expected %s, not '%s'", expected,
                word ? word : "");
    reader->bad = true;
}

static bool line_is_good(Reader *reader)
{
    const char *extra = string_word(&reader->rest);
    if (extra)
        reject(reader, "the end of the line", extra);
    return !reader->bad;
}

static Direction read_direction(Reader *reader)
{
    const char *word = string_word(&reader->rest);
    const int direction = word ? names_find(&direction_names, word) : NO_NAME;
    if (direction == NO_NAME)
        reject(reader, "a direction (n ne e se s sw w nw)", word);
    return (Direction)max_int(direction, 0);
}

// An id that no item has, so that the rules refuse the command in their own words.
enum { EMPTY_SLOT = -1 };

static ItemId item_in_slot(Reader *reader, Place container, const char *letter)
{
    if (strlen(letter) != 1 || ascii_lower(*letter) < 'a' || ascii_lower(*letter) > 'z')
        reject(reader, "a slot's letter or 'floor'", letter);
    // A capital is a slot past z where there is one, and otherwise just a letter typed large.
    const ItemList list = items_in(&reader->game->world, container);
    ItemId found = EMPTY_SLOT;
    for (int i = 0; i < list.count; i++)
        if (slot_letter(list.at[i]->place.slot) == *letter ||
            slot_letter(list.at[i]->place.slot) == ascii_lower(*letter))
            found = list.at[i]->id;
    return found;
}

// NO_ID if the line has no more words.
static ItemId read_item(Reader *reader)
{
    char *inner = string_word(&reader->rest);
    const char *outer = string_split(&inner, ".");
    if (!outer)
        return NO_ID;
    const KnownItem underfoot = view_item_at(reader->game, view_hero(reader->game).at);
    ItemId id = underfoot.exists ? underfoot.id : EMPTY_SLOT;
    if (strcasecmp(outer, "floor") != 0)
        id = item_in_slot(reader, place_in_pack(HERO_ID), outer);
    return inner ? item_in_slot(reader, place_in_pot(id), inner) : id;
}

// "take POT" takes a pot's first item, and "take POT SLOT" another.
static ItemId read_item_to_take(Reader *reader, ItemId named)
{
    const char *letter = string_word(&reader->rest);
    const ItemList contents = items_in(&reader->game->world, place_in_pot(named));
    if (letter)
        return item_in_slot(reader, place_in_pot(named), letter);
    return contents.count > 0 ? contents.at[0]->id : named;
}

static Command read_command(Reader *reader, CommandKind kind)
{
    const CommandParts parts = command_parts(kind);
    Command command = {.kind = kind};
    if (parts.direction)
        command.direction = read_direction(reader);
    const char *number = parts.number ? string_word(&reader->rest) : NULL;
    if (parts.number && (!number || !string_to_int(number, &command.number)))
        reject(reader, "an answer's number", number);
    command.item = parts.item ? read_item(reader) : NO_ID;
    command.other = parts.other ? read_item(reader) : NO_ID;
    if ((parts.item && command.item == NO_ID) || (kind == COMMAND_PUT && command.other == NO_ID))
        reject(reader, "a slot", NULL);
    if (kind == COMMAND_TAKE)
        command.item = read_item_to_take(reader, command.item);
    if (parts.nickname && reader->rest) {
        string_copy(command.nickname, sizeof command.nickname, string_trim(reader->rest));
        reader->rest = NULL;
    }
    return command;
}

static void play_command(Reader *reader, CommandKind kind)
{
    const Command command = read_command(reader, kind);
    if (line_is_good(reader))
        take_step(reader, &command);
}

static void print_forecast(Reader *reader)
{
    const char *word = string_word(&reader->rest);
    const int kind = word ? find_or_report(reader->problems, reader->origin, "one-turn action",
                                           &command_names, word)
                          : COMMAND_WAIT;
    if (kind == NO_NAME)
        return;
    const Command command = read_command(reader, (CommandKind)kind);
    if (!line_is_good(reader))
        return;
    const Forecast forecast = forecast_command(reader->game, &command);
    print_line(
        reader, "refused: ",
        words_refusal(&reader->words, word ? command_refusal(reader->game, &command) : MSG_NONE));
    fprintf(reader->out, "forecast damage=%d%s\n", forecast.wounds.total,
            forecast.uncertain ? " uncertain=yes" : "");
}

static void approach(Reader *reader)
{
    Command command;
    const Stop stop = plan_approach(reader->game, &command);
    if (stop.reason == STOP_NONE)
        take_step(reader, &command);
    else
        print_line(reader, "refused: ", words_stop(&reader->words, &stop));
}

static bool read_goal(Reader *reader, Point *goal)
{
    const char *x = string_word(&reader->rest);
    const char *y = string_word(&reader->rest);
    if (!x || (!y && strcasecmp(x, "stairs") == 0))
        return view_stairs(reader->game, goal);
    if (!y || !string_to_int(x, &goal->x) || !string_to_int(y, &goal->y))
        reject(reader, "X and Y", x);
    return true;
}

static void play_errand(Reader *reader, ErrandKind kind)
{
    Errand errand = {.kind = kind};
    if (kind == ERRAND_DASH || kind == ERRAND_IDASH)
        errand.direction = read_direction(reader);
    const bool has_goal = kind != ERRAND_TRAVEL || read_goal(reader, &errand.goal);
    if (!line_is_good(reader))
        return;
    const ErrandResult result =
        has_goal ? errand_run(&errand, reader->game, &reader->watch, (Stepper){take_step, reader})
                 : (ErrandResult){.stop = {.reason = STOP_NO_WAY}};
    print_line(reader, result.steps == 0 ? "refused: " : "",
               words_stop(&reader->words, &result.stop));
}

static void face_monster(Reader *reader)
{
    Command command = {.kind = COMMAND_FACE};
    if (next_monster_in_line(reader->game, &command.direction))
        take_step(reader, &command);
    else
        print_line(reader,
                   "refused: ", words_label(&reader->words, LABEL_NOBODY_IN_LINE, (Args){0}));
}

static void print_notebook(const Reader *reader)
{
    const Content *content = reader->words.content;
    for (DisguiseKind disguise = 0; disguise < content_count(content, CATALOG_DISGUISES);
         disguise++) {
        const KnownDisguise known = view_disguise(reader->game, disguise);
        if (!known.met || known.known_as != NO_KIND)
            continue;
        Candidates candidates;
        view_candidates(reader->game, disguise, &candidates);
        fprintf(reader->out, "unknown id=%s", content_id(content, CATALOG_DISGUISES, disguise));
        for (int i = 0; i < candidates.count; i++)
            fprintf(reader->out, "%s%s", i == 0 ? " could_be=" : ",",
                    content_id(content, CATALOG_ITEMS, candidates.at[i]));
        fputc('\n', reader->out);
    }
    fputs("end\n", reader->out);
}

static void play_extra(Reader *reader, Extra extra)
{
    if (extra <= DO_REST)
        play_errand(reader, (ErrandKind)extra);
    else if (extra == DO_FORECAST)
        print_forecast(reader);
    else if (!line_is_good(reader))
        return;
    else if (extra == DO_APPROACH)
        approach(reader);
    else if (extra == DO_FACE_MONSTER)
        face_monster(reader);
    else if (extra == DO_SHOW)
        print_world(reader->game, reader->out);
    else
        print_notebook(reader);
}

static void play_line(Reader *reader, char *line, const Names *actions)
{
    line[ini_comment_start(line, strlen(line))] = '\0';
    reader->rest = line;
    reader->bad = false;
    const char *word = string_word(&reader->rest);
    const int action =
        word ? find_or_report(reader->problems, reader->origin, "action", actions, word) : NO_NAME;
    if (action >= COMMAND_COUNT)
        play_extra(reader, (Extra)(action - COMMAND_COUNT));
    else if (action != NO_NAME)
        play_command(reader, (CommandKind)action);
}

void play_action_lines(Game *game, FILE *in, const char *name, FILE *out, Problems *problems)
{
    const Content *content = view_content(game);
    Reader reader = {game, {content, &content->keymap, game}, out, problems, .origin = {name, 0}};
    Arena arena = {0};
    Names actions = {0};
    for (int i = 0; i < COMMAND_COUNT + extra_names.count; i++)
        names_add(&actions, &arena,
                  i < COMMAND_COUNT ? command_names.at[i] : extra_names.at[i - COMMAND_COUNT]);

    print_events(&reader);
    // Flushed before each read, so that a program at the other end of a pipe gets its answer.
    for (char line[MAX_ACTION_LINE + 2]; fflush(out) == 0 && fgets(line, sizeof line, in);) {
        reader.origin.line++;
        if (!strchr(line, '\n') && !feof(in)) {
            problem(problems, reader.origin, "this is not a line of UTF-8 text of up to %d bytes",
                    MAX_ACTION_LINE);
            break;
        }
        play_line(&reader, line + (string_skip_byte_order_mark(line, strlen(line)) - line),
                  &actions);
    }
    arena_free(&arena);
}
