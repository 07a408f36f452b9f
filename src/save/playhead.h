// A place in a replay, with the snapshot and the events there as text.
#pragma once

#include "lines.h"
#include "replay_index.h"
#include "shorthand.h"

typedef struct {
    const ReplaySource *source;
    ReplayIndex index;
    LineReader reader;
    Shorthand shorthand;

    const Chapter *chapter; // NULL while it stands nowhere
    int position;
    Lines state, events;
    Command command; // that led here, with its words; not at the start of a chapter
    Buffer words;
    Buffer text; // room to join the lines in
} Playhead;

// Indexes the source from that offset on, and stands nowhere. The source must outlive it.
Playhead *playhead_create(const ReplaySource *source, uint64_t offset);
void playhead_destroy(Playhead *head);

// Each gives false, notes the damage and stands nowhere if the lines make no sense.
bool playhead_enter(Playhead *head, const Chapter *chapter);
bool playhead_step(Playhead *head); // within the chapter
// Where two chapters meet, it is the end of the earlier.
bool playhead_seek(Playhead *head, int position);

// Reads the present snapshot into the game.
Loaded playhead_load(Playhead *head, Game *game);

// Of the present snapshot. Its dungeon is NO_KIND unless the content has it.
RunHeading playhead_heading(const Playhead *head, const Content *content);

// The lines of the definitions that a chapter was played with. False if they are lost.
bool playhead_read_rules(const Playhead *head, const Chapter *chapter, Buffer *block);
