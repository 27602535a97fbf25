/* In every reader, a line is applied, refused or shown; and so is an option. */
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "support/check.h"
#include "support/fixture.h"

static const struct {
    const char *command, *content;
} files[] = {
    {"maze", "size 40 30\nball_radius 1\nstart 3 3\ngoal 37 27\nwall 0 9 30 10\n"},
    {"maze", "#####\n#S E#\n#####\n"},
    {"hoop --time 1", "kp 8\nlean 2\n"},
    {"roll --time 1", "0,1\n1,0.5\n2,0\n"},
    {"roll --time 1", "0 1\n1 0.5\n2 0\n"},
    {"roll --time 1", "sine 1,1\n"},
    {"route", "1,2,3\n2,3,4\n3,4,5\n"},
    {"route", "ncols 2\nnrows 2\ncellsize 5\n1 2\n2 3\n"},
};

enum { BOARD, MAZE, HOOP, POINTS, SPACED_POINTS, SINE, MATRIX, GRID };

static struct run run_with(size_t file, const char *above, const char *below, const char *options)
{
    char text[400];
    snprintf(text, sizeof text, "%s%s%s", above, files[file].content, below);
    return run_command("%s %s %s", files[file].command, scratch_file("level.txt", text), options);
}

TEST(a_title_is_shown_as_one)
{
    static const char *const titles[] = {"Hill 1",      "Speed bump", "Hole 1",
                                         "Ramp 30 deg", "big hill 2", "A long way down"};
    for (size_t file = 0; file < COUNT_OF(files); file++) {
        for (size_t i = 0; i < COUNT_OF(titles); i++) {
            char line[64];
            char shown[64];
            snprintf(line, sizeof line, "%s\n", titles[i]);
            snprintf(shown, sizeof shown, "title \"%s\"", titles[i]);
            const struct run run = run_with(file, line, "", "--size 200x40");
            assert_string_equal(run.errors, "");
            assert_contains(run.out, shown);
        }
    }
}

TEST(a_caption_joins_the_title_but_comments_rules_and_headers_do_not)
{
    assert_contains(run_with(HOOP, "First try\n", "Made on Monday\n", "--size 200x40").out,
                    "title \"First try; Made on Monday\"");
    assert_null(strstr(run_with(HOOP, "# a comment\n=====\n", "", "--size 200x40").out, "title"));
    assert_null(strstr(run_with(POINTS, "x,height\n", "", "--size 200x40").out, "title"));
}

TEST(a_line_like_a_setting_is_refused_with_the_nearest_name)
{
    static const struct {
        size_t file;
        const char *line, *cause;
    } cases[] = {
        {BOARD, "max speed 5\n", "unknown key 'max speed'; did you mean 'max-speed'?"},
        {BOARD, "Max speed: 5\n", "did you mean 'max-speed'?"},
        {BOARD, "top speed 5\n", "did you mean 'max-speed'?"},
        {HOOP, "side torque 0.3\n", "did you mean 'side-torque'?"},
        {HOOP, "delay 50 ms\n", "delay"},
        {HOOP, "lag 50 ms\n", "unknown key 'lag'"},
        {POINTS, "least bounce 0.1\n", "did you mean 'least-bounce'?"},
        {SPACED_POINTS, "raduis 0.2\n", "did you mean 'radius'?"},
        {SINE, "Raduis 2\n", "did you mean 'radius'?"},
        {SINE, "body cylnder\n", "cylinder"},
        {MATRIX, "cell size 30 m\n", "did you mean 'cell-size'?"},
        {GRID, "max slope 20\n", "did you mean 'max-slope'?"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(run_with(cases[i].file, cases[i].line, "", ""), cases[i].cause);
        assert_refused(run_with(cases[i].file, "", cases[i].line, ""), cases[i].cause);
    }
}

TEST(an_option_that_does_not_apply_gets_a_note)
{
    struct run run = run_command("maze demo --moves 8 --format json");
    assert_int_equal(run.status, OUTCOME_DONE);
    assert_string_equal(run.errors, "cellcade: --moves does not apply here, and had no effect\n");
    run = run_command("maze hedges --accel 2 --max-speed 3");
    assert_contains(run.errors, "--accel, --max-speed do not apply here");
    assert_string_equal(run_command("maze hedges --moves 8 --glyphs ascii").errors, "");
    assert_string_equal(run_command("maze hedges --planner fillet --accel 2").errors, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_title_is_shown_as_one),
        cmocka_unit_test(a_caption_joins_the_title_but_comments_rules_and_headers_do_not),
        cmocka_unit_test(a_line_like_a_setting_is_refused_with_the_nearest_name),
        cmocka_unit_test(an_option_that_does_not_apply_gets_a_note),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
