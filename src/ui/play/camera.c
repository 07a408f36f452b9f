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

// One axis. `wanted` should be in view if it fits; `subject` must be, clear of the edges.
static int follow(int origin, bool placed, int visible, int extent, Range wanted, int subject)
{
    if (extent <= visible)
        return (extent - visible) / 2;
    const int margin = min_int(EDGE_MARGIN, (visible - 1) / 2);
    const Range near = {max_int(0, subject - margin), min_int(extent - 1, subject + margin)};
    const Range both = {min_int(wanted.low, near.low), max_int(wanted.high, near.high)};
    const Range needed = both.high - both.low < visible ? both : near;
    if (placed && needed.low >= origin && needed.high < origin + visible)
        return origin;
    return clamp_int((needed.low + needed.high + 1 - visible) / 2, 0, extent - visible);
}

void camera_follow(Camera *camera, const Frame *frame, Rect panel, Overlay overlay)
{
    const bool placed = camera->placed && camera->panel.width == panel.width &&
                        camera->panel.height == panel.height;
    const Point subject = overlay.has_focus ? overlay.focus : frame->hero.at;
    const Rect sight =
        overlay.has_focus ? rect_around(subject, 0) : view_sight_bounds(frame->ui->game);
    const Rect map = frame->run.map;
    camera->panel = panel;
    camera->placed = true;
    camera->origin.x = follow(camera->origin.x, placed, panel.width / 2, map.width,
                              (Range){sight.x, sight.x + sight.width - 1}, subject.x);
    camera->origin.y = follow(camera->origin.y, placed, panel.height, map.height,
                              (Range){sight.y, sight.y + sight.height - 1}, subject.y);
}
