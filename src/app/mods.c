// `tsubomori mods`. It loads nothing, so that a mod which stops the game can be switched off.
#include "tsubomori/app/setup.h"
#include "tsubomori/app/subcommands.h"
#include "tsubomori/base/files.h"

#include <errno.h>
#include <string.h>

static const char *switch_of(Setup *setup, const char *folder, const char *name)
{
    return mod_switch_path(&setup->arena, arena_printf(&setup->arena, "%s/%s", folder, name));
}

// Leaves `path` alone if no name is given.
static ExitStatus find_switch(Setup *setup, const char *folder, const Names *mods, const char *name,
                              const char **path)
{
    if (!name)
        return EXIT_FINE;
    if (mods->count == 0)
        return usage_error("there is no mod '%s': there are none in %s", name, folder);
    int mod = mods->count - 1;
    while (mod >= 0 && strcmp(mods->at[mod], name) != 0)
        mod--;
    mod = mod >= 0 ? mod : option_choice("mod", mods, name);
    if (mod == NO_NAME)
        return EXIT_BAD_USAGE;
    *path = switch_of(setup, folder, mods->at[mod]);
    return EXIT_FINE;
}

static ExitStatus set_switch(const char *path, bool on)
{
    FILE *marker = on ? NULL : fopen(path, "ae");
    const bool done = on ? !file_exists(path) || remove(path) == 0 : marker && fclose(marker) == 0;
    return done ? EXIT_FINE : failure("cannot change %s: %s", path, strerror(errno));
}

static ExitStatus list_mods(Setup *setup, const Options *options)
{
    if (!setup->config_folder)
        return report_no_home("mods", "XDG_CONFIG_HOME");
    const char *folder = arena_printf(&setup->arena, "%s/mods", setup->config_folder);
    const FolderListing entries = folder_list(&setup->arena, folder, "");
    Names mods = {.at = entries.names};
    for (int i = 0; i < entries.count; i++)
        if (folder_exists(arena_printf(&setup->arena, "%s/%s", folder, entries.names[i])))
            mods.at[mods.count++] = entries.names[i];

    const char *off = NULL;
    const char *on = NULL;
    ExitStatus status = find_switch(setup, folder, &mods, options->texts[OPTION_OFF], &off);
    if (status == EXIT_FINE)
        status = find_switch(setup, folder, &mods, options->texts[OPTION_ON], &on);
    if (status == EXIT_FINE && off)
        status = set_switch(off, false);
    if (status == EXIT_FINE && on)
        status = set_switch(on, true);
    if (status == EXIT_FINE && mods.count == 0)
        printf("There are no mods in %s\n", text_printable(folder).bytes);
    for (int i = 0; i < mods.count && status == EXIT_FINE; i++)
        printf("%-3s %s\n", file_exists(switch_of(setup, folder, mods.at[i])) ? "off" : "on",
               text_printable(mods.at[i]).bytes);
    return status;
}

ExitStatus mods_main(const Options *options)
{
    Setup setup;
    setup_find_folders(&setup, options);
    const ExitStatus status = list_mods(&setup, options);
    setup_close(&setup);
    return status;
}
