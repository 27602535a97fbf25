#include "modes/route/relief.h"

#include "base/maths.h"
#include "canvas/blocks.h"
#include "canvas/pen.h"
#include "plot/ticks.h"

/* Light on purpose, to leave the heavy glyphs to the route. */
static const char tones[] = ".,:;+*";
enum { TONE_COUNT = sizeof tones - 1 };

struct painter {
    const struct route_result *result;
    enum relief relief;
    struct canvas *canvas;
    const struct camera *camera;
    double usual_slope; /* of what is in view, which sets the contrast of shading */
};

bool relief_has_pixels(enum relief relief, const struct canvas *canvas)
{
    return canvas_has_pixels(canvas) && relief != RELIEF_CONTOURS;
}

static double height_at(const struct painter *painter, struct vec2 position)
{
    return heightmap_sample(painter->result->map, camera_unproject(painter->camera, position));
}

static struct point cell_at(const struct painter *painter, struct vec2 position)
{
    return heightmap_cell_near(painter->result->map, camera_unproject(painter->camera, position));
}

/* Positive on ground that faces away from a light at the top left. */
static double slope_at(const struct painter *painter, struct vec2 position)
{
    const double here = height_at(painter, position);
    const double nearer = height_at(painter, vec2_add(position, vec2(-0.5, -0.25)));
    const double farther = height_at(painter, vec2_add(position, vec2(0.5, 0.25)));
    return (isnan(nearer) ? here : nearer) - (isnan(farther) ? here : farther);
}

static double mean_slope(const struct painter *painter)
{
    const struct rect area = painter->camera->area;
    double sum = 0.0, count = 0.0;
    for (int y = area.y; y < area.y + area.rows; y++) {
        for (int x = area.x; x < area.x + area.cols; x += 2) {
            const double slope = slope_at(painter, vec2(x + 0.5, y + 0.5));
            sum += isnan(slope) ? 0.0 : fabs(slope);
            count += !isnan(slope);
        }
    }
    return sum > 0.0 ? sum / count : 1.0;
}

/* From 0 to 1: valley to peak, or shadow to light. NaN where there is no data. */
static double tone_at(const struct painter *painter, struct vec2 position)
{
    const struct route_setup *setup = painter->result->setup;
    const double span = setup->file.highest - setup->file.lowest;
    if (painter->relief == RELIEF_SHADED)
        return 0.5 - 0.5 * tanh(0.7 * slope_at(painter, position) / painter->usual_slope);
    return (height_at(painter, position) - setup->file.lowest) / (span > 0.0 ? span : 1.0);
}

static enum colour ramp_of(enum relief relief)
{
    return relief == RELIEF_SHADED ? COLOUR_SHADE : COLOUR_RELIEF;
}

static uint32_t tone_glyph(double tone)
{
    return (uint32_t)tones[clamp_int(floor_int(tone * TONE_COUNT), 0, TONE_COUNT - 1)];
}

static void paint_cell(const struct painter *painter, int x, int y)
{
    const enum colour ramp = ramp_of(painter->relief);
    if (!relief_has_pixels(painter->relief, painter->canvas)) {
        const double tone = tone_at(painter, vec2(x + 0.5, y + 0.5));
        if (!isnan(tone))
            canvas_put(painter->canvas, x, y, tone_glyph(tone), ink(colour_on_ramp(ramp, tone)));
        return;
    }
    for (int half = 0; half < 2; half++) {
        const double tone = tone_at(painter, vec2(x + 0.5, y + 0.25 + 0.5 * half));
        if (!isnan(tone))
            canvas_pixel(painter->canvas, x, 2 * y + half, colour_on_ramp(ramp, tone));
    }
}

static struct ticks contour_levels(const struct route_result *result, const struct canvas *canvas,
                                   const struct camera *camera)
{
    const int most = camera->area.rows / (canvas->glyphs == GLYPHS_BRAILLE ? 2 : 3) + 3;
    return ticks_between(result->setup->file.lowest, result->setup->file.highest,
                         min_int(most, 20));
}

/* Marching squares: joins the places where the level crosses the sides of a square. */
static void trace_square(struct pen *pen, const struct vec2 corners[4], const double heights[4],
                         double level)
{
    struct vec2 crossings[4];
    int count = 0;
    for (int i = 0; i < 4; i++) {
        const int j = (i + 1) % 4;
        if ((heights[i] < level) != (heights[j] < level))
            crossings[count++] =
                vec2_lerp(corners[i], corners[j], (level - heights[i]) / (heights[j] - heights[i]));
    }
    for (int i = 0; i + 1 < count; i += 2)
        pen_line(pen, crossings[i], crossings[i + 1]);
}

