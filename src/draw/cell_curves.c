/* Curves in cells: as characters, half blocks or braille dots. */
#include <limits.h>
#include <stdlib.h>

#include "base/maths.h"
#include "draw/box_lines.h"
#include "draw/cells.h"

enum medium { IN_CHARACTERS, IN_PIXELS, IN_BRAILLE };

static const struct {
    char mark;
    uint16_t dashes; /* which of each 16 dots are drawn */
} lines[LINE_KIND_COUNT] = {
    [LINE_PLAIN] = {'\0', 0xffff}, [LINE_STARS] = {'*', 0x3f3f}, [LINE_RINGS] = {'o', 0x3333},
    [LINE_PLUSES] = {'+', 0x133f}, [LINE_DOTS] = {'\0', 0x5555}, [LINE_HEAVY] = {'#', 0xffff},
    [LINE_SOLID] = {'#', 0xffff},
};

static const struct point nowhere = {INT_MIN, INT_MIN};

struct tracer {
    const struct draw_brush *brush;
    enum medium medium;
    uint16_t dashes;
    struct point dot;  /* the last one visited; in characters, the last cell drawn */
    unsigned dots;     /* how many were, which paces the dashes */
    struct point cell; /* the cell being crossed, where it was entered, and how much was seen */
    struct vec2 entry, exit;
    struct box crossed;
};

static enum medium medium_for(const struct canvas *canvas, const struct style *style)
{
    if (canvas->glyphs == GLYPHS_ASCII || style->unicode)
        return IN_CHARACTERS;
    if (style->line == LINE_SOLID)
        return canvas->coloured ? IN_PIXELS : IN_CHARACTERS;
    if (canvas->glyphs == GLYPHS_BRAILLE)
        return IN_BRAILLE;
    return style->is_light || style->line == LINE_DOTS ? IN_CHARACTERS : IN_PIXELS;
}

static void visit_dot(struct tracer *tracer, struct vec2 at)
{
    const bool is_braille = tracer->medium == IN_BRAILLE;
    const struct point dot = {floor_int(at.x * (is_braille ? 2 : 1)),
                              floor_int(at.y * (is_braille ? 4 : 2))};
    if (point_same(dot, tracer->dot))
        return;
    tracer->dot = dot;
    const unsigned phase = tracer->dots++ * (is_braille ? 1 : 2) % 16;
    if (!(tracer->dashes >> phase & 1))
        return;
    if (!is_braille) {
        cells_pixel(tracer->brush, dot.x, dot.y);
        return;
    }
    cells_braille(tracer->brush, dot.x, dot.y);
    if (tracer->brush->style.line == LINE_HEAVY) {
        cells_braille(tracer->brush, dot.x ^ 1, dot.y);
        cells_braille(tracer->brush, dot.x, dot.y ^ 1);
    }
}

