/* What is drawn over the walls: the route, its ends, and the frontier of a search. */
#include <stdlib.h>

#include "base/bits.h"
#include "base/maths.h"
#include "base/memory.h"
#include "canvas/blocks.h"
#include "draw/box_lines.h"
#include "modes/maze/paint.h"

static const struct point whole = {1, 1};

/* Draws in the finest parts of a character that the style has. */
struct brush {
    const struct maze_painting *painting;
    struct point parts;
    enum colour colour;
    uint8_t *bits;  /* for each character: the arms of a line, or braille dots */
    bool is_dotted; /* its marks are separate, and no line */
};

enum { TOUCHED = 0x10 };

static struct brush brush_new(const struct maze_painting *painting, enum colour colour)
{
    const struct canvas *canvas = painting->canvas;
    const enum maze_style style = painting->layout.style;
    struct brush brush = {painting, whole, colour,
                          .bits = memory_new((size_t)canvas->cols * (size_t)canvas->rows, 1)};
    if (style == MAZE_STYLE_DOTS)
        brush.parts = (struct point){2, 4};
    else if (style == MAZE_STYLE_PIXELS ||
             (style == MAZE_STYLE_SHADED && paint_shades_halves(canvas)))
        brush.parts = (struct point){1, 2};
    return brush;
}

/* Marks one part of a character. `arms` are the directions in which a line leaves it. */
static void touch(const struct brush *brush, struct point at, unsigned arms)
{
    struct canvas *canvas = brush->painting->canvas;
    const struct point cell = {at.x / brush->parts.x, at.y / brush->parts.y};
    if (at.x < 0 || at.y < 0 || cell.x >= canvas->cols || cell.y >= canvas->rows)
        return;
    uint8_t *bits = &brush->bits[(size_t)cell.y * (size_t)canvas->cols + (size_t)cell.x];
    if (brush->parts.y == 2)
        canvas_pixel(canvas, at.x, at.y, brush->colour);
    else if (brush->parts.y == 4)
        *bits |= (uint8_t)braille_bit(at.x % 2, at.y % 4);
    else
        *bits |= (uint8_t)(TOUCHED | arms);
}

static unsigned arm_towards(struct point from, struct point to)
{
    if (from.x != to.x && from.y != to.y)
        return 0;
    if (from.x != to.x)
        return to.x > from.x ? BOX_RIGHT : BOX_LEFT;
    return to.y > from.y ? BOX_DOWN : BOX_UP;
}

/* A slanting stroke is a row of separate marks, one to each step of its shorter side. */
static void stroke(const struct brush *brush, struct point from, struct point to)
{
    const struct point span = {to.x - from.x, to.y - from.y};
    const int steps =
        span.x != 0 && span.y != 0 ? min_int(abs(span.x), abs(span.y)) : abs(span.x) + abs(span.y);
    struct point at = from;
    for (int i = 1; i <= steps; i++) {
        const struct point next = {from.x + span.x * i / steps, from.y + span.y * i / steps};
        touch(brush, at, arm_towards(at, next));
        touch(brush, next, arm_towards(next, at));
        at = next;
    }
}

static uint32_t glyph_for(const struct brush *brush, unsigned bits, int x, char ascii)
{
    const struct maze_painting *painting = brush->painting;
    const struct maze_layout *layout = &painting->layout;
    if (layout->style == MAZE_STYLE_DOTS)
        return BRAILLE_BLANK | bits;
    if (layout->style == MAZE_STYLE_UNDERLINED && (x - layout->origin.x) % 3 != 1)
        return 0;
    if (brush->is_dotted || painting->canvas->glyphs == GLYPHS_ASCII ||
        layout->style == MAZE_STYLE_UNDERLINED) {
        /* Marks in every column would make level stretches twice as heavy as upright ones. */
        const int first = maze_layout_place(layout, (struct point){1, 1}, whole).x;
        const bool is_between = layout->scale.x >= 2.0 && (x - first) % 2 != 0 &&
                                (bits & BOX_ALL) == (BOX_LEFT | BOX_RIGHT);
        return is_between ? 0 : (uint32_t)ascii;
    }
    if (layout->style == MAZE_STYLE_SHADED)
        return FULL_BLOCK;
    return box_line_glyph(painting->canvas, bits & BOX_ALL, true);
}

