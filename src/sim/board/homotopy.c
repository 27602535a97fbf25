#include "sim/board/homotopy.h"

#include <stdlib.h>

#include "base/hash.h"
#include "base/heap.h"
#include "base/memory.h"
#include "sim/board/roadmap.h"

#define NO_EDGE UINT32_MAX

/* An edge that no walk has used is assumed to take this share of what the model says. */
#define UNUSED_EDGE_DISCOUNT 0.8

/* Walks through an edge are not worked out in full if they look this many times slower. */
#define MOST_TIME_RATIO 1.25

enum { START_ORBIT = 0, GOAL_ORBIT = 2 };

/* The best that is known of reaching the beginning of an edge from one end of the run. */
struct label {
    double time, speed;
    uint32_t previous;
    bool is_settled;
};

struct walk {
    uint32_t *edges;
    double *speeds; /* at the beginning of each edge, and at the goal */
    double *turns;  /* after each edge */
    double *times;  /* by the model */
    size_t count;
    uint64_t hash;
};

struct homotopy_search {
    struct roadmap roadmap;
    struct board_limits limits;
    double tolerance;
    double *factors; /* real time over the model's, for each edge; 0 if it has not been used */
    double typical_factor; /* the factor of the first walk, or 0 */
    struct label *from_start, *from_goal;
    struct heap queue;
    struct walk trial, last;
    uint64_t *proposed;
    size_t proposed_count, proposed_capacity;
    size_t work;
};

static double factor_of(const struct homotopy_search *search, uint32_t edge)
{
    if (search->factors[edge] > 0.0)
        return search->factors[edge];
    return search->typical_factor > 0.0 ? UNUSED_EDGE_DISCOUNT * search->typical_factor : 1.0;
}

static double length_with_turn(const struct homotopy_search *search,
                               const struct roadmap_edge *edge, double turn)
{
    return edge->length + turn * search->roadmap.circles[edge->to / 2].radius;
}

/* The ball swings as wide as the room outside the bend allows, unless the next bend is nearer. */
static double bend_speed(const struct homotopy_search *search, const struct roadmap_edge *in,
                         const struct roadmap_edge *out, double turn)
{
    if (turn < 1e-6)
        return search->limits.max_speed;
    const double shorter = in->length < out->length ? in->length : out->length;
    const double room = clamp(roadmap_room(&search->roadmap, in, turn), 0.0,
                              (in->length + out->length - shorter) / 2.0);
    const double widening = fmin(6.0 * room / square(turn), shorter / turn + 0.7 * room);
    const double radius = search->roadmap.circles[in->to / 2].radius + widening;
    return fmin(sqrt(search->limits.accel * radius), search->limits.max_speed);
}

static double speed_after(const struct board_limits *limits, double speed, double length)
{
    return sqrt(square(speed) + 2.0 * limits->accel * length);
}

/* If the edge is too short to brake in, the time that braking earlier would lose is added. */
static double edge_time(const struct board_limits *limits, double length, double from, double to)
{
    const double accel = limits->accel, most = speed_after(limits, to, length);
    if (from > most)
        return (most - to) / accel + square(from - most) / (2.0 * accel * from);
    const double free_peak = sqrt((square(from) + square(to)) / 2.0 + accel * length);
    const double peak = fmin(free_peak, limits->max_speed);
    const double level = (square(free_peak) - square(peak)) / accel;
    return (2.0 * peak - from - to) / accel + (level > 0.0 ? level / peak : 0.0);
}

/* Lower is better. Speed already gained is credited with half the time that it takes to gain. */
static double priority(const struct homotopy_search *search, const struct label *label)
{
    return label->time - 0.5 * label->speed / search->limits.accel;
}

static void relax(struct homotopy_search *search, struct label *labels, uint32_t edge,
                  struct label label)
{
    if (priority(search, &label) < priority(search, &labels[edge])) {
        labels[edge] = label;
        heap_push(&search->queue, priority(search, &label), edge);
    }
}

