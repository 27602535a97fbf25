#include "modes/maze/view.h"

#include <string.h>

#include "base/maths.h"
#include "modes/maze/figure.h"
#include "modes/maze/paint.h"
#include "modes/maze/paint_search.h"

enum { WIDEST_WHOLE_MAP = 80, LEAST_ROWS_FOR_EXTRAS = 10, LEAST_COLS_FOR_EXTRAS = 30 };

/* `trace` is null unless the search is being animated. */
static struct maze_painting paint(const struct maze_result *result, struct maze_layout layout,
                                  const struct search_trace *trace, struct canvas *canvas)
{
    const struct maze_painting painting = {canvas, layout, result,
                                           trace ? &trace->reached : maze_result_shaded(result)};
    (layout.style == MAZE_STYLE_SHADED ? paint_shading : paint_walls)(&painting);
    if (trace)
        paint_frontier(&painting, trace);
    else
        paint_route(&painting);
    paint_ends(&painting);
    return painting;
}

/* Brackets the part of the miniature that the main picture shows. */
static void mark_window(struct canvas *canvas, const struct maze_layout *miniature,
                        struct box shown)
{
    const struct camera camera = maze_layout_camera(miniature, canvas);
    struct point low = camera_cell(&camera, shown.low);
    struct point high = camera_cell(&camera, shown.high);
    low = (struct point){clamp_int(low.x, 0, canvas->cols - 2),
                         clamp_int(low.y, 0, canvas->rows - 1)};
    high = (struct point){clamp_int(high.x, low.x + 1, canvas->cols - 1),
                          clamp_int(high.y, low.y, canvas->rows - 1)};
    for (int y = low.y; y <= high.y; y++) {
        canvas_put(canvas, low.x, y, '[', ink_reverse(COLOUR_ACCENT));
        canvas_put(canvas, high.x, y, ']', ink_reverse(COLOUR_ACCENT));
    }
}

static void draw_minimap(const struct maze_painting *picture, const struct search_trace *trace)
{
    struct canvas *canvas = picture->canvas;
    const struct maze_cache *cache = picture->result->cache;
    const struct canvas room = {.cols = canvas->cols / 4, .rows = canvas->rows / 3};
    struct maze_layout miniature = maze_layout_miniature(cache, &room);
    const struct point size = maze_layout_size(&miniature, cache);
    const struct rect frame = {canvas->cols - size.x - 2, 0, size.x + 2, size.y + 2};
    struct canvas inside =
        canvas_window(canvas, canvas_frame(canvas, frame, ink(COLOUR_FAINT), NULL));
    miniature = maze_layout_miniature(cache, &inside);
    paint(picture->result, miniature, trace, &inside);
    const struct camera camera = maze_layout_camera(&picture->layout, canvas);
    mark_window(&inside, &miniature, camera_visible(&camera));
}

/* The scale and, if there is room, what the shades mean. */
static void draw_legend(const struct maze_painting *picture, struct canvas *canvas, int y)
{
    const double cells = (picture->result->maze->is_lattice ? 0.5 : 1.0) / picture->layout.scale.x;
    const bool shows_distance = paint_shades_distance(picture);
    const bool has_greys = paint_shades_halves(canvas) && !shows_distance;
    const char *meaning = has_greys        ? " wall, grey partly wall, blank free"
                          : shows_distance ? "heavier shades are further from the start"
                                           : "heavier shades have more wall";
    int x = canvas_printf(canvas, 0, y, ink(COLOUR_FAINT), "%s cells to a column",
                          number_brief(cells, 2).text);
    if (x + (has_greys ? 4 : 2) + (int)strlen(meaning) > canvas->cols)
        return;
    x = canvas_text(canvas, x, y, ink(COLOUR_FAINT), "; ");
    if (has_greys)
        x = canvas_text(canvas, x, y, ink(COLOUR_WALL), "██");
    canvas_text(canvas, x, y, ink(COLOUR_FAINT), meaning);
}

static bool shows_lattice(const struct maze_cache *cache, const struct study_view *view,
                          const struct canvas *canvas)
{
    return cache->of_lattice && view->viewport.zoom <= 1.0 && !maze_is_animating(view) &&
           maze_layout_fit(cache, canvas, &view->viewport).style == MAZE_STYLE_SHADED &&
           maze_layout_fit(cache->of_lattice, canvas, &view->viewport).style != MAZE_STYLE_SHADED;
}

