#include "tsubomori/rules/talk.h"

#include "tsubomori/rules/belongings.h"
#include "tsubomori/rules/effects.h"
#include "tsubomori/rules/lore.h"
#include "tsubomori/rules/pack.h"
#include "tsubomori/rules/report.h"
#include "tsubomori/rules/sight.h"

static Creature *listener(const Game *game, Direction direction)
{
    return creature_at(&game->world, point_step(world_hero(&game->world)->at, direction));
}

Message talk_refusal(const Game *game, Direction direction)
{
    const Creature *other = listener(game, direction);
    if (!other || !hero_sees_creature(&game->world, other))
        return MSG_NOBODY_THERE;
    if (!team_is_peaceful(other->team) || (other->talk == NO_KIND && !creature_yields(other)))
        return MSG_WILL_NOT_TALK;
    return floor_corner_blocks(&game->world.floor, world_hero(&game->world)->at, direction)
               ? MSG_CORNER
               : MSG_NONE;
}

static const char *flag_name(const Game *game, FlagKind flag)
{
    return content_id(game->content, CATALOG_FLAGS, flag);
}

static EffectContext talk_context(Game *game, Creature *speaker, Item *chosen)
{
    Creature *hero = world_hero(&game->world);
    return (EffectContext){speaker,
                           hero,
                           NULL,
                           chosen,
                           .direction = direction_toward(speaker->at, hero->at),
                           .cause = cause_of(speaker)};
}

static bool is_on_offer(Game *game, Creature *speaker, const TalkDef *talk)
{
    const World *world = &game->world;
    return (talk->if_set == NO_KIND || flag_is_set(world, flag_name(game, talk->if_set))) &&
           (talk->unless_set == NO_KIND ||
            !flag_is_set(world, flag_name(game, talk->unless_set))) &&
           (talk->condition.kind == NO_KIND ||
            effect_apply(game, talk->condition, talk_context(game, speaker, NULL)).noticed);
}

static void offer(Conversation *conversation, AnswerType type, TalkKind talk)
{
    conversation->answers[conversation->answer_count++] = (Answer){type, talk};
}

static bool is_still_there(const Game *game, const Creature *speaker)
{
    return !speaker->dead && !game_is_over(game) && game->world.floors_to_fall == 0 &&
           team_is_peaceful(speaker->team) &&
           point_distance(speaker->at, world_hero(&game->world)->at) == 1;
}

static void speak(Game *game, Creature *speaker, TalkKind kind, bool is_greeting)
{
    Conversation next = {speaker->id, kind};
    const TalkDef *talk = kind == NO_KIND ? NULL : &game->content->talks[kind];
    if (talk && *talk->text)
        report(game, (Report){EVENT_TALK, MSG_SAYS, .actor = speaker, .text = talk->text});
    for (int i = 0; talk && i < talk->choices.count; i++)
        if (is_on_offer(game, speaker, &game->content->talks[talk->choices.at[i]]))
            offer(&next, ANSWER_TALK, talk->choices.at[i]);
    if (is_greeting && creature_is_ally(speaker))
        offer(&next, speaker->job == JOB_SENTRY ? ANSWER_FOLLOW : ANSWER_STAY, NO_KIND);
    if (is_greeting && creature_yields(speaker))
        offer(&next, ANSWER_SWAP, NO_KIND);
    game->world.conversation = is_still_there(game, speaker) ? next : (Conversation){0};
}

static void set_flags(Game *game, const TalkDef *talk)
{
    if (talk->sets != NO_KIND)
        flag_set(&game->world, flag_name(game, talk->sets), true);
    if (talk->clears != NO_KIND)
        flag_set(&game->world, flag_name(game, talk->clears), false);
}

// A talk whose conditions fail gives way to the next of the `otherwise` chain.
static TalkKind greeting(Game *game, Creature *speaker)
{
    TalkKind kind = speaker->talk;
    for (int left = content_count(game->content, CATALOG_TALKS); kind != NO_KIND && left > 0;
         left--) {
        if (is_on_offer(game, speaker, &game->content->talks[kind]))
            return kind;
        kind = game->content->talks[kind].otherwise;
    }
    return NO_KIND;
}

