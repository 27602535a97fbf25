/*
 * A* over arrivals: a ball that has just joined a rim, which is the circle of one corner or hole.
 * The graph of tangents is never built. Each arrival that comes out of the queue looks for the rims
 * that it can go on to.
 */
#include "sim/board/tangent_search.h"

#include <stdlib.h>

#include "base/cancel.h"
#include "base/heap.h"
#include "base/memory.h"
#include "sim/board/visibility.h"

#define NO_ARRIVAL UINT32_MAX
#define NO_RIM UINT32_MAX

enum rim_state {
    RIM_UNKNOWN,
    RIM_COVERED,        /* no path needs it */
    RIM_PARTLY_COVERED, /* another obstacle covers part of it */
    RIM_CLEAR
};

/* Rim 4 i + c is corner c of obstacle i. A hole has only corner 0, which goes all the way round. */
struct rim {
    enum rim_state state;
    uint32_t latest;       /* arrival */
    double reached_within; /* a distance within which all of the rim is known to be reached */
};

struct arrival {
    struct orbit orbit;
    struct vec2 heading;
    double distance; /* from the start */
    double turn;     /* on the previous orbit */
    uint32_t previous;
    uint32_t rim;
    uint32_t earlier; /* on the same rim */
};

struct search {
    const struct board_space *space;
    struct vec2 goal;
    struct rim *rims;
    struct arrival *arrivals;
    size_t count, capacity;
    struct heap queue;
    struct visibility visibility;
    struct arrival best; /* at the goal */
};

static struct board_arc orbit_arc(struct orbit orbit, struct vec2 heading, double turn)
{
    const double sense = sign(orbit.radius);
    return (struct board_arc){orbit.centre, fabs(orbit.radius),
                              atan2(heading.y, heading.x) - sense * M_PI_2, sense * turn};
}

/* Whether `other` covers all of a corner's rim but perhaps an end, where no path would bend. */
static bool covers_rim(const struct obstacle *other, const struct obstacle *own, int corner)
{
    const struct vec2 point = box_corner(own->core, corner);
    if (other == own || other->radius < own->radius ||
        !boxes_meet(other->core, box_around(point, 0.0)))
        return false;
    const bool coincides = vec2_distance(box_corner(other->core, corner), point) == 0.0;
    return !coincides || other->radius > own->radius || other < own;
}

static enum rim_state classify_rim(const struct board_space *space, const struct obstacle *own,
                                   int corner)
{
    const struct vec2 centre = box_corner(own->core, corner);
    const bool is_hole = own->kind == OBSTACLE_HOLE;
    struct board_space_query query = board_space_query(space, box_around(centre, 0.0));
    for (const struct obstacle *other; (other = board_space_next(&query)) != NULL;)
        if (is_hole == (other->kind == OBSTACLE_HOLE) && covers_rim(other, own, corner))
            return RIM_COVERED;
    const struct board_arc arc = {centre, own->radius, corner * M_PI_2,
                                  is_hole ? 2.0 * M_PI : M_PI_2};
    return board_space_arc_is_clear(space, &arc, space->tolerance) ? RIM_CLEAR : RIM_PARTLY_COVERED;
}

static enum rim_state rim_state(struct search *search, uint32_t rim)
{
    if (search->rims[rim].state == RIM_UNKNOWN)
        search->rims[rim] = (struct rim){
            classify_rim(search->space, &search->space->obstacles[rim / 4], (int)(rim % 4)),
            NO_ARRIVAL, INFINITY};
    return search->rims[rim].state;
}

/* The components of the direction from a corner to the ball, along the two sides that it faces. */
static struct vec2 within_corner(const struct arrival *arrival)
{
    struct vec2 radial = vec2_scale(vec2_perp(arrival->heading), -sign(arrival->orbit.radius));
    for (uint32_t quarter = 0; quarter < arrival->rim % 4; quarter++)
        radial = vec2(radial.y, -radial.x);
    return radial;
}

static bool is_on_hole(const struct search *search, const struct arrival *arrival)
{
    return search->space->obstacles[arrival->rim / 4].kind == OBSTACLE_HOLE;
}

static bool can_turn(const struct search *search, const struct arrival *arrival, double turn)
{
    const struct board_arc arc = orbit_arc(arrival->orbit, arrival->heading, turn);
    return search->rims[arrival->rim].state == RIM_CLEAR ||
           board_space_arc_is_clear(search->space, &arc, search->space->tolerance);
}

/* Round a lone hole, the turn beyond which a ball that came the other way is there first. */
static double meeting_turn(const struct search *search, const struct arrival *arrival)
{
    const struct rim *rim = &search->rims[arrival->rim];
    const double radius = fabs(arrival->orbit.radius);
    double turn = 2.0 * M_PI;
    for (uint32_t index = rim->latest; rim->state == RIM_CLEAR && index != NO_ARRIVAL;
         index = search->arrivals[index].earlier) {
        const struct arrival *other = &search->arrivals[index];
        if (other->orbit.radius == arrival->orbit.radius)
            continue;
        const double apart =
            orbit_turn(arrival->orbit, arrival->heading, vec2_scale(other->heading, -1.0));
        const double lag =
            (other->distance - arrival->distance + search->space->tolerance) / radius;
        if (lag < apart)
            turn = fmin(turn, fmax((apart + lag) / 2.0, 0.0));
    }
    return turn;
}

