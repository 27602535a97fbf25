#include "canvas/canvas.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "canvas/blocks.h"

enum { NO_PIXEL = -1 };

static const struct cell blank = {.glyph = ' '};

static struct cell *cell_at(const struct canvas *canvas, int x, int y)
{
    return &canvas->cells[(size_t)y * (size_t)canvas->stride + (size_t)x];
}

struct canvas canvas_new(int cols, int rows, enum glyph_set glyphs, bool coloured)
{
    struct canvas canvas = {.cols = max_int(cols, 0),
                            .rows = max_int(rows, 0),
                            .stride = max_int(cols, 0),
                            .glyphs = glyphs,
                            .coloured = coloured,
                            .shows_wide = glyphs != GLYPHS_ASCII};
    canvas.cells = memory_new((size_t)canvas.cols * (size_t)canvas.rows, sizeof *canvas.cells);
    canvas_clear(&canvas);
    return canvas;
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->cells);
    *canvas = (struct canvas){0};
}

struct canvas canvas_window(struct canvas *canvas, struct rect rect)
{
    rect = rect_clipped(rect, canvas->cols, canvas->rows);
    struct canvas window = *canvas;
    window.cols = rect.cols;
    window.rows = rect.rows;
    if (rect.cols > 0 && rect.rows > 0)
        window.cells = cell_at(canvas, rect.x, rect.y);
    return window;
}

struct rect canvas_bounds(const struct canvas *canvas)
{
    return (struct rect){0, 0, canvas->cols, canvas->rows};
}

void canvas_clear(struct canvas *canvas)
{
    canvas_fill(canvas, canvas_bounds(canvas), blank.glyph, blank.ink);
}

struct cell canvas_get(const struct canvas *canvas, int x, int y)
{
    return rect_contains(canvas_bounds(canvas), x, y) ? *cell_at(canvas, x, y) : blank;
}

struct cell canvas_shown(const struct canvas *canvas, int x, int y)
{
    struct cell cell = canvas_get(canvas, x, y);
    if (!glyph_is_half(cell.glyph))
        return cell;
    const int first = x - (cell.glyph == GLYPH_SECOND_HALF);
    if (!glyph_is_wide(canvas_get(canvas, first, y).glyph) ||
        canvas_get(canvas, first + 1, y).glyph != GLYPH_SECOND_HALF)
        cell.glyph = ' ';
    return cell;
}

static uint32_t showable(const struct canvas *canvas, uint32_t glyph)
{
    if (glyph >= ' ' && glyph <= '~')
        return glyph;
    return canvas->glyphs != GLYPHS_ASCII && glyph_is_narrow(glyph) ? glyph : '?';
}

void canvas_put(struct canvas *canvas, int x, int y, uint32_t glyph, struct ink ink)
{
    if (rect_contains(canvas_bounds(canvas), x, y))
        *cell_at(canvas, x, y) = (struct cell){showable(canvas, glyph), ink};
}

void canvas_fill(struct canvas *canvas, struct rect rect, uint32_t glyph, struct ink ink)
{
    const struct cell cell = {showable(canvas, glyph), ink};
    rect = rect_clipped(rect, canvas->cols, canvas->rows);
    for (int y = rect.y; y < rect.y + rect.rows; y++)
        for (int x = rect.x; x < rect.x + rect.cols; x++)
            *cell_at(canvas, x, y) = cell;
}

uint32_t canvas_glyph(const struct canvas *canvas, char ascii, uint32_t unicode)
{
    return canvas->glyphs == GLYPHS_ASCII ? (uint32_t)ascii : unicode;
}

/* Returns the column after it. */
static int put_character(struct canvas *canvas, int x, int y, uint32_t glyph, struct ink ink)
{
    const int width = glyph_cells(glyph);
    const struct rect bounds = canvas_bounds(canvas);
    if (width == 2 && canvas->shows_wide && rect_contains(bounds, x, y) && x + 1 < canvas->cols) {
        *cell_at(canvas, x, y) = (struct cell){glyph, ink};
        *cell_at(canvas, x + 1, y) = (struct cell){GLYPH_SECOND_HALF, ink};
    } else {
        for (int i = 0; i < width; i++)
            canvas_put(canvas, x + i, y, width == 2 && canvas->shows_wide ? ' ' : glyph, ink);
    }
    return x + width;
}

int canvas_text_width(const char *text)
{
    return (int)glyph_text_width(text, glyph_cell_width);
}

int canvas_text(struct canvas *canvas, int x, int y, struct ink ink, const char *text)
{
    while (*text)
        x = put_character(canvas, x, y, utf8_next(&text), ink);
    return x;
}

int canvas_printf(struct canvas *canvas, int x, int y, struct ink ink, const char *format, ...)
{
    char text[1024];
    va_list args;
    va_start(args, format);
    vsnprintf(text, sizeof text, format, args);
    va_end(args);
    return canvas_text(canvas, x, y, ink, text);
}

