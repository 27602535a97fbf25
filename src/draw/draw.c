/* Takes shapes from a pane's world to columns and rows, and hands them to the back end. */
#include "draw/draw.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "draw/backend.h"

enum { LONGEST_TEXT = 1024 };

/* In columns or rows: what is farther off than this is brought in to it. */
#define FARTHEST 1e6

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
    return drawing->fineness;
}

double drawing_text_width(const struct drawing *drawing, const char *text)
{
    return drawing->backend->text_width(text);
}

struct pane pane_of_cells(struct drawing *drawing, struct rect area)
{
    return pane_of(drawing, (struct camera){area, {0.5 * area.cols, 0.5 * area.rows}, {1.0, 1.0}});
}

struct vec2 pane_project(const struct pane *pane, struct vec2 world)
{
    return camera_project(&pane->camera, vec2(pane->log_x ? log10(world.x) : world.x,
                                              pane->log_y ? log10(world.y) : world.y));
}

struct vec2 pane_unproject(const struct pane *pane, struct vec2 position)
{
    const struct vec2 at = camera_unproject(&pane->camera, position);
    return vec2(pane->log_x ? pow(10.0, at.x) : at.x, pane->log_y ? pow(10.0, at.y) : at.y);
}

struct box pane_visible(const struct pane *pane)
{
    const struct box area = box_of_rect(pane->camera.area);
    return box_between(pane_unproject(pane, area.low), pane_unproject(pane, area.high));
}

double pane_sample_width(const struct pane *pane)
{
    return pane->drawing->sample_cols / fabs(pane->camera.scale.x);
}

struct brush brush_for(const struct pane *pane, struct style style)
{
    const struct rect area = pane->camera.area;
    const struct point size = pane->drawing->size;
    const int left = clamp_int(area.x, 0, size.x);
    const int top = clamp_int(area.y, 0, size.y);
    return (struct brush){pane->drawing,
                          {left, top, clamp_int(area.x + area.cols, left, size.x) - left,
                           clamp_int(area.y + area.rows, top, size.y) - top},
                          style};
}

static struct vec2 place(const struct pane *pane, struct vec2 world)
{
    const struct vec2 at = pane_project(pane, world);
    return vec2(clamp(at.x, -FARTHEST, FARTHEST), clamp(at.y, -FARTHEST, FARTHEST));
}

static bool shows(const struct brush *brush, struct box box)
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
    const double dots = radius * fabs(pane->camera.scale.x) * pane->drawing->fineness;
    const int sides = clamp_int(floor_int(4.0 * dots), 12, 180);
    struct polyline rim = polyline_begin(pane, style);
    for (int side = 0; side <= sides; side++)
        polyline_to(&rim, vec2_along(centre, vec2_at_angle(2.0 * M_PI * side / sides), radius));
    polyline_end(&rim);
}

void draw_rule(const struct pane *pane, struct style style, struct vec2 from, struct vec2 to)
{
    const struct brush brush = brush_for(pane, style);
    const struct box line = box_between(place(pane, from), place(pane, to));
    if (shows(&brush, line))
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
    const struct brush brush = brush_for(pane, style);
    struct vec2 *placed = memory_new(count, sizeof *placed);
    struct box bounds = box_empty();
    for (size_t i = 0; i < count; i++) {
        placed[i] = place(pane, corners[i]);
        bounds = box_including(bounds, placed[i]);
    }
    if (count >= 3 && shows(&brush, bounds))
        pane->drawing->backend->polygon(&brush, placed, count);
    free(placed);
}

void draw_box(const struct pane *pane, struct style style, struct box box)
{
    const struct brush brush = brush_for(pane, style);
    const struct box placed = box_between(place(pane, box.low), place(pane, box.high));
    if (shows(&brush, placed))
        pane->drawing->backend->box(&brush, placed);
}

void draw_disc(const struct pane *pane, struct style style, struct vec2 centre, double radius)
{
    const struct brush brush = brush_for(pane, style);
    const struct vec2 at = place(pane, centre);
    const struct vec2 radii = {clamp(radius * fabs(pane->camera.scale.x), 0.0, FARTHEST),
                               clamp(radius * fabs(pane->camera.scale.y), 0.0, FARTHEST)};
    if (shows(&brush, (struct box){vec2_sub(at, radii), vec2_add(at, radii)}))
        pane->drawing->backend->disc(&brush, at, radii);
}

void draw_mark(const struct pane *pane, struct style style, struct vec2 at)
{
    const struct brush brush = brush_for(pane, style);
    const struct vec2 placed = place(pane, at);
    if (shows(&brush, (struct box){placed, placed}))
        pane->drawing->backend->mark(&brush, placed);
}

void draw_badge(const struct pane *pane, enum colour colour, struct vec2 at, char letter)
{
    draw_mark(pane, STYLE(colour, .z_order = Z_MARK, .ascii = letter, .is_badge = true), at);
}

static double put_text(const struct pane *pane, struct style style, struct vec2 at,
                       enum anchor anchor, const char *text)
{
    const struct brush brush = brush_for(pane, style);
    const struct vec2 placed = place(pane, at);
    if (*text && shows(&brush, (struct box){placed, placed}))
        pane->drawing->backend->text(&brush, placed, anchor, text);
    return drawing_text_width(pane->drawing, text);
}

double draw_label(const struct pane *pane, struct style style, struct vec2 at, enum anchor anchor,
                  const char *format, ...)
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

/* Where a line of at most `cols` that starts at `text` should end: after one character at least. */
static const char *line_end(const struct drawing *drawing, const char *text, int cols)
{
    const char *space = NULL;
    double used = 0.0;
    for (const char *next = text; *text; text = next) {
        char character[UTF8_LONGEST + 1] = "";
        utf8_encode(utf8_next(&next), character);
        const double width = drawing_text_width(drawing, character);
        if (*text == ' ')
            space = text;
        if (used > 0.0 && used + width > cols)
            return space ? space : text;
        used += width;
    }
    return text;
}

int draw_paragraph(struct drawing *drawing, struct rect area, struct style style, const char *text)
{
    int rows = 0;
    for (text += strspn(text, " "); *text && area.cols > 0; text += strspn(text, " "), rows++) {
        const char *end = line_end(drawing, text, area.cols);
        if (rows < area.rows)
            draw_text(drawing, &(struct rect){area.x, area.y + rows, area.cols, 1}, style, "%.*s",
                      (int)(end - text), text);
        text = end;
    }
    return rows;
}

void draw_field(const struct pane *pane, const struct field *field)
{
    const struct brush brush = brush_for(pane, STYLE(COLOUR_DEFAULT));
    const struct box where = box_size(field->extent).x > 0.0
                                 ? box_between(pane_project(pane, field->extent.low),
                                               pane_project(pane, field->extent.high))
                                 : box_of_rect(brush.clip);
    if (shows(&brush, where))
        pane->drawing->backend->field(pane, field, where);
}

double skyline_row(const struct pane *pane, const struct skyline *skyline, double left,
                   double right)
{
    const double height = skyline->height(skyline->context, pane_unproject(pane, vec2(left, 0.0)).x,
                                          pane_unproject(pane, vec2(right, 0.0)).x);
    return isnan(height) ? INFINITY : place(pane, vec2(1.0, height)).y;
}

void draw_skyline(const struct pane *pane, struct style style, const struct skyline *skyline)
{
    const struct brush brush = brush_for(pane, style);
    if (shows(&brush, box_of_rect(brush.clip)))
        pane->drawing->backend->skyline(&brush, pane, skyline);
}
