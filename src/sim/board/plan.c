#include "sim/board/plan.h"

#include "sim/board/connectivity.h"
#include "sim/board/fastest.h"
#include "sim/board/fillet.h"
#include "sim/board/shortest.h"
#include "sim/board/speed_profile.h"

static double cruise_speed(const struct board *board, const struct board_plan_request *request)
{
    if (request->cruise > 0.0)
        return request->cruise;
    if (isfinite(request->limits.max_speed))
        return request->limits.max_speed;
    return sqrt(2.0 * request->limits.accel * board->ball_radius);
}

static bool plan_fillets(const struct board *board, const struct board_space *space,
                         const struct board_plan_request *request, struct board_path *path)
{
    const struct mesh mesh = mesh_for(space, request->cell_size);
    const double radius = square(cruise_speed(board, request)) / request->limits.accel;
    return fillet_plan(space, mesh, board->start, board->goal, radius, path);
}

struct board_plan board_plan(const struct board *board, const struct board_space *space,
                             const struct board_plan_request *request)
{
    struct board_plan plan = {BOARD_PLAN_NO_ROUTE, {.start = board->start}};
    if (!connectivity_may_have_route(space, board->start, board->goal))
        return plan;

    struct board_path path = {0};
    const bool is_found = request->planner == PLANNER_FILLET
                              ? plan_fillets(board, space, request, &path)
                              : shortest_path(space, board->start, board->goal, &path);
    plan = (struct board_plan){BOARD_PLAN_FOUND,
                               speed_profile_run(&path, board->start, &request->limits)};
    if (!is_found || !trajectory_is_clear(&plan.run, space)) {
        trajectory_free(&plan.run);
        const bool is_missed = connectivity_has_route(space, board->start, board->goal);
        plan = (struct board_plan){is_missed ? BOARD_PLAN_TOO_TIGHT : BOARD_PLAN_NO_ROUTE,
                                   {.start = board->start}};
    } else if (request->planner == PLANNER_FASTEST &&
               !fastest_improve(board, space, &path, &request->limits, &plan.run)) {
        plan.outcome = BOARD_PLAN_NO_QUICKER;
    }
    board_path_free(&path);
    return plan;
}
