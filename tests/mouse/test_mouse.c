/* Micromice: the commands of mms, the built-in mouse, and programs good and bad. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/input.h"
#include "base/rng.h"
#include "formats/mms.h"
#include "sim/maze/generate.h"
#include "sim/mouse/flood.h"
#include "support/check.h"
#include "support/fixture.h"

#define EXAMPLE "'sh " SOURCE_DIR "/examples/left-wall-mouse.sh'"

/* Five cells square, with no inner wall but the one to the right of the start. */
static struct mouse mouse_in_a_hall(void)
{
    struct maze maze = maze_new_lattice(5, 5);
    for (int i = 0; i < 81; i++)
        grid_set(&maze.grid, 1 + i % 9, 1 + i / 9, true);
    grid_set(&maze.grid, 2, 9, false);
    struct mouse mouse =
        mouse_new(&maze, (struct point){0, 4}, &(struct cell_list){&(struct point){2, 2}, 1, 0});
    maze_free(&maze);
    return mouse;
}

/* Each line is a command, and after a '=' the answer that it must get. */
static void assert_dialogue(struct mouse *mouse, const char *lines)
{
    for (; *lines; lines += strcspn(lines, "\n") + 1) {
        char line[100];
        struct number_text answer = {""};
        snprintf(line, sizeof line, "%.*s", (int)strcspn(lines, "\n"), lines);
        char *expected = strchr(line, '=');
        if (expected)
            *expected++ = '\0';
        assert_int_not_equal(mms_obey(mouse, line, &answer), MMS_UNKNOWN);
        assert_string_equal(answer.text, expected ? expected : "");
    }
}

TEST(sensing_moving_and_scoring_follow_the_rules_of_mms)
{
    struct mouse mouse = mouse_in_a_hall();
    assert_dialogue(&mouse, "mazeWidth=5\nwallLeft=true\nwallRight=true\nwallBack=true\n"
                            "wallFront=false\nwallFront 8=false\nwallFront 9=true\n"
                            "getStat best-run-turns=-1\ngetStat score=2000\nmoveForward 0=crash\n"
                            "moveForward 5=crash\ngetStat total-distance=4\n"
                            "getStat total-effective-distance=3\nturnRight=ack\nmoveForward 2=ack\n"
                            "turnRight90=ack\nmoveForward=ack\nmoveForward=ack\n"
                            "getStat best-run-distance=8\ngetStat score=9.9\nwasReset=false\n"
                            "ackReset=ack\nwallRight=true\nmoveForward=ack\n"
                            "getStat current-run-effective-distance=16\n");
    assert_true(mouse.has_arrived);
    assert_int_equal(mouse.crashes, 2);
    mouse_free(&mouse);
}

TEST(a_diagonal_runs_between_the_sides_of_cells_and_never_through_a_post)
{
    struct mouse mouse = mouse_in_a_hall();
    assert_dialogue(&mouse, "wallFrontRight=true\nmoveForwardHalf=ack\nwallRight=true\n"
                            "wallFrontRight=false\nwallBackRight=true\nturnRight45=ack\n"
                            "moveForwardHalf 3=ack\nturnRight45=ack\nmoveForwardHalf=ack\n");
    assert_true(mouse.has_arrived);
    assert_near(mouse.total.distance, 1.0 + 1.5 * M_SQRT2, 1e-12);
    mouse_free(&mouse);
}

TEST(marks_count_from_the_bottom_left_and_can_be_seen_again_at_any_tick)
{
    static const char *const unknown[] = {"hello",         "setColor 0 0 q", "setWall 0 0",
                                          "moveForward x", "turnLeft 2",     "getStat luck",
                                          "wall",          "setText a b c"};
    struct mouse mouse = mouse_in_a_hall();
    struct number_text answer;
    assert_dialogue(
        &mouse, "setText 1 0 two\twords and more\nsetColor 0 4 G\nsetWall 0 0 n\n"
                "setWall 5 0 w\nsetText -1 99 x\nturnLeft=ack\nclearAllText\nclearWall 0 1 s\n");
    for (size_t i = 0; i < sizeof unknown / sizeof *unknown; i++)
        assert_int_equal(mms_obey(&mouse, unknown[i], &answer), MMS_UNKNOWN);

    const struct mouse_snapshot first = mouse_journal_snapshot(&mouse.journal, 0);
    assert_string_equal(mouse_snapshot_mark(&first, 3, 9)->text, "two?words ");
    assert_int_equal(mouse_snapshot_mark(&first, 1, 1)->colour, 'G');
    assert_int_equal(mouse_snapshot_mark(&first, 1, 8)->wall, MOUSE_WALL_DECLARED);
    assert_string_equal(mouse_snapshot_mark(&mouse.journal.latest, 3, 9)->text, "");
    assert_int_equal(mouse_snapshot_mark(&mouse.journal.latest, 1, 8)->wall, 0);
    free(first.marks);
    mouse_free(&mouse);
}

TEST(the_built_in_mouse_ends_with_a_shortest_run_and_never_crashes)
{
    struct rng rng = rng_seeded(5);
    for (int trial = 0; trial < 100; trial++) {
        struct maze maze = maze_generate(2 + rng_below(&rng, 15), 2 + rng_below(&rng, 15),
                                         rng_next(&rng), trial % 4);
        const struct point start = {0, maze.height - 1};
        const struct cell_list goals = {&(struct point){maze.width / 2, maze.height / 2}, 1, 0};
        struct searcher *searcher = searcher_new(&maze.grid, SEARCH_4_MOVES, SEARCH_FAST);
        struct grid_path route = {0};
        struct mouse mouse = mouse_new(&maze, start, &goals);

        assert_true(maze_find_route(&maze, searcher, start, &goals, &route));
        assert_true(mouse_flood_fill(&mouse, 100000));
        assert_near(mouse.run.distance, route.length, 0.0);
        assert_int_equal(mouse.crashes, 0);
        mouse_free(&mouse);
        grid_path_free(&route);
        searcher_free(searcher);
        maze_free(&maze);
    }
}

