#include "sim/maze/shape.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"

static const struct interval nothing = {0, -1};

struct interval *shape_new_rectangle(const struct grid *grid, struct interval columns,
                                     struct interval rows)
{
    struct interval *shape = memory_new((size_t)grid->height, sizeof *shape);
    for (int y = 0; y < grid->height; y++)
        shape[y] = y >= rows.first && y <= rows.last ? columns : nothing;
    return shape;
}

int shape_longest_wall(const struct grid *grid, bool in_column, int at)
{
    int longest = 0;
    int length = 0;
    for (int i = 0; i < (in_column ? grid->height : grid->width); i++) {
        length = grid_is_free(grid, in_column ? at : i, in_column ? i : at) ? 0 : length + 1;
        longest = max_int(longest, length);
    }
    return longest;
}

struct interval shape_lines_with_walls(const struct grid *grid, bool columns, int least)
{
    struct interval lines = {0, (columns ? grid->width : grid->height) - 1};
    while (!interval_is_empty(lines) && shape_longest_wall(grid, columns, lines.first) < least)
        lines.first++;
    while (!interval_is_empty(lines) && shape_longest_wall(grid, columns, lines.last) < least)
        lines.last--;
    return lines;
}

struct interval *shape_new_box(const struct grid *grid)
{
    return shape_new_rectangle(grid, shape_lines_with_walls(grid, true, 1),
                               shape_lines_with_walls(grid, false, 1));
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

struct interval *shape_new_hull(const struct grid *grid, struct interval rows)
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
    struct interval *hull = shape_new_rectangle(grid, nothing, rows);
    for (int y = rows.first; y <= rows.last; y++)
        hull[y] = (struct interval){last - leftward[y], rightward[y]};
    free(rightward);
    free(leftward);
    return hull;
}

void shape_shave(struct interval *shape, int height)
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

struct cell_list shape_trace_edge(const struct grid *grid, const struct interval *shape)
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

void shape_set_outside(struct grid *grid, const struct interval *shape, bool is_free)
{
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < min_int(shape[y].first, grid->width); x++)
            grid_set(grid, x, y, is_free);
        for (int x = max_int(shape[y].last + 1, 0); x < grid->width; x++)
            grid_set(grid, x, y, is_free);
    }
}
