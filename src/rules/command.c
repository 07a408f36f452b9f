// Each command is checked without changing anything, and only then carried out.
#include "tsubomori/rules/command.h"

#include "tsubomori/rules/belongings.h"
#include "tsubomori/rules/combat.h"
#include "tsubomori/rules/dice.h"
#include "tsubomori/rules/goals.h"
#include "tsubomori/rules/lore.h"
#include "tsubomori/rules/pack.h"
#include "tsubomori/rules/report.h"
#include "tsubomori/rules/shop.h"
#include "tsubomori/rules/sight.h"
#include "tsubomori/rules/talk.h"
#include "tsubomori/rules/terrain.h"
#include "tsubomori/rules/throw.h"
#include "tsubomori/rules/traps.h"
#include "tsubomori/rules/use.h"
#include "tsubomori/rules/walking.h"

const Names command_names = NAMES("move", "step", "face", "attack", "wait", "pickup", "use",
                                  "throw", "fire", "drop", "swap", "put", "take", "sort", "name",
                                  "recall", "descend", "pay", "give_up", "talk", "choose");

CommandParts command_parts(CommandKind kind)
{
    static const CommandParts parts[COMMAND_COUNT] = {
        [COMMAND_MOVE] = {.direction = true}, [COMMAND_STEP] = {.direction = true},
        [COMMAND_FACE] = {.direction = true}, [COMMAND_USE] = {.item = true, .other = true},
        [COMMAND_THROW] = {.item = true},     [COMMAND_DROP] = {.item = true},
        [COMMAND_SWAP] = {.item = true},      [COMMAND_PUT] = {.item = true, .other = true},
        [COMMAND_TAKE] = {.item = true},      [COMMAND_NAME] = {.item = true, .nickname = true},
        [COMMAND_TALK] = {.direction = true}, [COMMAND_CHOOSE] = {.other = true, .number = true},
    };
    return parts[kind];
}

static Item *underfoot(const Game *game)
{
    return item_at(&game->world, world_hero(&game->world)->at);
}

static Message either(Message first, Message second)
{
    return first != MSG_NONE ? first : second;
}

static Message descend_refusal(const Game *game)
{
    const World *world = &game->world;
    if (!floor_is_stairs(&world->floor, world_hero(world)->at))
        return MSG_NO_STAIRS;
    for (int i = 1; i < world->creature_count; i++)
        if (creature_has(&world->creatures[i], TRAIT_GUARDS_STAIRS) &&
            !creature_is_ally(&world->creatures[i]))
            return MSG_STAIRS_GUARDED;
    const bool is_last = world->depth >= world_dungeon(world, game->content)->floors;
    return is_last && !goals_now(game).stairs_win ? MSG_TASK_UNDONE : MSG_NONE;
}

// A swing at a monster that the corner shields would only give it a free turn.
static Message attack_refusal(const World *world)
{
    const Creature *hero = world_hero(world);
    const Creature *ahead = creature_at(world, point_step(hero->at, hero->facing));
    const bool shielded = ahead && hero_sees_creature(world, ahead) &&
                          !can_strike_from(&world->floor, hero, hero->at, ahead->at);
    return shielded && !creature_is(hero, STATUS_CONFUSION) && !creature_has(hero, TRAIT_WIDE_SWING)
               ? MSG_CORNER
               : MSG_NONE;
}

static Message recall_refusal(const Game *game)
{
    for (int i = 0; i < game->world.item_count; i++)
        if (item_answers_recall(game, &game->world.items[i]))
            return MSG_NONE;
    return MSG_NOTHING_TO_RECALL;
}

static Message drop_refusal(const Game *game, const Item *item)
{
    Point room;
    if (item->place.kind == PLACE_FLOOR)
        return MSG_NOT_CARRIED;
    return find_item_room(&game->world, world_hero(&game->world)->at, &room) ? MSG_NONE
                                                                             : MSG_NO_ROOM_TO_DROP;
}

