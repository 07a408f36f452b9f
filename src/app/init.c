// `tsubomori init`
#include "tsubomori/app/setup.h"
#include "tsubomori/app/subcommands.h"
#include "tsubomori/base/files.h"
#include "tsubomori/content/ini.h"

#include <errno.h>
#include <string.h>

static const char preamble[] =
    "; This file is laid over the game's own. Remove the ';' from a line to change it;\n"
    "; whatever stays commented out follows the game's defaults.\n\n";

static const char table_preamble[] =
    "; The game's rows are shown commented out. Under 'keep = edit':\n"
    ";   to change a row, remove its ';' and give it another rate or other floors;\n"
    ";   to remove a row, do the same and give it 'rate 0';\n"
    ";   to add a row, write a new one.\n"
    "; To replace a whole table, write 'keep = no' and give every row that you want.\n\n";

static void write_commented(FILE *out, char *text, bool has_tables)
{
    fputs(has_tables ? table_preamble : preamble, out);
    for (const char *line = string_split(&text, "\n"); line; line = string_split(&text, "\n")) {
        const bool as_it_is = !*line || *line == ';' || *line == '[';
        if (*line || text)
            fprintf(out, "%s%s\n", as_it_is ? "" : "; ", line);
        if (*line == '[' && has_tables)
            fputs("keep = edit\n", out);
    }
}

static void write_starter(Setup *setup, const char *name, Problems *problems)
{
    const char *path = arena_printf(&setup->arena, "%s/%s", setup->config_folder, name);
    const FileBytes shipped =
        file_read(arena_printf(&setup->arena, "%s/%s", setup->data_folder, name), INI_MAX_FILE_SIZE,
                  problems);
    if (!shipped.bytes)
        return;
    const Text shown = text_printable(path);
    FILE *out = fopen(path, "wxe");
    if (out) {
        write_commented(out,
                        shipped.bytes + (string_skip_byte_order_mark(shipped.bytes, shipped.size) -
                                         shipped.bytes),
                        strcmp(name, "spawns.ini") == 0);
        const bool failed = ferror(out);
        if (fclose(out) == 0 && !failed) {
            printf("wrote %s\n", shown.bytes);
        } else {
            problem(problems, (Origin){path, 0}, "cannot be written: %s", strerror(errno));
            remove(path);
        }
    } else if (errno == EEXIST) {
        printf("kept %s\n", shown.bytes);
    } else {
        problem(problems, (Origin){path, 0},
                "cannot be written: %s; make the folder writable, or set XDG_CONFIG_HOME",
                strerror(errno));
    }
    free(shipped.bytes);
}

static ExitStatus write_starters(Setup *setup)
{
    static const char *const names[] = {"keys.ini", "settings.ini", "spawns.ini", "colors.ini"};
    if (!setup->config_folder)
        return report_no_home("your files", "XDG_CONFIG_HOME");
    if (!folder_create(arena_printf(&setup->arena, "%s/mods", setup->config_folder)))
        return failure("cannot create %s: %s; make it writable, or set XDG_CONFIG_HOME",
                       setup->config_folder, strerror(errno));
    Problems problems = {0};
    for (int i = 0; i < COUNT_OF(names); i++)
        write_starter(setup, names[i], &problems);
    return report_problems(&problems);
}

ExitStatus init_main(const Options *options)
{
    Setup setup;
    setup_find_folders(&setup, options);
    const ExitStatus status = write_starters(&setup);
    setup_close(&setup);
    return status;
}
