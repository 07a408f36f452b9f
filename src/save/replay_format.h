// What the writer and the readers of a replay agree on.
#pragma once

#include "archive.h"

#include "tsubomori/content/ini.h"

#define FORMAT_LINE "tsubomori-replay"
// Each starts a block that ends in a checksum. No command's letter is '#'.
#define RULES_LINE "#rules"
#define CHAPTER_LINE "#chapter"
// In a command's words, what follows this one builds its events.
#define EVENTS_WORD " !"

enum { NEW_FLOOR_MARK = '>', LINE_CHECK_SIZE = 4 };

// A chapter is a snapshot and the commands after it. It can be read with none before it.
typedef struct {
    int commands;
    uint64_t fingerprint;
    uint64_t rules; // the checksum of the block of definitions that it is shown with
} ChapterHeading;

void archive_chapter_heading(Archive *archive, ChapterHeading *heading);

typedef struct {
    char letters[LINE_CHECK_SIZE];
} LineCheck;

// It covers the command's number too, so that a missing line is noticed.
LineCheck line_check(const char *line, size_t size, int command_number);

// For digests and checks.
extern const char check_alphabet[];

// Leaves in `changes->words` all that has happened since it last saw the game.
void describe_changes(Changes *changes, const Game *game, const RunNotes *notes);

// rules_block.c: the definitions that a stretch of a replay was played with

IniFile rules_of_game(const Game *game, Arena *arena);
// Gives the block's checksum.
uint64_t rules_block_write(const Game *game, Buffer *out);
// Sets *language to the code of the one that its texts are in.
IniFile rules_block_read(const Buffer *block, Arena *arena, const char **language);

// event_archive.c

void events_write(const Game *game, Buffer *out);
// Leaves out any that cannot be told with the game's content.
void events_read(Game *game, const char *bytes, size_t size);
