#include "emblem.h"
#include "runs.h"
#include "screens.h"

enum { RUNS_AT_FIRST = 3, WIDTH = 76, HEIGHT = 22 };

typedef struct {
    Label label;
    Sequel *open;        // or else:
    const SavedRun *run; // or else, with neither, the rest of the runs
} Choice;

typedef struct {
    Arena arena;
    SavedRuns runs;
    bool shows_all_runs, first_visit;
    Choice *choices;
    List list;
} Title;

static void start_main_dungeon(Ui *ui)
{
    ui_start_run(ui, content_main_dungeon(ui->content), ui_draw_seed(ui), false);
}

static DungeonKind find_tutorial(const Ui *ui)
{
    for (DungeonKind kind = 0; kind < content_count(ui->content, CATALOG_DUNGEONS); kind++)
        if (ui->content->dungeons[kind].tutorial)
            return kind;
    return NO_KIND;
}

static void start_tutorial(Ui *ui)
{
    ui_start_run(ui, find_tutorial(ui), ui_draw_seed(ui), false);
}

// The date in UTC, so that it is the same for everyone.
static int daily_seed(const Ui *ui)
{
    return ui->session->home.clock->utc_date();
}

static void start_daily(Ui *ui)
{
    ui_start_run(ui, content_main_dungeon(ui->content), (uint64_t)daily_seed(ui), true);
}

static void offer(Title *title, Choice choice)
{
    *ARENA_APPEND(&title->arena, title->choices, title->list.count) = choice;
}

static void gather_choices(const Ui *ui, Title *title)
{
    static const Choice always[] = {
        {LABEL_MENU_NEW_RUN, start_main_dungeon},
        {LABEL_MENU_DAILY, start_daily},
        {LABEL_MENU_DUNGEONS, open_dungeons},
        {LABEL_MENU_SCORES, open_scores},
        {LABEL_MENU_BESTIARY, open_bestiary},
        {LABEL_MENU_ITEM_BOOK, open_item_book},
        {LABEL_MENU_SETTINGS, open_settings},
        {LABEL_MENU_HELP, open_help},
        {LABEL_MENU_QUIT, ui_quit},
    };
    title->choices = NULL;
    title->list.count = 0;
    const int shown =
        title->shows_all_runs ? title->runs.count : min_int(title->runs.count, RUNS_AT_FIRST);
    for (int i = 0; i < shown; i++)
        offer(title, (Choice){LABEL_MENU_CONTINUE, .run = &title->runs.at[i]});
    if (shown < title->runs.count)
        offer(title, (Choice){.label = LABEL_MENU_MORE_RUNS});
    if (title->first_visit && find_tutorial(ui) != NO_KIND)
        offer(title, (Choice){LABEL_MENU_TUTORIAL, start_tutorial});
    for (int i = 0; i < COUNT_OF(always); i++)
        offer(title, always[i]);
}

static Text describe_run(const Ui *ui, const SavedRun *run)
{
    const RunHeading *heading = &run->heading;
    if (!run->has_heading)
        return text_printable(run->id);
    return ui_fill(
        ui, heading->notes.practice ? LABEL_SAVED_PRACTICE : LABEL_SAVED_RUN,
        .name = heading->dungeon == NO_KIND ? "?" : ui->content->dungeons[heading->dungeon].name,
        .n = heading->depth, .m = heading->level);
}

static void paint_choice(const Ui *ui, const void *owner, int index, Pen *pen)
{
    const Title *title = owner;
    const Choice *choice = &title->choices[index];
    const Text text = ui_fill(
        ui, choice->label, .name = ui->content->dungeons[content_main_dungeon(ui->content)].name,
        .n = choice->open == start_daily ? daily_seed(ui) : title->runs.count - RUNS_AT_FIRST);
    pen_column(pen, string_width(text.bytes) + 2, text.bytes, ink(COLOR_WHITE));
    if (choice->run)
        pen_column(pen, pen->area.width, describe_run(ui, choice->run).bytes, ink(COLOR_DIM));
}

static void draw(Ui *ui, void *state, Canvas *canvas)
{
    Title *title = state;
    const Rect all = window_of(canvas, WIDTH, HEIGHT);
    const int side = is_narrow(canvas) ? 2 : EMBLEM_WIDTH + 6;
    if (!is_narrow(canvas))
        draw_emblem(ui, canvas, (Point){all.x + 1, all.y + 4}, EMBLEM_WHOLE);
    Pen pen = pen_in(canvas, (Rect){all.x + side, all.y + 2, all.width - side, 4});
    pen_write(&pen, ui_text(ui, LABEL_GAME_NAME), bold(COLOR_SAND));
    if (ui->glyphs <= GLYPHS_NARROW)
        pen_write(&pen, "   壺守", ink(COLOR_BROWN));
    pen_end(&pen);
    pen_line(&pen, ui_text(ui, LABEL_GAME_TAGLINE), ink(COLOR_DIM));
    list_draw(ui, &title->list, canvas,
              (Rect){all.x + side, all.y + 6, all.width - side - 1, all.height - 7}, paint_choice,
              title);
    DRAW_HINTS(ui, canvas, "", {ACTION_UP, LABEL_HINT_MOVE}, {ACTION_DOWN, LABEL_HINT_MOVE},
               {ACTION_CONFIRM, LABEL_HINT_CHOOSE});
}

static void input(Ui *ui, void *state, const Input *input)
{
    Title *title = state;
    const ListResult result = list_input(ui, &title->list, input);
    const Choice *choice = &title->choices[title->list.chosen];
    if (result == LIST_CANCELLED) {
        title->list.chosen = title->list.count - 1;
    } else if (result == LIST_UNMOVED && ui_action(ui, CONTEXT_PLAY, input) == ACTION_HELP) {
        open_help(ui);
    } else if (result == LIST_UNMOVED && ui_action(ui, CONTEXT_PLAY, input) == ACTION_QUIT) {
        ui_quit(ui);
    } else if (result == LIST_CONFIRMED && choice->open) {
        choice->open(ui);
    } else if (result == LIST_CONFIRMED && choice->run) {
        ui_resume(ui, choice->run->id);
    } else if (result == LIST_CONFIRMED) {
        title->shows_all_runs = true;
        gather_choices(ui, title);
    }
}

static void close_title(void *state)
{
    arena_free(&((Title *)state)->arena);
}

void open_title(Ui *ui)
{
    static const ActionRange ranks[] = {{ACTION_UP, ACTION_CANCEL}};
    static const ScreenType type = {draw, input, .close = close_title, RANKS(ranks)};
    ui_pop_to(ui, NULL);
    Title *title = ui_push(ui, &type, sizeof *title);
    const RunHome *home = &ui->session->home;
    title->runs = saved_runs_list(home->storage, view_content(home->game), &title->arena);
    title->first_visit = true;
    for (MonsterKind kind = 0; kind < content_count(ui->content, CATALOG_MONSTERS); kind++)
        title->first_visit &= ui->session->book.monster_levels[kind] == 0;
    gather_choices(ui, title);
}

void ui_show_title(Ui *ui)
{
    session_close(ui->session);
    ui_follow_session(ui);
    open_title(ui);
}
