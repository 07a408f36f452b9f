#include "play.h"

// A replay, or a long errand, has no key to end it.
enum { LONGEST_TURNS = 8 };

static BannerKind kind_of(const Event *event, bool is_new_zone)
{
    if (event->message == MSG_LAIR || event->message == MSG_MONSTER_HOUSE)
        return event->message == MSG_LAIR ? BANNER_BOSS : BANNER_MONSTER_HOUSE;
    if (event->kind == EVENT_NEW_FLOOR && is_new_zone)
        return BANNER_ZONE;
    return event->message == MSG_LEVEL_UP && known_is_hero(&event->target) ? BANNER_LEVEL
                                                                           : BANNER_NONE;
}

void banner_follow(Banner *banner, const Game *game)
{
    const KnownRun run = view_run(game);
    const EventLog *events = view_events(game);
    if (run.turn - banner->turn > LONGEST_TURNS)
        banner->kind = BANNER_NONE;
    for (int i = 0; i < events->count; i++) {
        const BannerKind kind =
            kind_of(&events->at[i], !banner->has_zone || banner->zone != run.look);
        if (kind > banner->kind || events->at[i].kind == EVENT_NEW_FLOOR)
            *banner = (Banner){kind, run.turn, banner->has_zone, banner->zone};
    }
    banner->has_zone = true;
    banner->zone = run.look;
}

static const KnownCreature *find_boss(const Frame *frame)
{
    for (int i = 0; i < frame->scene->monster_count && frame->ui->banner.kind == BANNER_BOSS; i++) {
        const KnownCreature *monster = &frame->scene->actors[i].creature;
        if (*monster_def(frame->ui->content, monster->kind)->opening)
            return monster;
    }
    return NULL;
}

bool banner_has_portrait(const Frame *frame, Rect area)
{
    return find_boss(frame) && ui_is_filled_in(frame->ui) && area.width >= PORTRAIT_WIDTH &&
           area.height >= PORTRAIT_HEIGHT;
}

void draw_banner_portrait(const Frame *frame, Rect area)
{
    const Ui *ui = frame->ui;
    canvas_fill(frame->canvas, area, L' ', ink_on(COLOR_TEXT, ui->shades.backdrop));
    draw_portrait(ui, frame->canvas, rect_centred_in(area, PORTRAIT_WIDTH, PORTRAIT_HEIGHT),
                  creature_portrait(ui, find_boss(frame)));
}

typedef struct {
    Text title;
    const char *line;
    Color color;
    Rgb frieze; // of the zone's wall, behind it
} Wording;

static Wording wording_of(const Frame *frame)
{
    const Ui *ui = frame->ui;
    const LookDef *look = &ui->content->looks[frame->scene->run.look];
    const KnownCreature *boss = find_boss(frame);
    const char *stirs = ui->content->messages[MSG_LAIR].text;
    switch (ui->banner.kind) {
    case BANNER_LEVEL:
        return (Wording){ui_fill(ui, LABEL_BANNER_LEVEL, .n = frame->scene->hero.level), "",
                         COLOR_YELLOW};
    case BANNER_ZONE:
        return (Wording){text_of(look->name), look->description, COLOR_WHITE,
                         terrain_portrait(ui, TERRAIN_WALL).own};
    case BANNER_MONSTER_HOUSE:
        return (Wording){words_refusal(&ui->words, MSG_MONSTER_HOUSE),
                         ui_text(ui, LABEL_HOUSE_BANNER), COLOR_MAGENTA, 0xa01888};
    default:
        return (Wording){text_of(boss ? words_monster(&ui->words, boss->kind, boss->level) : stirs),
                         boss ? stirs : "", COLOR_RED, 0xb02020};
    }
}

// The rows above what the hero sees, or those below it, whichever are more.
static Rect free_rows(const Frame *frame, Rect panel, const Camera *camera)
{
    if (!camera)
        return (Rect){panel.x, panel.y, panel.width, panel.height / 4};
    const Rect sight = frame->scene->sight;
    const int top = camera_cell(camera, rect_first(sight)).y;
    const int above = top - panel.y;
    const int below = panel.y + panel.height - top - sight.height;
    const int rows = clamp_int(max_int(above, below), 1, panel.height);
    // Where sight fills the panel, it takes the row furthest from the hero.
    const bool at_top = max_int(above, below) > 0
                            ? above >= below
                            : frame->canvas->cursor.y > panel.y + panel.height / 2;
    return (Rect){panel.x, at_top ? panel.y : panel.y + panel.height - rows, panel.width, rows};
}

static void write_centred(Canvas *canvas, Rect row, const char *text, Ink color)
{
    const Rect place = rect_centred_in(row, string_width(text), 1);
    canvas_print(canvas, rect_first(place), place.width, text, color);
}

void draw_banner(const Frame *frame, Rect panel, const Camera *camera)
{
    enum { MARGIN = 4, WIDEST = 80 };
    const Ui *ui = frame->ui;
    if (ui->banner.kind == BANNER_NONE)
        return;
    const Wording wording = wording_of(frame);
    const Rect room = free_rows(frame, panel, camera);
    Pen measure = pen_in(NULL, (Rect){0, 0, room.width - 2 * MARGIN, 0});
    pen_line(&measure, wording.line, ink(COLOR_TEXT));
    const int lines = pen_rows(&measure) < room.height ? pen_rows(&measure) : 0;
    const int text_width =
        max_int(string_width(wording.title.bytes),
                lines > 0 ? min_int(string_width(wording.line), measure.area.width) : 0);
    const Rect plate = rect_centred_in(room, text_width + MARGIN, 1 + lines);
    if (wording.frieze && ui_is_filled_in(ui)) {
        Portrait wall = terrain_portrait(ui, TERRAIN_WALL);
        wall.own = wording.frieze;
        const int border = min_int(plate.y - room.y, 2);
        draw_portrait(ui, frame->canvas, rect_centred_in(room, WIDEST, plate.height + 2 * border),
                      wall);
    }
    // With no frieze to set it off, the plate takes the colour.
    const bool is_bare = !wording.frieze || !ui_is_filled_in(ui);
    const Paint behind = !ui_has_shades(ui) ? COLOR_SELECTION
                         : is_bare          ? wording.color
                                            : COLOR_PANEL;
    canvas_fill(frame->canvas, plate, L' ', ink_on(COLOR_TEXT, behind));
    Ink title = ui_legible(ui, ink_on(is_bare ? COLOR_BACKGROUND : wording.color, behind));
    title.bold = !is_bare; // bold black is grey in many terminals
    write_centred(frame->canvas, (Rect){plate.x, plate.y, plate.width, 1}, wording.title.bytes,
                  title);
    Pen pen = pen_in(frame->canvas, (Rect){plate.x + MARGIN / 2, plate.y + 1, text_width, lines});
    pen_line(&pen, wording.line,
             ui_legible(ui, ink_on(is_bare ? COLOR_BACKGROUND : COLOR_TEXT, behind)));
}
