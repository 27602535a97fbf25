#include "sim/maze/grid_path.h"

#include <stdlib.h>

#include "base/maths.h"

void grid_path_extend(struct grid_path *path, struct point end)
{
    struct point at = path->cells[path->count - 1];
    const struct point step = {sign_int(end.x - at.x), sign_int(end.y - at.y)};
    const size_t count = path->count + (size_t)max_int(abs(end.x - at.x), abs(end.y - at.y));

    if (count > path->capacity)
        path->cells = memory_reserve(path->cells, &path->capacity, count, sizeof *path->cells);
    for (size_t i = path->count; i < count; i++) {
        at = (struct point){at.x + step.x, at.y + step.y};
        path->cells[i] = at;
    }
    path->count = count;
}

void grid_path_reverse(struct grid_path *path)
{
    struct point *cells = path->cells;
    for (size_t i = 0, j = path->count - 1; i < j; i++, j--) {
        const struct point cell = cells[i];
        cells[i] = cells[j];
        cells[j] = cell;
    }
}

void grid_path_free(struct grid_path *path)
{
    free(path->cells);
    *path = (struct grid_path){0};
}
