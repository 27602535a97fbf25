/* Gathers a curve's points, thins and clips them, and hands what is left to the back end. */
#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "draw/backend.h"
#include "draw/draw.h"

static const struct vec2 gap = {NAN, NAN};

struct polyline polyline_begin(const struct pane *pane, struct style style)
{
    return (struct polyline){
        .pane = *pane, .style = style, .strip.width = pane->drawing->strip_cols};
}

static void append(struct polyline *polyline, struct vec2 point)
{
    const struct vec2 last = polyline->count > 0 ? polyline->points[polyline->count - 1] : gap;
    if ((isnan(last.x) && isnan(point.x)) || (last.x == point.x && last.y == point.y))
        return;
    polyline->points = memory_reserve(polyline->points, &polyline->capacity, polyline->count + 1,
                                      sizeof *polyline->points);
    polyline->points[polyline->count++] = point;
}

/* Of the points that share a narrow strip, only the first, lowest, highest and last show. */
static void close_strip(struct polyline *polyline)
{
    struct polyline_strip *strip = &polyline->strip;
    if (!strip->is_open)
        return;
    append(polyline, strip->first);
    append(polyline, strip->rises ? strip->lowest : strip->highest);
    append(polyline, strip->rises ? strip->highest : strip->lowest);
    append(polyline, strip->last);
    strip->is_open = false;
}

void polyline_break(struct polyline *polyline)
{
    close_strip(polyline);
    append(polyline, gap);
}

static void add_position(struct polyline *polyline, struct vec2 at)
{
    struct polyline_strip *strip = &polyline->strip;
    if (!strip->is_open || fabs(at.x - strip->first.x) >= strip->width) {
        close_strip(polyline);
        *strip = (struct polyline_strip){at, at, at, at, false, true, strip->width};
        return;
    }
    strip->last = at;
    if (at.y < strip->lowest.y) {
        strip->lowest = at;
        strip->rises = false;
    } else if (at.y > strip->highest.y) {
        strip->highest = at;
        strip->rises = true;
    }
}

void polyline_to(struct polyline *polyline, struct vec2 world)
{
    const struct vec2 at = pane_project(&polyline->pane, world);
    if (isfinite(at.x) && isfinite(at.y))
        add_position(polyline, at);
    else
        polyline_break(polyline);
}

/* Narrows the part [*first, *last] of a move to where it is between `low` and `high`. */
static void clip_axis(double from, double move, double low, double high, double *first,
                      double *last)
{
    if (move == 0.0) {
        if (from < low || from > high)
            *last = -1.0;
        return;
    }
    const double at_low = (low - from) / move;
    const double at_high = (high - from) / move;
    *first = fmax(*first, fmin(at_low, at_high));
    *last = fmin(*last, fmax(at_low, at_high));
}

static void append_clipped(struct polyline *clipped, struct box near, struct vec2 from,
                           struct vec2 to)
{
    const struct vec2 move = vec2_sub(to, from);
    double first = 0.0;
    double last = 1.0;
    clip_axis(from.x, move.x, near.low.x, near.high.x, &first, &last);
    clip_axis(from.y, move.y, near.low.y, near.high.y, &first, &last);
    if (first <= last) {
        /* Rounding can leave the end of a very long move outside. */
        append(clipped, box_nearest(near, vec2_along(from, move, first)));
        append(clipped, last < 1.0 ? box_nearest(near, vec2_along(from, move, last)) : to);
    }
    if (last < 1.0)
        append(clipped, gap);
}

static void flush(struct polyline *polyline)
{
    const struct draw_brush brush = brush_for(&polyline->pane, polyline->style);
    const struct box near = box_grown(box_of_rect(brush.clip), 0.5);
    struct polyline clipped = {0};
    struct vec2 from = gap;

    close_strip(polyline);
    for (size_t i = 0; i < polyline->count; from = polyline->points[i++]) {
        const struct vec2 to = polyline->points[i];
        if (isnan(to.x) || (box_contains(near, to) && (isnan(from.x) || box_contains(near, from))))
            append(&clipped, to);
        else if (!isnan(from.x))
            append_clipped(&clipped, near, from, to);
    }
    if (clipped.count > 0 && brush.clip.cols > 0 && brush.clip.rows > 0)
        brush.drawing->backend->curve(&brush, clipped.points, clipped.count);
    free(clipped.points);
    polyline->count = 0;
}

static bool same_style(struct style a, struct style b)
{
    return a.colour == b.colour && a.line == b.line && a.z_order == b.z_order &&
           a.ascii == b.ascii && a.unicode == b.unicode && a.is_bold == b.is_bold;
}

void polyline_restyle(struct polyline *polyline, struct style style)
{
    if (same_style(polyline->style, style))
        return;
    const struct polyline_strip strip = polyline->strip;
    flush(polyline);
    polyline->style = style;
    if (strip.is_open)
        add_position(polyline, strip.last);
}

void polyline_end(struct polyline *polyline)
{
    flush(polyline);
    free(polyline->points);
    *polyline = (struct polyline){0};
}