static void trace_cell(const struct painter *painter, const struct ticks *levels, int x, int y)
{
    static const struct vec2 offsets[] = {{0.01, 0.01}, {0.99, 0.01}, {0.99, 0.99}, {0.01, 0.99}};
    const struct route_setup *setup = painter->result->setup;
    struct vec2 corners[4];
    double heights[4];
    for (int i = 0; i < 4; i++) {
        corners[i] = camera_unproject(painter->camera, vec2_add(vec2(x, y), offsets[i]));
        heights[i] = heightmap_sample(painter->result->map, corners[i]);
        if (isnan(heights[i]))
            return;
    }
    for (int i = 0; i < levels->count; i++) {
        const double level = ticks_value(levels, i);
        const double tone =
            (level - setup->file.lowest) / (setup->file.highest - setup->file.lowest);
        struct pen pen = pen_new(painter->canvas, painter->camera, STROKE_LINE,
                                 ink(colour_on_ramp(COLOUR_RELIEF, tone)));
        trace_square(&pen, corners, heights, level);
    }
}

/* Shrunk, a character stands for many cells, and is marked if a third of those sampled are steep.
 */
static bool looks_steep(const struct painter *painter, int x, int y)
{
    if (isnan(height_at(painter, vec2(x + 0.5, y + 0.5))))
        return false;

    int steep = 0;
    for (int across = 0; across < 2; across++) {
        for (int down = 0; down < 3; down++) {
            const struct vec2 position = {x + (across + 0.5) / 2.0, y + (down + 0.5) / 3.0};
            steep += moves_are_steep(&painter->result->moves, cell_at(painter, position));
        }
    }
    return steep >= 2;
}

/* Among pixels the ground keeps its colour behind the mark. */
static void mark(const struct painter *painter, int x, int y, uint32_t glyph, enum colour colour)
{
    const double tone = tone_at(painter, vec2(x + 0.5, y + 0.5));
    struct ink marking = ink(colour);
    if (relief_has_pixels(painter->relief, painter->canvas) && !isnan(tone))
        marking = ink_on(colour, colour_on_ramp(ramp_of(painter->relief), tone));
    marking.style = INK_BOLD;
    canvas_put(painter->canvas, x, y, glyph, marking);
}

static bool looks_reached(const struct painter *painter, int x, int y)
{
    const struct route_result *result = painter->result;
    return route_is_unsolved(result) &&
           region_holds(&result->reached, result->map, cell_at(painter, vec2(x + 0.5, y + 0.5)));
}

bool relief_draw(const struct route_result *result, enum relief relief, struct canvas *canvas,
                 const struct camera *camera)
{
    struct painter painter = {result, relief, canvas, camera, 1.0};
    const struct ticks levels = contour_levels(result, canvas, camera);
    const struct rect area = camera->area;
    bool has_steep = false;

    if (relief == RELIEF_SHADED)
        painter.usual_slope = mean_slope(&painter);
    for (int y = area.y; y < area.y + area.rows; y++) {
        for (int x = area.x; x < area.x + area.cols; x++) {
            if (looks_reached(&painter, x, y)) {
                mark(&painter, x, y, REACHED_GLYPH, REACHED_COLOUR);
            } else if (looks_steep(&painter, x, y)) {
                mark(&painter, x, y, STEEP_GLYPH, COLOUR_BAD);
                has_steep = true;
            } else if (relief == RELIEF_CONTOURS) {
                trace_cell(&painter, &levels, x, y);
            } else {
                paint_cell(&painter, x, y);
            }
        }
    }
    return has_steep;
}

int relief_draw_key(const struct route_result *result, enum relief relief, struct canvas *canvas,
                    const struct camera *camera)
{
    const struct ink plain = ink(COLOUR_DEFAULT), bold = ink_bold(COLOUR_DEFAULT);
    const struct number_text lowest = number_brief(result->setup->file.lowest, 3);
    const struct number_text highest = number_brief(result->setup->file.highest, 3);
    const bool is_shaded = relief == RELIEF_SHADED;

    if (relief == RELIEF_CONTOURS) {
        const struct ticks levels = contour_levels(result, canvas, camera);
        const int x = canvas_text(canvas, 0, 0, bold, "Contours ");
        if (levels.count == 0)
            return canvas_text(canvas, x, 0, plain, "none");
        return canvas_printf(canvas, x, 0, plain, "every %s m", number_brief(levels.step, 3).text);
    }

    int x = canvas_text(canvas, 0, 0, bold, is_shaded ? "Relief " : "Height (m) ");
    x = canvas_printf(canvas, x, 0, plain, "%s ", is_shaded ? "shadow" : lowest.text);
    const int steps = relief_has_pixels(relief, canvas) ? COLOUR_RAMP_STEPS : TONE_COUNT;
    for (int i = 0; i < steps; i++) {
        const double tone = (i + 0.5) / steps;
        canvas_put(canvas, x++, 0,
                   relief_has_pixels(relief, canvas) ? FULL_BLOCK : tone_glyph(tone),
                   ink(colour_on_ramp(ramp_of(relief), tone)));
    }
    return canvas_printf(canvas, x, 0, plain, " %s", is_shaded ? "light" : highest.text);
}
