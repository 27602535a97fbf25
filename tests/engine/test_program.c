/* --program as a mechanism, through the hoop's protocol: good programs, and every kind of bad one.
 */
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/input.h"
#include "base/memory.h"
#include "support/check.h"
#include "support/fixture.h"

#define PID "generated/examples/hoop-pid"

static struct run run_script(const char *script, const char *arguments)
{
    return run_command("hoop --program 'sh %s' %s", scratch_file("script.sh", script), arguments);
}

static void assert_same_trace(const char *arguments)
{
    char *expected = memory_copy_string(run_command("hoop %s --format csv", arguments).out);
    const struct run run = run_command("hoop %s --format csv --program " PID, arguments);
    char *wanted = strchr(expected, '\n');
    char *got = strchr(run.out, '\n');
    int rows = 0;

    assert_int_equal(run.status, OUTCOME_DONE);
    for (; wanted[1]; rows++) {
        for (int column = 0; column < 9; column++)
            assert_near(strtod(got + 1, &got), strtod(wanted + 1, &wanted), 1e-9);
        wanted = strchr(wanted, '\n');
        got = strchr(got, '\n');
    }
    assert_at_least(rows, 300);
    free(expected);
}

TEST(the_example_pid_gives_the_built_in_ones_trace)
{
    assert_same_trace("--time 5");
    assert_same_trace("--time 3 --lean 30 --target 5 --delay 0.015 --sample 0.007");
    assert_same_trace("--time 3 --noise 0.1 --seed 3 --bumps");
}

TEST(a_program_is_told_the_state_and_its_torque_is_limited)
{
    const char *log = scratch_path("dialogue.log");
    char arguments[512];
    snprintf(arguments, sizeof arguments, "--time 0.01 --format csv --program-log %s", log);
    const struct run run =
        run_script("echo hello >&2; while read -r x; do printf ' -99 \\r\\n\\n'; done", arguments);
    assert_contains(run.out, "\n0,0.05,0,0.2,0,0,0,-1.47,1.48816288,,,,0\n");

    struct input text;
    struct error err;
    assert_true(input_load(&text, log, &err));
    assert_contains((const char *)text.bytes, "> 0 0.05 0 0.2 0\n");
    assert_contains((const char *)text.bytes, "< -99\n> 0.01 0.0489");
    assert_contains((const char *)text.bytes, "! hello\n");
    input_free(&text);
}

static long size_of(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? (long)status.st_size : 0;
}

TEST(a_program_runs_once_however_the_result_is_shown)
{
    char script[512];
    const char *tally = scratch_path("tally");
    snprintf(script, sizeof script, PID "; printf x >>%s", tally);
    assert_int_equal(run_script(script, "--time 1 --format csv").status, OUTCOME_DONE);
    assert_contains(run_script(script, "--time 1 --format json").out, "\"poles\": null");
    assert_int_equal(size_of(tally), 2);

    struct stage *stage = stage_open("hoop --time 1 --program 'sh %s'", scratch_path("script.sh"));
    for (int i = 0; i < 10; i++)
        stage_type(stage, "v+.g");
    assert_contains(stage_screen(stage), "controlled by a program");
    stage_close(stage);
    assert_int_equal(size_of(tally), 3);
}

TEST(nonsense_is_quoted_with_what_was_sent)
{
    assert_refused(run_script("read -r x; echo banana", ""),
                   "was sent '0 0.05 0 0.2 0', and answered 'banana', which is not a torque");
    assert_refused(run_script("read -r x; echo nan", ""), "answered 'nan'");
    assert_refused(run_script("read -r x; echo 0,5", ""), "answered '0,5'");
    assert_refused(run_script("cat", ""), "answered '0 0.05 0 0.2 0'");
    assert_refused(run_script("while read -r x; do printf '0\\n1\\n'; done", ""),
                   "answered '0' and then '1'");
    assert_refused(run_script("while :; do printf 0000000000; done", ""), "under 4096 bytes");
    assert_null(strchr(run_script("printf '\\033[2J\\n'", "").errors, '\033'));
}

TEST(a_program_that_dies_is_reported_with_its_last_message)
{
    assert_refused(run_script("read -r x; echo 0; read -r x; echo oops >&2; exit 3", ""),
                   "ended with status 3 instead of answering; its last message was 'oops'");
    assert_refused(run_script("exit 0", ""), "ended with status 0");
    assert_refused(run_command("hoop --program 'kill -9 $$'"), "killed by signal 9");
    assert_refused(run_command("hoop --program ./no-such-program"), "status 127");
}

TEST(a_program_that_stalls_is_given_up_and_killed_with_its_children)
{
    char script[512];
    const char *fifo = scratch_path("fifo");
    assert_int_equal(mkfifo(fifo, 0600), 0);
    struct pollfd held = {.fd = open(fifo, O_RDONLY | O_NONBLOCK | O_CLOEXEC), .events = POLLIN};

    assert_refused(run_script("sleep 100", "--program-timeout 0.05"),
                   "nothing came back in 0.05 s");
    snprintf(script, sizeof script, "exec 3>%s; sleep 100 & echo nonsense; wait", fifo);
    assert_refused(run_script(script, ""), "nonsense");
    assert_int_equal(poll(&held, 1, 20000), 1); /* the last writer has gone */
    close(held.fd);
}

TEST(no_file_and_no_visitor_can_start_a_program)
{
    char text[512];
    const char *mark = scratch_path("mark");
    snprintf(text, sizeof text, "kp 8\nprogram echo x >%s\nkd 1\n", mark);
    assert_refused(run_command("hoop %s", scratch_file("level.txt", text)), "level.txt:2");
    assert_refused(run_command("hoop --kiosk --state-dir %s --program 'echo x >%s'",
                               scratch_path("kiosk"), mark),
                   "leave out --program");

    mkdir(scratch_path("cellcade"), 0700);
    snprintf(text, sizeof text, "cellcade settings 1\nprogram echo x >%s\n", mark);
    scratch_file("cellcade/settings", text);
    assert_int_equal(run_command("hoop --time 1").status, OUTCOME_DONE);
    unlink(scratch_path("cellcade/settings"));
    assert_int_equal(size_of(mark), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_example_pid_gives_the_built_in_ones_trace),
        cmocka_unit_test(a_program_is_told_the_state_and_its_torque_is_limited),
        cmocka_unit_test(a_program_runs_once_however_the_result_is_shown),
        cmocka_unit_test(nonsense_is_quoted_with_what_was_sent),
        cmocka_unit_test(a_program_that_dies_is_reported_with_its_last_message),
        cmocka_unit_test(a_program_that_stalls_is_given_up_and_killed_with_its_children),
        cmocka_unit_test(no_file_and_no_visitor_can_start_a_program),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
