#include "tsubomori/app/setup.h"

#include "tsubomori/base/files.h"
#include "tsubomori/script/script.h"
#include "tsubomori/turn/turn.h"

#include <stdlib.h>
#include <string.h>

// The XDG rules: a variable that is empty or relative counts as unset.
static const char *user_folder(Arena *arena, const char *variable, const char *under_home)
{
    const char *base = getenv(variable);
    const char *home = getenv("HOME");
    if (base && base[0] == '/')
        return arena_printf(arena, "%s/tsubomori", base);
    return home && *home ? arena_printf(arena, "%s/%s/tsubomori", home, under_home) : NULL;
}

void setup_find_folders(Setup *setup, const Options *options)
{
    *setup = (Setup){0};
    const char *data = options->texts[OPTION_DATA];
    setup->data_folder =
        data ? data : arena_copy(&setup->arena, options->environment.installed_folder);
    setup->config_folder = user_folder(&setup->arena, "XDG_CONFIG_HOME", ".config");
    setup->save_folder = user_folder(&setup->arena, "XDG_DATA_HOME", ".local/share");
    setup->preferences = disk_storage(setup->config_folder);
    setup->saves = disk_storage(setup->save_folder);
}

ExitStatus report_problems(Problems *problems)
{
    const bool any = problems->count > 0;
    problems_print(problems, stderr);
    problems_free(problems);
    return any ? EXIT_BAD_DATA : EXIT_FINE;
}

ExitStatus report_no_home(const char *wanted, const char *variable)
{
    return failure("there is nowhere for %s, as HOME is not set; set HOME or %s to a folder",
                   wanted, variable);
}

static bool check_choices(Setup *setup, const Options *options)
{
    const char *language = options->texts[OPTION_LANG];
    if (language && content_find_language(setup->content, language) == NO_NAME &&
        option_choice("language", &setup->content->languages, language) == NO_NAME)
        return false;
    const char *dungeon = options->texts[OPTION_DUNGEON];
    setup->dungeon = dungeon
                         ? option_choice("dungeon", &setup->content->ids[CATALOG_DUNGEONS], dungeon)
                         : content_main_dungeon(setup->content);
    return setup->dungeon != NO_KIND;
}

ExitStatus setup_open(Setup *setup, const Options *options)
{
    setup_find_folders(setup, options);
    const Environment *environment = &options->environment;
    const ContentRequest request = {setup->data_folder,
                                    setup->config_folder,
                                    options->texts[OPTION_LANG],
                                    environment->utf8 ? environment->languages.bytes : NULL,
                                    options->texts[OPTION_DATA] ? environment->installed_folder
                                                                : NULL,
                                    options->overlay};
    Problems problems = {0};
    setup->content = content_load(&request, &problems);
    // What takes --view may draw on the terminal, where a script must not write.
    setup->game =
        setup->content
            ? scripted_game_create_printing(
                  setup->content,
                  has_bit(options->subcommand->options, OPTION_VIEW) ? NULL : stderr, &problems)
            : NULL;
    if (!setup->game)
        return report_problems(&problems);
    return check_choices(setup, options) ? EXIT_FINE : EXIT_BAD_USAGE;
}

void setup_close(Setup *setup)
{
    scripted_game_destroy(setup->game);
    content_free(setup->content);
    arena_free(&setup->arena);
}

ExitStatus with_setup(const Options *options, SetupUser *user)
{
    Setup setup;
    ExitStatus status = setup_open(&setup, options);
    if (setup.content)
        problems_print(&setup.content->warnings, stderr);
    if (status == EXIT_FINE)
        status = user(&setup, options);
    setup_close(&setup);
    return status;
}

RunHome setup_run_home(const Setup *setup)
{
    return (RunHome){setup->game, &setup->saves, &system_clock};
}

Session *setup_create_session(const Setup *setup)
{
    return session_create(setup_run_home(setup), &setup->preferences);
}

ExitStatus setup_start_run(Setup *setup, const Options *options, uint64_t seed)
{
    const char *path = options->texts[OPTION_SCENARIO];
    Problems problems = {0};
    Plan plan;
    if (!path)
        game_start(setup->game, seed, setup->dungeon);
    else if (plan_load(&plan, setup->content, path, &setup->arena, &problems))
        game_start_scenario(setup->game, seed, &plan);
    return report_problems(&problems);
}
