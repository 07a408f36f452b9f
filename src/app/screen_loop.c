#include "tsubomori/app/screen_loop.h"

#include "tsubomori/base/rng.h"
#include "tsubomori/term/terminal.h"

#include <string.h>
#include <unistd.h>

uint64_t random_seed(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    Rng rng =
        rng_seeded((uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec, (uint64_t)getpid());
    return rng_next(&rng);
}

static Ui *create_ui(const Setup *setup, const Options *options, const Terminal *terminal)
{
    UiConfig config = {setup->game,
                       setup->content->settings,
                       setup->save_folder,
                       setup->config_folder,
                       terminal_has_unicode(terminal),
                       terminal_colors(terminal),
                       random_seed(),
                       terminal_now()};
    config.settings.ascii |= option_given(options, OPTION_ASCII);
    if (option_given(options, OPTION_VIEW))
        config.settings.view = (ViewMode)names_find(&view_mode_names, options->texts[OPTION_VIEW]);
    return ui_create(&config);
}

static void show_frame(Ui *ui, Terminal *terminal, const Content *content)
{
    terminal_apply_settings(terminal, ui_settings(ui), content->palettes);
    do {
        ui_draw(ui, terminal_canvas(terminal));
        terminal_show(terminal);
    } while (ui_frame_shown(ui));
}

// Gives the request that ended it. Keys that arrive together get one frame.
static UiRequest drive(Ui *ui, Terminal *terminal, const Content *content)
{
    for (;;) {
        show_frame(ui, terminal, content);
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

static void show_opening(Ui *ui, const Setup *setup, Opening opening)
{
    if (opening.starts_run)
        opening.run = run_begin(setup->save_folder, setup->game, opening.notes);
    if (opening.run)
        ui_play(ui, opening.run, opening.notice ? opening.notice : "");
    else if (opening.replay)
        ui_watch(ui, opening.replay);
    else
        ui_show_title(ui);
}

// Loads the data afresh and takes up the same run in it. If the files have meanwhile been broken,
// the old data stays.
static Opening reload(Setup *setup, const Options *options, Run *run, Text *notice)
{
    const Text id = text_of(run ? run_id(run) : "");
    if (run)
        run_close(run);
    Setup fresh;
    if (setup_open(&fresh, options) == EXIT_FINE) {
        const Setup old = *setup;
        *setup = fresh;
        fresh = old;
    }
    setup_close(&fresh);
    return (Opening){.run =
                         run ? run_resume(setup->save_folder, id.bytes, setup->game, notice) : NULL,
                     .notice = notice->bytes};
}

static ExitStatus close_run(const Setup *setup, Run *run)
{
    const bool over = run && run_is_finished(run);
    const int error = run ? run_close(run) : 0;
    if (error && !setup->save_folder)
        return report_no_home("the run to be saved", "XDG_DATA_HOME");
    if (error)
        return failure("cannot save in %s: %s; make room or make it writable, or set XDG_DATA_HOME",
                       setup->save_folder, strerror(error));
    if (run && !over) {
        puts("Your run is saved. 'tsubomori --continue' takes it up again.");
        fflush(stdout);
        clearerr(stdout); // the terminal may be gone
    }
    return EXIT_FINE;
}

ExitStatus run_screens(Setup *setup, const Options *options, Opening opening)
{
    Text notice;
    Terminal *terminal = terminal_open(options->utf8_locale, &notice);
    if (!terminal) {
        replay_close(opening.replay);
        if (opening.run)
            run_close(opening.run);
        return failure("%s", notice.bytes);
    }
    Options current = *options;
    Run *run = NULL;
    for (UiRequest request = UI_CARRY_ON; request != UI_QUIT;) {
        if (request == UI_RELOAD_LANGUAGE && options->utf8_locale)
            current.texts[OPTION_LANG] = NULL;
        if (request != UI_CARRY_ON) {
            opening = reload(setup, &current, run, &notice);
            terminal_forget_screen(terminal);
        }
        Ui *ui = create_ui(setup, &current, terminal);
        show_opening(ui, setup, opening);
        if (request != UI_CARRY_ON)
            ui_reopen_settings(ui, request);
        request = drive(ui, terminal, setup->content);
        run = ui_destroy(ui);
    }
    terminal_close(terminal);
    return close_run(setup, run);
}
