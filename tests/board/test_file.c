#include "support/check.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "support/fixture.h"

#define HEAD "size 40 30\nball_radius 1.5\nstart 3 20\ngoal 35 25\n"

static struct run solve(const char *text)
{
    return run_command("maze %s --planner shortest --format json", scratch_file("board.txt", text));
}

TEST(a_board_reads_the_same_however_it_was_saved)
{
    static const char *const forms[] = {
        HEAD "wall 10 18 14 30\n",
        HEAD "wall 14 30 10 18",
        HEAD "wall 10 18 14 1e9\nwall 900 900 901 901\n",
        "\xef\xbb\xbfSIZE 40 30\r\nBall-Radius = 1,5\r\nStart: 3, 20\r\ngoal 35,25\r\nWall 10 18 "
        "14 30\r\n",
        "Hole in one\n\n  wall\t10 18 14 30 # the pillar\n" HEAD "\nWall to wall fun\n",
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        const struct run run = solve(forms[i]);
        assert_string_equal(run.errors, "");
        assert_near(json_field(run.out, "length"), 34.522055, 1e-6);
    }
}

TEST(a_bad_board_is_refused_with_its_line_and_cause)
{
    static const char *const cases[][2] = {
        {HEAD "wall 1 2 3\n", "board.txt:5: 'wall' has 3 values but needs 4"},
        {HEAD "wall 1 2 3 nan\n", "board.txt:5: wall: "},
        {HEAD "wall 1 2 3 1e10\n", "board.txt:5: wall: 1e+10 is out of range"},
        {HEAD "wall\n", "board.txt:5: 'wall' has 0 values"},
        {HEAD "walls 1 2 3 4\n", "did you mean 'wall'?"},
        {HEAD "hole 5 5\n", "board.txt:5: holes need a size"},
        {HEAD "hole_radius -1\n", "board.txt:5: hole_radius: -1 is out of range"},
        {HEAD "start 4 4\n", "board.txt:5: 'start' was already given on line 3"},
        {HEAD "accel 0\n", "board.txt:5: "},
        {"ball_radius 1\nstart 3 3\ngoal 5 5\n", "has no size"},
        {"size 9 9\nball_radius 1\nstart 3 3\n", "has no goal"},
        {"size 9 9\nstart 3 3\ngoal 5 5\n", "has no ball"},
        {"size 9 0\nball_radius 1\n", "board.txt:1: size: 0 is out of range"},
        {"size 9 9\nball_radius 1\nstart 3 3\ngoal 5 10\n",
         "board.txt:4: goal 5 10 is off the board"},
        {"size 1e8 9\nball_radius 1\nstart 3 3\ngoal 5 5\n", "too small for this board"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(solve(cases[i][0]), cases[i][1]);
}

TEST(twenty_thousand_obstacles_are_the_limit)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    fputs("size 1000 1000\nball_radius 1\nhole_radius 1\nstart 2 2\ngoal 990 2\n", out);
    for (int i = 0; i < 20000; i++)
        fprintf(out, "hole %d %d\n", 5 * (i % 200), 10 + 5 * (i / 200));
    fflush(out);
    assert_near(json_field(solve(text).out, "length"), 988.0, 1e-9);
    fputs("wall 1 900 2 901\n", out);
    fclose(out);
    assert_refused(solve(text), "board.txt:20006: too many walls and holes; the limit is 20000");
    free(text);
}

TEST(an_option_overrides_the_file_which_overrides_the_default)
{
    assert_near(json_field(solve(HEAD).out, "accel"), 20.0, 0.0);
    assert_near(json_field(solve(HEAD "accel 7\n").out, "accel"), 7.0, 0.0);
    const struct run run = run_command(
        "maze demo --accel 9 --ball-radius 1 --start 3,25 --goal 3,16 --end-speed 0 --format json");
    assert_near(json_field(run.out, "ball_radius"), 1.0, 0.0);
    assert_near(json_field(run.out, "time"), 9.0 / 8.0 + 8.0 / 9.0, 1e-8);
}

TEST(a_name_is_escaped_and_a_long_one_is_cut_between_characters)
{
    assert_contains(solve("name a \"b\" \\\n" HEAD).out, "\"a \\\"b\\\" \\\\\"");
    char text[256];
    snprintf(text, sizeof text, "name %062d\xc3\xa9\n" HEAD, 7);
    assert_contains(solve(text).out, "007\"");
}

TEST(options_that_do_not_suit_the_board_are_refused)
{
    assert_refused(run_command("maze demo --goal 41,3"), "--goal 41,3 is off the board");
    assert_refused(run_command("maze demo --cell-size 0.001"), "use 0.012 or more");
    assert_refused(run_command("maze demo --accel 1e-9 --format csv"), "--sample");
    assert_refused(run_command("maze --tunnelling --play"), "not a game");
    assert_refused(run_command("maze --tunnelling --bot"), "not a game");
}

/* Round a hole of radius r midway between ends 2d apart: two tangents and an arc. */
TEST(a_drawn_board_has_a_hole_at_each_o)
{
    static const char *const drawings[] = {
        "#########\n#       #\n#S  O  G#\n#       #\n#########\n",
        "# My board.\n#########\n#       #\n#S  O  G#\n#       #\n#########\n\n# -------\n",
        "My board\r\n.......\r\nS..O..G\r\n.......\r\naccel 3\r\n",
        "+-------+\n|       |\n|S  O  E|\n|       |\n+-------+\n\ngold 1\nsilver 2\nbronze 3"};
    const double r = 0.55, d = 3.0;
    for (size_t i = 0; i < COUNT_OF(drawings); i++) {
        const struct run run = run_command("maze %s --planner shortest --format json",
                                           scratch_file("drawn.txt", drawings[i]));
        assert_relative(json_field(run.out, "length"),
                        2.0 * (sqrt(d * d - r * r) + r * asin(r / d)), 1e-6);
    }
}

TEST(a_maze_whose_route_or_floor_is_o_is_not_a_drawn_board)
{
    static const char *const mazes[] = {"#######\n#SOOOG#\n#     #\n#######\n",
                                        "#######\n#S OOG#\n#OOOOO#\n#######\n"};
    for (size_t i = 0; i < COUNT_OF(mazes); i++) {
        const struct run run =
            run_command("maze %s --format json", scratch_file("cells.txt", mazes[i]));
        assert_contains(run.out, "\"input_format\": \"characters\"");
    }
}

TEST(a_faulty_drawing_is_refused_by_place_and_cause)
{
    static const char *const cases[][2] = {
        {"#####\n#S O#\n#####\n", "bad.txt:1: a drawn board needs one S and one G"},
        {"#####\n#S O#\n#G  #\n# x #\n#####\n", "bad.txt:4: column 3 is not"},
        {"######\n#S O #\n#G   #\n# x #\n######\n", "bad.txt:4: column 3 is not"},
        {"  #####\n  #S O#\n  #G  #\n  #\u2588  #\n  #####\n", "bad.txt:4: column 4 is not"},
        {"S.#..\n..O.G\n\n#....\n", "bad.txt:4: a blank line parts this row"},
        {"#####\n#S O#\n#G  #\n#####\ngoal 2 2\n", "bad.txt:5: 'goal' was already given"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(run_command("maze %s --as board", scratch_file("bad.txt", cases[i][0])),
                       cases[i][1]);
}

TEST(a_caption_may_start_with_the_name_of_a_medal)
{
    const char *path = scratch_file("mine.txt", "Gold mine\nsize 10 10\nball_radius 1\nstart 2 2\n"
                                                "goal 5 6\nSilver lining\nHint: a\nHint: b\n");
    assert_near(json_field(run_command("maze %s --format json", path).out, "length"), 5.0, 1e-6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_board_reads_the_same_however_it_was_saved),
        cmocka_unit_test(a_bad_board_is_refused_with_its_line_and_cause),
        cmocka_unit_test(twenty_thousand_obstacles_are_the_limit),
        cmocka_unit_test(an_option_overrides_the_file_which_overrides_the_default),
        cmocka_unit_test(a_name_is_escaped_and_a_long_one_is_cut_between_characters),
        cmocka_unit_test(options_that_do_not_suit_the_board_are_refused),
        cmocka_unit_test(a_drawn_board_has_a_hole_at_each_o),
        cmocka_unit_test(a_maze_whose_route_or_floor_is_o_is_not_a_drawn_board),
        cmocka_unit_test(a_faulty_drawing_is_refused_by_place_and_cause),
        cmocka_unit_test(a_caption_may_start_with_the_name_of_a_medal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
