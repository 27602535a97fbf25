/* Runs the maze command on a text. */
#ifndef TESTS_MAZE_SOLVING_H
#define TESTS_MAZE_SOLVING_H

#include <string.h>

#include "base/memory.h"
#include "support/check.h"
#include "support/fixture.h"

static inline struct run solve_with(const char *text, const char *options)
{
    return run_command("maze %s --format json %s", scratch_file("maze.txt", text), options);
}

static inline void assert_summary(const char *text, const char *options, enum mode_outcome status,
                                  const char *summary)
{
    const struct run run =
        run_command("maze %s --size 200x12 %s", scratch_file("maze.txt", text), options);
    if (run.status != status || !strstr(run.out, summary))
        fail_msg("%s\ngave\n%s%s\nand not\n%s", text, run.out, run.errors, summary);
}

static inline void assert_solves(const char *text, const char *options, const char *summary)
{
    assert_summary(text, options, OUTCOME_DONE, summary);
}

static inline void assert_rejects(const char *text, const char *cause)
{
    assert_refused(solve_with(text, ""), cause);
}

#endif
