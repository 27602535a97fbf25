/* Filled shapes and fields in cells. */
#include <stdlib.h>

#include "base/compare.h"
#include "base/maths.h"
#include "base/memory.h"
#include "canvas/blocks.h"
#include "canvas/mosaic.h"
#include "draw/cells.h"

/* In ASCII, ground that climbs more rows to a column than this is drawn with slashes. */
#define STEEP 0.45

/* Half blocks if colour tells fills apart, or if the fill has no character to do that. */
static int pixels_a_row(const struct draw_brush *brush)
{
    const struct canvas *canvas = brush->drawing->canvas;
    return canvas->glyphs != GLYPHS_ASCII && (canvas->coloured || !brush->style.unicode) ? 2 : 1;
}

/* Fills columns [first, end) of row `y`, of which there are `per_row` to a row of cells. */
static void fill_span(const struct draw_brush *brush, int per_row, int y, int first, int end)
{
    const struct rect clip = brush->clip;
    for (int x = max_int(first, clip.x); x < min_int(end, clip.x + clip.cols); x++) {
        if (per_row == 2)
            cells_pixel(brush, x, y);
        else
            cells_glyph(brush, x, y, cells_character(brush, '#'));
    }
}

void cells_polygon(const struct draw_brush *brush, const struct vec2 *corners, size_t count)
{
    const int per_row = pixels_a_row(brush);
    double *crossings = memory_new(count, sizeof *crossings);
    struct box bounds = box_empty();
    for (size_t i = 0; i < count; i++)
        bounds = box_including(bounds, corners[i]);
    bounds = box_common(bounds, box_of_rect(brush->clip));

    for (int y = floor_int(bounds.low.y * per_row); y < bounds.high.y * per_row; y++) {
        const double scan_y = (y + 0.5) / per_row;
        size_t found = 0;
        for (size_t i = 0; i < count; i++) {
            const struct vec2 a = corners[i];
            const struct vec2 b = corners[(i + 1) % count];
            if ((a.y <= scan_y) != (b.y <= scan_y))
                crossings[found++] = lerp(a.x, b.x, (scan_y - a.y) / (b.y - a.y));
        }
        qsort(crossings, found, sizeof *crossings, compare_doubles);
        for (size_t i = 0; i + 1 < found; i += 2)
            fill_span(brush, per_row, y, round_int(crossings[i]), round_int(crossings[i + 1]));
    }
    free(crossings);
}

/* The first pixel along one axis, as x, and the one after the last, as y. Rounding a thin box's
 * length, and not each of its edges, draws equal walls equally thick. */
static struct point pixel_span(double low, double high)
{
    if (high - low >= 2.5)
        return (struct point){round_int(low), round_int(high)};
    const int length = max_int(round_int(high - low), 1);
    const int first = round_int((low + high - length) / 2.0 - 1e-6);
    return (struct point){first, first + length};
}

void cells_box(const struct draw_brush *brush, struct box box)
{
    const int per_row = pixels_a_row(brush);
    const struct rect clip = brush->clip;
    const struct point across = pixel_span(box.low.x, box.high.x);
    const struct point down = pixel_span(box.low.y * per_row, box.high.y * per_row);
    for (int y = max_int(down.x, clip.y * per_row);
         y < min_int(down.y, (clip.y + clip.rows) * per_row); y++) {
        fill_span(brush, per_row, y, across.x, across.y);
        for (int x = max_int(across.x, clip.x); x < min_int(across.y, clip.x + clip.cols); x++)
            cells_note_wall(brush, x, y / per_row, box);
    }
}

/* A bit for each dot of a cell that the disc covers. */
static unsigned dots_in_disc(struct point grid, int x, int y, struct vec2 centre, struct vec2 radii)
{
    unsigned dots = 0;
    for (int dot = 0; dot < grid.x * grid.y; dot++) {
        const int row = dot / grid.x;
        const struct vec2 at = {x + (dot % grid.x + 0.5) / grid.x, y + (row + 0.5) / grid.y};
        if (square((at.x - centre.x) / radii.x) + square((at.y - centre.y) / radii.y) <= 1.0)
            dots |= 1U << dot;
    }
    return dots;
}

