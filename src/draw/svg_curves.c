/* The lines of a figure, in as few points as look the same. */
#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "draw/svg_parts.h"

/* How far a curve may be from its points, in the document's units. */
#define TOLERANCE 0.15

/* Beyond this many points, the parts of a curve that only go over it again are left out. */
enum { BUSY_POINTS = 20000, ENOUGH_NEW_SQUARES = 4 };

static const struct {
    double width;
    const char *dashes;
} lines[LINE_KIND_COUNT] = {
    [LINE_PLAIN] = {2.0, "none"},     [LINE_STARS] = {2.0, "12 4"}, [LINE_RINGS] = {2.0, "5 4"},
    [LINE_PLUSES] = {2.0, "9 4 2 4"}, [LINE_DOTS] = {1.5, "1 4"},   [LINE_HEAVY] = {3.0, "none"},
    [LINE_SOLID] = {3.5, "none"},
};

/* The index of the farthest point that one straight line from `from` can stand for. */
static size_t straight_until(const struct vec2 *points, size_t from, size_t count)
{
    const struct vec2 start = svg_units(points[from]);
    struct vec2 ahead = {0.0, 0.0};
    double least = -M_PI, most = M_PI; /* the directions that pass near every point so far */
    double reach = 0.0;
    size_t end = from + 1;
    for (size_t i = from + 1; i < count && !isnan(points[i].x); end = i++) {
        const struct vec2 move = vec2_sub(svg_units(points[i]), start);
        const double distance = vec2_length(move);
        if (distance < reach - TOLERANCE)
            break;
        if (distance <= TOLERANCE)
            continue;
        if (reach == 0.0)
            ahead = move;
        const double angle = atan2(vec2_cross(ahead, move), vec2_dot(ahead, move));
        if (angle < least || angle > most)
            break;
        least = fmax(least, angle - TOLERANCE / distance);
        most = fmin(most, angle + TOLERANCE / distance);
        reach = fmax(reach, distance);
    }
    return end;
}

/* A flag for each square of the document, two units a side, that the curve has been through. */
struct coverage {
    bool *squares;
    struct point size;
};

static bool *square_at(const struct coverage *coverage, struct vec2 at)
{
    const int x = clamp_int(floor_int(at.x / 2.0), 0, coverage->size.x - 1);
    const int y = clamp_int(floor_int(at.y / 2.0), 0, coverage->size.y - 1);
    return &coverage->squares[(size_t)y * (size_t)coverage->size.x + (size_t)x];
}

/* Marks a move's squares, if enough of them are new for it to be worth drawing. */
static bool cover(struct coverage *coverage, struct vec2 from, struct vec2 to)
{
    const int steps = floor_int(vec2_distance(from, to) / 2.0) + 1;
    int fresh = 0;
    for (int step = 1; step <= steps; step++)
        fresh += !*square_at(coverage, vec2_lerp(from, to, (double)step / steps));
    if (fresh < min_int(ENOUGH_NEW_SQUARES, (steps + 1) / 2))
        return false;
    for (int step = 1; step <= steps; step++)
        *square_at(coverage, vec2_lerp(from, to, (double)step / steps)) = true;
    return true;
}

void svg_curve(const struct draw_brush *brush, const struct vec2 *points, size_t count)
{
    const struct style *style = &brush->style;
    const double weight = style->is_bold ? 1.5 : style->z_order <= Z_GUIDE ? 0.7 : 1.0;
    FILE *path = svg_path(brush,
                          "fill=\"none\" stroke=\"#%06x\" stroke-width=\"%g\" "
                          "stroke-linecap=\"round\" stroke-dasharray=\"%s\"",
                          svg_colour(style->colour), weight * lines[style->line].width,
                          lines[style->line].dashes);
    struct coverage coverage = {.size = {brush->drawing->size.x * (int)SVG_COLUMN / 2,
                                         brush->drawing->size.y * (int)SVG_ROW / 2}};
    if (count > BUSY_POINTS)
        coverage.squares = memory_new((size_t)coverage.size.x * (size_t)coverage.size.y, 1);

    bool is_down = false;
    for (size_t from = 0, written = 0; from + 1 < count;) {
        if (isnan(points[from].x) || isnan(points[from + 1].x)) {
            is_down = false;
            from++;
            continue;
        }
        const size_t to = straight_until(points, from, count);
        const struct vec2 start = svg_units(points[from]);
        const struct vec2 end = svg_units(points[to]);
        const bool shows =
            !coverage.squares || cover(&coverage, start, end) || written < BUSY_POINTS / 4;
        if (shows && !is_down)
            svg_step(path, 'M', start);
        if (shows)
            svg_step(path, 'L', end);
        written += shows;
        is_down = shows;
        from = to;
    }
    free(coverage.squares);
}

/* It is cut to the clip, and not clipped, so that one along the edge keeps its width. */
void svg_rule(const struct draw_brush *brush, struct box line)
{
    const struct style *style = &brush->style;
    struct draw_brush unclipped = *brush;
    unclipped.clip = (struct rect){0};
    line = box_common(line, box_of_rect(brush->clip));
    FILE *path = svg_path(&unclipped, "fill=\"none\" stroke=\"#%06x\" stroke-width=\"%d\" %s",
                          svg_colour(style->colour), style->is_bold ? 3 : 1,
                          style->line == LINE_DOTS       ? "stroke-dasharray=\"6 4\""
                          : style->z_order == Z_BACKDROP ? "stroke-opacity=\"0.25\""
                                                         : "stroke-linecap=\"square\"");
    svg_step(path, 'M', svg_units(line.low));
    svg_step(path, 'L', svg_units(line.high));
}
