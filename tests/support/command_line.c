#include "support/command_line.h"

const char *config_folder_of(const char *home)
{
    return format("%s/.config/tsubomori", home);
}

const char *home_with(const char *const *names_and_texts)
{
    const char *home = scratch_folder();
    for (const char *const *file = names_and_texts; *file; file += 2)
        write_file(config_folder_of(home), file[0], file[1]);
    return home;
}

Output run_scenario(const char *home, const char *scenario, const char *input)
{
    const char *path = write_file(scratch_folder(), "scenario.ini", scenario);
    return run_game(home, format("script --scenario '%s'", path), input);
}

int count_lines(const char *text)
{
    int count = 0;
    for (; *text; text++)
        count += *text == '\n';
    return count;
}
