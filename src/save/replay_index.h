// One quick pass over a replay, which checks every checksum and notes where things are.
#pragma once

#include "line_reader.h"
#include "replay_format.h"

typedef struct {
    ChapterHeading heading;
    uint64_t offset;
    int line;
    int first;  // its snapshot's position: the last of the chapter before, unless turns are missing
    int length; // the sound commands that follow, but for those that a later chapter overrules
    bool is_unreadable;  // found out on the way, in spite of its checksums...
    int unreadable_from; // ...from this position on
} Chapter;

typedef struct {
    uint64_t check, offset;
} RulesBlock;

typedef struct {
    Arena arena;
    Chapter *chapters;
    RulesBlock *rules;
    int *floor_starts; // positions
    int chapter_count, rules_count, floor_count;
    int highest_format;    // that any line names, or 0
    int damaged_line;      // the first that no later chapter makes up for, or 0
    bool torn, broken_off; // it ends in part of a line; in anything unreadable
} ReplayIndex;

// From any offset: what comes before the first chapter is passed over.
ReplayIndex replay_index(const ReplaySource *source, uint64_t offset);

// The last position.
int index_length(const ReplayIndex *index);

// The format that the line names, or 0.
int format_named(const char *line, size_t size);
// Likewise for the first line that is not blank.
int first_format_of(const ReplaySource *source);
