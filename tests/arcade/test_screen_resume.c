/* Every way of losing a real process and its terminal leaves a game to resume. */
#include <signal.h>

#include "support/check.h"
#include "support/pty.h"

enum { BY_KEYS = -1, BY_VANISHING = -2 };

static void end_game(struct pty *pty, int how)
{
    if (how == BY_KEYS)
        pty_type(pty, "qy");
    else if (how == BY_VANISHING)
        pty_vanish(pty);
    else
        pty_signal(pty, how);
    for (int i = 0; i < 1500 && pty->state == PTY_RUNNING; i++)
        pty_step(pty, 0.01);
    assert_int_not_equal(pty->state, PTY_RUNNING);
}

static bool has_changed(struct pty *pty, const void *unused)
{
    (void)unused;
    return pty->frames >= 3;
}

static void assert_resumes_after(int how)
{
    char *home = pty_folder_new();
    const struct pty_setup setup = {.arguments = {"centipede"}, .home = home};
    struct pty *pty = pty_start(setup);
    assert_true(pty_wait_for_text(pty, "Press Enter"));
    pty_type(pty, "\r");
    assert_true(pty_wait_for_text(pty, "SCORE"));
    pty->frames = 0;
    assert_true(pty_wait(pty, has_changed, NULL));
    end_game(pty, how);
    pty_free(pty);

    pty = pty_start(setup);
    assert_true(pty_wait_for_text(pty, "Resume"));
    pty_type(pty, "\r");
    assert_true(pty_wait_for_text(pty, "PAUSED"));
    pty_free(pty);
    pty_folder_free(home);
}

TEST(after_quitting)
{
    assert_resumes_after(BY_KEYS);
}

TEST(after_term_hup_and_int)
{
    assert_resumes_after(SIGTERM);
    assert_resumes_after(SIGHUP);
    assert_resumes_after(SIGINT);
}

TEST(after_the_terminal_vanishes_with_no_signal)
{
    assert_resumes_after(BY_VANISHING);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(after_quitting),
        cmocka_unit_test(after_term_hup_and_int),
        cmocka_unit_test(after_the_terminal_vanishes_with_no_signal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
