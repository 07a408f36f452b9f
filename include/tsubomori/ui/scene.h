// The floor at one instant, as the hero knows it and with nothing said of how it is drawn. The map,
// the minimap, the first-person view and the screen reader are all made from it.
#pragma once

#include "tsubomori/rules/view.h"
#include "tsubomori/turn/forecast.h"

// Where there are several, the later one shows.
typedef enum __attribute__((packed)) {
    HIGHLIGHT_NONE,
    HIGHLIGHT_SAFE,   // a step there costs nothing
    HIGHLIGHT_GUIDE,  // on the line of fire
    HIGHLIGHT_TRAIL,  // behind something in flight
    HIGHLIGHT_ACTOR,  // of the blow on show
    HIGHLIGHT_HARMED, // struck just now, or about to die
    HIGHLIGHT_FOCUS,  // under the cursor
} Highlight;

typedef struct {
    Glance known;
    Highlight highlight;
    bool threatened;
    bool has_fixture;
} SceneTile;

typedef enum {
    FIXTURE_ITEM,
    FIXTURE_STAIRS,
    FIXTURE_TRAP,
    FIXTURE_SIGN,
    FIXTURE_BOLT, // these three last for a moment of the animation
    FIXTURE_WARP,
    FIXTURE_DEATH,
} FixtureKind;

// What shows on a tile where nobody stands.
typedef struct {
    Point at;
    FixtureKind kind;
    ItemClass class; // of an item
    TrapKind trap;
} Fixture;

typedef struct {
    KnownCreature creature;
    Point offset; // from its tile, in half tiles, while it glides
} Actor;

typedef struct {
    Point at;
    int most; // HP; 0 where it is only uncertain
    bool uncertain, deadly;
} StepCost;

// Written over a creature: "-5", "miss" and the like.
typedef struct {
    Text text; // empty for none
    Point at;
    bool below; // as it would otherwise hide whoever struck
    Color color;
} Caption;

enum { MAX_FALLING = 16 };

typedef struct {
    KnownRun run;
    KnownHero hero;
    Forecast forecast; // of waiting
    bool idle_pose;    // creatures are in their second frame

    Rect mapped; // holds every tile that the hero has mapped
    Rect sight;  // and every tile that they see
    Rect bounds; // of those in `tiles`
    Rect marked; // holds those that are threatened or highlighted
    bool has_stairs;
    Point stairs;

    // The monsters, nearest first; the hero; then those yet to fall in the animation.
    int monster_count, actor_count;
    int fixture_count, cost_count;
    bool has_spark;
    Fixture spark; // above everything else
    Caption caption;

    StepCost costs[DIR_COUNT];
    Fixture fixtures[MAX_KNOWN_SPOTS];
    Actor actors[MAX_CREATURES + MAX_FALLING];
    SceneTile tiles[MAX_MAP_WIDTH * MAX_MAP_HEIGHT]; // row by row within `bounds`
} Scene;

// Takes any point.
static inline const SceneTile *scene_tile(const Scene *scene, Point at)
{
    static const SceneTile unknown;
    const Rect bounds = scene->bounds;
    return rect_holds(bounds, at)
               ? &scene->tiles[(at.y - bounds.y) * bounds.width + at.x - bounds.x]
               : &unknown;
}

static inline const Actor *scene_hero(const Scene *scene)
{
    return &scene->actors[scene->monster_count];
}

// Whether a corridor there goes on into the unknown, other than round the hero.
static inline bool scene_leads_on(const Scene *scene, Point at)
{
    return scene_tile(scene, at)->known.borders_unknown && point_distance(at, scene->hero.at) > 1;
}

// NULL if there is none.
const Fixture *scene_fixture_at(const Scene *scene, Point at);
const Actor *scene_actor_at(const Scene *scene, Point at);
