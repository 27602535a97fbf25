#include "sim/maze/outline.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"

static bool reads_before(struct point a, struct point b)
{
    return a.y != b.y ? a.y < b.y : a.x < b.x;
}

static void add_gap(struct outline_gaps *gaps, struct point middle)
{
    if (gaps->count == 0 || reads_before(middle, gaps->cells[0])) {
        gaps->cells[1] = gaps->cells[0];
        gaps->cells[0] = middle;
    } else if (gaps->count == 1 || reads_before(middle, gaps->cells[1])) {
        gaps->cells[1] = middle;
    }
    gaps->count++;
}

/* A post of a lattice that stands alone in an opening does not divide it. */
static bool is_open(const struct maze *maze, struct point square)
{
    const struct grid *grid = &maze->grid;
    if (!maze->is_lattice || square.x % 2 == 1 || square.y % 2 == 1)
        return grid_is_free(grid, square.x, square.y);
    return !maze_is_wall(maze, square.x - 1, square.y) &&
           !maze_is_wall(maze, square.x + 1, square.y) &&
           !maze_is_wall(maze, square.x, square.y - 1) &&
           !maze_is_wall(maze, square.x, square.y + 1);
}

/* Adds the right edge of the shape going down if `outward` is 1, or its left edge going up if it is
 * -1, from row `from` to row `to`. */
static void trace_side(struct cell_list *ring, const struct cell_interval *shape, int from, int to,
                       int outward)
{
    for (int y = from; y != to; y += outward) {
        const int next_y = y + outward;
        const int x = outward > 0 ? shape[y].last : shape[y].first;
        const int next_x = outward > 0 ? shape[next_y].last : shape[next_y].first;
        const int step = sign_int(next_x - x);
        for (int between = x + step; between != next_x; between += step)
            cell_list_add(ring, (struct point){between, step == outward ? next_y : y});
        cell_list_add(ring, (struct point){next_x, next_y});
    }
}

/* The squares on the edge of a shape, which is an interval of columns for each row, clockwise. */
static struct cell_list trace_edge(const struct grid *grid, const struct cell_interval *shape)
{
    struct cell_list ring = {0};
    int top = 0;
    while (top < grid->height && interval_is_empty(shape[top]))
        top++;
    if (top == grid->height)
        return ring;
    int bottom = top;
    while (bottom + 1 < grid->height && !interval_is_empty(shape[bottom + 1]))
        bottom++;
    for (int x = shape[top].first + 1; x <= shape[top].last; x++)
        cell_list_add(&ring, (struct point){x, top});
    trace_side(&ring, shape, top, bottom, 1);
    for (int x = shape[bottom].last - 1; x >= shape[bottom].first; x--)
        cell_list_add(&ring, (struct point){x, bottom});
    trace_side(&ring, shape, bottom, top, -1);
    return ring;
}

/* The squares on the edge of `inside`, or of `box` if `inside` is zeroed. */
static struct cell_list trace_outline(const struct grid *grid, struct cell_box box,
                                      const struct grid *inside)
{
    struct cell_interval *shape = memory_new((size_t)grid->height, sizeof *shape);
    for (int y = 0; y < grid->height; y++) {
        shape[y] =
            (struct cell_interval){box.low.x, y >= box.low.y && y <= box.high.y ? box.high.x : -1};
        if (inside->words) {
            shape[y].first = grid_next_in_row(inside, 0, y, true);
            shape[y].last = grid_next_in_row(inside, shape[y].first, y, false) - 1;
        }
    }
    const struct cell_list ring = trace_edge(grid, shape);
    free(shape);
    return ring;
}

static struct outline_gaps gaps_round(const struct maze *maze, struct cell_box box)
{
    struct cell_list ring = trace_outline(&maze->grid, box, &maze->inside);
    struct outline_gaps gaps = {0};
    size_t first_wall = 0;
    while (first_wall < ring.count && is_open(maze, ring.cells[first_wall]))
        first_wall++;

    size_t run = 0;
    for (size_t i = first_wall + 1; first_wall < ring.count && i <= first_wall + ring.count; i++) {
        if (is_open(maze, ring.cells[i % ring.count])) {
            run++;
            continue;
        }
        gaps.wall_share += 1.0 / (double)ring.count;
        if (run > 0) {
            /* The middle of a wide gap in a lattice may be a post; then either side will do. */
            const size_t aside = maze->is_lattice && run % 4 == 3;
            const struct point a = ring.cells[(i - run + (run - 1) / 2 - aside) % ring.count];
            const struct point b = ring.cells[(i - run + run / 2 + aside) % ring.count];
            add_gap(&gaps, reads_before(a, b) ? a : b);
        }
        run = 0;
    }
    cell_list_free(&ring);
    return gaps;
}

struct outline_gaps outline_find_gaps(const struct maze *maze)
{
    struct outline_gaps gaps = gaps_round(maze, grid_box(&maze->grid));
    for (size_t i = 0; i < COUNT_OF(gaps.cells); i++)
        gaps.cells[i] = maze_cell(maze, gaps.cells[i]);
    return gaps;
}

struct cell_box outline_box(const struct grid *grid)
{
    struct grid walls = grid_inverted(grid);
    const struct cell_box box = grid_bounds(&walls);
    grid_free(&walls);
    return box;
}

void outline_keep_box(struct maze *maze, struct cell_box box)
{
    if (cell_box_contains(box, grid_box(&maze->grid)))
        return;
    maze->inside = grid_new(maze->grid.width, maze->grid.height);
    grid_fill_box(&maze->inside, box, true);
    grid_intersect(&maze->grid, &maze->inside);
}

static struct point nearest_within(struct point cell, struct cell_box box)
{
    return (struct point){clamp_int(cell.x, box.low.x, box.high.x),
                          clamp_int(cell.y, box.low.y, box.high.y)};
}

static void open_way_in(struct maze *maze, struct point from, struct point to)
{
    while (!point_same(from, to)) {
        grid_set(&maze->inside, from.x, from.y, true);
        grid_set(&maze->grid, from.x, from.y, true);
        from = (struct point){from.x + sign_int(to.x - from.x), from.y + sign_int(to.y - from.y)};
    }
}

void outline_close_margin(struct maze *maze, const struct cell_list *marks)
{
    const struct cell_box box = outline_box(&maze->grid);
    bool any_outside = false;
    for (size_t i = 0; i < marks->count && box.high.y >= 0; i++) {
        const struct point mark = marks->cells[i];
        const struct point door = nearest_within(mark, box);
        if ((door.x != mark.x && door.y != mark.y) || !maze_is_free(maze, door))
            return;
        any_outside |= !point_same(door, mark);
    }
    if (!any_outside || gaps_round(maze, box).wall_share < OUTLINE_WALLED_SHARE)
        return;
    outline_keep_box(maze, box);
    for (size_t i = 0; i < marks->count; i++)
        open_way_in(maze, marks->cells[i], nearest_within(marks->cells[i], box));
}
