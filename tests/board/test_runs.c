/* What the command prints, judged by the audit, which shares no code with the planners. */
#include "support/check.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "board/audit.h"
#include "board/boards.h"
#include "engine/builtin.h"
#include "support/fixture.h"

static const char *const planners[] = {"fillet", "shortest", "fastest"};

static void assert_sound(const char *board, const char *csv, struct audit_terms terms)
{
    const char *fault = audit_run(board, csv, terms);
    if (fault != NULL)
        fail_msg("%s, on this board:\n%s", fault, board);
}

static double last_time(const char *csv)
{
    const char *row = csv + strlen(csv) - 1;
    while (row[-1] != '\n')
        row--;
    return strtod(row, NULL);
}

/* The fastest that the acceleration, in columns 6 and 7, changes from one row to the next. */
static double greatest_jerk(const char *csv)
{
    double most = 0.0, before[7] = {-1.0};
    for (const char *at = strchr(csv, '\n'); at[1] != '\0'; at = strchr(at, '\n')) {
        double row[7];
        for (int i = 0; i < 7; i++) {
            char *end;
            row[i] = strtod(at + 1, &end);
            at = end;
        }
        most = fmax(most, hypot(row[5] - before[5], row[6] - before[6]) /
                              fmax(row[0] - before[0], 0.001));
        memcpy(before, row, sizeof row);
    }
    return most;
}

TEST(every_planner_keeps_to_a_limit_on_the_jerk)
{
    struct rng rng = rng_seeded(11);
    int gains = 0;
    for (int trial = 0; trial < 12; trial++) {
        const struct board board = random_board(&rng, 20, false);
        const char *text = board_as_text(&board);
        const double jerk = trial % 2 == 0 ? 2000.0 : 20000.0;
        const struct audit_terms terms = {500.0, trial % 3 == 0 ? 40.0 : 1e9,
                                          trial % 4 < 2 ? 30.0 : 0.0,
                                          board.hole_rule == HOLES_CLEAR};
        double times[3] = {0};
        for (int planner = 0; planner < 3; planner++) {
            const struct run run = run_command(
                "maze %s --planner %s --accel 500 --jerk %g --max-speed %g --end-speed %g "
                "--format csv --sample 0.001",
                scratch_file("random.txt", text), planners[planner], jerk, terms.max_speed,
                terms.end_speed);
            if (run.status == OUTCOME_DONE) {
                assert_sound(text, run.out, terms);
                assert_at_most(greatest_jerk(run.out), 1.001 * jerk);
                times[planner] = last_time(run.out);
            }
        }
        gains += times[2] < 0.8 * times[1];
    }
    assert_at_least(gains, 5);
}

/* Over 100 with a = 20: cruising takes L/v + v/a + a/j; with no cruise the peak v solves
 * L = v (v/a + a/j); and if the tilt never gets to its limit, the time is (32 L/j)^(1/3). */
TEST(a_straight_run_with_a_jerk_is_a_double_s)
{
    static const struct {
        const char *options;
        double time;
    } cases[] = {{"--jerk 40 --max-speed 25", 5.75}, {"--jerk 40", 5.0}, {"--jerk 3.2", 10.0}};
    const char *path =
        scratch_file("straight.txt", "size 110 10\nball_radius 1\nstart 5 5\ngoal 105 5\n");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct run run =
            run_command("maze %s --accel 20 %s --format json", path, cases[i].options);
        assert_near(json_field(run.out, "time"), cases[i].time, 1e-8);
    }
}

/* Where only the jerk is at its limit, an eighth of it takes twice as long. */
TEST(the_fastest_run_scales_with_the_cube_root_of_the_jerk)
{
    const double time = json_field(
        run_command("maze demo --max-speed 99 --end-speed 0 --jerk 8 --format json").out, "time");
    assert_relative(
        json_field(run_command("maze demo --max-speed 99 --end-speed 0 --jerk 1 --format json").out,
                   "time"),
        2.0 * time, 0.002);
}

TEST(every_planner_is_sound_on_random_boards)
{
    struct rng rng = rng_seeded(7);
    int solved = 0;
    const int trials = effort(16, 40);
    for (int trial = 0; trial < trials; trial++) {
        const struct board board = random_board(&rng, 40, trial % 2 == 0);
        const char *text = board_as_text(&board);
        const char *path = scratch_file("random.txt", text);
        const struct audit_terms terms = {500.0, trial % 3 == 0 ? 25.0 + trial : 1e9,
                                          trial % 5 < 2 ? 3.0 * trial : 0.0,
                                          board.hole_rule == HOLES_CLEAR};
        double times[3] = {0};
        for (int planner = 0; planner < 3; planner++) {
            const struct run run =
                run_command("maze %s --planner %s --accel %g --max-speed %g --end-speed %g "
                            "--format csv --sample 0.001",
                            path, planners[planner], terms.accel, terms.max_speed, terms.end_speed);
            assert_int_not_equal(run.status, OUTCOME_FAILED);
            if (run.status == OUTCOME_DONE) {
                assert_sound(text, run.out, terms);
                times[planner] = last_time(run.out);
            }
        }
        assert_int_equal(times[1] > 0.0, times[2] > 0.0);
        assert_at_most(times[2], times[1]);
        solved += times[2] > 0.0;
    }
    assert_at_least(solved, 0.625 * trials);
}

