#include "tsubomori/world/world.h"

void creature_head(Creature *creature, Direction direction)
{
    creature->facing = direction;
    creature->mind.heading = direction_turn(direction, direction_is_diagonal(direction) ? -1 : 0);
    creature->mind.sub_heading = direction_turn(creature->mind.heading, 2);
}

void monster_become(World *world, const Content *content, Creature *monster, MonsterKind kind,
                    int level)
{
    monster->kind = kind;
    monster->level = clamp_int(level, 1, monster_def(content, kind)->level_count);
    const MonsterLevel *numbers = monster_level(content, kind, monster->level);
    monster->hp = monster->max_hp = numbers->hp;
    monster->attack = numbers->attack;
    monster->defense = numbers->defense;
    creature_refresh(world, content, monster);
}

Creature *creature_create(World *world, const Content *content, MonsterKind kind, int level,
                          Point at)
{
    if (world->creature_count == MAX_CREATURES)
        return NULL;
    Creature *creature = &world->creatures[world->creature_count++];
    *creature = (Creature){.id = world->next_id++,
                           .at = at,
                           .mimicking = NO_KIND,
                           .mind = {.target = HERO_ID},
                           .talk = monster_def(content, kind)->talk};
    creature_set_team(world, creature,
                      kind == HERO_KIND ? TEAM_HERO : monster_def(content, kind)->team);
    creature_head(creature, DIR_S);
    monster_become(world, content, creature, kind, level);
    creature_put(world, creature, at);
    return creature;
}

void creature_set_team(World *world, Creature *creature, Team team)
{
    creature->team = team;
    world->has_feuds |= creature_has_feud(creature);
}

void hero_set_level(World *world, const Content *content, int level)
{
    const Rules *rules = &content->rules;
    Creature *hero = world_hero(world);
    const int hp_gain = (level - hero->level) * rules->hp_per_level;
    const int attack_gain = (level - 1) * rules->attack_per_level / 10 -
                            (hero->level - 1) * rules->attack_per_level / 10;
    hero->level = level;
    hero->max_hp = clamp_int(hero->max_hp + hp_gain, 1, MAX_STAT);
    hero->hp = min_int(hero->hp + max_int(hp_gain, 0), hero->max_hp);
    hero->attack = clamp_int(hero->attack + attack_gain, 0, MAX_STAT);
    const int too_much =
        level < MAX_HERO_LEVELS ? content->exp_for_level[level + 1] : world->exp + 1;
    world->exp = clamp_int(world->exp, content->exp_for_level[level], too_much - 1);
}

RuneList creature_runes(const World *world, const Content *content, const Creature *creature)
{
    RuneList runes;
    runes.count = 0;
    for (int slot = 0; slot < CLASS_AMMO && !creature_is(creature, STATUS_SEALED); slot++) {
        const Item *item = item_find(world, creature->equipment[slot]);
        if (item && item_def(content, item)->rune != NO_KIND)
            runes.at[runes.count++] = &content->runes[item_def(content, item)->rune];
        for (int i = 0; item && i < item->rune_count; i++)
            runes.at[runes.count++] = &content->runes[item->runes[i]];
    }
    return runes;
}

static void add_powers(Creature *creature, TraitSet traits, StatusSet immune, Affinities affinities)
{
    creature->traits |= traits;
    creature->immune |= immune;
    creature->affinities.resists |= affinities.resists;
    creature->affinities.weak_to |= affinities.weak_to;
    creature->affinities.proof_against |= affinities.proof_against;
}

static StatusSet statuses_in_force(const Content *content, const Creature *creature)
{
    StatusSet pending = 0;
    for (Status status = 0; status < content_count(content, CATALOG_STATUSES); status++)
        pending |= creature->status_turns[status] > 0 ? BIT64(status) : 0;
    StatusSet statuses = pending;
    while (pending) {
        const StatusSet included = content->statuses[set_take(&pending)].includes & ~statuses;
        pending |= included;
        statuses |= included;
    }
    return statuses;
}

void creature_refresh(const World *world, const Content *content, Creature *creature)
{
    // A seal takes a monster's tricks, but not its way of moving or its duty.
    static const TraitSet tricks = BIT64(TRAIT_UNSEEN) | BIT64(TRAIT_REGENERATES) |
                                   BIT64(TRAIT_WIDE_SWING) | BIT64(TRAIT_REACHES_CORNERS) |
                                   BIT64(TRAIT_DODGES_THROWS) | BIT64(TRAIT_REFLECTS_BOLTS);
    creature->statuses = statuses_in_force(content, creature);
    const MonsterDef *def = monster_def(content, creature->kind);
    creature->traits =
        def->traits & (creature_is(creature, STATUS_SEALED) ? ~tricks : ~(TraitSet)0);
    creature->immune = def->immune;
    creature->affinities = def->affinities;
    const RuneList runes = creature_runes(world, content, creature);
    for (int i = 0; i < runes.count; i++)
        add_powers(creature, runes.at[i]->traits, runes.at[i]->immune, runes.at[i]->affinities);
    for (StatusSet rest = creature->statuses; rest;) {
        const StatusDef *status = &content->statuses[set_take(&rest)];
        add_powers(creature, status->traits, status->immune, status->affinities);
    }
    creature->traits |= creature_is(creature, STATUS_FLOATING) ? BIT64(TRAIT_FLIES) : 0;
    creature->traits |= creature_is(creature, STATUS_INVISIBLE) ? BIT64(TRAIT_UNSEEN) : 0;
}

static void vacate(World *world, const Creature *creature)
{
    if (creature_at(world, creature->at) == creature)
        tile_to_change(&world->floor, creature->at)->occupant = 0;
    world->sight_is_stale |= creature->mimicking != NO_KIND;
}

void creature_put(World *world, Creature *creature, Point at)
{
    vacate(world, creature);
    creature->at = at;
    tile_to_change(&world->floor, at)->occupant = (uint8_t)(creature - world->creatures + 1);
}

void creature_remove(World *world, Creature *creature)
{
    vacate(world, creature);
    creature->dead = true;
    world->needs_sweep = true;
}

bool find_standing_room(const World *world, Point from, Gait gait, Point *found)
{
    const Floor *floor = &world->floor;
    Flood flood;
    flood_start(&flood, from);
    for (FloodTile tile; flood_next(&flood, &tile);) {
        if (floor_supports(floor, tile.at, gait) && !creature_at(world, tile.at)) {
            *found = tile.at;
            return true;
        }
        flood_spread(&flood, &tile, floor_leaks(floor, tile.at));
    }
    return false;
}
