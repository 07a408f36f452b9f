#include "appraisal.h"

enum {
    UNKNOWN_WORTH = 30,
    ESSENTIAL_WORTH = 1000,
    ENOUGH_FOOD = 200,
    WORTH_OF_A_MEAL = 100,
    HUNGER_IN_SIGHT = 400,
};

static int traits_merit(TraitSet traits)
{
    static const int merits[TRAIT_COUNT] = {
        [TRAIT_FLIES] = 15,        [TRAIT_REGENERATES] = 60,  [TRAIT_SLOW_HUNGER] = 30,
        [TRAIT_FAST_HUNGER] = -50, [TRAIT_TRAP_PROOF] = 25,   [TRAIT_RUST_PROOF] = 15,
        [TRAIT_THEFT_PROOF] = 10,  [TRAIT_SEES_TRAPS] = 20,   [TRAIT_SEES_UNSEEN] = 10,
        [TRAIT_QUIET] = 15,        [TRAIT_SURE_AIM] = 15,     [TRAIT_SENSES_MONSTERS] = 5,
        [TRAIT_SENSES_ITEMS] = 5,  [TRAIT_WIDE_SWING] = 5,    [TRAIT_REACHES_CORNERS] = 15,
        [TRAIT_DODGES_THROWS] = 8, [TRAIT_REFLECTS_BOLTS] = 8};
    int merit = 0;
    for (; traits; traits &= traits - 1)
        merit += merits[__builtin_ctzll(traits)];
    return merit;
}

static int rune_merit(const Bot *bot, RuneKind kind)
{
    if (kind == NO_KIND)
        return 0;
    const RuneDef *rune = &bot->content->runes[kind];
    int merit = 10 * (rune->attack + rune->defense) + rune->critical + traits_merit(rune->traits) +
                8 * __builtin_popcountll(rune->immune);
    if (has_bit(rune->traits, TRAIT_FAST_HUNGER) && bot->pack.food == 0)
        merit -= 150;
    for (Reflex reflex = 0; reflex < REFLEX_COUNT; reflex++)
        merit += rune->reflexes[reflex].kind == NO_KIND ? 0 : rune->price > 0 ? 15 : -30;
    merit += 10 * __builtin_popcountll(rune->affinities.resists | rune->affinities.proof_against);
    return merit;
}

int gear_merit(const Bot *bot, const Belonging *gear)
{
    if (!gear->def)
        return gear->bad_percent < 35 ? 1 : -1;
    if (is_tagged(gear, TAG_BAD))
        return -10;
    int merit = 10 * (gear->def->attack + gear->def->defense) + rune_merit(bot, gear->def->rune);
    merit += gear->item.class == CLASS_RING ? 0 : 10 * gear->item.plus;
    for (int i = 0; i < gear->item.rune_count; i++)
        merit += rune_merit(bot, gear->item.runes[i]);
    return merit;
}

int merit_beyond_kind(const Bot *bot, const Belonging *gear)
{
    return gear_merit(bot, gear) - 10 * (gear->def->attack + gear->def->defense);
}

const SpawnRow *next_guardian(const Bot *bot)
{
    const SpawnTable *table = &bot->content->dungeons[bot->run.dungeon].tables[TABLE_RESIDENTS];
    const SpawnRow *next = NULL;
    for (int i = 0; i < table->count; i++)
        if (table->rows[i].floors.high >= bot->run.depth &&
            (!next || table->rows[i].floors.low < next->floors.low))
            next = &table->rows[i];
    return next;
}

// In either of its first two phases.
static bool is_guardians_bane(const Bot *bot, const ItemDef *item)
{
    const SpawnRow *row = item->effect.element != ELEMENT_NONE ? next_guardian(bot) : NULL;
    if (!row)
        return false;
    const MonsterDef *first = monster_def(bot->content, row->kind);
    const MonsterDef *second =
        first->next_phase != NO_KIND ? monster_def(bot->content, first->next_phase) : first;
    return has_bit(first->affinities.weak_to | second->affinities.weak_to, item->effect.element);
}