/* The character most like the part of the curve that has crossed the present cell. */
static char line_art(const struct tracer *tracer)
{
    const struct vec2 span = box_size(tracer->crossed);
    const struct vec2 travel = vec2_sub(tracer->exit, tracer->entry);
    const double height = box_centre(tracer->crossed).y - tracer->cell.y;
    if (tracer->brush->style.line == LINE_DOTS)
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

static void put_character(struct tracer *tracer)
{
    const uint32_t own = cells_character(tracer->brush, lines[tracer->brush->style.line].mark);
    cells_glyph(tracer->brush, tracer->cell.x, tracer->cell.y,
                own ? own : (uint32_t)line_art(tracer));
    tracer->dot = tracer->cell;
}

/*
 * A cell whose corner is only clipped is left out, which keeps a line one character thick, unless
 * that would break the line.
 */
static void visit_cell(struct tracer *tracer, struct vec2 at)
{
    const struct point cell = {floor_int(at.x), floor_int(at.y)};
    const bool is_first = tracer->cell.x == nowhere.x;
    if (!point_same(cell, tracer->cell)) {
        if (!is_first && (abs(cell.x - tracer->dot.x) > 1 || abs(cell.y - tracer->dot.y) > 1))
            put_character(tracer);
        tracer->cell = cell;
        tracer->entry = at;
        tracer->crossed = box_empty();
    }
    tracer->exit = at;
    tracer->crossed = box_including(tracer->crossed, at);
    const struct vec2 span = box_size(tracer->crossed);
    if (is_first || span.x >= 0.45 || span.y >= 0.45)
        put_character(tracer);
}

/* A place is a cell, or half of one if `pixels_a_row` is 2. */
static bool is_open(const struct draw_brush *brush, struct point place, int pixels_a_row)
{
    const struct spot *spot =
        place.y < 0 ? NULL : cells_spot(brush, place.x, place.y / pixels_a_row);
    return spot && !cells_has_wall(brush, spot, pixels_a_row == 2 ? place.y % 2 : -1);
}

/* A wall is drawn thicker than it is, and so covers points that are really beside it. This moves
 * such a point to a free place on its own side of the wall. */
static bool move_beside_wall(const struct draw_brush *brush, const struct spot *wall,
                             int pixels_a_row, struct vec2 *at)
{
    const struct point place = {floor_int(at->x), floor_int(at->y * pixels_a_row)};
    const struct vec2 off = {at->x - floor(at->x) - wall->wall_x / 256.0,
                             2.0 * (at->y - floor(at->y) - wall->wall_y / 256.0)};
    const struct point across = {off.x < 0.0 ? -1 : 1, 0};
    const struct point down = {0, off.y < 0.0 ? -1 : 1};
    const bool prefers_across = fabs(off.x) > fabs(off.y);
    const struct point ways[] = {prefers_across ? across : down, prefers_across ? down : across,
                                 (struct point){across.x, down.y}};

    for (int i = 0; i < 3; i++) {
        const struct point to = {place.x + ways[i].x, place.y + ways[i].y};
        if (is_open(brush, to, pixels_a_row)) {
            *at = vec2(clamp(at->x, to.x + 0.01, to.x + 0.99),
                       clamp(at->y * pixels_a_row, to.y + 0.01, to.y + 0.99) / pixels_a_row);
            return true;
        }
    }
    return false;
}

/* With walls on neighbouring rows there is no free place. The curve then takes every other cell of
 * the wall, so that both can be followed. */
static void share_with_wall(const struct draw_brush *brush, const struct spot *wall,
                            struct point cell)
{
    struct draw_brush over = *brush;
    over.style.z_order = Z_WALL;
    if (brush->style.z_order == Z_DATA && wall->kind == SPOT_RULE &&
        wall->bits == (BOX_LEFT | BOX_RIGHT) && cell.x % 2 == 0)
        cells_glyph(&over, cell.x, cell.y, cells_character(brush, '*'));
}

/* Returns false if the point is outside the clip, or there is no room for it beside a wall. */
static bool find_room(const struct tracer *tracer, struct vec2 *at)
{
    const struct draw_brush *brush = tracer->brush;
    const struct point cell = {floor_int(at->x), floor_int(at->y)};
    const struct spot *spot = cells_spot(brush, cell.x, cell.y);
    if (!spot)
        return false;
    const int pixels_a_row = tracer->medium == IN_PIXELS && spot->kind == SPOT_EMPTY ? 2 : 1;
    if (is_open(brush, (struct point){cell.x, floor_int(at->y * pixels_a_row)}, pixels_a_row) ||
        move_beside_wall(brush, spot, pixels_a_row, at))
        return true;
    share_with_wall(brush, spot, cell);
    return false;
}

static void visit(struct tracer *tracer, struct vec2 at)
{
    if (((const struct cell_drawing *)tracer->brush->drawing)->has_walls && !find_room(tracer, &at))
        return;
    if (tracer->medium == IN_CHARACTERS)
        visit_cell(tracer, at);
    else
        visit_dot(tracer, at);
}

void cells_curve(const struct draw_brush *brush, const struct vec2 *points, size_t count)
{
    static const double steps_a_column[] = {
        [IN_CHARACTERS] = 8.0, [IN_PIXELS] = 1.0, [IN_BRAILLE] = 2.0};
    const struct canvas *canvas = brush->drawing->canvas;
    struct tracer tracer = {.brush = brush, .medium = medium_for(canvas, &brush->style)};

    /* Short dashes make a busy curve hard to follow, so they are used only where there is no
     * colour. */
    const bool is_dashed = !canvas->coloured || brush->style.line == LINE_DOTS;
    tracer.dashes = lines[is_dashed ? brush->style.line : LINE_PLAIN].dashes;

    for (size_t i = 0; i < count; i++) {
        if (isnan(points[i].x))
            continue;
        if (i == 0 || isnan(points[i - 1].x)) {
            tracer.dot = tracer.cell = nowhere;
            visit(&tracer, points[i]);
            continue;
        }
        const struct vec2 move = vec2_sub(points[i], points[i - 1]);
        const int steps =
            floor_int(steps_a_column[tracer.medium] * fmax(fabs(move.x), 2.0 * fabs(move.y))) + 1;
        for (int step = 1; step <= steps; step++)
            visit(&tracer, vec2_along(points[i - 1], move, (double)step / steps));
    }
}
