#include "world_archive.h"

#include <limits.h>
#include <string.h>

// Far above any real count, and low enough that counting on from it cannot overflow.
enum { MAX_COUNTER = INT_MAX / 2 };

// Enums are written by name, so that the enums may change.
typedef enum { ROLE_NONE, ROLE_KEEPER, ROLE_SENTRY, ROLE_HERO } Role; // a Job, or being the hero
static const Names role_names = NAMES("foe", "keeper", "sentry", "hero");
static const Names place_names = NAMES("gone", "air", "floor", "pack", "pot");
static const Names stored_type_names = NAMES("number", "boolean", "text");

static Direction archive_direction(Archive *archive, const char *key, Direction direction)
{
    return (Direction)archive_choice(archive, key, (int)direction, &direction_names);
}

void archive_cause(Archive *archive, Cause *cause)
{
    cause->type = (CauseType)archive_choice(archive, "cause", (int)cause->type, &cause_type_names);
    if (cause_catalog(cause->type) != CATALOG_COUNT)
        archive_id(archive, "cause_id", &cause->kind, cause_catalog(cause->type), false);
    archive_int(archive, "cause_level", &cause->level, cause->type == CAUSE_MONSTER,
                MAX_MONSTER_LEVELS);
    if (archive_is_reading(archive) && cause->kind == NO_KIND)
        *cause = (Cause){.type = CAUSE_SCRIPT};
}

static void archive_progress(Archive *archive, World *world)
{
    archive_require(archive, "world");
    archive_u64(archive, "rng", &world->rng.state);
    archive_int(archive, "depth", &world->depth, 1, MAX_DEPTH);
    archive_int(archive, "deepest", &world->deepest, 1, MAX_DEPTH);
    archive_int(archive, "turn", &world->turn, 0, MAX_COUNTER);
    archive_int(archive, "floor_turn", &world->floor_turn, 0, MAX_COUNTER);
    archive_int(archive, "steps", &world->steps, 0, MAX_COUNTER);
    archive_int(archive, "next_id", &world->next_id, HERO_ID + 1, MAX_COUNTER);
    archive_int(archive, "exp", &world->exp, 0, MAX_COUNTER);
    archive_int(archive, "gold", &world->gold, 0, MAX_GOLD);
    archive_int(archive, "kills", &world->kills, 0, MAX_COUNTER);
    archive_int(archive, "max_belly", &world->max_belly, 1, MAX_BELLY);
    archive_int(archive, "belly", &world->belly, 0, world->max_belly);
    archive_int(archive, "digestion", &world->digestion, 0, MAX_COUNTER);
    archive_int(archive, "healing", &world->healing, 0, MAX_COUNTER);
    archive_bool(archive, "quickened", &world->quickened);
    world->outcome =
        (Outcome)archive_choice(archive, "outcome", (int)world->outcome, &outcome_names);
    archive_cause(archive, &world->cause);
    archive_end(archive);
}

static void archive_shop(Archive *archive, Shop *shop, Rect map)
{
    archive_require(archive, "shop");
    archive_bool(archive, "open", &shop->open);
    archive_bool(archive, "robbed", &shop->robbed);
    archive_bool(archive, "hero_inside", &shop->hero_inside);
    archive_int(archive, "stock_value", &shop->stock_value, 0, MAX_COUNTER);
    const Rect bounds = shop->open || shop->robbed ? rect_grow(map, -1) : map;
    archive_point(archive, "door_", &shop->door, bounds);
    archive_point(archive, "post_", &shop->post, bounds);
    archive_end(archive);
}

static void archive_mind(Archive *archive, Mind *mind, Rect map)
{
    mind->heading = archive_direction(archive, "heading", mind->heading);
    mind->sub_heading = archive_direction(archive, "sub_heading", mind->sub_heading);
    archive_bool(archive, "hunting", &mind->hunting);
    CreatureId other_target = mind->target == HERO_ID ? NO_ID : mind->target;
    archive_int(archive, "target", &other_target, NO_ID, MAX_COUNTER);
    mind->target = other_target == NO_ID ? HERO_ID : other_target;
    archive_point(archive, "seen_", &mind->last_seen, map);
    archive_int(archive, "detour", &mind->detour, 0, MAX_MAP_WIDTH * MAX_MAP_HEIGHT);
    archive_point(archive, "goal_", &mind->detour_goal, map);
    archive_int(archive, "thwarted", &mind->thwarted, 0, THWARTED_STEPS);
}

