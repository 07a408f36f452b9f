// Every shipped rune, added to what the hero has equipped.
#include "outcomes.h"

#include "tsubomori/rules/effects.h"
#include "tsubomori/rules/reflexes.h"
#include "tsubomori/rules/skills.h"
#include "tsubomori/rules/status.h"
#include "tsubomori/rules/synthesis.h"
#include "tsubomori/rules/throw.h"

static const RuneDef *rune(void)
{
    return &game->content->runes[from_slot(SWORD)->runes[0]];
}

// Gives the log after playing the lines.
#define TELLS(name, lines, text) \
    OUTCOME(name) \
    { \
        assert_contains(play(lines), text); \
    }

TELLS(steps_lightly, "move n", "You pass over")
TELLS(strikes_aside, "face ne\nattack", "You hit")

OUTCOME(strikes_keenly)
{
    for (int swings = 0; !was_told("critical"); swings++) {
        assert_true(swings < 100);
        monster(0)->hp = 300;
        act((Command){.kind = COMMAND_ATTACK});
    }
}

OUTCOME(strikes_round_corners)
{
    creature_put(&game->world, hero(), (Point){18, 3});
    creature_put(&game->world, monster(0), (Point){19, 4});
    assert_contains(play("move se"), "You hit");
}

OUTCOME(has_trait)
{
    assert_true(creature_has(hero(), (Trait)names_find(&trait_names, t->detail)));
}

OUTCOME(shrugs_off)
{
    assert_false(status_inflict(game, hero(), (Status)names_find(&status_names, t->detail), 5));
}

OUTCOME(chips)
{
    assert_int_equal(from_slot(SWORD)->plus, -t->power);
}

OUTCOME(pays)
{
    assert_int_equal(game->world.gold, before.gold + t->power);
}

static int eaten_in_four_meals(void)
{
    for (int turn = 0; turn < 4 * rules()->belly_turns; turn++)
        play("wait");
    return before.belly - game->world.belly;
}

OUTCOME(hungers)
{
    assert_string_equal(format("%d", eaten_in_four_meals()), t->detail);
}

OUTCOME(heals_fast)
{
    play("wait");
    assert_true(hero()->hp >= t->was->hp + hero()->max_hp * rules()->regenerates_percent / 100);
}

// The monster's skill comes to nothing, and the log says why.
OUTCOME(foils)
{
    skill_use(game, monster(0), hero());
    assert_true(was_told(t->detail));
    assert_int_equal(items_in(&game->world, place_in_pack(HERO_ID)).count, TESTED);
    assert_int_equal(from_slot(SWORD)->plus + from_slot(SHIELD)->plus, 0);
    unmoved(t);
}

OUTCOME(sees_monster)
{
    if (t->detail)
        creature_put(&game->world, monster(0), (Point){27, 2});
    assert_true(view_creature_at(game, monster(0)->at).seen);
}

OUTCOME(sees_trap)
{
    assert_true(view_has_trap(game, (Point){2, 2}));
}

OUTCOME(sees_gold)
{
    assert_true(view_tile(game, (Point){24, 2}).has_item);
}

OUTCOME(tiptoes)
{
    monster(0)->slumber = SLUMBER_NAP;
    for (int i = 0; i < 20; i++)
        assert_lacks(play("move s\nmove n"), "wakes");
}

OUTCOME(throws_far)
{
    play("move s\nface e\nthrow c");
    assert_point(from_slot(RICE)->place.at, 27, 4);
}

OUTCOME(wades)
{
    tile_to_change(&game->world.floor, (Point){2, 4})->terrain = TERRAIN_WATER;
    floor_survey(&game->world.floor);
    play("move s");
    assert_point(hero()->at, 2, 4);
}

OUTCOME(changes_numbers)
{
    assert_int_not_equal(rune()->attack, 0);
    assert_int_equal(view_combat_stats(game).attack,
                     hero()->attack + item_data("bronze_sword")->attack + rune()->attack);
}

typedef struct {
    const char *id;
    Expected expected;
    const char *monster; // beside the hero, if not a slime
    bool on_monster;
} Row;

static const Row rows[] = {
    {"keen", {strikes_keenly}},
    {"sweeping", {strikes_aside}},
    {"hooked", {strikes_round_corners}},
    {"true", {has_trait, "sure_aim"}},
    {"ramming", {driven_east}, .on_monster = true},
    {"thirsty", {drained}, .on_monster = true},
    {"venomous", {becomes, "poison"}, .on_monster = true},
    {"lulling", {becomes, "sleep"}, .on_monster = true},
    {"sealing", {becomes, "sealed"}, .on_monster = true},
    {"brittle", {chips}},
    {"ravenous", {hungers, "8"}},
    {"lucky", {pays}},
    {"fishing", {damaged}, "well_frog", true},
    {"fowling", {damaged}, "coin_crow", true},
    {"frugal", {hungers, "2"}},
    {"lacquered", {foils, "no_rust"}, "rust_newt"},
    {"thorny", {damaged}, .on_monster = true},
    {"mirrored", {foils, "reflects"}, "ink_squid"},
    {"locked", {foils, "theft_foiled"}, "sleeve_monkey"},
    {"parrying", {foils, "item_misses"}, "reed_archer"},
    {"scaled", {shrugs_off, "poison"}},
    {"booming", {becomes, "fear"}, .on_monster = true},
    {"wakeful", {shrugs_off, "sleep"}},
    {"wakeful", {shrugs_off, "paralysis"}},
    {"lucid", {shrugs_off, "confusion"}},
    {"lucid", {shrugs_off, "blindness"}},
    {"wary", {sees_trap}},
    {"light", {steps_lightly}},
    {"owl_eyed", {sees_monster}, "footstep_shade"},
    {"listening", {sees_monster, "in another room"}},
    {"covetous", {sees_gold}},
    {"quiet", {tiptoes}},
    {"far_flung", {throws_far}},
    {"wading", {wades}},
    {"mending", {heals_fast}},
    {"skittish", {sent_away}},
    {"reckless", {changes_numbers}},
    {"leaden", {changes_numbers}},
};

// Gives the power of the rune's reflex, having set it off; 0 if it has none.
static int set_off_reflex(void)
{
    for (Reflex reflex = 0; reflex < REFLEX_COUNT; reflex++) {
        if (rune()->reflexes[reflex].kind == NO_KIND)
            continue;
        for (int tries = 0; game->events.count == 0 && tries < 200; tries++)
            fire_reflexes(game, reflex, hero(), monster(0));
        return rune()->reflexes[reflex].power;
    }
    return 0;
}

static void try_row(void **state)
{
    const Row *row = *state;
    stage_trial(1, format("monster = %s, at 3 3, hp 300, asleep\ntrap = spike_trap, at 2 2",
                          row->monster ? row->monster : "moss_slime"));
    assert_true(item_add_rune(game, from_slot(SWORD), kind_of(CATALOG_RUNES, row->id)));
    event_log_clear(&game->events);
    const int power = set_off_reflex();
    finish_deed();
    expect(row->expected, before.creatures[row->on_monster].id, power, NULL);
}

RUN_ROWS(rows, CATALOG_RUNES, try_row)
