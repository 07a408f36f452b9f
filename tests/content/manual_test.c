// docs/art.md, data-files.md and world-building.md: their examples work, and their tables agree
// with the schemas.
#include "support/command_line.h"

#include "../../src/content/loader.h"
#include "../../src/content/schemas.h"
#include "tsubomori/rules/command.h"

#include <stdlib.h>

static const char *manual(void)
{
    return format("%s\n%s\n%s", read_file(PROJECT_FOLDER "/docs/art.md"),
                  read_file(PROJECT_FOLDER "/docs/data-files.md"),
                  read_file(PROJECT_FOLDER "/docs/world-building.md"));
}

// A copy of what lies between the two marks, or NULL. Moves `text` past the first.
static char *next_between(const char **text, const char *open, const char *close)
{
    const char *start = strstr(*text, open);
    if (!start)
        return NULL;
    *text = start + strlen(open);
    const char *end = strstr(*text, close);
    return format("%.*s", (int)(end ? end - *text : (long)strlen(*text)), *text);
}

static const char *section_on(const char *heading)
{
    const char *text = manual();
    const char *section = next_between(&text, format("\n## %s", heading), "\n## ");
    assert_non_null(section);
    return section;
}

static void assert_shows(const char *output, char *lines)
{
    for (char *line = strsep(&lines, "\n"); line && *line; line = strsep(&lines, "\n")) {
        char *cut = strstr(line, "...");
        const bool is_start = cut && !cut[3];
        const char *wanted =
            is_start ? format("%.*s", (int)(cut - line), line) : format("%s\n", line);
        assert_contains(output, wanted);
        output = strstr(output, wanted) + strlen(wanted);
    }
}

TEST(the_examples_load_and_print_what_is_shown)
{
    const char *home = scratch_folder();
    const char *folder = config_folder_of(home);
    const char *text = manual();
    for (char *file; (file = next_between(&text, "```ini\n; ", "```"));) {
        const char *name = strsep(&file, "\n");
        write_file(folder, name, file);
    }
    assert_int_equal(run_game(home, "check", "").status, 0);

    int sessions = 0;
    text = manual();
    for (char *lines; (lines = next_between(&text, "```console\n$ ", "```")); sessions++) {
        const char *command = strsep(&lines, "\n");
        assert_int_equal(
            system(format("cd %s && tsubomori() { env -i HOME=%s '%s' \"$@\"; } && %s >out", folder,
                          home, GAME_EXECUTABLE, command)),
            0);
        assert_shows(read_file(format("%s/out", folder)), lines);
    }
    assert_int_equal(sessions, 2);
}

static void assert_names(const char *text, const Names *names)
{
    for (int i = 0; i < names->count; i++)
        assert_contains(text, format("`%s`", names->at[i]));
}

static void assert_describes(const char *section, const Field *field)
{
    assert_contains(section, format("`%s`", field->key));
    if (field->choices && field->choices != &color_names)
        assert_names(manual(), field->choices);
    const char *row = next_between(&section, format("\n| `%s` ", field->key), "\n");
    if (row && field->limits.high > 0)
        assert_contains(row, format("| %d to %d", field->limits.low, field->limits.high));
    if (row && field->fallback && *field->fallback)
        assert_contains(row, format("| %s |", field->fallback));
}

TEST(every_key_is_there_with_its_limits_and_default)
{
    static const struct {
        const char *heading;
        const Schema *schema;
    } files[] = {{"monsters", &monster_schema},    {"items", &item_schema},
                 {"traps", &trap_schema},          {"runes", &rune_schema},
                 {"dungeons", &dungeon_schema},    {"looks", &look_schema},
                 {"classes", &class_schema},       {"statuses", &status_schema},
                 {"terrains", &terrain_schema},    {"marks", &mark_schema},
                 {"talks", &talk_schema},          {"settings", &settings_schema},
                 {"rules", &hero_rules_schema},    {"rules", &combat_rules_schema},
                 {"rules", &monster_rules_schema}, {"rules", &floor_rules_schema}};
    for (int i = 0; i < COUNT_OF(files); i++) {
        const char *section = section_on(files[i].heading);
        for (int field = 0; field < files[i].schema->count; field++)
            assert_describes(section, &files[i].schema->fields[field]);
    }
}

TEST(every_file_table_and_command_is_there)
{
    for (int i = 0; i < data_file_names.count; i++)
        assert_contains(manual(), data_file_names.at[i]);
    assert_names(section_on("spawns"), &table_names);
    assert_names(section_on("spawns"), &layout_names);
    assert_names(section_on("spawns"), &shape_names);
    assert_names(section_on("The script command"), &command_names);
}

RUN_TESTS(SHIPPED_CASE(the_examples_load_and_print_what_is_shown),
          CASE(every_key_is_there_with_its_limits_and_default),
          CASE(every_file_table_and_command_is_there))
