// Every shipped monster's trick, at each of its levels.
#include "outcomes.h"

#include "tsubomori/rules/effects.h"
#include "tsubomori/rules/health.h"
#include "tsubomori/rules/reflexes.h"
#include "tsubomori/rules/skills.h"
#include "tsubomori/turn/forecast.h"

static const MonsterLevel *numbers(void)
{
    return creature_numbers(game, &before.creatures[1]);
}

static int blow(void)
{
    return max_int(
        1, attack_after_defense(rules(), numbers()->attack, view_combat_stats(game).defense));
}

CHANGE(struck, hp, -blow())
CHANGE(driven_west, at.x, -t->power)

OUTCOME(met_and_struck)
{
    struck(t);
    assert_int_equal(point_distance(hero()->at, monster(0)->at), 1);
    assert_int_equal(point_equal(hero()->at, t->was->at), strcmp(t->detail, "it comes") == 0);
}

OUTCOME(shot)
{
    assert_true(was_told("item_hurts"));
    assert_in_range(t->was->hp - t->is->hp, blow(), forecast_tricks(game, monster(0)->id).skill);
}

OUTCOME(lashed)
{
    struck(t);
    becomes(t);
}

OUTCOME(hurled)
{
    damaged(t);
    assert_true(t->is->at.x < t->was->at.x - 1);
}

OUTCOME(bled)
{
    damaged(t);
    assert_int_equal(monster(0)->hp, before.creatures[1].hp + t->power);
}

OUTCOME(blown_up)
{
    damaged(t);
    assert_null(creature_find(&game->world, before.creatures[1].id));
}

OUTCOME(robbed_of_gold)
{
    assert_int_equal(game->world.gold, before.gold - t->power);
    assert_int_equal(items_in(&game->world, place_in_pack(monster(0)->id)).at[0]->amount, t->power);
}

OUTCOME(robbed_of_item)
{
    const ItemList loot = items_in(&game->world, place_in_pack(monster(0)->id));
    assert_int_equal(loot.count, 1);
    assert_true(loot.at[0]->id > was_in_slot(SHIELD)->id);
    assert_false(hero_sees_creature(&game->world, monster(0)));
}

OUTCOME(pot_broken)
{
    assert_null(from_slot(POT));
}

OUTCOME(kneaded)
{
    assert_int_equal(!from_slot(RICE) + !from_slot(STAFF) + !from_slot(CURSED_SWORD), 1);
    assert_int_equal(count_items("clay_pellet"), 1);
}

OUTCOME(sapped)
{
    assert_int_equal(from_slot(STAFF)->amount, was_in_slot(STAFF)->amount - t->power);
}

OUTCOME(splits)
{
    const Creature *twin = monster(monster_count() - 1);
    assert_int_equal(game->world.creature_count, before.creature_count + 1);
    assert_true(twin->kind == t->is->kind && twin->level == t->is->level && twin->hp == t->is->hp);
}

OUTCOME(lays_trap)
{
    assert_int_not_equal(floor_trap(&game->world.floor, t->is->at), NO_KIND);
}

OUTCOME(mends)
{
    assert_int_equal(t->is->hp, t->is->max_hp * t->power / 100);
}

OUTCOME(eaten)
{
    gone(t);
    assert_int_equal(monster(0)->level, min_int(before.creatures[1].level + 1, 3));
    assert_int_equal(monster(0)->status_turns[STATUS_SLEEP], t->power);
}

// These play a turn, to see what the monster's nature makes of it.

OUTCOME(strikes_in_two_turns)
{
    int blows = 0;
    for (int turn = 0; turn < 2; turn++) {
        play("wait");
        for (int i = 0; i < game->events.count; i++)
            blows += game->events.at[i].kind == EVENT_BLOW;
    }
    assert_string_equal(format("%d", blows), t->detail);
}

OUTCOME(closes_fast)
{
    play("wait");
    assert_int_equal(monster(0)->at.x, t->was->at.x - 2);
}

OUTCOME(hidden)
{
    assert_false(view_creature_at(game, t->is->at).seen);
    assert_int_equal(view_tile(game, t->is->at).has_item, strcmp(t->detail, "as an item") == 0);
}

