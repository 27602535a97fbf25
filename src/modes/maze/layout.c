#include "modes/maze/layout.h"

#include "base/maths.h"

enum { MOST_STEPS = 16, USUAL_COLS = 80 };

struct zoom_levels {
    struct maze_layout steps[MOST_STEPS];
    int count;
};

static struct maze_layout step(enum maze_style style, double cols, double rows)
{
    return (struct maze_layout){.style = style, .scale = {cols, rows}};
}

static struct zoom_levels zoom_levels_for(const struct maze_cache *cache,
                                          const struct canvas *canvas)
{
    static const int rows_a_square[] = {2, 3, 4, 6, 8, 12};
    const bool is_lattice = cache->maze->is_lattice;
    const bool has_pixels = canvas_has_pixels(canvas);
    const enum maze_style large = is_lattice ? MAZE_STYLE_LINES : MAZE_STYLE_SOLID;
    struct zoom_levels zooms = {0};
    struct maze_layout *next = zooms.steps;
    if (has_pixels && canvas->glyphs == GLYPHS_BRAILLE && cache->is_narrow)
        *next++ = step(MAZE_STYLE_DOTS, 0.5, 0.25);
    if (has_pixels)
        *next++ = step(MAZE_STYLE_PIXELS, 1.0, 0.5);
    else if (cache->looks_like_lattice)
        *next++ = step(MAZE_STYLE_UNDERLINED, 1.5, 0.5);
    if (!has_pixels)
        *next++ = step(large, 1.0, 1.0);
    if (is_lattice)
        *next++ = step(large, 1.5, 1.0);
    *next++ = step(large, 2.0, 1.0);
    if (has_pixels && !is_lattice)
        *next++ = step(MAZE_STYLE_PIXELS, 3.0, 1.5);
    for (size_t i = 0; i < sizeof rows_a_square / sizeof *rows_a_square; i++)
        *next++ = step(large, 2.0 * rows_a_square[i], rows_a_square[i]);
    zooms.count = (int)(next - zooms.steps);
    return zooms;
}

static struct vec2 extent_of(const struct maze_cache *cache)
{
    return vec2(cache->columns.last - cache->columns.first + 1,
                cache->rows.last - cache->rows.first + 1);
}

static bool has_thin_walls(const struct maze_layout *layout)
{
    return layout->style == MAZE_STYLE_LINES || layout->style == MAZE_STYLE_UNDERLINED;
}

struct point maze_layout_size(const struct maze_layout *layout, const struct maze_cache *cache)
{
    const struct vec2 extent = extent_of(cache);
    if (has_thin_walls(layout))
        return (struct point){floor_int((extent.x - 1.0) * layout->scale.x) + 1,
                              floor_int((extent.y - 1.0) * layout->scale.y) + 1};
    return (struct point){-floor_int(1e-9 - extent.x * layout->scale.x),
                          -floor_int(1e-9 - extent.y * layout->scale.y)};
}

static bool fits(const struct maze_layout *layout, const struct maze_cache *cache,
                 const struct canvas *canvas)
{
    const struct point size = maze_layout_size(layout, cache);
    return size.x <= canvas->cols && size.y <= canvas->rows;
}

int maze_layout_origin(int size, int room, double focus)
{
    return size <= room ? (room - size) / 2
                        : clamp_int(round_int(0.5 * room - focus), room - size, 0);
}

static struct maze_layout placed(struct maze_layout layout, const struct maze_cache *cache,
                                 const struct canvas *canvas,
                                 const struct camera_viewport *viewport)
{
    const struct point size = maze_layout_size(&layout, cache);
    const struct vec2 skipped = {cache->columns.first * layout.scale.x,
                                 cache->rows.first * layout.scale.y -
                                     (layout.style == MAZE_STYLE_UNDERLINED)};
    const struct vec2 focus = viewport && viewport->has_focus
                                  ? vec2(viewport->focus.x * layout.scale.x - skipped.x,
                                         viewport->focus.y * layout.scale.y - skipped.y)
                                  : vec2(0.5 * size.x, 0.5 * size.y);
    layout.origin =
        (struct point){maze_layout_origin(size.x, canvas->cols, focus.x) - round_int(skipped.x),
                       maze_layout_origin(size.y, canvas->rows, focus.y) - round_int(skipped.y)};
    layout.shows_all = fits(&layout, cache, canvas);
    return layout;
}

static struct maze_layout shaded_to_fit(const struct maze_cache *cache, const struct canvas *canvas)
{
    const struct vec2 extent = extent_of(cache);
    const double cols =
        fmin(max_int(canvas->cols, 1) / extent.x, 2.0 * max_int(canvas->rows, 1) / extent.y);
    return step(MAZE_STYLE_SHADED, cols, 0.5 * cols);
}

/* Each press of a zoom key multiplies the viewport's zoom by sqrt(2). It goes up one level, so that
 * every press changes the picture. Below the first level the maze is shaded, at any scale. */
struct maze_layout maze_layout_fit(const struct maze_cache *cache, const struct canvas *canvas,
                                   const struct camera_viewport *viewport)
{
    const struct zoom_levels zooms = zoom_levels_for(cache, canvas);
    int index = zooms.count - 1;
    while (index >= 0 && !fits(&zooms.steps[index], cache, canvas))
        index--;
    struct maze_layout shaded = shaded_to_fit(cache, canvas);
    for (int presses = round_int(2.0 * log2(fmax(viewport->zoom, 1.0))); presses > 0; presses--) {
        shaded.scale = vec2_scale(shaded.scale, M_SQRT2);
        if (index >= 0 || shaded.scale.y > 0.7 * zooms.steps[0].scale.y)
            index = min_int(index + 1, zooms.count - 1);
    }
    return placed(index >= 0 ? zooms.steps[index] : shaded, cache, canvas, viewport);
}

struct maze_layout maze_layout_miniature(const struct maze_cache *cache,
                                         const struct canvas *canvas)
{
    return placed(shaded_to_fit(cache, canvas), cache, canvas, NULL);
}

struct maze_layout maze_layout_whole(const struct maze_cache *cache)
{
    const bool is_lattice = cache->maze->is_lattice;
    struct maze_layout layout = step(is_lattice ? MAZE_STYLE_LINES : MAZE_STYLE_SOLID, 2.0, 1.0);
    if (maze_layout_size(&layout, cache).x > USUAL_COLS)
        layout.scale.x = is_lattice ? 1.5 : 1.0;
    layout.origin =
        (struct point){-round_int(cache->columns.first * layout.scale.x), -cache->rows.first};
    layout.shows_all = true;
    return layout;
}

struct camera maze_layout_camera(const struct maze_layout *layout, const struct canvas *canvas)
{
    return (struct camera){.area = canvas_bounds(canvas),
                           .centre = {(0.5 * canvas->cols - layout->origin.x) / layout->scale.x,
                                      (0.5 * canvas->rows - layout->origin.y) / layout->scale.y},
                           .scale = layout->scale};
}

struct point maze_layout_place(const struct maze_layout *layout, struct point square,
                               struct point parts)
{
    struct vec2 within = {0.5 - 1e-6, 0.5 - 1e-6};
    if (has_thin_walls(layout))
        within = vec2(0.0, layout->style == MAZE_STYLE_UNDERLINED ? -1.0 : 0.0);
    return (struct point){
        layout->origin.x * parts.x + floor_int((square.x + within.x) * layout->scale.x * parts.x),
        layout->origin.y * parts.y + floor_int((square.y + within.y) * layout->scale.y * parts.y)};
}
