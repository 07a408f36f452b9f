#include "remedies.h"

#include "appraisal.h"
#include "odds.h"

// The free steps that a leap gains on the nearest foe.
enum { SHORTEST_LEAD = 2, LONGEST_LEAD = 6 };

// One way of using one item.
typedef struct {
    const Belonging *belonging;
    CommandKind how;
    Delivery delivery;
    Direction direction;
} Use;

static bool reaches(const Bot *bot, const Use *use, const Foe *foe)
{
    if (!view_delivery_covers(bot->game, use->delivery, use->direction, foe->seen.at))
        return false;
    if (use->delivery != DELIVER_BOLT && use->delivery != DELIVER_BOLT_ANY)
        return true;
    const bool thrown = use->how == COMMAND_THROW;
    return !foe_has(foe, thrown ? TRAIT_DODGES_THROWS : TRAIT_REFLECTS_BOLTS) &&
           foe_in_line(bot, use->direction, thrown ? view_throw_range(bot->game) : MAX_MAP_WIDTH) ==
               foe;
}

// Whatever it was, it would have shown by now if it were going to help.
static bool was_tried_on(const Bot *bot, const Belonging *item, const Foe *foe)
{
    const StatusSet inflicted = bot->inflicts[item->def - bot->content->items];
    if (inflicted && is_tagged(item, TAG_DISABLE))
        return !(inflicted & ~foe->def->immune & ~foe->seen.statuses);
    for (int i = 0; i < MAX_SPENT; i++)
        if (bot->floor.spent[i].foe == foe->seen.id && bot->floor.spent[i].item == item->def)
            return true;
    return false;
}

static Foe disabled(const Bot *bot, const Foe *foe, const ItemDef *item)
{
    const StatusSet statuses = bot->inflicts[item - bot->content->items];
    if (statuses == 0) {
        Foe weakened = *foe;
        weakened.harm /= 2;
        return weakened;
    }
    KnownCreature after = foe->seen;
    after.statuses |= statuses & ~foe->def->immune;
    if (has_bit(after.statuses & ~foe->seen.statuses, STATUS_SLOW))
        after.speed = after.speed == SPEED_NORMAL ? SPEED_HALF : SPEED_NORMAL;
    return size_up(bot, &after);
}

static int damage_to(const Bot *bot, const Foe *foe, Effect effect)
{
    Affinities affinities = foe->def->affinities;
    for (StatusSet rest = foe->seen.statuses; rest;)
        affinities.weak_to |= bot->content->statuses[set_take(&rest)].affinities.weak_to;
    return damage_by_element(&bot->content->rules, &affinities,
                             effect.power > 0 ? effect.power : foe->stamina / 3, effect.element);
}

// False if it would do nothing to any of them.
static bool imagine_on_foes(const Bot *bot, const Use *use, Foes *foes)
{
    const Belonging *item = use->belonging;
    const Effect effect = use->how == COMMAND_THROW && item->def->thrown.kind != NO_KIND
                              ? item->def->thrown
                              : item->def->effect;
    bool any = false;
    for (int i = 0; i < foes->count; i++) {
        Foe *foe = &foes->at[i];
        if (foe->remembered || !reaches(bot, use, &bot->foes.at[i]))
            continue;
        const bool fresh = !was_tried_on(bot, item, foe);
        if (is_tagged(item, TAG_BANISH) && fresh && !foe_has(foe, TRAIT_GUARDS_STAIRS))
            foe->active = false;
        else if (is_tagged(item, TAG_DISABLE) && fresh)
            *foe = disabled(bot, foe, item->def);
        else if (is_tagged(item, TAG_HARM) && item->item.class != CLASS_AMMO &&
                 (fresh || !is_tagged(item, TAG_BAD)) && damage_to(bot, foe, effect) > 0)
            foe->stamina -= damage_to(bot, foe, effect);
        else
            continue;
        any = true;
    }
    return any;
}

// What those who can still act would deal before the hero's next turn.
static int first_volley(const Foes *foes)
{
    int harm = 0;
    for (const Foe *foe = foes->at; foe < foes->at + foes->count; foe++)
        if (foe->active && foe->stamina > 0 && foe->in_reach)
            harm += foe->harm;
    return harm;
}

static int risk_after(const Bot *bot, const Foes *foes, int hp, int cost_percent)
{
    const int risk = risk_of((int)((int64_t)fight_cost(bot, foes, 1) * cost_percent / 100), hp);
    // To live through this turn is to have the chance of another remedy.
    return first_volley(foes) * 9 / 8 >= hp ? max_int(risk, CERTAIN_DEATH * 9 / 10) : risk * 4 / 5;
}

