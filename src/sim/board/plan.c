#include "sim/board/plan.h"

#include "sim/board/fastest.h"
#include "sim/board/fillet.h"
#include "sim/board/passage.h"
#include "sim/board/profile.h"
#include "sim/board/shortest.h"

static double cruise_speed(const struct board *board, const struct plan_request *request)
{
    if (request->cruise > 0.0)
        return request->cruise;
    if (isfinite(request->limits.max_speed))
        return request->limits.max_speed;
    return sqrt(2.0 * request->limits.accel * board->ball_radius);
}

static bool plan_fillets(const struct board *board, const struct space *space,
                         const struct plan_request *request, struct path *path)
{
    const struct mesh mesh = mesh_for(space, request->cell_size);
    const double radius = square(cruise_speed(board, request)) / request->limits.accel;
    return fillet_plan(space, mesh, board->start, board->goal, radius, path);
}

struct plan plan_run(const struct board *board, const struct space *space,
                     const struct plan_request *request)
{
    struct plan plan = {PLAN_NO_ROUTE, {.start = board->start}};
    if (!passage_may_exist(space, board->start, board->goal))
        return plan;

    struct path path = {0};
    const bool is_found = request->planner == PLANNER_FILLET
                              ? plan_fillets(board, space, request, &path)
                              : shortest_path(space, board->start, board->goal, &path);
    plan = (struct plan){PLAN_FOUND, profile_run(&path, board->start, &request->limits)};
    if (!is_found || !trajectory_is_clear(&plan.run, space)) {
        trajectory_free(&plan.run);
        const bool is_missed = passage_exists(space, board->start, board->goal);
        plan = (struct plan){is_missed ? PLAN_MISSED : PLAN_NO_ROUTE, {.start = board->start}};
    } else if (request->planner == PLANNER_FASTEST &&
               !fastest_improve(board, space, &path, &request->limits, &plan.run)) {
        plan.verdict = PLAN_NO_QUICKER;
    }
    path_free(&path);
    return plan;
}
