// Decide, move, skill, attack: for all monsters together, and once more for the fast ones.
#include "phases.h"

#include "tsubomori/rules/combat.h"
#include "tsubomori/rules/skills.h"
#include "tsubomori/rules/speed.h"
#include "tsubomori/rules/teams.h"
#include "tsubomori/rules/temper.h"
#include "tsubomori/rules/threats.h"

// Which monsters take part in a round, by index.
typedef struct {
    bool of[MAX_CREATURES];
    bool any;
} Actors;

static void decide_phase(Game *game, const Actors *actors, Intents *intents)
{
    World *world = &game->world;
    intents->stays[0] = false;
    const int count = intents->count;
    for (int i = 0; i < count; i++) {
        intents->of[i].kind = INTENT_STAY;
        intents->of[i].enemy = NULL;
        if (actors->of[i])
            ai_choose_action(game, &world->creatures[i], dice_of(game), &intents->of[i]);
        intents->stays[i + 1] = intents->of[i].kind != INTENT_MOVE;
    }
    // Steps are all chosen against that one picture of who stays, whatever the order of creation.
    for (int i = 1; i < count; i++) {
        if (intents->of[i].kind == INTENT_MOVE)
            ai_choose_step(game, &world->creatures[i], intents, dice_of(game));
        if (actors->of[i])
            world->creatures[i].mind = intents->of[i].mind;
    }
    for (int i = 1; i < count; i++)
        if (world->creatures[i].pack != NO_ID && intents->of[i].enemy)
            alert_pack(game, &world->creatures[i]);
}

// Earlier actions of the round may have killed or disabled it, or taken the hero off the floor.
static bool still_intends(const Game *game, const Intents *intents, int index, IntentKind kind)
{
    return intents->of[index].kind == kind && creature_can_act(&game->world.creatures[index]) &&
           !game_is_over(game) && game->world.floors_to_fall == 0;
}

static void skill_phase(Game *game, const Intents *intents)
{
    for (int i = 1; i < intents->count; i++) {
        Creature *monster = &game->world.creatures[i];
        if (!still_intends(game, intents, i, INTENT_SKILL))
            continue;
        rehearsal_note_places_matter(game);
        const bool has_marked = threat_state(&game->world, monster) == THREAT_DUE;
        Creature *target = has_marked ? NULL : skill_target(game, monster);
        if (has_marked && !creature_is(monster, STATUS_SEALED))
            threats_strike(game, monster);
        else if (target)
            skill_use(game, monster, target);
    }
}

static void attack_phase(Game *game, const Intents *intents)
{
    for (int i = 1; i < intents->count; i++) {
        Creature *monster = &game->world.creatures[i];
        if (!still_intends(game, intents, i, INTENT_ATTACK))
            continue;
        const bool blunders = creature_blunders(monster);
        const Creature *enemy = intents->of[i].enemy;
        if (blunders || game->world.has_feuds)
            rehearsal_note_places_matter(game);
        if (!blunders && (!enemy || enemy->dead || !hostile(monster, enemy) ||
                          !can_strike_from(&game->world.floor, monster, monster->at, enemy->at)))
            continue;
        monster->facing =
            blunders ? intents->of[i].direction : direction_toward(monster->at, enemy->at);
        swing(game, monster);
    }
}

static void choose_actors(const Game *game, int round, const Intents *earlier, Actors *actors)
{
    for (int i = 1; i < game->world.creature_count; i++) {
        const Creature *monster = &game->world.creatures[i];
        const Speed speed = creature_speed(game, monster);
        // A monster that appeared in the first round waits for the next turn.
        const bool spent =
            round > 0 &&
            (i >= earlier->count || (speed == SPEED_DOUBLE && earlier->of[i].kind >= INTENT_SKILL));
        actors->of[i] =
            round < speed_rounds(speed, game->world.turn) && !spent && creature_can_act(monster);
        actors->any |= actors->of[i];
    }
}

void monsters_take_turn(Game *game)
{
    Intents intents;
    intents.count = 0;
    for (int round = 0; round < 2 && !game_is_over(game) && game->world.floors_to_fall == 0;
         round++) {
        Actors actors = {0};
        choose_actors(game, round, &intents, &actors);
        if (round == 0 || actors.any)
            rehearsal_note_places_matter(game);
        if (!actors.any)
            return;
        if (round > 0)
            rehearsal_note_tangle(game);
        intents.count = game->world.creature_count;
        decide_phase(game, &actors, &intents);
        move_phase(game, &intents);
        skill_phase(game, &intents);
        attack_phase(game, &intents);
    }
}
