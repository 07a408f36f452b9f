#include "tsubomori/session/words.h"

#include <string.h>
#include <strings.h>

static void append_placeholder(Text *text, const Words *words, const Placeholder *placeholder,
                               const Args *args)
{
    for (int i = 0; i < args->number_count; i++) {
        if (strcasecmp(args->numbers[i].name, placeholder->name) == 0) {
            text_append_number(text, placeholder, args->numbers[i].value);
            return;
        }
    }
    static const char key_prefix[] = "key:";
    const Names names = NAMES("n", "m", "actor", "target", "item", "other", "name", "text");
    const int numbers[] = {args->n, args->m};
    const char *const strings[] = {args->actor, args->target, args->item,
                                   args->other, args->name,   args->text};
    const int index = names_find(&names, placeholder->name);
    const int action =
        index == NO_NAME && strncasecmp(placeholder->name, key_prefix, strlen(key_prefix)) == 0
            ? content_find(words->content, CATALOG_ACTIONS, placeholder->name + strlen(key_prefix))
            : NO_NAME;
    if (action != NO_NAME) {
        const Text key = words_action_key(words, (Action)action);
        text_append(text, key.bytes);
    } else if (index == NO_NAME) {
        text_append_bytes(text, placeholder->start,
                          (size_t)(placeholder->end - placeholder->start));
    } else if (index < COUNT_OF(numbers)) {
        text_append_number(text, placeholder, numbers[index]);
    } else if (strings[index - COUNT_OF(numbers)]) {
        const char *string = strings[index - COUNT_OF(numbers)];
        const bool capital = char_is_upper((wchar_t)placeholder->name[0]);
        text_append(text, capital ? text_with_initial(string, UPPER_CASE).bytes : string);
    }
}

Text words_fill(const Words *words, const char *pattern, Args args)
{
    Text text = text_of("");
    for (Placeholder placeholder; string_find_placeholder(pattern, &placeholder);
         pattern = placeholder.end) {
        text_append_bytes(&text, pattern, (size_t)(placeholder.start - pattern));
        append_placeholder(&text, words, &placeholder, &args);
    }
    text_append(&text, pattern);
    return text;
}

Text words_label(const Words *words, Label label, Args args)
{
    return words_fill(words, label_text(words, label), args);
}

Text words_key(const Words *words, Key key)
{
    // keys.ini has to spell some of these out.
    if (key > ' ' && key <= '~')
        return text_of((const char[]){(char)key, '\0'});
    if (key == NO_KEY)
        return text_of(label_text(words, LABEL_NO_KEY));
    const Key bare = key & KEY_WITHOUT_MODIFIERS;
    Text name = key_to_text(key);
    const int bare_start = key_to_text(key - bare).length;
    if (bare == KEY_PAGE_UP || bare == KEY_PAGE_DOWN) {
        name.length = bare_start;
        text_append(&name, bare == KEY_PAGE_UP ? "PgUp" : "PgDn");
    } else if (name.length - bare_start > 1) {
        name.bytes[bare_start] = ascii_upper(name.bytes[bare_start]);
    }
    name.bytes[0] = ascii_upper(name.bytes[0]);
    return name;
}

Text words_action_key(const Words *words, Action action)
{
    return words_key(words, words->keymap->keys[action][0]);
}

Text words_action_keys(const Words *words, Action action, int width)
{
    Text keys = words_action_key(words, action);
    for (int i = 1; i < keymap_key_count(words->keymap, action); i++) {
        const Text key = words_key(words, words->keymap->keys[action][i]);
        if (string_width(keys.bytes) + 1 + string_width(key.bytes) <= width)
            text_appendf(&keys, " %s", key.bytes);
    }
    return keys;
}

Text words_duration(long long seconds)
{
    Text text = text_of("");
    text_appendf(&text, "%lld:%02lld", seconds / 3600, seconds / 60 % 60);
    return text;
}

Text words_seed(const Words *words, uint64_t seed)
{
    Text number = text_of("");
    text_appendf(&number, "%llu", (unsigned long long)seed);
    return words_label(words, LABEL_SEED, (Args){.text = number.bytes});
}

Text words_tally(const Words *words, int level, int turns, int steps, int seconds)
{
    Text text = words_label(words, LABEL_BAR_LEVEL, (Args){.n = level});
    text_appendf(
        &text, "   %s   %s   %s", words_label(words, LABEL_TALLY_TURN, (Args){.n = turns}).bytes,
        words_label(words, LABEL_TALLY_STEPS, (Args){.n = steps}).bytes,
        words_label(words, LABEL_TALLY_TIME, (Args){.text = words_duration(seconds).bytes}).bytes);
    return text;
}

const char *words_monster(const Words *words, MonsterKind kind, int level)
{
    return monster_level(words->content, kind, level)->name;
}

