// Every shipped item, used and thrown at a monster.
#include "item_outcomes.h"

#include "tsubomori/rules/status.h"

typedef struct {
    const char *id;
    Expected used, thrown;
    int chosen; // the slot of what it works on, or what goes into it
} Row;

static const Row rows[] = {
    {"bamboo_sword", {worn}, {bruised}},
    {"bronze_sword", {worn}, {bruised}},
    {"iron_sword", {worn}, {bruised}},
    {"keen_dagger", {worn, "keen"}, {bruised}},
    {"war_fan", {worn, "sweeping"}, {bruised}},
    {"reaping_hook", {worn, "hooked"}, {bruised}},
    {"pilgrim_spear", {worn, "true"}, {bruised}},
    {"rice_mallet", {worn, "ramming"}, {bruised}},
    {"leech_blade", {worn, "thirsty"}, {bruised}},
    {"viper_fang", {worn, "venomous"}, {bruised}},
    {"bamboo_flute", {worn, "lulling"}, {bruised}},
    {"scribe_brush", {worn, "sealing"}, {bruised}},
    {"porcelain_blade", {worn, "brittle"}, {bruised}},
    {"oni_club", {worn, "ravenous"}, {bruised}},
    {"gilded_sword", {worn, "lucky"}, {bruised}},
    {"eel_spear", {worn, "fishing"}, {bruised}},
    {"fowler_pole", {worn, "fowling"}, {bruised}},
    {"pot_lid", {worn}, {bruised}},
    {"bronze_shield", {worn}, {bruised}},
    {"iron_shield", {worn}, {bruised}},
    {"straw_shield", {worn, "frugal"}, {bruised}},
    {"lacquer_shield", {worn, "lacquered"}, {bruised}},
    {"burr_shield", {worn, "thorny"}, {bruised}},
    {"mirror_shield", {worn, "mirrored"}, {bruised}},
    {"strongbox_lid", {worn, "locked"}, {bruised}},
    {"sedge_hat", {worn, "parrying"}, {bruised}},
    {"temple_door", {worn, "ravenous"}, {bruised}},
    {"snakeskin_shield", {worn, "scaled"}, {bruised}},
    {"gong_shield", {worn, "booming"}, {bruised}},
    {"tiger_ring", {worn}, {bruised}},
    {"turtle_ring", {worn}, {bruised}},
    {"boar_ring", {worn, "reckless"}, {bruised}},
    {"rooster_ring", {worn, "wakeful"}, {bruised}},
    {"lotus_ring", {worn, "lucid"}, {bruised}},
    {"mole_ring", {worn, "wary"}, {bruised}},
    {"feather_ring", {worn, "light"}, {bruised}},
    {"owl_ring", {worn, "owl_eyed"}, {bruised}},
    {"bat_ring", {worn, "listening"}, {bruised}},
    {"magpie_ring", {worn, "covetous"}, {bruised}},
    {"cat_ring", {worn, "quiet"}, {bruised}},
    {"hawk_ring", {worn, "far_flung"}, {bruised}},
    {"heron_ring", {worn, "wading"}, {bruised}},
    {"lizard_ring", {worn, "mending"}, {bruised}},
    {"hermit_ring", {worn, "frugal"}, {bruised}},
    {"locust_ring", {worn, "ravenous"}, {weakened}},
    {"flea_ring", {worn, "skittish"}, {sent_away}},
    {"lead_ring", {worn, "leaden"}, {becomes, "slow"}},
    {"wooden_arrow", {worn}, {bruised}},
    {"iron_arrow", {worn}, {bruised}},
    {"poison_arrow", {worn}, {becomes, "poison"}},
    {"clay_pellet", {worn}, {bruised}},
    {"sleep_dart", {worn}, {becomes, "sleep"}},
    {"whistling_arrow", {worn}, {driven_east}},
    {"firecracker", {worn}, {blasted}},
    {"salt_pinch", {worn}, {becomes, "sealed"}},
    {"rice_ball", {unmoved}, {bruised}},
    {"big_rice_ball", {unmoved}, {bruised}},
    {"grilled_rice", {healed}, {healed}},
    {"spoiled_rice", {becomes, "poison"}, {becomes, "poison"}},
    {"rice_cake", {becomes, "rooted"}, {becomes, "rooted"}},
    {"pickled_plum", {cured}, {cured}},
    {"millet_dumpling", {becomes, "might"}, {becomes, "might"}},
    {"sweet_potato", {stretched}, {unmoved}},
    {"river_peach", {enlightened}, {unmoved}},
    {"healing_herb", {healed}, {healed}},
    {"ginseng", {healed}, {healed}},
    {"life_herb", {toughened}, {toughened}},
    {"strength_herb", {strengthened}, {strengthened}},
    {"ironbark", {hardened}, {hardened}},
    {"mugwort", {cured}, {cured}},
    {"phoenix_herb", {unmoved}, {unmoved}},
    {"bamboo_shoot", {raised}, {raised}},
    {"swift_herb", {becomes, "fast"}, {becomes, "fast"}},
    {"wasabi", {becomes, "might"}, {becomes, "might"}},
    {"burdock", {becomes, "guard"}, {becomes, "guard"}},
    {"dandelion", {sent_away}, {sent_away}},
    {"fire_pepper", {damaged}, {damaged}},
    {"thistledown", {becomes, "floating"}, {becomes, "floating"}},
    {"ghost_fern", {becomes, "invisible"}, {becomes, "invisible"}},
    {"eyebright", {shows_traps}, {unmoved}},
    {"sleep_herb", {becomes, "sleep"}, {becomes, "sleep"}},
    {"reeling_herb", {becomes, "confusion"}, {becomes, "confusion"}},
    {"soot_herb", {becomes, "blindness"}, {becomes, "blindness"}},
    {"poison_herb", {becomes, "poison"}, {becomes, "poison"}},
    {"snail_moss", {becomes, "slow"}, {becomes, "slow"}},
    {"numbing_herb", {becomes, "paralysis"}, {becomes, "paralysis"}},
    {"withered_herb", {lowered}, {lowered}},
    {"hollow_reed", {starved}, {weakened}},
    {"identify_scroll", {identified}, {bruised}, STAFF},
    {"insight_scroll", {identified}, {bruised}, STAFF},
    {"cleansing_scroll", {uncursed}, {bruised}, CURSED_SWORD},
    {"whetstone_scroll", {enchanted}, {bruised}, SWORD},
    {"rivet_scroll", {enchanted}, {bruised}, SHIELD},
    {"master_scroll", {enchanted}, {bruised}, SHIELD},
    {"lacquer_scroll", {lacquered}, {bruised}, SHIELD},
    {"charging_scroll", {enlarged}, {bruised}, STAFF},
    {"potter_scroll", {enlarged}, {bruised}, POT},
    {"harvest_scroll", {replaced, "rice_ball"}, {bruised}, CURSED_SWORD},
    {"map_scroll", {shows_map}, {bruised}},
    {"treasure_scroll", {shows_items}, {bruised}},
    {"broom_scroll", {sweeps_traps}, {bruised}},
    {"lullaby_scroll", {becomes, "sleep"}, {bruised}},
    {"festival_scroll", {becomes, "confusion"}, {bruised}},
    {"statue_scroll", {becomes, "paralysis"}, {bruised}},
    {"thunder_scroll", {damaged}, {bruised}},
    {"demon_scroll", {becomes, "fear"}, {bruised}},
    {"silence_scroll", {becomes, "sealed"}, {bruised}},
    {"gale_scroll", {driven_east}, {bruised}},
    {"exile_scroll", {sent_away}, {bruised}},
    {"homing_scroll", {on_stairs}, {bruised}},
    {"bucket_scroll", {falls}, {bruised}},
    {"quarry_scroll", {quarried}, {bruised}},
    {"summons_scroll", {summons}, {sent_away}},
    {"grudge_scroll", {curses}, {becomes, "sealed"}},
    {"clamour_scroll", {rouses}, {becomes, "fear"}},
    {"swap_staff", {swapped}, {swapped}},
    {"pounce_staff", {pounced_on}, {pounced_on}},
    {"gust_staff", {driven_east}, {driven_east}},
    {"sleep_staff", {becomes, "sleep"}, {becomes, "sleep"}},
    {"whirl_staff", {becomes, "confusion"}, {becomes, "confusion"}},
    {"statue_staff", {becomes, "paralysis"}, {becomes, "paralysis"}},
    {"snail_staff", {becomes, "slow"}, {becomes, "slow"}},
    {"sealing_staff", {becomes, "sealed"}, {becomes, "sealed"}},
    {"dusk_staff", {becomes, "blindness"}, {becomes, "blindness"}},
    {"scarecrow_staff", {becomes, "fear"}, {becomes, "fear"}},
    {"root_staff", {becomes, "rooted"}, {becomes, "rooted"}},
    {"exile_staff", {sent_away}, {sent_away}},
    {"thunder_staff", {damaged}, {damaged}},
    {"leech_staff", {drained}, {drained}},
    {"halving_staff", {cut_down}, {cut_down}},
    {"tanuki_staff", {transformed}, {transformed}},
    {"bonsai_staff", {lowered}, {lowered}},
    {"tunnel_staff", {damaged}, {damaged}},
    {"trapper_staff", {trapped}, {trapped}},
    {"fattening_staff", {raised}, {lowered}},
    {"hasty_staff", {becomes, "fast"}, {becomes, "slow"}},
    {"kindly_staff", {healed}, {damaged}},
    {"storage_pot", {stored}, {bruised}, RICE},
    {"synthesis_pot", {stored}, {bruised}, SWORD},
    {"appraisal_pot", {identified}, {bruised}, STAFF},
    {"tanuki_pot", {replaced}, {bruised}, RICE},
    {"salt_pot", {uncursed}, {bruised}, CURSED_SWORD},
    {"miser_pot", {replaced, "gold"}, {bruised}, STAFF},
    {"glazing_pot", {enchanted}, {bruised}, SWORD},
    {"storm_pot", {enlarged}, {bruised}, STAFF},
    {"rice_pot", {replaced, "rice_ball"}, {bruised}, STAFF},
    {"hot_spring_pot", {healed}, {bruised}, RICE},
    {"powder_pot", {stored}, {blasted}, RICE},
    {"smoke_pot", {stored}, {smoked}, RICE},
    {"bottomless_pot", {swallowed}, {gone}, RICE},
    {"gold", {banked}, {bruised}},
};

