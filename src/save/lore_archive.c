// What the hero knows of each kind of item. Kinds and disguises may have come or gone since.
#include "world_archive.h"

static void archive_one(Archive *archive, ItemKind *kind, Lore *lore)
{
    int silence = (int)lore->silence;
    archive_id(archive, "kind", kind, CATALOG_ITEMS, false);
    archive_id(archive, "disguise", &lore->disguise, CATALOG_DISGUISES, false);
    archive_bool(archive, "known", &lore->known);
    archive_bool(archive, "met", &lore->met);
    archive_bool(archive, "priced", &lore->priced);
    archive_int(archive, "silence", &silence, 0, SILENCE_ON_TARGET);
    lore->silence = (Silence)silence;
    archive_u64(archive, "floors_0", &lore->found_on[0]);
    archive_u64(archive, "floors_64", &lore->found_on[1]);
    archive_text(archive, "nickname", lore->nickname, sizeof lore->nickname);
    archive_end(archive);
}

static DisguiseKind free_disguise(const Content *content, ItemClass class, const bool *taken)
{
    for (DisguiseKind disguise = 0; disguise < content_count(content, CATALOG_DISGUISES);
         disguise++)
        if (!taken[disguise] && content->disguises[disguise].class == class)
            return disguise;
    return NO_KIND;
}

// Saved disguises are kept. Any other kind keeps the one that it was just dealt, if that is free.
static void settle_disguises(World *world, const Content *content, const bool *saved)
{
    const int kinds = content_count(content, CATALOG_ITEMS);
    bool *taken = allocate((size_t)content_count(content, CATALOG_DISGUISES));
    bool settled[MAX_KINDS] = {0};
    enum { SAVED, DEALT, ANY, PASSES };
    for (int pass = 0; pass < PASSES; pass++) {
        for (ItemKind kind = 0; kind < kinds; kind++) {
            Lore *lore = &world->lore[kind];
            const ItemClass class = content->items[kind].class;
            if (settled[kind] || (pass == SAVED && !saved[kind]))
                continue;
            if (pass == ANY)
                lore->disguise = free_disguise(content, class, taken);
            lore->known |= pass == ANY && lore->disguise == NO_KIND;
            settled[kind] = lore->disguise != NO_KIND && !taken[lore->disguise] &&
                            content->disguises[lore->disguise].class == class;
            if (settled[kind])
                taken[lore->disguise] = true;
        }
    }
    free(taken);
}

void archive_lore(Archive *archive, World *world)
{
    if (!archive_is_reading(archive)) {
        for (ItemKind kind = 0; kind < content_count(archive->content, CATALOG_ITEMS) &&
                                archive_begin(archive, "lore");
             kind++)
            archive_one(archive, &kind, &world->lore[kind]);
        return;
    }
    bool saved[MAX_KINDS] = {0};
    while (archive_begin(archive, "lore")) {
        ItemKind kind = NO_KIND;
        Lore lore = {0};
        archive_one(archive, &kind, &lore);
        const Text nickname = text_printable(lore.nickname);
        string_copy(lore.nickname, sizeof lore.nickname, nickname.bytes);
        if (kind != NO_KIND) {
            world->lore[kind] = lore;
            saved[kind] = true;
        }
    }
    settle_disguises(world, archive->content, saved);
}
