#include "emblem.h"

#include "pixels.h"

#include <string.h>

// Two rows to a cell.
// clang-format off
static const char *const pot[2 * EMBLEM_HEIGHT] = {
    "     *     *    *     ",
    "        *  **  *      ",
    "      * ********  *   ",
    "     oooooooooooo     ",
    "     ============     ",
    "       ########       ",
    "       ###/####       ",
    "     ######/#####     ",
    "   ##o######/######   ",
    "  ##oo#####/########  ",
    " ##oo#####/########== ",
    " ~~~~~~~~~~/~~~~~~~~~ ",
    "~~o~~o~~o~~~/o~~o~~o~~",
    "~~~~~~~~~~~/~/~~~~~~~~",
    "#o########/###/#####==",
    "#########/#####/####==",
    " #######/##########== ",
    " ########/########=== ",
    "  ########/######===  ",
    "   ############====   ",
    "     ########====     ",
    "      ==========      ",
};
// clang-format on

static Paint color_of(char mark, Emblem emblem)
{
    if (mark == '/')
        return emblem == EMBLEM_BROKEN ? COLOR_BACKGROUND
                                       : COLOR_YELLOW; // a crack, mended with gold
    if (mark == '*')
        return emblem == EMBLEM_BRIMMING ? COLOR_YELLOW : COLOR_BACKGROUND;
    static const char marks[] = " #o=~";
    static const Paint whole[] = {COLOR_BACKGROUND, COLOR_BROWN, COLOR_SAND,
                                  PAINT_IS_RGB | 0x875f3c, COLOR_TEAL};
    static const Paint broken[] = {COLOR_BACKGROUND, COLOR_DIM, COLOR_GRAY, PAINT_IS_RGB | 0x444444,
                                   PAINT_IS_RGB | 0x585858};
    return (emblem == EMBLEM_BROKEN ? broken : whole)[strchr(marks, mark) - marks];
}

void draw_emblem(const Ui *ui, Canvas *canvas, Point corner, Emblem emblem)
{
    for (int y = 0; y < EMBLEM_HEIGHT && ui->glyphs != GLYPHS_PLAIN; y++) {
        for (int x = 0; x < EMBLEM_WIDTH; x++) {
            const char upper = pot[2 * y][x];
            const char lower = pot[2 * y + 1][x];
            const Cell cell = cell_of_pixels(
                ui, (Pixel){color_of(upper, emblem), upper},
                (Pixel){color_of(lower, emblem),
                        (char)(color_of(lower, emblem) == COLOR_BACKGROUND ? ' ' : lower)});
            canvas_put(canvas, (Point){corner.x + x, corner.y + y}, cell.character, cell.ink);
        }
    }
}
