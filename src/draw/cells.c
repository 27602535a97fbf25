#include "draw/cells.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "canvas/blocks.h"
#include "draw/box_lines.h"
#include "draw/draw.h"

static uint8_t stored_z(enum z_order z_order)
{
    return (uint8_t)(z_order - Z_BACKDROP + 1);
}

static int top_z_order(const struct spot *spot)
{
    return max_int(spot->z_order, max_int(spot->pixel_z_orders[0], spot->pixel_z_orders[1]));
}

struct spot *cells_spot(const struct draw_brush *brush, int x, int y)
{
    const struct cell_drawing *cells = (const struct cell_drawing *)brush->drawing;
    if (!rect_contains(brush->clip, x, y))
        return NULL;
    return &cells->spots[(size_t)y * (size_t)brush->drawing->size.x + (size_t)x];
}

bool cells_has_wall(const struct draw_brush *brush, const struct spot *spot, int half)
{
    const int z_order =
        half < 0 ? top_z_order(spot) : max_int(spot->z_order, spot->pixel_z_orders[half]);
    return brush->style.z_order < Z_WALL && z_order == stored_z(Z_WALL);
}

void cells_note_wall(const struct draw_brush *brush, int x, int y, struct box wall)
{
    struct spot *spot = cells_spot(brush, x, y);
    const struct vec2 size = box_size(wall);
    const struct vec2 middle = box_centre(wall);
    ((struct cell_drawing *)brush->drawing)->has_walls |= brush->style.z_order == Z_WALL;
    if (spot && size.x <= 2.0 * size.y)
        spot->wall_x = (uint8_t)clamp_int(floor_int(256.0 * (middle.x - x)), 0, 255);
    if (spot && size.x >= 2.0 * size.y)
        spot->wall_y = (uint8_t)clamp_int(floor_int(256.0 * (middle.y - y)), 0, 255);
}

static struct ink ink_of(struct style style)
{
    struct ink cell_ink = style.is_badge  ? ink_reverse(style.colour)
                          : style.is_bold ? ink_bold(style.colour)
                                          : ink(style.colour);
    return ink_with_priority(cell_ink, style.is_decoration        ? PRIORITY_DECORATION
                                       : style.z_order == Z_MOVER ? PRIORITY_URGENT
                                                                  : PRIORITY_NORMAL);
}

/* A glyph over two pixels takes one of them as its background, so that it cuts no hole. */
static void show_glyph(const struct draw_brush *brush, struct spot *spot, int x, int y,
                       uint32_t glyph)
{
    struct canvas *canvas = brush->drawing->canvas;
    struct ink cell_ink = ink_of(brush->style);
    const int lower = spot->pixel_z_orders[1] <= spot->pixel_z_orders[0];
    if (canvas_has_pixels(canvas) && spot->pixel_z_orders[lower] && !brush->style.is_badge &&
        spot->pixel_colours[lower] != cell_ink.fore)
        cell_ink.back = spot->pixel_colours[lower];
    spot->z_order = stored_z(brush->style.z_order);
    canvas_put(canvas, x, y, glyph, cell_ink);
}

/* Takes a spot for the brush, or gives null if something higher is there. Its bits are kept only if
 * they are of this kind and z-order. */
static struct spot *claim(const struct draw_brush *brush, int x, int y, enum spot_kind kind)
{
    struct spot *spot = cells_spot(brush, x, y);
    if (!spot || top_z_order(spot) > stored_z(brush->style.z_order))
        return NULL;
    if (spot->kind != kind || spot->z_order != stored_z(brush->style.z_order))
        spot->bits = 0;
    spot->kind = (uint8_t)kind;
    return spot;
}

void cells_glyph(const struct draw_brush *brush, int x, int y, uint32_t glyph)
{
    struct spot *spot = claim(brush, x, y, SPOT_GLYPH);
    if (spot)
        show_glyph(brush, spot, x, y, glyph);
}

