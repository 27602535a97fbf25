/* The document of a figure, and its filled shapes. */
#include "draw/svg.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "draw/svg_parts.h"

/* In the document's units: the area that text is sized for, and the margin round it. */
#define SHEET_AREA (1120.0 * 750.0)
#define MARGIN 12.0

/* In the document's units: the least width of a box, and radius of a disc. */
#define THINNEST_BOX 0.8
#define SMALLEST_DISC 1.0
#define SMALLEST_MOVER 4.0

/* What has been drawn at one z-order. SVG paints in order, so each is kept apart until the end. */
struct z_level {
    FILE *out;
    char *text;
    size_t size;
    struct rect clip; /* of the open group, if it has columns */
    char path[200];   /* the attributes of the open path, if there is one */
};

struct svg_drawing {
    struct drawing drawing;
    struct point pixels;
    struct vec2 size; /* in the document's units */
    struct z_level z_levels[Z_COUNT];
    struct rect *clips;
    size_t clip_count, clip_capacity;
};

static bool same_rect(struct rect a, struct rect b)
{
    return a.x == b.x && a.y == b.y && a.cols == b.cols && a.rows == b.rows;
}

static void close_path(struct z_level *z_level)
{
    if (z_level->path[0])
        fputs("\"/>\n", z_level->out);
    z_level->path[0] = '\0';
}

static void close_group(struct z_level *z_level)
{
    close_path(z_level);
    if (z_level->clip.cols > 0)
        fputs("</g>\n", z_level->out);
    z_level->clip = (struct rect){0};
}

static void note_clip(struct svg_drawing *figure, struct rect clip)
{
    for (size_t i = 0; i < figure->clip_count; i++)
        if (same_rect(figure->clips[i], clip))
            return;
    figure->clips = memory_reserve(figure->clips, &figure->clip_capacity, figure->clip_count + 1,
                                   sizeof *figure->clips);
    figure->clips[figure->clip_count++] = clip;
}

/* A brush whose clip has no columns is not clipped. */
static struct z_level *open_group(const struct draw_brush *brush)
{
    struct svg_drawing *figure = (struct svg_drawing *)brush->drawing;
    struct z_level *z_level = &figure->z_levels[brush->style.z_order - Z_BACKDROP];
    const struct rect clip = brush->clip;
    if (same_rect(z_level->clip, clip))
        return z_level;
    close_group(z_level);
    if (clip.cols > 0) {
        note_clip(figure, clip);
        fprintf(z_level->out, "<g clip-path=\"url(#area-%d-%d-%d-%d)\">\n", clip.x, clip.y,
                clip.cols, clip.rows);
        z_level->clip = clip;
    }
    return z_level;
}

FILE *svg_element(const struct draw_brush *brush)
{
    struct z_level *z_level = open_group(brush);
    close_path(z_level);
    return z_level->out;
}

FILE *svg_path(const struct draw_brush *brush, const char *attributes, ...)
{
    struct z_level *z_level = open_group(brush);
    char wanted[sizeof z_level->path];
    va_list args;
    va_start(args, attributes);
    vsnprintf(wanted, sizeof wanted, attributes, args);
    va_end(args);
    if (strcmp(wanted, z_level->path) != 0) {
        close_path(z_level);
        fprintf(z_level->out, "<path %s d=\"", wanted);
        memcpy(z_level->path, wanted, sizeof wanted);
    }
    return z_level->out;
}

void svg_step(FILE *path, char step, struct vec2 point)
{
    fprintf(path, "%c%.9g %.9g", step, round(10.0 * point.x) / 10.0 + 0.0,
            round(10.0 * point.y) / 10.0 + 0.0);
}

static FILE *fill_path(const struct draw_brush *brush)
{
    return svg_path(brush, "fill=\"#%06x\"", svg_colour(brush->style.colour));
}

/* Each goes clockwise, so that two that overlap in one path leave no hole. */
static void svg_polygon(const struct draw_brush *brush, const struct vec2 *corners, size_t count)
{
    const uint32_t colour = svg_colour(brush->style.colour);
    double area = 0.0;
    for (size_t i = 0; i < count; i++)
        area += vec2_cross(corners[i], corners[(i + 1) % count]);
    /* The thin edge hides the seam between polygons that meet. */
    FILE *path =
        svg_path(brush, "fill=\"#%06x\" stroke=\"#%06x\" stroke-width=\"0.5\"", colour, colour);
    for (size_t i = 0; i < count; i++)
        svg_step(path, i == 0 ? 'M' : 'L', svg_units(corners[area >= 0.0 ? i : count - 1 - i]));
    fputc('z', path);
}

static void svg_box(const struct draw_brush *brush, struct box box)
{
    box = box_common(box, box_grown(box_of_rect(brush->clip), 1.0));
    const struct vec2 size = svg_units(box_size(box));
    const struct vec2 half = {0.5 * fmax(size.x, THINNEST_BOX), 0.5 * fmax(size.y, THINNEST_BOX)};
    FILE *path = fill_path(brush);
    svg_step(path, 'M', vec2_sub(svg_units(box_centre(box)), half));
    fprintf(path, "h%.1fv%.1fh%.1fz", 2.0 * half.x, 2.0 * half.y, -2.0 * half.x);
}

static void svg_disc(const struct draw_brush *brush, struct vec2 centre, struct vec2 radii)
{
    const double least = brush->style.z_order == Z_MOVER ? SMALLEST_MOVER : SMALLEST_DISC;
    centre = svg_units(centre);
    radii = svg_units(radii);
    fprintf(svg_element(brush),
            "<ellipse cx=\"%.1f\" cy=\"%.1f\" rx=\"%.1f\" ry=\"%.1f\" fill=\"#%06x\"/>\n", centre.x,
            centre.y, fmax(radii.x, least), fmax(radii.y, least), svg_colour(brush->style.colour));
}

