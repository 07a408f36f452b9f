#include "tsubomori/base/geometry.h"

const Names direction_names = NAMES("n", "ne", "e", "se", "s", "sw", "w", "nw");

Direction direction_toward(Point from, Point to)
{
    static const Direction by_sign[3][3] = {
        {DIR_NW, DIR_N, DIR_NE},
        {DIR_W, DIR_S, DIR_E},
        {DIR_SW, DIR_S, DIR_SE},
    };
    return by_sign[sign_of(to.y - from.y) + 1][sign_of(to.x - from.x) + 1];
}

Rect rect_including(Rect rect, Point point)
{
    const int x = min_int(rect.x, point.x);
    const int y = min_int(rect.y, point.y);
    return (Rect){x, y, max_int(rect.x + rect.width, point.x + 1) - x,
                  max_int(rect.y + rect.height, point.y + 1) - y};
}

Rect rect_intersection(Rect a, Rect b)
{
    const int x = max_int(a.x, b.x);
    const int y = max_int(a.y, b.y);
    return (Rect){x, y, max_int(0, min_int(a.x + a.width, b.x + b.width) - x),
                  max_int(0, min_int(a.y + a.height, b.y + b.height) - y)};
}
