/* Assertions for screen tests, which print the screen when they fail. */
#ifndef SUPPORT_PTY_CHECK_H
#define SUPPORT_PTY_CHECK_H

#include <stdio.h>

#include "support/check.h"
#include "support/pty.h"
#include "support/pty_tests.h"

#define assert_on_screen(pty, condition)                            \
    do {                                                            \
        if (!(condition)) {                                         \
            fprintf(stderr, "%s\n%s\n", #condition, pty_text(pty)); \
            fail();                                                 \
        }                                                           \
    } while (0)

#define expect_text(pty, text) assert_on_screen(pty, pty_wait_for_text(pty, text))
#define expect_no_text(pty, text) assert_on_screen(pty, pty_wait_for_no_text(pty, text))

#define assert_restored(pty)                                             \
    do {                                                                 \
        const char *leftover = pty_leftover(pty);                        \
        assert_string_equal(leftover ? leftover : "nothing", "nothing"); \
    } while (0)

/* The program ends that way, with that status or signal, and leaves the terminal as it was. */
#define expect_end(pty, how, with)                           \
    do {                                                     \
        assert_on_screen(pty, pty_wait_for_state(pty, how)); \
        assert_on_screen(pty, (pty)->code == (with));        \
        assert_restored(pty);                                \
    } while (0)

#endif
