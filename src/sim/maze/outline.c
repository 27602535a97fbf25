#include "sim/maze/outline.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"

/* An outline that is less wall than this is not an outer wall. */
static const double walled_share = 0.6;

static const struct interval nothing = {0, -1};

static bool is_empty(struct interval interval)
{
    return interval.first > interval.last;
}

/* A shape is an interval of columns for each row of a grid, and is convex. */
static struct interval *new_rectangle(const struct grid *grid, struct interval columns,
                                      struct interval rows)
{
    struct interval *shape = memory_new((size_t)grid->height, sizeof *shape);
    for (int y = 0; y < grid->height; y++)
        shape[y] = y >= rows.first && y <= rows.last ? columns : nothing;
    return shape;
}

/* Follows the end of the rows on the side of `outward`, from row `from` to row `to`. */
static void trace_side(struct cell_list *ring, const struct interval *shape, int from, int to,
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

/* The squares on the edge of a shape, clockwise. */
static struct cell_list trace_ring(const struct grid *grid, const struct interval *shape)
{
    struct cell_list ring = {0};
    int top = 0;
    while (top < grid->height && is_empty(shape[top]))
        top++;
    if (top == grid->height)
        return ring;
    int bottom = top;
    while (bottom + 1 < grid->height && !is_empty(shape[bottom + 1]))
        bottom++;
    for (int x = shape[top].first + 1; x <= shape[top].last; x++)
        cell_list_add(&ring, (struct point){x, top});
    trace_side(&ring, shape, top, bottom, 1);
    for (int x = shape[bottom].last - 1; x >= shape[bottom].first; x--)
        cell_list_add(&ring, (struct point){x, bottom});
    trace_side(&ring, shape, bottom, top, -1);
    return ring;
}

static bool reads_before(struct point a, struct point b)
{
    return a.y != b.y ? a.y < b.y : a.x < b.x;
}

static void add_gap(struct gaps *gaps, struct point middle)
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

static struct gaps gaps_round(const struct maze *maze, const struct interval *shape)
{
    struct cell_list ring = trace_ring(&maze->grid, shape);
    struct gaps gaps = {0};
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
    cell_list_release(&ring);
    return gaps;
}

struct gaps outline_find_gaps(const struct maze *maze)
{
    const struct grid *grid = &maze->grid;
    struct interval *whole = new_rectangle(grid, (struct interval){0, grid->width - 1},
                                           (struct interval){0, grid->height - 1});
    struct gaps gaps = gaps_round(maze, maze->inside ? maze->inside : whole);
    free(whole);
    for (size_t i = 0; i < COUNT_OF(gaps.cells); i++)
        gaps.cells[i] = maze_cell(maze, gaps.cells[i]);
    return gaps;
}

static int longest_wall(const struct grid *grid, bool in_column, int at)
{
    int longest = 0;
    int length = 0;
    for (int i = 0; i < (in_column ? grid->height : grid->width); i++) {
        length = grid_is_free(grid, in_column ? at : i, in_column ? i : at) ? 0 : length + 1;
        longest = max_int(longest, length);
    }
    return longest;
}

/* From the first column or row that has a wall at least `least` long, to the last. */
static struct interval lines_with_walls(const struct grid *grid, bool columns, int least)
{
    struct interval lines = {0, (columns ? grid->width : grid->height) - 1};
    while (!is_empty(lines) && longest_wall(grid, columns, lines.first) < least)
        lines.first++;
    while (!is_empty(lines) && longest_wall(grid, columns, lines.last) < least)
        lines.last--;
    return lines;
}

/* An outer wall is long even with a gap in its middle, and lettering is not. */
static struct interval long_walls(const struct grid *grid, bool columns)
{
    int most = 0;
    for (int at = 0; at < (columns ? grid->width : grid->height); at++)
        most = max_int(most, longest_wall(grid, columns, at));
    return lines_with_walls(grid, columns, (most + 2) / 3);
}

/* Raises each of `reach` within `rows` to the concave curve over them all. Negative is unknown. */
static void stretch_over(int *reach, struct interval rows)
{
    int *corners = memory_new((size_t)rows.last + 1, sizeof *corners);
    int count = 0;
    for (int y = rows.first; y <= rows.last; y++) {
        if (reach[y] < 0)
            continue;
        for (; count >= 2; count--) {
            const int a = corners[count - 2];
            const int b = corners[count - 1];
            if ((reach[b] - reach[a]) * (y - a) > (reach[y] - reach[a]) * (b - a))
                break;
        }
        corners[count++] = y;
    }
    for (int i = 1; i < count; i++) {
        const int a = corners[i - 1];
        const int b = corners[i];
        for (int y = a + 1; y < b; y++)
            reach[y] = (reach[a] * (b - y) + reach[b] * (y - a)) / (b - a);
    }
    free(corners);
}

/* The convex hull of the walls, which lie in `rows`. */
static struct interval *new_hull(const struct grid *grid, struct interval rows)
{
    const int last = grid->width - 1;
    int *rightward = memory_new((size_t)grid->height, sizeof *rightward);
    int *leftward = memory_new((size_t)grid->height, sizeof *leftward);
    for (int y = rows.first; y <= rows.last; y++) {
        rightward[y] = leftward[y] = last;
        while (grid_is_free(grid, rightward[y], y))
            rightward[y]--;
        while (grid_is_free(grid, last - leftward[y], y))
            leftward[y]--;
    }
    stretch_over(rightward, rows);
    stretch_over(leftward, rows);
    struct interval *hull = new_rectangle(grid, nothing, rows);
    for (int y = rows.first; y <= rows.last; y++)
        hull[y] = (struct interval){last - leftward[y], rightward[y]};
    free(rightward);
    free(leftward);
    return hull;
}

/* Takes the squares on its edge off a shape. */
static void shave(struct interval *shape, int height)
{
    struct interval above = nothing;
    for (int y = 0; y < height; y++) {
        const struct interval row = shape[y];
        const struct interval below = y + 1 < height ? shape[y + 1] : nothing;
        shape[y] = (struct interval){max_int(row.first + 1, max_int(above.first, below.first)),
                                     min_int(row.last - 1, min_int(above.last, below.last))};
        above = row;
    }
}

static bool is_outer_wall(const struct maze *maze, const struct interval *shape)
{
    const struct gaps gaps = gaps_round(maze, shape);
    return gaps.count == 2 && gaps.wall_share >= walled_share;
}

/* The hull touches a ragged wall only here and there, so it is shaved until it runs within it. */
static struct interval *find_curved_wall(const struct maze *maze, struct interval rows)
{
    const int height = rows.last - rows.first + 1;
    const int most_shavings = min_int(height / 20, 2 + height / 100);
    struct interval *hull = new_hull(&maze->grid, rows);
    for (int i = 0; i <= most_shavings; i++) {
        if (is_outer_wall(maze, hull))
            return hull;
        shave(hull, maze->grid.height);
    }
    free(hull);
    return NULL;
}

/* The rectangle of the long walls, if all that lies outside it is slight. */
static struct interval *find_straight_wall(const struct maze *maze)
{
    const struct grid *grid = &maze->grid;
    const struct interval columns = long_walls(grid, true);
    const struct interval rows = long_walls(grid, false);
    const double all = (double)grid->width * grid->height -
                       (double)grid_count_free(grid, 0, 0, grid->width, grid->height);
    const double within =
        (double)(columns.last - columns.first + 1) * (rows.last - rows.first + 1) -
        (double)grid_count_free(grid, columns.first, rows.first, columns.last + 1, rows.last + 1);
    struct interval *frame = new_rectangle(grid, columns, rows);
    if (within >= 0.75 * all && is_outer_wall(maze, frame))
        return frame;
    free(frame);
    return NULL;
}

static void set_outside(struct grid *grid, const struct interval *shape, bool is_free)
{
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < min_int(shape[y].first, grid->width); x++)
            grid_set(grid, x, y, is_free);
        for (int x = max_int(shape[y].last + 1, 0); x < grid->width; x++)
            grid_set(grid, x, y, is_free);
    }
}

