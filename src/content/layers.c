// Finds the folders of data files, and files within them.
#include "loader.h"

#include "tsubomori/base/files.h"

#include <string.h>
#include <strings.h>

const char *layer_path(Arena *arena, const Layer *layer, const char *name)
{
    return arena_printf(arena, "%s/%s", layer->folder, name);
}

static void add_layer(Content *content, LayerRole role, const char *name, const char *folder)
{
    *ARENA_APPEND(&content->arena, content->layers, content->layer_count) =
        (Layer){role, name, arena_copy(&content->arena, folder)};
}

const char *mod_switch_path(Arena *arena, const char *mod_folder)
{
    return arena_printf(arena, "%s.off", mod_folder);
}

static void add_players_layers(Content *content, const ContentRequest *request, Problems *problems)
{
    const char *mods_folder = arena_printf(&content->arena, "%s/mods", request->config_folder);
    const FolderListing mods = folder_list(&content->arena, mods_folder, "");
    if (mods.count > MAX_MODS) {
        problem(problems, (Origin){mods_folder, 0}, "holds more than the limit of %d mods",
                MAX_MODS);
        return;
    }
    for (int i = 0; i < mods.count; i++) {
        const char *folder = arena_printf(&content->arena, "%s/%s", mods_folder, mods.names[i]);
        if (folder_exists(folder) && !file_exists(mod_switch_path(&content->arena, folder)))
            add_layer(content, LAYER_MOD, mods.names[i], folder);
    }
    add_layer(content, LAYER_PLAYER, "player", request->config_folder);
}

void find_layers(Content *content, const ContentRequest *request, Problems *problems)
{
    add_layer(content, LAYER_SHIPPED, "game", request->data_folder);
    if (request->config_folder)
        add_players_layers(content, request, problems);
    if (request->overlay_folder)
        add_layer(content, LAYER_MOD, "overlay", request->overlay_folder);
}

// "pt-BR.ini" is known as "pt_br" among languages; other names only lose their capitals.
static const char *name_of_file(Arena *arena, const char *subfolder, const char *file)
{
    char *name = arena_printf(arena, "%.*s", (int)(strlen(file) - strlen(".ini")), file);
    for (char *dash = name; strcmp(subfolder, "lang") == 0 && (dash = strchr(dash, '-'));)
        *dash = '_';
    return string_lower(name);
}

void list_layered_files(const Content *content, Arena *arena, const char *subfolder, Names *names)
{
    for (int i = 0; i < content->layer_count; i++) {
        const char *folder = layer_path(arena, &content->layers[i], subfolder);
        const FolderListing files = folder_list(arena, folder, ".ini");
        for (int f = 0; f < files.count; f++)
            names_add(names, arena, name_of_file(arena, subfolder, files.names[f]));
    }
}

const char *layered_file_path(Arena *arena, const Layer *layer, const char *subfolder,
                              const char *name)
{
    const char *folder = layer_path(arena, layer, subfolder);
    const char *path = arena_printf(arena, "%s/%s.ini", folder, name);
    if (file_exists(path))
        return path;
    Arena scratch = {0};
    const FolderListing files = folder_list(&scratch, folder, ".ini");
    path = NULL;
    for (int i = 0; i < files.count && !path; i++)
        if (strcasecmp(name_of_file(&scratch, subfolder, files.names[i]), name) == 0)
            path = arena_printf(arena, "%s/%s", folder, files.names[i]);
    arena_free(&scratch);
    return path;
}

IniFile read_layered_file(Parser *parser, const Layer *layer, const char *subfolder,
                          const char *name)
{
    const char *path = layered_file_path(parser->arena, layer, subfolder, name);
    return path ? ini_read(path, parser->scratch, parser->problems) : (IniFile){0};
}

void list_languages_and_presets(Content *content)
{
    Arena *arena = &content->arena;
    names_add(&content->languages, arena, "en");
    list_layered_files(content, arena, "lang", &content->languages);
    names_add(&content->key_presets, arena, "standard");
    list_layered_files(content, arena, "presets", &content->key_presets);
}

void append_parts(Parser *parser, const Layer *layer, const char *name, IniFile *file)
{
    const char *folder =
        arena_printf(parser->scratch, "%s/%.*s", layer->folder, (int)strcspn(name, "."), name);
    const FolderListing parts = folder_list(parser->scratch, folder, ".ini");
    for (int i = 0; i < parts.count; i++) {
        const char *path = arena_printf(parser->arena, "%s/%s", folder, parts.names[i]);
        const IniFile part = ini_read(path, parser->scratch, parser->problems);
        for (int s = 0; s < part.count; s++)
            *ARENA_APPEND(parser->scratch, file->sections, file->count) = part.sections[s];
    }
}
