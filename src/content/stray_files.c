// Files that look meant for the game but that it will not read, each with its cure.
#include "loader.h"

#include "tsubomori/base/files.h"

#include <string.h>
#include <strings.h>

static const Names subfolder_names = NAMES("effects", "floors", "lang", "presets");

typedef struct {
    Arena arena;
    Problems *warnings;
} Inspection;

static bool has_suffix(const char *name, const char *suffix)
{
    const size_t length = strlen(name);
    return length >= strlen(suffix) && strcasecmp(name + length - strlen(suffix), suffix) == 0;
}

static bool has_any_suffix(const char *name, const Names *suffixes)
{
    for (int i = 0; i < suffixes->count; i++)
        if (has_suffix(name, suffixes->at[i]))
            return true;
    return false;
}

static bool is_data(const char *name)
{
    return has_suffix(name, ".ini") || has_suffix(name, ".lua");
}

// What editors add or offer in place of the right ending. Backups are meant to lie unread.
static bool is_saved_as_text(const char *name)
{
    return has_any_suffix(name, &(Names)NAMES(".txt", ".text", ".rtf", ".cfg", ".conf"));
}

static void warn(Inspection *inspection, const char *folder, const char *name, const char *cure)
{
    problem(inspection->warnings,
            (Origin){arena_printf(&inspection->arena, "%s/%s", folder, name), 0},
            "warning: this is never read; %s", cure);
}

// Renaming must never be the advice where it would overwrite something.
static void warn_of_name(Inspection *inspection, const char *folder, const char *name,
                         const char *meant)
{
    const char *path = arena_printf(&inspection->arena, "%s/%s", folder, meant);
    warn(inspection, folder, name,
         arena_printf(&inspection->arena, "did you mean '%s'? %s", meant,
                      file_exists(path) || folder_exists(path) ? "Merge the two" : "Rename it"));
}

// The name up to its first dot, with another ending.
static const char *with_ending(Inspection *inspection, const char *name, const char *ending)
{
    return arena_printf(&inspection->arena, "%.*s%s", (int)strcspn(name, "."), name, ending);
}

static bool is_scenario(const char *path)
{
    Problems ignored = {0};
    const FileBytes file = file_read(path, INI_MAX_FILE_SIZE, &ignored);
    const bool found = file.bytes && strcasestr(file.bytes, "[map]");
    free(file.bytes);
    problems_free(&ignored);
    return found;
}

static bool is_read_at_top(const char *name)
{
    const int known = names_find(&data_file_names, name);
    return strcmp(name, known != NO_NAME ? data_file_names.at[known] : "init.lua") == 0;
}

static void inspect_file(Inspection *inspection, const char *folder, const char *name)
{
    if (is_read_at_top(name) || (!is_data(name) && !is_saved_as_text(name) && strchr(name, '.')))
        return;
    const char *as_ini = with_ending(inspection, name, ".ini");
    const NearestName nearest = names_nearest(&data_file_names, as_ini);
    const int respelled = names_find_loosely(&data_file_names, as_ini);
    if (strcasestr(name, ".lua"))
        warn(inspection, folder, name,
             file_exists(arena_printf(&inspection->arena, "%s/init.lua", folder))
                 ? "move it into effects/"
                 : "name it 'init.lua', or move it into effects/");
    else if (respelled != NO_NAME)
        warn_of_name(inspection, folder, name, data_file_names.at[respelled]);
    else if (nearest.edits <= SLIP_EDITS && strcasestr(name, ".ini"))
        warn_of_name(inspection, folder, name, nearest.name);
    else if (strcasestr(name, ".ini") &&
             !is_scenario(arena_printf(&inspection->arena, "%s/%s", folder, name)))
        warn(inspection, folder, name,
             "put its sections in a file that the game knows, such as monsters.ini or spawns.ini");
}

