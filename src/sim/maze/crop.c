/* Several outlines are tried, and the one most like an outer wall is kept. Until one is convincing,
 * borders and captions are rubbed out of a copy, and what remains is tried in turn. */
#include "sim/maze/crop.h"

#include <stdlib.h>

#include "base/maths.h"
#include "sim/maze/outline.h"
#include "sim/maze/shape.h"

enum { MOST_RUBBINGS = 6 };

static const double convincing_merit = 0.9;
static const double clear_gain = 0.05; /* by which a later outline must beat an earlier one */

struct choice {
    struct interval *shape;
    double merit;
};

static double count_walls(const struct grid *grid, struct interval columns, struct interval rows)
{
    return (double)(columns.last - columns.first + 1) * (rows.last - rows.first + 1) -
           (double)grid_count_free(grid, columns.first, rows.first, columns.last + 1,
                                   rows.last + 1);
}

static double count_all_walls(const struct grid *grid)
{
    return count_walls(grid, (struct interval){0, grid->width - 1},
                       (struct interval){0, grid->height - 1});
}

/* A solid obstacle has an outline too. */
static bool is_hollow(const struct grid *grid, const struct interval *shape)
{
    size_t all = 0;
    size_t free_squares = 0;
    for (int y = 0; y < grid->height; y++) {
        all += (size_t)max_int(shape[y].last - shape[y].first + 1, 0);
        free_squares += grid_count_free(grid, shape[y].first, y, shape[y].last + 1, y + 1);
    }
    return 4 * free_squares > all;
}

/* From 0 to 1. Any outer wall with two gaps beats any with more or fewer. */
static double merit_of(const struct maze *maze, const struct interval *shape)
{
    const struct gaps gaps = outline_gaps_round(maze, shape);
    if (gaps.wall_share < OUTLINE_WALLED_SHARE)
        return 0.0;
    if (gaps.count == 2)
        return gaps.wall_share;
    return is_hollow(&maze->grid, shape) ? gaps.wall_share / 2.0 : 0.0;
}

/* Takes over the shape. */
static void consider(struct choice *best, const struct maze *maze, struct interval *shape)
{
    const double merit = merit_of(maze, shape);
    if (best->shape && merit < best->merit + clear_gain) {
        free(shape);
        return;
    }
    free(best->shape);
    *best = (struct choice){shape, merit};
}

/* An outer wall is long even with a gap in its middle, and lettering is not. */
static struct interval long_walls(const struct grid *grid, bool columns)
{
    int most = 0;
    for (int at = 0; at < (columns ? grid->width : grid->height); at++)
        most = max_int(most, shape_longest_wall(grid, columns, at));
    return shape_lines_with_walls(grid, columns, (most + 2) / 3);
}

/* The rectangle of the long walls, if all that lies outside it is slight. */
static void consider_straight_wall(struct choice *best, const struct maze *maze)
{
    const struct grid *grid = &maze->grid;
    const struct interval columns = long_walls(grid, true);
    const struct interval rows = long_walls(grid, false);
    if (count_walls(grid, columns, rows) >= 0.75 * count_all_walls(grid))
        consider(best, maze, shape_new_rectangle(grid, columns, rows));
}

/* The hull touches a ragged wall only here and there, so it is shaved until it runs within it. */
static void consider_curved_wall(struct choice *best, const struct maze *maze)
{
    const struct interval rows = shape_lines_with_walls(&maze->grid, false, 1);
    const int height = rows.last - rows.first + 1;
    const int most_shavings = min_int(height / 20, 2 + height / 100);
    struct interval *hull = shape_new_hull(&maze->grid, rows);
    for (int i = 0; i <= most_shavings; i++) {
        if (merit_of(maze, hull) >= OUTLINE_WALLED_SHARE) {
            consider(best, maze, hull);
            return;
        }
        shape_shave(hull, maze->grid.height);
    }
    free(hull);
}

/* A line round the walls is only a border if a clear strip lies all along its inside. */
static bool rub_out_border(struct maze *maze)
{
    struct grid *grid = &maze->grid;
    struct interval *shape = shape_new_box(grid);
    double share = outline_gaps_round(maze, shape).wall_share;
    const bool is_lined = share >= convincing_merit;
    for (int i = 0; is_lined && share > 0.0 && (i < grid->height / 20 || share > 0.99); i++) {
        shape_shave(shape, grid->height);
        share = outline_gaps_round(maze, shape).wall_share;
    }
    if (share == 0.0)
        shape_set_outside(grid, shape, true);
    free(shape);
    return share == 0.0;
}

/* Of the bands into which blank columns or rows divide the walls, keeps the one with most. */
static bool rub_out_captions(struct grid *grid, bool columns)
{
    const struct interval along = {0, (columns ? grid->width : grid->height) - 1};
    const struct interval across = {0, (columns ? grid->height : grid->width) - 1};
    const double all = count_all_walls(grid);
    struct interval band = {0, -1};
    double walls = 0.0;
    for (int at = along.first; at <= along.last; at++) {
        const struct interval line = {at, at};
        const double more = count_walls(grid, columns ? line : across, columns ? across : line);
        if (more == 0.0 && 2.0 * walls > all)
            break;
        band = (struct interval){more == 0.0 ? at + 1 : band.first, at};
        walls = more == 0.0 ? 0.0 : walls + more;
    }
    if (2.0 * walls <= all || walls == all)
        return false;
    struct interval *kept =
        shape_new_rectangle(grid, columns ? band : across, columns ? across : band);
    shape_set_outside(grid, kept, true);
    free(kept);
    return true;
}

static void look_closer(struct choice *best, const struct grid *grid)
{
    struct maze rest = maze_of_squares(grid_copy(grid));
    /* Nothing lies outside a closed outline, so it is the outer wall unless it is a border. */
    const bool is_settled =
        outline_gaps_round(&rest, best->shape).count == 0 && !rub_out_border(&rest);
    for (int i = 0; !is_settled && i < MOST_RUBBINGS && count_all_walls(&rest.grid) > 0.0; i++) {
        consider(best, &rest, shape_new_box(&rest.grid));
        consider_straight_wall(best, &rest);
        consider_curved_wall(best, &rest);
        if (best->merit >= convincing_merit ||
            !(rub_out_captions(&rest.grid, false) || rub_out_captions(&rest.grid, true) ||
              rub_out_border(&rest)))
            break;
    }
    maze_free(&rest);
}

void crop_picture(struct maze *maze)
{
    if (interval_is_empty(shape_lines_with_walls(&maze->grid, false, 1)))
        return;
    struct choice best = {0};
    consider(&best, maze, shape_new_box(&maze->grid));
    if (best.merit < convincing_merit)
        look_closer(&best, &maze->grid);
    shape_set_outside(&maze->grid, best.shape, false);
    maze->inside = best.shape;
}
