#include "tsubomori/rules/lore.h"

#include "tsubomori/rules/report.h"

void lore_meet(Game *game, const Item *item)
{
    Lore *lore = &game->world.lore[item->kind];
    const int depth = game->world.depth;
    lore->met = true;
    lore->priced |= item->for_sale;
    if (item->native)
        lore->found_on[depth / 64] |= UINT64_C(1) << depth % 64;
}

bool lore_learn(Game *game, ItemKind kind)
{
    Lore *lore = &game->world.lore[kind];
    const bool news = !lore->known;
    lore->known = lore->met = true;
    return news;
}

static bool learn_and_tell(Game *game, const Item *item)
{
    const bool news = lore_learn(game, item->kind);
    if (news)
        report(game, (Report){EVENT_GAIN, MSG_IDENTIFIED, .item = item, .identifies = true});
    return news;
}

bool item_identify(Game *game, Item *item)
{
    const bool appraises = !know_item(game, item).appraised;
    item->appraised = true;
    return learn_and_tell(game, item) || appraises;
}

void lore_name(Game *game, const Item *item, const char *nickname)
{
    const Text safe = text_printable(nickname);
    string_copy(game->world.lore[item->kind].nickname, NICKNAME_SIZE, safe.bytes);
}

static bool would_have_shown(Tell tell, Silence silence)
{
    return (int)tell + (int)silence > TELL_ALWAYS;
}

void lore_after_use(Game *game, const Item *item, Result result)
{
    Lore *lore = &game->world.lore[item->kind];
    const Silence silence = result.reached ? SILENCE_ON_TARGET : SILENCE_WITHOUT_TARGET;
    if (result.noticed || would_have_shown(item_def(game->content, item)->tell, silence))
        learn_and_tell(game, item);
    else if (silence > lore->silence)
        lore->silence = silence;
}

static void rule_out_by_floors(const Game *game, const Lore *lore, bool *possible)
{
    const SpawnTable *table = &world_dungeon(&game->world, game->content)->tables[TABLE_ITEMS];
    const int kinds = content_count(game->content, CATALOG_ITEMS);
    for (int depth = 1; depth <= game->world.deepest; depth++) {
        if (!(lore->found_on[depth / 64] >> depth % 64 & 1))
            continue;
        bool offered[MAX_KINDS] = {0};
        for (int i = 0; i < table->count; i++)
            offered[table->rows[i].kind] |= row_applies(&table->rows[i], depth);
        for (ItemKind kind = 0; kind < kinds; kind++)
            possible[kind] &= offered[kind];
    }
}

void lore_candidates(const Game *game, ItemKind truth, bool possible[MAX_KINDS])
{
    const Lore *lore = &game->world.lore[truth];
    const ItemDef *real = &game->content->items[truth];
    const int kinds = content_count(game->content, CATALOG_ITEMS);
    for (ItemKind kind = 0; kind < kinds; kind++) {
        const ItemDef *def = &game->content->items[kind];
        // The pack shows an unknown item's cost, and a keeper its price.
        possible[kind] = def->class == real->class && def->cost == real->cost &&
                         (!lore->priced || def->price == real->price) &&
                         !would_have_shown(def->tell, lore->silence);
    }
    rule_out_by_floors(game, lore, possible);
    // If the data was edited in mid-run, old observations may no longer hold for anything.
    const bool stale = !possible[truth];
    for (ItemKind kind = 0; kind < kinds; kind++)
        possible[kind] =
            (stale ? game->content->items[kind].class == real->class : possible[kind]) &&
            !game->world.lore[kind].known;
}
