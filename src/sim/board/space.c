#include "sim/board/space.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/board/covered_holes.h"

enum { FRAME_SIDES = 4, TREE_MOST_DEPTH = 40 };

static int compare_numbers(double a, double b)
{
    return (a > b) - (a < b);
}

/* Ties are broken on every coordinate, so that the tree does not depend on the C library. */
static int compare_x(const void *left, const void *right)
{
    const struct obstacle *a = left;
    const struct obstacle *b = right;
    const double keys[][2] = {{box_centre(a->core).x, box_centre(b->core).x},
                              {a->core.low.x, b->core.low.x},
                              {a->core.low.y, b->core.low.y},
                              {a->core.high.y, b->core.high.y},
                              {a->kind, b->kind}};
    int order = 0;
    for (size_t i = 0; i < COUNT_OF(keys) && order == 0; i++)
        order = compare_numbers(keys[i][0], keys[i][1]);
    return order;
}

static int compare_y(const void *left, const void *right)
{
    const struct obstacle *a = left;
    const struct obstacle *b = right;
    const int order = compare_numbers(box_centre(a->core).y, box_centre(b->core).y);
    return order != 0 ? order : compare_x(left, right);
}

/* Sorts the obstacles along the axis on which their centres spread most. Returns their bounds. */
static struct box sort_group(struct obstacle *group, uint32_t count)
{
    struct box bounds = box_empty();
    struct box centres = box_empty();
    for (uint32_t i = 0; i < count; i++) {
        const struct box grown = box_grown(group[i].core, group[i].radius);
        bounds = box_including(box_including(bounds, grown.low), grown.high);
        centres = box_including(centres, box_centre(grown));
    }
    const struct vec2 spread = box_size(centres);
    qsort(group, count, sizeof *group, spread.x > spread.y ? compare_x : compare_y);
    return bounds;
}

static double least_radius(const struct obstacle *group, uint32_t count)
{
    double least = INFINITY;
    for (uint32_t i = 0; i < count; i++)
        least = fmin(least, group[i].radius);
    return least;
}

/* Nodes are stored depth first, so a walk needs no stack. The frame's four sides come first and
 * stand alone, since they would stretch the bounds of any group that they joined. */
static void build_tree(struct board_space *space)
{
    struct group {
        uint32_t first, count;
    } pending[TREE_MOST_DEPTH];
    int depth = 0;
    if (space->count > FRAME_SIDES)
        pending[depth++] = (struct group){FRAME_SIDES, space->count - FRAME_SIDES};
    for (uint32_t side = 0; side < FRAME_SIDES; side++)
        pending[depth++] = (struct group){side, 1};

    space->nodes = memory_new(2 * (size_t)space->count, sizeof *space->nodes);
    while (depth > 0) {
        const struct group group = pending[--depth];
        const uint32_t index = space->node_count++;
        space->nodes[index] = (struct board_space_node){
            sort_group(space->obstacles + group.first, group.count), index + 2 * group.count - 1,
            group.first, least_radius(space->obstacles + group.first, group.count)};
        const uint32_t half = group.count / 2;
        if (half > 0) {
            pending[depth++] = (struct group){group.first + half, group.count - half};
            pending[depth++] = (struct group){group.first, half};
        }
    }
}

static void add_obstacle(struct board_space *space, const struct board *board,
                         struct obstacle obstacle, double margin)
{
    if (obstacle.radius <= space->tolerance)
        return;
    struct vec2 normal;
    const double room = fmin(obstacle_gap(&obstacle, board->start, &normal),
                             obstacle_gap(&obstacle, board->goal, &normal));
    obstacle.radius += clamp(room, 0.0, margin);
    space->obstacles[space->count++] = obstacle;
}

