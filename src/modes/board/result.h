/* A solved board: the runs, sampled for drawing, or the reason why there is none. */
#ifndef MODES_BOARD_RESULT_H
#define MODES_BOARD_RESULT_H

#include "modes/board/options.h"
#include "modes/board/setup.h"
#include "sim/board/mesh.h"

struct board_run_sample {
    struct vec2 position;
    struct vec2 tilt; /* in per cent of the limit */
    double distance, speed;
    double limit; /* the speed limit, or the most that the bend allows */
};

struct board_planned_run {
    struct board_plan plan;
    struct board_run_sample *samples; /* null if it was not planned, or not found */
    size_t sample_count;
};

struct board_result {
    struct board_setup setup;
    enum board_plan_outcome outcome;
    struct board_planned_run runs[PLANNER_COUNT];
    struct mesh_points grid_route; /* if the run is not timed */
    double length;                 /* NaN if unsolved */
    double top_speed;              /* of all the runs */
    double top_safe_speed;
    double sample_spacing;
    bool compares;
    enum board_backdrop backdrop;

    /* With no route. */
    struct mesh_points reached;
    double largest_radius; /* NaN if there is a route */
};

extern const char *const board_planner_names[PLANNER_COUNT];

void *board_solve(void *subject, const struct options *options, struct error *err);
void board_discard(void *solved);

static inline bool board_is_solved(const struct board_result *result)
{
    return !isnan(result->length);
}

/* The run of the chosen planner, or null. */
static inline const struct board_planned_run *board_chosen_run(const struct board_result *result)
{
    const struct board_planned_run *run = &result->runs[result->setup.request.planner];
    return result->setup.is_timed && run->samples != NULL ? run : NULL;
}

static inline const char *board_planner_name(const struct board_result *result)
{
    return result->setup.is_timed ? board_planner_names[result->setup.request.planner] : "grid";
}

#endif
