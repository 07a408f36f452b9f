// Reads sprites/*.ini of each layer. A later sprite or letter takes the place of an earlier one.
#include "loader.h"

#include "tsubomori/base/files.h"

#include <string.h>

static const Names group_names =
    NAMES("monster", "hero", "item", "trap", "terrain", "wall", "floor", "fixture");
static const Names fixture_names = NAMES("stairs", "sign", "bolt");

typedef struct {
    Parser *parser;
    Sprites *sprites;
    bool is_shipped;
    uint64_t letters; // those of the palette so far
} Reader;

static bool is_letter(char character)
{
    return character >= 'a' && character <= 'z';
}

static void read_palette(Reader *reader, const IniSection *section)
{
    Names seen = {0};
    for (int i = 0; i < section->count; i++) {
        const IniEntry *entry = &section->entries[i];
        Paint color = 0;
        if (!is_letter(entry->key[0]) || entry->key[1]) {
            problem(reader->parser->problems, entry->origin,
                    "a key of the palette is one letter from a to z, not '%s'", entry->key);
        } else if (!report_repeated_key(reader->parser, section, &seen, i)) {
            parse_field(reader->parser, &(Field){entry->key, FIELD_RGB}, &color, entry->value,
                        entry->origin);
            reader->sprites->palette[entry->key[0] - 'a'] = paint_rgb(color);
            reader->letters |= BIT64(entry->key[0] - 'a');
        }
    }
}

// Gives how many frames the row holds, or 0 if it is wrong.
static int read_row(const Reader *reader, const IniEntry *entry, Sprite *sprite, int y)
{
    Problems *problems = reader->parser->problems;
    int count = 0;
    for (const char *next = entry->value; *next && *next != ';'; next++) {
        const char pixel = ascii_lower(*next);
        if (pixel == ' ')
            continue;
        if (is_letter(pixel)
                ? !has_bit(reader->letters, (unsigned)(pixel - 'a'))
                : pixel != PIXEL_CLEAR && (pixel < PIXEL_DARK || pixel > PIXEL_LIGHT)) {
            problem(problems, entry->origin,
                    "pixel %d is not '.', 1, 2, 3 or a letter of the [palette]", count + 1);
            return 0;
        }
        if (count < SPRITE_FRAMES * SPRITE_SIZE)
            sprite->pixels[count / SPRITE_SIZE][y][count % SPRITE_SIZE] = pixel;
        sprite->is_opaque &= pixel != PIXEL_CLEAR;
        count++;
    }
    if (count == SPRITE_SIZE)
        memcpy(sprite->pixels[1][y], sprite->pixels[0][y], SPRITE_SIZE);
    if (count == SPRITE_SIZE || count == SPRITE_FRAMES * SPRITE_SIZE)
        return count / SPRITE_SIZE;
    problem(problems, entry->origin, "the row has %d pixels; it takes %d, or %d for two frames",
            count, SPRITE_SIZE, SPRITE_FRAMES * SPRITE_SIZE);
    return 0;
}

static void read_rows(const Reader *reader, const IniSection *section, Sprite *sprite)
{
    const Names keys = NAMES("row");
    Problems *problems = reader->parser->problems;
    sprite->is_opaque = true;
    for (int y = 0; y < min_int(section->count, SPRITE_SIZE); y++) {
        const IniEntry *entry = &section->entries[y];
        if (find_or_report(problems, entry->origin, "key", &keys, entry->key) == NO_NAME ||
            !read_row(reader, entry, sprite, y))
            return;
    }
    if (section->count != SPRITE_SIZE)
        problem(problems, section->origin, "the sprite has %d rows; it takes %d", section->count,
                SPRITE_SIZE);
}

static const Names *ids_of_group(const Content *content, SpriteGroup group)
{
    const Names *const ids[SPRITE_GROUPS] = {&content->ids[CATALOG_MONSTERS],
                                             &direction_names,
                                             &class_names,
                                             &content->ids[CATALOG_TRAPS],
                                             &content->ids[CATALOG_TERRAINS],
                                             &content->ids[CATALOG_LOOKS],
                                             &content->ids[CATALOG_LOOKS],
                                             &fixture_names};
    return ids[group];
}

static void read_sprite(const Reader *reader, const IniSection *section)
{
    Parser *parser = reader->parser;
    Text heading = text_of(section->name);
    char *id = heading.bytes;
    const char *group_name = string_split(&id, ".");
    if (!id) {
        problem(parser->problems, section->origin,
                "a sprite's heading is a group and an id, such as [monster.%s]", group_name);
        return;
    }
    const int group =
        find_or_report(parser->problems, section->origin, "group", &group_names, group_name);
    if (group == NO_NAME)
        return;
    // A copy of the data may have dropped a thing whose sprite it borrows or still holds.
    const Names *known = ids_of_group(parser->content, (SpriteGroup)group);
    const int kind = reader->is_shipped
                         ? names_find(known, id)
                         : find_or_report(parser->problems, section->origin, group_name, known, id);
    if (kind == NO_NAME)
        return;
    Sprites *sprites = reader->sprites;
    int count = sprites->ids[group].count;
    const int index = names_add(&sprites->ids[group], parser->arena, known->at[kind]);
    if (index == count)
        *ARENA_APPEND(parser->arena, sprites->at[group], count) = (Sprite){0};
    read_rows(reader, section, &sprites->at[group][index]);
}

// The palette comes first, whichever file it is in.
static void read_layer(Reader *reader, const Layer *layer)
{
    IniFile file = {0};
    append_parts(reader->parser, layer, "sprites", &file);
    for (int i = 0; i < file.count; i++)
        if (strcmp(file.sections[i].name, "palette") == 0)
            read_palette(reader, &file.sections[i]);
    for (int i = 0; i < file.count; i++)
        if (strcmp(file.sections[i].name, "palette") != 0)
            read_sprite(reader, &file.sections[i]);
}

void load_sprites(Parser *parser, const char *installed_folder)
{
    Content *content = parser->growing;
    Reader reader = {parser, &content->sprites, .is_shipped = true};
    if (installed_folder &&
        !file_exists(layer_path(parser->scratch, &content->layers[0], "sprites/palette.ini")))
        read_layer(&reader, &(Layer){.folder = installed_folder});
    for (int i = 0; i < content->layer_count; i++) {
        reader.is_shipped = content->layers[i].role == LAYER_SHIPPED;
        read_layer(&reader, &content->layers[i]);
    }
}

const Sprite *sprite_find(const Sprites *sprites, SpriteGroup group, const char *id)
{
    const int index = names_find(&sprites->ids[group], id);
    return index == NO_NAME ? NULL : &sprites->at[group][index];
}

Rgb sprite_color(const Sprites *sprites, char pixel, Rgb own)
{
    if (is_letter(pixel))
        return sprites->palette[pixel - 'a'];
    return pixel == PIXEL_PLAIN ? own
                                : rgb_mix(own, pixel == PIXEL_DARK ? RGB_BLACK : RGB_WHITE, 45);
}
