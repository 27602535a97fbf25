/* Scores how much a candidate is like a maze. The score is a product of factors from 0 to 1. */
#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "formats/maze_picture/candidate.h"

/* A factor that rises in a line from `least`, where `value` is `bad`, to 1, where it is `good`. */
static double ramp(double value, double bad, double good, double least)
{
    return lerp(least, 1.0, clamp((value - bad) / (good - bad), 0.0, 1.0));
}

/* The area of the floor, without mere dents in the outline. */
static double deep_area(const struct picture_candidate *candidate)
{
    double area = 0.0;
    for (size_t i = 0; i < candidate->parts.count; i++)
        area += candidate->parts.items[i].is_chosen ? candidate->parts.items[i].area : 0.0;
    return area;
}

/* The floor, in squares of a corridor's width. */
static double cells_of(const struct picture_candidate *candidate)
{
    return deep_area(candidate) / square(candidate->widths.corridor);
}

/* A maze has more than a few cells, and fills a fair share of the picture. */
static double size_factor(const struct picture_candidate *candidate)
{
    const struct grid *inside = &candidate->inside;
    const double wall = candidate->widths.wall / candidate->widths.corridor;
    const double area =
        fmin((double)grid_count(inside), deep_area(candidate) * (1.5 + fmin(wall, 2.0)));
    const double share = area / inside->width / inside->height;
    return ramp(cells_of(candidate), 2.0, 9.0, candidate->evidence == ENDS_SHOWN ? 0.55 : 0.0) *
           ramp(sqrt(share), 0.05, 0.3, 0.3) * ramp(share, 0.0, 0.5, 0.8);
}

/* How far the outer wall lies inside the picture's edge, or the floor inside the outer wall. */
static double mean_inset(struct cell_box outer, struct cell_box inner)
{
    return 0.25 * (cell_box_width(outer) - cell_box_width(inner) + cell_box_height(outer) -
                   cell_box_height(inner));
}

/*
 * The penalty for ends that no route joins. With wall and floor exchanged, a closed maze looks
 * sealed: it has a gap wherever a wall meets the outer wall, and that outer wall looks like a
 * margin. So those signs cost more. A maze that really is sealed loses less than any choice that
 * might open it costs.
 */
static double sealed_factor(const struct picture_candidate *candidate)
{
    const double margin = mean_inset(grid_box(&candidate->inside), grid_bounds(&candidate->inside));
    const bool is_like_wall = fabs(log(fmax(margin, 0.1) / candidate->widths.corridor)) < log(1.7);
    const bool is_blocky = 2.0 * candidate->widths.wall > candidate->widths.corridor;
    return 0.9 * (is_like_wall && is_blocky ? 0.92 : 1.0) *
           (candidate->opening_count > 2 ? 0.85 : 1.0) * (candidate->is_framed ? 0.8 : 1.0);
}

/* Most of the floor is reached from the ends. Both sides of a sealed maze count. */
static double floor_factor(const struct picture_candidate *candidate)
{
    const struct blob *first = blobs_largest(&candidate->parts), *second = first;
    if (candidate->evidence != ENDS_UNKNOWN) {
        first = blobs_at(&candidate->parts, candidate->start.at);
        second = blobs_at(&candidate->parts, candidate->goal.at);
    }
    const double reached = first->area + (second != first ? second->area : 0.0);
    return ramp(reached / fmax(deep_area(candidate), 1.0), 0.0, 0.97, 0.25) *
           ramp(reached / (double)grid_count(&candidate->floor), 0.0, 0.3, 0.7) *
           (second != first ? sealed_factor(candidate) : 1.0);
}

/* Walls hang together: there are few islands of wall for the size of the maze. */
static double island_factor(const struct picture_candidate *candidate)
{
    struct grid walls = grid_copy(&candidate->inside);
    grid_subtract(&walls, &candidate->floor);
    const double cells = (double)grid_count(&candidate->inside) /
                         square(candidate->widths.corridor + candidate->widths.wall);
    struct blobs islands = blobs_find(&walls, BLOB_SIDES_AND_CORNERS);
    const double extra = fmax((double)islands.count - 2.0, 0.0) / fmax(cells, 16.0);
    blobs_free(&islands);
    grid_free(&walls);
    return ramp(sqrt(extra), 1.0, 0.0, 0.5);
}

/* Most of the outline should be wall. An outline that is only a box need not be, and costs little
 * if marks show the ends. */
static double outer_wall_factor(const struct picture_candidate *candidate)
{
    if (candidate->follows_wall)
        return ramp(candidate->wall_share, 0.5, 0.82, 0.55) *
               ramp((double)candidate->gap_count, 16.0, 6.0, 0.8);
    return ramp(candidate->wall_share, 0.2, 0.85, candidate->evidence <= ENDS_HINTED ? 0.95 : 0.85);
}

