// Fits a loaded world to the data as it is now, so that no edit spoils a save.
#include "world_archive.h"

#include "tsubomori/rules/game.h"
#include "tsubomori/rules/upkeep.h"

#include <string.h>

// What is to go, and what is to be moved because of that. By index.
typedef struct {
    bool creature_is_missing[MAX_CREATURES], item_is_missing[MAX_ITEMS];
    Place homes[MAX_ITEMS]; // PLACE_GONE for an item that stays where it is
} Clearance;

bool content_has_layer(const Content *content, const char *name)
{
    for (int i = 0; i < content->layer_count; i++)
        if (strcmp(content->layers[i].name, name) == 0)
            return true;
    return false;
}

static void drop_stores_of_missing_mods(World *world, const Content *content, Missing *missing)
{
    int kept = 0;
    for (int i = 0; i < world->store_count; i++) {
        char mod[STORE_KEY_SIZE];
        string_copy(mod, strcspn(world->store[i].key, "/") + 1, world->store[i].key);
        if (content_has_layer(content, mod))
            world->store[kept++] = world->store[i];
        else
            note_missing(missing, CATALOG_COUNT, mod);
    }
    world->store_count = kept;
}

// Until it is taken out, a missing thing is of the first kind, so that it can be handled.
static void fit_item(Item *item, const Content *content, bool *is_missing)
{
    *is_missing = item->kind == NO_KIND;
    item->kind = max_int(item->kind, 0);
    const Range allowed = item_amount_limits(item_def(content, item));
    item->amount = clamp_int(item->amount, allowed.low, allowed.high);
    int runes = 0;
    for (int i = 0; i < item->rune_count; i++)
        if (item->runes[i] != NO_KIND)
            item->runes[runes++] = item->runes[i];
    item->rune_count = runes;
}

static void fit_creature(Creature *creature, const World *world, const Content *content,
                         bool *is_missing)
{
    if (!creature_is_hero(creature)) {
        *is_missing = creature->kind == NO_KIND;
        creature->kind = max_int(creature->kind, 0);
        creature->level =
            min_int(creature->level, monster_def(content, creature->kind)->level_count);
    }
    for (int slot = 0; slot < EQUIPMENT_SLOTS; slot++) {
        const Item *item = item_find(world, creature->equipment[slot]);
        if (item && (int)item_def(content, item)->class != slot)
            creature->equipment[slot] = NO_ID;
    }
}

static bool is_pot(const Content *content, const Item *item)
{
    return item_def(content, item)->class == CLASS_POT;
}

// What was in a pot goes where the pot was, and what a missing monster carried falls.
static Place new_home(const World *world, const Content *content, const Clearance *clearance,
                      const Item *item)
{
    const Item *pot = item->place.kind == PLACE_POT ? item_find(world, item->place.holder) : NULL;
    const bool spills =
        pot && (clearance->item_is_missing[pot - world->items] || !is_pot(content, pot) ||
                item_pours(item_def(content, pot)) || is_pot(content, item));
    const Place place = spills ? pot->place : item->place;
    const Creature *carrier = place.kind == PLACE_PACK ? creature_find(world, place.holder) : NULL;
    if (carrier && clearance->creature_is_missing[carrier - world->creatures])
        return place_on_floor(carrier->at);
    if (spills && carrier)
        return (Place){PLACE_PACK, carrier->at, carrier->id};
    // Its terrain may have been redefined.
    const bool is_adrift =
        !pot && place.kind == PLACE_FLOOR && !floor_supports(&world->floor, place.at, GAIT_WALK);
    return (spills || is_adrift) && place.kind == PLACE_FLOOR ? place : (Place){.kind = PLACE_GONE};
}

static void clear_out(World *world, const Content *content, Clearance *clearance)
{
    static const Place in_the_air = {.kind = PLACE_AIR};
    static const Place gone = {.kind = PLACE_GONE};
    for (int i = 0; i < world->item_count; i++)
        clearance->homes[i] = new_home(world, content, clearance, &world->items[i]);
    for (int i = 0; i < world->item_count; i++)
        if (clearance->homes[i].kind != PLACE_GONE)
            item_move(world, content, &world->items[i], in_the_air);
    for (int i = 0; i < world->item_count; i++)
        if (clearance->item_is_missing[i])
            item_move(world, content, &world->items[i], gone);
    for (int i = 1; i < world->creature_count; i++)
        if (clearance->creature_is_missing[i])
            creature_remove(world, &world->creatures[i]);

    for (int i = 0; i < world->item_count; i++) {
        Item *item = &world->items[i];
        const Place home = clearance->homes[i];
        if (home.kind == PLACE_GONE || clearance->item_is_missing[i] ||
            (home.kind == PLACE_PACK &&
             item_move(world, content, item, place_in_pack(home.holder))))
            continue;
        if (!item_scatter(world, content, item, home.at))
            item_move(world, content, item, gone);
    }
    int kept = 0;
    for (int i = 0; i < world->threat_count; i++)
        if (creature_find(world, world->threats[i].by))
            world->threats[kept++] = world->threats[i];
    world->threat_count = kept;
    if (!creature_find(world, world->conversation.speaker))
        world->conversation = (Conversation){0};
    world->prizes_claimed = 0;
    world_sweep(world);
}

void fit_to_content(World *world, const Content *content, Missing *missing)
{
    Clearance clearance = {0};
    drop_stores_of_missing_mods(world, content, missing);
    for (int i = 0; i < world->item_count; i++)
        fit_item(&world->items[i], content, &clearance.item_is_missing[i]);
    for (int i = 0; i < world->creature_count; i++)
        fit_creature(&world->creatures[i], world, content, &clearance.creature_is_missing[i]);
    world_derive(world, content);
    clear_out(world, content, &clearance);
}

void snapshot_ease_in(Game *game, const RunNotes *notes)
{
    if (notes->fingerprint == game_fingerprint(game))
        return;
    World *world = &game->world;
    const Rules *rules = &game->content->rules;
    world->floor.reshaped |=
        (world->floor.present & TILE_ADDED) != 0; // a terrain may bar ways that it did not
    world->floor_turn = min_int(world->floor_turn, last_turn_without_wind(game));
    // What is left over of a longer period would otherwise be paid all at once.
    world->digestion %= 2 * rules->belly_turns;
    world->healing %= rules->regeneration_turns;
}
