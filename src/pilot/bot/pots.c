// Pots that work on what is put in them: fill one, then break it at the hero's feet.
#include "appraisal.h"
#include "habits.h"

enum { WORTH_BREAKING_FOR = 50 };

const Belonging *spare_for(const Bot *bot, const KnownItem *base)
{
    for (const Belonging *each = bot->pack.at; each < bot->pack.at + bot->pack.count; each++) {
        if (each->item.class != base->class || each->item.equipped || !each->def ||
            each->item.cursed || is_tagged(each, TAG_BAD))
            continue;
        if (merit_beyond_kind(bot, each) > 0 && each->item.plus >= 0)
            return each;
    }
    return NULL;
}

static bool put(Bot *bot, const Belonging *item, const Belonging *pot)
{
    return item && bot_try(bot, command_to_put(item, pot));
}

// The way to a wall that a thrown pot would break on in sight, or DIR_COUNT.
static Direction way_to_wall(const Bot *bot)
{
    for (Direction direction = 0; direction < DIR_COUNT; direction += 2)
        if (view_area(bot->game, point_step(bot->hero.at, direction)) == AREA_ROCK &&
            view_flags(bot->game, point_step(bot->hero.at, direction)) & TILE_BLOCKS_BOLTS)
            return direction;
    return DIR_COUNT;
}

// What is worn goes in first, so that the spares are merged into it.
static bool fill_merging_pot(Bot *bot, const Belonging *pot)
{
    KnownItems contents;
    view_pot(bot->game, pot->item.id, &contents);
    ClassSet inside = 0;
    for (int i = 0; i < contents.count; i++) {
        inside |= BIT(contents.at[i].class);
        if (contents.at[i].class <= CLASS_SHIELD && put(bot, spare_for(bot, &contents.at[i]), pot))
            return true;
    }
    for (ItemClass class = CLASS_WEAPON; class <= CLASS_SHIELD; class ++) {
        const Belonging *base = worn_as(bot, class);
        if (base && !has_bit(inside, class) && pot->item.amount - pot->item.held >= 2 &&
            spare_for(bot, &base->item) && put(bot, base, pot))
            return true;
    }
    return false;
}

static bool fill(Bot *bot, const Belonging *pot)
{
    if (pot->def->pot == POT_MERGES)
        return fill_merging_pot(bot, pot);
    if (is_tagged(pot, TAG_GROWTH))
        return put(bot, carried_with_tag(bot, TAG_REVIVE), pot) ||
               put(bot, carried_with_tag(bot, TAG_HEAL), pot);
    if (is_tagged(pot, TAG_ENCHANT))
        return put(bot, worn_as(bot, CLASS_SHIELD), pot) ||
               put(bot, worn_as(bot, CLASS_WEAPON), pot);
    // One without tags may turn junk into something better, even food.
    if (!pot->def->tags && pot->def->effect.kind != NO_KIND)
        return put(bot, junk_to_transform(bot), pot);
    for (const Belonging *each = bot->pack.at; each < bot->pack.at + bot->pack.count; each++)
        if (is_tagged(pot, TAG_IDENTIFY) && !each->def && !each->item.equipped &&
            put(bot, each, pot))
            return true;
    return false;
}

static bool holds_something_wanted(const Bot *bot, const Belonging *pot)
{
    KnownItems contents;
    view_pot(bot->game, pot->item.id, &contents);
    int worth = 0;
    for (int i = 0; i < contents.count; i++)
        worth += appraise(bot, &contents.at[i]).worth;
    return worth >= WORTH_BREAKING_FOR;
}

bool bot_work_pots(Bot *bot)
{
    for (const Belonging *pot = bot->pack.at; pot < bot->pack.at + bot->pack.count; pot++) {
        if (pot->item.class != CLASS_POT || !pot->def || pot->def->pot == POT_GIVES_BACK ||
            pot->def->broken.kind != NO_KIND || item_pours(pot->def))
            continue;
        const Direction wall = way_to_wall(bot);
        if (wall == DIR_COUNT || !bot->hero.in_room || bot->monsters.count > 0)
            return false;
        if (fill(bot, pot) || (holds_something_wanted(bot, pot) &&
                               bot_try_aimed(bot, wall, command_on(COMMAND_THROW, pot))))
            return true;
    }
    return false;
}

bool bot_catch(Bot *bot, const Foe *foe)
{
    const bool would_serve = !foe_has(foe, TRAIT_GUARDS_STAIRS) && !foe_has(foe, TRAIT_STILL) &&
                             !foe_has(foe, TRAIT_SHY) && 3 * foe->seen.max_hp > bot->hero.max_hp &&
                             foe->seen.max_hp <= 2 * bot->hero.max_hp;
    for (const Belonging *pot = bot->pack.at; pot < bot->pack.at + bot->pack.count; pot++)
        if (would_serve && is_tagged(pot, TAG_BEFRIEND) && item_pours(pot->def) &&
            pot->item.amount == 0 &&
            100 * foe->seen.hp <= pot->def->fill.power * foe->seen.max_hp &&
            !hero_is(bot, STATUS_CONFUSION))
            return bot_try_aimed(bot, direction_toward(bot->hero.at, foe->seen.at),
                                 command_on(COMMAND_USE, pot));
    return false;
}