static void relax_successors(struct homotopy_search *search, struct label *labels, uint32_t index,
                             double factor)
{
    const struct roadmap *roadmap = &search->roadmap;
    const struct roadmap_edge *in = &roadmap->edges[index];
    const struct label from = labels[index];
    for (uint32_t next = roadmap->first_edge[in->to]; next < roadmap->first_edge[in->to + 1];
         next++) {
        const struct roadmap_edge *out = &roadmap->edges[next];
        const double turn = labels[next].is_settled ? -1.0 : roadmap_turn(in, out);
        if (turn < 0.0)
            continue;
        const double length = length_with_turn(search, in, turn);
        const double speed = fmin(bend_speed(search, in, out, turn),
                                  speed_after(&search->limits, from.speed, length));
        const double time = factor * edge_time(&search->limits, length, from.speed, speed);
        relax(search, labels, next, (struct label){from.time + time, speed, index, false});
        search->work++;
    }
}

/* Dijkstra's search. From the goal it runs backwards in time, over the reverse edges. */
static void label_edges(struct homotopy_search *search, struct label *labels, uint32_t source)
{
    const struct roadmap *roadmap = &search->roadmap;
    for (uint32_t i = 0; i < roadmap->edge_count; i++)
        labels[i] = (struct label){INFINITY, 0.0, NO_EDGE, false};
    for (uint32_t i = roadmap->first_edge[source]; i < roadmap->first_edge[source + 1]; i++)
        relax(search, labels, i, (struct label){0.0, 0.0, NO_EDGE, false});

    for (struct heap_entry entry; heap_pop(&search->queue, &entry);) {
        const struct roadmap_edge *edge = &roadmap->edges[entry.item];
        if (labels[entry.item].is_settled)
            continue;
        labels[entry.item].is_settled = true;
        if (edge->to > GOAL_ORBIT)
            relax_successors(search, labels, entry.item,
                             factor_of(search, source == START_ORBIT ? entry.item : edge->reverse));
    }
}

/* The best walk to an edge, joined to the best walk on from it. */
static void assemble(const struct homotopy_search *search, struct walk *walk, uint32_t via)
{
    const struct roadmap_edge *edges = search->roadmap.edges;
    walk->count = 0;
    for (uint32_t i = via; i != NO_EDGE; i = search->from_start[i].previous)
        walk->count++;
    size_t at = walk->count;
    for (uint32_t i = via; i != NO_EDGE; i = search->from_start[i].previous)
        walk->edges[--at] = i;
    for (uint32_t i = search->from_goal[edges[via].reverse].previous; i != NO_EDGE;
         i = search->from_goal[i].previous)
        walk->edges[walk->count++] = edges[i].reverse;

    walk->hash = HASH_START;
    for (size_t i = 0; i < walk->count; i++)
        walk->hash = hash_integer(walk->hash, walk->edges[i]);
}

/* Times the walk by a pass forwards and one backwards. Returns the sum, as corrected. */
static double predict(const struct homotopy_search *search, struct walk *walk)
{
    const struct roadmap_edge *edges = search->roadmap.edges;
    const struct board_limits *limits = &search->limits;
    walk->speeds[0] = 0.0;
    for (size_t i = 0; i < walk->count; i++) {
        const struct roadmap_edge *in = &edges[walk->edges[i]];
        double limit = fmin(limits->end_speed, limits->max_speed);
        walk->turns[i] = 0.0;
        if (i + 1 < walk->count) {
            const struct roadmap_edge *out = &edges[walk->edges[i + 1]];
            walk->turns[i] = fmax(roadmap_turn(in, out), 0.0);
            limit = bend_speed(search, in, out, walk->turns[i]);
        }
        walk->speeds[i + 1] =
            fmin(limit, speed_after(limits, walk->speeds[i],
                                    length_with_turn(search, in, walk->turns[i])));
    }
    double sum = 0.0;
    for (size_t i = walk->count; i-- > 0;) {
        const double length = length_with_turn(search, &edges[walk->edges[i]], walk->turns[i]);
        walk->speeds[i] = fmin(walk->speeds[i], speed_after(limits, walk->speeds[i + 1], length));
        walk->times[i] = edge_time(limits, length, walk->speeds[i], walk->speeds[i + 1]);
        sum += walk->times[i] * factor_of(search, walk->edges[i]);
    }
    return sum;
}

static bool was_proposed(const struct homotopy_search *search, uint64_t hash)
{
    for (size_t i = 0; i < search->proposed_count; i++)
        if (search->proposed[i] == hash)
            return true;
    return false;
}

