#include "tsubomori/save/book.h"

#include "ledger.h"

enum { MAX_BOOK_SIZE = 16 * 1024 * 1024 };

typedef struct {
    MonsterKind monster;
    int level;
    ItemKind item;
} Discovery;

static void archive_discovery(Archive *archive, Discovery *discovery)
{
    archive_id(archive, "monster", &discovery->monster, CATALOG_MONSTERS, false);
    archive_int(archive, "level", &discovery->level, discovery->monster != NO_KIND,
                MAX_MONSTER_LEVELS);
    archive_id(archive, "item", &discovery->item, CATALOG_ITEMS, false);
    archive_end(archive);
}

// Gives whether it is news.
static bool enter(Book *book, Discovery discovery)
{
    bool news = false;
    if (discovery.monster != NO_KIND) {
        news = !has_bit(book->monster_levels[discovery.monster], (unsigned)discovery.level);
        book->monster_levels[discovery.monster] |= (uint8_t)BIT(discovery.level);
    } else if (discovery.item != NO_KIND) {
        news = !book->items[discovery.item];
        book->items[discovery.item] = true;
    }
    return news;
}

static void note(Book *book, const Content *content, Discovery discovery)
{
    if (!enter(book, discovery))
        return;
    Archive archive;
    archive_start_writing(&archive, content, &book->unsaved);
    archive_begin(&archive, "met");
    archive_discovery(&archive, &discovery);
}

void book_note_monster(Book *book, const Content *content, MonsterKind kind, int level)
{
    note(book, content, (Discovery){kind, level, NO_KIND});
}

void book_note_item(Book *book, const Content *content, ItemKind kind)
{
    note(book, content, (Discovery){NO_KIND, 0, kind});
}

static const char book_file[] = "book.txt";

void book_load(Book *book, const Content *content, const Storage *storage)
{
    *book = (Book){0};
    Ledger ledger = ledger_open(storage, book_file, MAX_BOOK_SIZE);
    for (Archive archive; ledger_next(&ledger, &archive, content);) {
        Discovery discovery = {0};
        archive_discovery(&archive, &discovery);
        if (archive.fault.length == 0)
            enter(book, discovery);
    }
    buffer_free(&ledger.text);
}

void book_save(Book *book, const Storage *storage)
{
    if (book->unsaved.size > 0 && storage->add_lines(storage, book_file, &book->unsaved) == 0)
        buffer_free(&book->unsaved);
}