static int risk_after_self_use(const Bot *bot, const Belonging *item)
{
    const KnownHero *hero = &bot->hero;
    const StatusSet boosts =
        BIT64(STATUS_FAST) | BIT64(STATUS_MIGHT) | BIT64(STATUS_GUARD) | BIT64(STATUS_INVISIBLE);
    if (is_tagged(item, TAG_BAD) || is_tagged(item, TAG_REVIVE))
        return 2 * CERTAIN_DEATH;
    if (item->item.captive.level > 0)
        return risk_after(bot, &bot->foes, hero->hp, 65);
    // A guardian has to be faced in the end, so only a hero who is nearly dead gains by leaving it.
    if (is_tagged(item, TAG_ESCAPE) && (!faces_guardian(bot) || hp_percent(bot) < 35))
        return CERTAIN_DEATH / 8;
    if (is_tagged(item, TAG_HEAL) && 2 * hero->hp < hero->max_hp + first_volley(&bot->foes)) {
        const int power = item->def->effect.power;
        return risk_after(bot, &bot->foes,
                          min_int(hero->max_hp, hero->hp + (power > 0 ? power : hero->max_hp)),
                          100);
    }
    if (is_tagged(item, TAG_BOOST) && !(hero->statuses & boosts))
        return risk_after(bot, &bot->foes, hero->hp, 60);
    return 2 * CERTAIN_DEATH;
}

// An escape that is a bolt takes the hero to where it ends: in place of the monster that it hits
// or, if walls stop it too, to the tile before. Gives the hero's own tile if it would not.
static Point landing_of(const Bot *bot, const Use *use)
{
    const Point end = line_end(bot->game, use->direction, MAX_MAP_WIDTH);
    const Foe *hit = foe_in_line(bot, use->direction, MAX_MAP_WIDTH);
    if (hit ? foe_has(hit, TRAIT_REFLECTS_BOLTS)
            : use->delivery == DELIVER_BOLT || view_creature_at(bot->game, end).exists)
        return bot->hero.at;
    const Point landing = hit && use->delivery == DELIVER_BOLT_ANY
                              ? point_step(end, direction_opposite(use->direction))
                              : end;
    const bool firm = !(view_flags(bot->game, landing) & TILE_STOPS_WALKERS);
    return firm && !view_is_hazard(bot->game, landing) ? landing : bot->hero.at;
}

// Whether a hero on that tile is nearer the stairs than every foe, and none could overtake.
static bool leads_to_stairs(const Foes *foes, Point from, Point stairs)
{
    for (const Foe *foe = foes->at; foe < foes->at + foes->count; foe++)
        if (foe->active && (foe->seen.speed > SPEED_NORMAL ||
                            point_distance(foe->seen.at, stairs) <= point_distance(from, stairs)))
            return false;
    return true;
}

// A leap helps by winning the race to the stairs, by gaining a start, or by closing with a shooter.
static int risk_after_leap(const Bot *bot, const Use *use, Foes *foes)
{
    const Point landing = landing_of(bot, use);
    if (point_equal(landing, bot->hero.at))
        return 2 * CERTAIN_DEATH;
    int lead = LONGEST_LEAD;
    for (Foe *foe = foes->at; foe < foes->at + foes->count; foe++) {
        if (point_equal(foe->seen.at, landing))
            foe->seen.at = bot->hero.at;
        foe->distance = point_distance(foe->seen.at, landing);
        foe->in_reach = foe->distance == 1;
        if (foe->active)
            lead = min_int(lead, foe->distance - (foe->ranged ? foe->numbers->skill_range : 1));
    }
    Point stairs;
    if (!bot->floor.sealed && view_stairs(bot->game, &stairs)) {
        if (point_distance(landing, stairs) < lead)
            return CERTAIN_DEATH / 10;
        if (leads_to_stairs(foes, landing, stairs) &&
            !leads_to_stairs(&bot->foes, bot->hero.at, stairs) &&
            2 * first_volley(foes) < bot->hero.hp)
            return CERTAIN_DEATH / 4;
    }
    const int risk = risk_of(fight_cost(bot, foes, 1), bot->hero.hp);
    // A start is no gain to a hero who has one already.
    const bool breaks_away = lead >= SHORTEST_LEAD && first_volley(&bot->foes) > 0;
    return breaks_away ? risk * SHORTEST_LEAD / (lead + 1) : risk;
}

static bool is_leap(const Belonging *item, CommandKind how)
{
    return how == COMMAND_USE && is_tagged(item, TAG_ESCAPE) &&
           (item->def->delivery == DELIVER_BOLT || item->def->delivery == DELIVER_BOLT_ANY);
}

static int risk_after_use(const Bot *bot, const Use *use)
{
    if (use->delivery == DELIVER_SELF)
        return risk_after_self_use(bot, use->belonging);
    Foes foes;
    foes.count = bot->foes.count;
    memcpy(foes.at, bot->foes.at, (size_t)foes.count * sizeof *foes.at);
    if (is_leap(use->belonging, use->how))
        return faces_guardian(bot) ? 2 * CERTAIN_DEATH : risk_after_leap(bot, use, &foes);
    if (!imagine_on_foes(bot, use, &foes))
        return 2 * CERTAIN_DEATH;
    const Effect effect = use->belonging->def->effect;
    const TerrainDef *footing = &bot->content->terrains[view_terrain(bot->game, bot->hero.at)];
    const int backlash =
        use->delivery == DELIVER_BLAST || has_bit(footing->conducts, effect.element) ? effect.power
                                                                                     : 0;
    const int risk = risk_after(bot, &foes, bot->hero.hp - backlash, 100);
    if (use->how != COMMAND_THROW)
        return risk;
    const int hit = bot->content->rules.throw_hit;
    return (risk * hit + risk_after(bot, &bot->foes, bot->hero.hp, 100) * (100 - hit)) / 100;
}

