#include "modes/board/result.h"

#include <stdlib.h>

#include "base/memory.h"
#include "engine/common_options.h"
#include "sim/board/passage.h"

enum { LEAST_SAMPLES = 1000, SAFE_SPEED_PROBES = 48 };

const char *const planner_names[PLANNER_COUNT] = {"fillet", "shortest", "fastest"};

static struct run_sample sample_of(struct board_motion motion, const struct board_limits *limits)
{
    const double bend = fabs(motion.curvature);
    const struct vec2 tilt = vec2_scale(motion.accel, 100.0 / limits->accel);
    return (struct run_sample){
        .position = motion.position,
        .tilt = tilt,
        /* A leg that ends at rest was braking. */
        .push = motion.speed > 0.0 ? vec2_dot(tilt, motion.velocity) / motion.speed
                                   : -vec2_length(tilt),
        .distance = motion.distance,
        .speed = motion.speed,
        .limit = fmin(limits->max_speed, bend > 0.0 ? sqrt(limits->accel / bend) : INFINITY)};
}

static void sample_run(struct planned_run *planned, const struct board_setup *setup)
{
    const struct trajectory *run = &planned->plan.run;
    const struct board_limits *limits = &setup->request.limits;
    size_t capacity = 0;
    planned->samples = memory_reserve(NULL, &capacity, 1, sizeof *planned->samples);
    planned->samples[planned->sample_count++] = sample_of(trajectory_at(run, 0.0), limits);
    for (size_t i = 0; i < run->count; i++) {
        const struct trajectory_leg *leg = &run->legs[i];
        const int parts = max_int(leg_chords(leg, 0.02 * setup->board.ball_radius),
                                  round_int(LEAST_SAMPLES * leg->duration / run->time));
        planned->samples =
            memory_reserve(planned->samples, &capacity, planned->sample_count + (size_t)parts,
                           sizeof *planned->samples);
        for (int part = 1; part <= parts; part++)
            planned->samples[planned->sample_count++] =
                sample_of(leg_at(leg, leg->duration * part / parts), limits);
    }
}

static void plan_one(struct board_result *result, enum planner planner)
{
    const struct board_setup *setup = &result->setup;
    struct plan_request request = setup->request;
    request.planner = planner;
    struct planned_run *planned = &result->runs[planner];
    planned->plan = plan_run(&setup->board, &setup->space, &request);
    if (!plan_is_solved(&planned->plan))
        return;
    sample_run(planned, setup);
    result->top_speed = fmax(result->top_speed, trajectory_top_speed(&planned->plan.run));
}

static void plan_timed(struct board_result *result)
{
    const enum planner chosen = result->setup.request.planner;
    for (enum planner planner = PLANNER_FILLET; planner < PLANNER_COUNT; planner++)
        if (planner == chosen || result->compares)
            plan_one(result, planner);
    result->verdict = result->runs[chosen].plan.verdict;
    if (board_chosen_run(result) != NULL)
        result->length = result->runs[chosen].plan.run.length;
}

static void plan_on_grid(struct board_result *result)
{
    const struct board_setup *setup = &result->setup;
    const struct board *board = &setup->board;
    struct mesh_points *route = &result->grid_route;
    if (!passage_exists(&setup->space, board->start, board->goal)) {
        result->verdict = PLAN_NO_ROUTE;
    } else if (!mesh_route(&setup->space, mesh_for(&setup->space, setup->request.cell_size),
                           board->start, board->goal, route)) {
        result->verdict = PLAN_MISSED;
    } else {
        result->length = 0.0;
        for (size_t i = 1; i < route->count; i++)
            result->length += vec2_distance(route->points[i - 1], route->points[i]);
    }
}

static void explain_failure(struct board_result *result)
{
    const struct board_setup *setup = &result->setup;
    const double cell_size = result->verdict == PLAN_MISSED ? setup->request.cell_size : 0.0;
    result->reached =
        mesh_flood(&setup->space, mesh_for(&setup->space, cell_size), setup->board.start);
    if (result->verdict == PLAN_NO_ROUTE)
        result->largest_radius = passage_largest_radius(&setup->board);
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
            widest = fmax(widest, space_clearance(&setup->space, probe, fmin(size.x, size.y)));
        }
    }
    return sqrt(2.0 * setup->request.limits.accel * widest);
}

void *board_solve(void *subject, const struct options *options, struct error *err)
{
    struct board_setup setup;
    if (!board_set_up(&setup, subject, options, err))
        return NULL;
    struct board_result *result = memory_new(1, sizeof *result);
    *result = (struct board_result){
        .setup = setup,
        .length = NAN,
        .top_safe_speed = top_safe_speed(&setup),
        .sample_spacing = options_real(options, "sample"),
        .compares = setup.is_timed && options_flag(options, "compare"),
        .backdrop = (enum backdrop)options_choice(options, "backdrop"),
        .largest_radius = NAN,
    };
    if (setup.is_timed)
        plan_timed(result);
    else
        plan_on_grid(result);
    if (!board_is_solved(result))
        explain_failure(result);

    const struct planned_run *chosen = board_chosen_run(result);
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
    space_free(&result->setup.space);
    free(result);
}
