/* The three planners of a timed run. */
#ifndef SIM_BOARD_PLAN_H
#define SIM_BOARD_PLAN_H

#include "sim/board/board.h"
#include "sim/board/trajectory.h"

enum board_planner { PLANNER_FILLET, PLANNER_SHORTEST, PLANNER_FASTEST, PLANNER_COUNT };

struct board_plan_request {
    enum board_planner planner;
    struct board_limits limits;
    double cell_size; /* of the fillet planner's grid, or 0 to refine it as needed */
    double cruise;    /* the speed that its fillets are drawn for, or 0 for the usual one */
};

enum board_plan_outcome {
    BOARD_PLAN_FOUND,
    BOARD_PLAN_NO_QUICKER, /* found, but the fastest planner gives the shortest path */
    BOARD_PLAN_NO_ROUTE,
    BOARD_PLAN_TOO_TIGHT /* there is a route, but too tight for this planner */
};

struct board_plan {
    enum board_plan_outcome outcome;
    struct trajectory run; /* for trajectory_free(); it is clear of the obstacles */
};

/* `space` is that of `board`. */
struct board_plan board_plan(const struct board *board, const struct board_space *space,
                             const struct board_plan_request *request);

static inline bool board_plan_is_solved(const struct board_plan *plan)
{
    return plan->outcome == BOARD_PLAN_FOUND || plan->outcome == BOARD_PLAN_NO_QUICKER;
}

#endif