/* No tree can separate copies of one obstacle, so each would be tried against all the others. */
static void drop_repeats(struct board_space *space)
{
    struct obstacle *obstacles = space->obstacles;
    qsort(obstacles + FRAME_SIDES, space->count - FRAME_SIDES, sizeof *obstacles, compare_x);
    uint32_t kept = FRAME_SIDES;
    for (uint32_t i = FRAME_SIDES; i < space->count; i++)
        if (compare_x(&obstacles[kept - 1], &obstacles[i]) != 0)
            obstacles[kept++] = obstacles[i];
    space->count = kept;
}

struct board_space board_space_with_margin(const struct board *board, double margin)
{
    const struct vec2 size = board->size;
    const double radius = board->ball_radius;
    const double far = fmax(size.x, size.y);
    struct board_space space = {
        .obstacles = memory_new(FRAME_SIDES + board->wall_count + board->hole_count,
                                sizeof *space.obstacles),
        .bounds = board_bounds(board),
        .ball_radius = radius,
        .tolerance = fmin(1e-10 * far, 1e-4 * radius),
    };

    const struct box frame[] = {{{-far, -far}, {0.0, size.y + far}},
                                {{size.x, -far}, {size.x + far, size.y + far}},
                                {{-far, -far}, {size.x + far, 0.0}},
                                {{-far, size.y}, {size.x + far, size.y + far}}};
    for (size_t i = 0; i < COUNT_OF(frame); i++)
        add_obstacle(&space, board, (struct obstacle){frame[i], radius, OBSTACLE_FRAME}, margin);
    for (size_t i = 0; i < board->wall_count; i++)
        add_obstacle(&space, board, (struct obstacle){board->walls[i], radius, OBSTACLE_WALL},
                     margin);
    const double reach = board->hole_radius + (board->hole_rule == HOLES_CLEAR ? radius : 0.0);
    struct vec2 *holes = memory_copy(board->holes, board->hole_count, sizeof *holes);
    const size_t hole_count = covered_holes_remove(holes, board->hole_count, reach);
    for (size_t i = 0; i < hole_count; i++)
        add_obstacle(&space, board,
                     (struct obstacle){box_around(holes[i], 0.0), reach, OBSTACLE_HOLE}, margin);
    free(holes);
    drop_repeats(&space);
    build_tree(&space);
    return space;
}

struct board_space board_space_new(const struct board *board)
{
    return board_space_with_margin(board, 0.0);
}

struct board_space board_space_subset(const struct board_space *space, const bool *is_kept)
{
    struct board_space part = *space;
    part.obstacles = memory_new(space->count, sizeof *part.obstacles);
    part.count = part.node_count = 0;
    for (uint32_t i = 0; i < space->count; i++)
        if (is_kept[i])
            part.obstacles[part.count++] = space->obstacles[i];
    build_tree(&part);
    return part;
}

void board_space_free(struct board_space *space)
{
    free(space->obstacles);
    free(space->nodes);
    *space = (struct board_space){0};
}

const struct obstacle *board_space_next(struct board_space_query *query)
{
    const struct board_space *space = query->space;
    for (uint32_t index = query->node; index < space->node_count;) {
        const struct board_space_node *node = &space->nodes[index];
        if (!boxes_meet(node->bounds, query->region)) {
            index = node->skip;
        } else if (node->skip == ++index) {
            query->node = index;
            return &space->obstacles[node->obstacle];
        }
    }
    return NULL;
}

static bool box_meets_half_plane(struct box box, const struct board_half_plane *side)
{
    const struct vec2 farthest = {side->normal.x > 0.0 ? box.high.x : box.low.x,
                                  side->normal.y > 0.0 ? box.high.y : box.low.y};
    return vec2_dot(farthest, side->normal) >= side->least;
}

/* The bounds of a group have square corners, where each obstacle has round ones. */
static bool group_meets_half_plane(const struct board_space_node *node,
                                   const struct board_half_plane *side)
{
    const struct board_half_plane nearer = {side->normal, side->least - node->least_radius};
    return box_meets_half_plane(box_grown(node->bounds, -node->least_radius), &nearer);
}