static void brush_flush(struct brush *brush, char ascii)
{
    struct canvas *canvas = brush->painting->canvas;
    const uint8_t *bits = brush->bits;
    struct ink style_ink = ink_bold(brush->colour);
    /* A cell has one colour of dots, so where they replace those of walls, no gap is shown. */
    if (brush->painting->layout.style == MAZE_STYLE_DOTS)
        style_ink.back = (uint8_t)colour_muted(COLOUR_BLUE);
    for (int y = 0; y < canvas->rows; y++) {
        for (int x = 0; x < canvas->cols; x++, bits++) {
            const uint32_t glyph = *bits ? glyph_for(brush, *bits, x, ascii) : 0;
            if (glyph)
                canvas_put(canvas, x, y, glyph, style_ink);
        }
    }
    free(brush->bits);
}

void paint_route(const struct maze_painting *painting)
{
    const struct maze_result *result = painting->result;
    const struct cell_list *route = maze_result_drawn_cells(result);
    struct brush brush = brush_new(painting, COLOUR_ROUTE);
    const int bottom = painting->canvas->rows * brush.parts.y;
    struct point last = {0, 0};
    for (size_t i = 0; i < route->count; i++) {
        const struct point square = maze_square(result->maze, route->cells[i]);
        const struct point at = maze_layout_place(&painting->layout, square, brush.parts);
        if (i > 0 && max_int(at.y, last.y) >= 0 && min_int(at.y, last.y) < bottom)
            stroke(&brush, last, at);
        last = at;
    }
    const enum maze_style style = painting->layout.style;
    brush_flush(&brush, (char)(style == MAZE_STYLE_SOLID    ? '.'
                               : style == MAZE_STYLE_SHADED ? '#'
                                                            : '*'));
}

void paint_frontier(const struct maze_painting *painting, const struct search_trace *trace)
{
    const struct grid *frontier = &trace->frontier;
    struct brush brush = brush_new(painting, COLOUR_BAD);
    brush.is_dotted = true;
    for (int y = 0; y < frontier->height; y++) {
        for (size_t i = 0; i < frontier->stride; i++) {
            for (uint64_t word = grid_row(frontier, y)[i]; word; word &= word - 1) {
                const struct point square = {(int)i * 64 + bits_lowest(word), y};
                touch(&brush, maze_layout_place(&painting->layout, square, brush.parts), 0);
            }
        }
    }
    brush_flush(&brush, 'o');
}

static void put_end(const struct maze_painting *painting, struct point cell, char letter,
                    enum colour colour)
{
    const struct point square = maze_square(painting->result->maze, cell);
    struct point at = maze_layout_place(&painting->layout, square, whole);
    if (painting->layout.style == MAZE_STYLE_SHADED && painting->layout.shows_all)
        at = (struct point){clamp_int(at.x, 0, painting->canvas->cols - 1),
                            clamp_int(at.y, 0, painting->canvas->rows - 1)};
    struct ink bright = ink_bold(colour);
    bright.style |= INK_REVERSE;
    canvas_put(painting->canvas, at.x, at.y, (uint32_t)letter,
               ink_with_priority(bright, PRIORITY_URGENT));
}

void paint_ends(const struct maze_painting *painting)
{
    const struct maze_ends *ends = &painting->result->ends;
    for (size_t i = 0; i < ends->goals.count; i++)
        put_end(painting, ends->goals.cells[i], (char)(ends->goal_letter ? ends->goal_letter : 'G'),
                COLOUR_GOAL);
    put_end(painting, ends->start, (char)(ends->start_letter ? ends->start_letter : 'S'),
            COLOUR_START);
    if (painting->result->check && maze_check_is_illegal(painting->result->check))
        put_end(painting, painting->result->check->mark, 'X', COLOUR_BAD);
}
