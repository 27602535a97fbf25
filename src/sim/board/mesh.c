#include "sim/board/mesh.h"

#include <stdlib.h>

#include "base/heap.h"
#include "base/memory.h"

#define NO_NODE UINT32_MAX

/* Cells of some size are used within this many cells of a gap narrower than this many cells. */
#define REFINING_CELLS 4.0

enum { COARSE_CELLS = 100000, MOST_NEIGHBOURS = 64 };

struct node {
    struct point at; /* in the finest cells */
    double distance;
    uint32_t previous;
    bool is_closed;
};

struct search {
    const struct board_space *space;
    struct mesh mesh;
    double finest;
    struct vec2 start, goal;
    bool has_goal;
    struct node *nodes;
    size_t count, capacity;
    uint32_t *slots; /* an open hash table of node indices plus one */
    size_t slot_count;
    struct heap queue;
};

struct mesh mesh_for(const struct board_space *space, double cell_size)
{
    if (cell_size > 0.0)
        return (struct mesh){cell_size, 0};
    const struct vec2 size = box_size(space->bounds);
    const double radius = space->ball_radius;
    struct mesh mesh = {fmax(radius / 2.0, sqrt(size.x * size.y / COARSE_CELLS)), 0};
    while (ldexp(mesh.cell_size, -mesh.halvings) > MESH_LEAST_GAP * radius / 2.0)
        mesh.halvings++;
    return mesh;
}

static struct vec2 position_of(const struct search *search, struct point at)
{
    return vec2(at.x * search->finest, at.y * search->finest);
}

static double octile(struct vec2 a, struct vec2 b)
{
    const double across = fabs(a.x - b.x);
    const double down = fabs(a.y - b.y);
    return across + down + (M_SQRT2 - 2.0) * fmin(across, down);
}

static uint32_t *find_slot(const struct search *search, struct point at)
{
    const uint64_t key = (uint64_t)(uint32_t)at.x << 32 | (uint32_t)at.y;
    const uint64_t mixed = key * UINT64_C(0x9e3779b97f4a7c15);
    for (size_t i = (size_t)((mixed ^ mixed >> 32) * UINT64_C(0xd6e8feb86659fd93) >> 32);; i++) {
        uint32_t *slot = &search->slots[i & (search->slot_count - 1)];
        if (*slot == 0 || (point_same(search->nodes[*slot - 1].at, at)))
            return slot;
    }
}

static void make_room(struct search *search)
{
    search->nodes =
        memory_reserve(search->nodes, &search->capacity, search->count + 1, sizeof *search->nodes);
    if (2 * search->count < search->slot_count)
        return;
    free(search->slots);
    search->slot_count = search->slot_count == 0 ? 1024 : 2 * search->slot_count;
    search->slots = memory_new(search->slot_count, sizeof *search->slots);
    for (size_t i = 0; i < search->count; i++)
        *find_slot(search, search->nodes[i].at) = (uint32_t)i + 1;
}

/* A node that touches an obstacle is blocked, since a corner there could not be rounded. */
static bool can_move(const struct board_space *space, struct vec2 from, struct vec2 to)
{
    return board_space_segment_is_clear(space, from, to, space->tolerance) &&
           board_space_clearance(space, to, 2.0 * space->tolerance) > space->tolerance;
}

/* Moves to a node from `from`, which is node `previous` or the start. */
static void relax(struct search *search, uint32_t previous, struct vec2 from, struct point at,
                  bool is_clear)
{
    make_room(search);
    const struct vec2 to = position_of(search, at);
    const double distance =
        (previous == NO_NODE ? 0.0 : search->nodes[previous].distance) + octile(from, to);
    uint32_t *slot = find_slot(search, at);
    if (*slot != 0 && (!search->has_goal || search->nodes[*slot - 1].is_closed ||
                       search->nodes[*slot - 1].distance <= distance + search->space->tolerance))
        return;
    if (!is_clear && !can_move(search->space, from, to))
        return;
    if (*slot == 0)
        *slot = (uint32_t)++search->count;
    search->nodes[*slot - 1] = (struct node){at, distance, previous, false};
    heap_push(&search->queue, distance + octile(to, search->goal), *slot - 1);
}

/* How near a point is to something that needs finer cells: the start, the goal, or a gap between
 * two obstacles, which counts as no nearer than it is wide. At most `most`. */
static double narrowness(const struct search *search, struct vec2 point, double most)
{
    const struct obstacle *near[MOST_NEIGHBOURS];
    double gaps[MOST_NEIGHBOURS];
    int count = 0;
    most =
        fmin(most, fmin(vec2_distance(point, search->start), vec2_distance(point, search->goal)));
    struct board_space_query query = board_space_query(search->space, box_around(point, most));
    while (count < MOST_NEIGHBOURS && (near[count] = board_space_next(&query)) != NULL) {
        struct vec2 unused;
        gaps[count] = obstacle_gap(near[count], point, &unused);
        for (int other = 0; other < count && gaps[count] < most; other++) {
            const double width = obstacle_pair_gap(near[other], near[count], &unused);
            if (width >= 0.0)
                most = fmin(most, fmax(width, fmax(gaps[other], gaps[count])));
        }
        count += gaps[count] < most;
    }
    return most;
}