void cells_braille(const struct draw_brush *brush, int dot_x, int dot_y)
{
    struct spot *spot =
        dot_x < 0 || dot_y < 0 ? NULL : claim(brush, dot_x / 2, dot_y / 4, SPOT_BRAILLE);
    const uint8_t bit = (uint8_t)braille_bit(dot_x & 1, dot_y & 3);
    if (!spot || (spot->bits & bit && spot->colour == brush->style.colour))
        return;
    spot->bits |= bit;
    spot->colour = (uint8_t)brush->style.colour;
    show_glyph(brush, spot, dot_x / 2, dot_y / 4, BRAILLE_BLANK | spot->bits);
}

void cells_pixel(const struct draw_brush *brush, int x, int half_y)
{
    struct canvas *canvas = brush->drawing->canvas;
    struct spot *spot = half_y < 0 ? NULL : cells_spot(brush, x, half_y / 2);
    const uint8_t z_order = stored_z(brush->style.z_order);
    const int y = half_y / 2;
    const int half = half_y % 2;
    if (!spot || spot->pixel_z_orders[half] > z_order)
        return;
    spot->pixel_z_orders[half] = z_order;
    spot->pixel_colours[half] = (uint8_t)brush->style.colour;
    if (spot->z_order > z_order)
        return;
    spot->kind = SPOT_EMPTY;
    spot->z_order = 0;

    /* The default colour cannot be a background, so a pixel of that colour must be the foreground.
     */
    const int other = 1 - half;
    const int fore =
        spot->pixel_z_orders[other] && spot->pixel_colours[other] == COLOUR_DEFAULT ? other : half;
    struct ink cell_ink = ink_of(brush->style);
    uint32_t glyph = fore == 0 ? UPPER_HALF : LOWER_HALF;
    cell_ink.style = 0;
    cell_ink.fore = spot->pixel_colours[fore];
    if (spot->pixel_z_orders[other] &&
        (!canvas->coloured || spot->pixel_colours[0] == spot->pixel_colours[1]))
        glyph = FULL_BLOCK;
    else if (spot->pixel_z_orders[other])
        cell_ink.back = spot->pixel_colours[1 - fore];
    canvas_put(canvas, x, y, glyph, cell_ink);
}

uint32_t cells_character(const struct draw_brush *brush, char fallback)
{
    const struct style *style = &brush->style;
    if (style->unicode && brush->drawing->canvas->glyphs != GLYPHS_ASCII)
        return style->unicode;
    return (uint32_t)(style->ascii ? style->ascii : fallback);
}

static void rule_cell(const struct draw_brush *brush, struct box line, int x, int y, unsigned arms)
{
    const struct canvas *canvas = brush->drawing->canvas;
    struct spot *spot = claim(brush, x, y, SPOT_RULE);
    if (!spot)
        return;
    cells_note_wall(brush, x, y, line);
    spot->bits |= (uint8_t)arms;

    /* A line that only ends here crosses the whole cell, so that it is not taken for shorter. */
    arms = spot->bits;
    if (arms == BOX_LEFT || arms == BOX_RIGHT)
        arms = BOX_LEFT | BOX_RIGHT;
    else if (arms == BOX_UP || arms == BOX_DOWN)
        arms = BOX_UP | BOX_DOWN;
    struct draw_brush plain = *brush;
    plain.style.is_bold = false;
    show_glyph(&plain, spot, x, y,
               canvas->glyphs == GLYPHS_ASCII && brush->style.ascii
                   ? (uint32_t)brush->style.ascii
                   : box_line_glyph(canvas, arms,
                                    brush->style.is_bold && canvas->glyphs == GLYPHS_BRAILLE));
}

/*
 * The cell in which a rule ends, going by `step`. A wall that stops just short of the middle of
 * another, as one that abuts it does, goes on into that one's cell.
 */
