/* Takes shapes from a pane's world to columns and rows, and hands them to the back end. */
#include "draw/draw.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "draw/backend.h"

enum { LONGEST_TEXT = 1024 };

void drawing_free(struct drawing *drawing)
{
    drawing->backend->release(drawing);
}

struct rect drawing_bounds(const struct drawing *drawing)
{
    return (struct rect){0, 0, drawing->size.x, drawing->size.y};
}

struct canvas *drawing_canvas(const struct drawing *drawing)
{
    return drawing->canvas;
}

double drawing_dots_per_column(const struct drawing *drawing)
{
    return drawing->dots_per_column;
}

double drawing_text_width(const struct drawing *drawing, const char *text)
{
    return glyph_text_width(text, drawing->backend->glyph_width);
}

double pane_sample_width(const struct pane *pane)
{
    return pane->drawing->sample_cols / fabs(pane->camera.scale.x);
}

static bool is_in_view(const struct draw_brush *brush, struct box box)
{
    return brush->clip.cols > 0 && brush->clip.rows > 0 &&
           boxes_meet(box_of_rect(brush->clip), box);
}

void draw_polyline(const struct pane *pane, struct style style, const struct vec2 *points,
                   size_t count)
{
    struct polyline polyline = polyline_begin(pane, style);
    for (size_t i = 0; i < count; i++)
        polyline_to(&polyline, points[i]);
    polyline_end(&polyline);
}

void draw_line(const struct pane *pane, struct style style, struct vec2 from, struct vec2 to)
{
    draw_polyline(pane, style, (const struct vec2[]){from, to}, 2);
}

void draw_circle(const struct pane *pane, struct style style, struct vec2 centre, double radius)
{
    const double dots = radius * fabs(pane->camera.scale.x) * pane->drawing->dots_per_column;
    const int sides = clamp_int(floor_int(4.0 * dots), 12, 180);
    struct polyline rim = polyline_begin(pane, style);
    for (int side = 0; side <= sides; side++)
        polyline_to(&rim, vec2_along(centre, vec2_at_angle(2.0 * M_PI * side / sides), radius));
    polyline_end(&rim);
}

void draw_rule(const struct pane *pane, struct style style, struct vec2 from, struct vec2 to)
{
    const struct draw_brush brush = brush_for(pane, style);
    const struct box line = box_between(backend_position(pane, from), backend_position(pane, to));
    if (is_in_view(&brush, line))
        pane->drawing->backend->rule(&brush, line);
}

void draw_frame(const struct pane *pane, struct style style, struct box box)
{
    draw_rule(pane, style, box.low, vec2(box.high.x, box.low.y));
    draw_rule(pane, style, box.low, vec2(box.low.x, box.high.y));
    draw_rule(pane, style, vec2(box.high.x, box.low.y), box.high);
    draw_rule(pane, style, vec2(box.low.x, box.high.y), box.high);
}

void draw_polygon(const struct pane *pane, struct style style, const struct vec2 *corners,
                  size_t count)
{
    const struct draw_brush brush = brush_for(pane, style);
    struct vec2 *placed = memory_new(count, sizeof *placed);
    struct box bounds = box_empty();
    for (size_t i = 0; i < count; i++) {
        placed[i] = backend_position(pane, corners[i]);
        bounds = box_including(bounds, placed[i]);
    }
    if (count >= 3 && is_in_view(&brush, bounds))
        pane->drawing->backend->polygon(&brush, placed, count);
    free(placed);
}

void draw_box(const struct pane *pane, struct style style, struct box box)
{
    const struct draw_brush brush = brush_for(pane, style);
    const struct box placed =
        box_between(backend_position(pane, box.low), backend_position(pane, box.high));
    if (is_in_view(&brush, placed))
        pane->drawing->backend->box(&brush, placed);
}

void draw_disc(const struct pane *pane, struct style style, struct vec2 centre, double radius)
{
    const struct draw_brush brush = brush_for(pane, style);
    const struct vec2 at = backend_position(pane, centre);
    const struct vec2 radii = {clamp(radius * fabs(pane->camera.scale.x), 0.0, BACKEND_FARTHEST),
                               clamp(radius * fabs(pane->camera.scale.y), 0.0, BACKEND_FARTHEST)};
    if (is_in_view(&brush, (struct box){vec2_sub(at, radii), vec2_add(at, radii)}))
        pane->drawing->backend->disc(&brush, at, radii);
}

void draw_mark(const struct pane *pane, struct style style, struct vec2 at)
{
    const struct draw_brush brush = brush_for(pane, style);
    const struct vec2 placed = backend_position(pane, at);
    if (is_in_view(&brush, (struct box){placed, placed}))
        pane->drawing->backend->mark(&brush, placed);
}

void draw_badge(const struct pane *pane, enum colour colour, struct vec2 at, char letter)
{
    draw_mark(pane, STYLE(colour, .z_order = Z_MARK, .ascii = letter, .is_badge = true), at);
}

static double put_text(const struct pane *pane, struct style style, struct vec2 at,
                       enum draw_anchor anchor, const char *text)
{
    const struct draw_brush brush = brush_for(pane, style);
    const struct vec2 placed = backend_position(pane, at);
    if (*text && is_in_view(&brush, (struct box){placed, placed}))
        pane->drawing->backend->text(&brush, placed, anchor, text);
    return drawing_text_width(pane->drawing, text);
}

double draw_label(const struct pane *pane, struct style style, struct vec2 at,
                  enum draw_anchor anchor, const char *format, ...)
{
    char text[LONGEST_TEXT];
    va_list args;
    va_start(args, format);
    vsnprintf(text, sizeof text, format, args);
    va_end(args);
    return put_text(pane, style, at, anchor, text);
}

void draw_text(struct drawing *drawing, struct rect *row, struct style style, const char *format,
               ...)
{
    char text[LONGEST_TEXT];
    va_list args;
    va_start(args, format);
    vsnprintf(text, sizeof text, format, args);
    va_end(args);
    const struct pane pane = pane_of_cells(drawing, *row);
    rect_take_left(row, floor_int(ceil(put_text(&pane, style, vec2(0.0, 0.5), ANCHOR_LEFT, text))));
}

int draw_paragraph(struct drawing *drawing, struct rect area, struct style style, const char *text)
{
    int rows = 0;
    for (text += strspn(text, " "); *text && area.cols > 0; text += strspn(text, " "), rows++) {
        const char *end = glyph_line_end(text, area.cols, drawing->backend->glyph_width);
        if (rows < area.rows)
            draw_text(drawing, &(struct rect){area.x, area.y + rows, area.cols, 1}, style, "%.*s",
                      (int)(end - text), text);
        text = end;
    }
    return rows;
}

void draw_field(const struct pane *pane, const struct draw_field *field)
{
    const struct draw_brush brush = brush_for(pane, STYLE(COLOUR_DEFAULT));
    const struct box where = box_size(field->extent).x > 0.0
                                 ? box_between(pane_project(pane, field->extent.low),
                                               pane_project(pane, field->extent.high))
                                 : box_of_rect(brush.clip);
    if (is_in_view(&brush, where))
        pane->drawing->backend->field(pane, field, where);
}

void draw_skyline(const struct pane *pane, struct style style, const struct draw_skyline *skyline)
{
    const struct draw_brush brush = brush_for(pane, style);
    if (is_in_view(&brush, box_of_rect(brush.clip)))
        pane->drawing->backend->skyline(&brush, pane, skyline);
}
