/* One trial of the mouse in each maze. */
#ifndef MODES_MOUSE_RESULT_H
#define MODES_MOUSE_RESULT_H

#include "engine/study.h"
#include "modes/mouse/setup.h"
#include "sim/mouse/mouse.h"

/* In the animation, a half step or a turn takes this many seconds. */
#define MOUSE_TICK_SECONDS 0.04

enum mouse_ending {
    MOUSE_FINISHED,
    MOUSE_OUT_OF_STEPS,
    MOUSE_IDLE,  /* it went on asking or writing, and moved no more */
    MOUSE_FAILED /* it stalled or died */
};

struct mouse_trial {
    const struct mouse_task *task;
    struct mouse mouse;
    enum mouse_ending ending;
    char *failure; /* or null */
    size_t unknown_lines;
    char last_unknown[64];
};

struct mouse_result {
    const struct mouse_setup *setup;
    struct mouse_trial *trials;
    size_t count;
    bool is_program;
};

/* `subject` is a struct mouse_setup. */
void *mouse_solve(void *subject, const struct options *options, struct error *err);
void mouse_discard(void *solved);

size_t mouse_count_arrivals(const struct mouse_result *result);

/* The one that a screen shows. */
static inline const struct mouse_trial *mouse_shown_trial(const struct mouse_result *result,
                                                          const struct study_view *view)
{
    return &result->trials[(size_t)view->page % result->count];
}

static inline size_t mouse_tick_at(double seconds)
{
    return (size_t)fmin(seconds / MOUSE_TICK_SECONDS + 0.5, 1e9);
}

#endif