static void inspect_subfolder(Inspection *inspection, const char *folder, const char *ending)
{
    const FolderListing files = folder_list(&inspection->arena, folder, "");
    for (int i = 0; i < files.count; i++) {
        const char *name = files.names[i];
        const char *dot = strrchr(name, '.');
        const bool is_read = dot && strcmp(dot, ending) == 0;
        if (!is_read &&
            (has_suffix(name, ending) || (strcasestr(name, ending) && is_saved_as_text(name))))
            warn_of_name(inspection, folder, name, with_ending(inspection, name, ending));
    }
}

static bool holds_a_layer(Inspection *inspection, const char *folder)
{
    const FolderListing files = folder_list(&inspection->arena, folder, "");
    for (int i = 0; i < files.count; i++)
        if (is_read_at_top(files.names[i]) ||
            names_find(&subfolder_names, files.names[i]) != NO_NAME)
            return true;
    return false;
}

static void inspect_folder(Inspection *inspection, const Layer *layer, const char *name)
{
    const char *path = layer_path(&inspection->arena, layer, name);
    const NearestName nearest = names_nearest(&subfolder_names, name);
    if (strcmp(name, nearest.name) == 0)
        inspect_subfolder(inspection, path, strcmp(name, "effects") == 0 ? ".lua" : ".ini");
    else if (nearest.edits <= 1 || strncasecmp(name, "lang", strlen("lang")) == 0)
        warn_of_name(inspection, layer->folder, name, nearest.edits <= 1 ? nearest.name : "lang");
    else if (layer->role == LAYER_PLAYER && strcmp(name, "mods") != 0 &&
             names_nearest(&(Names)NAMES("mods"), name).edits <= 1)
        warn_of_name(inspection, layer->folder, name, "mods");
    else if (layer->role == LAYER_MOD && holds_a_layer(inspection, path))
        warn(inspection, layer->folder, name, "move what is in it up one folder");
    else if (layer->role == LAYER_MOD && folder_list(&inspection->arena, path, ".lua").count > 0)
        warn(inspection, layer->folder, name, "move its scripts into effects/");
    else if (layer->role == LAYER_PLAYER && strcmp(name, "mods") != 0 &&
             holds_a_layer(inspection, path))
        warn(inspection, layer->folder, name, "if it is a mod, move it into mods/");
}

static void inspect_mods_folder(Inspection *inspection, const char *folder)
{
    const Names archives =
        NAMES(".zip", ".7z", ".rar", ".tar", ".gz", ".tgz", ".xz", ".bz2", ".zst");
    const FolderListing files = folder_list(&inspection->arena, folder, "");
    for (int i = 0; i < files.count; i++) {
        const char *name = files.names[i];
        const char *unpacked =
            arena_printf(&inspection->arena, "%s/%s", folder, with_ending(inspection, name, ""));
        if (folder_exists(arena_printf(&inspection->arena, "%s/%s", folder, name)))
            continue;
        if (has_any_suffix(name, &archives) && !folder_exists(unpacked))
            warn(inspection, folder, name, "unpack it into a folder of its own in mods/");
        else if (is_data(name))
            warn(inspection, folder, name, "move it into a folder of its own in mods/");
    }
}

void warn_of_stray_files(Content *content)
{
    Inspection inspection = {.warnings = &content->warnings};
    for (const Layer *layer = content->layers; layer < content->layers + content->layer_count;
         layer++) {
        const FolderListing files = folder_list(&inspection.arena, layer->folder, "");
        for (int i = 0; i < files.count; i++) {
            if (is_read_at_top(files.names[i]))
                continue;
            if (folder_exists(layer_path(&inspection.arena, layer, files.names[i])))
                inspect_folder(&inspection, layer, files.names[i]);
            else
                inspect_file(&inspection, layer->folder, files.names[i]);
        }
        if (layer->role == LAYER_PLAYER)
            inspect_mods_folder(&inspection, layer_path(&inspection.arena, layer, "mods"));
    }
    arena_free(&inspection.arena);
}
