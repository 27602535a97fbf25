#include "modes/ground/relief.h"

#include <stdio.h>

#include "base/maths.h"
#include "plot/contours.h"
#include "plot/ticks.h"
#include "sim/ground/surface.h"

enum { SLOPE_SAMPLES_A_SIDE = 24 };

/* How much light and shadow a figure adds to the colours of height. */
#define HILL_SHADING 0.7

struct shading {
    const struct relief *relief;
    struct vec2 to_light; /* half a sample towards the top left */
    double usual_slope;   /* of what is in view, which sets the contrast of shading */
    bool is_figure;
};

static double height_at(const void *context, struct vec2 at)
{
    const struct relief *relief = context;
    const struct heightmap *map = relief->map;
    return heightmap_sample(map, relief->y_is_up ? surface_flip(map, at) : at);
}

/* Positive on ground that faces away from the light. */
static double slope_at(const struct shading *shading, struct vec2 at, double here)
{
    const double nearer = height_at(shading->relief, vec2_add(at, shading->to_light));
    const double farther = height_at(shading->relief, vec2_sub(at, shading->to_light));
    return (isnan(nearer) ? here : nearer) - (isnan(farther) ? here : farther);
}

static double mean_slope(const struct shading *shading, struct box seen)
{
    double sum = 0.0, count = 0.0;
    for (int j = 0; j < SLOPE_SAMPLES_A_SIDE; j++) {
        for (int i = 0; i < SLOPE_SAMPLES_A_SIDE; i++) {
            const struct vec2 at = {
                lerp(seen.low.x, seen.high.x, (i + 0.5) / SLOPE_SAMPLES_A_SIDE),
                lerp(seen.low.y, seen.high.y, (j + 0.5) / SLOPE_SAMPLES_A_SIDE)};
            const double slope = slope_at(shading, at, height_at(shading->relief, at));
            sum += isnan(slope) ? 0.0 : fabs(slope);
            count += !isnan(slope);
        }
    }
    return sum > 0.0 ? sum / count : 1.0;
}

static double share_of_range(const struct relief *relief, double height)
{
    const double span = relief->highest - relief->lowest;
    return (height - relief->lowest) / (span > 0.0 ? span : 1.0);
}

static struct field_tint ground_tint(const void *context, struct vec2 at)
{
    const struct shading *shading = context;
    const double height = height_at(shading->relief, at);
    struct field_tint tint =
        tint_ramp(COLOUR_RELIEF, share_of_range(shading->relief, height), NULL);
    if (isnan(height) || (shading->relief->kind == RELIEF_HEIGHTS && !shading->is_figure))
        return tint;

    const double light = -0.5 * tanh(0.7 * slope_at(shading, at, height) / shading->usual_slope);
    if (shading->relief->kind == RELIEF_SHADED) /* on paper, more ink is less light */
        return tint_ramp(COLOUR_SHADE, shading->is_figure ? 0.35 - 0.7 * light : 0.5 + light, NULL);
    tint.light = HILL_SHADING * light;
    return tint;
}

static struct ticks contour_levels(const struct drawing *drawing, int rows,
                                   const struct relief *relief)
{
    const int most = rows / (drawing_dots_per_column(drawing) > 1.0 ? 2 : 3) + 3;
    return ticks_between(relief->lowest, relief->highest, min_int(most, 20));
}

static struct style contour_style(const void *context, double level)
{
    return STYLE(colour_on_ramp(COLOUR_RELIEF, 0.85 * share_of_range(context, level)),
                 .z_order = Z_GUIDE);
}

void relief_draw(const struct pane *pane, const struct relief *relief)
{
    const struct box extent = heightmap_extent(relief->map);
    if (relief->kind == RELIEF_CONTOURS) {
        contours_draw(pane, &(struct contours){
                                height_at, contour_style, relief,
                                contour_levels(pane->drawing, pane->camera.area.rows, relief)});
        return;
    }
    /* Within a cell the slope hardly changes, so a shorter reach would show the cells as facets. */
    const double reach = 0.5 * fmax(pane_sample_width(pane), relief->map->cell.x);
    struct shading shading = {relief, vec2(-reach, relief->y_is_up ? reach : -reach), 1.0,
                              drawing_is_figure(pane->drawing)};
    shading.usual_slope = mean_slope(&shading, box_common(pane_visible(pane), extent));
    draw_field(pane, &(struct draw_field){ground_tint, &shading, .extent = extent});
}

struct plot_series relief_legend(const struct drawing *drawing, int rows,
                                 const struct relief *relief, struct relief_legend_text *text)
{
    if (relief->kind == RELIEF_CONTOURS) {
        const struct ticks levels = contour_levels(drawing, rows, relief);
        snprintf(text->label, sizeof text->label, "contours every %s m",
                 number_brief(levels.step, 3).text);
        return (struct plot_series){levels.count > 0 ? text->label : "no contours",
                                    .style = contour_style(relief, relief->lowest)};
    }
    if (relief->kind == RELIEF_SHADED) {
        const bool is_figure = drawing_is_figure(drawing);
        return (struct plot_series){"Relief", STYLE(COLOUR_SHADE), FORM_RAMP,
                                    .low = is_figure ? "light" : "shadow",
                                    .high = is_figure ? "shadow" : "light"};
    }
    text->lowest = number_brief(relief->lowest, 3);
    text->highest = number_brief(relief->highest, 3);
    return (struct plot_series){"Height (m)", STYLE(COLOUR_RELIEF), FORM_RAMP,
                                .low = text->lowest.text, .high = text->highest.text};
}