/* Takes over the shape. */
static void keep_inside(struct maze *maze, struct interval *shape)
{
    set_outside(&maze->grid, shape, false);
    maze->inside = shape;
}

static struct interval *new_box_of_walls(const struct grid *grid)
{
    return new_rectangle(grid, lines_with_walls(grid, true, 1), lines_with_walls(grid, false, 1));
}

/* A closed line round the edge of a picture is only a border, if a clear strip and then a wall with
 * two gaps lie inside it. */
static struct interval *find_wall_within_border(const struct maze *maze)
{
    const struct grid *grid = &maze->grid;
    struct interval *shape = new_box_of_walls(grid);
    bool is_clear = false;
    for (int i = 0; i < grid->height / 20 && !is_clear; i++) {
        shave(shape, grid->height);
        is_clear = gaps_round(maze, shape).wall_share == 0.0;
    }
    struct interval *inner = NULL;
    if (is_clear) {
        struct grid rubbed = grid_copy(grid);
        set_outside(&rubbed, shape, true);
        inner = new_box_of_walls(&rubbed);
        grid_release(&rubbed);
    }
    free(shape);
    if (inner && is_outer_wall(maze, inner))
        return inner;
    free(inner);
    return NULL;
}

void outline_crop(struct maze *maze)
{
    const struct interval rows = lines_with_walls(&maze->grid, false, 1);
    if (is_empty(rows))
        return;
    struct interval *box = new_box_of_walls(&maze->grid);
    const struct gaps gaps = gaps_round(maze, box);
    struct interval *better = NULL;
    if (gaps.count == 0) {
        better = find_wall_within_border(maze);
    } else if (gaps.wall_share < walled_share || gaps.count > 2) {
        better = find_straight_wall(maze);
        if (!better)
            better = find_curved_wall(maze, rows);
    }
    keep_inside(maze, better ? better : box);
    if (better)
        free(box);
}

