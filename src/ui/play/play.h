// The screen on which the game is played, and what other screens borrow from it.
#pragma once

#include "widgets.h"

#include "tsubomori/pilot/errand.h"

// play.c
void open_play(Ui *ui);
// For the screens above it: closes them and carries the command out.
void play_perform(Ui *ui, const Command *command);
void play_travel(Ui *ui, Point goal);
// Closes them, and asks which way to throw.
void play_aim(Ui *ui, ItemId item);
// The keys that change only how the game is shown. Gives whether the action is one.
bool play_change_view(Ui *ui, Action action);

// orders.c: each gives the hero an order, and applies the danger test to what comes of it
void order_command(Ui *ui, const Command *command);
void order_errand(Ui *ui, Errand errand);
void order_face(Ui *ui, Direction direction);
// Gives whether the key is being held and danger has stopped it.
bool held_key_is_stopped(Ui *ui);

// What to draw over the map.
typedef struct {
    bool grid;
    int guide_range; // of a line along the facing; 0 for none
    bool from_above; // even in the first-person view
    bool has_focus;
    Point focus; // a tile that must be in view, and takes the cursor
} Overlay;

// What the panels all need, found once for each frame.
typedef struct {
    const Ui *ui;
    Canvas *canvas;
    KnownRun run;
    KnownHero hero;
    KnownMonsters monsters;
    KnownMap map;
    int forecast;
} Frame;

typedef struct {
    Rect map, sidebar, log;
} PlayLayout;

// draw.c: everything but the row of hints
PlayLayout draw_play(Ui *ui, Canvas *canvas, Overlay overlay);

// The most HP that this turn can cost, as far as the hero knows.
int turn_risk(const Ui *ui);

// camera.c
void camera_follow(Camera *camera, const Frame *frame, Rect panel, Overlay overlay);
Point camera_cell(const Camera *camera, Point tile);
Point camera_tile(const Camera *camera, Point cell);
Rect camera_tiles(const Camera *camera);

// The panels.
void draw_play_hints(const Ui *ui, Canvas *canvas, Action prefix, bool diagonals_only);
void draw_map(const Frame *frame, const Camera *camera, Overlay overlay);
void draw_terrain(const Frame *frame, const Camera *camera, bool grid);
void draw_first_person(const Frame *frame, Rect panel);
void draw_minimap(const Frame *frame, Rect panel, int zoom);
void draw_sidebar(const Frame *frame, Rect panel, int minimap_zoom);
void draw_status_bar(const Frame *frame);
void draw_for_screen_reader(const Frame *frame, Rect panel);
