// The camera stays still for as long as it can, since a scroll moves everything the eye had found.
#include "play.h"

enum { EDGE_MARGIN = 3 };

Rect camera_tiles(const Camera *camera)
{
    return (Rect){camera->origin.x, camera->origin.y, camera->panel.width / 2,
                  camera->panel.height};
}

Point camera_cell(const Camera *camera, Point tile)
{
    return (Point){camera->panel.x + 2 * (tile.x - camera->origin.x),
                   camera->panel.y + tile.y - camera->origin.y};
}

Point camera_tile(const Camera *camera, Point cell)
{
    return (Point){camera->origin.x + (cell.x - camera->panel.x) / 2,
                   camera->origin.y + cell.y - camera->panel.y};
}

int follow_along(Axis axis, Range wanted, int subject)
{
    const int visible = axis.visible;
    if (axis.extent <= visible)
        return (axis.extent - visible) / 2;
    // The floor's outermost tiles are no reason to move, unless they are wanted.
    const int margin = min_int(EDGE_MARGIN, (visible - 1) / 2);
    const Range near = {min_int(subject, max_int(1, subject - margin)),
                        max_int(subject, min_int(axis.extent - 2, subject + margin))};
    const Range both = {min_int(wanted.low, near.low), max_int(wanted.high, near.high)};
    const Range needed = both.high - both.low < visible ? both : near;
    if (axis.placed && needed.low >= axis.origin && needed.high < axis.origin + visible)
        return clamp_int(axis.origin, 0, axis.extent - visible);
    const bool all_but_the_rim = axis.extent - visible == 2;
    if (all_but_the_rim && needed.low >= 1 && needed.high <= visible)
        return 1;
    return clamp_int((needed.low + needed.high + 1 - visible) / 2, 0, axis.extent - visible);
}

void camera_follow(Camera *camera, const Scene *scene, Rect panel, Overlay overlay)
{
    const bool placed = camera->placed && camera->panel.width == panel.width &&
                        camera->panel.height == panel.height;
    const Point subject = overlay.has_focus ? overlay.focus : scene->hero.at;
    const Rect sight = overlay.has_focus ? rect_around(subject, 0) : scene->sight;
    const Rect map = scene->run.map;
    camera->panel = panel;
    camera->placed = true;
    camera->origin.x = follow_along((Axis){camera->origin.x, placed, panel.width / 2, map.width},
                                    rect_columns(sight), subject.x);
    camera->origin.y = follow_along((Axis){camera->origin.y, placed, panel.height, map.height},
                                    rect_rows(sight), subject.y);
}