Text words_item_kind(const Words *words, const KnownItem *item)
{
    if (item->kind != NO_KIND)
        return text_of(words->content->items[item->kind].name);
    const char *disguise = words->content->disguises[item->disguise].name;
    const char *nickname = words->game ? view_disguise(words->game, item->disguise).nickname : "";
    return *nickname ? words_label(words, LABEL_ITEM_NICKNAMED,
                                   (Args){.name = disguise, .text = nickname})
                     : text_of(disguise);
}

// Names are capitalised for lists. In a sentence they lose the capital, if the language says so and
// they have no other.
static Text within_sentence(const Words *words, const char *name)
{
    bool lowers = words->content->name_case == NAMES_IN_LOWER_CASE;
    const char *rest = name;
    if (*rest)
        string_next(&rest);
    while (*rest && lowers)
        lowers = !char_is_upper(string_next(&rest));
    return lowers ? text_with_initial(name, LOWER_CASE) : text_of(name);
}

Text words_item(const Words *words, const KnownItem *item)
{
    Text name = words_item_kind(words, item);
    if (item->plus != 0)
        text_appendf(&name, "%+d", item->plus);
    const char *past = item->captive.level > 0
                           ? words_monster(words, item->captive.kind, item->captive.level)
                       : item->broken_from ? words->content->items[item->broken_from - 1].name
                                           : NULL;
    if (past)
        return words_label(words, LABEL_ITEM_WITH_PAST,
                           (Args){.name = name.bytes, .text = within_sentence(words, past).bytes});
    if (item->amount == UNKNOWN_AMOUNT)
        return name;
    const Args args = {.name = name.bytes, .n = item->amount, .m = item->held};
    switch (item->class) {
    case CLASS_GOLD:
        return words_label(words, LABEL_ITEM_GOLD, args);
    case CLASS_AMMO:
        return item->amount > 1 ? words_label(words, LABEL_ITEM_STACK, args) : name;
    case CLASS_STAFF:
        return words_label(words, LABEL_ITEM_CHARGES, args);
    case CLASS_POT:
        return words_label(
            words, known_pours(words->content, item) ? LABEL_ITEM_CHARGES : LABEL_ITEM_POT, args);
    default:
        return name;
    }
}

static Text with_article(const Words *words, Label article, const char *name)
{
    return words_label(words, article, (Args){.name = within_sentence(words, name).bytes});
}

static Text in_sentence(const Words *words, const char *name)
{
    return with_article(words, LABEL_THE, name);
}

static Text creature_in_sentence(const Words *words, const KnownCreature *creature)
{
    if (!creature->seen || known_is_hero(creature))
        return text_of(label_text(words, creature->seen ? LABEL_YOU : LABEL_SOMETHING));
    return with_article(words, known_is_ally(creature) ? LABEL_YOUR : LABEL_THE,
                        words_monster(words, creature->kind, creature->level));
}

static Text item_in_sentence(const Words *words, const KnownItem *item)
{
    if (!item->exists)
        return text_of("");
    const Text name = words_item(words, item);
    return item->class == CLASS_GOLD && item->amount != UNKNOWN_AMOUNT
               ? name
               : in_sentence(words, name.bytes);
}

Text words_event(const Words *words, const Event *event)
{
    if (event->message == MSG_NONE)
        return text_of("");
    const MessageDef *message = &words->content->messages[event->message];
    const KnownCreature *subject = event->actor.exists ? &event->actor : &event->target;
    const Text actor = creature_in_sentence(words, &event->actor);
    const Text target = creature_in_sentence(words, &event->target);
    const Text item = item_in_sentence(words, &event->item);
    const Text other = item_in_sentence(words, &event->other_item);
    Text name = text_of(words->content->statuses[event->status].name);
    if (event_names_trap(event))
        name = in_sentence(words, words->content->traps[event->trap].name);
    else if (event->terrain != TERRAIN_UNKNOWN)
        name = in_sentence(words, words->content->terrains[event->terrain].name);
    else if (event->message == MSG_LEFT_BEHIND)
        name = in_sentence(words, words_cause(words, event->cause).bytes);
    else if (event->kind == EVENT_NEW_FLOOR && words->game)
        name = text_of(words->content->looks[view_run(words->game).look].name);
    // What is spoken may name keys, as a message can.
    const bool is_spoken = event->text && (event->kind == EVENT_SCENE || event->kind == EVENT_TALK);
    const Text spoken = words_fill(words, is_spoken ? event->text : "", (Args){0});
    return words_fill(words, message->you && known_is_hero(subject) ? message->you : message->text,
                      (Args){actor.bytes, target.bytes, item.bytes, other.bytes, name.bytes,
                             is_spoken ? spoken.bytes : event->text, event->n, 0});
}

Text words_refusal(const Words *words, Message refusal)
{
    return words_fill(words, words->content->messages[refusal].text, (Args){0});
}

