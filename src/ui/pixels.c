#include "pixels.h"

wchar_t quadrant_glyph(GlyphSet set, unsigned quadrants)
{
    // Of the halves, only the right one has a fixed width; braille stands in for the others.
    static const wchar_t blocks[GLYPH_SETS][17] = {
        [GLYPHS_FULL] = L" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█",
        [GLYPHS_NARROW] = L" ▘▝⠛▖⡇▞▛▗▚▐▜⣤▙▟⣿",
        [GLYPHS_ASCII] = L" ''\".|/+.\\|+_++#",
        [GLYPHS_PLAIN] = L"                ",
    };
    return blocks[set][quadrants];
}

Cell cell_of_quadrants(const Ui *ui, unsigned quadrants, Ink ink)
{
    // A background fills its cell to the edges in any font, and is fewer bytes than a block.
    if (ui_is_filled_in(ui) &&
        (quadrants == QUADRANTS_ALL || quadrants == (QUADRANT_NW | QUADRANT_SW)))
        return (Cell){quadrant_glyph(ui->glyphs, quadrants ^ QUADRANTS_ALL),
                      ink_on(ink.background, ink.color)};
    return (Cell){quadrant_glyph(ui->glyphs, quadrants), ink};
}

Cell cell_of_pixels(const Ui *ui, Pixel upper, Pixel lower)
{
    if (!ui_is_filled_in(ui))
        return (Cell){
            (wchar_t)lower.symbol,
            ink(lower.symbol == ' ' || paint_is_rgb(lower.color) ? COLOR_TEXT : lower.color)};
    return cell_of_quadrants(ui, upper.color == lower.color ? QUADRANTS_ALL : QUADRANTS_UPPER,
                             ink_on(upper.color, lower.color));
}