/* Draws the lattice that was fitted to a picture. The camera that it returns still has the
 * picture's pixels as its world. */
static struct camera draw_lattice(const struct maze_result *result, const struct study_view *view,
                                  struct canvas *canvas)
{
    const struct lattice_fit *scale = &result->cache->lattice_fit;
    const struct maze_layout layout =
        maze_layout_fit(result->cache->of_lattice, canvas, &view->viewport);
    struct maze_result *fitted = maze_result_on_lattice(result);
    paint(fitted, layout, NULL, canvas);
    maze_result_free(fitted);

    struct camera camera = maze_layout_camera(&layout, canvas);
    const struct vec2 side = vec2_scale(scale->pitch, 0.5);
    const struct point post =
        maze_layout_place(&layout, (struct point){0, 0}, (struct point){1, 1});
    const struct vec2 squares =
        vec2_sub(camera.centre, camera_unproject(&camera, vec2(post.x + 0.5, post.y + 0.5)));
    camera.centre = vec2_add(scale->first_post, vec2(squares.x * side.x, squares.y * side.y));
    camera.scale = vec2(camera.scale.x / side.x, camera.scale.y / side.y);
    return camera;
}

/* While the animation is stepped through, the picture follows the latest cell, unless the user has
 * panned. */
static struct camera_viewport viewport_for(const struct study_view *view,
                                           const struct search_trace *trace)
{
    struct camera_viewport viewport = view->viewport;
    if (trace && trace->count > 0 && !view->is_playing && !viewport.has_focus) {
        const struct search_visit *latest = &trace->visits[trace->count - 1];
        viewport =
            (struct camera_viewport){viewport.zoom, {latest->x + 0.5, latest->y + 0.5}, true};
    }
    return viewport;
}

static struct camera draw_cells(const struct maze_result *result, const struct study_view *view,
                                struct canvas *canvas)
{
    if (shows_lattice(result->cache, view, canvas))
        return draw_lattice(result, view, canvas);
    const bool has_room =
        canvas->rows >= LEAST_ROWS_FOR_EXTRAS && canvas->cols >= LEAST_COLS_FOR_EXTRAS;
    const struct search_trace *trace =
        maze_is_animating(view) ? maze_result_trace(result, view->time) : NULL;

    struct rect area = canvas_bounds(canvas);
    const bool has_legend =
        has_room && (trace || maze_layout_fit(result->cache, canvas, &view->viewport).style ==
                                  MAZE_STYLE_SHADED);
    rect_take_bottom(&area, has_legend);
    struct canvas window = canvas_window(canvas, area);
    const struct camera_viewport viewport = viewport_for(view, trace);
    const struct maze_painting picture =
        paint(result, maze_layout_fit(result->cache, &window, &viewport), trace, &window);
    if (trace)
        paint_search_details(&picture, trace);
    if (has_legend && trace)
        paint_search_legend(&picture, trace, canvas, area.rows);
    else if (has_legend)
        draw_legend(&picture, canvas, area.rows);
    if (has_room && !picture.layout.shows_all && !(view->layers & MAZE_HIDES_MINIMAP))
        draw_minimap(&picture, trace);
    return maze_layout_camera(&picture.layout, &window);
}

struct camera maze_draw(const void *solved, const struct study_view *view, struct drawing *drawing,
                        struct rect area)
{
    if (drawing_is_figure(drawing))
        return maze_draw_figure(solved, view, drawing, area);
    struct canvas window = canvas_window(drawing_canvas(drawing), area);
    struct camera camera = draw_cells(solved, view, &window);
    camera.area.x += area.x;
    camera.area.y += area.y;
    return camera;
}

bool maze_whole_size(const void *solved, enum glyph_set glyphs, struct point *size)
{
    (void)glyphs;
    const struct maze_result *result = solved;
    const struct maze_cache *cache = result->cache;
    const struct maze_layout layout = maze_layout_whole(cache);
    *size = maze_layout_size(&layout, cache);
    if (result->reading->format == MAZE_MOVINGAI)
        return size->x <= WIDEST_WHOLE_MAP;
    return !maze_format_is_picture(result->reading->format);
}

void maze_draw_band(const void *solved, int first_row, struct canvas *band)
{
    const struct maze_result *result = solved;
    struct maze_layout layout = maze_layout_whole(result->cache);
    layout.origin.y -= first_row;
    paint(result, layout, NULL, band);
}
