#include "support/testing.h"

#include "tsubomori/base/files.h"

#include <ftw.h>
#include <libgen.h>
#include <sys/wait.h>

static Arena lasting;

void check_contains(const char *text, const char *part, bool wanted, const char *file, int line)
{
    if ((strstr(text, part) != NULL) == wanted)
        return;
    fprintf(stderr, "expected %s\"%s\" in:\n%s\n", wanted ? "" : "no ", part, text);
    _fail(file, line);
}

void check_point_is(Point point, Point wanted, const char *file, int line)
{
    if (point_equal(point, wanted))
        return;
    print_error("at %d %d, not %d %d\n", point.x, point.y, wanted.x, wanted.y);
    _fail(file, line);
}

int test_scale(int quick, int full)
{
    return getenv("TSUBOMORI_SOAK") ? full : quick;
}

char *format(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    char *text = NULL;
    assert_true(vasprintf(&text, pattern, arguments) >= 0);
    va_end(arguments);
    char *kept = arena_copy(&lasting, text);
    free(text);
    return kept;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

static char scratch_root[] = "/tmp/tsubomori-test-XXXXXX";

static void remove_scratch_root(void)
{
    nftw(scratch_root, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

const char *scratch_folder(void)
{
    static int count;
    if (count == 0) {
        assert_non_null(mkdtemp(scratch_root));
        atexit(remove_scratch_root);
    }
    const char *folder = format("%s/%d", scratch_root, ++count);
    assert_true(folder_create(folder));
    return folder;
}

const char *write_file(const char *folder, const char *name, const char *text)
{
    const char *path = format("%s/%s", folder, name);
    assert_true(folder_create(dirname(format("%s", path))));
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
    return path;
}

const char *read_file(const char *path)
{
    Problems problems = {0};
    const FileBytes file = file_read(path, SIZE_MAX / 2, &problems);
    problems_print(&problems, stderr);
    assert_non_null(file.bytes);
    const char *text = format("%s", file.bytes);
    free(file.bytes);
    return text;
}

static bool is_shipped;

int enter_shipped(void **state)
{
    (void)state;
    is_shipped = true;
    return 0;
}

int leave_shipped(void **state)
{
    (void)state;
    is_shipped = false;
    return 0;
}

const char *data_folder(void)
{
    static const char *frozen;
    if (is_shipped)
        return PROJECT_FOLDER "/data";
    if (!frozen) {
        frozen = scratch_folder();
        assert_int_equal(system(format("'%s/tests/support/freeze' %s", PROJECT_FOLDER, frozen)), 0);
    }
    return frozen;
}

const char *data_option(void)
{
    return is_shipped ? "" : format("--data=%s", data_folder());
}

Output run_game(const char *home, const char *arguments, const char *input)
{
    const char *pipes = scratch_folder();
    write_file(pipes, "in", input);
    const int status =
        system(format("env -i HOME='%s' LANG=C.UTF-8 '%s' %s %s <%s/in >%s/out 2>%s/err", home,
                      GAME_EXECUTABLE, data_option(), arguments, pipes, pipes, pipes));
    const Output output = {WEXITSTATUS(status), read_file(format("%s/out", pipes)),
                           read_file(format("%s/err", pipes))};
    assert_lacks(output.err, "Sanitizer");
    assert_lacks(output.err, "runtime error");
    return output;
}

const char *scenario_text(const char *rows, const char *rest)
{
    const char *text =
        strstr(rest, "[hero]") ? rest : format("[hero]\nfacing = e\nhp = 500\n%s", rest);
    text = format("%s\n[map]\n", text);
    char *remaining = format("%s", rows);
    for (const char *row = string_word(&remaining); row; row = string_word(&remaining))
        text = format("%srow = %s\n", text, row);
    return text;
}
