/* Runs tests that use pseudo-terminals. They spend their time waiting, so they run side by side. */
#ifndef SUPPORT_PTY_TESTS_H
#define SUPPORT_PTY_TESTS_H

#include <stdbool.h>

#include "support/check.h"

/*
 * Gives each test a process, so they share nothing, and reports as TAP. Returns the exit status.
 * Where there are no pseudo-terminals, it says that `what` is skipped.
 */
int pty_run_tests(const char *what, const struct CMUnitTest *tests, size_t count);

/* For main() to return when none of its tests can run. */
int pty_skip_tests(const char *what, const char *why);

bool pty_is_available(void);

/* Whether a program of that name is on the PATH. */
bool pty_has_program(const char *name);

#endif