Text words_stop(const Words *words, const Stop *stop)
{
    static const Label labels[STOP_REASONS] = {
        [STOP_NO_WAY] = LABEL_STOP_NO_WAY,
        [STOP_BLOCKED] = LABEL_STOP_BLOCKED,
        [STOP_EXPLORED] = LABEL_STOP_EXPLORED,
        [STOP_LOOT_LEFT] = LABEL_STOP_LOOT_LEFT,
        [STOP_NO_STAIRS] = LABEL_STOP_NO_STAIRS,
        [STOP_WIND] = LABEL_STOP_WIND,
        [STOP_RESTED] = LABEL_STOP_RESTED,
        [STOP_NO_FOE] = LABEL_STOP_NO_FOE,
        [STOP_DEADLY] = LABEL_STOP_DEADLY,
        [STOP_UNSEEN] = LABEL_STOP_UNSEEN,
        [STOP_CONFUSED] = LABEL_STOP_CONFUSED,
        [STOP_TRAP_AHEAD] = LABEL_STOP_TRAP_AHEAD,
        [STOP_BAD_GROUND] = LABEL_STOP_BAD_GROUND,
        [STOP_LAST_TURN] = LABEL_STOP_LAST_TURN,
        [STOP_MONSTER_SEEN] = LABEL_STOP_MONSTER_SEEN,
        [STOP_MONSTER_NEAR] = LABEL_STOP_MONSTER_NEAR,
        [STOP_DAMAGE] = LABEL_STOP_DAMAGE,
        [STOP_TRAP] = LABEL_STOP_TRAP,
        [STOP_STATUS] = LABEL_STOP_STATUS,
        [STOP_HUNGER] = LABEL_STOP_HUNGER,
        [STOP_ALARM] = LABEL_STOP_ALARM,
    };
    if (stop->reason <= STOP_REFUSED)
        return words_refusal(words, stop->reason == STOP_REFUSED ? stop->refusal : MSG_NONE);
    const Text monster = creature_in_sentence(words, &stop->monster);
    return words_label(words, labels[stop->reason], (Args){.actor = monster.bytes});
}

Text words_cause(const Words *words, Cause cause)
{
    switch (cause.type) {
    case CAUSE_MONSTER:
        return text_of(words_monster(words, cause.kind, cause.level));
    case CAUSE_TRAP:
        return text_of(words->content->traps[cause.kind].name);
    case CAUSE_ITEM:
        return text_of(words->content->items[cause.kind].name);
    case CAUSE_TERRAIN:
        return text_of(words->content->terrains[cause.kind].name);
    case CAUSE_STATUS:
        return words_label(words, LABEL_CAUSE_STATUS,
                           (Args){.name = words->content->statuses[cause.kind].name});
    case CAUSE_GOAL:
        return text_of(label_text(words, LABEL_CAUSE_GOAL));
    case CAUSE_HUNGER:
        return text_of(label_text(words, LABEL_CAUSE_HUNGER));
    case CAUSE_POISON:
        return text_of(label_text(words, LABEL_CAUSE_POISON));
    case CAUSE_WIND:
        return text_of(label_text(words, LABEL_CAUSE_WIND));
    default:
        return text_of(label_text(words, LABEL_CAUSE_OTHER));
    }
}

Text words_fate(const Words *words, Outcome outcome, Cause cause)
{
    static const Label labels[] = {LABEL_FATE_PLAYING, LABEL_FATE_WON, LABEL_FATE_DIED,
                                   LABEL_FATE_GAVE_UP};
    const Text name = words_cause(words, cause);
    const Text killer = cause_catalog(cause.type) == CATALOG_COUNT || cause.type == CAUSE_STATUS
                            ? name
                            : in_sentence(words, name.bytes);
    return words_label(words, cause.type == CAUSE_GOAL ? LABEL_FATE_FAILED : labels[outcome],
                       (Args){.name = killer.bytes});
}

Text words_answer(const Words *words, Answer answer)
{
    static const Label labels[] = {[ANSWER_STAY] = LABEL_ANSWER_STAY,
                                   [ANSWER_FOLLOW] = LABEL_ANSWER_FOLLOW,
                                   [ANSWER_SWAP] = LABEL_ANSWER_SWAP};
    return words_fill(words,
                      answer.type == ANSWER_TALK ? words->content->talks[answer.talk].answer
                                                 : label_text(words, labels[answer.type]),
                      (Args){0});
}

static void add_term(Text *terms, const Words *words, Label label, ItemKind item, int price)
{
    if (item == NO_KIND && price == 0)
        return;
    text_append(terms, terms->length > 0 ? ", " : "");
    text_append(terms,
                words_label(words, label,
                            (Args){.name = item != NO_KIND ? words->content->items[item].name : "",
                                   .n = price})
                    .bytes);
}

Text words_terms(const Words *words, Answer answer)
{
    Text terms = text_of("");
    if (answer.type != ANSWER_TALK)
        return terms;
    const TalkDef *talk = &words->content->talks[answer.talk];
    add_term(&terms, words, LABEL_ITEM_GOLD, NO_KIND, talk->price);
    add_term(&terms, words, LABEL_TERM_TAKES, talk->takes, 0);
    add_term(&terms, words, LABEL_TERM_NEEDS, talk->needs, 0);
    return terms;
}
