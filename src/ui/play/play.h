// The screen on which the game is played, and what other screens borrow from it.
#pragma once

#include "widgets.h"

#include "tsubomori/pilot/errand.h"
#include "tsubomori/turn/forecast.h"

// play.c
void open_play(Ui *ui);
// For the screens above it: closes them and carries the command out.
void play_perform(Ui *ui, const Command *command);
// Likewise, once the player has been warned that it could kill.
void play_perform_regardless(Ui *ui, const Command *command);
void play_obey(Ui *ui, Action action);
void play_travel(Ui *ui, Point goal);
// Closes them, and asks which way to throw.
void play_aim(Ui *ui, ItemId item);
// The keys that change only how the game is shown. Gives whether the action is one.
bool play_change_view(Ui *ui, Action action);

// orders.c: each gives the hero an order, and applies the danger test to what comes of it
void order_command(Ui *ui, const Command *command); // asks first, if it is rash
void order_regardless(Ui *ui, const Command *command);
void order_approach(Ui *ui);
void order_errand(Ui *ui, Errand errand);
void order_face(Ui *ui, Direction direction);
// Opens whatever the last command calls for: a scene, or a choice of item.
void offer_follow_up(Ui *ui);
// Gives whether the key is being held and danger has stopped it.
bool held_key_is_stopped(Ui *ui);

// What to draw over the map.
typedef struct {
    bool grid;
    int guide_range; // of a line along the facing; 0 for none
    bool from_above; // even in the first-person view
    bool step_costs; // whatever the setting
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
    Forecast forecast; // of waiting
} Frame;

typedef struct {
    Rect map, sidebar, log;
    Forecast forecast; // the frame's, for what is drawn over it
} PlayLayout;

// draw.c: everything but the row of hints
PlayLayout draw_play(Ui *ui, Canvas *canvas, Overlay overlay);

// camera.c
void camera_follow(Camera *camera, const Frame *frame, Rect panel, Overlay overlay);
Point camera_cell(const Camera *camera, Point tile);
Point camera_tile(const Camera *camera, Point cell);
Rect camera_tiles(const Camera *camera);

// The panels.
void draw_play_hints(const Ui *ui, Canvas *canvas, const PlayLayout *layout, bool diagonals_only);
// For a key that waits for a direction.
void draw_prompt(const Ui *ui, Canvas *canvas, Action prefix, ItemId to_throw);
void draw_map(const Frame *frame, const Camera *camera, Overlay overlay);
void draw_terrain(const Frame *frame, const Camera *camera, bool grid);
void draw_first_person(const Frame *frame, Rect panel);
void draw_minimap(const Frame *frame, Rect panel, int zoom);
void draw_sidebar(const Frame *frame, Rect panel, int minimap_zoom);
void draw_status_bar(const Frame *frame);
void draw_for_screen_reader(const Frame *frame, Rect panel);