// Gives whether it is the hero. A role implies a team, which is written only if it is another.
static bool archive_standing(Archive *archive, Creature *creature)
{
    const Role role = (Role)archive_choice(
        archive, "role", creature_is_hero(creature) ? ROLE_HERO : (int)creature->job, &role_names);
    const bool implied = role == ROLE_HERO || role == ROLE_KEEPER;
    const Team team =
        (Team)archive_choice(archive, "team", implied ? 0 : (int)creature->team, &team_names);
    creature->job = role == ROLE_HERO ? JOB_NONE : (Job)role;
    creature->team = role == ROLE_HERO ? TEAM_HERO : role == ROLE_KEEPER ? TEAM_NEUTRAL : team;
    archive_int(archive, "grudge", &creature->grudge, NO_ID, MAX_COUNTER);
    archive_int(archive, "pack", &creature->pack, NO_ID, MAX_COUNTER);
    archive_int(archive, "exp", &creature->exp, 0, MAX_COUNTER);
    archive_id(archive, "talk", &creature->talk, CATALOG_TALKS, false);
    return role == ROLE_HERO;
}

static void archive_statuses(Archive *archive, Creature *creature)
{
    FieldKey key;
    for (int position = 0, status;
         (status = archive_next_member(archive, CATALOG_STATUSES, creature->statuses, &position,
                                       &key)) != NO_KIND;) {
        int turns = creature->status_turns[status];
        archive_int(archive, key.text, &turns, 0, MAX_STATUS_TURNS);
        creature->status_turns[status] = (int16_t)turns;
    }
}

static void archive_creature(Archive *archive, Creature *creature, const World *world)
{
    if (archive_is_reading(archive))
        *creature = (Creature){.kind = HERO_KIND};
    archive_int(archive, "id", &creature->id, HERO_ID, MAX_COUNTER);
    const bool hero = archive_standing(archive, creature);
    if (!hero)
        archive_id(archive, "kind", &creature->kind, CATALOG_MONSTERS, true);
    archive_int(archive, "level", &creature->level, 1, hero ? MAX_HERO_LEVELS : MAX_MONSTER_LEVELS);
    archive_point(archive, "", &creature->at, floor_interior(&world->floor));
    creature->facing = archive_direction(archive, "facing", creature->facing);
    archive_int(archive, "max_hp", &creature->max_hp, 1, MAX_STAT);
    archive_int(archive, "hp", &creature->hp, 0, creature->max_hp);
    archive_int(archive, "attack", &creature->attack, 0, MAX_STAT);
    archive_int(archive, "defense", &creature->defense, 0, MAX_STAT);
    archive_bool(archive, "latecomer", &creature->latecomer);
    archive_bool(archive, "tricked", &creature->has_tricked);
    archive_bool(archive, "dead", &creature->dead);
    creature->slumber =
        (Slumber)archive_choice(archive, "slumber", (int)creature->slumber, &slumber_names);
    archive_id(archive, "mimicking", &creature->mimicking, CATALOG_ITEMS, false);
    archive_statuses(archive, creature);
    for (int slot = 0; slot < EQUIPMENT_SLOTS; slot++)
        archive_int(archive, class_names.at[slot], &creature->equipment[slot], 0, MAX_COUNTER);
    // The hero's mind is never used, and may hold places from an earlier floor.
    if (!hero)
        archive_mind(archive, &creature->mind, floor_bounds(&world->floor));
    archive_end(archive);
}

void archive_item_past(Archive *archive, Captive *captive, int *broken_from)
{
    archive_int(archive, "captive_level", &captive->level, 0, MAX_MONSTER_LEVELS);
    if (captive->level > 0)
        archive_id(archive, "captive", &captive->kind, CATALOG_MONSTERS, true);
    ItemKind pot = *broken_from - 1;
    archive_optional_id(archive, "broken_from", &pot, CATALOG_ITEMS);
    if (archive_is_reading(archive)) {
        if (captive->kind == NO_KIND)
            *captive = (Captive){0};
        *broken_from = pot + 1;
    }
}

