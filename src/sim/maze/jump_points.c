/* Jump point search for 8 moves (Harabor and Grastien, 2011 and 2014), on the grid that is left
 * when the dead ends are cut. Of the shortest paths it follows only those that take their diagonal
 * moves as early as they can. Such a path turns sideways only where a wall beside it has ended. */
#include "sim/maze/dead_ends.h"
#include "sim/maze/jump_queue.h"
#include "sim/maze/scan_map.h"

struct jump {
    struct dead_ends dead_ends;
    /* built when first needed, which in a maze without loops is never */
    struct scan_map maps[HEADING_COUNT];
    struct jump_queue queue;
    struct grid_path way_out; /* from the start to the core */
    struct grid_path trail;   /* scratch for an observer */

    struct point goal;                  /* of the search in the core */
    uint32_t goal_cells[HEADING_COUNT]; /* the same, as each heading numbers it */
    uint32_t parent;                    /* the jump point being expanded */
};

static void *create(const struct grid *grid, enum search_moves moves)
{
    (void)moves;
    struct jump *jump = memory_new(1, sizeof *jump);
    jump->dead_ends = dead_ends_prune(grid);
    return jump;
}

static void destroy(void *state)
{
    struct jump *jump = state;
    dead_ends_free(&jump->dead_ends);
    scan_maps_free(jump->maps);
    jump_queue_free(&jump->queue);
    grid_path_free(&jump->way_out);
    grid_path_free(&jump->trail);
    free(jump);
}

/* How far ahead the goal or the next jump point is; zero if a wall comes first. */
static inline int jump_length(const struct scan_map *map, uint32_t cell, uint32_t goal)
{
    const bool ends_at_point = bits_test(map->ends_at_point, cell);
    if (!ends_at_point && goal - cell >= map->pitch)
        return 0;

    const uint32_t distance = scan_map_distance(map, cell);
    if (goal - cell < distance)
        return (int)(goal - cell);
    return ends_at_point ? (int)distance : 0;
}

/* Queues the end of a jump. A bend of a corridor offers no choice, so the jump carries on round
 * it; the limit on bends ends a corridor that is a ring. */
static void queue_jump_end(struct jump *jump, struct point at, int64_t cost, enum heading heading,
                           int length)
{
    uint8_t bends = 0;
    for (;; bends++) {
        at = point_moved(at, heading, length);
        cost += length * COST_STRAIGHT;

        const struct scan_map *map = &jump->maps[heading];
        const uint32_t cell = scan_map_index(map, at);
        const bool right = bits_test(map->open, cell + map->pitch);
        const bool left = bits_test(map->open, cell - map->pitch);
        const bool ahead = bits_test(map->open, cell + 1);
        if (ahead + left + right != 1 || cell == jump->goal_cells[heading] || bends == UINT8_MAX)
            break;

        heading = heading_turned(heading, right ? 1 : 3);
        map = &jump->maps[heading];
        length = jump_length(map, scan_map_index(map, at), jump->goal_cells[heading]);
        if (length == 0)
            return;
    }
    const struct jump_point point = {cost, at, jump->parent, (uint8_t)heading, bends, false};
    jump_queue_push(&jump->queue, &point, jump->goal);
}

static inline void jump_straight(struct jump *jump, struct point from, int64_t cost,
                                 enum heading heading)
{
    const struct scan_map *map = &jump->maps[heading];
    const int length = jump_length(map, scan_map_index(map, from), jump->goal_cells[heading]);
    if (length > 0)
        queue_jump_end(jump, from, cost, heading, length);
}

/* Walks the diagonal between `left` and the next heading, jumping along both from every cell. The
 * cells of the diagonal are never queued themselves. */
static void jump_diagonal(struct jump *jump, struct point from, int64_t cost, enum heading left)
{
    const enum heading right = heading_turned(left, 1);
    const struct scan_map *a = &jump->maps[left], *b = &jump->maps[right];
    const uint32_t goal_a = jump->goal_cells[left], goal_b = jump->goal_cells[right];
    const uint32_t pitch_a = a->pitch, pitch_b = b->pitch;
    const struct point step = point_moved(point_moved((struct point){0, 0}, left, 1), right, 1);
    uint32_t cell_a = scan_map_index(a, from), cell_b = scan_map_index(b, from);

    while (bits_test(a->open, cell_a + 1) && bits_test(a->open, cell_a + pitch_a) &&
           bits_test(a->open, cell_a + pitch_a + 1)) {
        cell_a += 1 + pitch_a;
        cell_b += 1 - pitch_b;
        from = (struct point){from.x + step.x, from.y + step.y};
        cost += COST_DIAGONAL;
        if (cell_a == goal_a) {
            queue_jump_end(jump, from, cost, left, 0);
            return;
        }
        const int length_a = jump_length(a, cell_a, goal_a);
        if (length_a > 0)
            queue_jump_end(jump, from, cost, left, length_a);
        const int length_b = jump_length(b, cell_b, goal_b);
        if (length_b > 0)
            queue_jump_end(jump, from, cost, right, length_b);
    }
}

static void expand_start(struct jump *jump, struct point start)
{
    for (unsigned turns = 0; turns < HEADING_COUNT; turns++) {
        jump_straight(jump, start, 0, heading_turned(HEADING_EAST, turns));
        jump_diagonal(jump, start, 0, heading_turned(HEADING_EAST, turns));
    }
}