/* False if there is no walk through the edge, or if it is the one through the edge before. */
static bool begins_a_detour(const struct homotopy_search *search, uint32_t via, double time)
{
    const struct roadmap_edge *edges = search->roadmap.edges;
    const struct label *ahead = &search->from_goal[edges[via].reverse];
    const uint32_t before = search->from_start[via].previous;
    return search->from_start[via].time + ahead->time < MOST_TIME_RATIO * time &&
           (before == NO_EDGE ||
            search->from_goal[edges[before].reverse].previous != edges[via].reverse);
}

bool homotopy_search_next(struct homotopy_search *search, double time, struct board_path *path)
{
    label_edges(search, search->from_start, START_ORBIT);
    label_edges(search, search->from_goal, GOAL_ORBIT);
    double best = search->typical_factor > 0.0 ? time : INFINITY;
    bool is_found = false;
    for (uint32_t via = 0; via < search->roadmap.edge_count; via++) {
        if (!begins_a_detour(search, via, best))
            continue;
        assemble(search, &search->trial, via);
        const double predicted = predict(search, &search->trial);
        search->work += search->trial.count;
        if (predicted < best && !was_proposed(search, search->trial.hash)) {
            const struct walk former = search->last;
            search->last = search->trial;
            search->trial = former;
            best = predicted;
            is_found = true;
        }
    }
    if (!is_found)
        return false;
    search->proposed = memory_reserve(search->proposed, &search->proposed_capacity,
                                      search->proposed_count + 1, sizeof *search->proposed);
    search->proposed[search->proposed_count++] = search->last.hash;
    *path =
        roadmap_path(&search->roadmap, search->last.edges, search->last.count, search->tolerance);
    return true;
}

/* The time that the edges with known factors do not account for sets the factor of the others. */
void homotopy_search_report(struct homotopy_search *search, double time)
{
    const struct walk *walk = &search->last;
    double known = 0.0, modelled = 0.0;
    for (size_t i = 0; i < walk->count; i++) {
        known += walk->times[i] * search->factors[walk->edges[i]];
        modelled += search->factors[walk->edges[i]] > 0.0 ? 0.0 : walk->times[i];
    }
    if (modelled == 0.0 || (search->typical_factor == 0.0 && isinf(time)))
        return;
    if (search->typical_factor == 0.0)
        search->typical_factor = time / modelled;
    const double factor = clamp((time - known) / modelled, 0.6 * search->typical_factor,
                                1.6 * search->typical_factor);
    for (size_t i = 0; i < walk->count; i++)
        if (search->factors[walk->edges[i]] == 0.0)
            search->factors[walk->edges[i]] = factor;
}

size_t homotopy_search_work(const struct homotopy_search *search)
{
    return search->work;
}

/* Either half of a walk uses an edge at most once. */
static struct walk walk_new(size_t edge_count)
{
    const size_t most = 2 * edge_count + 1;
    return (struct walk){.edges = memory_new(most, sizeof(uint32_t)),
                         .speeds = memory_new(most, sizeof(double)),
                         .turns = memory_new(most, sizeof(double)),
                         .times = memory_new(most, sizeof(double))};
}

static void walk_free(struct walk *walk)
{
    free(walk->edges);
    free(walk->speeds);
    free(walk->turns);
    free(walk->times);
}

struct homotopy_search *homotopy_search_new(const struct board_space *space, struct vec2 start,
                                            struct vec2 goal, const struct board_limits *limits,
                                            double longest)
{
    struct homotopy_search search = {.limits = *limits, .tolerance = space->tolerance};
    if (!roadmap_build(&search.roadmap, space, start, goal, longest))
        return NULL;
    const size_t count = search.roadmap.edge_count;
    search.factors = memory_new(count, sizeof *search.factors);
    search.from_start = memory_new(count, sizeof *search.from_start);
    search.from_goal = memory_new(count, sizeof *search.from_goal);
    search.trial = walk_new(count);
    search.last = walk_new(count);
    return memory_copy(&search, 1, sizeof search);
}

void homotopy_search_free(struct homotopy_search *search)
{
    roadmap_free(&search->roadmap);
    free(search->factors);
    free(search->from_start);
    free(search->from_goal);
    heap_free(&search->queue);
    walk_free(&search->trial);
    walk_free(&search->last);
    free(search->proposed);
    free(search);
}