static void svg_skyline(const struct draw_brush *brush, const struct pane *pane,
                        const struct draw_skyline *skyline)
{
    enum { STRIPS_A_COLUMN = 10 };
    const struct rect clip = brush->clip;
    const double floor_y = clip.y + clip.rows + 1.0;
    const int strips = clip.cols * STRIPS_A_COLUMN;
    FILE *path = svg_path(brush, "fill=\"#%06x\" fill-opacity=\"0.45\" stroke=\"#%06x\"",
                          svg_colour(brush->style.colour), svg_colour(brush->style.colour));
    bool is_open = false;
    for (int i = -2; i <= strips + 2; i++) {
        const double left = clip.x + (double)i / STRIPS_A_COLUMN;
        const double right = left + 1.0 / STRIPS_A_COLUMN;
        const double row = i == strips + 2 ? INFINITY : skyline_row(pane, skyline, left, right);
        if (is_open != (bool)isfinite(row))
            svg_step(path, is_open ? 'L' : 'M', svg_units(vec2(left, floor_y)));
        is_open = isfinite(row);
        if (is_open)
            svg_step(path, 'L',
                     svg_units(vec2(0.5 * (left + right), clamp(row, clip.y - 1.0, floor_y))));
    }
}

static void svg_release(struct drawing *drawing)
{
    struct svg_drawing *figure = (struct svg_drawing *)drawing;
    for (int i = 0; i < Z_COUNT; i++) {
        fclose(figure->z_levels[i].out);
        free(figure->z_levels[i].text);
    }
    free(figure->clips);
    free(figure);
}

static struct drawing *new_figure(struct point pixels, struct vec2 size, struct point cells)
{
    static const struct backend backend = {svg_curve, svg_rule,    svg_polygon, svg_box,
                                           svg_disc,  svg_mark,    svg_text,    svg_glyph_width,
                                           svg_field, svg_skyline, svg_release};
    struct svg_drawing *figure = memory_new(1, sizeof *figure);
    figure->pixels = pixels;
    figure->size = size;
    figure->drawing = (struct drawing){.backend = &backend,
                                       .size = cells,
                                       .dots_per_column = SVG_COLUMN,
                                       .sample_cols = 2.0 / SVG_COLUMN,
                                       .strip_cols = 0.5 / SVG_COLUMN};
    for (int i = 0; i < Z_COUNT; i++) {
        struct z_level *z_level = &figure->z_levels[i];
        z_level->out = memory_open_stream(&z_level->text, &z_level->size);
    }
    return &figure->drawing;
}

struct drawing *drawing_for_figure(struct point pixels)
{
    /* On a small sheet text shrinks more slowly than the rest, so that it can still be read. */
    const double exact = sqrt((double)pixels.x * pixels.y / SHEET_AREA);
    const struct vec2 size =
        vec2_scale(vec2(pixels.x, pixels.y), 1.0 / (exact < 1.0 ? sqrt(exact) : exact));
    return new_figure(pixels, size,
                      (struct point){max_int(floor_int((size.x - 2.0 * MARGIN) / SVG_COLUMN), 0),
                                     max_int(floor_int((size.y - MARGIN) / SVG_ROW), 0)});
}

struct drawing *drawing_for_screen(struct point cells, struct point cell)
{
    return new_figure((struct point){cells.x * cell.x, cells.y * cell.y},
                      svg_units(vec2(cells.x, cells.y)), cells);
}

void svg_write(struct drawing *drawing, const char *title, FILE *out)
{
    struct svg_drawing *figure = (struct svg_drawing *)drawing;
    const struct vec2 used = svg_units(vec2(drawing->size.x, drawing->size.y));
    const struct vec2 corner = vec2_scale(vec2_sub(used, figure->size), 0.5);

    fprintf(out,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<svg xmlns=\"http://www.w3.org/2000/svg\" "
            "xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"%d\" height=\"%d\" "
            "viewBox=\"%.2f %.2f %.2f %.2f\" %s"
            "font-family=\"DejaVu Sans, Verdana, sans-serif\" "
            "font-size=\"14\" stroke-linejoin=\"round\" xml:space=\"preserve\">\n<title>",
            figure->pixels.x, figure->pixels.y, corner.x, corner.y, figure->size.x, figure->size.y,
            corner.x == 0.0 ? "preserveAspectRatio=\"none\" " : "");
    svg_escape(title, out);
    fputs("</title>\n<defs>\n", out);
    for (size_t i = 0; i < figure->clip_count; i++) {
        const struct rect clip = figure->clips[i];
        fprintf(out,
                "<clipPath id=\"area-%d-%d-%d-%d\">"
                "<rect x=\"%g\" y=\"%g\" width=\"%g\" height=\"%g\"/></clipPath>\n",
                clip.x, clip.y, clip.cols, clip.rows, clip.x * SVG_COLUMN, clip.y * SVG_ROW,
                clip.cols * SVG_COLUMN, clip.rows * SVG_ROW);
    }
    fprintf(out,
            "</defs>\n<rect x=\"%.0f\" y=\"%.0f\" width=\"%.0f\" height=\"%.0f\" fill=\"#fff\"/>\n",
            corner.x - 2.0, corner.y - 2.0, figure->size.x + 4.0, figure->size.y + 4.0);
    for (int i = 0; i < Z_COUNT; i++) {
        struct z_level *z_level = &figure->z_levels[i];
        close_group(z_level);
        if (fflush(z_level->out) != 0 || ferror(z_level->out))
            memory_exhausted();
        fwrite(z_level->text, 1, z_level->size, out);
    }
    fputs("</svg>\n", out);
}