/* How far it can be worth following the rim. */
static double most_turn(const struct search *search, const struct arrival *arrival)
{
    if (arrival->rim == NO_RIM)
        return 2.0 * M_PI;
    double blocked = 0.0;
    if (is_on_hole(search, arrival)) {
        blocked = meeting_turn(search, arrival);
    } else {
        const struct vec2 radial = within_corner(arrival);
        blocked =
            arrival->orbit.radius > 0.0 ? atan2(radial.x, radial.y) : atan2(radial.y, radial.x);
        blocked = fmax(blocked, 0.0);
    }
    if (can_turn(search, arrival, blocked))
        return blocked;
    double clear = 0.0;
    while ((blocked - clear) * fabs(arrival->orbit.radius) > search->space->tolerance &&
           blocked - clear > ORBIT_ANGLE_TOLERANCE / 8.0) {
        const double middle = (clear + blocked) / 2.0;
        if (can_turn(search, arrival, middle))
            clear = middle;
        else
            blocked = middle;
    }
    return clear;
}

/*
 * No shortest path uses an arrival whose point can be reached sooner by going along the rim, either
 * way, from another. A new arrival also loses ties to those that lead to it, or equal ones would
 * multiply.
 */
static bool is_dominated(const struct search *search, const struct arrival *arrival, bool is_new)
{
    const double tolerance = search->space->tolerance;
    const struct vec2 radial = vec2_scale(arrival->heading, arrival->orbit.radius);
    for (uint32_t index = search->rims[arrival->rim].latest; index != NO_ARRIVAL;
         index = search->arrivals[index].earlier) {
        const struct arrival *other = &search->arrivals[index];
        const double lead = arrival->distance - other->distance;
        if (lead < -tolerance || other == arrival)
            continue;
        const struct vec2 from = vec2_scale(other->heading, other->orbit.radius);
        const double turn = sign(other->orbit.radius) * vec2_turn(from, radial);
        const bool wins_ties = is_new && other->orbit.radius == arrival->orbit.radius &&
                               turn > -ORBIT_ANGLE_TOLERANCE / 8.0;
        if (lead - fabs(turn * other->orbit.radius) > (wins_ties ? -tolerance : 8.0 * tolerance) &&
            can_turn(search, other, turn))
            return true;
    }
    return false;
}

static void enqueue(struct search *search, struct arrival arrival, double estimate)
{
    const uint32_t index = (uint32_t)search->count++;
    if (arrival.rim != NO_RIM) {
        struct rim *rim = &search->rims[arrival.rim];
        arrival.earlier = rim->latest;
        rim->latest = index;
        if (rim->state == RIM_CLEAR)
            rim->reached_within =
                fmin(rim->reached_within, arrival.distance + M_PI * fabs(arrival.orbit.radius));
    }
    search->arrivals =
        memory_reserve(search->arrivals, &search->capacity, search->count, sizeof arrival);
    search->arrivals[index] = arrival;
    heap_push(&search->queue, estimate, index);
}

/* Works out the turn and distance of `next`, whose orbit and heading are set. */
static void measure(const struct arrival *from, struct arrival *next)
{
    next->turn = orbit_turn(from->orbit, from->heading, next->heading);
    next->distance = from->distance + fmax(next->turn, 0.0) * fabs(from->orbit.radius) +
                     vec2_distance(orbit_point(from->orbit, next->heading),
                                   orbit_point(next->orbit, next->heading));
}

static bool line_is_clear(const struct search *search, const struct arrival *from,
                          const struct arrival *next)
{
    return board_space_segment_is_clear(search->space, orbit_point(from->orbit, next->heading),
                                        orbit_point(next->orbit, next->heading),
                                        2.0 * search->space->tolerance);
}

static void try_goal(struct search *search, uint32_t index, double turn_limit)
{
    const struct arrival *from = &search->arrivals[index];
    struct arrival next = {.orbit = {search->goal, 0.0}, .previous = index, .rim = NO_RIM};
    if (!orbit_tangent(from->orbit, next.orbit, search->space->tolerance, &next.heading))
        return;
    measure(from, &next);
    if (next.turn <= turn_limit + ORBIT_ANGLE_TOLERANCE && next.distance < search->best.distance &&
        line_is_clear(search, from, &next))
        search->best = next;
}

/* The two corners at the end of a wall of no thickness share a circle, and need no tangent. */
static bool find_heading(const struct search *search, const struct arrival *from,
                         struct arrival *next)
{
    const double tolerance = search->space->tolerance;
    if (orbit_tangent(from->orbit, next->orbit, tolerance, &next->heading))
        return true;
    if (from->rim == next->rim || from->orbit.radius != next->orbit.radius ||
        vec2_distance(from->orbit.centre, next->orbit.centre) > tolerance)
        return false;
    next->heading = vec2_at_angle((next->rim % 4 + (next->orbit.radius > 0.0)) * M_PI_2);
    return true;
}