void canvas_centre_text(struct canvas *canvas, int y, struct ink ink, const char *text)
{
    canvas_text(canvas, max_int((canvas->cols - canvas_text_width(text)) / 2, 0), y, ink, text);
}

int canvas_paragraph(struct canvas *canvas, struct rect rect, struct ink ink, const char *text)
{
    int rows = 0;
    for (text += strspn(text, " "); *text && rect.cols > 0; text += strspn(text, " "), rows++) {
        const char *end = glyph_line_end(text, rect.cols, glyph_cell_width);
        for (int x = rect.x; text < end;)
            x = put_character(canvas, x, rows < rect.rows ? rect.y + rows : -1, utf8_next(&text),
                              ink);
    }
    return rows;
}

struct rect canvas_frame(struct canvas *canvas, struct rect rect, struct ink ink, const char *title)
{
    canvas_fill(canvas, rect, blank.glyph, blank.ink);
    if (rect.cols < 2 || rect.rows < 2)
        return (struct rect){rect.x, rect.y, 0, 0};
    struct rect inside = rect;
    struct rect top = rect_take_top(&inside, 1);
    struct rect bottom = rect_take_bottom(&inside, 1);
    const uint32_t vertical = canvas_glyph(canvas, '|', VERTICAL_LINE);
    const uint32_t horizontal = canvas_glyph(canvas, '-', HORIZONTAL_LINE);
    canvas_fill(canvas, rect_take_left(&inside, 1), vertical, ink);
    canvas_fill(canvas, rect_take_right(&inside, 1), vertical, ink);
    canvas_fill(canvas, rect_take_left(&top, 1), canvas_glyph(canvas, '+', 0x250c), ink);
    canvas_fill(canvas, rect_take_right(&top, 1), canvas_glyph(canvas, '+', 0x2510), ink);
    canvas_fill(canvas, rect_take_left(&bottom, 1), canvas_glyph(canvas, '+', 0x2514), ink);
    canvas_fill(canvas, rect_take_right(&bottom, 1), canvas_glyph(canvas, '+', 0x2518), ink);
    canvas_fill(canvas, top, horizontal, ink);
    canvas_fill(canvas, bottom, horizontal, ink);
    if (title) {
        struct canvas edge = canvas_window(canvas, top);
        ink.style |= INK_BOLD;
        canvas_printf(&edge, 1, 0, ink, " %s ", title);
    }
    return inside;
}

/* The colour of the other half of a cell, if that is a pixel. */
static int other_pixel(const struct canvas *canvas, struct cell cell, bool wants_upper)
{
    const uint32_t upper = canvas_glyph(canvas, '"', UPPER_HALF);
    const uint32_t lower = canvas_glyph(canvas, ',', LOWER_HALF);
    if (cell.glyph == canvas_glyph(canvas, '#', FULL_BLOCK) ||
        cell.glyph == (wants_upper ? upper : lower))
        return cell.ink.fore;
    if (cell.glyph == (wants_upper ? lower : upper) && cell.ink.back != COLOUR_DEFAULT)
        return cell.ink.back;
    return NO_PIXEL;
}

void canvas_pixel(struct canvas *canvas, int x, int half_y, enum colour colour)
{
    if (half_y < 0)
        return;
    const int y = half_y / 2;
    const bool is_upper = half_y % 2 == 0;
    const uint32_t upper = canvas_glyph(canvas, '"', UPPER_HALF);
    const uint32_t lower = canvas_glyph(canvas, ',', LOWER_HALF);
    const int other = other_pixel(canvas, canvas_get(canvas, x, y), !is_upper);
    if (other == NO_PIXEL)
        canvas_put(canvas, x, y, is_upper ? upper : lower, ink(colour));
    else if (other == (int)colour || !canvas->coloured || canvas->glyphs == GLYPHS_ASCII)
        canvas_put(canvas, x, y, canvas_glyph(canvas, '#', FULL_BLOCK), ink(colour));
    else if (other == COLOUR_DEFAULT) /* which cannot be a background */
        canvas_put(canvas, x, y, is_upper ? lower : upper, ink_on(COLOUR_DEFAULT, colour));
    else
        canvas_put(canvas, x, y, is_upper ? upper : lower, ink_on(colour, (enum colour)other));
}

uint32_t canvas_shade(const struct canvas *canvas, double density)
{
    static const char ascii[] = " .:-=+*#%@";
    static const uint32_t unicode[] = {' ', LIGHT_SHADE, MEDIUM_SHADE, DARK_SHADE, FULL_BLOCK};
    density = clamp(density, 0.0, 1.0);
    return canvas_glyph(canvas, ascii[round_int(density * 9.0)], unicode[round_int(density * 4.0)]);
}
