/* Centipede played by --program. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/input.h"
#include "base/memory.h"
#include "support/check.h"
#include "support/fixture.h"

#define CHASER "generated/examples/centipede-chaser"

static struct run run_script(const char *script, const char *arguments)
{
    return run_command("centipede --seed 1 --program 'sh %s' %s", scratch_file("player.sh", script),
                       arguments);
}

TEST(a_program_is_sent_one_line_a_tick_and_moves_the_gun)
{
    char script[512];
    const char *path = scratch_path("states");
    snprintf(script, sizeof script,
             "while read -r state; do echo \"$state\" >>%s; echo '-9 1 1'; done", path);
    assert_near(json_field(run_script(script, "--ticks 300 --format json").out, "ticks"), 300, 0);

    struct input states;
    struct error err;
    assert_true(input_load(&states, path, &err));
    const char *line = (const char *)states.bytes;
    const char *last = line;
    int ticks = 0;
    for (; *line; line = strchr(line, '\n') + 1) {
        assert_near(json_field(line, "tick"), ticks++, 0);
        last = line;
    }
    assert_int_equal(ticks, 300);
    assert_contains(last, "\"phase\": \"playing\"");
    assert_contains(last, "\"kind\": \"head\"");
    assert_contains(last, "\"strength\": 4, \"poisoned\": false}");
    assert_at_most(json_field(last, "x"), json_field((const char *)states.bytes, "x") - 8);
    input_free(&states);
}

TEST(the_example_scores_and_its_recording_checks)
{
    const char *path = scratch_path("chaser.rec");
    const struct run run = run_command(
        "centipede --seed 3 --ticks 2000 --format json --record %s --program " CHASER, path);
    assert_int_equal(run.status, OUTCOME_DONE);
    assert_at_least(json_field(run.out, "score"), 500);
    char *hash = memory_copy_string(strstr(run.out, "\"hash\""));
    hash[strcspn(hash, "\n")] = '\0';

    const struct run replay = run_command("replay %s --format json", path);
    assert_int_equal(replay.status, OUTCOME_DONE);
    assert_contains(replay.out, hash);
    free(hash);
}

TEST(a_game_that_is_watched_enters_no_table)
{
    char *before = memory_copy_string(run_command("scores --format json").out);
    struct stage *stage = stage_open("centipede --seed 4 --lives 2 --program " CHASER);
    assert_contains(stage_screen(stage), "PROGRAM");
    for (int i = 0; i < 3000 && !strstr(stage_screen(stage), "GAME OVER"); i++)
        stage_wait(stage, 1.0);
    assert_contains(stage_screen(stage), "GAME OVER");
    stage_close(stage);
    assert_string_equal(run_command("scores --format json").out, before);
    free(before);
}

TEST(a_failing_program_ends_the_game_with_what_passed)
{
    assert_refused(run_script("read -r x; echo left", "--format json"),
                   "and answered 'left', which is not 'dx dy fire'");
    assert_refused(run_script("read -r x; echo 0.5 0 1", "--format json"), "'0.5 0 1'");
    assert_refused(run_script("read -r x; echo 0 0 1", "--format json"), "was sent '{\"tick\": 1,");
    assert_refused(run_script("sleep 100", "--format json --program-timeout 0.05"), "nothing came");
    assert_refused(run_script("cat", "--bot novice"), "leave out --bot");

    struct stage *stage = stage_open("centipede --program 'sleep 100' --program-timeout 0.05");
    for (int i = 0; i < 3000 && !strstr(stage_screen(stage), "failed"); i++)
        stage_wait(stage, 0.1);
    assert_contains(stage_screen(stage), "The program failed");
    stage_close(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_program_is_sent_one_line_a_tick_and_moves_the_gun),
        cmocka_unit_test(the_example_scores_and_its_recording_checks),
        cmocka_unit_test(a_game_that_is_watched_enters_no_table),
        cmocka_unit_test(a_failing_program_ends_the_game_with_what_passed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
