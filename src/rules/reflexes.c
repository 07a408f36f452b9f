#include "tsubomori/rules/reflexes.h"

#include "tsubomori/rules/dice.h"
#include "tsubomori/rules/effects.h"
#include "tsubomori/rules/rehearsal.h"

// A rune's harm goes by the name of the weapon, should it come back on the hero.
static Cause cause_of_reflex(const Game *game, const Creature *owner)
{
    const Item *weapon = item_find(&game->world, owner->equipment[CLASS_WEAPON]);
    return creature_is_hero(owner) && weapon ? cause_of_item(weapon) : cause_of(owner);
}

static void fire_reflex(Game *game, Effect effect, Creature *owner, Creature *other)
{
    const bool by_hero = creature_is_hero(owner);
    if (effect.kind == NO_KIND || owner->dead || other->dead ||
        !dice_percent(dice_of(game), by_hero ? effect.chance : trick_chance(game, owner, effect),
                      by_hero ? GOOD_LUCK : A_TRICK))
        return;
    owner->has_tricked = !by_hero;
    effect_apply(game, effect,
                 (EffectContext){owner, other, .direction = direction_toward(owner->at, other->at),
                                 .cause = cause_of_reflex(game, owner)});
}

bool has_reflex(const Game *game, const Creature *owner, Reflex reflex)
{
    bool found = creature_numbers(game, owner)->reflexes[reflex].kind != NO_KIND;
    const RuneList runes = creature_runes(&game->world, game->content, owner);
    for (int i = 0; i < runes.count; i++)
        found |= runes.at[i]->reflexes[reflex].kind != NO_KIND;
    return found && !creature_is(owner, STATUS_SEALED);
}

// What the owner's data adds to the forecast.
static int declared_harm(const Game *game, Reflex reflex, const Creature *owner,
                         const Creature *other)
{
    if (reflex == REFLEX_HIT)
        return creature_is_hero(other) ? creature_numbers(game, owner)->hit_harm : 0;
    const bool beside = point_distance(owner->at, world_hero(&game->world)->at) == 1;
    return beside ? creature_numbers(game, owner)->hurt_harm : 0;
}

void fire_reflexes(Game *game, Reflex reflex, Creature *owner, Creature *other)
{
    if (owner->dead || creature_is(owner, STATUS_SEALED))
        return;
    const int harm_before = rehearsal_harm_so_far(game);
    const int declared = declared_harm(game, reflex, owner, other);
    fire_reflex(game, creature_numbers(game, owner)->reflexes[reflex], owner, other);
    const RuneList runes = creature_runes(&game->world, game->content, owner);
    for (int i = 0; i < runes.count; i++)
        fire_reflex(game, runes.at[i]->reflexes[reflex], owner, other);
    rehearsal_raise_to(game, owner, harm_before, declared);
}
