// Makes sure that a hand-made floor can be built just as it is written.
#include "loader.h"

// What the things so far have used up.
typedef struct {
    unsigned char taken[MAX_MAP_HEIGHT][MAX_MAP_WIDTH]; // a bit for each ThingType
    int counts[THING_SIGN + 1];
    int pack_cost, pack_slots, room_in_pot;
} Tally;

bool check_footing(Parser *parser, const Plan *plan, Point at, TraitSet traits, const char *what,
                   Origin origin)
{
    const Rect inside = rect_grow((Rect){0, 0, plan->width, plan->height}, -1);
    const TraitSet at_home_in_water = BIT(TRAIT_FLIES) | BIT(TRAIT_SWIMS) | BIT(TRAIT_WALL_WALKER);
    const char *fault = NULL;
    if (!rect_holds(rect_grow(inside, 1), at))
        fault = "off the map";
    else if (plan->terrain[at.y][at.x] == TERRAIN_WALL &&
             !(has_bit(traits, TRAIT_WALL_WALKER) && rect_holds(inside, at)))
        fault = "in a wall";
    else if (plan->terrain[at.y][at.x] == TERRAIN_WATER && !(traits & at_home_in_water))
        fault = "in water";
    if (fault)
        problem(parser->problems, origin, "the %s at %d %d is %s", what, at.x, at.y, fault);
    return !fault;
}

static void check_on_floor(Parser *parser, const Plan *plan, const Thing *thing, Tally *tally)
{
    static const char *const nouns[] = {"monster", "item", "trap", "sign"};
    const TraitSet traits =
        thing->type == THING_MONSTER ? parser->content->monsters[thing->kind].traits : 0;
    if (!check_footing(parser, plan, thing->at, traits, nouns[thing->type], thing->origin))
        return;
    unsigned char *taken = &tally->taken[thing->at.y][thing->at.x];
    if (has_bit(*taken, thing->type))
        problem(parser->problems, thing->origin, "there is no room for this %s: %d %d is taken",
                nouns[thing->type], thing->at.x, thing->at.y);
    *taken |= (unsigned char)BIT(thing->type);
}

static void check_item(Parser *parser, const Thing *thing, Tally *tally)
{
    const ItemDef *def = &parser->content->items[thing->kind];
    const Range allowed = item_amount_limits(def->class);
    const char *fault = NULL;
    if (thing->place == PUT_IN_PACK) {
        tally->pack_cost += def->cost;
        if (tally->pack_cost > parser->content->rules.pack_limit ||
            ++tally->pack_slots > MAX_PACK_SLOTS)
            fault = "the pack has no room for this item";
    } else if (thing->place == PUT_IN_POT &&
               (def->class == CLASS_POT || --tally->room_in_pot < 0)) {
        fault = "'in pot' needs a pot with room on an earlier line, and an item that is no pot";
    }
    if (thing->equipped && (thing->place != PUT_IN_PACK || (int)def->class >= EQUIPMENT_SLOTS))
        fault = "only a weapon, shield, ring or ammunition in the pack can be equipped";
    if (fault)
        problem(parser->problems, thing->origin, "%s", fault);
    if (thing->amount >= 0 && !range_holds(allowed, thing->amount))
        problem(parser->problems, thing->origin, "amount %d is out of range: it must be %d to %d",
                thing->amount, allowed.low, allowed.high);
    if (def->class == CLASS_POT)
        tally->room_in_pot = thing->amount >= 0 ? thing->amount : def->amount.high;
}

void check_plan(Parser *parser, const Plan *plan, Origin hero_origin)
{
    static const int limits[] = {MAX_CREATURES - 1, MAX_ITEMS / 2, MAX_MAP_WIDTH * MAX_MAP_HEIGHT,
                                 MAX_SIGNS};
    Tally tally = {0};
    if (plan->hero_at.x < 0)
        problem(parser->problems, hero_origin, "[hero] needs 'at = X Y'");
    else if (check_footing(parser, plan, plan->hero_at, 0, "hero", hero_origin))
        tally.taken[plan->hero_at.y][plan->hero_at.x] = BIT(THING_MONSTER);
    if (plan->has_stairs)
        tally.taken[plan->stairs.y][plan->stairs.x] |= BIT(THING_ITEM) | BIT(THING_TRAP);

    for (int i = 0; i < plan->thing_count; i++) {
        const Thing *thing = &plan->things[i];
        if (tally.counts[thing->type]++ == limits[thing->type])
            problem(parser->problems, thing->origin, "this is past the limit of %d of its sort",
                    limits[thing->type]);
        if (thing->place == PUT_ON_FLOOR)
            check_on_floor(parser, plan, thing, &tally);
        if (thing->type == THING_MONSTER)
            check_monster_level(parser, thing->kind, thing->level, thing->origin);
        if (thing->type == THING_ITEM)
            check_item(parser, thing, &tally);
    }
}
