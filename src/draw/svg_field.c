/* A field in a figure is a PNG picture within the document. */
#include <stdlib.h>

#include "base/base64.h"
#include "base/maths.h"
#include "base/memory.h"
#include "draw/svg_parts.h"
#include "formats/image/png.h"

enum { OPAQUE = 255, TRANSLUCENT = 95, MOST_SAMPLES_A_SIDE = 3 };

struct field_image {
    const struct pane *pane;
    const struct draw_field *field;
    struct box where; /* in columns and rows */
    struct point size;
    int samples; /* across and down each pixel */
};

static struct pixel pixel_at(const struct field_image *image, int x, int y)
{
    const struct vec2 size = box_size(image->where);
    const int side = image->samples;
    unsigned red = 0, green = 0, blue = 0, found = 0;
    for (int i = 0; i < side * side; i++) {
        const int row = i / side;
        const struct vec2 offset = {size.x * (x + (i % side + 0.5) / side) / image->size.x,
                                    size.y * (y + (row + 0.5) / side) / image->size.y};
        const struct field_tint tint = image->field->sample(
            image->field->context, pane_unproject(image->pane, vec2_add(image->where.low, offset)));
        if (tint.kind == TINT_NONE)
            continue;
        const uint32_t colour = svg_tint_colour(tint);
        red += colour >> 16;
        green += colour >> 8 & 255;
        blue += colour & 255;
        found++;
    }
    if (found == 0)
        return (struct pixel){255, 255, 255, 0};
    const unsigned alpha = image->field->is_overlay ? TRANSLUCENT : OPAQUE;
    return (struct pixel){(uint8_t)(red / found), (uint8_t)(green / found), (uint8_t)(blue / found),
                          (uint8_t)(alpha * found / (unsigned)(side * side))};
}

static void fill_row(void *context, int y, struct pixel *row)
{
    const struct field_image *image = context;
    for (int x = 0; x < image->size.x; x++)
        row[x] = pixel_at(image, x, y);
}

/* A picture with edges to keep has a pixel to each unit, and averages what is finer than that. */
static struct field_image image_for(const struct pane *pane, const struct draw_field *field,
                                    struct box where, struct rect clip)
{
    const bool is_sharp = field->grid.x > 0;
    const double pixel = is_sharp ? 1.0 : pane->drawing->sample_cols * SVG_COLUMN;
    const double finer = field->grid.x / svg_units(box_size(where)).x;
    struct field_image image = {pane, field, box_common(where, box_of_rect(clip)), .samples = 1};
    const struct vec2 size = svg_units(box_size(image.where));
    image.size = (struct point){max_int(round_int(size.x / pixel), 1),
                                max_int(round_int(size.y / pixel), 1)};
    if (is_sharp)
        image.samples = clamp_int(floor_int(finer) + 1, 2, MOST_SAMPLES_A_SIDE);
    return image;
}

void svg_field(const struct pane *pane, const struct draw_field *field, struct box where)
{
    const struct draw_brush brush = brush_for(pane, STYLE(COLOUR_DEFAULT, .z_order = Z_BACKDROP));
    struct field_image image = image_for(pane, field, where, brush.clip);
    char *png = NULL;
    size_t png_size = 0;
    FILE *buffer = memory_open_stream(&png, &png_size);
    png_write_pixels(&(struct png_rows){image.size.x, image.size.y, fill_row, &image}, buffer);
    memory_close_stream(buffer);

    const struct vec2 corner = svg_units(image.where.low);
    const struct vec2 size = svg_units(box_size(image.where));
    FILE *out = svg_element(&brush);
    fprintf(out,
            "<image x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" "
            "preserveAspectRatio=\"none\" xlink:href=\"data:image/png;base64,",
            corner.x, corner.y, size.x, size.y);
    base64_write((const unsigned char *)png, png_size, out);
    fputs("\"/>\n", out);
    free(png);
}
