// Says how a snapshot's lines differ from the last time, in words that lines_edit() applies:
//     /3 x+1 facing=e   three lines on: add 1 to x, and set facing
//     key=  key@4=ab    take the field out; write over its value from the fifth byte
//     -  +item id=7     delete this line; add one after it
#pragma once

#include "tsubomori/base/buffer.h"
#include "tsubomori/content/definitions.h"

// The stretches of a snapshot, in order. Each is written only if what it is made from has changed.
typedef enum {
    PART_FORMAT,
    PART_RUN,
    PART_PROGRESS,
    PART_TERRAINS,
    PART_FLOOR,
    PART_FIRST_ROW,
    PART_SPOTS = PART_FIRST_ROW + MAX_MAP_HEIGHT,
    PART_SIGNS,
    PART_SHOP,
    PART_CREATURES,
    PART_QUEST,
    PART_CONVERSATION,
    PART_THREATS,
    PART_ITEMS,
    PART_LORE,
    PART_STORE,
    PART_COUNT
} Part;

typedef struct {
    Buffer source, lines;
    int line_count;
    bool exists;
} PartCopy;

// A zeroed Changes is ready to use, and has seen no lines yet.
typedef struct {
    PartCopy parts[PART_COUNT];
    Part next;    // the parts before it have been begun this time
    bool is_open; // the one just before it is being written into `fresh`
    Buffer fresh;
    int passed;   // lines since the last that was edited
    Buffer words; // each with a blank before it
} Changes;

void changes_begin(Changes *changes);
// Gives whether the part's lines are to be written into `fresh`. Parts that are left out are empty.
bool changes_part(Changes *changes, Part part, const void *source, size_t size);
void changes_end(Changes *changes);

// The words that add these lines.
void changes_add_lines(Changes *changes, const Buffer *lines);

// Appends the snapshot as it now stands, without a checksum.
void changes_write_lines(const Changes *changes, Buffer *out);
void changes_free(Changes *changes);
