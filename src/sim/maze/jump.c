/* Jump point search for 8 moves (Harabor and Grastien, 2011 and 2014), on the grid that is left
 * when the spurs are cut. Of the shortest paths it follows only those that take their diagonal
 * moves as early as they can. Such a path turns sideways only where a wall beside it has ended. */
#include "sim/maze/frontier.h"
#include "sim/maze/lanes.h"
#include "sim/maze/spurs.h"

struct jump {
    struct spurs spurs;
    struct lanes lanes[HEADING_COUNT]; /* built when first needed: never, without loops */
    struct frontier frontier;
    struct grid_path climb; /* from the start to the core */
    struct grid_path trail; /* scratch for an observer */

    struct point goal;                  /* of the search in the core */
    uint32_t goal_cells[HEADING_COUNT]; /* the same, as each heading numbers it */
    uint32_t parent;                    /* the jump point being expanded */
};

static void *create(const struct grid *grid, enum search_moves moves)
{
    (void)moves;
    struct jump *jump = memory_new(1, sizeof *jump);
    jump->spurs = spurs_cut(grid);
    return jump;
}

static void destroy(void *state)
{
    struct jump *jump = state;
    spurs_free(&jump->spurs);
    lanes_free(jump->lanes);
    frontier_free(&jump->frontier);
    grid_path_free(&jump->climb);
    grid_path_free(&jump->trail);
    free(jump);
}

/* How far ahead the goal or the next jump point is; zero if a wall comes first. */
static inline int jump_length(const struct lanes *lanes, uint32_t cell, uint32_t goal)
{
    const bool leads = bits_test(lanes->leads, cell);
    if (!leads && goal - cell >= lanes->pitch)
        return 0;

    const uint32_t distance = lanes_scan(lanes, cell);
    if (goal - cell < distance)
        return (int)(goal - cell);
    return leads ? (int)distance : 0;
}

/* Queues the end of a jump. A bend of a corridor offers no choice, so the jump carries on round
 * it; the limit on bends ends a corridor that is a ring. */
static void land(struct jump *jump, struct point at, int64_t cost, enum heading heading, int length)
{
    uint8_t bends = 0;
    for (;; bends++) {
        at = point_moved(at, heading, length);
        cost += length * COST_STRAIGHT;

        const struct lanes *lanes = &jump->lanes[heading];
        const uint32_t cell = lanes_cell(lanes, at);
        const bool right = bits_test(lanes->open, cell + lanes->pitch);
        const bool left = bits_test(lanes->open, cell - lanes->pitch);
        const bool ahead = bits_test(lanes->open, cell + 1);
        if (ahead + left + right != 1 || cell == jump->goal_cells[heading] || bends == UINT8_MAX)
            break;

        heading = heading_turned(heading, right ? 1 : 3);
        lanes = &jump->lanes[heading];
        length = jump_length(lanes, lanes_cell(lanes, at), jump->goal_cells[heading]);
        if (length == 0)
            return;
    }
    const struct jump_point point = {cost, at, jump->parent, (uint8_t)heading, bends, false};
    frontier_offer(&jump->frontier, &point, jump->goal);
}

static inline void jump_straight(struct jump *jump, struct point from, int64_t cost,
                                 enum heading heading)
{
    const struct lanes *lanes = &jump->lanes[heading];
    const int length = jump_length(lanes, lanes_cell(lanes, from), jump->goal_cells[heading]);
    if (length > 0)
        land(jump, from, cost, heading, length);
}

/* Walks the diagonal between `left` and the next heading, jumping along both from every cell. The
 * cells of the diagonal are never queued themselves. */
