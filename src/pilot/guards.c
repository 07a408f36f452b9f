#include "tsubomori/pilot/guards.h"

#include "tsubomori/pilot/danger.h"

static bool is_fixed_threat(const Game *game, const KnownCreature *monster)
{
    return is_threat(monster) &&
           has_bit(monster_def(view_content(game), monster->kind)->traits, TRAIT_STILL);
}

static bool is_among(const KnownMonsters *monsters, CreatureId id)
{
    for (int i = 0; i < monsters->count; i++)
        if (monsters->at[i].id == id)
            return true;
    return false;
}

static void forget_what_is_in_sight(Guards *guards, const Game *game, const KnownMonsters *monsters)
{
    int kept = 0;
    for (const GuardedTile *tile = guards->tiles; tile < guards->tiles + guards->count; tile++)
        if (!is_among(monsters, tile->guard) && !view_tile(game, tile->post).in_sight)
            guards->tiles[kept++] = *tile;
    guards->count = kept;
}

// A napper wakes to whoever steps beside it.
static void add_reach(Guards *guards, const Game *game, const KnownCreature *monster)
{
    const bool naps = monster->slumber == SLUMBER_NAP && !monster->peaceful;
    if (!naps && !is_fixed_threat(game, monster))
        return;
    const int skill_range =
        monster_level(view_content(game), monster->kind, monster->level)->skill_range;
    const Rect reach = rect_intersection(
        rect_around(monster->at, naps ? 1 : max_int(1, skill_range)), view_run(game).map);
    for (Point p = rect_first(reach); rect_holds(reach, p); p = rect_next(reach, p))
        if (guards->count < MAX_GUARDED_TILES && view_area(game, p) > AREA_ROCK &&
            (naps || point_equal(p, monster->at) || view_can_reach(game, monster->id, p)))
            guards->tiles[guards->count++] = (GuardedTile){monster->id, monster->at, p};
}

void guards_note(Guards *guards, const Game *game)
{
    const KnownRun run = view_run(game);
    if (guards->depth != run.depth || guards->arrived != run.turn - run.floor_turn)
        guards->count = 0;
    guards->depth = run.depth;
    guards->arrived = run.turn - run.floor_turn;

    KnownMonsters monsters;
    view_monsters(game, &monsters);
    forget_what_is_in_sight(guards, game, &monsters);
    for (int i = 0; i < monsters.count; i++)
        add_reach(guards, game, &monsters.at[i]);
}

KnownCreature fixed_threat_to(const Game *game, Point at)
{
    KnownMonsters foes;
    list_foes(game, &foes);
    for (int i = 0; i < foes.count; i++)
        if (is_fixed_threat(game, &foes.at[i]) && view_can_reach(game, foes.at[i].id, at))
            return foes.at[i];
    return (KnownCreature){0};
}
