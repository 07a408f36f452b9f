#include "usage.h"

#include "tsubomori/rules/game.h"

void usage_note_command(Usage *usage, const Game *game, const Command *command)
{
    const bool uses = command->kind == COMMAND_USE || command->kind == COMMAND_THROW;
    if (!uses && command->kind != COMMAND_PUT && command->kind != COMMAND_CHOOSE)
        return;
    const Item *item = item_find(&game->world, uses ? command->item : command->other);
    if (!item)
        return;
    const ItemClass class = item_class(game, item);
    usage->used[item->kind] = true;
    usage->items_used +=
        class >= CLASS_AMMO && class != CLASS_FOOD && command->kind != COMMAND_CHOOSE;
}

static bool has_trick(const MonsterLevel *numbers)
{
    bool found = numbers->skill.kind != NO_KIND;
    for (Reflex reflex = 0; reflex < REFLEX_COUNT; reflex++)
        found |= numbers->reflexes[reflex].kind != NO_KIND;
    return found;
}

static void note_bout(Usage *usage, Bouts *bouts, const Game *game, const KnownCreature *foe,
                      bool tricks)
{
    if (!foe->seen || foe->peaceful ||
        !has_trick(monster_level(game->content, foe->kind, foe->level)))
        return;
    const int slot = foe->id % BOUTS_REMEMBERED;
    if (bouts->at[slot].id != foe->id) {
        bouts->at[slot].id = foe->id;
        bouts->at[slot].tricked = false;
        usage->fights[foe->kind]++;
    }
    if (tricks && !bouts->at[slot].tricked)
        usage->tricks[foe->kind]++;
    bouts->at[slot].tricked |= tricks;
}

// A fight is any monster that the hero sees strike, be hurt or use a trick. A script's message
// about a monster counts as its trick.
void usage_note_events(Usage *usage, Bouts *bouts, const Game *game)
{
    for (int i = 0; i < game->events.count; i++) {
        const Event *event = &game->events.at[i];
        const bool tricks = event->kind == EVENT_SKILL || event->message >= MSG_BUILT_IN;
        if (tricks || event->kind == EVENT_BLOW || event->kind == EVENT_MISS)
            note_bout(usage, bouts, game, &event->actor, tricks);
        if (event->kind == EVENT_BLOW || event->kind == EVENT_HURT)
            note_bout(usage, bouts, game, &event->target, false);
        if ((event->message == MSG_RESCUED || event->message == MSG_UNLOCKS) &&
            event->item.kind != NO_KIND)
            usage->used[event->item.kind] = true;
    }
}

void usage_finish(Usage *usage, const Game *game)
{
    for (ItemKind kind = 0; kind < content_count(game->content, CATALOG_ITEMS); kind++)
        usage->found[kind] = game->content->items[kind].class != CLASS_GOLD &&
                             (game->world.lore[kind].met || usage->used[kind]);
}
