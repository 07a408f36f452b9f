// A bot is a list of habits, tried in order. Each gives true once it has decided on a command.
#pragma once

#include "state.h"

typedef bool Habit(Bot *bot);

// crisis.c
Habit bot_survive;

// fighting.c
Habit bot_fight, bot_sidestep, bot_hunt, bot_charge, bot_leave_bad_ground;

// unseen.c
Habit bot_fend_off_unseen, bot_turn_on_sniper;

// welfare.c
Habit bot_eat, bot_recover, bot_wait_out_status;
// Eats or reads something with that tag that works on the hero.
bool bot_take_for(Bot *bot, Tag tag);

// outfit.c
Habit bot_equip, bot_improve_gear, bot_improve_tools;
// What is worn, is cursed, and should come off; or NULL.
const Belonging *cursed_burden(const Bot *bot);

// pots.c
Habit bot_work_pots;
// A spare that would add something to the gear that it is merged into, or NULL.
const Belonging *spare_for(const Bot *bot, const KnownItem *base);
// Shuts a weakened foe in an empty pot, if it has one.
bool bot_catch(Bot *bot, const Foe *foe);

// ground.c
Habit bot_open_ways, bot_refill;

// talking.c
Habit bot_talk;

// experiments.c
Habit bot_identify, bot_read_unknown_scroll, bot_test_staff;

// packing.c
Habit bot_tend_pack, bot_make_room;
// The first thing to part with so that `wanted` fits; NULL if it fits or is not worth the loss.
const Belonging *worth_giving_up_for(const Bot *bot, const Belonging *wanted);

// shopping.c
Habit bot_settle_bill, bot_shop;

// travel.c
Habit bot_keep_walking, bot_explore, bot_take_stairs, bot_wander;
// Whether the wind is near enough that the stairs must come first.
bool time_is_short(const Bot *bot);
