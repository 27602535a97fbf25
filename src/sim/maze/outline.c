#include "sim/maze/outline.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "sim/maze/shape.h"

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

struct gaps outline_gaps_round(const struct maze *maze, const struct interval *shape)
{
    struct cell_list ring = shape_trace_edge(&maze->grid, shape);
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
    cell_list_free(&ring);
    return gaps;
}

struct gaps outline_find_gaps(const struct maze *maze)
{
    const struct grid *grid = &maze->grid;
    struct interval *whole = shape_new_rectangle(grid, (struct interval){0, grid->width - 1},
                                                 (struct interval){0, grid->height - 1});
    struct gaps gaps = outline_gaps_round(maze, maze->inside ? maze->inside : whole);
    free(whole);
    for (size_t i = 0; i < COUNT_OF(gaps.cells); i++)
        gaps.cells[i] = maze_cell(maze, gaps.cells[i]);
    return gaps;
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
        *row = interval_is_empty(*row)
                   ? (struct interval){from.x, from.x}
                   : (struct interval){min_int(row->first, from.x), max_int(row->last, from.x)};
        grid_set(&maze->grid, from.x, from.y, true);
        from = (struct point){from.x + sign_int(to.x - from.x), from.y + sign_int(to.y - from.y)};
    }
}

void outline_close_margin(struct maze *maze, const struct cell_list *leads)
{
    const struct interval columns = shape_lines_with_walls(&maze->grid, true, 1);
    const struct interval rows = shape_lines_with_walls(&maze->grid, false, 1);
    bool any_outside = false;
    for (size_t i = 0; i < leads->count && !interval_is_empty(rows); i++) {
        const struct point lead = leads->cells[i];
        const struct point door = nearest_within(lead, columns, rows);
        if ((door.x != lead.x && door.y != lead.y) || !maze_is_free(maze, door))
            return;
        any_outside |= door.x != lead.x || door.y != lead.y;
    }
    if (!any_outside)
        return;
    struct interval *box = shape_new_rectangle(&maze->grid, columns, rows);
    if (outline_gaps_round(maze, box).wall_share < OUTLINE_WALLED_SHARE) {
        free(box);
        return;
    }
    shape_set_outside(&maze->grid, box, false);
    maze->inside = box;
    for (size_t i = 0; i < leads->count; i++)
        open_lead(maze, leads->cells[i], nearest_within(leads->cells[i], columns, rows));
}
