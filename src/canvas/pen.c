#include "canvas/pen.h"

#include <limits.h>
#include <stdlib.h>

#include "base/maths.h"
#include "canvas/blocks.h"

enum { DOTS_ACROSS = 2, DOTS_DOWN = 4 };

static const struct {
    char mark;
    uint16_t dashes; /* which of each 16 dots are drawn */
} strokes[STROKE_COUNT] = {
    [STROKE_LINE] = {'\0', 0xffff},  [STROKE_STARS] = {'*', 0x3f3f}, [STROKE_RINGS] = {'o', 0x3333},
    [STROKE_PLUSES] = {'+', 0x133f}, [STROKE_DOTS] = {'\0', 0x5555}, [STROKE_HEAVY] = {'#', 0xffff},
};

static const struct point nowhere = {INT_MIN, INT_MIN};

struct pen pen_new(struct canvas *canvas, const struct camera *camera, enum stroke stroke,
                   struct ink ink)
{
    struct pen pen = {.ink = ink, .stroke = stroke, .canvas = canvas, .camera = *camera};
    pen_lift(&pen);
    return pen;
}

void pen_lift(struct pen *pen)
{
    pen->is_down = false;
    pen->dot = nowhere;
    pen->cell = nowhere;
}

static void put_braille(struct pen *pen, struct point dot)
{
    const int x = dot.x / DOTS_ACROSS;
    const int y = dot.y / DOTS_DOWN;
    if (dot.x < 0 || dot.y < 0 || !rect_contains(pen->camera.area, x, y))
        return;
    const uint32_t old = canvas_get(pen->canvas, x, y).glyph;
    const uint32_t kept = (old & ~0xffU) == BRAILLE_BLANK ? old : BRAILLE_BLANK;
    canvas_put(pen->canvas, x, y, kept | braille_bit(dot.x % DOTS_ACROSS, dot.y % DOTS_DOWN),
               pen->ink);
}

static void visit_dot(struct pen *pen, struct vec2 position)
{
    const bool is_braille = pen->canvas->glyphs == GLYPHS_BRAILLE;
    const struct point dot = {floor_int(position.x * (is_braille ? DOTS_ACROSS : 1)),
                              floor_int(position.y * (is_braille ? DOTS_DOWN : 2))};
    if (point_same(dot, pen->dot))
        return;
    pen->dot = dot;
    const unsigned phase = pen->dots++ * (is_braille ? 1 : 2) % 16;
    if (!(strokes[pen->stroke].dashes >> phase & 1))
        return;
    if (!is_braille) {
        canvas_pixel(pen->canvas, dot.x, dot.y, (enum colour)pen->ink.fore);
        return;
    }
    put_braille(pen, dot);
    if (pen->stroke == STROKE_HEAVY) {
        put_braille(pen, (struct point){dot.x ^ 1, dot.y});
        put_braille(pen, (struct point){dot.x, dot.y ^ 1});
    }
}

/* The character most like the part of the curve that has crossed the present cell. */
static char line_art(const struct pen *pen)
{
    const struct vec2 span = box_size(pen->crossed);
    const struct vec2 travel = vec2_sub(pen->exit, pen->entry);
    const double height = box_centre(pen->crossed).y - pen->cell.y;
    if (pen->stroke == STROKE_DOTS)
        return height < 0.4 ? '\'' : '.';
    if (span.y > 0.15 && span.y > 0.6 * span.x) {
        if (fabs(travel.x) < 0.3 * span.y || fabs(travel.y) < 0.5 * span.y)
            return '|';
        return travel.x * travel.y < 0.0 ? '/' : '\\';
    }
    if (height < 0.28)
        return '\'';
    if (height < 0.62)
        return '-';
    return height < 0.82 || span.y > 0.3 ? '.' : '_';
}

static void put_character(struct pen *pen)
{
    char glyph = pen->mark;
    if (!glyph)
        glyph = strokes[pen->stroke].mark;
    if (!glyph)
        glyph = line_art(pen);
    canvas_put(pen->canvas, pen->cell.x, pen->cell.y, (uint32_t)glyph, pen->ink);
    pen->dot = pen->cell;
}

/*
 * A cell whose corner is only clipped is left out, which keeps a line one character thick, unless
 * that would break the line.
 */
static void visit_cell(struct pen *pen, struct vec2 position, struct point cell)
{
    const bool is_first = pen->cell.x == nowhere.x;
    if (cell.x != pen->cell.x || cell.y != pen->cell.y) {
        if (!is_first && (abs(cell.x - pen->dot.x) > 1 || abs(cell.y - pen->dot.y) > 1))
            put_character(pen);
        pen->cell = cell;
        pen->entry = position;
        pen->crossed = box_empty();
    }
    pen->exit = position;
    pen->crossed = box_including(pen->crossed, position);
    const struct vec2 span = box_size(pen->crossed);
    if (is_first || span.x >= 0.45 || span.y >= 0.45)
        put_character(pen);
}

static void visit(struct pen *pen, struct vec2 position)
{
    const struct point cell = {floor_int(position.x), floor_int(position.y)};
    if (!rect_contains(pen->camera.area, cell.x, cell.y))
        return;
    if (pen->canvas->glyphs == GLYPHS_ASCII)
        visit_cell(pen, position, cell);
    else
        visit_dot(pen, position);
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

static void draw_move(struct pen *pen, struct vec2 from, struct vec2 to)
{
    const struct rect area = pen->camera.area;
    const struct vec2 move = vec2_sub(to, from);
    double first = 0.0;
    double last = 1.0;
    clip_axis(from.x, move.x, area.x, area.x + area.cols, &first, &last);
    clip_axis(from.y, move.y, area.y, area.y + area.rows, &first, &last);
    if (first > last)
        return;

    const double fineness = pen->canvas->glyphs == GLYPHS_ASCII     ? 8.0
                            : pen->canvas->glyphs == GLYPHS_BRAILLE ? 2.0
                                                                    : 1.0;
    const double longest = (last - first) * fineness * fmax(fabs(move.x), 2.0 * fabs(move.y));
    const int steps = min_int(floor_int(longest) + 1, 16 * (area.cols + area.rows));
    for (int step = first > 0.0 ? 0 : 1; step <= steps; step++)
        visit(pen, vec2_along(from, move, lerp(first, last, (double)step / max_int(steps, 1))));
}

void pen_to(struct pen *pen, struct vec2 world)
{
    const struct vec2 position = camera_project(&pen->camera, world);
    if (!isfinite(position.x) || !isfinite(position.y)) {
        pen_lift(pen);
        return;
    }
    if (pen->is_down)
        draw_move(pen, pen->at, position);
    else
        visit(pen, position);
    pen->at = position;
    pen->is_down = true;
}

void pen_line(struct pen *pen, struct vec2 from, struct vec2 to)
{
    pen_lift(pen);
    pen_to(pen, from);
    pen_to(pen, to);
    pen_lift(pen);
}

void pen_circle(struct pen *pen, struct vec2 centre, double radius)
{
    const int sides = clamp_int(floor_int(4.0 * radius * pen->camera.scale.x), 12, 180);
    pen_lift(pen);
    for (int side = 0; side <= sides; side++)
        pen_to(pen, vec2_along(centre, vec2_at_angle(2.0 * M_PI * side / sides), radius));
    pen_lift(pen);
}
