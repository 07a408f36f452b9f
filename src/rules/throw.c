#include "tsubomori/rules/throw.h"

#include "tsubomori/rules/belongings.h"
#include "tsubomori/rules/combat.h"
#include "tsubomori/rules/dice.h"
#include "tsubomori/rules/effects.h"
#include "tsubomori/rules/health.h"
#include "tsubomori/rules/lore.h"
#include "tsubomori/rules/report.h"
#include "tsubomori/rules/sight.h"
#include "tsubomori/rules/temper.h"
#include "tsubomori/rules/terrain.h"

int throw_range(const Game *game, const Creature *thrower)
{
    return creature_has(thrower, TRAIT_FAR_THROW) ? UNLIMITED_RANGE
                                                  : game->content->rules.throw_range;
}

Item *hero_ammunition(const Game *game)
{
    Item *readied = item_find(&game->world, world_hero(&game->world)->equipment[CLASS_AMMO]);
    const ItemList pack = items_in(&game->world, place_in_pack(HERO_ID));
    for (int i = 0; i < pack.count && !readied; i++)
        if (item_class(game, pack.at[i]) == CLASS_AMMO)
            readied = item_find(&game->world, pack.at[i]->id);
    return readied;
}

int thrown_attack(const Game *game, const Creature *thrower, const ItemDef *def, int plus)
{
    if (def->class == CLASS_AMMO)
        return thrower->attack + def->attack;
    return game->content->rules.throw_damage + max_int(0, def->attack + def->defense + plus);
}

// What an item does to whoever it hits, besides or instead of bruising them.
static Effect effect_on_impact(const ItemDef *def)
{
    const bool same_as_used = def->class == CLASS_HERB || def->class == CLASS_STAFF ||
                              def->class == CLASS_FOOD || def->class == CLASS_AMMO;
    return def->thrown.kind == NO_KIND && same_as_used ? def->effect : def->thrown;
}

static void learn_from_throw(Game *game, const EffectContext *context, Result result)
{
    if (creature_is_hero(context->user) || creature_is_hero(context->target))
        lore_after_use(game, context->item, result);
}

// Gives whether the item was used up.
static bool hit(Game *game, const EffectContext *context)
{
    const ItemDef *def = item_def(game->content, context->item);
    const Effect effect = item_effect(game, context->item, effect_on_impact(def));
    const Point at = context->target->at;
    const bool magical = def->class == CLASS_HERB || def->class == CLASS_STAFF;
    if (def->class == CLASS_AMMO || (effect.kind == NO_KIND && !magical)) {
        const int attack = thrown_attack(game, context->user, def, context->item->plus);
        const Cause cause =
            creature_is_hero(context->user) ? context->cause : cause_of(context->user);
        hurt(game, context->target, roll_damage(game, attack, 100, context->target),
             (Harm){EVENT_HURT, MSG_ITEM_HURTS, context->user, context->item, cause,
                    effect.element});
    } else {
        report(game, (Report){EVENT_NOTE, MSG_ITEM_HITS, .target = context->target,
                              .item = context->item});
        disturb(game, context->target, context->user);
    }
    const bool seen = hero_sees_creature(&game->world, context->target);
    const bool noticed = effect_apply(game, effect, *context).noticed;
    terrain_strike(game, at, effect.element);
    if ((magical && seen) || noticed)
        learn_from_throw(game, context, (Result){true, noticed});
    return magical || def->class == CLASS_AMMO || effect.kind != NO_KIND;
}

static void break_pot(Game *game, EffectContext context, Point at)
{
    Item *pot = context.item;
    report(game, (Report){EVENT_NOTE, MSG_POT_BREAKS, .actor = context.user, .item = pot});
    context.target = NULL;
    context.at = at;
    if (effect_apply(game, item_effect(game, pot, item_def(game->content, pot)->broken), context)
            .noticed)
        learn_from_throw(game, &context, (Result){true, true});
    item_shatter(game, pot, at);
}

static bool finds_its_mark(Game *game, const Creature *thrower, const Creature *target)
{
    if (creature_has(target, TRAIT_DODGES_THROWS) && creature_can_act(target))
        return false;
    return creature_has(thrower, TRAIT_SURE_AIM) ||
           dice_percent(dice_of(game), game->content->rules.throw_hit,
                        creature_is_hero(target) ? BAD_LUCK : GOOD_LUCK);
}

void throw_item(Game *game, Creature *thrower, Item *item, Direction direction)
{
    item = item_lift_one(&game->world, game->content, item);
    if (!item)
        return;
    const Flight flight =
        trace_flight(game, thrower->at, direction, throw_range(game, thrower), TILE_BLOCKS_BOLTS);
    const Point landing = flight.hit ? flight.end : flight.last_open;
    const EffectContext context = {thrower, flight.hit, item, .direction = direction,
                                   .cause = creature_is_hero(thrower) ? cause_of_item(item)
                                                                      : cause_of(thrower)};
    const Message verb = item_class(game, item) == CLASS_AMMO ? MSG_FIRES : MSG_THROWS;
    report(game, (Report){EVENT_FLIGHT, verb, thrower, flight.hit, item, .from = thrower->at,
                          .to = landing});

    bool spent = false;
    if (flight.hit) {
        unmask(game, flight.hit);
        if (finds_its_mark(game, thrower, flight.hit))
            spent = hit(game, &context);
        else
            report(game, (Report){EVENT_NOTE, MSG_ITEM_MISSES, .target = flight.hit, .item = item});
    }
    const ItemDef *def = item_def(game->content, item);
    if (!spent && !(item_pours(def) && item->amount == 0))
        terrain_strike(game, landing, effect_on_impact(def).element);
    if (spent && def->returns && item->place.kind == PLACE_AIR && item_give(game, item, thrower))
        return;
    if (item->place.kind != PLACE_AIR)
        return; // a script found it another place
    if (item_class(game, item) == CLASS_POT && !flight.blocked)
        report(game, (Report){EVENT_NOTE, MSG_POT_LANDS, .actor = thrower, .item = item});
    if (item_class(game, item) == CLASS_POT && flight.blocked)
        break_pot(game, context, landing);
    else if (spent)
        item_destroy(game, item, landing);
    else
        item_fall(game, item, landing);
}