static Message swap_refusal(const Game *game, const Item *item)
{
    if (item->place.kind != PLACE_PACK)
        return MSG_NOT_CARRIED;
    return underfoot(game) ? pickup_refusal(game, underfoot(game), item) : MSG_NOTHING_HERE;
}

static Message put_refusal(const Game *game, const Item *item, const Item *pot)
{
    if (!pot || item_is_in(item, place_in_pot(pot->id)))
        return MSG_NOT_A_POT;
    return item_move_refusal(&game->world, game->content, item, place_in_pot(pot->id), NULL);
}

static Message item_command_refusal(const Game *game, const Command *command)
{
    const Item *item = item_within_reach(game, command->item);
    const Item *other = item_within_reach(game, command->other);
    if (!item || (command->other != NO_ID && !other))
        return MSG_NO_SUCH_ITEM;
    const Message stuck = release_refusal(game, item);
    switch (command->kind) {
    case COMMAND_USE:
        return use_refusal(game, item, other);
    case COMMAND_DROP:
        return either(stuck, drop_refusal(game, item));
    case COMMAND_SWAP:
        return either(stuck, swap_refusal(game, item));
    case COMMAND_PUT:
        return either(stuck, put_refusal(game, item, other));
    case COMMAND_TAKE:
        return item->place.kind == PLACE_POT ? either(stuck, pickup_refusal(game, item, NULL))
                                             : MSG_NOT_IN_POT;
    case COMMAND_NAME:
        return game->world.lore[item->kind].known ? MSG_CANNOT_NAME : MSG_NONE;
    default:
        return stuck;
    }
}

// Whom the command would change places with by way of an answer, or NULL.
static Creature *asked_to_swap(const Game *game, const Command *command)
{
    const Conversation *conversation = &game->world.conversation;
    return command->kind == COMMAND_CHOOSE &&
                   conversation->answers[command->number - 1].type == ANSWER_SWAP
               ? creature_find(&game->world, conversation->speaker)
               : NULL;
}

static Message choose_refusal(const Game *game, const Command *command)
{
    const Item *chosen = item_within_reach(game, command->other);
    const Message refusal = command->other != NO_ID && !chosen
                                ? MSG_NO_SUCH_ITEM
                                : answer_refusal(game, command->number, chosen);
    const Creature *partner = refusal == MSG_NONE ? asked_to_swap(game, command) : NULL;
    return partner ? hero_swap_refusal(game, partner) : refusal;
}

Message command_refusal(const Game *game, const Command *command)
{
    if (game_is_over(game))
        return MSG_RUN_OVER;
    if (command_parts(command->kind).item)
        return item_command_refusal(game, command);
    switch (command->kind) {
    case COMMAND_MOVE:
    case COMMAND_STEP:
        return hero_move_refusal(game, command->direction, command->kind == COMMAND_MOVE);
    case COMMAND_ATTACK:
        return attack_refusal(&game->world);
    case COMMAND_PICKUP:
        return underfoot(game) ? pickup_refusal(game, underfoot(game), NULL) : MSG_NOTHING_HERE;
    case COMMAND_FIRE:
        return hero_ammunition(game) ? release_refusal(game, hero_ammunition(game)) : MSG_NO_AMMO;
    case COMMAND_RECALL:
        return recall_refusal(game);
    case COMMAND_DESCEND:
        // A hero who cannot pay is not kept from the stairs, or there might be no way out.
        return either(descend_refusal(game),
                      pay_refusal(game) == MSG_NONE ? MSG_KEEPER_IN_WAY : MSG_NONE);
    case COMMAND_PAY:
        return pay_refusal(game);
    case COMMAND_TALK:
        return talk_refusal(game, command->direction);
    case COMMAND_CHOOSE:
        return choose_refusal(game, command);
    default:
        return MSG_NONE;
    }
}

static void search_around(Game *game, Point around)
{
    for (Direction direction = 0; direction < DIR_COUNT; direction++) {
        trap_uncover(game, point_step(around, direction));
        if (game->world.floor.present & TILE_DISGUISED)
            terrain_uncover(game, point_step(around, direction));
    }
}

