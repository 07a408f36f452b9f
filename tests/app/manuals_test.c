// The man page, the help and the manual say what is true of the program.
#include "support/testing.h"

#include "tsubomori/app/options.h"
#include "tsubomori/base/files.h"

static const char *page(const char *name)
{
    return read_file(format("%s/%s", PROJECT_FOLDER, name));
}

// The text between `open` and `close` that comes first after *cursor, or NULL.
static const char *next_between(const char **cursor, const char *open, const char *close)
{
    const char *start = strstr(*cursor, open);
    if (!start)
        return NULL;
    start += strlen(open);
    *cursor = strstr(start, close);
    return format("%.*s", (int)(*cursor - start), start);
}

TEST(the_man_page_names_every_command_and_option)
{
    const char *manual = page("docs/tsubomori.6");
    for (const Subcommand *subcommand = subcommands; subcommand->name; subcommand++) {
        const char *help =
            run_game(scratch_folder(), format("%s --help", subcommand->name), "").out;
        assert_contains(help, "Example:");
        assert_contains(manual, subcommand->name);
        for (const char *option = next_between(&help, "\n  --", " "); option;
             option = next_between(&help, "\n  --", " "))
            assert_contains(manual, format("\\-\\-%s", option));
    }
}

TEST(the_examples_of_keys_and_settings_are_sound)
{
    const char *text = page("docs/keys-and-settings.md");
    const char *home = scratch_folder();
    write_file(home, ".config/tsubomori/keys.ini", next_between(&text, "```ini\n", "```"));
    write_file(home, ".config/tsubomori/settings.ini", next_between(&text, "```ini\n", "```"));
    const Output checked = run_game(home, "check", "");
    assert_string_equal(checked.err, "");
    assert_contains(checked.out, "ok monsters=");
}

TEST(every_setting_is_documented_with_its_default_first)
{
    const char *text = page("docs/keys-and-settings.md");
    char *lines =
        format("%s", strstr(page("data/settings.ini"), "[settings]\n") + strlen("[settings]\n"));
    for (char *line = string_split(&lines, "\n"); line && *line;
         line = string_split(&lines, "\n")) {
        const char *key = string_split(&line, "=");
        assert_contains(text, format("| `%s` | `%s`", key, string_word(&line)));
    }
}

static void check_links(const char *folder, const char *name)
{
    const char *text = page(format("%s/%s", folder, name));
    for (const char *link = next_between(&text, "](", ")"); link;
         link = next_between(&text, "](", ")"))
        if (!file_exists(
                format("%s/%s/%.*s", PROJECT_FOLDER, folder, (int)strcspn(link, "#"), link)))
            fail_msg("%s links to %s", name, link);
}

TEST(the_readme_lists_every_page_and_no_link_is_broken)
{
    Arena arena = {0};
    const FolderListing pages = folder_list(&arena, PROJECT_FOLDER "/docs", ".md");
    check_links(".", "README.md");
    for (int i = 0; i < pages.count; i++) {
        assert_contains(page("README.md"), format("(docs/%s)", pages.names[i]));
        check_links("docs", pages.names[i]);
    }
    arena_free(&arena);
}

RUN_TESTS(CASE(the_man_page_names_every_command_and_option),
          CASE(the_examples_of_keys_and_settings_are_sound),
          CASE(every_setting_is_documented_with_its_default_first),
          CASE(the_readme_lists_every_page_and_no_link_is_broken))