static struct point end_of_rule(const struct draw_brush *brush, struct vec2 end, struct point step)
{
    const struct point cell = {floor_int(end.x), floor_int(end.y)};
    const struct point next = {cell.x + step.x, cell.y + step.y};
    const struct spot *spot = cells_spot(brush, next.x, next.y);
    if (brush->style.z_order != Z_WALL || !spot || spot->kind != SPOT_RULE ||
        spot->z_order != stored_z(Z_WALL))
        return cell;
    const double gap = step.x != 0 ? fabs(next.x + spot->wall_x / 256.0 - end.x)
                                   : 2.0 * fabs(next.y + spot->wall_y / 256.0 - end.y);
    return gap < 1.0 ? next : cell;
}

static void cells_rule(const struct draw_brush *brush, struct box line)
{
    const struct rect clip = brush->clip;
    const struct point step = {line.high.x > line.low.x, line.high.y > line.low.y};
    const struct point from = end_of_rule(brush, line.low, (struct point){-step.x, -step.y});
    const struct point to = end_of_rule(brush, line.high, step);
    for (int y = max_int(from.y, clip.y); y <= min_int(to.y, clip.y + clip.rows - 1); y++) {
        for (int x = max_int(from.x, clip.x); x <= min_int(to.x, clip.x + clip.cols - 1); x++) {
            const unsigned arms = (x > from.x ? BOX_LEFT : 0U) | (x < to.x ? BOX_RIGHT : 0U) |
                                  (y > from.y ? BOX_UP : 0U) | (y < to.y ? BOX_DOWN : 0U);
            if (brush->style.line != LINE_DOTS || from.x == to.x || (x - clip.x) % 2 == 0)
                rule_cell(brush, line, x, y, arms);
        }
    }
}

static void cells_mark(const struct draw_brush *brush, struct vec2 at)
{
    cells_glyph(brush, floor_int(at.x), floor_int(at.y), cells_character(brush, '*'));
}

/* Text is of no use in part, so it covers whatever is there. */
static void cells_text(const struct draw_brush *brush, struct vec2 at, enum draw_anchor anchor,
                       const char *text)
{
    const int width = canvas_text_width(text);
    const int y = floor_int(at.y);
    const int first = anchor == ANCHOR_LEFT    ? floor_int(at.x + 1e-6)
                      : anchor == ANCHOR_RIGHT ? floor_int(at.x - 1e-6) + 1 - width
                                               : floor_int(at.x) - width / 2;
    struct canvas window = canvas_window(brush->drawing->canvas, brush->clip);
    canvas_text(&window, first - brush->clip.x, y - brush->clip.y, ink_of(brush->style), text);
    for (int x = first; x < first + width; x++) {
        struct spot *spot = cells_spot(brush, x, y);
        if (spot) {
            spot->kind = SPOT_GLYPH;
            spot->z_order = stored_z(brush->style.z_order > Z_MARK ? brush->style.z_order : Z_MARK);
        }
    }
}

static void cells_release(struct drawing *drawing)
{
    free(((struct cell_drawing *)drawing)->spots);
    free(drawing);
}

struct drawing *drawing_on_canvas(struct canvas *canvas)
{
    static const struct backend backend = {
        cells_curve, cells_rule,       cells_polygon, cells_box,     cells_disc,   cells_mark,
        cells_text,  glyph_cell_width, cells_field,   cells_skyline, cells_release};
    const size_t count = (size_t)canvas->cols * (size_t)canvas->rows;
    struct cell_drawing *cells = memory_new(1, sizeof *cells);
    cells->drawing =
        (struct drawing){.backend = &backend,
                         .size = {canvas->cols, canvas->rows},
                         .canvas = canvas,
                         .dots_per_column = canvas->glyphs == GLYPHS_BRAILLE ? 2.0 : 1.0,
                         .sample_cols = 1.0,
                         .strip_cols = 0.2};
    cells->spots = memory_new(count, sizeof *cells->spots);
    for (size_t i = 0; i < count; i++)
        cells->spots[i].wall_x = cells->spots[i].wall_y = 128;
    return &cells->drawing;
}