static double evenness_factor(const struct picture_candidate *candidate)
{
    return ramp(candidate->widths.evenness, 0.2, 0.8, 0.6);
}

/* Walls are seldom thicker than corridors, except round a tunnel between two marks. Where the two
 * are equally wide, the darker is usually the wall. */
static double thickness_factor(const struct picture_candidate *candidate)
{
    const double octaves = log2(candidate->widths.wall / candidate->widths.corridor);
    const bool joins_marks =
        candidate->is_joined && candidate->marks.count == 2 && candidate->evidence == ENDS_SHOWN;
    return ramp(octaves, 3.2, 0.3, joins_marks ? 0.75 : 0.5) *
           (candidate->has_light_walls ? ramp(octaves, -0.3, -1.0, 0.93) : 1.0);
}

/*
 * A corridor all the way round the inside of the outer wall is rare in a maze. But it is what the
 * outer wall looks like with wall and floor exchanged, and what a margin within a frame is.
 */
static double ring_factor(const struct picture_candidate *candidate)
{
    struct grid floor = blobs_chosen_cells(&candidate->parts);
    struct grid hull = grid_convex_hull(&floor);
    grid_erode(&hull, floor_int(fmin(candidate->widths.corridor, candidate->widths.wall) / 3.0));
    struct grid ring = grid_boundary(&hull);
    const double length = (double)grid_count(&ring);
    grid_subtract(&ring, &floor);
    struct blobs breaks = blobs_find(&ring, BLOB_SIDES_AND_CORNERS);
    const bool is_ring = breaks.count <= 2 && (double)grid_count(&ring) < 0.1 * length;
    const double outer_wall = mean_inset(grid_bounds(&candidate->inside), grid_bounds(&floor));
    const bool is_like_others =
        breaks.count > 0 && fabs(log(fmax(outer_wall, 0.1) / candidate->widths.wall)) < log(1.4);
    blobs_free(&breaks);
    grid_free(&ring);
    grid_free(&hull);
    grid_free(&floor);
    return is_ring ? ramp(cells_of(candidate), 40.0, 10.0, is_like_others ? 0.9 : 0.75) : 1.0;
}

static double ends_factor(const struct picture_candidate *candidate)
{
    static const double factors[] = {
        [ENDS_SHOWN] = 1.0,   [ENDS_HINTED] = 0.92, [ENDS_STUBS] = 0.9,
        [ENDS_MIDDLE] = 0.88, [ENDS_CORNERS] = 0.8, [ENDS_UNKNOWN] = 0.74};
    return factors[candidate->evidence] * pow(0.85, candidate->missed_marks);
}

/* Whether the ends are near enough for the route to be shorter than `length`. Only then is it worth
 * finding. */
static bool may_be_trivial(const struct picture_candidate *candidate, double length)
{
    const struct point start = candidate->start.at, goal = candidate->goal.at;
    return candidate->is_joined && point_steps(start, goal) < length;
}

static double trivial_length(const struct picture_candidate *candidate)
{
    return 0.4 * sqrt(deep_area(candidate));
}

static double route_factor(const struct picture_candidate *candidate)
{
    return candidate->route.count > 0
               ? ramp(candidate->route.length / trivial_length(candidate), 0.5, 1.0, 0.6)
               : 1.0;
}

static const struct {
    double (*factor)(const struct picture_candidate *candidate);
    const char *doubt;
} tests[] = {
    {size_factor, "it has hardly any corridors"},
    {floor_factor, "its floor falls into many separate parts"},
    {thickness_factor, "its walls are much thicker than its corridors"},
    {evenness_factor, "its floor is not in corridors"},
    {outer_wall_factor, "it has no outer wall"},
    {ends_factor, "it shows no ends"},
    {island_factor, "its walls are scattered specks"},
    {route_factor, "its route is trivial"},
    {ring_factor, "a way runs all round it"},
};

/* A candidate whose score falls below this cannot win, so the remaining factors are skipped. */
static const double hopeless = 0.1;

void candidate_score(struct picture_candidate *candidate)
{
    if (may_be_trivial(candidate, trivial_length(candidate)))
        candidate_find_route(candidate);
    candidate->ends_factor = ends_factor(candidate);
    double weakest = 2.0;
    for (size_t i = 0; i < COUNT_OF(tests) && (i == 0 || candidate->score > hopeless); i++) {
        const double factor = tests[i].factor(candidate);
        candidate->score *= factor;
        if (factor < weakest) {
            weakest = factor;
            candidate->doubt = tests[i].doubt;
        }
    }
}
