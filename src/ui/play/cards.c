// A thing's picture, with all that is known of it.
#include "describe.h"
#include "play.h"

enum { GAP = 2, LEAST_TEXT_WIDTH = 32, LEAST_TEXT_HEIGHT = 18 };

// Above the text or beside it, where there is room. Gives what is left for the text.
static Rect add_portrait(const Ui *ui, Canvas *canvas, Rect area, Portrait portrait)
{
    const bool above = area.height > PORTRAIT_HEIGHT + LEAST_TEXT_HEIGHT;
    const bool beside =
        area.width >= PORTRAIT_WIDTH + GAP + LEAST_TEXT_WIDTH && area.height >= PORTRAIT_HEIGHT;
    if (!portrait_can_show(ui, portrait) || (!above && !beside))
        return area;
    draw_portrait(ui, canvas, (Rect){area.x, area.y, PORTRAIT_WIDTH, PORTRAIT_HEIGHT}, portrait);
    const Point by = above ? (Point){0, PORTRAIT_HEIGHT + 1} : (Point){PORTRAIT_WIDTH + GAP, 0};
    return (Rect){area.x + by.x, area.y + by.y, area.width - by.x, area.height - by.y};
}

bool draw_portrait_on_map(const Ui *ui, Canvas *canvas, Rect panel, Portrait portrait,
                          Point subject)
{
    if (!portrait_can_show(ui, portrait) || panel.height < PORTRAIT_HEIGHT)
        return false;
    const Point avoided[] = {camera_cell(&ui->camera, subject),
                             camera_cell(&ui->camera, ui->scene.hero.at)};
    for (int corner = 0; corner < 4; corner++) {
        const Rect area = {panel.x + (corner % 2 ? 0 : panel.width - PORTRAIT_WIDTH),
                           panel.y + (corner / 2 ? panel.height - PORTRAIT_HEIGHT : 0),
                           PORTRAIT_WIDTH, PORTRAIT_HEIGHT};
        const Rect near = {area.x - 3, area.y - 1, area.width + 5, area.height + 2};
        if (!rect_holds(near, avoided[0]) && !rect_holds(near, avoided[1])) {
            draw_portrait(ui, canvas, area, portrait);
            return true;
        }
    }
    return false;
}

Rect draw_look_card(const Ui *ui, Canvas *canvas, const PlayLayout *layout, Point tile)
{
    const Text place = offset_text(ui, ui->scene.hero.at, tile);
    const Portrait portrait = tile_portrait(ui, tile);
    Rect frame = layout->sidebar;
    frame.height = canvas->height - 1 - frame.y;
    const Rect inside = draw_frame(ui, canvas, frame, place.bytes);
    const Rect text = add_portrait(ui, canvas, inside, portrait);
    if (point_equal(rect_first(text), rect_first(inside)))
        draw_portrait_on_map(ui, canvas, layout->map, portrait, tile);
    return text;
}

// One that is awake comes before a sleeper who is nearer.
static const KnownCreature *nearest_threat(const Scene *scene)
{
    const KnownCreature *found = NULL;
    for (int i = 0; i < scene->monster_count; i++) {
        const KnownCreature *monster = &scene->actors[i].creature;
        if (!monster->peaceful &&
            (!found || (found->slumber != SLUMBER_AWAKE && monster->slumber == SLUMBER_AWAKE)))
            found = monster;
    }
    return found;
}

void draw_threat_card(const Frame *frame, Rect area)
{
    const Ui *ui = frame->ui;
    const KnownCreature *threat = nearest_threat(frame->scene);
    draw_heading(ui, frame->canvas, area, threat ? ui_text(ui, LABEL_SIDE_NEAREST) : "");
    const KnownCreature *subject = threat ? threat : &scene_hero(frame->scene)->creature;
    const Rect inside = {area.x + 1, area.y + 1, area.width - 2, area.height - 1};
    Pen pen = pen_in(frame->canvas,
                     add_portrait(ui, frame->canvas, inside, creature_portrait(ui, subject)));
    describe_creature(ui, &pen, subject);
}
