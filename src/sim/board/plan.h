/* The three planners of a timed run. */
#ifndef SIM_BOARD_PLAN_H
#define SIM_BOARD_PLAN_H

#include "sim/board/board.h"
#include "sim/board/trajectory.h"

enum planner { PLANNER_FILLET, PLANNER_SHORTEST, PLANNER_FASTEST, PLANNER_COUNT };

struct plan_request {
    enum planner planner;
    struct board_limits limits;
    double cell_size; /* of the fillet planner's grid, or 0 to refine it as needed */
    double cruise;    /* the speed that its fillets are drawn for, or 0 for the usual one */
};

enum plan_verdict {
    PLAN_FOUND,
    PLAN_NO_QUICKER, /* found, but the fastest planner gives the shortest path */
    PLAN_NO_ROUTE,
    PLAN_MISSED /* there is a route, but too tight for this planner */
};

struct plan {
    enum plan_verdict verdict;
    struct trajectory run; /* for trajectory_free(); it has been swept */
};

/* `space` is that of `board`. */
struct plan plan_run(const struct board *board, const struct space *space,
                     const struct plan_request *request);

static inline bool plan_is_solved(const struct plan *plan)
{
    return plan->verdict == PLAN_FOUND || plan->verdict == PLAN_NO_QUICKER;
}

#endif
