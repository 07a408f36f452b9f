#include "tsubomori/rules/footing.h"

#include "tsubomori/rules/effects.h"
#include "tsubomori/rules/sight.h"
#include "tsubomori/rules/status.h"
#include "tsubomori/rules/terrain.h"

bool terrain_affects(const TerrainDef *terrain, const Creature *creature)
{
    return terrain_touches(terrain, creature) &&
           !has_bit(creature->affinities.proof_against, terrain->element);
}

bool is_sure_step(const Creature *creature, const TerrainDef *from, const TerrainDef *to,
                  Direction step)
{
    if (terrain_will_turn_bad(to))
        return terrain_will_turn_bad(from);
    if (!(to->flags & TILE_ACTS) || !terrain_affects(to, creature))
        return true;
    const Point way = direction_offset(step);
    const Point flow = direction_offset(to->direction);
    return from->flags & TILE_ACTS &&
           (to->each_turn.kind == NO_KIND || way.x * flow.x + way.y * flow.y >= 0);
}

static void feel(Game *game, Creature *creature, Effect effect, Direction direction)
{
    const Point at = creature->at;
    const TerrainDef *terrain = terrain_at(game, at);
    if (creature->dead || !terrain_affects(terrain, creature))
        return;
    statuses_remedy(game, creature, (Remedy){.element = terrain->element});
    if (effect.kind == NO_KIND)
        return;
    if (hero_sees_tile(&game->world, at))
        terrain_uncover(game, at);
    const Cause cause = {CAUSE_TERRAIN, tile_at(&game->world.floor, at)->terrain};
    const TerrainKind outer = game->acting;
    game->acting = cause.kind;
    effect_apply(game, effect,
                 (EffectContext){.target = creature, .direction = direction, .cause = cause});
    game->acting = outer;
    if (!point_equal(creature->at, at) && !creature_is_hero(creature))
        mind_thwart(&creature->mind);
}

void footing_enter(Game *game, Creature *creature, Direction direction)
{
    if (creature_is_hero(creature))
        terrain_uncover(game, creature->at);
    if (tile_at(&game->world.floor, creature->at)->terrain != game->acting)
        feel(game, creature, terrain_at(game, creature->at)->on_enter, direction);
}

void footing_tick(Game *game, Creature *creature)
{
    const TerrainDef *terrain = terrain_at(game, creature->at);
    feel(game, creature, terrain->each_turn, terrain->direction);
}
