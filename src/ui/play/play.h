// The screen on which the game is played, and what other screens borrow from it.
#pragma once

#include "figures.h"
#include "portraits.h"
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
// Opens whatever the last command calls for: a story, or a choice of item.
void offer_follow_up(Ui *ui);
// Gives whether the key is being held and danger has stopped it.
bool held_key_is_stopped(Ui *ui);

// What to draw over the map.
typedef struct {
    bool grid;
    int guide_range; // of a line along the facing; 0 for none
    bool from_above; // even in the first-person view
    bool step_costs; // whatever the setting
    bool has_card;   // the caller will draw over the side panel
    bool has_focus;
    Point focus; // a tile that must be in view, and takes the cursor
} Overlay;

// scene.c
void scene_build(Scene *scene, const Ui *ui, Overlay overlay);

// What the panels all need.
typedef struct {
    const Ui *ui;
    Canvas *canvas;
    const Scene *scene;
} Frame;

typedef struct {
    Rect map, sidebar, log;
    Rect card; // empty but on a large terminal
} PlayLayout;

// draw.c: builds the Ui's scene, and draws everything but the row of hints
PlayLayout draw_play(Ui *ui, Canvas *canvas, Overlay overlay);

// camera.c
typedef struct {
    int origin;
    bool placed;
    int visible, extent;
} Axis;

// Gives the new origin. `wanted` should be in view if it fits; `subject` must be, clear of the
// edges.
int follow_along(Axis axis, Range wanted, int subject);
void camera_follow(Camera *camera, const Scene *scene, Rect panel, Overlay overlay);
Point camera_cell(const Camera *camera, Point tile);
Point camera_tile(const Camera *camera, Point cell);
Rect camera_tiles(const Camera *camera);

// hints.c
void draw_play_hints(const Ui *ui, Canvas *canvas, bool diagonals_only);
// For a key that waits for a direction.
void draw_prompt(const Ui *ui, Canvas *canvas, Action prefix, ItemId to_throw);

// The views of the scene.
void draw_map(const Frame *frame, const Camera *camera, bool grid);
void draw_first_person(const Frame *frame, Rect panel);
void draw_minimap(const Frame *frame, Camera *camera, Rect panel, bool emphasised);
// In cells, for a floor of square tiles.
Rect minimap_size(const DungeonDef *dungeon);
void draw_for_screen_reader(const Frame *frame, Rect panel);

// ground.c and walls.c
void draw_ground(const Frame *frame, const Camera *camera, bool grid);
Ink ground_ink(const Frame *frame, const SceneTile *tile);
Figure wall_figure(const Frame *frame, Point at);
// The same for a tile every time, and owing nothing to the game's own dice.
unsigned tile_luck(const Scene *scene, Point at);

// The other panels.
void draw_status_bar(const Frame *frame);
// Gives the place that it has left for a small map.
Rect draw_sidebar(const Frame *frame, Rect panel);
int count_sightings(const Scene *scene);
// Gives how many had no room.
int write_sightings(const Frame *frame, Pen *pen);

// cards.c
// With no threat in sight, it is the hero's.
void draw_threat_card(const Frame *frame, Rect area);
// Gives the place for its text.
Rect draw_look_card(const Ui *ui, Canvas *canvas, const PlayLayout *layout, Point tile);
// In a corner that is clear of the hero and the subject. Gives whether there was one.
bool draw_portrait_on_map(const Ui *ui, Canvas *canvas, Rect panel, Portrait portrait,
                          Point subject);

// banner.c
// It keeps clear of what the camera shows to be in sight. The camera may be NULL.
void draw_banner(const Frame *frame, Rect panel, const Camera *camera);
bool banner_has_portrait(const Frame *frame, Rect area);
void draw_banner_portrait(const Frame *frame, Rect area);
