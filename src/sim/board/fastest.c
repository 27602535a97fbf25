/*
 * The optimiser cannot move a run across an obstacle, and the quickest way round is often not the
 * shortest. So it is started from each way that ways.h proposes. On a board with too many obstacles
 * for that, it starts from the shortest paths of larger balls, which shun tight gaps.
 */
#include "sim/board/fastest.h"

#include "base/memory.h"
#include "sim/board/optimise.h"
#include "sim/board/profile.h"
#include "sim/board/shortest.h"
#include "sim/board/ways.h"

enum {
    LEAST_SPANS = 120,
    MOST_SPANS = 400000,
    ENOUGH_OBSTACLES = 1500 /* among more, one way that gains is enough */
};

/* Once so many spans have been evaluated, no other way is tried. That takes about half a second. */
enum { ENOUGH_WORK = 800000 };

/* A run within this factor of the least possible time is not worth improving on. */
#define NEAR_ENOUGH 1.005

/* No way of more than this many times the shortest length is tried. */
#define LONGEST_WAY 2.5

static const double margins[] = {0.03, 0.15, 0.4, 1.0}; /* in ball radii, as a rule */

struct contest {
    const struct board *board;
    struct optimiser optimiser;
    double first_time; /* along the shortest path */
    double least_time; /* which no run can beat */
};

/* A step is half the time in which the ball turns a radian round a corner, unless that is far
 * finer than the path needs: it has few pieces, or they are the slight bends of one long curve. */
static size_t spans_for(const struct contest *contest, double time, const struct path *path)
{
    const double step = 0.5 * sqrt(contest->board->ball_radius / contest->optimiser.limits->accel);
    double turning = 0.0;
    for (size_t i = 0; i < path->count; i++)
        turning += fabs(path->pieces[i].curvature) * path->pieces[i].length;
    return (size_t)clamp(time / step, LEAST_SPANS,
                         LEAST_SPANS + fmin(12.0 * (double)path->count, 60.0 * turning));
}

static double optimise_run(struct contest *contest, const struct trajectory *seed, size_t spans)
{
    if (spans > MOST_SPANS)
        return INFINITY;
    struct spline spline = spline_from_run(seed, spans, contest->optimiser.limits);
    const double time = optimise_spline(&contest->optimiser, &spline);
    spline_free(&spline);
    return time;
}

/* The time that a path's way needs, or INFINITY if the spline cuts through a wall, as it can when
 * the ball is tiny. */
static double enter_path(struct contest *contest, const struct path *path)
{
    struct optimiser *optimiser = &contest->optimiser;
    /* With a limit on the jerk, the run along a path stops at every bend, and is a poor start. */
    struct board_limits sudden = *optimiser->limits;
    sudden.jerk = 0.0;
    struct trajectory seed = profile_run(path, contest->board->start, &sudden);
    const double time = optimise_run(contest, &seed, spans_for(contest, seed.time, path));
    trajectory_free(&seed);
    struct trajectory along = profile_run(path, contest->board->start, optimiser->limits);
    trajectory_keep_quicker(optimiser->best, &along, optimiser->space);
    return time;
}

static void try_ways(struct contest *contest, struct board_ways *ways, const struct path *known,
                     double known_time)
{
    const struct optimiser *optimiser = &contest->optimiser;
    struct path path;
    while (optimiser->work + board_ways_work(ways) / 4 < ENOUGH_WORK &&
           board_ways_next(ways, optimiser->best->time, &path)) {
        const bool is_known =
            fabs(path.length - known->length) < 1e-9 * path.length &&
            vec2_distance(path.pieces[path.count / 2].from, known->pieces[known->count / 2].from) <
                1e-6 * path.length;
        board_ways_report(ways, is_known ? known_time : enter_path(contest, &path));
        path_free(&path);
    }
}

/* Starts from the shortest path in a space. If that comes to something, tries all its other ways,
 * and returns whether there were few enough to try. */
static bool try_space(struct contest *contest, const struct space *space,
                      const struct path *shortest)
{
    const struct board *board = contest->board;
    const double time_before = contest->optimiser.best->time;
    const double time = enter_path(contest, shortest);
    if (isinf(time) || contest->optimiser.best->time == time_before)
        return false;
    if (contest->optimiser.best->time < NEAR_ENOUGH * contest->least_time)
        return true;
    struct board_ways *ways =
        board_ways_new(space, board->start, board->goal, contest->optimiser.limits,
                       LONGEST_WAY * shortest->length);
    if (ways == NULL)
        return false;
    try_ways(contest, ways, shortest, time);
    board_ways_free(ways);
    return true;
}

static void try_larger_balls(struct contest *contest, double margin_unit)
{
    const struct board *board = contest->board;
    bool goes_on = true;
    for (size_t i = 0; i < COUNT_OF(margins) && goes_on; i++) {
        const bool has_gained = contest->optimiser.best->time < contest->first_time;
        if (contest->optimiser.work >= ENOUGH_WORK ||
            (has_gained && contest->optimiser.space->count > ENOUGH_OBSTACLES))
            return;
        struct space roomy = space_with_margin(board, margins[i] * margin_unit);
        struct path path;
        goes_on = shortest_path(&roomy, board->start, board->goal, &path) &&
                  !try_space(contest, &roomy, &path);
        path_free(&path);
        space_free(&roomy);
    }
}

static double time_if_straight(double length, const struct board_limits *limits)
{
    struct path line = {0};
    path_add_line(&line, vec2(0.0, 0.0), vec2(length, 0.0), 0.0);
    struct trajectory run = profile_run(&line, vec2(0.0, 0.0), limits);
    const double time = run.time;
    trajectory_free(&run);
    path_free(&line);
    return time;
}

bool fastest_improve(const struct board *board, const struct space *space,
                     const struct path *shortest, const struct board_limits *limits,
                     struct trajectory *run)
{
    /* Nothing beats a straight line. */
    if (shortest->count == 0 || (shortest->count == 1 && shortest->pieces[0].curvature == 0.0))
        return false;

    struct contest contest = {.board = board,
                              .optimiser = {space, limits, run, 0},
                              .first_time = run->time,
                              .least_time = time_if_straight(shortest->length, limits)};
    /* A spline cuts corners by a fraction of this, so a tiny ball needs margins on that scale. */
    const double step = run->time / (double)spans_for(&contest, run->time, shortest);
    const double stride = fmin(limits->accel * square(step), limits->max_speed * step);
    if (!try_space(&contest, space, shortest))
        try_larger_balls(&contest, fmax(board->ball_radius, 2.0 * stride));
    return run->time < contest.first_time;
}
