// Shops. The bill is never added up item by item: it is what has gone from the display since the
// hero came in, so eating, throwing, merging or burning goods all count without a rule for each.
#pragma once

#include "tsubomori/rules/game.h"

// What a keeper would pay for it, with anything inside.
int item_sale_price(const Game *game, const Item *item);

int shop_bill(const Game *game);
// For a copy of the world whose goods have been swapped for others.
void shop_set_bill(Game *game, int bill);

Message pay_refusal(const Game *game);
void hero_pay(Game *game);

// Pays for an item of the hero's that has just been laid on a shop's floor.
void shop_buy_from_hero(Game *game, Item *item);
// For a staff or a pot, which is still there afterwards.
void shop_charge_for_use(Game *game, const Item *item);
// Call it after improving an item. What goods gain is the shop's, and never pays off the bill.
void shop_reprice(Game *game, const Item *item, int price_before);

// Whether the hero is in a shop whose keeper will name prices.
bool shop_is_serving(const Game *game);
// If so, the notebook takes down what the keeper offers for each unknown thing.
void shop_appraise_pack(Game *game);

// Notices the hero coming in, or leaving with a bill unpaid.
void shop_follow_hero(Game *game);

// Brings a guard to a random place out of sight.
void send_guard(Game *game);
