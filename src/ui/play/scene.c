// Builds the Scene from what the hero knows, what the screen asks for, and the animation.
#include "play.h"

static SceneTile *tile_to_change(Scene *scene, Point at)
{
    const Rect bounds = scene->bounds;
    return &scene->tiles[(at.y - bounds.y) * bounds.width + at.x - bounds.x];
}

static SceneTile *tile_to_mark(Scene *scene, Point at)
{
    scene->marked = rect_including(scene->marked, at);
    return tile_to_change(scene, at);
}

static void highlight(Scene *scene, Point at, Highlight kind)
{
    if (rect_holds(scene->bounds, at) && kind > scene_tile(scene, at)->highlight)
        tile_to_mark(scene, at)->highlight = kind;
}

static void add_fixture(Scene *scene, const Game *game, Point at)
{
    if (scene_tile(scene, at)->has_fixture)
        return;
    const KnownTile tile = view_tile(game, at);
    const KnownItem item = view_item_at(game, at);
    Fixture fixture = {at, FIXTURE_SIGN, item.class, tile.trap};
    if (item.exists)
        fixture.kind = FIXTURE_ITEM;
    else if (tile.stairs)
        fixture.kind = FIXTURE_STAIRS;
    else if (tile.trap != NO_KIND)
        fixture.kind = FIXTURE_TRAP;
    else if (tile.sign == MSG_NONE)
        return;
    tile_to_change(scene, at)->has_fixture = true;
    scene->fixtures[scene->fixture_count++] = fixture;
}

static void add_floor(Scene *scene, const Game *game, Overlay overlay)
{
    KnownMap map;
    view_map(game, &map);
    scene->mapped = map.mapped;
    scene->marked = rect_around(scene->hero.at, 0);
    scene->sight = view_sight_bounds(game);
    scene->has_stairs = view_stairs(game, &scene->stairs);
    // Magic shows things, and the cursor goes, where nothing is mapped.
    Rect bounds = rect_including(map.mapped, overlay.has_focus ? overlay.focus : scene->hero.at);
    for (int i = 0; i < map.spot_count; i++)
        bounds = rect_including(bounds, map.spots[i]);
    scene->bounds = bounds = rect_intersection(bounds, scene->run.map);
    SceneTile *tile = scene->tiles;
    for (int y = bounds.y; y < bounds.y + bounds.height; y++)
        for (int x = bounds.x; x < bounds.x + bounds.width; x++)
            *tile++ = (SceneTile){view_glance(game, (Point){x, y})};
    scene->fixture_count = 0;
    for (int i = 0; i < map.spot_count; i++)
        add_fixture(scene, game, map.spots[i]);
    for (int i = 0; i < map.threat_count; i++)
        if (rect_holds(bounds, map.threats[i]))
            tile_to_mark(scene, map.threats[i])->threatened = true;
}

static void add_actor(Scene *scene, const Animator *animator, const KnownCreature *creature)
{
    scene->actors[scene->actor_count++] = (Actor){*creature, animator_glide(animator, creature)};
}

static void add_actors(Scene *scene, const Game *game, const Animator *animator)
{
    _Static_assert((int)MAX_BEATS <= MAX_FALLING, "each beat may be a death");
    KnownMonsters monsters;
    view_monsters(game, &monsters);
    scene->monster_count = monsters.count;
    scene->actor_count = 0;
    for (int i = 0; i < monsters.count; i++)
        add_actor(scene, animator, &monsters.at[i]);
    const KnownCreature hero = view_creature_at(game, scene->hero.at);
    add_actor(scene, animator, &hero);
    for (const Beat *beat = animator->beats + animator->beat;
         beat < animator->beats + animator->count; beat++)
        if (beat->kind == BEAT_DEATH && !scene_actor_at(scene, beat->to))
            add_actor(scene, animator, &beat->target);
}

static void add_step_costs(Scene *scene, const Game *game)
{
    for (DirectionSet steps = view_steps(game, scene->hero.at); steps;) {
        const Command step = {COMMAND_STEP, directions_take(&steps)};
        const Point to = point_step(scene->hero.at, step.direction);
        if (view_creature_at(game, to).exists || command_refusal(game, &step) != MSG_NONE)
            continue;
        const Forecast forecast = forecast_command(game, &step);
        if (forecast_may_cost(&forecast))
            scene->costs[scene->cost_count++] =
                (StepCost){to, forecast.wounds.total, forecast.uncertain, forecast.deadly};
        else if (!view_is_hazard(game, to))
            highlight(scene, to, HIGHLIGHT_SAFE);
    }
}