// A confused hero attacks and throws in a random direction.
static Direction aim(Game *game)
{
    Creature *hero = world_hero(&game->world);
    if (creature_is(hero, STATUS_CONFUSION))
        hero->facing = dice_direction(dice_of(game), hero->facing, CHOICE_WEIGHTY);
    return hero->facing;
}

bool command_takes_time(const Game *game, const Command *command)
{
    switch (command->kind) {
    case COMMAND_FACE:
    case COMMAND_SORT:
    case COMMAND_NAME:
    case COMMAND_PAY:
    case COMMAND_GIVE_UP:
    case COMMAND_TALK:
        return false;
    case COMMAND_CHOOSE:
        return asked_to_swap(game, command) != NULL;
    default:
        return command->kind != COMMAND_MOVE || !hero_move_is_talk(game, command->direction);
    }
}

static void perform_free(Game *game, const Command *command, const Item *item, Item *other)
{
    switch (command->kind) {
    case COMMAND_FACE:
        world_hero(&game->world)->facing = command->direction;
        break;
    case COMMAND_SORT:
        hero_sort(game);
        break;
    case COMMAND_NAME:
        lore_name(game, item, command->nickname);
        break;
    case COMMAND_PAY:
        hero_pay(game);
        break;
    case COMMAND_GIVE_UP:
        report(game, (Report){EVENT_NOTE, .message = MSG_GIVES_UP});
        end_run(game, OUTCOME_GAVE_UP, (Cause){.type = CAUSE_NONE});
        break;
    case COMMAND_CHOOSE:
        answer_give(game, command->number, other);
        pack_restack(game);
        break;
    default:
        talk_begin(game, command->direction);
        break;
    }
}

static void perform_timed(Game *game, const Command *command, Item *item, Item *other)
{
    Creature *hero = world_hero(&game->world);
    switch (command->kind) {
    case COMMAND_MOVE:
    case COMMAND_STEP:
        hero_move(game, command->direction, command->kind == COMMAND_MOVE);
        break;
    case COMMAND_ATTACK:
        aim(game);
        swing(game, hero);
        break;
    case COMMAND_PICKUP:
        hero_pick_up(game, underfoot(game));
        break;
    case COMMAND_USE:
        hero_use(game, item, other);
        break;
    case COMMAND_THROW:
    case COMMAND_FIRE:
        throw_item(game, hero, item ? item : hero_ammunition(game), aim(game));
        break;
    case COMMAND_DROP:
        hero_drop(game, item);
        break;
    case COMMAND_SWAP:
        hero_swap(game, item);
        break;
    case COMMAND_PUT:
        hero_put(game, item, other);
        break;
    case COMMAND_TAKE:
        hero_take(game, item);
        break;
    case COMMAND_RECALL:
        hero_recall(game);
        break;
    case COMMAND_CHOOSE:
        hero_trade_places(game, asked_to_swap(game, command), false);
        break;
    case COMMAND_DESCEND:
        game->world.floors_to_fall = 1;
        break;
    default:
        search_around(game, hero->at);
        break;
    }
}

void command_perform(Game *game, const Command *command)
{
    const CommandParts parts = command_parts(command->kind);
    Item *item = parts.item ? item_find(&game->world, command->item) : NULL;
    Item *other = parts.other ? item_find(&game->world, command->other) : NULL;
    if (!command_takes_time(game, command)) {
        perform_free(game, command, item, other);
        return;
    }
    const int bill_before = shop_bill(game);
    if (!creature_is_helpless(world_hero(&game->world)))
        perform_timed(game, command, item, other);
    game->world.conversation = (Conversation){0};
    if (item || command->kind == COMMAND_FIRE)
        pack_restack(game);
    if (shop_bill(game) > bill_before)
        report(game, (Report){EVENT_NOTE, MSG_OWES, .n = shop_bill(game)});
}
