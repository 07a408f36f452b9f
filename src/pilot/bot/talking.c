// Calls on everyone who will talk, and buys what is worth its price: the bargains first, and on a
// second round whatever the gold still runs to.
#include "appraisal.h"
#include "habits.h"
#include "ways.h"

enum {
    ROUNDS = 2,
    MOST_ANSWERS = 60, // on a floor, in case a talk goes round for ever
    WORTH_OF_A_PLUS = 50,
    WORTH_OF_A_RUNE = 150,
    WORTH_OF_AN_ALLY = 150,
    FOOD_TO_SHARE = 1200, // turns
};

typedef struct {
    int worth, price;
    const Belonging *chosen; // NULL if it wants none
} Offer;

static const Belonging *unmarked_gear(const Bot *bot)
{
    for (ItemClass class = CLASS_WEAPON; class <= CLASS_SHIELD; class ++)
        if (worn_as(bot, class) && !worn_as(bot, class)->item.marks)
            return worn_as(bot, class);
    return NULL;
}

static Offer offer_to_merge(const Bot *bot)
{
    for (ItemClass class = CLASS_WEAPON; class <= CLASS_SHIELD; class ++) {
        const Belonging *base = worn_as(bot, class);
        const Belonging *spare = base ? spare_for(bot, &base->item) : NULL;
        if (spare)
            return (Offer){2 * WORTH_OF_A_PLUS, .chosen = spare};
    }
    return (Offer){0};
}

// A second of a kind is worth less than the first.
static int worth_of_new(const Bot *bot, ItemKind kind)
{
    const ItemDef *def = &bot->content->items[kind];
    const KnownItem item = {true, .class = def->class, .kind = kind, .cost = def->cost,
                            .amount = def->amount.high};
    int worth = def->cost <= bot->pack.room ? appraise(bot, &item).worth : 0;
    for (const Belonging *each = bot->pack.at; each < bot->pack.at + bot->pack.count; each++)
        worth /= each->def == def ? 3 : 1;
    return worth;
}

static Offer offer_to_mend(const Bot *bot)
{
    Offer best = {0};
    for (const Belonging *each = bot->pack.at; each < bot->pack.at + bot->pack.count; each++) {
        const int worth =
            each->item.broken_from ? worth_of_new(bot, each->item.broken_from - 1) * 3 / 2 : 0;
        best = worth > best.worth ? (Offer){worth, .chosen = each} : best;
    }
    return best;
}

static int count_unknown(const Bot *bot)
{
    int count = 0;
    for (const Belonging *each = bot->pack.at; each < bot->pack.at + bot->pack.count; each++)
        count += !each->def;
    return count;
}

static Offer offer_by_tags(const Bot *bot, const TalkDef *talk, int times_given)
{
    if (has_bit(talk->tags, TAG_MERGE))
        return offer_to_merge(bot);
    if (has_bit(talk->tags, TAG_MEND))
        return offer_to_mend(bot);
    if (has_bit(talk->tags, TAG_ENCHANT) && talk->wants_item)
        return (Offer){2 * WORTH_OF_A_PLUS, .chosen = unmarked_gear(bot)};
    // Less each time, so that sword and shield take turns.
    if (has_bit(talk->tags, TAG_ENCHANT))
        return (Offer){talk->effect.power > 0 ? WORTH_OF_A_PLUS * talk->effect.power - times_given
                                              : WORTH_OF_A_RUNE};
    if (has_bit(talk->tags, TAG_BEFRIEND))
        return (Offer){WORTH_OF_AN_ALLY};
    if (has_bit(talk->tags, TAG_BOOST))
        return (Offer){bot->floor.has_dined ? 0 : 60 + bot->hero.max_belly - bot->hero.belly};
    if (has_bit(talk->tags, TAG_IDENTIFY))
        return (Offer){12 * count_unknown(bot)};
    if (has_bit(talk->tags, TAG_UNCURSE))
        return (Offer){cursed_burden(bot) ? WORTH_OF_A_RUNE : 0};
    if (has_bit(talk->tags, TAG_GROWTH))
        return (Offer){WORTH_OF_A_PLUS};
    return (Offer){talk->gives != NO_KIND ? worth_of_new(bot, talk->gives) : 0};
}

