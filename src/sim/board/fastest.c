/*
 * The optimiser cannot move a run across an obstacle, and the quickest way round is often not the
 * shortest. So it is started from each route that homotopy.h proposes. On a board with too many
 * obstacles for that, it starts from the shortest paths of larger balls, which avoid tight gaps.
 */
#include "sim/board/fastest.h"

#include "base/memory.h"
#include "sim/board/homotopy.h"
#include "sim/board/optimiser.h"
#include "sim/board/shortest.h"
#include "sim/board/speed_profile.h"

enum {
    LEAST_SPANS = 120,
    MOST_SPANS = 400000,
    ENOUGH_OBSTACLES = 1500 /* with more, stop at the first start that improves the run */
};

/* After so many evaluations of spans, about half a second, no other route is tried. */
enum { ENOUGH_WORK = 800000 };

/* A run within this factor of the least possible time is not worth improving on. */
#define NEAR_ENOUGH 1.005

/* No route of more than this many times the shortest length is tried. */
#define MOST_LENGTH_RATIO 2.5

static const double margins[] = {0.03, 0.15, 0.4, 1.0}; /* in ball radii, as a rule */

struct multistart {
    const struct board *board;
    struct optimiser optimiser;
    double first_time; /* along the shortest path */
    double least_time; /* which no run can beat */
};

/* A step is half the time in which the ball turns a radian round a corner, unless that is far
 * finer than the path needs: it has few pieces, or they are the slight bends of one long curve. */
static size_t spans_for(const struct multistart *multistart, double time,
                        const struct board_path *path)
{
    const double step =
        0.5 * sqrt(multistart->board->ball_radius / multistart->optimiser.limits->accel);
    double turning = 0.0;
    for (size_t i = 0; i < path->count; i++)
        turning += fabs(path->pieces[i].curvature) * path->pieces[i].length;
    return (size_t)clamp(time / step, LEAST_SPANS,
                         LEAST_SPANS + fmin(12.0 * (double)path->count, 60.0 * turning));
}

static double optimise_run(struct multistart *multistart, const struct trajectory *seed,
                           size_t spans)
{
    if (spans > MOST_SPANS)
        return INFINITY;
    struct spline spline = spline_from_run(seed, spans, multistart->optimiser.limits);
    const double time = optimiser_run(&multistart->optimiser, &spline);
    spline_free(&spline);
    return time;
}

/* Optimises the run from a path. Returns its time, or INFINITY if the spline cuts through a wall,
 * as it can when the ball is tiny. */
static double optimise_path(struct multistart *multistart, const struct board_path *path)
{
    struct optimiser *optimiser = &multistart->optimiser;
    /* With a limit on the jerk, the run along a path stops at every bend, and is a poor start. */
    struct board_limits without_jerk = *optimiser->limits;
    without_jerk.jerk = 0.0;
    struct trajectory seed = speed_profile_run(path, multistart->board->start, &without_jerk);
    const double time = optimise_run(multistart, &seed, spans_for(multistart, seed.time, path));
    trajectory_free(&seed);
    struct trajectory along = speed_profile_run(path, multistart->board->start, optimiser->limits);
    trajectory_keep_quicker(optimiser->best, &along, optimiser->space);
    return time;
}

static void try_other_classes(struct multistart *multistart, struct homotopy_search *classes,
                              const struct board_path *known, double known_time)
{
    const struct optimiser *optimiser = &multistart->optimiser;
    struct board_path path;
    while (optimiser->work + homotopy_search_work(classes) / 4 < ENOUGH_WORK &&
           homotopy_search_next(classes, optimiser->best->time, &path)) {
        const bool is_known =
            fabs(path.length - known->length) < 1e-9 * path.length &&
            vec2_distance(path.pieces[path.count / 2].from, known->pieces[known->count / 2].from) <
                1e-6 * path.length;
        homotopy_search_report(classes, is_known ? known_time : optimise_path(multistart, &path));
        board_path_free(&path);
    }
}

/* Starts from the shortest path in a space. If that improves the run, tries the other homotopy
 * classes too. Returns true if there is no need to try a larger ball. */
static bool try_space(struct multistart *multistart, const struct board_space *space,
                      const struct board_path *shortest)
{
    const struct board *board = multistart->board;
    const double time_before = multistart->optimiser.best->time;
    const double time = optimise_path(multistart, shortest);
    if (isinf(time) || multistart->optimiser.best->time == time_before)
        return false;
    if (multistart->optimiser.best->time < NEAR_ENOUGH * multistart->least_time)
        return true;
    struct homotopy_search *classes =
        homotopy_search_new(space, board->start, board->goal, multistart->optimiser.limits,
                            MOST_LENGTH_RATIO * shortest->length);
    if (classes == NULL)
        return false;
    try_other_classes(multistart, classes, shortest, time);
    homotopy_search_free(classes);
    return true;
}

static void try_larger_balls(struct multistart *multistart, double margin_unit)
{
    const struct board *board = multistart->board;
    bool goes_on = true;
    for (size_t i = 0; i < COUNT_OF(margins) && goes_on; i++) {
        const bool has_gained = multistart->optimiser.best->time < multistart->first_time;
        if (multistart->optimiser.work >= ENOUGH_WORK ||
            (has_gained && multistart->optimiser.space->count > ENOUGH_OBSTACLES))
            return;
        struct board_space wider = board_space_with_margin(board, margins[i] * margin_unit);
        struct board_path path;
        goes_on = shortest_path(&wider, board->start, board->goal, &path) &&
                  !try_space(multistart, &wider, &path);
        board_path_free(&path);
        board_space_free(&wider);
    }
}

static double time_if_straight(double length, const struct board_limits *limits)
{
    struct board_path line = {0};
    board_path_add_line(&line, vec2(0.0, 0.0), vec2(length, 0.0), 0.0);
    struct trajectory run = speed_profile_run(&line, vec2(0.0, 0.0), limits);
    const double time = run.time;
    trajectory_free(&run);
    board_path_free(&line);
    return time;
}

bool fastest_improve(const struct board *board, const struct board_space *space,
                     const struct board_path *shortest, const struct board_limits *limits,
                     struct trajectory *run)
{
    /* Nothing beats a straight line. */
    if (shortest->count == 0 || (shortest->count == 1 && shortest->pieces[0].curvature == 0.0))
        return false;

    struct multistart multistart = {.board = board,
                                    .optimiser = {space, limits, run, 0},
                                    .first_time = run->time,
                                    .least_time = time_if_straight(shortest->length, limits)};
    /* A spline cuts corners by a fraction of this, so a tiny ball needs margins on that scale. */
    const double step = run->time / (double)spans_for(&multistart, run->time, shortest);
    const double stride = fmin(limits->accel * square(step), limits->max_speed * step);
    if (!try_space(&multistart, space, shortest))
        try_larger_balls(&multistart, fmax(board->ball_radius, 2.0 * stride));
    return run->time < multistart.first_time;
}
