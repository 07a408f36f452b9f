// Files that look meant for the game but that it will not read, each with its cure.
#include "loader.h"

#include "tsubomori/base/files.h"

#include <string.h>
#include <strings.h>

static const Names subfolder_names =
    NAMES("effects", "floors", "lang", "presets", "sprites", "vaults");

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

static const char *inside(Inspection *inspection, const char *folder, const char *name)
{
    return arena_printf(&inspection->arena, "%s/%s", folder, name);
}

// With no cure, nothing is wrong.
static void warn(Inspection *inspection, const char *folder, const char *name, const char *cure)
{
    if (cure)
        problem(inspection->warnings, (Origin){inside(inspection, folder, name), 0},
                "warning: this is never read; %s", cure);
}

// Renaming must never be the advice where it would overwrite something.
static void warn_of_name(Inspection *inspection, const char *folder, const char *name,
                         const char *meant)
{
    const char *path = inside(inspection, folder, meant);
    warn(inspection, folder, name,
         arena_printf(&inspection->arena, "did you mean '%s'? %s", meant,
                      file_exists(path) || folder_exists(path) ? "Merge the two" : "Rename it"));
}

// The name up to its first dot, with another ending.
static const char *with_ending(Inspection *inspection, const char *name, const char *ending)
{
    return arena_printf(&inspection->arena, "%.*s%s", (int)strcspn(name, "."), name, ending);
}

// Where its sections belong, going by their headings; NULL for a scenario, which may lie anywhere.
static const char *cure_by_content(const char *path)
{
    static const char *const cures[][2] = {
        {"[map]", NULL},
        {"[settings]", "put its lines in settings.ini"},
        {"[keys]", "put its lines in keys.ini"},
        {".monsters]", "put its sections in spawns.ini"},
        {".items]", "put its sections in spawns.ini"},
        {"", "put its sections in a file that the game knows, such as monsters.ini or items.ini"},
    };
    Problems ignored = {0};
    const FileBytes file = file_read(path, INI_MAX_FILE_SIZE, &ignored);
    int i = 0;
    while (!strcasestr(file.bytes ? file.bytes : "", cures[i][0]))
        i++;
    free(file.bytes);
    problems_free(&ignored);
    return cures[i][1];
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
             file_exists(inside(inspection, folder, "init.lua"))
                 ? "move it into effects/"
                 : "name it 'init.lua', or move it into effects/");
    else if (respelled != NO_NAME)
        warn_of_name(inspection, folder, name, data_file_names.at[respelled]);
    else if (nearest.edits <= SLIP_EDITS && strcasestr(name, ".ini"))
        warn_of_name(inspection, folder, name, nearest.name);
    else if (strcasestr(name, ".ini"))
        warn(inspection, folder, name, cure_by_content(inside(inspection, folder, name)));
}

// "items" for the parts of items.ini, and so on.
static bool is_folder_of_parts(const char *name)
{
    Text file = text_of(name);
    text_append(&file, ".ini");
    return is_read_at_top(file.bytes);
}

static bool is_part_of_a_layer(const char *name)
{
    return is_read_at_top(name) || names_find(&subfolder_names, name) != NO_NAME;
}

// Whether it has such a name in it, up to that many folders down.
static bool holds(Inspection *inspection, const char *folder, bool (*is_sought)(const char *),
                  int depth)
{
    const FolderListing files = folder_list(&inspection->arena, folder, "");
    for (int i = 0; i < files.count; i++)
        if (is_sought(files.names[i]) ||
            (depth > 0 &&
             holds(inspection, inside(inspection, folder, files.names[i]), is_sought, depth - 1)))
            return true;
    return false;
}

static bool is_for_people(const char *name)
{
    const Names starts = NAMES("readme", "licen", "copying", "notes", "todo", "credits", "change");
    for (int i = 0; i < starts.count; i++)
        if (strncasecmp(name, starts.at[i], strlen(starts.at[i])) == 0)
            return true;
    return name[strlen(name) - 1] == '~';
}

static void inspect_subfolder(Inspection *inspection, const char *folder, const char *ending)
{
    const FolderListing files = folder_list(&inspection->arena, folder, "");
    for (int i = 0; i < files.count; i++) {
        const char *name = files.names[i];
        const char *dot = strrchr(name, '.');
        if ((dot && strcmp(dot, ending) == 0) || is_for_people(name))
            continue;
        if (folder_exists(inside(inspection, folder, name))) {
            if (holds(inspection, inside(inspection, folder, name), is_data, 1))
                warn(inspection, folder, name,
                     arena_printf(&inspection->arena, "only %s files count here, and no folders",
                                  ending));
        } else if (has_suffix(name, ending) || is_saved_as_text(name) || !dot) {
            warn_of_name(inspection, folder, name, with_ending(inspection, name, ending));
        } else if (is_data(name)) {
            warn(inspection, folder, name,
                 has_suffix(name, ".lua") ? "move it into effects/" : "move it up one folder");
        }
    }
}

static void inspect_folder(Inspection *inspection, const Layer *layer, const char *name)
{
    const char *path = layer_path(&inspection->arena, layer, name);
    const NearestName nearest = names_nearest(&subfolder_names, name);
    if (strcmp(name, nearest.name) == 0 || is_folder_of_parts(name))
        inspect_subfolder(inspection, path, strcmp(name, "effects") == 0 ? ".lua" : ".ini");
    else if (nearest.edits <= 1 || strncasecmp(name, "lang", strlen("lang")) == 0)
        warn_of_name(inspection, layer->folder, name, nearest.edits <= 1 ? nearest.name : "lang");
    else if (layer->role == LAYER_PLAYER && strcmp(name, "mods") != 0 &&
             names_nearest(&(Names)NAMES("mods"), name).edits <= 1)
        warn_of_name(inspection, layer->folder, name, "mods");
    else if (layer->role == LAYER_MOD && holds(inspection, path, is_part_of_a_layer, 0))
        warn(inspection, layer->folder, name, "move what is in it up one folder");
    else if (layer->role == LAYER_MOD && holds(inspection, path, is_part_of_a_layer, 2))
        warn(inspection, layer->folder, name,
             "a mod's files go straight into its own folder in mods/");
    else if (layer->role == LAYER_MOD && folder_list(&inspection->arena, path, ".lua").count > 0)
        warn(inspection, layer->folder, name, "move its scripts into effects/");
    else if (layer->role == LAYER_PLAYER && strcmp(name, "mods") != 0 &&
             holds(inspection, path, is_part_of_a_layer, 0))
        warn(inspection, layer->folder, name, "if it is a mod, move it into mods/");
}

static void inspect_mods_folder(Inspection *inspection, const char *folder)
{
    const Names archives =
        NAMES(".zip", ".7z", ".rar", ".tar", ".gz", ".tgz", ".xz", ".bz2", ".zst");
    const FolderListing files = folder_list(&inspection->arena, folder, "");
    for (int i = 0; i < files.count; i++) {
        const char *name = files.names[i];
        const char *unpacked = inside(inspection, folder, with_ending(inspection, name, ""));
        if (folder_exists(inside(inspection, folder, name)))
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
