// The monsters and items that the player has come to know, over all runs.
#pragma once

#include "tsubomori/content/content.h"
#include "tsubomori/save/storage.h"

typedef struct {
    uint8_t monster_levels[MAX_KINDS]; // a bit for each level that has been seen
    bool items[MAX_KINDS];
    Buffer unsaved; // lines still to be added to book.txt
} Book;

// A missing or unreadable file is an empty book.
void book_load(Book *book, const Content *content, const Storage *storage);
void book_note_monster(Book *book, const Content *content, MonsterKind kind, int level);
void book_note_item(Book *book, const Content *content, ItemKind kind);

// What cannot be written now is kept for the next call.
void book_save(Book *book, const Storage *storage);