void cells_disc(const struct draw_brush *brush, struct vec2 centre, struct vec2 radii)
{
    const struct canvas *canvas = brush->drawing->canvas;
    const bool is_solid = pixels_a_row(brush) == 2;
    if (radii.x < DRAW_MIN_DISC_COLS || radii.y < 0.5 * DRAW_MIN_DISC_COLS) {
        cells_glyph(brush, floor_int(centre.x), floor_int(centre.y),
                    is_solid && canvas->glyphs == GLYPHS_BRAILLE ? BLACK_CIRCLE
                                                                 : cells_character(brush, '@'));
        return;
    }
    const struct point grid = is_solid ? mosaic_grid(canvas) : (struct point){1, 1};
    const struct box bounds = box_common(
        (struct box){vec2_sub(centre, radii), vec2_add(centre, radii)}, box_of_rect(brush->clip));
    for (int y = floor_int(bounds.low.y); y < bounds.high.y; y++) {
        for (int x = floor_int(bounds.low.x); x < bounds.high.x; x++) {
            const unsigned dots = dots_in_disc(grid, x, y, centre, radii);
            if (dots == 0)
                continue;
            const uint32_t glyph =
                is_solid ? mosaic_glyph(grid, dots) : cells_character(brush, '@');
            if (glyph == UPPER_HALF || glyph == FULL_BLOCK)
                cells_pixel(brush, x, 2 * y);
            if (glyph == LOWER_HALF || glyph == FULL_BLOCK)
                cells_pixel(brush, x, 2 * y + 1);
            else if (glyph != UPPER_HALF)
                cells_glyph(brush, x, y, glyph);
        }
    }
}

void cells_field(const struct pane *pane, const struct draw_field *field, struct box where)
{
    struct draw_brush brush = brush_for(pane, STYLE(COLOUR_DEFAULT));
    const struct canvas *canvas = pane->drawing->canvas;
    const int per_row = canvas_has_pixels(canvas) && !field->is_overlay ? 2 : 1;
    where = box_common(where, box_of_rect(brush.clip));

    for (int x = round_int(where.low.x); x < round_int(where.high.x); x++) {
        struct field_tint tint = tint_none();
        for (int first = round_int(where.low.y * per_row), y = first;
             y < round_int(where.high.y * per_row); y++) {
            const bool is_shared = field->is_costly && per_row == 2;
            const double row = is_shared ? floor(0.5 * y) + 0.5 : (y + 0.5) / per_row;
            if (!is_shared || y == first || y % 2 == 0)
                tint = field->sample(field->context, pane_unproject(pane, vec2(x + 0.5, row)));
            if (tint.kind == TINT_NONE)
                continue;
            brush.style = STYLE(
                tint.kind == TINT_FLAT ? tint.colour : colour_on_ramp(tint.colour, tint.level),
                .z_order = Z_BACKDROP, .ascii = tint.ascii, .unicode = tint.unicode);
            fill_span(&brush, per_row, y, x, x + 1);
        }
    }
}

/* For a cell whose lower part is ground. */
static uint32_t block_glyph(const struct canvas *canvas, double filled)
{
    if (canvas->glyphs == GLYPHS_BLOCKS)
        return filled < 0.72 ? LOWER_HALF : FULL_BLOCK;
    return LOWER_EIGHTH + (uint32_t)clamp_int(round_int(8.0 * filled) - 1, 0, 7);
}

/*
 * In ASCII the ground is an outline over a light fill, against which a path stands out. `left` and
 * `right` are the surface in the columns beside this one.
 */
static uint32_t outline_glyph(int y, double left, double surface, double right)
{
    const double filled = y + 1 - surface;
    const bool faces_left = isfinite(left) && y + 1 - left < 1.0 - SKYLINE_CLEARANCE;
    const bool faces_right = isfinite(right) && y + 1 - right < 1.0 - SKYLINE_CLEARANCE;

    if (filled >= 2.0 - SKYLINE_CLEARANCE)
        return faces_left || faces_right ? '|' : ':';
    if (faces_left && left - surface > STEEP && right < surface + STEEP)
        return '/';
    if (faces_right && right - surface > STEEP && left < surface + STEEP)
        return '\\';
    return filled < 0.45 ? '_' : filled < 0.8 ? '-' : '"';
}

void cells_skyline(const struct draw_brush *brush, const struct pane *pane,
                   const struct draw_skyline *skyline)
{
    const struct canvas *canvas = brush->drawing->canvas;
    const struct rect clip = brush->clip;
    double left = skyline_row(pane, skyline, clip.x - 1, clip.x);
    double surface = skyline_row(pane, skyline, clip.x, clip.x + 1);

    for (int x = clip.x; x < clip.x + clip.cols; x++) {
        const double right = skyline_row(pane, skyline, x + 1, x + 2);
        for (int y = max_int(floor_int(surface), clip.y); y < clip.y + clip.rows; y++) {
            const double filled = fmin(y + 1 - surface, 1.0);
            if (filled >= 1.0 - SKYLINE_CLEARANCE)
                cells_glyph(brush, x, y,
                            canvas->glyphs == GLYPHS_ASCII ? outline_glyph(y, left, surface, right)
                                                           : block_glyph(canvas, filled));
        }
        left = surface;
        surface = right;
    }
}
