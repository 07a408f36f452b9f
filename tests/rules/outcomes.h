// What can come of a trial. Items, traps and monsters share effects, and so share these checks.
#pragma once

#include "trial.h"

typedef struct {
    const Creature *was, *is; // the subject; `is` is NULL once it is gone
    int power;                // from the data
    const char *detail;       // from the table
    const Item *chosen;       // as it was
} Trial;

typedef struct {
    void (*check)(const Trial *trial);
    const char *detail;
} Expected;

static inline void expect(Expected expected, CreatureId subject, int power, const Item *chosen)
{
    expected.check(&(Trial){creature_find(&before, subject), creature_find(&game->world, subject),
                            power, expected.detail, chosen});
}

#define OUTCOME(name) static inline void name(const Trial *t __attribute__((unused)))

// The subject's health and nature.

OUTCOME(unmoved)
{
    assert_int_equal(t->is->hp, t->was->hp);
    assert_int_equal(t->is->statuses, t->was->statuses);
    assert_true(point_equal(t->is->at, t->was->at));
}

OUTCOME(becomes)
{
    assert_true(t->power > 0);
    assert_int_equal(t->is->status_turns[names_find(&status_names, t->detail)], t->power);
}

// Defines the outcome that a number of the subject's changes by just that much, and does change.
#define CHANGE(name, number, by) \
    OUTCOME(name) \
    { \
        assert_int_not_equal(t->is->number, t->was->number); \
        assert_int_equal(t->is->number, t->was->number + (by)); \
    }

CHANGE(damaged, hp, -t->power)
CHANGE(healed, hp, t->power)
CHANGE(cut_down, hp, -t->was->hp * t->power / 100)
CHANGE(toughened, max_hp, t->power)
CHANGE(strengthened, attack, t->power)
CHANGE(weakened, attack, -min_int(t->power, t->was->attack))
CHANGE(hardened, defense, t->power)
CHANGE(softened, defense, -t->power)
CHANGE(raised, level, t->power)
CHANGE(lowered, level, -t->power)
CHANGE(driven_east, at.x, t->power)

OUTCOME(drained)
{
    damaged(t);
    assert_int_equal(hero()->hp, world_hero(&before)->hp + t->power);
}

OUTCOME(transformed)
{
    assert_int_not_equal(t->is->kind, t->was->kind);
}

OUTCOME(gone)
{
    assert_null(t->is);
    assert_int_equal(game->world.exp, before.exp);
}

OUTCOME(famished)
{
    assert_int_equal(game->world.belly, before.belly - t->power);
}

// Places.

OUTCOME(sent_away)
{
    const Floor *floor = &game->world.floor;
    assert_int_not_equal(tile_at(floor, t->is->at)->room, tile_at(floor, t->was->at)->room);
}

OUTCOME(swapped)
{
    assert_true(point_equal(hero()->at, before.creatures[1].at));
    assert_true(point_equal(monster(0)->at, world_hero(&before)->at));
}

OUTCOME(falls)
{
    assert_int_equal(game->world.floors_to_fall, t->power);
}

OUTCOME(summons)
{
    assert_int_equal(game->world.creature_count, before.creature_count + t->power);
    assert_int_equal(point_distance(monster(monster_count() - 1)->at, t->is->at), 1);
}

// Needs a napper as the last monster.
OUTCOME(rouses)
{
    assert_int_equal(before.creatures[monster_count()].slumber, SLUMBER_NAP);
    assert_int_equal(monster(monster_count() - 1)->slumber, SLUMBER_AWAKE);
    assert_true(monster(monster_count() - 1)->mind.hunting);
}

static inline int count_traps(const World *world)
{
    const Rect all = floor_bounds(&world->floor);
    int count = 0;
    for (Point p = rect_first(all); rect_holds(all, p); p = rect_next(all, p))
        count += floor_trap(&world->floor, p) != NO_KIND;
    return count;
}

// The hero's belongings.

OUTCOME(rusts)
{
    assert_int_equal(from_slot(SWORD)->plus + from_slot(SHIELD)->plus, -t->power);
}

OUTCOME(curses)
{
    assert_int_equal(from_slot(SWORD)->cursed + from_slot(SHIELD)->cursed, min_int(t->power, 2));
}

OUTCOME(spoils)
{
    assert_null(from_slot(RICE));
    assert_int_equal(find_item("spoiled_rice")->place.kind, PLACE_PACK);
}

OUTCOME(disarms)
{
    assert_int_equal(hero()->equipment[CLASS_WEAPON], NO_ID);
    assert_int_equal(from_slot(SWORD)->place.kind, PLACE_FLOOR);
    assert_true(from_slot(SWORD)->place.at.x < hero()->at.x);
}