TEST(the_example_walks_as_the_wall_search_does)
{
    const char *maze = "maze --generate 7x7 --seed 4 --format json";
    const struct run run = run_command("%s --program " EXAMPLE, maze);
    const double distance = json_field(run.out, "distance");
    assert_int_equal(run.status, OUTCOME_DONE);
    assert_contains(run.out, "\"ending\": \"finished\"");
    assert_near(
        json_field(run_command("%s --search wall --start 0,6 --goal 3,3", maze).out, "length"),
        distance, 0.0);
}

TEST(pictures_are_as_reviewed)
{
    assert_picture(run_command("maze mouse --mouse --size 80x24").out, "mouse/flood");
    assert_picture(run_command("maze --generate 7x7 --seed 4 --program " EXAMPLE).out,
                   "mouse/wall");
    assert_contains(run_command("maze mouse --mouse --format svg").out, "wall found");
    for (int size = 1; size < 70; size += 4)
        assert_int_equal(run_command("maze mouse --mouse --size %dx%d", size, size / 2 + 1).status,
                         OUTCOME_DONE);
}

static struct run run_script(const char *script, const char *arguments)
{
    return run_command("maze mouse --program 'sh %s' %s", scratch_file("mouse.sh", script),
                       arguments);
}

TEST(a_mouse_that_never_ends_is_stopped)
{
    struct run run =
        run_script("while :; do echo turnLeft; read -r x; done", "--steps 50 --format json");
    assert_int_equal(run.status, OUTCOME_NO);
    assert_near(json_field(run.out, "turns"), 50, 0);
    run =
        run_script("echo Starting; echo moveForward; while read -r x; do echo wasReset; done", "");
    assert_int_equal(run.status, OUTCOME_NO);
    assert_contains(run.out, "moved no more");
    assert_contains(run.out, "'Starting'");
}

TEST(a_mouse_that_fails_is_reported_and_what_it_did_is_kept)
{
    const struct run run =
        run_script("echo moveForward 99; read -r x; echo \"$x\" >&2; exit 1", "--format json");
    assert_int_equal(run.status, OUTCOME_FAILED);
    assert_contains(run.errors, "was sent 'crash', and ended with status 1");
    assert_near(json_field(run.out, "crashes"), 1, 0);
    assert_refused(run_script("echo forward", ""),
                   "it wrote 'forward', which is no command of mms");
    assert_refused(run_script("sleep 100", "--program-timeout 0.05"), "nothing came back");
    assert_refused(run_script("exec yes", ""), "answered 'y', which is not a move");
}

TEST(a_folder_gives_a_row_for_each_maze)
{
    const char *folder = scratch_path("contest");
    assert_int_equal(mkdir(folder, 0700), 0);
    run_command("maze mouse --save %s/a.txt", folder);
    scratch_file(
        "contest/b.txt",
        "+--+--+--+\n|        |\n+  +--+  +\n|  |  |  |\n+  +--+  +\n|        |\n+--+--+--+\n");
    scratch_file("contest/README", "Mazes for the club.\n");

    const struct run run = run_command("maze %s --mouse --format json", folder);
    assert_int_equal(run.status, OUTCOME_NO);
    assert_near(json_field(run.out, "mazes"), 2, 0);
    assert_near(json_field(run.out, "arrived"), 1, 0);
    assert_contains(strstr(run.out, "\"skipped\""), "README");
    assert_contains(run_command("maze %s --mouse", folder).out, "arrived in 1 of 2 mazes");
    assert_contains(run_command("maze mouse %s/b.txt --mouse --format csv", folder).out,
                    ",finished,mouse\n0,");

    struct stage *stage = stage_open("maze %s --mouse", folder);
    assert_contains(stage_screen(stage), "1 of 2");
    stage_type(stage, "f");
    assert_contains(stage_screen(stage), "there is no way");
    stage_close(stage);
}

TEST(a_contest_maze_is_saved_in_the_contests_form_and_reads_back)
{
    const char *path = scratch_path("saved.txt");
    const double length =
        json_field(run_command("maze mouse --save %s --format json", path).out, "length");
    struct input saved;
    struct error err;
    assert_true(input_load(&saved, path, &err));
    assert_int_equal(saved.size, 33 * 66);
    assert_memory_equal(saved.bytes, "o---o---o", 9);
    assert_memory_equal(saved.bytes + 31 * 66, "| S |", 5);
    input_free(&saved);

    const char *json = run_command("maze %s --format json", path).out;
    assert_contains(json, "\"micromouse\"");
    assert_near(json_field(json, "length"), length, 0.0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sensing_moving_and_scoring_follow_the_rules_of_mms),
        cmocka_unit_test(a_diagonal_runs_between_the_sides_of_cells_and_never_through_a_post),
        cmocka_unit_test(marks_count_from_the_bottom_left_and_can_be_seen_again_at_any_tick),
        cmocka_unit_test(the_built_in_mouse_ends_with_a_shortest_run_and_never_crashes),
        cmocka_unit_test(the_example_walks_as_the_wall_search_does),
        cmocka_unit_test(pictures_are_as_reviewed),
        cmocka_unit_test(a_mouse_that_never_ends_is_stopped),
        cmocka_unit_test(a_mouse_that_fails_is_reported_and_what_it_did_is_kept),
        cmocka_unit_test(a_folder_gives_a_row_for_each_maze),
        cmocka_unit_test(a_contest_maze_is_saved_in_the_contests_form_and_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