static void archive_item(Archive *archive, Item *item, const World *world)
{
    if (archive_is_reading(archive))
        *item = (Item){0};
    archive_int(archive, "id", &item->id, HERO_ID + 1, MAX_COUNTER);
    archive_id(archive, "kind", &item->kind, CATALOG_ITEMS, true);
    Place *place = &item->place;
    place->kind = (PlaceKind)archive_choice(archive, "place", (int)place->kind, &place_names);
    if (place->kind == PLACE_FLOOR) {
        archive_point(archive, "", &place->at, floor_interior(&world->floor));
    } else {
        archive_int(archive, "holder", &place->holder, HERO_ID, MAX_COUNTER);
        archive_int(archive, "slot", &place->slot, 0, MAX_PACK_SLOTS - 1);
    }
    archive_int(archive, "amount", &item->amount, 0, MAX_GOLD);
    archive_int(archive, "plus", &item->plus, -MAX_PLUS, MAX_PLUS);
    archive_int(archive, "runes", &item->rune_count, 0, MAX_RUNES);
    for (int i = 0; i < item->rune_count; i++)
        archive_id(archive, (const char[]){'r', (char)('1' + i), '\0'}, &item->runes[i],
                   CATALOG_RUNES, true);
    archive_set(archive, CATALOG_MARKS, &item->marks);
    archive_item_past(archive, &item->captive, &item->broken_from);
    archive_int(archive, "prize", &item->prize, 0,
                place->kind == PLACE_FLOOR ? MAX_FLOOR_VAULTS : 0);
    archive_bool(archive, "cursed", &item->cursed);
    archive_bool(archive, "appraised", &item->appraised);
    archive_bool(archive, "touched", &item->touched);
    archive_bool(archive, "for_sale", &item->for_sale);
    archive_bool(archive, "native", &item->native);
    archive_end(archive);
}

static void archive_stored(Archive *archive, StoreEntry *entry, const StoreEntry *previous)
{
    uint64_t bits = (uint64_t)entry->number;
    archive_text(archive, "key", entry->key, sizeof entry->key);
    entry->type = (StoredType)archive_choice(archive, "type", (int)entry->type, &stored_type_names);
    archive_u64(archive, "number", &bits);
    entry->number = (int64_t)bits;
    archive_text(archive, "text", entry->text, sizeof entry->text);
    if (previous && strcmp(previous->key, entry->key) >= 0)
        archive_fail(archive, "its stored values are out of order");
    archive_end(archive);
}

static void archive_creatures(Archive *archive, World *world)
{
    for (int i = 0; archive_element(archive, "creature", i, &world->creature_count, MAX_CREATURES);
         i++)
        archive_creature(archive, &world->creatures[i], world);
}

static void archive_items(Archive *archive, World *world)
{
    for (int i = 0; archive_element(archive, "item", i, &world->item_count, MAX_ITEMS); i++)
        archive_item(archive, &world->items[i], world);
}

static void archive_store(Archive *archive, World *world)
{
    for (int i = 0; archive_element(archive, "stored", i, &world->store_count, MAX_STORE_ENTRIES);
         i++)
        archive_stored(archive, &world->store[i], i > 0 ? &world->store[i - 1] : NULL);
}

void archive_world(Archive *archive, World *world)
{
    const size_t kinds = (size_t)content_count(archive->content, CATALOG_ITEMS);
    if (archive_part(archive, PART_PROGRESS, world, offsetof(World, floor)))
        archive_progress(archive, world);
    archive_floor(archive, &world->floor);
    if (archive_part(archive, PART_SHOP, &world->shop, sizeof world->shop))
        archive_shop(archive, &world->shop, floor_bounds(&world->floor));
    if (archive_part(archive, PART_CREATURES, world->creatures,
                     (size_t)world->creature_count * sizeof(Creature)))
        archive_creatures(archive, world);
    archive_story(archive, world);
    if (archive_part(archive, PART_ITEMS, world->items, (size_t)world->item_count * sizeof(Item)))
        archive_items(archive, world);
    if (archive_part(archive, PART_LORE, world->lore, kinds * sizeof(Lore)))
        archive_lore(archive, world);
    if (archive_part(archive, PART_STORE, world->store,
                     (size_t)world->store_count * sizeof(StoreEntry)))
        archive_store(archive, world);
}
