/* A board file or drawing, from its bytes to a run along the shortest path. */
#include <assert.h>

#include "engine/launch.h"
#include "modes/board/mode.h"
#include "modes/board/setup.h"
#include "modes/maze/mode.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void plan_shortest(const struct mode_subject *subject, const struct options *options)
{
    struct board_setup setup;
    struct error err;
    if (!board_setup_init(&setup, subject->data, options, &err))
        return;
    setup.request.planner = PLANNER_SHORTEST;
    struct board_plan plan = board_plan(&setup.board, &setup.space, &setup.request);
    assert(isfinite(plan.run.time) && isfinite(plan.run.length));
    trajectory_free(&plan.run);
    board_space_free(&setup.space);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct input input = input_from_memory("fuzz", bytes, size);
    struct options *options = launch_options(&maze_mode);
    struct text text;
    struct error err;
    if (text_decode(&text, &input, &err)) {
        struct mode_subject subject;
        /* With --as board, a file is read as one even if it is not detected. */
        (void)board_detect(&text, options);
        if (board_open(&subject, &text, false, options, &err)) {
            plan_shortest(&subject, options);
            subject.release(subject.data);
        }
        text_free(&text);
    }
    options_free(options);
    input_free(&input);
    return 0;
}
