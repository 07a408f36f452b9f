// What a monster's deeds can take, found by rehearsing each in a small room, with the hero's back
// to the wall.
#include "worst_case.h"

#include "tsubomori/rules/combat.h"
#include "tsubomori/rules/reflexes.h"
#include "tsubomori/rules/sight.h"
#include "tsubomori/rules/skills.h"
#include "tsubomori/rules/threats.h"

static const Point hero_mark = {1, 2};
static const Point monster_mark = {2, 2};

static Creature *set_room(World *world, const Content *content, MonsterKind kind, int level)
{
    world_clear_floor(world, 5, 5);
    const Rect all = floor_bounds(&world->floor);
    for (Point p = rect_first(all); rect_holds(all, p); p = rect_next(all, p)) {
        Tile *tile = tile_to_change(&world->floor, p);
        tile->terrain = rect_holds(floor_interior(&world->floor), p) ? TERRAIN_ROOM : TERRAIN_WALL;
        tile->known_terrain = tile->terrain;
    }
    floor_survey(&world->floor);
    creature_put(world, world_hero(world), hero_mark);
    Creature *monster = creature_create(world, content, kind, level, monster_mark);
    creature_head(monster, DIR_W);
    creature_set_team(world, monster, TEAM_FOE);
    return monster;
}

static void play_blow(Game *stage, const void *context)
{
    (void)context;
    swing(stage, &stage->world.creatures[1]);
}

static void play_skill(Game *stage, const void *context)
{
    (void)context;
    Creature *monster = &stage->world.creatures[1];
    Creature *target = skill_target(stage, monster);
    if (target)
        skill_use(stage, monster, target);
    threats_fall_due(&stage->world);
    if (threat_state(&stage->world, monster) == THREAT_DUE)
        threats_strike(stage, monster);
}

static void play_backlash(Game *stage, const void *context)
{
    (void)context;
    Creature *monster = &stage->world.creatures[1];
    monster->hp = 1;
    if (rehearsal_choose(stage->rehearsal, 2, CHOICE_WEIGHTY) == 0)
        fire_reflexes(stage, REFLEX_HURT, monster, world_hero(&stage->world));
    else
        fire_reflexes(stage, REFLEX_DEATH, monster, monster);
}

static int most_of(Understudy *understudy, Deed *deed)
{
    return worst_case(understudy, deed, NULL).wounds.total;
}

static int plain_blow(const Game *game, const Creature *monster)
{
    return damage_range(game, creature_attack(game, monster), blow_ratio(game, monster),
                        world_hero(&game->world))
        .high;
}

Tricks forecast_tricks(const Game *game, CreatureId monster_id)
{
    const Creature *real = creature_find(&game->world, monster_id);
    if (!real || !hero_sees_creature(&game->world, real))
        return (Tricks){0};
    const MonsterLevel *numbers = creature_numbers(game, real);
    const bool has_skill = numbers->skill.kind != NO_KIND;
    const bool has_rider = numbers->reflexes[REFLEX_HIT].kind != NO_KIND || numbers->hit_harm > 0 ||
                           (game->understudy && game->understudy->game.hooks.listened);
    Tricks tricks = {.blow = plain_blow(game, real)};
    Understudy *understudy = game->understudy;
    if (!understudy || (!has_skill && !has_rider))
        return tricks;

    World *world = &understudy->known.world;
    known_world_build_for_another_floor(game);
    const Content *content = understudy->game.content;
    Creature *monster = set_room(world, content, real->kind, real->level);
    monster->attack = creature_attack(game, real);
    // Its attack has what its statuses add already.
    monster->status_turns[STATUS_MIGHT] = creature_is(real, STATUS_MIGHT);
    monster->status_turns[STATUS_SEALED] = creature_is(real, STATUS_SEALED);
    creature_refresh(world, content, monster);
    tricks.blow = has_rider ? most_of(understudy, play_blow) : tricks.blow;
    tricks.skill = has_skill ? most_of(understudy, play_skill) : 0;
    return tricks;
}

// Two heroes tell the parts of a skill apart: one with no defence, and one whom no blow can dent.
static KindTricks study_kind(Understudy *understudy, MonsterKind kind, int level)
{
    enum { STUDY_HP = 100 };
    const Content *content = understudy->game.content;
    KnownWorld *known = &understudy->known;
    known->unknown_count = known->bill = 0;
    world_begin(&known->world, content, 0, content_main_dungeon(content));
    known->world.depth = 1;
    const Creature *monster = set_room(&known->world, content, kind, level);
    Creature *hero = world_hero(&known->world);
    hero->hp = hero->max_hp = STUDY_HP;

    hero->defense = MAX_STAT;
    KindTricks tricks = {true, most_of(understudy, play_skill),
                         .on_hit = max_int(0, most_of(understudy, play_blow) - 1),
                         .backlash = most_of(understudy, play_backlash)};
    hero->defense = 0;
    const int bare_skill = most_of(understudy, play_skill);
    tricks.skill_percent =
        100 * (bare_skill - tricks.skill) / plain_blow(&understudy->game, monster);
    return tricks;
}

static KindTricks *table_of(Understudy *understudy)
{
    const size_t kinds = (size_t)content_count(understudy->game.content, CATALOG_MONSTERS);
    if (!understudy->tricks)
        understudy->tricks = allocate(kinds * MAX_MONSTER_LEVELS * sizeof(KindTricks));
    return understudy->tricks;
}

KindTricks forecast_kind(const Game *game, MonsterKind kind, int level)
{
    KindTricks *tricks = &table_of(game->understudy)[kind * MAX_MONSTER_LEVELS + level - 1];
    if (!tricks->ready)
        *tricks = study_kind(game->understudy, kind, level);
    return *tricks;
}

void forecast_study_kinds(const Game *game)
{
    for (MonsterKind kind = 0; kind < content_count(game->content, CATALOG_MONSTERS); kind++)
        for (int level = 1; level <= game->content->monsters[kind].level_count; level++)
            forecast_kind(game, kind, level);
}
