#include "modes/board/result.h"

#include <stdlib.h>

#include "base/memory.h"
#include "engine/common_options.h"
#include "sim/board/connectivity.h"

enum { LEAST_SAMPLES = 1000, SAFE_SPEED_PROBES = 48 };

const char *const board_planner_names[PLANNER_COUNT] = {"fillet", "shortest", "fastest"};

static struct board_run_sample sample_of(struct board_motion motion,
                                         const struct board_limits *limits)
{
    const double curvature = fabs(motion.curvature);
    const struct vec2 tilt = vec2_scale(motion.accel, 100.0 / limits->accel);
    return (struct board_run_sample){
        .position = motion.position,
        .tilt = tilt,
        .distance = motion.distance,
        .speed = motion.speed,
        .limit =
            fmin(limits->max_speed, curvature > 0.0 ? sqrt(limits->accel / curvature) : INFINITY)};
}

static void sample_run(struct board_planned_run *planned, const struct board_setup *setup)
{
    const struct trajectory *run = &planned->plan.run;
    const struct board_limits *limits = &setup->request.limits;
    size_t capacity = 0;
    planned->samples = memory_reserve(NULL, &capacity, 1, sizeof *planned->samples);
    planned->samples[planned->sample_count++] = sample_of(trajectory_at(run, 0.0), limits);
    for (size_t i = 0; i < run->count; i++) {
        const struct trajectory_leg *leg = &run->legs[i];
        const int parts = max_int(trajectory_leg_chords(leg, 0.02 * setup->board.ball_radius),
                                  round_int(LEAST_SAMPLES * leg->duration / run->time));
        planned->samples =
            memory_reserve(planned->samples, &capacity, planned->sample_count + (size_t)parts,
                           sizeof *planned->samples);
        for (int part = 1; part <= parts; part++)
            planned->samples[planned->sample_count++] =
                sample_of(trajectory_leg_at(leg, leg->duration * part / parts), limits);
    }
}

static void plan_one(struct board_result *result, enum board_planner planner)
{
    const struct board_setup *setup = &result->setup;
    struct board_plan_request request = setup->request;
    request.planner = planner;
    struct board_planned_run *planned = &result->runs[planner];
    planned->plan = board_plan(&setup->board, &setup->space, &request);
    if (!board_plan_is_solved(&planned->plan))
        return;
    sample_run(planned, setup);
    result->top_speed = fmax(result->top_speed, trajectory_top_speed(&planned->plan.run));
}

static void plan_timed(struct board_result *result)
{
    const enum board_planner chosen = result->setup.request.planner;
    for (enum board_planner planner = PLANNER_FILLET; planner < PLANNER_COUNT; planner++)
        if (planner == chosen || result->compares)
            plan_one(result, planner);
    result->outcome = result->runs[chosen].plan.outcome;
    if (board_chosen_run(result) != NULL)
        result->length = result->runs[chosen].plan.run.length;
}

static void plan_on_grid(struct board_result *result)
{
    const struct board_setup *setup = &result->setup;
    const struct board *board = &setup->board;
    struct mesh_points *route = &result->grid_route;
    if (!connectivity_has_route(&setup->space, board->start, board->goal)) {
        result->outcome = BOARD_PLAN_NO_ROUTE;
    } else if (!mesh_route(&setup->space, mesh_for(&setup->space, setup->request.cell_size),
                           board->start, board->goal, route)) {
        result->outcome = BOARD_PLAN_TOO_TIGHT;
    } else {
        result->length = 0.0;
        for (size_t i = 1; i < route->count; i++)
            result->length += vec2_distance(route->points[i - 1], route->points[i]);
    }
}

static void explain_failure(struct board_result *result)
{
    const struct board_setup *setup = &result->setup;
    const double cell_size =
        result->outcome == BOARD_PLAN_TOO_TIGHT ? setup->request.cell_size : 0.0;
    result->reached =
        mesh_flood(&setup->space, mesh_for(&setup->space, cell_size), setup->board.start);
    if (result->outcome == BOARD_PLAN_NO_ROUTE)
        result->largest_radius = connectivity_largest_radius(&setup->board);
}

/* Only sets the scale of a map, so probing is near enough. */
static double top_safe_speed(const struct board_setup *setup)
{
    const struct vec2 size = setup->board.size;
    double widest = 0.0;
    for (int y = 0; y < SAFE_SPEED_PROBES; y++) {
        for (int x = 0; x < SAFE_SPEED_PROBES; x++) {
            const struct vec2 probe =
                vec2_scale(vec2(size.x * (x + 0.5), size.y * (y + 0.5)), 1.0 / SAFE_SPEED_PROBES);
            widest =
                fmax(widest, board_space_clearance(&setup->space, probe, fmin(size.x, size.y)));
        }
    }
    return sqrt(2.0 * setup->request.limits.accel * widest);
}

void *board_solve(void *subject, const struct options *options, struct error *err)
{
    struct board_setup setup;
    if (!board_setup_init(&setup, subject, options, err))
        return NULL;
    struct board_result *result = memory_new(1, sizeof *result);
    *result = (struct board_result){
        .setup = setup,
        .length = NAN,
        .top_safe_speed = top_safe_speed(&setup),
        .sample_spacing = options_real(options, "sample"),
        .compares = setup.is_timed && options_flag(options, "compare"),
        .backdrop = (enum board_backdrop)options_choice(options, "backdrop"),
        .largest_radius = NAN,
    };
    if (setup.is_timed)
        plan_timed(result);
    else
        plan_on_grid(result);
    if (!board_is_solved(result))
        explain_failure(result);

    const struct board_planned_run *chosen = board_chosen_run(result);
    if (chosen != NULL && !sample_check(options, chosen->plan.run.time, err)) {
        board_discard(result);
        return NULL;
    }
    return result;
}

void board_discard(void *solved)
{
    struct board_result *result = solved;
    for (int planner = 0; planner < PLANNER_COUNT; planner++) {
        trajectory_free(&result->runs[planner].plan.run);
        free(result->runs[planner].samples);
    }
    free(result->grid_route.points);
    free(result->reached.points);
    board_space_free(&result->setup.space);
    free(result);
}
