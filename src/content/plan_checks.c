// Makes sure that a hand-made floor can be built just as it is written.
#include "plans.h"

// What the things so far have used up.
typedef struct {
    unsigned char taken[MAX_MAP_HEIGHT][MAX_MAP_WIDTH]; // a bit for each ThingType
    int counts[THING_SIGN + 1];
    int pack_cost, pack_slots, room_in_pot;
} Tally;

bool check_footing(Parser *parser, const Plan *plan, Point at, Gait gait, const char *what,
                   Origin origin)
{
    Text fault = text_of("off the map");
    if (rect_holds(plan_bounds(plan), at)) {
        const TerrainKind terrain = plan_tile(plan, at)->terrain;
        const bool on_edge = !rect_holds(rect_grow(plan_bounds(plan), -1), at);
        if (!on_edge && gait >= parser->content->terrains[terrain].crossed_by)
            return true;
        fault = text_of(terrain == TERRAIN_WALL ? "in a wall" : on_edge ? "on the edge" : "in ");
        if (terrain != TERRAIN_WALL && !on_edge)
            text_append(&fault, content_id(parser->content, CATALOG_TERRAINS, terrain));
    }
    problem(parser->problems, origin, "the %s at %d %d is %s", what, at.x, at.y, fault.bytes);
    return false;
}

static void check_on_floor(Parser *parser, const Plan *plan, const Thing *thing, Tally *tally)
{
    const TraitSet traits = thing->type == THING_MONSTER && thing->kind != NO_KIND
                                ? parser->content->monsters[thing->kind].traits
                                : 0;
    if (!check_footing(parser, plan, thing->at, gait_of(traits), thing_names.at[thing->type],
                       thing->origin))
        return;
    unsigned char *taken = &tally->taken[thing->at.y][thing->at.x];
    if (has_bit(*taken, thing->type))
        problem(parser->problems, thing->origin, "there is no room for this %s: %d %d is taken",
                thing_names.at[thing->type], thing->at.x, thing->at.y);
    *taken |= (unsigned char)BIT(thing->type);
}

static void check_item(Parser *parser, const Thing *thing, Tally *tally)
{
    const ItemDef *def = &parser->content->items[thing->kind];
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
    check_item_amount(parser, def, thing->amount, thing->origin);
    if (def->class == CLASS_POT)
        tally->room_in_pot = item_pours(def)      ? 0
                             : thing->amount >= 0 ? thing->amount
                                                  : def->amount.high;
}

void check_plan(Parser *parser, const Plan *plan, Origin hero_origin)
{
    static const int limits[] = {MAX_CREATURES - 1, MAX_ITEMS / 2, MAX_MAP_WIDTH * MAX_MAP_HEIGHT,
                                 MAX_SIGNS};
    Tally tally = {0};
    if (plan->hero_at.x < 0 && !plan->is_vault)
        problem(parser->problems, hero_origin, "[hero] needs 'at = X Y'");
    else if (!plan->is_vault &&
             check_footing(parser, plan, plan->hero_at, GAIT_WALK, "hero", hero_origin))
        tally.taken[plan->hero_at.y][plan->hero_at.x] = BIT(THING_MONSTER);
    if (plan->has_stairs &&
        check_footing(parser, plan, plan->stairs, GAIT_WALK, "staircase", plan->origin))
        tally.taken[plan->stairs.y][plan->stairs.x] |= BIT(THING_ITEM) | BIT(THING_TRAP);

    for (int i = 0; i < plan->thing_count; i++) {
        const Thing *thing = &plan->things[i];
        if (tally.counts[thing->type]++ == limits[thing->type])
            problem(parser->problems, thing->origin, "this is past the limit of %d of its sort",
                    limits[thing->type]);
        if (thing->place == PUT_ON_FLOOR)
            check_on_floor(parser, plan, thing, &tally);
        if (thing->place == (plan->is_vault ? PUT_IN_PACK : PUT_OUTSIDE))
            problem(parser->problems, thing->origin, "%s",
                    plan->is_vault ? "a vault cannot put an item in the pack"
                                   : "only a vault has an outside");
        if (thing->kind == NO_KIND)
            continue;
        if (thing->type == THING_MONSTER)
            check_monster_level(parser, thing->kind, thing->level, thing->origin);
        if (thing->type == THING_ITEM)
            check_item(parser, thing, &tally);
    }
}
