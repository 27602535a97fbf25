/* One sample for each kind of picture, and what the command and the viewer do with them. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "config.h"
#include "formats/image/decode.h"
#include "support/check.h"
#include "support/fixture.h"

#define SAMPLES SOURCE_DIR "/tests/pictures/samples/"

/* The lengths are from a search of each maze before it was drawn, between ends placed roughly. */
static const struct sample {
    const char *name;
    struct vec2 ends[2];
    double length, corridor;
} samples[] = {
#ifdef HAVE_PNG
    {"arrows-in-gaps.png", {{43, 22}, {203, 197}}, 457, 20},
    {"coloured-ends-in-gaps.png", {{15, 5}, {95, 85}}, 160, 10},
    {"coloured-ends-inside.png", {{95, 15}, {35, 55}}, 130, 10},
    {"dark-grid-lines.png", {{30, 30}, {190, 150}}, 532, 18},
    {"hexagons.png", {{70, 360}, {730, 360}}, 1982, 30},
    {"light-grid-lines.png", {{30, 2}, {190, 177}}, 373, 20},
    {"orange-walls.png", {{375, 89}, {405, 691}}, 2604, 28},
    {"red-rings-in-gaps.png", {{36, 20}, {164, 148}}, 486, 16},
    {"round-gap-to-centre.png", {{100, 14}, {100, 100}}, 416, 24},
    {"sheet-on-table.png", {{88, 57}, {208, 177}}, 304, 29},
    {"soft-corner-pixels.png", {{13, 13}, {84, 68}}, 162, 8},
    {"uneven-light.png", {{375, 89}, {405, 691}}, 2604, 28},
    {"white-walls.png", {{10, 10}, {99, 79}}, 304, 10},
#endif
#ifdef HAVE_RSVG
    {"lines.svg", {{20, 10}, {100, 90}}, 170, 15},
#endif
    {"plain.bmp", {{14, 0}, {94, 89}}, 293, 10},
};

static struct vec2 pair_in(const char *json, const char *key)
{
    const char *at = strstr(json, key);
    assert_non_null(at);
    char *rest;
    const double x = strtod(strchr(at, '[') + 1, &rest);
    return vec2(x, strtod(rest + 1, NULL));
}

/* Each end is within half a corridor, and so the length is within a corridor. */
TEST(every_sample_is_solved_with_no_option)
{
    for (const struct sample *sample = samples; sample < samples + COUNT_OF(samples); sample++) {
        const struct run run = run_command("maze " SAMPLES "%s --format json", sample->name);
        assert_string_equal(run.errors, "");
        const struct vec2 start = pair_in(run.out, "\"start\""),
                          goal = pair_in(run.out, "\"goal\"");
        const int first =
            vec2_distance(start, sample->ends[0]) > vec2_distance(start, sample->ends[1]);
        assert_at_most(vec2_distance(start, sample->ends[first]), 0.5 * sample->corridor);
        assert_at_most(vec2_distance(goal, sample->ends[!first]), 0.5 * sample->corridor);
        assert_near(json_field(run.out, "length"), sample->length, sample->corridor);
    }
}

/* The corridor of plain.bmp begins at column 10. */
TEST(a_given_end_moves_out_of_a_wall_and_says_so)
{
    assert_contains(run_command("maze " SAMPLES "plain.bmp --start 7,12").out,
                    "start 10,12 (given, moved to the floor)");
    assert_contains(run_command("maze " SAMPLES "plain.bmp --start 7,12 --format json").out,
                    "The start was moved to the nearest floor.");
    assert_refused(run_command("maze " SAMPLES "plain.bmp --start 200,12"), "off the map");
}

TEST(a_start_at_the_second_gap_leaves_the_first_as_the_goal)
{
    assert_contains(run_command("maze " SAMPLES "plain.bmp --start 92,86").out, "goal 14,0 (gap)");
}

TEST(what_is_no_maze_is_refused_unless_both_ends_are_given)
{
    char pgm[20 + 40 * 30];
    const size_t header = (size_t)sprintf(pgm, "P5 40 30 255\n");
    for (size_t i = 0; i < 40 * 30; i++)
        pgm[header + i] = (char)(215 + i % 40);
    const char *path = scratch_bytes("sky.pgm", pgm, header + 40 * 30);
    assert_refused(run_command("maze %s", path), "no maze was found");
    assert_contains(run_command("maze %s --start 0,0 --goal 39,29", path).out, "length 68 ");
}

#ifdef HAVE_PNG

static struct image *load(const char *path)
{
    struct input input;
    struct error err;
    assert_true(input_load(&input, path, &err));
    struct image *image = image_decode(&input, 1000, &err);
    assert_non_null(image);
    input_free(&input);
    return image;
}

static bool is_same(const struct image *a, const struct image *b, int x, int y)
{
    const struct pixel first = image_pixel(a, x, y), second = image_pixel(b, x, y);
    return memcmp(&first, &second, sizeof first) == 0;
}

/* The route runs along the corridor between rows 10 and 19, whose lower wall the shortest hugs. */
TEST(a_png_is_the_picture_itself_with_the_route_along_the_middle)
{
    const char *path = scratch_path("solved.png");
    assert_int_equal(run_command("maze " SAMPLES "plain.bmp --output %s", path).status,
                     OUTCOME_DONE);
    struct image *original = load(SAMPLES "plain.bmp"), *solved = load(path);
    assert_int_equal(solved->width, original->width);
    assert_int_equal(solved->height, original->height);
    for (int at = 0; at < 110 * 90; at++)
        if (image_pixel(original, at % 110, at / 110).red == 0)
            assert_true(is_same(original, solved, at % 110, at / 110));
    for (int y = 10; y < 20; y++)
        assert_int_equal(is_same(original, solved, 25, y), y < 13 || y > 16);
    image_free(solved);
    image_free(original);
}

TEST(the_summary_says_what_was_taken_and_a_key_shows_the_other_readings)
{
    struct stage *stage = stage_open("maze " SAMPLES "soft-corner-pixels.png");
    assert_contains(stage_screen(stage), "black walls on white");
    stage_type(stage, "n");
    assert_contains(stage_screen(stage), "reading 2 of");
    stage_close(stage);
    assert_contains(run_command("maze " SAMPLES "soft-corner-pixels.png --reading 2").out,
                    "white walls on black");
    assert_refused(run_command("maze " SAMPLES "plain.bmp --reading 2"), "the last is 1");
}

TEST(asking_for_readings_neither_changes_the_first_nor_repeats_it)
{
    static const char command[] = "maze " SAMPLES "sheet-on-table.png --format json";
    const double length = json_field(run_command("%s", command).out, "length");
    assert_near(json_field(run_command("%s --reading 1", command).out, "length"), length, 0.0);
    assert_true(json_field(run_command("%s --reading 2", command).out, "length") != length);
}

#endif

int main(void)
{
    setenv("CELLCADE_LIBEXEC", ".", 0);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sample_is_solved_with_no_option),
        cmocka_unit_test(a_given_end_moves_out_of_a_wall_and_says_so),
        cmocka_unit_test(a_start_at_the_second_gap_leaves_the_first_as_the_goal),
        cmocka_unit_test(what_is_no_maze_is_refused_unless_both_ends_are_given),
#ifdef HAVE_PNG
        cmocka_unit_test(a_png_is_the_picture_itself_with_the_route_along_the_middle),
        cmocka_unit_test(the_summary_says_what_was_taken_and_a_key_shows_the_other_readings),
        cmocka_unit_test(asking_for_readings_neither_changes_the_first_nor_repeats_it),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
