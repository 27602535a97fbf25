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

struct rect rect_take_top(struct rect *rect, int rows)
{
    const struct rect strip = {rect->x, rect->y, rect->cols, clamp_int(rows, 0, rect->rows)};
    rect->y += strip.rows;
    rect->rows -= strip.rows;
    return strip;
}

struct rect rect_take_bottom(struct rect *rect, int rows)
{
    rows = clamp_int(rows, 0, rect->rows);
    rect->rows -= rows;
    return (struct rect){rect->x, rect->y + rect->rows, rect->cols, rows};
}

struct rect rect_take_left(struct rect *rect, int cols)
{
    const struct rect strip = {rect->x, rect->y, clamp_int(cols, 0, rect->cols), rect->rows};
    rect->x += strip.cols;
    rect->cols -= strip.cols;
    return strip;
}

struct rect rect_take_right(struct rect *rect, int cols)
{
    cols = clamp_int(cols, 0, rect->cols);
    rect->cols -= cols;
    return (struct rect){rect->x + rect->cols, rect->y, cols, rect->rows};
}

struct rect rect_centred(struct rect outer, int cols, int rows)
{
    cols = clamp_int(cols, 0, outer.cols);
    rows = clamp_int(rows, 0, outer.rows);
    return (struct rect){outer.x + (outer.cols - cols) / 2, outer.y + (outer.rows - rows) / 2, cols,
                         rows};
}

static struct rect clipped(const struct canvas *canvas, struct rect rect)
{
    const int left = clamp_int(rect.x, 0, canvas->cols);
    const int top = clamp_int(rect.y, 0, canvas->rows);
    return (struct rect){left, top, clamp_int(rect.x + rect.cols, left, canvas->cols) - left,
                         clamp_int(rect.y + rect.rows, top, canvas->rows) - top};
}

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
    rect = clipped(canvas, rect);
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

static bool is_among(uint32_t glyph, const uint32_t (*ranges)[2], size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (glyph >= ranges[i][0] && glyph <= ranges[i][1])
            return true;
    return false;
}

/* The scripts that Unicode's East Asian Width has always called wide, and the emoji faces. */
bool glyph_is_wide(uint32_t glyph)
{
    static const uint32_t ranges[][2] = {
        {0x1100, 0x115f}, {0x3000, 0x3029}, {0x3030, 0x303e},   {0x3041, 0x3096},  {0x309b, 0x30ff},
        {0x3105, 0x312f}, {0x3131, 0x318e}, {0x3400, 0x4dbf},   {0x4e00, 0x9fff},  {0xac00, 0xd7a3},
        {0xf900, 0xfa6d}, {0xff01, 0xff60}, {0x1f600, 0x1f64f}, {0x20000, 0x3134a}};
    return (glyph < 0x1160 || glyph >= 0x3000) && is_among(glyph, ranges, COUNT_OF(ranges));
}

/* Accents that follow their letter, as in the names of files on macOS, are left out. */
static int glyph_width(uint32_t glyph)
{
    static const uint32_t marks[][2] = {{0x0300, 0x036f}, {0x3099, 0x309a}, {0xfe00, 0xfe0f}};
    if (glyph < marks[0][0])
        return 1;
    return is_among(glyph, marks, COUNT_OF(marks)) ? 0 : glyph_is_wide(glyph) ? 2 : 1;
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

/* Known to be one column wide, without asking a locale that may not be the terminal's. */
static bool is_narrow(uint32_t glyph)
{
    static const uint32_t ranges[][2] = {
        {0x2500, 0x25fc}, {0x2800, 0x28ff}, {0x00a1, 0x00ac}, {0x00ae, 0x02ff}, {0x0391, 0x03a1},
        {0x03a3, 0x0482}, {0x048a, 0x052f}, {0x1e00, 0x1eff}, {0x2010, 0x2027}, {0x2030, 0x205e},
        {0x2190, 0x2319}, {0x2600, 0x2613}, {0x2638, 0x2647}, {0x2654, 0x266f}, {0x2713, 0x2727}};
    return is_among(glyph, ranges, COUNT_OF(ranges)) ||
           (glyph >= FIRST_SEXTANT && glyph <= LAST_SEXTANT);
}

static uint32_t held_as(const struct canvas *canvas, uint32_t glyph)
{
    if (glyph >= ' ' && glyph <= '~')
        return glyph;
    return canvas->glyphs != GLYPHS_ASCII && is_narrow(glyph) ? glyph : '?';
}

void canvas_put(struct canvas *canvas, int x, int y, uint32_t glyph, struct ink ink)
{
    if (rect_contains(canvas_bounds(canvas), x, y))
        *cell_at(canvas, x, y) = (struct cell){held_as(canvas, glyph), ink};
}

void canvas_fill(struct canvas *canvas, struct rect rect, uint32_t glyph, struct ink ink)
{
    const struct cell cell = {held_as(canvas, glyph), ink};
    rect = clipped(canvas, rect);
    for (int y = rect.y; y < rect.y + rect.rows; y++)
        for (int x = rect.x; x < rect.x + rect.cols; x++)
            *cell_at(canvas, x, y) = cell;
}

uint32_t canvas_glyph(const struct canvas *canvas, char plain, uint32_t fancy)
{
    return canvas->glyphs == GLYPHS_ASCII ? (uint32_t)plain : fancy;
}

/* Returns the column after it. */
static int put_character(struct canvas *canvas, int x, int y, uint32_t glyph, struct ink ink)
{
    const int width = glyph_width(glyph);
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
    int width = 0;
    while (*text)
        width += glyph_width(utf8_next(&text));
    return width;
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

/* Where a line of at most `cols` that starts at `text` should end. */
static const char *line_break(const char *text, int cols)
{
    const char *space = NULL;
    int used = 0;
    for (const char *next = text; *text; text = next) {
        const int width = glyph_width(utf8_next(&next));
        if (*text == ' ')
            space = text;
        if (used > 0 && used + width > cols)
            return space ? space : text;
        used += width;
    }
    return text;
}

int canvas_paragraph(struct canvas *canvas, struct rect rect, struct ink ink, const char *text)
{
    int rows = 0;
    for (text += strspn(text, " "); *text && rect.cols > 0; text += strspn(text, " "), rows++) {
        const char *end = line_break(text, rect.cols);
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
    const uint32_t upright = canvas_glyph(canvas, '|', VERTICAL_LINE);
    const uint32_t level = canvas_glyph(canvas, '-', HORIZONTAL_LINE);
    canvas_fill(canvas, rect_take_left(&inside, 1), upright, ink);
    canvas_fill(canvas, rect_take_right(&inside, 1), upright, ink);
    canvas_fill(canvas, rect_take_left(&top, 1), canvas_glyph(canvas, '+', 0x250c), ink);
    canvas_fill(canvas, rect_take_right(&top, 1), canvas_glyph(canvas, '+', 0x2510), ink);
    canvas_fill(canvas, rect_take_left(&bottom, 1), canvas_glyph(canvas, '+', 0x2514), ink);
    canvas_fill(canvas, rect_take_right(&bottom, 1), canvas_glyph(canvas, '+', 0x2518), ink);
    canvas_fill(canvas, top, level, ink);
    canvas_fill(canvas, bottom, level, ink);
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
    static const char plain[] = " .:-=+*#%@";
    static const uint32_t fancy[] = {' ', LIGHT_SHADE, MEDIUM_SHADE, DARK_SHADE, FULL_BLOCK};
    density = clamp(density, 0.0, 1.0);
    return canvas_glyph(canvas, plain[round_int(density * 9.0)], fancy[round_int(density * 4.0)]);
}