const Belonging *worn_as(const Bot *bot, ItemClass class)
{
    for (const Belonging *each = bot->pack.at; each < bot->pack.at + bot->pack.count; each++)
        if (each->item.equipped && each->item.class == class)
            return each;
    return NULL;
}

const Belonging *carried_with_tag(const Bot *bot, Tag tag)
{
    for (const Belonging *each = bot->pack.at; each < bot->pack.at + bot->pack.count; each++)
        if (is_tagged(each, tag) && each->item.class >= CLASS_FOOD &&
            each->item.class <= CLASS_SCROLL)
            return each;
    return NULL;
}

const Belonging *least_valued(const Bot *bot, int limit)
{
    const Belonging *least = NULL;
    for (const Belonging *each = bot->pack.at; each < bot->pack.at + bot->pack.count; each++)
        if (each->item.class < CLASS_POT && each->worth <= (least ? least->worth : limit) &&
            (each->item.class != CLASS_FOOD || is_tagged(each, TAG_BAD)))
            least = each;
    return least;
}

int turns_of_food(const Bot *bot)
{
    return (bot->hero.belly + bot->pack.food) * bot->content->rules.belly_turns;
}

const Belonging *junk_to_transform(const Bot *bot)
{
    return least_valued(bot, turns_of_food(bot) < HUNGER_IN_SIGHT ? WORTH_OF_A_MEAL : JUNK_WORTH);
}

static int tags_worth(const ItemDef *def)
{
    static const int worths[TAG_COUNT] = {
        [TAG_HEAL] = 60,    [TAG_CURE] = 15,    [TAG_GROWTH] = 80, [TAG_BOOST] = 35,
        [TAG_HARM] = 35,    [TAG_DISABLE] = 45, [TAG_BANISH] = 45, [TAG_ESCAPE] = 55,
        [TAG_ENCHANT] = 80, [TAG_UNCURSE] = 20, [TAG_REVEAL] = 15, [TAG_IDENTIFY] = 30,
        [TAG_REVIVE] = 300, [TAG_BEFRIEND] = 70};
    int worth = 0;
    for (Tag tag = 0; tag < TAG_COUNT; tag++)
        if (has_bit(def->tags, tag))
            worth = max_int(worth, worths[tag]);
    const bool sweeps = def->delivery == DELIVER_ROOM || def->delivery == DELIVER_FLOOR;
    return sweeps ? worth * 3 / 2 : worth;
}

static int gear_worth(const Bot *bot, const Belonging *gear)
{
    if (gear->item.equipped)
        return ESSENTIAL_WORTH;
    const Belonging *rival = worn_as(bot, gear->item.class);
    const int gain = gear_merit(bot, gear) - (rival ? gear_merit(bot, rival) : 0);
    if (gain > 0)
        return 60 + 2 * gain;
    // A spare may yet be merged into what is worn.
    return gear->def ? clamp_int(5 + 2 * merit_beyond_kind(bot, gear), 1, 60) : UNKNOWN_WORTH / 2;
}

static int pot_worth(const Belonging *pot)
{
    if (!pot->def)
        return pot->tried ? 2 : UNKNOWN_WORTH;
    if (item_pours(pot->def))
        return tags_worth(pot->def) * (2 + pot->item.amount) / 3;
    if (pot->def->pot == POT_GIVES_BACK)
        return pot->item.held > 0 ? ESSENTIAL_WORTH : 30 * pot->item.amount;
    if (pot->def->pot == POT_MERGES)
        return pot->item.held > 0 ? ESSENTIAL_WORTH : UNKNOWN_WORTH;
    return pot->item.held < pot->item.amount ? tags_worth(pot->def) / 3 : 0;
}

