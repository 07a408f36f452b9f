#include "state.h"

enum { PALETTE_SIZE = 256 };

bool ui_has_shades(const Ui *ui)
{
    return ui->config.colors >= PALETTE_SIZE && ui->settings.theme != THEME_TERMINAL;
}

bool ui_has_true_color(const Ui *ui)
{
    return ui->config.colors > PALETTE_SIZE;
}

bool ui_is_filled_in(const Ui *ui)
{
    return ui_has_shades(ui) && ui->glyphs <= GLYPHS_NARROW;
}

// What the terminal's own two colours are cannot be known; most are light on dark.
static Rgb rgb_in(const Palette *palette, Paint paint)
{
    const int number = palette_number(palette, paint);
    if (number != TERMINAL_DEFAULT_COLOR)
        return rgb_of_number(number);
    if (paint == COLOR_TEXT || paint == COLOR_BACKGROUND)
        return paint == COLOR_TEXT ? RGB_WHITE : RGB_BLACK;
    return rgb_in(palette,
                  paint > COLOR_BACKGROUND && paint <= COLOR_TINT ? COLOR_BACKGROUND : COLOR_TEXT);
}

Paint ui_paint(const Ui *ui, Rgb rgb)
{
    return rgb_paint(ui_has_true_color(ui) ? rgb : rgb_of_index(rgb_nearest_index(rgb)));
}

Rgb ui_rgb(const Ui *ui, Paint paint)
{
    return rgb_in(&ui->content->palettes[ui->settings.theme], paint);
}

Rgb ui_art_rgb(const Ui *ui, Paint paint)
{
    const bool borrows = !ui_has_shades(ui) || (ui->shades.is_light && paint < COLOR_SHADE_1);
    const Rgb rgb =
        rgb_in(&ui->content->palettes[borrows ? THEME_DARK : ui->settings.theme], paint);
    // A colour that suits a letter is garish over a whole body.
    return paint_is_rgb(paint) || paint >= COLOR_SHADE_1 ? rgb : rgb_mix(rgb, 0x989088, 22);
}

Paint ui_tint(const Ui *ui, Rgb rgb, int percent)
{
    return ui_paint(ui, rgb_mix(ui_rgb(ui, COLOR_BACKGROUND), rgb, percent));
}

Ink ui_with_contrast(const Ui *ui, Ink ink, float contrast)
{
    enum { STEP = 10 };
    if (!ui_has_shades(ui))
        return ink;
    const Rgb behind = ui_rgb(ui, ink.background);
    const Rgb own = ui_rgb(ui, ink.color);
    if (rgb_contrast(own, behind) >= contrast)
        return ink;
    const Rgb limit =
        rgb_contrast(RGB_WHITE, behind) > rgb_contrast(RGB_BLACK, behind) ? RGB_WHITE : RGB_BLACK;
    // Ink that is the page's own colour was meant to be as plain as can be.
    for (int percent = ink.color == COLOR_BACKGROUND ? 100 : STEP; percent <= 100;
         percent += STEP) {
        ink.color = ui_paint(ui, rgb_mix(own, limit, percent));
        if (rgb_contrast(paint_rgb(ink.color), behind) >= contrast)
            break;
    }
    return ink;
}

Ink ui_legible(const Ui *ui, Ink ink)
{
    return ui_with_contrast(ui, ink, 4.5F); // what WCAG asks of text
}

// The next that the terminal can tell from it, on the way to the background.
static Paint a_step_fainter(const Ui *ui, Paint paint)
{
    Paint fainter = paint;
    for (int percent = 72; fainter == paint && percent >= 0; percent -= 6)
        fainter = ui_tint(ui, ui_rgb(ui, paint), percent);
    return fainter;
}

Shades shades_of(const Ui *ui)
{
    const Paint none = COLOR_BACKGROUND;
    if (!ui_has_shades(ui))
        return (Shades){false, none, none, none,         none,         none,
                        none,  none, none, {none, none}, {none, none}, none};
    const bool light = rgb_luminance(ui_rgb(ui, COLOR_BACKGROUND)) > 0.4F;
    const Paint foe_bar = ui_tint(ui, ui_rgb(ui, COLOR_ALARM), light ? 100 : 78);
    const Paint fainter_bar = a_step_fainter(ui, foe_bar);
    const Rgb safe = ui_rgb(ui, COLOR_SAFE);
    const Rgb text = ui_rgb(ui, COLOR_TEXT);
    return (Shades){
        .is_light = light,
        .foe = fainter_bar,
        .elite = ui_paint(ui, light ? 0xd787ff : 0x8700af),
        .sleeper = ui_tint(ui, text, light ? 20 : 32),
        .neutral = ui_paint(ui, light ? 0xd7d7ff : 0x00005f),
        .healthy = ui_tint(ui, ui_rgb(ui, COLOR_GREEN), light ? 45 : 58),
        .ailing = ui_paint(ui, light ? 0xffd75f : 0x875f00),
        .belly = ui_paint(ui, light ? 0xd7d7af : 0x5f5f87),
        .empty = ui_tint(ui, text, light ? 14 : 24),
        .foe_bars = {foe_bar, fainter_bar},
        .friend_bars = {ui_paint(ui, safe), ui_paint(ui, rgb_mix(safe, 0x00afaf, 35))},
        .backdrop = ui_tint(ui, text, light ? 10 : 24),
    };
}
