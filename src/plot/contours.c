/* Marching squares. */
#include "plot/contours.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"

/* The function's values at the corners of a grid of squares over the pane. */
struct samples {
    const struct pane *pane;
    struct point squares;
    double *values;
};

static struct vec2 corner_at(const struct samples *samples, double x, double y)
{
    const struct rect area = samples->pane->camera.area;
    return pane_unproject(samples->pane, vec2(area.x + area.cols * x / samples->squares.x,
                                              area.y + area.rows * y / samples->squares.y));
}

static double *value_at(const struct samples *samples, int x, int y)
{
    return &samples->values[(size_t)y * (size_t)(samples->squares.x + 1) + (size_t)x];
}

/* Joins the places where the level crosses the sides of a square. */
static void trace_square(struct polyline *line, const struct samples *samples, int x, int y,
                         double level)
{
    static const struct point around[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}};
    /* Slightly inside, so that in cells a line stays in the one that it crosses. */
    static const double inside = 0.98;
    struct vec2 crossings[4];
    int count = 0;
    for (int i = 0; i < 4; i++) {
        const struct point a = around[i], b = around[i + 1];
        const double from = *value_at(samples, x + a.x, y + a.y);
        const double to = *value_at(samples, x + b.x, y + b.y);
        if (isnan(from))
            return;
        if ((from < level) == (to < level))
            continue;
        const double share = (level - from) / (to - from);
        crossings[count++] = corner_at(samples, x + 0.5 + inside * (lerp(a.x, b.x, share) - 0.5),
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
    struct samples samples = {
        pane, {max_int(area.cols * split.x, 1), max_int(area.rows * split.y, 1)}, NULL};
    samples.values = memory_new((size_t)(samples.squares.x + 1) * (size_t)(samples.squares.y + 1),
                                sizeof *samples.values);
    for (int y = 0; y <= samples.squares.y; y++)
        for (int x = 0; x <= samples.squares.x; x++)
            *value_at(&samples, x, y) = contours->value(
                contours->context, corner_at(&samples, clamp(x, 0.01, samples.squares.x - 0.01),
                                             clamp(y, 0.01, samples.squares.y - 0.01)));

    for (int i = 0; i < contours->levels.count; i++) {
        /* Just above, so that rounding does not break up a plain that lies at the level. */
        const double level = ticks_value(&contours->levels, i) + 1e-9 * contours->levels.step;
        struct polyline line = polyline_begin(pane, contours->style(contours->context, level));
        for (int y = 0; y < samples.squares.y; y++)
            for (int x = 0; x < samples.squares.x; x++)
                trace_square(&line, &samples, x, y, level);
        polyline_end(&line);
    }
    free(samples.values);
}