static int plain_worth(const Bot *bot, const Belonging *belonging)
{
    const KnownItem *item = &belonging->item;
    const ItemDef *def = belonging->def;
    if (item->class < CLASS_AMMO)
        return gear_worth(bot, belonging);
    if (item->class == CLASS_POT)
        return pot_worth(belonging);
    if (!def)
        return belonging->tried ? UNKNOWN_WORTH / 3 : UNKNOWN_WORTH;
    switch (item->class) {
    case CLASS_AMMO:
        return min_int(90, item->amount * (3 + def->attack / 3));
    case CLASS_FOOD:
        return (has_bit(def->tags, TAG_BAD) ? 0 : tags_worth(def) / 2) +
               def->nourish * (bot->pack.food > ENOUGH_FOOD ? 4 : 6) / 4;
    case CLASS_STAFF:
        // Even an empty one works once more when thrown.
        return tags_worth(def) / (has_bit(def->tags, TAG_ESCAPE) ? 3 : 1) *
               (1 + (item->amount == UNKNOWN_AMOUNT ? 2 : item->amount)) * 2 / 3;
    default:
        return !def->tags && def->delivery == DELIVER_ITEM ? UNKNOWN_WORTH : tags_worth(def);
    }
}

static int worth_of(const Bot *bot, const Belonging *belonging)
{
    if (bot_forswears(bot, belonging->item.class))
        return 0;
    return plain_worth(bot, belonging) *
           (belonging->def && is_guardians_bane(bot, belonging->def) ? 2 : 1);
}

__attribute__((returns_nonnull)) static const ItemDef *def_of(const Bot *bot, ItemKind kind)
{
    return &bot->content->items[kind];
}

static void consult_notebook(const Bot *bot, Belonging *belonging)
{
    Candidates candidates;
    view_candidates(bot->game, belonging->item.disguise, &candidates);
    int bad = 0;
    for (int i = 0; i < candidates.count; i++) {
        const ItemDef *def = def_of(bot, candidates.at[i]);
        bad += has_bit(def->tags, TAG_BAD);
        if (has_bit(def->tags, TAG_HARM) &&
            (def->delivery == DELIVER_SELF || def->delivery == DELIVER_BLAST))
            belonging->worst_harm = max_int(belonging->worst_harm, def->effect.power);
    }
    belonging->def = candidates.count == 1 ? def_of(bot, candidates.at[0]) : NULL;
    belonging->bad_percent = 100 * bad / max_int(1, candidates.count);
    belonging->tried = view_disguise(bot->game, belonging->item.disguise).tried;
}

static Belonging recognise(const Bot *bot, const KnownItem *item)
{
    Belonging belonging = {*item};
    if (item->kind != NO_KIND)
        belonging.def = def_of(bot, item->kind);
    else if (is_careful(bot) && item->disguise != NO_KIND)
        consult_notebook(bot, &belonging);
    return belonging;
}

Belonging appraise(const Bot *bot, const KnownItem *item)
{
    Belonging belonging = recognise(bot, item);
    belonging.worth = worth_of(bot, &belonging);
    return belonging;
}

// The notebook is slow to read, so what it said of an unknown item stands until there is news.
static Belonging recognise_again(const Bot *bot, const KnownItem *item, int place)
{
    Belonging before = bot->pack.at[place];
    if (bot->notebook_is_stale || item->kind != NO_KIND || before.item.id != item->id)
        return recognise(bot, item);
    before.item = *item;
    return before;
}

static void list_items(Bot *bot, const KnownItems *items)
{
    Belongings *pack = &bot->pack;
    for (int i = 0; i < items->count && pack->count < MAX_BELONGINGS; i++) {
        const Belonging belonging = recognise_again(bot, &items->at[i], pack->count);
        pack->at[pack->count++] = belonging;
        pack->has_empty_pot |= belonging.item.class == CLASS_POT && belonging.item.amount == 0;
        if (belonging.def && belonging.item.class == CLASS_FOOD)
            pack->food += belonging.def->nourish;
    }
}

void take_stock(Bot *bot)
{
    Belongings *pack = &bot->pack;
    pack->count = pack->food = 0;
    pack->has_empty_pot = false;
    pack->room = bot->content->rules.pack_limit - view_pack_cost(bot->game);
    KnownItems items;
    view_pack(bot->game, &items);
    list_items(bot, &items);
    for (int i = 0; i < pack->count; i++) {
        const Belonging *pot = &pack->at[i];
        if (pot->item.held > 0 && pot->def && pot->def->pot == POT_GIVES_BACK) {
            view_pot(bot->game, pot->item.id, &items);
            list_items(bot, &items);
        }
    }
    for (int i = 0; i < pack->count; i++)
        pack->at[i].worth = worth_of(bot, &pack->at[i]);
}
