#include "glyphs.h"

wchar_t glyph(GlyphSet set, Glyph which)
{
    static const wchar_t glyphs[GLYPH_SETS][GLYPH_COUNT + 1] = {
        [GLYPHS_FULL] = L"·┼░▒≈•▆▄▁•▸▲▼♥╳╌",
        [GLYPHS_NARROW] = L"⋅+░⠶~∘▰▰▱◉▸▴▾❥⨯╌",
        [GLYPHS_ASCII] = L".+#:~*#!-o>^v=X.",
        [GLYPHS_PLAIN] = L".+#:~*   o>^v=X.",
    };
    return glyphs[set][which];
}

wchar_t arrow_glyph(GlyphSet set, Direction direction)
{
    static const wchar_t arrows[GLYPH_SETS][DIR_COUNT + 1] = {L"↑↗→↘↓↙←↖", L"⇡⬈⇢⬊⇣⬋⇠⬉", L"        ",
                                                              L"        "};
    return arrows[set][direction];
}

wchar_t line_glyph(GlyphSet set, unsigned joins)
{
    static const wchar_t lines[GLYPH_SETS][17] = {
        [GLYPHS_FULL] = L"□│─╰││╭├─╯─┴╮┤┬┼",
        [GLYPHS_NARROW] = L"+╎╌◟╎╎◜+╌◞╌+◝+++",
        [GLYPHS_ASCII] = L"+|-+||++-+-+++++",
        [GLYPHS_PLAIN] = L"                ",
    };
    return lines[set][joins];
}