OUTCOME(strikes_from_rock)
{
    creature_put(&game->world, hero(), (Point){20, 4});
    creature_put(&game->world, monster(0), (Point){20, 2});
    assert_contains(play("wait\nwait"), "hits you");
    assert_true(floor_is_wall(&game->world.floor, monster(0)->at));
}

OUTCOME(reflects)
{
    assert_true(effect_deliver(game, item_data("snail_staff")->effect, DELIVER_BOLT,
                               (EffectContext){hero(), .at = hero()->at, .direction = DIR_E})
                    .noticed);
    assert_true(creature_is(hero(), STATUS_SLOW) && !creature_is(t->is, STATUS_SLOW));
}

OUTCOME(hunts_from_afar)
{
    creature_put(&game->world, monster(0), (Point){27, 2});
    assert_true(monster_senses_hero(game, t->is));
}

typedef enum { ON_HIT, ON_HURT, ON_DEATH, SKILL, NATURE } Provocation; // the first are Reflexes
typedef enum { HERO, ITSELF, ALLY } Subject;                           // by index in the world

typedef struct {
    const char *id;
    Provocation trigger;
    int distance;
    Subject subject;
    Expected expected;
    int first_level; // that has the trick, if not 1
} Row;

static const Row rows[] = {
    {"moss_slime", NATURE, 1, ITSELF, {strikes_in_two_turns, "2"}},
    {"lantern_moth", ON_HIT, 1, HERO, {becomes, "confusion"}, 2},
    {"dozing_boar", ON_HIT, 1, HERO, {driven_west}},
    {"well_frog", SKILL, 2, HERO, {met_and_struck, "it comes"}},
    {"stone_snail", NATURE, 1, ITSELF, {strikes_in_two_turns, "1"}},
    {"stone_snail", ON_HIT, 1, HERO, {becomes, "rooted"}, 2},
    {"granary_rat", NATURE, 5, ITSELF, {closes_fast}},
    {"reed_archer", SKILL, 4, HERO, {shot}},
    {"coin_crow", SKILL, 1, HERO, {robbed_of_gold}},
    {"puffcap", SKILL, 2, HERO, {becomes, "poison"}},
    {"hungry_ghost", SKILL, 1, HERO, {famished}},
    {"bell_cricket", SKILL, 2, HERO, {rouses}},
    {"rust_newt", SKILL, 1, HERO, {rusts}},
    {"kettle_tanuki", NATURE, 3, ITSELF, {hidden, "as an item"}},
    {"kettle_tanuki", ON_HURT, 1, ITSELF, {sent_away}, 2},
    {"chestnut_burr", ON_HURT, 1, HERO, {damaged}},
    {"sleeve_monkey", SKILL, 1, HERO, {robbed_of_item}},
    {"kappa", SKILL, 3, HERO, {met_and_struck, "the hero goes"}},
    {"moon_hare", ON_HURT, 1, ITSELF, {sent_away}},
    {"powder_gourd", ON_HURT, 1, HERO, {blown_up}},
    {"herb_pedlar", SKILL, 3, ALLY, {healed}},
    {"mould_sprite", SKILL, 1, HERO, {spoils}},
    {"tofu_blob", ON_HURT, 1, ITSELF, {splits}},
    {"wall_wraith", NATURE, 1, ITSELF, {strikes_from_rock}},
    {"drum_imp", SKILL, 3, ALLY, {becomes, "might"}},
    {"sumo_toad", SKILL, 1, HERO, {hurled}},
    {"strangler_vine", SKILL, 2, HERO, {lashed, "rooted"}},
    {"trap_spider", SKILL, 4, ITSELF, {lays_trap}},
    {"ink_squid", SKILL, 3, HERO, {becomes, "blindness"}},
    {"fox_bride", SKILL, 2, HERO, {becomes, "confusion"}},
    {"mirror_crab", NATURE, 3, ITSELF, {reflects}},
    {"mirror_crab", ON_HURT, 1, ITSELF, {becomes, "guard"}, 2},
    {"marsh_leech", ON_HIT, 1, HERO, {bled}},
    {"old_umbrella", SKILL, 3, HERO, {driven_west}},
    {"pot_pecker", SKILL, 1, HERO, {pot_broken}},
    {"kiln_drake", SKILL, 4, HERO, {damaged}},
    {"straw_doll", SKILL, 1, HERO, {curses}},
    {"faceless_one", SKILL, 4, HERO, {swapped}},
    {"conch_monk", SKILL, 4, ITSELF, {summons}},
    {"paper_charm", SKILL, 1, HERO, {becomes, "sealed"}},
    {"potter_imp", SKILL, 1, HERO, {kneaded}},
    {"sickle_weasel", NATURE, 1, ITSELF, {strikes_in_two_turns, "4"}},
    {"sickle_weasel", ON_HIT, 1, HERO, {becomes, "poison"}, 2},
    {"footstep_shade", NATURE, 1, ITSELF, {hidden, "altogether"}},
    {"footstep_shade", ON_HURT, 1, ITSELF, {sent_away}, 2},
    {"long_neck", SKILL, 2, HERO, {struck}},
    {"crow_tengu", SKILL, 1, HERO, {disarms}},
    {"bean_slinger", SKILL, 4, HERO, {damaged}},
    {"clay_soldier", ON_DEATH, 1, ITSELF, {mends}},
    {"snow_maiden", SKILL, 3, HERO, {becomes, "slow"}},
    {"glutton_oni", SKILL, 3, ALLY, {eaten}},
    {"spark_eel", SKILL, 2, HERO, {sapped}},
    {"dream_eater", SKILL, 1, HERO, {lowered}},
    {"well_dragon", SKILL, 4, HERO, {hurled}},
    {"shopkeeper", NATURE, 1, ITSELF, {strikes_in_two_turns, "4"}},
    {"shop_guard", NATURE, 1, ITSELF, {hunts_from_afar}},
};

