#include "tsubomori/rules/traps.h"

#include "tsubomori/rules/dice.h"
#include "tsubomori/rules/effects.h"
#include "tsubomori/rules/report.h"
#include "tsubomori/rules/sight.h"

void trap_uncover(Game *game, Point at)
{
    Tile *tile = tile_to_change(&game->world.floor, at);
    if (!tile->trap || tile->marks & MARK_TRAP_KNOWN)
        return;
    tile->marks |= MARK_TRAP_KNOWN;
    report(game, (Report){EVENT_TRAP, MSG_TRAP_FOUND, .trap = floor_trap(&game->world.floor, at),
                          .to = at});
}

void trap_spring(Game *game, Creature *victim)
{
    World *world = &game->world;
    const Point at = victim->at;
    const TrapKind kind = floor_trap(&world->floor, at);
    if (kind == NO_KIND)
        return;
    if (hero_sees_tile(world, at))
        tile_to_change(&world->floor, at)->marks |= MARK_TRAP_KNOWN;
    const bool spared = creature_has(victim, TRAIT_FLIES) || creature_has(victim, TRAIT_TRAP_PROOF);
    report(game, (Report){EVENT_TRAP, spared ? MSG_TRAP_AVOIDED : MSG_TRAP_SPRUNG, .actor = victim,
                          .trap = kind, .to = at});
    if (spared)
        return;

    const TrapDef *def = &game->content->traps[kind];
    EffectContext context = {
        .target = victim, .at = at, .direction = victim->facing, .cause = {CAUSE_TRAP, kind, 0}};
    const bool breaks = dice_percent(dice_of(game), def->break_chance, SLIGHT_GOOD_LUCK);
    if (breaks)
        floor_set_trap(&world->floor, at, NO_KIND);
    effect_deliver(game, def->effect, def->delivery, context);
    if (breaks && hero_sees_tile(world, at) && !game_is_over(game))
        report(game, (Report){EVENT_NOTE, MSG_TRAP_BREAKS, .trap = kind});
    game_trigger(game, TRIGGER_TRAP_SPRUNG, &context);
}

bool trap_lay(Game *game, Point at, TrapKind kind)
{
    Floor *floor = &game->world.floor;
    if (!floor_supports(floor, at, GAIT_WALK) || floor_flags(floor, at) & TILE_DISGUISED ||
        floor_is_stairs(floor, at) || tile_at(floor, at)->trap ||
        tile_at(floor, at)->marks & MARK_SHOP)
        return false;
    floor_set_trap(floor, at, kind);
    game->world.sight_is_stale = true;
    return true;
}
