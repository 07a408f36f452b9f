#include "tsubomori/app/screen_loop.h"

#include "tsubomori/base/rng.h"
#include "tsubomori/session/notices.h"
#include "tsubomori/term/terminal.h"

#include <string.h>
#include <time.h>
#include <unistd.h>

enum { FRAME_HEAD_START_NS = 100000 };

uint64_t random_seed(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    Rng rng =
        rng_seeded((uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec, (uint64_t)getpid());
    return rng_next(&rng);
}

static Ui *create_ui(Session *session, const Options *options, const Terminal *terminal)
{
    UiConfig config = {session,
                       view_content(session->home.game)->settings,
                       terminal_has_unicode(terminal),
                       terminal_colors(terminal),
                       random_seed(),
                       terminal_now()};
    config.settings.ascii |= option_given(options, OPTION_ASCII);
    if (option_given(options, OPTION_VIEW))
        config.settings.view =
            (ViewMode)names_find_loosely(&view_mode_names, options->texts[OPTION_VIEW]);
    return ui_create(&config);
}

static void show_frame(Ui *ui, Session *session, Terminal *terminal)
{
    if (ui_doubts_widths(ui) && terminal_has_narrow_blocks(terminal))
        ui_trust_widths(ui);
    terminal_apply_settings(terminal, ui_settings(ui), view_content(session->home.game)->palettes);
    do {
        session_before_frame(session);
        ui_draw(ui, terminal_canvas(terminal));
        terminal_show(terminal);
        // The terminal is often woken on this very core, and would wait for the saving below.
        // Yielding is not enough to let it go first.
        if (session->run)
            nanosleep(&(struct timespec){.tv_nsec = FRAME_HEAD_START_NS}, NULL);
    } while (session_after_frame(session));
}

// Gives the request that ended it. Keys that arrive together get one frame.
static UiRequest drive(Ui *ui, Session *session, Terminal *terminal)
{
    for (;;) {
        show_frame(ui, session, terminal);
        Input input = terminal_wait(terminal, ui_deadline(ui));
        do {
            const UiRequest request = ui_input(ui, &input);
            if (request == UI_DROP_KEYS)
                terminal_drop_keys(terminal);
            else if (request == UI_REDRAW)
                terminal_forget_screen(terminal);
            else if (request == UI_SUSPEND)
                terminal_suspend(terminal);
            else if (request != UI_CARRY_ON)
                return request;
            input = terminal_take(terminal);
        } while (input.kind != INPUT_NONE);
    }
}

static void show_opening(Ui *ui, const Opening *opening)
{
    Session *session = opening->session;
    if (opening->starts_run)
        session_begin(session, opening->notes);
    if (session->run)
        ui_play(ui);
    else if (session->replay)
        ui_watch(ui);
    else
        ui_show_title(ui);
    ui_show_warnings(ui);
    if (opening->lacking_run)
        ui_offer_copy(ui, opening->lacking_run, opening->why);
}

// Loads the data afresh, for a new session. If the files have meanwhile been broken, the old data
// stays.
static Session *reload(Setup *setup, const Options *options, Session *session)
{
    session_destroy(session);
    Setup fresh;
    if (setup_open(&fresh, options) == EXIT_FINE) {
        const Setup old = *setup;
        *setup = fresh;
        fresh = old;
    }
    setup_close(&fresh);
    return setup_create_session(setup);
}

static ExitStatus close_session(const Setup *setup, Session *session)
{
    const bool lives = session->run && !session_is_over(session);
    const int error = session_destroy(session);
    if (error && !setup->save_folder)
        return report_no_home("the run to be saved", "XDG_DATA_HOME");
    const Words words = {setup->content, &setup->content->keymap};
    if (error)
        return failure("%s", words_label(&words, LABEL_NOT_SAVED,
                                         (Args){.name = setup->save_folder,
                                                .text = words_error(&words, error)})
                                 .bytes);
    if (lives) {
        puts(label_text(&words, LABEL_SAVED));
        fflush(stdout);
        clearerr(stdout); // the terminal may be gone
    }
    return EXIT_FINE;
}

ExitStatus screen_loop(Setup *setup, const Options *options, Opening opening)
{
    Session *session = opening.session;
    Text notice;
    Terminal *terminal = terminal_open(options->environment.utf8, &notice);
    if (!terminal) {
        session_destroy(session);
        return failure("%s", opening.lacking_run ? opening.why.bytes : notice.bytes);
    }
    Options current = *options;
    Ui *ui = create_ui(session, &current, terminal);
    show_opening(ui, &opening);
    for (UiRequest request; (request = drive(ui, session, terminal)) != UI_QUIT;) {
        if (request == UI_RELOAD_LANGUAGE && options->environment.utf8)
            current.texts[OPTION_LANG] = NULL;
        const Text id = text_of(session->run ? run_id(session->run) : "");
        ui_destroy(ui);
        session = reload(setup, &current, session);
        terminal_forget_screen(terminal);
        ui = create_ui(session, &current, terminal);
        ui_show_title(ui);
        if (id.length > 0)
            ui_resume(ui, id.bytes);
        if (id.length == 0 || session->run)
            ui_reopen_settings(ui, request);
    }
    ui_destroy(ui);
    terminal_close(terminal);
    return close_session(setup, session);
}

ExitStatus with_screen_setup(const Options *options, SetupUser *user)
{
    if (option_given(options, OPTION_VIEW) &&
        option_choice("view", &view_mode_names, options->texts[OPTION_VIEW]) == NO_NAME)
        return EXIT_BAD_USAGE;
    Options fitted = *options;
    const char *language = options->texts[OPTION_LANG];
    if (!options->environment.utf8 && language && strcmp(language, "en") != 0)
        failure("--lang needs a UTF-8 locale, such as LANG=C.UTF-8; playing in English");
    if (!options->environment.utf8)
        fitted.texts[OPTION_LANG] = "en"; // nothing else could be shown
    return with_setup(&fitted, user);
}
