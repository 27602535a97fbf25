#include "sim/maze/lattice_fit.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"

/* With a smaller pitch the picture is no larger than its lattice, and no screen could show more
 * cells. */
enum { LEAST_PITCH = 3, MOST_CELLS = 256, SAMPLED_LINES = 4 * MOST_CELLS };

/* Follows a sample of the rows (with `along_x`) or columns. Returns, for each position along them,
 * how many pass from wall to floor there. */
static int *count_wall_ends(const struct grid *grid, bool along_x, struct cell_interval along,
                            struct cell_interval across)
{
    int *counts = memory_new((size_t)along.last + 1, sizeof *counts);
    const int stride = (across.last - across.first) / SAMPLED_LINES + 1;
    for (int line = across.first; line <= across.last; line += stride) {
        bool was_free = true;
        for (int at = along.first; at <= along.last; at++) {
            const bool is_free =
                along_x ? grid_is_free(grid, at, line) : grid_is_free(grid, line, at);
            counts[at] += is_free && !was_free;
            was_free = is_free;
        }
    }
    return counts;
}

/* A cell begins at each position where many walls end. Returns the number of cells, or 0 if they
 * are not evenly spaced. */
static int find_spacing(const int *counts, struct cell_interval along, double *first_post,
                        double *pitch)
{
    int most = 0;
    for (int at = along.first; at <= along.last; at++)
        most = max_int(most, counts[at]);
    int starts[MOST_CELLS];
    int cells = 0;
    for (int at = along.first; at <= along.last; at++) {
        if (20 * counts[at] <= most || (cells > 0 && at - starts[cells - 1] < LEAST_PITCH - 1))
            continue;
        if (cells == MOST_CELLS)
            return 0;
        starts[cells++] = at;
    }
    if (cells < 2)
        return 0;
    *first_post = 0.5 * (along.first + starts[0]);
    *pitch = (double)(along.last + 1 - starts[0]) / cells;
    for (int i = 0; i < cells; i++)
        if (fabs(starts[i] - starts[0] - i * *pitch) > 0.2 * *pitch)
            return 0;
    return *pitch >= LEAST_PITCH ? cells : 0;
}

static int measure_axis(const struct grid *grid, bool along_x, struct cell_interval along,
                        struct cell_interval across, double *first_post, double *pitch)
{
    int *counts = count_wall_ends(grid, along_x, along, across);
    const int cells = find_spacing(counts, along, first_post, pitch);
    free(counts);
    return cells;
}

/* Whether square x,y of the lattice is floor in the picture. A thin wall may lie a pixel to either
 * side of where the fit puts it. */
static bool is_clear(const struct maze *picture, const struct lattice_fit *fit, int x, int y)
{
    const struct point pixel = {floor_int(fit->first_post.x + 0.5 * x * fit->pitch.x),
                                floor_int(fit->first_post.y + 0.5 * y * fit->pitch.y)};
    const int dx = x % 2 == 0;
    const int dy = y % 2 == 0;
    return !maze_is_wall(picture, pixel.x, pixel.y) &&
           !maze_is_wall(picture, pixel.x - dx, pixel.y - dy) &&
           !maze_is_wall(picture, pixel.x + dx, pixel.y + dy);
}

bool lattice_fit_find(const struct maze *picture, struct maze *lattice, struct lattice_fit *fit)
{
    struct cell_interval columns;
    struct cell_interval rows;
    maze_extent(picture, &columns, &rows);
    const struct grid *grid = &picture->grid;
    const int width = measure_axis(grid, true, columns, rows, &fit->first_post.x, &fit->pitch.x);
    const int height =
        width ? measure_axis(grid, false, rows, columns, &fit->first_post.y, &fit->pitch.y) : 0;
    if (height == 0)
        return false;

    *lattice = maze_new_lattice(width, height);
    for (int y = 0; y < lattice->grid.height; y++) {
        for (int x = 0; x < lattice->grid.width; x++) {
            if (x % 2 != y % 2) {
                grid_set(&lattice->grid, x, y, is_clear(picture, fit, x, y));
            } else if (x % 2 == 1 && !is_clear(picture, fit, x, y)) {
                maze_free(lattice);
                return false;
            }
        }
    }
    maze_update_posts(lattice);
    return true;
}

struct point lattice_fit_cell(const struct maze *lattice, const struct lattice_fit *fit,
                              struct point pixel)
{
    const int x = floor_int((pixel.x + 0.5 - fit->first_post.x) / fit->pitch.x);
    const int y = floor_int((pixel.y + 0.5 - fit->first_post.y) / fit->pitch.y);
    return (struct point){clamp_int(x, 0, lattice->width - 1),
                          clamp_int(y, 0, lattice->height - 1)};
}