TEST(every_level_has_a_sound_run)
{
    int count = 0;
    for (const struct builtin *level = NULL; (level = builtin_next("maze", level)) != NULL;) {
        if (strncmp(level->description, "Labyrinth", strlen("Labyrinth")) != 0)
            continue;
        struct input input = builtin_input(level);
        const struct run run =
            run_command("maze %s --accel 500 --format csv --sample 0.001", level->name);
        assert_sound((const char *)input.bytes, run.out, (struct audit_terms){.accel = 500});
        input_free(&input);
        count++;
    }
    assert_at_least(count, 11);
}

TEST(a_maze_of_characters_runs_as_a_board_of_unit_squares)
{
    const char *path = scratch_file("cells.txt", "#######\n#S#   #\n# # # #\n#   #E#\n#######\n");
    const char *board = "size 7 5\nball_radius 0.25\nstart 1.5 1.5\ngoal 5.5 3.5\nwall 0 0 7 1\n"
                        "wall 0 4 7 5\nwall 0 0 1 5\nwall 6 0 7 5\nwall 2 0 3 3\nwall 4 2 5 5\n";
    for (int planner = 0; planner < 3; planner++)
        assert_sound(
            board,
            run_command("maze %s --planner %s --format csv --sample 0.001", path, planners[planner])
                .out,
            (struct audit_terms){0});
}

TEST(a_lattice_runs_as_a_board_of_whole_cells_with_thin_walls)
{
    const char *path =
        scratch_file("lattice.txt", "+--+--+--+\n|S |     |\n+  +  +  +\n|     |G |\n+--+--+--+\n");
    const char *board = "size 3 2\nball_radius 0.25\nstart 0.5 0.5\ngoal 2.5 1.5\n"
                        "wall 0.96667 0 1.03333 1.03333\nwall 1.96667 0.96667 2.03333 2\n";
    assert_sound(board,
                 run_command("maze %s --planner fastest --format csv --sample 0.001", path).out,
                 (struct audit_terms){0});
    assert_near(
        json_field(
            run_command("maze %s --planner shortest --ball-radius 0.5 --format json", path).out,
            "largest_radius"),
        0.5 - 1.0 / 30.0, 1e-5);
}

TEST(the_audit_notices_each_kind_of_fault)
{
    const struct board demo = demo_board();
    char *board = memory_copy_string(board_as_text(&demo));
    const char *path = scratch_file("demo.txt", board);
    char *csv = memory_copy_string(
        run_command("maze %s --format csv --sample 0.001 --end-speed 3", path).out);
    assert_null(audit_run(board, csv, (struct audit_terms){.end_speed = 3}));
    assert_contains(audit_run(board, csv, (struct audit_terms){.end_speed = 2}),
                    "arrives too fast");
    assert_contains(audit_run(board, csv, (struct audit_terms){.max_speed = 9}), "speed is over");
    assert_contains(audit_run(board, csv, (struct audit_terms){.accel = 19}),
                    "acceleration is over");

    struct board other = demo;
    other.ball_radius *= 1.005;
    assert_contains(audit_run(board_as_text(&other), csv, (struct audit_terms){0}),
                    "enters a wall");
    other = demo;
    other.hole_radius = 6.5;
    assert_contains(audit_run(board_as_text(&other), csv, (struct audit_terms){0}),
                    "enters a hole");

    char *row = strstr(csv, "\n0.1,3.");
    assert_non_null(row);
    row[strlen("\n0.1,")] = '2';
    assert_contains(audit_run(board, csv, (struct audit_terms){0}), "position disagrees");
    free(csv);
    free(board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_planner_keeps_to_a_limit_on_the_jerk),
        cmocka_unit_test(a_straight_run_with_a_jerk_is_a_double_s),
        cmocka_unit_test(the_fastest_run_scales_with_the_cube_root_of_the_jerk),
        cmocka_unit_test(every_planner_is_sound_on_random_boards),
        cmocka_unit_test(every_level_has_a_sound_run),
        cmocka_unit_test(a_maze_of_characters_runs_as_a_board_of_unit_squares),
        cmocka_unit_test(a_lattice_runs_as_a_board_of_whole_cells_with_thin_walls),
        cmocka_unit_test(the_audit_notices_each_kind_of_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
