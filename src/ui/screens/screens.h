// Every screen but that of play. Each open_ function puts one on top of the stack.
#pragma once

#include "widgets.h"

// The three shapes that most screens take.

// page.c: a window of text
typedef struct {
    Label title;
    PagePainter *paint;
    bool starts_at_end;
} PageSpec;
void open_page(Ui *ui, const PageSpec *spec);

// browser.c: a list, with a description of the chosen row beside it
typedef struct {
    Label title, when_empty;
    // Fills in one number for each row, which the others get back. Gives how many.
    int (*gather)(const Ui *ui, int *rows, int limit);
    void (*paint_row)(const Ui *ui, int row, Pen *pen);
    void (*paint_detail)(const Ui *ui, int row, Pen *pen);
    void (*choose)(Ui *ui, int row); // may be NULL
} BrowserSpec;
void open_browser(Ui *ui, const BrowserSpec *spec);

// A `gather` for a row of each kind.
int number_rows(int kinds, int *rows, int limit);

// confirmation.c: "no" is the answer that a hasty key gives
typedef void Sequel(Ui *ui);
void open_confirmation(Ui *ui, const char *question, void (*if_yes)(Ui *ui, Sequel *next),
                       Sequel *next);

// In a run.
typedef enum {
    PACK_FOR_ANYTHING,
    PACK_FOR_THROWING,
    PACK_FOR_DROPPING,
    PACK_FOR_SCROLL,  // what the subject is to work on
    PACK_FOR_POT,     // which pot the subject goes in
    PACK_FOR_FILLING, // what goes in the subject
    PACK_FOR_TAKING,  // what comes out of the subject
    PACK_FOR_ANSWER,  // what an answer is to work on
} PackPurpose;
void open_pack(Ui *ui);
void open_pack_for(Ui *ui, PackPurpose purpose, ItemId subject);
void open_pack_for_answer(Ui *ui, int number);
void open_talk_if_any(Ui *ui);
// A line feed starts a paragraph.
void open_story(Ui *ui, const char *text);
void open_item_menu(Ui *ui, ItemId item);
void open_naming(Ui *ui, ItemId item);
void open_notebook(Ui *ui);
void open_look(Ui *ui);
void open_travel(Ui *ui);
void open_history(Ui *ui);
void open_game_menu(Ui *ui);
void open_action_list(Ui *ui);
void open_second_thought(Ui *ui, const Command *command);
void save_and_quit(Ui *ui);
void open_ending(Ui *ui);

// In place of all other screens. A replay may be open, but not yet followed.
void open_title(Ui *ui);

// Anywhere.
void open_help(Ui *ui);
void open_replay_help(Ui *ui);
void open_settings(Ui *ui);
void open_key_settings(Ui *ui);
// Writes to one of the player's files. If it cannot, it says so and gives false.
bool store_preference(Ui *ui, const char *file, const char *section, const char *key,
                      const char *value);
void open_bestiary(Ui *ui);
void open_item_book(Ui *ui);
void open_scores(Ui *ui);
void open_dungeons(Ui *ui);
void open_notice(Ui *ui, const char *text);
