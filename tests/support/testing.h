// What every test includes: cmocka, and a few shorthands.
#pragma once

// cmocka.h needs these first.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "tsubomori/base/geometry.h"
#include "tsubomori/base/text.h"

#include <stdio.h>
#include <string.h>

#define TEST(name) static void name(void **state __attribute__((unused)))
#define CASE(name) cmocka_unit_test(name)

// Tests run on frozen data, so that no change to the content breaks them. One that is about the
// shipped data is listed with this instead, and then everything that it loads or runs uses data/.
#define SHIPPED_CASE(name) cmocka_unit_test_setup_teardown(name, enter_shipped, leave_shipped)
int enter_shipped(void **state);
int leave_shipped(void **state);

// Defines main() for the tests listed.
#define RUN_TESTS(...) \
    int main(void) \
    { \
        const struct CMUnitTest tests[] = {__VA_ARGS__}; \
        return cmocka_run_group_tests(tests, NULL, NULL); \
    }

#define assert_contains(text, part) check_contains(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) check_contains(text, part, false, __FILE__, __LINE__)
#define assert_point(point, x, y) check_point_is(point, (Point){x, y}, __FILE__, __LINE__)

void check_contains(const char *text, const char *part, bool wanted, const char *file, int line);
void check_point_is(Point point, Point wanted, const char *file, int line);

// How long random tests go on: `quick` normally, and `full` with TSUBOMORI_SOAK=1.
int test_scale(int quick, int full);

// A formatted string that lasts until the program ends.
char *format(const char *pattern, ...) __attribute__((format(printf, 1, 2)));

// A new empty folder, removed when the program ends.
const char *scratch_folder(void);

// Writes folder/name, creating the folders in `name`, and gives the path.
const char *write_file(const char *folder, const char *name, const char *text);
const char *read_file(const char *path);

// The whole data folder that this test runs on, and the option that gives it to the executable.
const char *data_folder(void);
const char *data_option(void);

// The scenario file for the arguments of stage().
const char *scenario_text(const char *rows, const char *rest);

typedef struct {
    int status;
    const char *out, *err;
} Output;

// Runs the real executable with `home` as HOME. The arguments are split as a shell would.
Output run_game(const char *home, const char *arguments, const char *input);
