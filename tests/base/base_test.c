#include "support/testing.h"

#include "tsubomori/base/files.h"
#include "tsubomori/base/names.h"
#include "tsubomori/base/rng.h"

TEST(the_generator_is_splitmix64)
{
    Rng rng = {0};
    assert_true(rng_next(&rng) == UINT64_C(0xe220a8397b1dcdaf));
    assert_true(rng_next(&rng) == UINT64_C(0x6e789e6aa1b965f4));
}

TEST(draws_cover_a_range_evenly_and_certainties_draw_nothing)
{
    Rng rng = rng_seeded(1, 2);
    int counts[5] = {0};
    for (int i = 0; i < 10000; i++)
        counts[rng_in(&rng, (Range){-2, 2}) + 2]++;
    for (int i = 0; i < COUNT_OF(counts); i++)
        assert_in_range(counts[i], 1850, 2150);
    const uint64_t before = rng.state;
    assert_true(rng_percent(&rng, 100));
    assert_false(rng_percent(&rng, 0));
    assert_true(rng.state == before);
}

TEST(directions_turn_and_lead_back)
{
    for (Direction direction = 0; direction < DIR_COUNT; direction++) {
        const Point there = point_step((Point){5, 5}, direction);
        assert_int_equal(direction_toward((Point){5, 5}, there), direction);
        assert_point(point_step(there, direction_opposite(direction)), 5, 5);
    }
    assert_int_equal(direction_turn(DIR_N, -1), DIR_NW);
}

TEST(names_keep_their_index_in_any_case)
{
    Arena arena = {0};
    Names names = {0};
    for (int i = 0; i < 1000; i++)
        assert_int_equal(names_add(&names, &arena, format("Name%d", i)), i);
    for (int i = 0; i < 1000; i++)
        assert_int_equal(names_find(&names, format("nAME%d", i)), i);
    assert_int_equal(names_find(&names, "name1000"), NO_NAME);
    arena_free(&arena);
}

TEST(the_nearest_name_counts_a_transposition_as_one_edit)
{
    const Names names = NAMES("attack", "defense", "speed");
    assert_string_equal(names_nearest(&names, "Defence").name, "defense");
    assert_int_equal(names_nearest(&names, "sepe").edits, 2);
    assert_int_equal(names_nearest(&names, "atatck").edits, 1);
}

TEST(text_is_cut_between_characters_and_made_safe)
{
    char buffer[8];
    string_copy(buffer, sizeof buffer, "井戸の底");
    assert_string_equal(buffer, "井戸");
    assert_int_equal(string_width("a井戸"), 5);
    const Text safe = text_printable("\033[2J\xc2\x9b\xff井");
    assert_string_equal(safe.bytes, "?[2J??井");
    Text text = text_of("a");
    for (int i = 0; i < TEXT_CAPACITY; i++)
        text_append(&text, "井");
    assert_int_equal(text.length % 3, 1);
}

TEST(numbers_are_whole_strings_that_fit)
{
    int number = 0;
    uint64_t seed = 0;
    assert_true(string_to_int("-12", &number) && number == -12);
    assert_false(string_to_int("12x", &number) || string_to_int("2147483648", &number));
    assert_true(string_to_u64("18446744073709551615", &seed) && seed == UINT64_MAX);
    assert_false(string_to_u64("18446744073709551616", &seed) || string_to_u64("-1", &seed));
}

TEST(folders_are_listed_in_order_and_large_files_refused)
{
    const char *folder = scratch_folder();
    const char *path = write_file(folder, "b.ini", format("%2049s", ""));
    write_file(folder, "a.ini", "");
    write_file(folder, ".hidden.ini", "");
    write_file(folder, "a.ini~", "");
    Problems problems = {0};
    const FolderListing listing = folder_list(&problems.arena, folder, ".ini");
    assert_int_equal(listing.count, 2);
    assert_string_equal(listing.names[0], "a.ini");
    assert_null(file_read(path, 2048, &problems).bytes);
    assert_contains(problems.lines[0], "b.ini:1: is larger than the limit of 2 KiB");
    problems_free(&problems);
}

RUN_TESTS(CASE(the_generator_is_splitmix64),
          CASE(draws_cover_a_range_evenly_and_certainties_draw_nothing),
          CASE(directions_turn_and_lead_back), CASE(names_keep_their_index_in_any_case),
          CASE(the_nearest_name_counts_a_transposition_as_one_edit),
          CASE(text_is_cut_between_characters_and_made_safe),
          CASE(numbers_are_whole_strings_that_fit),
          CASE(folders_are_listed_in_order_and_large_files_refused))