const struct obstacle *board_space_next_within(struct board_space_query *query,
                                               const struct board_half_plane sides[2])
{
    const struct board_space *space = query->space;
    while (query->node < space->node_count) {
        const struct board_space_node *node = &space->nodes[query->node];
        if (!boxes_meet(node->bounds, query->region) || !group_meets_half_plane(node, &sides[0]) ||
            !group_meets_half_plane(node, &sides[1]))
            query->node = node->skip;
        else if (node->skip == ++query->node)
            return &space->obstacles[node->obstacle];
    }
    return NULL;
}

/* As board_space_next(), for the obstacles whose bounds a segment crosses. */
static const struct obstacle *next_along(const struct board_space *space, uint32_t *index,
                                         struct vec2 from, struct vec2 to)
{
    const struct box region = box_between(from, to);
    while (*index < space->node_count) {
        const struct board_space_node *node = &space->nodes[*index];
        if (!boxes_meet(node->bounds, region) ||
            !box_is_crossed(box_grown(node->bounds, space->tolerance), from, to))
            *index = node->skip;
        else if (node->skip == ++*index)
            return &space->obstacles[node->obstacle];
    }
    return NULL;
}

double board_space_clearance(const struct board_space *space, struct vec2 point, double most)
{
    struct board_space_query query = board_space_query(space, box_around(point, most));
    for (const struct obstacle *near; (near = board_space_next(&query)) != NULL;) {
        struct vec2 normal;
        most = fmin(most, obstacle_gap(near, point, &normal));
        query.region = box_around(point, fmax(most, 0.0));
    }
    return most;
}

const struct obstacle *board_space_obstacle_at(const struct board_space *space, struct vec2 point)
{
    struct board_space_query query = board_space_query(space, box_around(point, 0.0));
    for (const struct obstacle *near; (near = board_space_next(&query)) != NULL;) {
        struct vec2 normal;
        if (obstacle_gap(near, point, &normal) < -space->tolerance)
            return near;
    }
    return NULL;
}

bool board_space_segment_is_clear(const struct board_space *space, struct vec2 from, struct vec2 to,
                                  double tolerance)
{
    uint32_t index = 0;
    for (const struct obstacle *near; (near = next_along(space, &index, from, to)) != NULL;)
        if (obstacle_segment_gap(near, from, to) < -tolerance)
            return false;
    return true;
}

bool board_space_arc_is_clear(const struct board_space *space, const struct board_arc *arc,
                              double tolerance)
{
    /* Up to a half turn, an arc strays from its chord by no more than its middle does. */
    const struct box chord =
        box_between(board_arc_point(arc, arc->from), board_arc_point(arc, arc->from + arc->sweep));
    const struct box region = fabs(arc->sweep) < M_PI
                                  ? box_grown(chord, arc->radius * (1.0 - cos(arc->sweep / 2.0)))
                                  : box_around(arc->centre, arc->radius);
    struct board_space_query query = board_space_query(space, region);
    for (const struct obstacle *near; (near = board_space_next(&query)) != NULL;) {
        struct vec2 normal;
        if (obstacle_gap(near, arc->centre, &normal) < arc->radius - tolerance &&
            obstacle_arc_gap(near, arc) < -tolerance)
            return false;
    }
    return true;
}

bool board_space_sweep(const struct board_space *space, struct vec2 from, struct vec2 to,
                       struct board_contact *contact)
{
    bool found = false;
    uint32_t index = 0;
    for (const struct obstacle *near; (near = next_along(space, &index, from, to)) != NULL;) {
        struct board_contact hit;
        if (obstacle_sweep(near, from, to, space->tolerance, &hit) &&
            (!found || hit.fraction < contact->fraction || hit.depth > contact->depth)) {
            *contact = hit;
            found = true;
        }
    }
    return found;
}