static void try_rim(struct search *search, uint32_t index, uint32_t rim, struct orbit orbit)
{
    const struct arrival *from = &search->arrivals[index];
    struct arrival next = {.orbit = orbit, .previous = index, .rim = rim};
    if (!find_heading(search, from, &next))
        return;
    const struct vec2 point = orbit_point(orbit, next.heading);
    if (!visibility_ring_contains(&search->visibility, point))
        return;
    const struct vec2 radial = within_corner(&next);
    if (!is_on_hole(search, &next) &&
        (radial.x < -ORBIT_ANGLE_TOLERANCE || radial.y < -ORBIT_ANGLE_TOLERANCE))
        return;

    measure(from, &next);
    const double estimate = next.distance + vec2_distance(point, search->goal);
    if (estimate < search->best.distance && visibility_is_open(&search->visibility, next.turn) &&
        rim_state(search, rim) != RIM_COVERED && !is_dominated(search, &next, true) &&
        line_is_clear(search, from, &next))
        enqueue(search, next, estimate);
}

static void try_obstacle(struct search *search, uint32_t index, const struct obstacle *obstacle)
{
    for (int corner = 0; corner < obstacle_corner_count(obstacle); corner++) {
        const uint32_t rim = 4 * (uint32_t)(obstacle - search->space->obstacles) + (uint32_t)corner;
        const struct vec2 centre = box_corner(obstacle->core, corner);
        if (search->rims[rim].state == RIM_COVERED ||
            !boxes_meet(box_around(centre, obstacle->radius), search->visibility.region))
            continue;
        const struct arrival *from = &search->arrivals[index];
        const double at_least = from->distance + vec2_distance(from->orbit.centre, centre) -
                                fabs(from->orbit.radius) - obstacle->radius;
        if (search->rims[rim].state == RIM_CLEAR && at_least > search->rims[rim].reached_within)
            continue;
        try_rim(search, index, rim, (struct orbit){centre, obstacle->radius});
        try_rim(search, index, rim, (struct orbit){centre, -obstacle->radius});
    }
}

static void expand(struct search *search, uint32_t index)
{
    const struct arrival from = search->arrivals[index];
    const double turn_limit = most_turn(search, &from);
    try_goal(search, index, turn_limit);
    visibility_begin(&search->visibility, search->space, from.orbit, from.heading, turn_limit);
    while (visibility_widen(&search->visibility)) {
        struct board_space_query query =
            board_space_query(search->space, search->visibility.region);
        for (const struct obstacle *near;
             (near = board_space_next_within(&query, search->visibility.sides)) != NULL;) {
            try_obstacle(search, index, near);
            visibility_occlude(&search->visibility, near);
        }
    }
}

static void trace_path(const struct search *search, struct board_path *path)
{
    size_t count = 1;
    for (const struct arrival *at = &search->best; at->previous != NO_ARRIVAL; count++)
        at = &search->arrivals[at->previous];
    struct arrival *route = memory_new(count, sizeof *route);
    route[count - 1] = search->best;
    for (size_t i = count - 1; i > 0; i--)
        route[i - 1] = search->arrivals[route[i].previous];

    const double tolerance = search->space->tolerance;
    for (size_t i = 1; i < count; i++) {
        const struct arrival *from = &route[i - 1];
        const struct board_arc arc =
            orbit_arc(from->orbit, from->heading, fmax(route[i].turn, 0.0));
        board_path_add_arc(path, &arc, tolerance);
        board_path_add_line(path, orbit_point(from->orbit, route[i].heading),
                            orbit_point(route[i].orbit, route[i].heading), 4.0 * tolerance);
    }
    free(route);
}

bool tangent_search(const struct board_space *space, struct vec2 start, struct vec2 goal,
                    struct board_path *path)
{
    *path = (struct board_path){0};
    struct search search = {.space = space,
                            .goal = goal,
                            .rims = memory_new(4 * (size_t)space->count, sizeof *search.rims),
                            .best = {.distance = INFINITY}};
    const struct arrival first = {
        .orbit = {start, 0.0}, .heading = {1.0, 0.0}, .previous = NO_ARRIVAL, .rim = NO_RIM};
    enqueue(&search, first, 0.0);
    struct heap_entry entry;
    while (!cancel_is_requested() && heap_pop(&search.queue, &entry) &&
           entry.key < search.best.distance - space->tolerance) {
        const struct arrival *arrival = &search.arrivals[entry.item];
        if (arrival->rim == NO_RIM || !is_dominated(&search, arrival, false))
            expand(&search, entry.item);
    }

    const bool found = isfinite(search.best.distance);
    if (found)
        trace_path(&search, path);
    free(search.rims);
    free(search.arrivals);
    heap_free(&search.queue);
    visibility_free(&search.visibility);
    return found;
}