static void consider(const Bot *bot, const Use *use, Remedy *best)
{
    const KnownItem *item = &use->belonging->item;
    const bool one_of_many =
        item->class == CLASS_AMMO || (item->class >= CLASS_STAFF && use->how == COMMAND_USE);
    const int price = use->belonging->worth / (one_of_many ? max_int(1, item->amount) + 1 : 1) /
                      (faces_guardian(bot) ? 4 : 1);
    const Belonging *filling = use->how == COMMAND_PUT ? least_valued(bot, 100) : NULL;
    if (use->how == COMMAND_PUT && !filling)
        return;
    const Remedy remedy = {use->belonging->def,
                           filling ? command_to_put(filling, use->belonging)
                                   : command_on(use->how, use->belonging),
                           use->direction, risk_after_use(bot, use) + 2 * min_int(price, 100)};
    if (remedy.risk < best->risk && bot_may(bot, &remedy.command))
        *best = remedy;
}

static bool is_aimed(Delivery delivery)
{
    return delivery >= DELIVER_FRONT && delivery <= DELIVER_BEAM;
}

static void consider_each_way(const Bot *bot, Use use, DirectionSet lines, Remedy *best)
{
    if (!is_aimed(use.delivery))
        lines = BIT(bot->hero.facing);
    else if (is_leap(use.belonging, use.how))
        lines = ALL_DIRECTIONS;
    while (lines) {
        use.direction = directions_take(&lines);
        consider(bot, &use, best);
    }
}

// Of the kinds that work on whoever they hit.
static bool is_for_throwing(const Bot *bot, const Belonging *belonging)
{
    const KnownItem *item = &belonging->item;
    if (item->equipped || item_pours(belonging->def) || hero_is(bot, STATUS_CONFUSION))
        return false;
    if (item->class == CLASS_STAFF)
        return item->amount == 0 || hero_is(bot, STATUS_SEALED);
    return item->class == CLASS_HERB || item->class == CLASS_AMMO ||
           belonging->def->thrown.kind != NO_KIND;
}

Remedy best_remedy(const Bot *bot)
{
    DirectionSet lines = 0;
    for (const Foe *foe = bot->foes.at; foe < bot->foes.at + bot->foes.count; foe++)
        if (foe->active && point_in_line(bot->hero.at, foe->seen.at))
            lines |= BIT(direction_toward(bot->hero.at, foe->seen.at));
    // A keeper who is caught by a blast is worse than any foe.
    bool keeper_near = false;
    for (int i = 0; i < bot->monsters.count; i++) {
        const KnownCreature *keeper = &bot->monsters.at[i];
        keeper_near |= keeper->peaceful && point_distance(keeper->at, bot->hero.at) == 1;
        if (keeper->peaceful && point_in_line(bot->hero.at, keeper->at))
            lines &= ~BIT(direction_toward(bot->hero.at, keeper->at));
    }

    Remedy best = {.risk = CERTAIN_DEATH + 100};
    for (const Belonging *each = bot->pack.at; each < bot->pack.at + bot->pack.count; each++) {
        if (!each->def || !each->def->tags || each->item.class < CLASS_AMMO)
            continue;
        const Delivery delivery = each->def->delivery;
        const bool blasts = delivery == DELIVER_AROUND || delivery == DELIVER_BLAST;
        const bool pours = item_pours(each->def) && each->item.amount > 0;
        if (((each->item.class > CLASS_AMMO && each->item.class < CLASS_POT) || pours) &&
            delivery != DELIVER_ITEM && !(blasts && keeper_near))
            consider_each_way(bot, (Use){each, COMMAND_USE, delivery}, lines, &best);
        if (each->item.class == CLASS_POT && is_tagged(each, TAG_HEAL))
            consider_each_way(bot, (Use){each, COMMAND_PUT, DELIVER_SELF}, lines, &best);
        if (is_for_throwing(bot, each))
            consider_each_way(bot, (Use){each, COMMAND_THROW, DELIVER_BOLT}, lines, &best);
    }
    return best;
}

bool apply_remedy(Bot *bot, const Remedy *remedy)
{
    const Foe *aimed_at = foe_in_line(bot, remedy->direction, MAX_MAP_WIDTH);
    const int slot = bot->floor.spent_count++ % MAX_SPENT;
    bot->floor.spent[slot].foe = aimed_at ? aimed_at->seen.id : NO_ID;
    bot->floor.spent[slot].item = remedy->item;
    return bot_try_aimed(bot, remedy->direction, remedy->command);
}
