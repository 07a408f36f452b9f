#include "tsubomori/app/truth.h"

#include "tsubomori/rules/combat.h"
#include "tsubomori/rules/prices.h"
#include "tsubomori/rules/shop.h"

static char tile_symbol(const Game *game, Point at)
{
    const Tile *tile = tile_at(&game->world.floor, at);
    if (tile->occupant)
        return monster_symbol(game->content, creature_at(&game->world, at)->kind);
    if (tile->item)
        return '*';
    if (tile->trap)
        return '^';
    return game->content->terrains[tile->terrain].symbol;
}

void print_floor(const Game *game, FILE *stream)
{
    const Floor *floor = &game->world.floor;
    const int pitch = floor->width + 1;
    char text[MAX_MAP_HEIGHT * (MAX_MAP_WIDTH + 1)];
    for (int y = 0; y < floor->height; y++) {
        for (int x = 0; x < floor->width; x++)
            text[y * pitch + x] = tile_symbol(game, (Point){x, y});
        text[y * pitch + floor->width] = '\n';
    }
    if (floor->has_stairs && !creature_at(&game->world, floor->stairs))
        text[floor->stairs.y * pitch + floor->stairs.x] = '>';
    fwrite(text, (size_t)pitch, (size_t)floor->height, stream);
}

char slot_letter(int slot)
{
    static const char letters[MAX_PACK_SLOTS + 1] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    return letters[slot];
}

static void print_creature_details(const Game *game, const Creature *creature, FILE *stream)
{
    fprintf(stream, " attack=%d defense=%d", creature_attack(game, creature),
            creature_defense(game, creature));
    for (Status status = 0; status < content_count(game->content, CATALOG_STATUSES); status++)
        if (creature->status_turns[status] > 0)
            fprintf(stream, " %s=%d", content_id(game->content, CATALOG_STATUSES, status),
                    creature->status_turns[status]);
    if (!creature_is_hero(creature))
        fprintf(stream, " team=%s%s", team_names.at[creature->team],
                creature->job == JOB_SENTRY ? " stays=1" : "");
    fputc('\n', stream);
}

static void print_creatures(const Game *game, FILE *stream)
{
    const World *world = &game->world;
    const Creature *hero = world_hero(world);
    fprintf(stream, "hero x=%d y=%d facing=%s hp=%d max_hp=%d level=%d floor=%d turn=%d",
            hero->at.x, hero->at.y, direction_names.at[hero->facing], hero->hp, hero->max_hp,
            hero->level, world->depth, world->turn);
    fprintf(stream, " exp=%d belly=%d gold=%d cost=%d bill=%d result=%s", world->exp, world->belly,
            world->gold, pack_cost(world, game->content, HERO_ID), shop_bill(game),
            outcome_names.at[world->outcome]);
    print_creature_details(game, hero, stream);
    for (const Creature *monster = hero + 1; monster < hero + world->creature_count; monster++) {
        fprintf(stream, "monster id=%s x=%d y=%d hp=%d level=%d max_hp=%d state=%s",
                content_id(game->content, CATALOG_MONSTERS, monster->kind), monster->at.x,
                monster->at.y, monster->hp, monster->level, monster->max_hp,
                slumber_names.at[monster->slumber]);
        print_creature_details(game, monster, stream);
    }
}

static void print_item_details(const Game *game, const Item *item, FILE *stream)
{
    const ItemClass class = item_class(game, item);
    fprintf(stream, " count=%d", class == CLASS_AMMO || class == CLASS_GOLD ? item->amount : 1);
    if (class == CLASS_STAFF || class == CLASS_POT)
        fprintf(stream, " %s=%d", class == CLASS_STAFF ? "charges" : "capacity", item->amount);
    if (class < CLASS_AMMO)
        fprintf(stream, " plus=%d cursed=%d", item->plus, item->cursed);
    for (int i = 0; i < item->rune_count; i++)
        fprintf(stream, "%s%s", i == 0 ? " runes=" : ",",
                content_id(game->content, CATALOG_RUNES, item->runes[i]));
    for (MarkSet rest = item->marks; rest;) {
        fputs(rest == item->marks ? " marks=" : ",", stream);
        fputs(content_id(game->content, CATALOG_MARKS, set_take(&rest)), stream);
    }
    if (item->captive.level > 0)
        fprintf(stream, " captive=%s",
                content_id(game->content, CATALOG_MONSTERS, item->captive.kind));
    if (item->broken_from)
        fprintf(stream, " broken_from=%s",
                content_id(game->content, CATALOG_ITEMS, item->broken_from - 1));
    if (item->prize)
        fputs(" prize=1", stream);
    if (item_wearer(&game->world, item))
        fputs(" equipped=1", stream);
    if (item->for_sale)
        fprintf(stream, " price=%d", item_price(game, item));
    fprintf(stream, " known=%d\n", game->world.lore[item->kind].known);

    const ItemList contents = items_in(&game->world, place_in_pot(item->id));
    for (int i = 0; i < contents.count; i++) {
        fprintf(stream, "inside slot=%c id=%s", slot_letter(contents.at[i]->place.slot),
                content_id(game->content, CATALOG_ITEMS, contents.at[i]->kind));
        print_item_details(game, contents.at[i], stream);
    }
}

static void print_packs(const Game *game, FILE *stream)
{
    for (int owner = 0; owner < game->world.creature_count; owner++) {
        const Creature *creature = &game->world.creatures[owner];
        const ItemList pack = items_in(&game->world, place_in_pack(creature->id));
        for (int i = 0; i < pack.count; i++) {
            if (owner == 0)
                fprintf(stream, "pack slot=%c", slot_letter(pack.at[i]->place.slot));
            else
                fprintf(stream, "carried x=%d y=%d", creature->at.x, creature->at.y);
            fprintf(stream, " id=%s", content_id(game->content, CATALOG_ITEMS, pack.at[i]->kind));
            print_item_details(game, pack.at[i], stream);
        }
    }
}

void print_world(const Game *game, FILE *stream)
{
    const World *world = &game->world;
    print_floor(game, stream);
    print_creatures(game, stream);
    for (const Item *item = world->items; item < world->items + world->item_count; item++) {
        if (item->place.kind != PLACE_FLOOR)
            continue;
        fprintf(stream, "item id=%s x=%d y=%d",
                content_id(game->content, CATALOG_ITEMS, item->kind), item->place.at.x,
                item->place.at.y);
        print_item_details(game, item, stream);
    }
    print_packs(game, stream);
    const Rect all = floor_bounds(&world->floor);
    for (Point p = rect_first(all); rect_holds(all, p); p = rect_next(all, p))
        if (floor_trap(&world->floor, p) != NO_KIND)
            fprintf(stream, "trap id=%s x=%d y=%d known=%d\n",
                    content_id(game->content, CATALOG_TRAPS, floor_trap(&world->floor, p)), p.x,
                    p.y, (tile_at(&world->floor, p)->marks & MARK_TRAP_KNOWN) != 0);
    for (int i = 0; i < world->threat_count; i++)
        fprintf(stream, "threat x=%d y=%d\n", world->threats[i].at.x, world->threats[i].at.y);
    fputs("end\n", stream);
}
