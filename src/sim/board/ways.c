#include "sim/board/ways.h"

#include <stdlib.h>

#include "base/hash.h"
#include "base/heap.h"
#include "base/memory.h"
#include "sim/board/roadmap.h"

#define NO_EDGE UINT32_MAX

/* An edge that no way has used is hoped to take this share of what the model says. */
#define HOPE 0.8

/* Ways through an edge are not worked out in full if they look this many times slower. */
#define HOPELESS 1.25

enum { START_ORBIT = 0, GOAL_ORBIT = 2 };

/* The best that is known of reaching the beginning of an edge from one end of the run. */
struct label {
    double time, speed;
    uint32_t previous;
    bool is_settled;
};

struct way {
    uint32_t *edges;
    double *speeds; /* at the beginning of each edge, and at the goal */
    double *turns;  /* after each edge */
    double *times;  /* by the model */
    size_t count;
    uint64_t code;
};

struct board_ways {
    struct roadmap roadmap;
    struct board_limits limits;
    double slack;
    double *factors; /* real time over the model's, for each edge; 0 if it has not been used */
    double usual;    /* that of the first way, or 0 */
    struct label *from_start, *from_goal;
    struct heap queue;
    struct way trial, last;
    uint64_t *proposed;
    size_t proposed_count, proposed_capacity;
    size_t work;
};

static double factor_of(const struct board_ways *ways, uint32_t edge)
{
    if (ways->factors[edge] > 0.0)
        return ways->factors[edge];
    return ways->usual > 0.0 ? HOPE * ways->usual : 1.0;
}

static double length_with_turn(const struct board_ways *ways, const struct roadmap_edge *edge,
                               double turn)
{
    return edge->length + turn * ways->roadmap.circles[edge->to / 2].radius;
}