static void jump_diagonal(struct jump *jump, struct point from, int64_t cost, enum heading left)
{
    const enum heading right = heading_turned(left, 1);
    const struct lanes *a = &jump->lanes[left], *b = &jump->lanes[right];
    const uint32_t goal_a = jump->goal_cells[left], goal_b = jump->goal_cells[right];
    const uint32_t pitch_a = a->pitch, pitch_b = b->pitch;
    const struct point step = point_moved(point_moved((struct point){0, 0}, left, 1), right, 1);
    uint32_t cell_a = lanes_cell(a, from), cell_b = lanes_cell(b, from);

    while (bits_test(a->open, cell_a + 1) && bits_test(a->open, cell_a + pitch_a) &&
           bits_test(a->open, cell_a + pitch_a + 1)) {
        cell_a += 1 + pitch_a;
        cell_b += 1 - pitch_b;
        from = (struct point){from.x + step.x, from.y + step.y};
        cost += COST_DIAGONAL;
        if (cell_a == goal_a) {
            land(jump, from, cost, left, 0);
            return;
        }
        const int length_a = jump_length(a, cell_a, goal_a);
        if (length_a > 0)
            land(jump, from, cost, left, length_a);
        const int length_b = jump_length(b, cell_b, goal_b);
        if (length_b > 0)
            land(jump, from, cost, right, length_b);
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
    const struct lanes *lanes = &jump->lanes[ahead];
    const uint32_t cell = lanes_cell(lanes, point->at);
    const uint32_t right = cell + lanes->pitch, left = cell - lanes->pitch;

    jump_straight(jump, point->at, point->cost, ahead);
    if (bits_test(lanes->open, right) > bits_test(lanes->open, right - 1)) {
        jump_straight(jump, point->at, point->cost, heading_turned(ahead, 1));
        jump_diagonal(jump, point->at, point->cost, ahead);
    }
    if (bits_test(lanes->open, left) > bits_test(lanes->open, left - 1)) {
        jump_straight(jump, point->at, point->cost, heading_turned(ahead, 3));
        jump_diagonal(jump, point->at, point->cost, heading_turned(ahead, 3));
    }
}

static bool is_open(const struct jump *jump, struct point at)
{
    return grid_is_free(&jump->spurs.core, at.x, at.y);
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

    const struct point parent = jump->frontier.points[point->parent].at;
    grid_path_extend(path, point_moved(at, back, abs(abs(at.x - parent.x) - abs(at.y - parent.y))));
    grid_path_extend(path, parent);
}

/* Reports the steps of a path that leads towards the start, beginning at its far end. */
static void report_reversed(const struct query *query, const struct point *cells, size_t count)
{
    for (size_t i = count - 1; query->observer && i > 0; i--)
        query_visit(query, cells[i], cells[i - 1]);
}

static void report_jump(struct jump *jump, const struct query *query,
                        const struct jump_point *point)
{
    jump->trail.count = 0;
    grid_path_add(&jump->trail, point->at);
    retrace(jump, point, &jump->trail);
    report_reversed(query, jump->trail.cells, jump->trail.count);
}

/* Extends a path that ends in the core back to `start`, another cell of the core. */
static bool search_core(struct jump *jump, const struct query *query, struct point start,
                        struct grid_path *path)
{
    struct frontier *frontier = &jump->frontier;
    if (!jump->lanes[0].open)
        lanes_build(jump->lanes, &jump->spurs.core);
    jump->goal = path->cells[path->count - 1];
    for (int i = 0; i < HEADING_COUNT; i++)
        jump->goal_cells[i] = lanes_cell(&jump->lanes[i], jump->goal);

    frontier_restart(frontier);
    frontier_offer(frontier, &(struct jump_point){.at = start}, jump->goal);
    while (frontier_take(frontier, &jump->parent)) {
        const struct jump_point point = frontier->points[jump->parent];
        if (query->observer)
            report_jump(jump, query, &point);
        if (point_same(point.at, jump->goal)) {
            for (uint32_t i = jump->parent; i != 0; i = frontier->points[i].parent)
                retrace(jump, &frontier->points[i], path);
            return true;
        }
        if (jump->parent == 0)
            expand_start(jump, start);
        else
            expand(jump, &point);
    }
    return false;
}

/* Two climbs that end alike have met: cuts both back to where they did. */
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

static bool find(void *state, const struct query *query, struct grid_path *path)
{
    struct jump *jump = state;
    struct grid_path *climb = &jump->climb;

    climb->count = 0;
    spurs_climb(&jump->spurs, query->start, climb);
    spurs_climb(&jump->spurs, query->goals[0], path);
    drop_shared_end(climb, path);
    for (size_t i = 0; query->observer && i < climb->count; i++)
        query_visit(query, climb->cells[i > 0 ? i - 1 : 0], climb->cells[i]);

    const size_t descent = path->count;
    const struct point top = climb->cells[climb->count - 1];
    if (!point_same(top, path->cells[descent - 1]) && !search_core(jump, query, top, path))
        return false;
    report_reversed(query, path->cells, descent);
    for (size_t i = climb->count - 1; i > 0; i--)
        grid_path_add(path, climb->cells[i - 1]);
    return true;
}

const struct search_engine jump_engine = {.create = create, .find = find, .destroy = destroy};