static struct point nearest_within(struct point cell, struct interval columns, struct interval rows)
{
    return (struct point){clamp_int(cell.x, columns.first, columns.last),
                          clamp_int(cell.y, rows.first, rows.last)};
}

static void open_lead(struct maze *maze, struct point from, struct point to)
{
    while (from.x != to.x || from.y != to.y) {
        struct interval *row = &maze->inside[from.y];
        *row = is_empty(*row)
                   ? (struct interval){from.x, from.x}
                   : (struct interval){min_int(row->first, from.x), max_int(row->last, from.x)};
        grid_set(&maze->grid, from.x, from.y, true);
        from = (struct point){from.x + sign_int(to.x - from.x), from.y + sign_int(to.y - from.y)};
    }
}

void outline_close_margin(struct maze *maze, const struct cell_list *leads)
{
    const struct interval columns = lines_with_walls(&maze->grid, true, 1);
    const struct interval rows = lines_with_walls(&maze->grid, false, 1);
    bool any_outside = false;
    for (size_t i = 0; i < leads->count && !is_empty(rows); i++) {
        const struct point lead = leads->cells[i];
        const struct point door = nearest_within(lead, columns, rows);
        if ((door.x != lead.x && door.y != lead.y) || !maze_is_free(maze, door))
            return;
        any_outside |= door.x != lead.x || door.y != lead.y;
    }
    if (!any_outside)
        return;
    struct interval *box = new_rectangle(&maze->grid, columns, rows);
    if (gaps_round(maze, box).wall_share < walled_share) {
        free(box);
        return;
    }
    keep_inside(maze, box);
    for (size_t i = 0; i < leads->count; i++)
        open_lead(maze, leads->cells[i], nearest_within(leads->cells[i], columns, rows));
}