static void set_up(const Row *row, int level, uint64_t seed)
{
    const int x = 11 + row->distance;
    stage_trial(seed, format("monster = %s, level %d, at %d 3\n"
                             "monster = moss_slime, at %d 2, hp 300, %s",
                             row->id, level, x, x + 1,
                             row->expected.check == rouses ? "napping" : "asleep"));
    creature_put(&game->world, hero(), (Point){11, 3});
    hero()->hp = hero()->max_hp = 2000;
    monster(0)->hp = monster(0)->max_hp / 2;
    monster(1)->max_hp = 500;
    event_log_clear(&game->events);
    remember();
}

// Gives the effect, if it fired.
static const Effect *provoke(const Row *row)
{
    if (row->trigger == SKILL) {
        Creature *target = skill_target(game, monster(0));
        assert_non_null(target);
        skill_use(game, monster(0), target);
        finish_deed();
        return &numbers()->skill;
    }
    if (row->trigger == ON_DEATH)
        hurt(game, monster(0), MAX_STAT, plain_harm(hero(), cause_of(hero())));
    else
        fire_reflexes(game, (Reflex)row->trigger, monster(0), hero());
    finish_deed();
    const Effect *effect = &numbers()->reflexes[row->trigger];
    return was_told(content_id(game->content, CATALOG_EFFECTS, effect->kind)) ? effect : NULL;
}

static void try_level(const Row *row, int level)
{
    static const Effect none = {0};
    const Effect *effect = NULL;
    for (uint64_t seed = 1; !effect; seed++) {
        assert_true(seed < 200);
        set_up(row, level, seed);
        effect = row->trigger == NATURE ? &none : provoke(row);
    }
    if (row->trigger == SKILL && row->expected.check != shot)
        assert_true(was_told(content_id(game->content, CATALOG_EFFECTS, effect->kind)));
    expect(row->expected, before.creatures[row->subject].id, effect->power, NULL);
}

static void try_row(void **state)
{
    const Row *row = *state;
    const MonsterDef *def = &game->content->monsters[kind_of(CATALOG_MONSTERS, row->id)];
    for (int level = max_int(row->first_level, 1); level <= def->level_count; level++)
        try_level(row, level);
}

RUN_ROWS(rows, CATALOG_MONSTERS, try_row)
