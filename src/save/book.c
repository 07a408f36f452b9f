#include "tsubomori/save/book.h"

#include "archive.h"
#include "disk.h"

#include "tsubomori/base/files.h"

#include <string.h>

enum { MAX_BOOK_SIZE = 16 * 1024 * 1024 };

typedef struct {
    MonsterKind monster;
    int level;
    ItemKind item;
} Discovery;

static void archive_discovery(Archive *archive, Discovery *discovery)
{
    archive_id(archive, "monster", &discovery->monster, CATALOG_MONSTERS, false);
    archive_int(archive, "level", &discovery->level, 0, MAX_MONSTER_LEVELS);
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

static Text book_path(const char *save_folder)
{
    Text path = text_of(save_folder);
    text_append(&path, "/book.txt");
    return path;
}

void book_load(Book *book, const Content *content, const char *save_folder)
{
    *book = (Book){0};
    const Text path = book_path(save_folder);
    Problems ignored = {0};
    const FileBytes file = file_read(path.bytes, MAX_BOOK_SIZE, &ignored);
    problems_free(&ignored);
    if (!file.bytes)
        return;
    Archive archive;
    archive_start_reading(&archive, content, file.bytes, file.size);
    while (archive.type) {
        Discovery discovery = {0};
        archive_discovery(&archive, &discovery);
        enter(book, discovery);
    }
    free(file.bytes);
}

void book_save(Book *book, const char *save_folder)
{
    if (book->unsaved.size == 0)
        return;
    const Text path = book_path(save_folder);
    if (append_lines(path.bytes, &book->unsaved, false) == 0)
        buffer_free(&book->unsaved);
}