static bool sees_a_foe(const Game *game)
{
    KnownMonsters foes;
    list_foes(game, &foes);
    return foes.count > 0;
}

// Leaves out where it starts, and what is not mapped.
static void highlight_line(Scene *scene, Point from, Point to, Highlight kind)
{
    for (Point p = from; !point_equal(p, to);) {
        p = point_step(p, direction_toward(p, to));
        if (kind == HIGHLIGHT_GUIDE || scene_tile(scene, p)->known.terrain != TERRAIN_UNKNOWN)
            highlight(scene, p, kind);
    }
}

static void add_caption(Scene *scene, const Ui *ui, const Beat *beat)
{
    Caption *caption = &scene->caption;
    *caption = (Caption){text_of(beat->kind == BEAT_MISS ? ui_text(ui, LABEL_CAPTION_MISS) : ""),
                         beat->to, beat->actor.seen && beat->actor.at.y < beat->to.y,
                         beat->kind == BEAT_HEAL ? COLOR_LIME : COLOR_DIM};
    if (beat->kind == BEAT_HIT || beat->kind == BEAT_HEAL)
        text_appendf(&caption->text, "%+d", beat->kind == BEAT_HIT ? -beat->n : beat->n);
    if (beat->kind == BEAT_HIT)
        caption->color = known_is_hero(&beat->target) ? COLOR_RED : COLOR_YELLOW;
}

static void add_beat(Scene *scene, const Ui *ui, const Beat *beat)
{
    add_caption(scene, ui, beat);
    if (beat->kind == BEAT_FLIGHT) {
        const Point head = animator_missile(&ui->animator);
        highlight_line(scene, beat->from, head, HIGHLIGHT_TRAIL);
        scene->has_spark = scene_tile(scene, head)->known.terrain != TERRAIN_UNKNOWN;
        scene->spark =
            (Fixture){head, beat->item.exists ? FIXTURE_ITEM : FIXTURE_BOLT, beat->item.class};
    }
    if (beat->kind == BEAT_WARP || (beat->kind == BEAT_DEATH && !known_is_hero(&beat->target))) {
        scene->has_spark = true;
        scene->spark = (Fixture){beat->to, beat->kind == BEAT_WARP ? FIXTURE_WARP : FIXTURE_DEATH};
    }
    if (beat->kind == BEAT_HIT)
        highlight(scene, beat->to, HIGHLIGHT_HARMED);
    if ((beat->kind == BEAT_HIT || beat->kind == BEAT_MISS) && beat->actor.seen &&
        !known_is_hero(&beat->actor))
        highlight(scene, beat->actor.at, HIGHLIGHT_ACTOR);
}

void scene_build(Scene *scene, const Ui *ui, Overlay overlay)
{
    const Game *game = ui->game;
    scene->run = view_run(game);
    scene->hero = view_hero(game);
    scene->forecast = *outlook_forecast(ui->outlook, game);
    scene->idle_pose = ui->animator.idle_pose;
    scene->cost_count = scene->caption.text.length = 0;
    scene->has_spark = false;
    add_floor(scene, game, overlay);
    add_actors(scene, game, &ui->animator);

    const KnownHero *hero = &scene->hero;
    if (scene->forecast.deadly || hero->hp == 0)
        highlight(scene, hero->at, HIGHLIGHT_HARMED);
    if (overlay.step_costs ||
        (ui->settings.safe_tiles && forecast_is_possible(game) && sees_a_foe(game)))
        add_step_costs(scene, game);
    if (overlay.guide_range > 0)
        highlight_line(scene, hero->at, line_end(game, hero->facing, overlay.guide_range),
                       HIGHLIGHT_GUIDE);
    if (animator_beat(&ui->animator))
        add_beat(scene, ui, animator_beat(&ui->animator));
    if (overlay.has_focus)
        highlight(scene, overlay.focus, HIGHLIGHT_FOCUS);
}

const Fixture *scene_fixture_at(const Scene *scene, Point at)
{
    for (int i = 0; scene_tile(scene, at)->has_fixture && i < scene->fixture_count; i++)
        if (point_equal(scene->fixtures[i].at, at))
            return &scene->fixtures[i];
    return NULL;
}

const Actor *scene_actor_at(const Scene *scene, Point at)
{
    for (int i = 0; i < scene->actor_count; i++)
        if (point_equal(scene->actors[i].creature.at, at))
            return &scene->actors[i];
    return NULL;
}
