/* Marching squares. */
#include "plot/contours.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"

/* The function's values at the corners of a grid of squares over the pane. */
struct lattice {
    const struct pane *pane;
    struct point squares;
    double *values;
};

static struct vec2 corner_at(const struct lattice *lattice, double x, double y)
{
    const struct rect area = lattice->pane->camera.area;
    return pane_unproject(lattice->pane, vec2(area.x + area.cols * x / lattice->squares.x,
                                              area.y + area.rows * y / lattice->squares.y));
}

static double *value_at(const struct lattice *lattice, int x, int y)
{
    return &lattice->values[(size_t)y * (size_t)(lattice->squares.x + 1) + (size_t)x];
}

/* Joins the places where the level crosses the sides of a square. */
static void trace_square(struct polyline *line, const struct lattice *lattice, int x, int y,
                         double level)
{
    static const struct point around[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}};
    /* A hair inside, so that in cells a line stays in the one that it crosses. */
    static const double inside = 0.98;
    struct vec2 crossings[4];
    int count = 0;
    for (int i = 0; i < 4; i++) {
        const struct point a = around[i], b = around[i + 1];
        const double from = *value_at(lattice, x + a.x, y + a.y);
        const double to = *value_at(lattice, x + b.x, y + b.y);
        if (isnan(from))
            return;
        if ((from < level) == (to < level))
            continue;
        const double share = (level - from) / (to - from);
        crossings[count++] = corner_at(lattice, x + 0.5 + inside * (lerp(a.x, b.x, share) - 0.5),
                                       y + 0.5 + inside * (lerp(a.y, b.y, share) - 0.5));
    }
    for (int i = 0; i + 1 < count; i += 2) {
        polyline_to(line, crossings[i]);
        polyline_to(line, crossings[i + 1]);
        polyline_break(line);
    }
}

void contours_draw(const struct pane *pane, const struct contours *contours)
{
    const struct rect area = pane->camera.area;
    const struct point split =
        drawing_is_figure(pane->drawing) ? (struct point){2, 4} : (struct point){1, 1};
    struct lattice lattice = {
        pane, {max_int(area.cols * split.x, 1), max_int(area.rows * split.y, 1)}, NULL};
    lattice.values = memory_new((size_t)(lattice.squares.x + 1) * (size_t)(lattice.squares.y + 1),
                                sizeof *lattice.values);
    for (int y = 0; y <= lattice.squares.y; y++)
        for (int x = 0; x <= lattice.squares.x; x++)
            *value_at(&lattice, x, y) = contours->value(
                contours->context, corner_at(&lattice, clamp(x, 0.01, lattice.squares.x - 0.01),
                                             clamp(y, 0.01, lattice.squares.y - 0.01)));

    for (int i = 0; i < contours->levels.count; i++) {
        /* Just above, so that rounding does not break up a plain that lies at the level. */
        const double level = ticks_value(&contours->levels, i) + 1e-9 * contours->levels.step;
        struct polyline line = polyline_begin(pane, contours->style(contours->context, level));
        for (int y = 0; y < lattice.squares.y; y++)
            for (int x = 0; x < lattice.squares.x; x++)
                trace_square(&line, &lattice, x, y, level);
        polyline_end(&line);
    }
    free(lattice.values);
}