static void set_up(const Row *row, Expected expected, int dummy_x)
{
    stage_trial_with_dummy(
        dummy_x, format("item = %s, in pack\nmonster = moss_slime, at 26 4, napping", row->id));
    if (expected.check == cured) {
        status_inflict(game, hero(), STATUS_POISON, 9);
        status_inflict(game, monster(0), STATUS_POISON, 9);
    }
    if (expected.check == quarried)
        creature_put(&game->world, hero(), (Point){18, 3});
    remember();
}

static void try_using(const Row *row, const ItemDef *def)
{
    set_up(row, row->used, def->delivery == DELIVER_AROUND ? 3 : 5);
    const ItemId item = was_in_slot(TESTED)->id;
    const Item *chosen = was_in_slot(row->chosen);
    if (def->class == CLASS_GOLD) {
        act((Command){COMMAND_DROP, .item = item});
        act((Command){.kind = COMMAND_PICKUP});
    } else if (def->class == CLASS_POT) {
        act((Command){COMMAND_PUT, .item = chosen->id, .other = item});
    } else {
        act((Command){COMMAND_USE, .item = item, .other = chosen->id});
    }
    const bool on_hero = def->delivery == DELIVER_SELF || def->delivery == DELIVER_ITEM;
    expect(row->used, before.creatures[on_hero ? 0 : 1].id, def->effect.power, chosen);

    if (def->class == CLASS_FOOD)
        assert_int_equal(game->world.belly, min_int(before.belly + def->nourish, before.max_belly));
    if (def->class == CLASS_FOOD || def->class == CLASS_HERB || def->class == CLASS_SCROLL)
        assert_null(from_slot(TESTED));
    if (def->class == CLASS_STAFF)
        assert_int_equal(from_slot(TESTED)->amount, was_in_slot(TESTED)->amount - 1);
    if (def->tell == TELL_ALWAYS || def->class == CLASS_STAFF)
        assert_true(game->world.lore[was_in_slot(TESTED)->kind].known);
}

static void try_throwing(const Row *row, const ItemDef *def)
{
    set_up(row, row->thrown, 5);
    act((Command){COMMAND_THROW, .item = was_in_slot(TESTED)->id});
    expect(row->thrown, before.creatures[1].id,
           def->thrown.kind == NO_KIND ? def->effect.power : def->thrown.power, NULL);

    if (def->class == CLASS_AMMO)
        assert_int_equal(from_slot(TESTED)->amount, was_in_slot(TESTED)->amount - 1);
    else if (row->thrown.check == bruised && def->class != CLASS_POT)
        assert_int_equal(from_slot(TESTED)->place.kind, PLACE_FLOOR);
    else
        assert_null(from_slot(TESTED));
    if (has_bit(def->tags, TAG_BAD))
        assert_true(row->thrown.check != bruised && row->thrown.check != unmoved);
}

static void try_row(void **state)
{
    const Row *row = *state;
    try_using(row, item_data(row->id));
    try_throwing(row, item_data(row->id));
}

RUN_ROWS(rows, CATALOG_ITEMS, try_row)