/* The ball swings as wide as the room outside the bend allows, unless the next bend is nearer. */
static double bend_speed(const struct board_ways *ways, const struct roadmap_edge *in,
                         const struct roadmap_edge *out, double turn)
{
    if (turn < 1e-6)
        return ways->limits.max_speed;
    const double shorter = in->length < out->length ? in->length : out->length;
    const double room = clamp(roadmap_room(&ways->roadmap, in, turn), 0.0,
                              (in->length + out->length - shorter) / 2.0);
    const double widening = fmin(6.0 * room / square(turn), shorter / turn + 0.7 * room);
    const double radius = ways->roadmap.circles[in->to / 2].radius + widening;
    return fmin(sqrt(ways->limits.accel * radius), ways->limits.max_speed);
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

/* Speed in hand is worth some of the time that it took to gain. */
static double standing(const struct board_ways *ways, const struct label *label)
{
    return label->time - 0.5 * label->speed / ways->limits.accel;
}

static void offer(struct board_ways *ways, struct label *labels, uint32_t edge, struct label label)
{
    if (standing(ways, &label) < standing(ways, &labels[edge])) {
        labels[edge] = label;
        heap_push(&ways->queue, standing(ways, &label), edge);
    }
}

static void follow(struct board_ways *ways, struct label *labels, uint32_t index, double factor)
{
    const struct roadmap *roadmap = &ways->roadmap;
    const struct roadmap_edge *in = &roadmap->edges[index];
    const struct label from = labels[index];
    for (uint32_t next = roadmap->first_edge[in->to]; next < roadmap->first_edge[in->to + 1];
         next++) {
        const struct roadmap_edge *out = &roadmap->edges[next];
        const double turn = labels[next].is_settled ? -1.0 : roadmap_turn(in, out);
        if (turn < 0.0)
            continue;
        const double length = length_with_turn(ways, in, turn);
        const double speed =
            fmin(bend_speed(ways, in, out, turn), speed_after(&ways->limits, from.speed, length));
        const double time = factor * edge_time(&ways->limits, length, from.speed, speed);
        offer(ways, labels, next, (struct label){from.time + time, speed, index, false});
        ways->work++;
    }
}

/* Dijkstra's search. From the goal it runs backwards in time, over the reverse edges. */
static void spread(struct board_ways *ways, struct label *labels, uint32_t source)
{
    const struct roadmap *roadmap = &ways->roadmap;
    for (uint32_t i = 0; i < roadmap->edge_count; i++)
        labels[i] = (struct label){INFINITY, 0.0, NO_EDGE, false};
    for (uint32_t i = roadmap->first_edge[source]; i < roadmap->first_edge[source + 1]; i++)
        offer(ways, labels, i, (struct label){0.0, 0.0, NO_EDGE, false});

    for (struct heap_entry entry; heap_pop(&ways->queue, &entry);) {
        const struct roadmap_edge *edge = &roadmap->edges[entry.item];
        if (labels[entry.item].is_settled)
            continue;
        labels[entry.item].is_settled = true;
        if (edge->to > GOAL_ORBIT)
            follow(ways, labels, entry.item,
                   factor_of(ways, source == START_ORBIT ? entry.item : edge->reverse));
    }
}

/* The best way to an edge, joined to the best way on from it. */
static void assemble(const struct board_ways *ways, struct way *way, uint32_t via)
{
    const struct roadmap_edge *edges = ways->roadmap.edges;
    way->count = 0;
    for (uint32_t i = via; i != NO_EDGE; i = ways->from_start[i].previous)
        way->count++;
    size_t at = way->count;
    for (uint32_t i = via; i != NO_EDGE; i = ways->from_start[i].previous)
        way->edges[--at] = i;
    for (uint32_t i = ways->from_goal[edges[via].reverse].previous; i != NO_EDGE;
         i = ways->from_goal[i].previous)
        way->edges[way->count++] = edges[i].reverse;

    way->code = HASH_START;
    for (size_t i = 0; i < way->count; i++)
        way->code = hash_integer(way->code, way->edges[i]);
}

/* Times the way by a pass forwards and one backwards. Returns the sum, as corrected. */
static double predict(const struct board_ways *ways, struct way *way)
{
    const struct roadmap_edge *edges = ways->roadmap.edges;
    const struct board_limits *limits = &ways->limits;
    way->speeds[0] = 0.0;
    for (size_t i = 0; i < way->count; i++) {
        const struct roadmap_edge *in = &edges[way->edges[i]];
        const struct roadmap_edge *out = i + 1 < way->count ? &edges[way->edges[i + 1]] : NULL;
        way->turns[i] = out ? fmax(roadmap_turn(in, out), 0.0) : 0.0;
        way->speeds[i + 1] =
            fmin(out ? bend_speed(ways, in, out, way->turns[i])
                     : fmin(limits->end_speed, limits->max_speed),
                 speed_after(limits, way->speeds[i], length_with_turn(ways, in, way->turns[i])));
    }
    double sum = 0.0;
    for (size_t i = way->count; i-- > 0;) {
        const double length = length_with_turn(ways, &edges[way->edges[i]], way->turns[i]);
        way->speeds[i] = fmin(way->speeds[i], speed_after(limits, way->speeds[i + 1], length));
        way->times[i] = edge_time(limits, length, way->speeds[i], way->speeds[i + 1]);
        sum += way->times[i] * factor_of(ways, way->edges[i]);
    }
    return sum;
}

static bool was_proposed(const struct board_ways *ways, uint64_t code)
{
    for (size_t i = 0; i < ways->proposed_count; i++)
        if (ways->proposed[i] == code)
            return true;
    return false;
}

/* False if there is no way through the edge, or if it is the one through the edge before. */
static bool begins_a_detour(const struct board_ways *ways, uint32_t via, double time)
{
    const struct roadmap_edge *edges = ways->roadmap.edges;
    const struct label *ahead = &ways->from_goal[edges[via].reverse];
    const uint32_t before = ways->from_start[via].previous;
    return ways->from_start[via].time + ahead->time < HOPELESS * time &&
           (before == NO_EDGE ||
            ways->from_goal[edges[before].reverse].previous != edges[via].reverse);
}

bool board_ways_next(struct board_ways *ways, double time, struct path *path)
{
    spread(ways, ways->from_start, START_ORBIT);
    spread(ways, ways->from_goal, GOAL_ORBIT);
    double best = ways->usual > 0.0 ? time : INFINITY;
    bool is_found = false;
    for (uint32_t via = 0; via < ways->roadmap.edge_count; via++) {
        if (!begins_a_detour(ways, via, best))
            continue;
        assemble(ways, &ways->trial, via);
        const double predicted = predict(ways, &ways->trial);
        ways->work += ways->trial.count;
        if (predicted < best && !was_proposed(ways, ways->trial.code)) {
            const struct way former = ways->last;
            ways->last = ways->trial;
            ways->trial = former;
            best = predicted;
            is_found = true;
        }
    }
    if (!is_found)
        return false;
    ways->proposed = memory_reserve(ways->proposed, &ways->proposed_capacity,
                                    ways->proposed_count + 1, sizeof *ways->proposed);
    ways->proposed[ways->proposed_count++] = ways->last.code;
    *path = roadmap_path(&ways->roadmap, ways->last.edges, ways->last.count, ways->slack);
    return true;
}

/* What the edges that were known do not explain is put down to the new ones. */
void board_ways_report(struct board_ways *ways, double time)
{
    const struct way *way = &ways->last;
    double known = 0.0, modelled = 0.0;
    for (size_t i = 0; i < way->count; i++) {
        known += way->times[i] * ways->factors[way->edges[i]];
        modelled += ways->factors[way->edges[i]] > 0.0 ? 0.0 : way->times[i];
    }
    if (modelled == 0.0 || (ways->usual == 0.0 && isinf(time)))
        return;
    if (ways->usual == 0.0)
        ways->usual = time / modelled;
    const double factor = clamp((time - known) / modelled, 0.6 * ways->usual, 1.6 * ways->usual);
    for (size_t i = 0; i < way->count; i++)
        if (ways->factors[way->edges[i]] == 0.0)
            ways->factors[way->edges[i]] = factor;
}

size_t board_ways_work(const struct board_ways *ways)
{
    return ways->work;
}

/* Either half of a way uses an edge at most once. */
static struct way way_new(size_t edge_count)
{
    const size_t most = 2 * edge_count + 1;
    return (struct way){.edges = memory_new(most, sizeof(uint32_t)),
                        .speeds = memory_new(most, sizeof(double)),
                        .turns = memory_new(most, sizeof(double)),
                        .times = memory_new(most, sizeof(double))};
}

static void way_free(struct way *way)
{
    free(way->edges);
    free(way->speeds);
    free(way->turns);
    free(way->times);
}

struct board_ways *board_ways_new(const struct space *space, struct vec2 start, struct vec2 goal,
                                  const struct board_limits *limits, double longest)
{
    struct board_ways ways = {.limits = *limits, .slack = space->slack};
    if (!roadmap_build(&ways.roadmap, space, start, goal, longest))
        return NULL;
    const size_t count = ways.roadmap.edge_count;
    ways.factors = memory_new(count, sizeof *ways.factors);
    ways.from_start = memory_new(count, sizeof *ways.from_start);
    ways.from_goal = memory_new(count, sizeof *ways.from_goal);
    ways.trial = way_new(count);
    ways.last = way_new(count);
    return memory_copy(&ways, 1, sizeof ways);
}

void board_ways_free(struct board_ways *ways)
{
    roadmap_free(&ways->roadmap);
    free(ways->factors);
    free(ways->from_start);
    free(ways->from_goal);
    heap_free(&ways->queue);
    way_free(&ways->trial);
    way_free(&ways->last);
    free(ways->proposed);
    free(ways);
}