static void expand(struct search *search, uint32_t index)
{
    const struct point at = search->nodes[index].at;
    const struct vec2 point = position_of(search, at);
    const int coarse = 1 << search->mesh.halvings;
    int widest = coarse;
    while (at.x % widest != 0 || at.y % widest != 0)
        widest /= 2;
    const double scale = REFINING_CELLS * search->finest;
    const double narrow = narrowness(search, point, scale * min_int(widest, coarse / 2));
    const double clearance =
        board_space_clearance(search->space, point, 1.5 * widest * search->finest);

    for (int stride = widest; stride == coarse || narrow < scale * stride; stride /= 2)
        for (int way = 0; way < 9; way++)
            if (way != 4)
                relax(search, index, point,
                      (struct point){at.x + (way % 3 - 1) * stride, at.y + (way / 3 - 1) * stride},
                      clearance > 1.45 * stride * search->finest);
}

/* To the corners of the start's cell, and of `rings` of cells round it. */
static void leave_start(struct search *search, int rings)
{
    for (int stride = 1; stride <= 1 << search->mesh.halvings; stride *= 2) {
        const double side = stride * search->finest;
        const struct point cell = {floor_int(search->start.x / side),
                                   floor_int(search->start.y / side)};
        for (int y = cell.y - rings; y <= cell.y + 1 + rings; y++)
            for (int x = cell.x - rings; x <= cell.x + 1 + rings; x++)
                relax(search, NO_NODE, search->start, (struct point){x * stride, y * stride},
                      false);
    }
}

/* Returns the node from which the goal is a clear step away, or NO_NODE. */
static uint32_t explore(struct search *search)
{
    search->finest = ldexp(search->mesh.cell_size, -search->mesh.halvings);
    for (int rings = 0; rings < 3 && search->count == 0; rings++)
        leave_start(search, rings);
    struct heap_entry entry;
    while (search->count < 2 * (size_t)MESH_MOST_CELLS && heap_pop(&search->queue, &entry)) {
        struct node *node = &search->nodes[entry.item];
        if (node->is_closed)
            continue;
        node->is_closed = true;
        const struct vec2 point = position_of(search, node->at);
        if (search->has_goal && octile(point, search->goal) < 2.0 * search->mesh.cell_size &&
            board_space_segment_is_clear(search->space, point, search->goal,
                                         search->space->tolerance))
            return entry.item;
        expand(search, entry.item);
    }
    return NO_NODE;
}

static void search_free(struct search *search)
{
    free(search->nodes);
    free(search->slots);
    heap_free(&search->queue);
}

/* An end may lie on a node. */
static void drop_repeats(struct mesh_points *route, double tolerance)
{
    const struct vec2 goal = route->points[route->count - 1];
    size_t kept = 1;
    for (size_t i = 1; i < route->count; i++)
        if (vec2_distance(route->points[kept - 1], route->points[i]) > tolerance)
            route->points[kept++] = route->points[i];
    route->points[kept - 1] = goal;
    route->count = kept;
}

bool mesh_route(const struct board_space *space, struct mesh mesh, struct vec2 start,
                struct vec2 goal, struct mesh_points *route)
{
    struct search search = {
        .space = space, .mesh = mesh, .start = start, .goal = goal, .has_goal = true};
    const uint32_t last = explore(&search);
    *route = (struct mesh_points){0};
    if (last != NO_NODE) {
        route->count = 2;
        for (uint32_t i = last; i != NO_NODE; i = search.nodes[i].previous)
            route->count++;
        route->points = memory_new(route->count, sizeof *route->points);
        size_t next = route->count;
        route->points[--next] = goal;
        for (uint32_t i = last; i != NO_NODE; i = search.nodes[i].previous)
            route->points[--next] = position_of(&search, search.nodes[i].at);
        route->points[0] = start;
        drop_repeats(route, space->tolerance);
    }
    search_free(&search);
    return last != NO_NODE;
}

struct mesh_points mesh_flood(const struct board_space *space, struct mesh mesh, struct vec2 start)
{
    struct search search = {.space = space, .mesh = mesh, .start = start, .goal = start};
    explore(&search);
    const struct mesh_points reached = {memory_new(search.count, sizeof *reached.points),
                                        search.count};
    for (size_t i = 0; i < search.count; i++)
        reached.points[i] = position_of(&search, search.nodes[i].at);
    search_free(&search);
    return reached;
}
