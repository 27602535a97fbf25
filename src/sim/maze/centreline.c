/*
 * The route is an elastic band. In each round every point is pulled towards its neighbours, and
 * pushed from the nearest wall until it is half a corridor away. No move is made that would take
 * the band through a wall.
 */
#include "sim/maze/centreline.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "sim/maze/morphology.h"

enum { ROUNDS = 24 };

struct band {
    const struct grid *floor;
    struct grid walls; /* without the margin, which should not push the band out of a gap */
    double wanted;     /* distance from the middle of the nearest wall pixel */
    double spacing;    /* the most between two points */
};

static void add_point(struct centreline *line, struct vec2 point)
{
    line->points = memory_reserve(line->points, &line->capacity, line->count + 1, sizeof point);
    line->points[line->count++] = point;
}

void centreline_free(struct centreline *line)
{
    free(line->points);
    *line = (struct centreline){0};
}

/* The distance from a point to the nearest wall, at most `band->wanted`. If a wall is that near,
 * `away` is set to the vector from it to the point. */
static double clearance_at(const struct band *band, struct vec2 point, struct vec2 *away)
{
    struct point wall;
    if (!grid_is_free(band->floor, round_int(point.x), round_int(point.y)))
        return 0.0;
    if (!grid_nearest(&band->walls, point, band->wanted, &wall))
        return band->wanted;
    *away = vec2_sub(point, vec2(wall.x, wall.y));
    return vec2_length(*away);
}

/* The point moved away from the nearest wall, if that gains clearance. Sets `clearance` to that of
 * the result. */
static struct vec2 pushed(const struct band *band, struct vec2 point, double *clearance)
{
    struct vec2 away = {0, 0};
    *clearance = clearance_at(band, point, &away);
    const struct vec2 direction = vec2_unit(away);
    const double step = fmin(band->wanted - *clearance, 0.7 * *clearance);
    for (int halvings = 0; halvings < 3 && step > 0.0; halvings++) {
        const struct vec2 further = vec2_along(point, direction, ldexp(step, -halvings));
        const double gained = clearance_at(band, further, &away);
        if (gained > *clearance) {
            *clearance = gained;
            return further;
        }
    }
    return point;
}

/* The point pulled towards `between` and then pushed off the wall. A pull that would lose clearance
 * is left out, or the band would tighten round the ends of walls. */
static struct vec2 moved(const struct band *band, struct vec2 point, double clearance,
                         struct vec2 between)
{
    const struct vec2 pull = vec2_scale(vec2_sub(between, point), 0.7);
    double gained;
    const struct vec2 result =
        pushed(band, vec2_along(point, vec2_unit(pull), fmin(vec2_length(pull), 0.3 * clearance)),
               &gained);
    return gained >= 0.95 * clearance ? result : pushed(band, point, &gained);
}

static bool is_clear(const struct band *band, struct vec2 from, struct vec2 to)
{
    const int steps = (int)ceil(2.0 * vec2_distance(from, to));
    for (int i = 1; i < steps; i++) {
        const struct vec2 at = vec2_lerp(from, to, (double)i / steps);
        if (!grid_is_free(band->floor, round_int(at.x), round_int(at.y)))
            return false;
    }
    return true;
}

static void add_stretch(struct centreline *line, struct vec2 to, double spacing)
{
    const struct vec2 from = line->points[line->count - 1];
    const int steps = (int)ceil(vec2_distance(from, to) / spacing);
    for (int i = 1; i <= steps; i++)
        add_point(line, vec2_lerp(from, to, (double)i / steps));
}

/* One round. It also drops points that have come close together, and adds some where they have
 * moved apart. */
static void relax(struct centreline *line, const struct band *band)
{
    struct centreline next = {0};
    add_point(&next, line->points[0]);
    for (size_t i = 1; i + 1 < line->count; i++) {
        const struct vec2 before = next.points[next.count - 1], after = line->points[i + 1];
        const double span = vec2_distance(before, after);
        struct vec2 away;
        const double clearance = clearance_at(band, line->points[i], &away);
        if (span < fmin(0.8 * band->spacing, clearance) && is_clear(band, before, after))
            continue;
        const struct vec2 point =
            moved(band, line->points[i], clearance, vec2_lerp(before, after, 0.5));
        const bool is_allowed = clearance > 2.0 * span ||
                                (is_clear(band, before, point) && is_clear(band, point, after));
        add_stretch(&next, is_allowed ? point : line->points[i],
                    clamp(2.0 * clearance, 2.0, band->spacing));
    }
    add_stretch(&next, line->points[line->count - 1], band->spacing);
    centreline_free(line);
    *line = next;
}

static bool turns_at(const struct grid_path *route, size_t i)
{
    const struct point *cell = &route->cells[i];
    return i + 1 == route->count || cell[1].x - cell->x != cell->x - cell[-1].x ||
           cell[1].y - cell->y != cell->y - cell[-1].y;
}

struct centreline centreline_new(const struct maze *maze, const struct grid_path *route,
                                 double corridor)
{
    struct centreline line = {0};
    if (route->count == 0)
        return line;
    const bool is_wide = corridor >= CENTRELINE_LEAST_CORRIDOR;
    struct band band = {.floor = &maze->grid,
                        .wanted = 0.5 * (corridor + 1.0),
                        .spacing = is_wide ? fmax(0.4 * corridor, 2.0) : GRID_MAX_SIDE};
    add_point(&line, vec2(route->cells[0].x, route->cells[0].y));
    for (size_t i = 1; i < route->count; i++)
        if (turns_at(route, i))
            add_stretch(&line, vec2(route->cells[i].x, route->cells[i].y), band.spacing);
    if (!is_wide)
        return line;

    band.walls = grid_inverted(&maze->grid);
    if (maze->inside.words)
        grid_intersect(&band.walls, &maze->inside);
    for (int round = 0; round < fmin(ROUNDS, 2.0 * corridor - 3.0); round++)
        relax(&line, &band);
    grid_free(&band.walls);
    return line;
}

struct cell_list centreline_pixels(const struct centreline *line)
{
    struct cell_list pixels = {0};
    for (size_t i = 0; i < line->count; i++) {
        const struct vec2 to = line->points[i], from = line->points[i - (i > 0)];
        const struct point end = {round_int(to.x), round_int(to.y)};
        struct point at = i > 0 ? pixels.cells[pixels.count - 1] : end;
        if (i == 0)
            cell_list_add(&pixels, at);
        while (!point_same(at, end)) {
            const struct point across = {at.x + sign_int(end.x - at.x), at.y},
                               down = {at.x, at.y + sign_int(end.y - at.y)};
            const struct vec2 way = vec2_sub(to, from);
            const bool goes_across =
                at.y == end.y ||
                (at.x != end.x && fabs(vec2_cross(way, vec2_sub(vec2(across.x, across.y), from))) <
                                      fabs(vec2_cross(way, vec2_sub(vec2(down.x, down.y), from))));
            at = goes_across ? across : down;
            cell_list_add(&pixels, at);
        }
    }
    return pixels;
}
