/*
 * The optimiser cannot move a run across an obstacle, and the quickest way round is often not the
 * shortest. So it is also started from the shortest paths of larger balls, which shun tight gaps,
 * and from the fillet planner's, which favours long straights.
 */
#include "sim/board/fastest.h"

#include "base/hash.h"
#include "base/memory.h"
#include "sim/board/fillet.h"
#include "sim/board/optimise.h"
#include "sim/board/profile.h"
#include "sim/board/shortest.h"

enum {
    LEAST_SPANS = 120,
    MOST_SPANS = 400000,
    ENOUGH_SPANS = 1200,    /* once so many have been optimised, no other way is tried */
    ENOUGH_OBSTACLES = 2500 /* nor is one on a board with more than these */
};

static const double margins[] = {0.03, 0.15, 0.4, 1.0}; /* in ball radii, as a rule */

struct contest {
    const struct board *board;
    const struct space *space;
    const struct limits *limits;
    struct trajectory *best;
    uint64_t ways[COUNT_OF(margins) + 2]; /* that have been tried */
    size_t way_count;
    size_t spans;
};

/* Sums a code for each obstacle that the chord passes below, signed by its direction. */
static uint64_t chord_code(const struct space *space, struct vec2 from, struct vec2 to)
{
    struct box above = box_between(from, to);
    above.low.y = -INFINITY;
    struct space_walk walk = space_walk(space, above);
    uint64_t sum = 0;
    for (const struct obstacle *near; (near = space_next(&walk)) != NULL;) {
        const struct vec2 centre = box_centre(near->core);
        if ((from.x < centre.x) == (to.x < centre.x) ||
            lerp(from.y, to.y, (centre.x - from.x) / (to.x - from.x)) < centre.y)
            continue;
        const uint64_t code = hash_integer(HASH_START, near - space->obstacles);
        sum += from.x < to.x ? code : 0 - code;
    }
    return sum;
}

/* Paths that pass each obstacle on the same side have the same code. */
static uint64_t way_code(const struct board *board, const struct space *space,
                         const struct path *path)
{
    uint64_t sum = 0;
    struct vec2 from = board->start;
    for (size_t i = 0; i < path->count; i++) {
        const struct path_piece *piece = &path->pieces[i];
        const int chords = piece->curvature == 0.0 ? 1 : 4;
        for (int chord = 1; chord <= chords; chord++) {
            const struct vec2 to = path_piece_beyond(piece, piece->length * chord / chords).from;
            sum += chord_code(space, from, to);
            from = to;
        }
    }
    return sum + chord_code(space, from, board->goal);
}

/* A step is half the time in which the ball turns a radian round a corner, unless that is far
 * finer than the path needs. */
static size_t spans_for(const struct contest *contest, const struct trajectory *seed, size_t pieces)
{
    const double step = 0.5 * sqrt(contest->board->ball_radius / contest->limits->accel);
    return (size_t)clamp(seed->time / step, LEAST_SPANS, LEAST_SPANS + 12.0 * (double)pieces);
}

/* False if the spline cuts through a wall, as it can when the ball is tiny. */
static bool optimise_run(struct contest *contest, const struct trajectory *seed, size_t spans)
{
    if (spans > MOST_SPANS)
        return false;
    struct spline spline = spline_from_run(seed, spans, contest->limits);
    const bool is_done = optimise_spline(&spline, contest->space, contest->limits, contest->best);
    spline_free(&spline);
    contest->spans += is_done ? spans : 0;
    return is_done;
}

/* Optimises a path, unless one that goes the same way has been. */
static void enter_path(struct contest *contest, const struct path *path)
{
    const uint64_t way = way_code(contest->board, contest->space, path);
    bool is_new = true;
    for (size_t i = 0; i < contest->way_count; i++)
        is_new = is_new && contest->ways[i] != way;
    struct trajectory seed = profile_run(path, contest->board->start, contest->limits);
    const double time_before = fmin(seed.time, contest->best->time);
    /* A way that brought no gain may do so from a start with more room. */
    if (is_new && optimise_run(contest, &seed, spans_for(contest, &seed, path->count)) &&
        (contest->way_count > 0 || contest->best->time < time_before))
        contest->ways[contest->way_count++] = way;
    trajectory_keep_quicker(contest->best, &seed, contest->space);
}

static void try_other_ways(struct contest *contest, double margin_unit)
{
    const struct board *board = contest->board;
    const struct limits *limits = contest->limits;
    struct path path = {0};
    bool has_route = contest->space->count <= ENOUGH_OBSTACLES || contest->spans == 0;
    for (size_t i = 0; i < COUNT_OF(margins) && has_route && contest->spans < ENOUGH_SPANS; i++) {
        struct space roomy = space_with_margin(board, margins[i] * margin_unit);
        has_route = shortest_path(&roomy, board->start, board->goal, &path);
        space_free(&roomy);
        if (has_route)
            enter_path(contest, &path);
        path_free(&path);
    }
    const double radius = isfinite(limits->max_speed) ? square(limits->max_speed) / limits->accel
                                                      : 2.0 * board->ball_radius;
    if (contest->spans < ENOUGH_SPANS && fillet_plan(contest->space, mesh_for(contest->space, 0.0),
                                                     board->start, board->goal, radius, &path))
        enter_path(contest, &path);
    path_free(&path);
}

bool fastest_improve(const struct board *board, const struct space *space,
                     const struct path *shortest, const struct limits *limits,
                     struct trajectory *run)
{
    /* Nothing beats a straight line. */
    if (shortest->count == 0 || (shortest->count == 1 && shortest->pieces[0].curvature == 0.0))
        return false;

    const double time_before = run->time;
    struct contest contest = {.board = board, .space = space, .limits = limits, .best = run};
    /* A spline cuts corners by a fraction of this, so a tiny ball needs margins on that scale. */
    const double step = run->time / (double)spans_for(&contest, run, shortest->count);
    const double stride = fmin(limits->accel * square(step), limits->max_speed * step);
    enter_path(&contest, shortest);
    try_other_ways(&contest, fmax(board->ball_radius, 2.0 * stride));
    return run->time < time_before;
}