static bool only_leads_on(const TalkDef *talk)
{
    return talk->effect.kind == NO_KIND && talk->gives == NO_KIND && talk->choices.count > 0;
}

// An answer that only leads to a choice is given once a run, at the price of what it leads to.
static Offer weigh(const Bot *bot, TalkKind kind)
{
    const TalkDef *talk = &bot->content->talks[kind];
    if (bot->floor.in_vain[kind] || (only_leads_on(talk) && bot->answered[kind] > 0) ||
        (talk->takes != NO_KIND && bot->content->items[talk->takes].class == CLASS_FOOD &&
         turns_of_food(bot) < FOOD_TO_SHARE))
        return (Offer){0};
    Offer offer = offer_by_tags(bot, talk, bot->answered[kind]);
    offer.price =
        only_leads_on(talk) ? bot->content->talks[talk->choices.at[0]].price : talk->price;
    return offer.price <= bot->hero.gold && (offer.chosen || !talk->wants_item) ? offer
                                                                                : (Offer){0};
}

static bool answer(Bot *bot, const Conversation *conversation)
{
    static const int least_values[ROUNDS] = {30, 12}; // worth for 100 gold
    Command best = {0};
    int best_value = least_values[bot->floor.round] - 1;
    const int first = rng_below(&bot->whim, max_int(1, conversation->answer_count));
    for (int i = 0; i < conversation->answer_count; i++) {
        const int index = (first + i) % conversation->answer_count;
        const Answer *each = &conversation->answers[index];
        const Offer offer = each->type == ANSWER_TALK ? weigh(bot, each->talk) : (Offer){0};
        const Command command = {COMMAND_CHOOSE, .number = index + 1,
                                 .other = offer.chosen ? offer.chosen->item.id : NO_ID};
        const int value = 100 * offer.worth / max_int(1, offer.price);
        if (value > best_value && command_refusal(bot->game, &command) == MSG_NONE) {
            best = command;
            best_value = value;
        }
    }
    if (best.number == 0 || bot->floor.answers++ > MOST_ANSWERS)
        return false;
    bot->last_answer = conversation->answers[best.number - 1].talk;
    bot->answered[bot->last_answer]++;
    bot->floor.has_dined |= has_bit(bot->content->talks[bot->last_answer].tags, TAG_BOOST);
    bot->pack_is_stale = true;
    return bot_try(bot, best);
}

static bool is_beside_speaker(const Bot *bot, Point at)
{
    return view_hero_could_strike(bot->game, at, bot->floor.speaker_at);
}

static bool call_on(Bot *bot, const KnownCreature *stranger)
{
    bot->floor.speaker_at = stranger->at;
    if (!is_beside_speaker(bot, bot->hero.at) && walk_to_nearest(bot, is_beside_speaker))
        return true;
    ++*bot_spent_on(bot, stranger->id);
    return is_beside_speaker(bot, bot->hero.at) &&
           bot_try(bot, (Command){COMMAND_TALK, direction_toward(bot->hero.at, stranger->at)});
}

bool bot_talk(Bot *bot)
{
    const Conversation conversation = view_conversation(bot->game);
    if (conversation.speaker != NO_ID && bot->floor.round < ROUNDS && answer(bot, &conversation))
        return true;
    for (int round = 0; round < ROUNDS && !time_is_short(bot); round++) {
        for (int i = 0; i < bot->monsters.count; i++) {
            const KnownCreature *stranger = &bot->monsters.at[i];
            if (!stranger->peaceful || stranger->kind == bot->content->rules.keeper ||
                *bot_spent_on(bot, stranger->id) > round || (round > 0 && bot->hero.gold < 100))
                continue;
            bot->floor.round = round;
            if (call_on(bot, stranger))
                return true;
        }
    }
    return false;
}