void talk_begin(Game *game, Direction direction)
{
    Creature *speaker = listener(game, direction);
    world_hero(&game->world)->facing = direction;
    speaker->slumber = SLUMBER_AWAKE;
    speaker->facing = direction_opposite(direction);
    const TalkKind kind = greeting(game, speaker);
    if (kind != NO_KIND)
        set_flags(game, &game->content->talks[kind]);
    speak(game, speaker, kind, true);
}

// Not one that is unknown, as that would tell what it is, nor one that cannot be parted with.
static Item *item_to_hand_over(const Game *game, ItemKind kind)
{
    const ItemList pack = items_in(&game->world, place_in_pack(HERO_ID));
    Item *found = NULL;
    for (int i = 0; i < pack.count && game->world.lore[kind].known; i++)
        if (pack.at[i]->kind == kind && !pack.at[i]->for_sale &&
            release_refusal(game, pack.at[i]) == MSG_NONE &&
            (!found || item_wearer(&game->world, found)))
            found = item_find(&game->world, pack.at[i]->id);
    return found;
}

Message answer_refusal(const Game *game, int number, const Item *chosen)
{
    const Conversation *conversation = &game->world.conversation;
    if (!creature_find(&game->world, conversation->speaker))
        return MSG_NOT_TALKING;
    if (number < 1 || number > conversation->answer_count)
        return MSG_NO_SUCH_ANSWER;
    if (conversation->answers[number - 1].type != ANSWER_TALK)
        return MSG_NONE;
    const TalkDef *talk = &game->content->talks[conversation->answers[number - 1].talk];
    if (talk->price > game->world.gold)
        return MSG_CANNOT_AFFORD;
    if ((talk->needs != NO_KIND && !item_to_hand_over(game, talk->needs)) ||
        (talk->takes != NO_KIND && !item_to_hand_over(game, talk->takes)))
        return MSG_LACKS_ITEM;
    if (talk->wants_item && chosen && talk->classes &&
        !has_bit(talk->classes, item_class(game, chosen)))
        return MSG_WRONG_ITEM;
    return talk->wants_item && !chosen ? MSG_CHOOSE_FOR_TALK : MSG_NONE;
}

static void settle_up(Game *game, const TalkDef *talk, const Creature *speaker)
{
    World *world = &game->world;
    const Creature *hero = world_hero(world);
    world->gold = max_int(0, world->gold - talk->price);
    if (talk->price > 0)
        report(game, (Report){EVENT_NOTE, MSG_PAYS_PRICE, .n = talk->price});
    Item *taken = talk->takes == NO_KIND ? NULL : item_to_hand_over(game, talk->takes);
    if (taken && (taken = item_lift_one(world, game->content, taken))) {
        report(game, (Report){EVENT_NOTE, MSG_HANDS_OVER, .actor = hero, .target = speaker,
                              .item = taken});
        item_destroy(game, taken, hero->at);
    }
    Item *gift = talk->gives == NO_KIND ? NULL : item_create(world, game->content, talk->gives);
    if (gift) {
        gift->appraised = true;
        lore_learn(game, gift->kind);
        report(game, (Report){EVENT_GAIN, MSG_RECEIVES, .item = gift});
        if (!item_give(game, gift, hero))
            item_fall(game, gift, hero->at);
    }
    set_flags(game, talk);
}

void answer_give(Game *game, int number, Item *chosen)
{
    Conversation *conversation = &game->world.conversation;
    Creature *speaker = creature_find(&game->world, conversation->speaker);
    const Answer answer = conversation->answers[number - 1];
    if (answer.type != ANSWER_TALK) {
        speaker->job = answer.type == ANSWER_STAY ? JOB_SENTRY : JOB_NONE;
        report(game,
               (Report){EVENT_NOTE, answer.type == ANSWER_STAY ? MSG_WILL_STAY : MSG_WILL_FOLLOW,
                        .actor = speaker});
        *conversation = (Conversation){0};
        return;
    }
    const TalkDef *talk = &game->content->talks[answer.talk];
    // What does nothing costs nothing.
    if (talk->effect.kind != NO_KIND &&
        !effect_apply(game, talk->effect,
                      talk_context(game, speaker, talk->wants_item ? chosen : NULL))
             .noticed) {
        report(game, (Report){EVENT_NOTE, .message = MSG_NO_CHARGE});
        if (!is_still_there(game, speaker))
            *conversation = (Conversation){0};
        return;
    }
    settle_up(game, talk, speaker);
    speak(game, speaker, answer.talk, false);
}