static void expand(struct jump *jump, const struct jump_point *point)
{
    const enum heading ahead = (enum heading)point->heading;
    const struct scan_map *map = &jump->maps[ahead];
    const uint32_t cell = scan_map_index(map, point->at);
    const uint32_t right = cell + map->pitch, left = cell - map->pitch;

    jump_straight(jump, point->at, point->cost, ahead);
    if (bits_test(map->open, right) > bits_test(map->open, right - 1)) {
        jump_straight(jump, point->at, point->cost, heading_turned(ahead, 1));
        jump_diagonal(jump, point->at, point->cost, ahead);
    }
    if (bits_test(map->open, left) > bits_test(map->open, left - 1)) {
        jump_straight(jump, point->at, point->cost, heading_turned(ahead, 3));
        jump_diagonal(jump, point->at, point->cost, heading_turned(ahead, 3));
    }
}

static bool is_open(const struct jump *jump, struct point at)
{
    return grid_is_free(&jump->dead_ends.core, at.x, at.y);
}

/* Extends a path that ends at `point` back to the point's parent. */
static void retrace(const struct jump *jump, const struct jump_point *point, struct grid_path *path)
{
    struct point at = point->at;
    enum heading back = heading_turned((enum heading)point->heading, 2);
    for (int i = 0; i < point->bends; i++) {
        while (is_open(jump, point_moved(at, back, 1))) {
            at = point_moved(at, back, 1);
            grid_path_add(path, at);
        }
        back = heading_turned(back,
                              is_open(jump, point_moved(at, heading_turned(back, 1), 1)) ? 1 : 3);
    }

    const struct point parent = jump->queue.points[point->parent].at;
    grid_path_extend(path, point_moved(at, back, abs(abs(at.x - parent.x) - abs(at.y - parent.y))));
    grid_path_extend(path, parent);
}

/* Reports the steps of a path that leads towards the start, beginning at its far end. */
static void report_reversed(const struct search_query *query, const struct point *cells,
                            size_t count)
{
    for (size_t i = count - 1; query->observer && i > 0; i--)
        search_query_visit(query, cells[i], cells[i - 1]);
}

static void report_jump(struct jump *jump, const struct search_query *query,
                        const struct jump_point *point)
{
    jump->trail.count = 0;
    grid_path_add(&jump->trail, point->at);
    retrace(jump, point, &jump->trail);
    report_reversed(query, jump->trail.cells, jump->trail.count);
}

/* Extends a path that ends in the core back to `start`, another cell of the core. */
static bool search_core(struct jump *jump, const struct search_query *query, struct point start,
                        struct grid_path *path)
{
    struct jump_queue *queue = &jump->queue;
    if (!jump->maps[0].open)
        scan_maps_build(jump->maps, &jump->dead_ends.core);
    jump->goal = path->cells[path->count - 1];
    for (int i = 0; i < HEADING_COUNT; i++)
        jump->goal_cells[i] = scan_map_index(&jump->maps[i], jump->goal);

    jump_queue_restart(queue);
    jump_queue_push(queue, &(struct jump_point){.at = start}, jump->goal);
    while (jump_queue_pop(queue, &jump->parent)) {
        const struct jump_point point = queue->points[jump->parent];
        if (query->observer)
            report_jump(jump, query, &point);
        if (point_same(point.at, jump->goal)) {
            for (uint32_t i = jump->parent; i != 0; i = queue->points[i].parent)
                retrace(jump, &queue->points[i], path);
            return true;
        }
        if (jump->parent == 0)
            expand_start(jump, start);
        else
            expand(jump, &point);
    }
    return false;
}

/* If two ways out of dead ends finish with the same cells, they met inside one dead end. Cuts both
 * back to the cell where they met. */
static void drop_shared_end(struct grid_path *a, struct grid_path *b)
{
    size_t shared = 0;
    while (shared < a->count && shared < b->count &&
           point_same(a->cells[a->count - 1 - shared], b->cells[b->count - 1 - shared]))
        shared++;
    if (shared > 0) {
        a->count -= shared - 1;
        b->count -= shared - 1;
    }
}

static bool find(void *state, const struct search_query *query, struct grid_path *path)
{
    struct jump *jump = state;
    struct grid_path *way_out = &jump->way_out;

    way_out->count = 0;
    dead_ends_walk_out(&jump->dead_ends, query->start, way_out);
    dead_ends_walk_out(&jump->dead_ends, query->goals[0], path);
    drop_shared_end(way_out, path);
    for (size_t i = 0; query->observer && i < way_out->count; i++)
        search_query_visit(query, way_out->cells[i > 0 ? i - 1 : 0], way_out->cells[i]);

    const size_t way_in = path->count;
    const struct point top = way_out->cells[way_out->count - 1];
    if (!point_same(top, path->cells[way_in - 1]) && !search_core(jump, query, top, path))
        return false;
    report_reversed(query, path->cells, way_in);
    for (size_t i = way_out->count - 1; i > 0; i--)
        grid_path_add(path, way_out->cells[i - 1]);
    return true;
}

const struct search_algorithm jump_points_algorithm = {
    .create = create, .find = find, .destroy = destroy};
