/* The real program under a shell in real tmux, whose server has a socket of its own. */
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "support/measure.h"
#include "support/pty.h"
#include "support/pty_tests.h"

static char *folder; /* holds the socket, and is the program's home */

/* Runs one of tmux's commands, and gives what it printed. Good until the next call. */
static const char *PRINTF_LIKE(1, 2) tmux(const char *format, ...)
{
    static char output[1 << 16];
    char words[2 * PATH_MAX], command[3 * PATH_MAX];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);
    snprintf(command, sizeof command,
             "env -i PATH=\"$PATH\" HOME=%s SHELL=/bin/sh LANG=C.UTF-8 tmux -u -S %s/socket -f "
             "/dev/null %s 2>&1",
             folder, folder, words);
    FILE *in = popen(command, "r"); /* NOLINT: the test's own words */
    assert_non_null(in);
    output[fread(output, 1, sizeof output - 1, in)] = '\0';
    if (pclose(in) != 0)
        fail_msg("tmux %s: %s", words, output);
    return output;
}

static void expect_output(const char *command, const char *text)
{
    const double deadline = measure_wall_seconds() + PTY_PATIENCE;
    while (!strstr(tmux("%s", command), text)) {
        if (measure_wall_seconds() > deadline)
            fail_msg("no \"%s\" from %s; the screen is:\n%s", text, command,
                     tmux("capture-pane -p"));
        poll(NULL, 0, 30);
    }
}

static void expect_on_screen(const char *text)
{
    expect_output("capture-pane -p", text);
}

/* Whether the alternate screen, the mouse and the cursor are on. */
static void expect_modes(const char *modes)
{
    expect_output("display-message -p '#{alternate_on} #{mouse_any_flag} #{cursor_flag}'", modes);
}

static int stop_server(void **state)
{
    (void)state;
    tmux("kill-server");
    pty_folder_free(folder);
    return 0;
}

TEST(a_game_is_started_from_the_menu_resized_and_left_without_a_trace)
{
    char program[PATH_MAX];
    assert_non_null(realpath("cellcade", program));
    folder = pty_folder_new();
    tmux("new-session -d -x 80 -y 24 -c %s -e \"PROGRAM=%s\" sh", folder, program);
    tmux(
        "send-keys 'modes=$(stty -g); echo before $((6 * 7)); \"$PROGRAM\"; echo status $?' Enter");
    expect_on_screen("Quit");
    expect_modes("1 1 0");

    tmux("send-keys Enter");
    expect_on_screen("autofire");
    tmux("send-keys Enter");
    expect_on_screen("▜▛");
    tmux("send-keys Left p");
    expect_on_screen("PAUSED");

    tmux("resize-window -x 30 -y 10");
    expect_on_screen("this is 30x10");
    tmux("resize-window -x 100 -y 34");
    expect_on_screen("PAUSED");

    tmux("send-keys q");
    expect_on_screen("Quit this game?");
    tmux("send-keys y");
    expect_on_screen("Labyrinth");
    tmux("send-keys q");
    expect_on_screen("status 0");
    expect_modes("0 0 1");

    /* A reply that had reached the shell would spoil this command. */
    tmux("send-keys 'test \"$modes\" = \"$(stty -g)\" && echo same $((3 + 4))' Enter");
    expect_on_screen("same 7");
    assert_contains(tmux("capture-pane -p -S -"), "before 42");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_game_is_started_from_the_menu_resized_and_left_without_a_trace,
                                  stop_server),
    };
    if (!pty_has_program("tmux"))
        return pty_skip_tests("the test in tmux", "tmux is not installed");
    return pty_run_tests("the test in tmux", tests, COUNT_OF(tests));
}
