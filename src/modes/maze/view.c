#include "modes/maze/view.h"

#include "base/maths.h"
#include "modes/maze/figure.h"
#include "modes/maze/paint.h"
#include "modes/maze/replay_view.h"

enum { WIDEST_WHOLE_MAP = 80, LEAST_ROWS_FOR_EXTRAS = 10, LEAST_COLS_FOR_EXTRAS = 30 };

/* `progress` is null unless the search is being replayed. */
static struct painting paint(const struct maze_result *result, struct maze_layout layout,
                             const struct search_replay *progress, struct canvas *canvas)
{
    const struct painting painting = {canvas, layout, result,
                                      progress ? &progress->reached : maze_result_shaded(result)};
    (layout.style == STYLE_SHADED ? paint_shading : paint_walls)(&painting);
    if (progress)
        paint_frontier(&painting, progress);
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

static void draw_minimap(const struct painting *picture, const struct search_replay *progress)
{
    struct canvas *canvas = picture->canvas;
    const struct prepared_maze *prepared = picture->result->prepared;
    const struct canvas room = {.cols = canvas->cols / 4, .rows = canvas->rows / 3};
    struct maze_layout miniature = maze_layout_miniature(prepared, &room);
    const struct point size = maze_layout_size(&miniature, prepared);
    const struct rect frame = {canvas->cols - size.x - 2, 0, size.x + 2, size.y + 2};
    struct canvas inside =
        canvas_window(canvas, canvas_frame(canvas, frame, ink(COLOUR_FAINT), NULL));
    miniature = maze_layout_miniature(prepared, &inside);
    paint(picture->result, miniature, progress, &inside);
    const struct camera camera = maze_layout_camera(&picture->layout, canvas);
    mark_window(&inside, &miniature, camera_visible(&camera));
}

static void draw_legend(const struct painting *picture, struct canvas *canvas, int y)
{
    const double cells = (picture->result->maze->is_lattice ? 0.5 : 1.0) / picture->layout.scale.x;
    int x = canvas_printf(canvas, 0, y, ink(COLOUR_FAINT), "%s cells to a column; ",
                          number_brief(cells, 2).text);
    if (paint_shades_halves(canvas) && !paint_shades_distance(picture)) {
        x = canvas_text(canvas, x, y, ink(COLOUR_WALL), "██");
        canvas_text(canvas, x, y, ink(COLOUR_FAINT), " wall, grey partly wall, blank free");
        return;
    }
    canvas_text(canvas, x, y, ink(COLOUR_FAINT),
                paint_shades_distance(picture) ? "heavier shades are further from the start"
                                               : "heavier shades have more wall");
}

static bool shows_sketch(const struct prepared_maze *prepared, const struct study_view *view,
                         const struct canvas *canvas)
{
    return prepared->sketch && view->lens.zoom <= 1.0 && !maze_is_replaying(view) &&
           maze_layout_fit(prepared, canvas, &view->lens).style == STYLE_SHADED &&
           maze_layout_fit(prepared->sketch, canvas, &view->lens).style != STYLE_SHADED;
}

/* The camera's world is still the picture's pixels. */
static struct camera draw_sketch(const struct maze_result *result, const struct study_view *view,
                                 struct canvas *canvas)
{
    const struct sketch_scale *scale = &result->prepared->sketch_scale;
    const struct maze_layout layout =
        maze_layout_fit(result->prepared->sketch, canvas, &view->lens);
    struct maze_result *sketched = maze_result_sketched(result);
    paint(sketched, layout, NULL, canvas);
    maze_result_free(sketched);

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

/* Until the user pans, a replay that is being stepped through keeps its latest cell in view. */
static struct lens lens_for(const struct study_view *view, const struct search_replay *replay)
{
    struct lens lens = view->lens;
    if (replay && replay->count > 0 && !view->is_playing && !lens.has_focus) {
        const struct search_visit *latest = &replay->visits[replay->count - 1];
        lens = (struct lens){lens.zoom, {latest->x + 0.5, latest->y + 0.5}, true};
    }
    return lens;
}

static struct camera draw_cells(const struct maze_result *result, const struct study_view *view,
                                struct canvas *canvas)
{
    if (shows_sketch(result->prepared, view, canvas))
        return draw_sketch(result, view, canvas);
    const bool has_room =
        canvas->rows >= LEAST_ROWS_FOR_EXTRAS && canvas->cols >= LEAST_COLS_FOR_EXTRAS;
    const struct search_replay *progress =
        maze_is_replaying(view) ? maze_result_replay(result, view->time) : NULL;

    struct rect area = canvas_bounds(canvas);
    const bool has_legend =
        has_room &&
        (progress || maze_layout_fit(result->prepared, canvas, &view->lens).style == STYLE_SHADED);
    rect_take_bottom(&area, has_legend);
    struct canvas window = canvas_window(canvas, area);
    const struct lens lens = lens_for(view, progress);
    const struct painting picture =
        paint(result, maze_layout_fit(result->prepared, &window, &lens), progress, &window);
    if (progress)
        paint_search_details(&picture, progress);
    if (has_legend && progress)
        paint_search_legend(&picture, progress, canvas, area.rows);
    else if (has_legend)
        draw_legend(&picture, canvas, area.rows);
    if (has_room && !picture.layout.shows_all && !(view->layers & MAZE_HIDES_MINIMAP))
        draw_minimap(&picture, progress);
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
    const struct prepared_maze *prepared = result->prepared;
    const struct maze_layout layout = maze_layout_whole(prepared);
    *size = maze_layout_size(&layout, prepared);
    if (result->reading->format == MAZE_MOVINGAI)
        return size->x <= WIDEST_WHOLE_MAP;
    return !maze_format_is_picture(result->reading->format);
}

void maze_draw_band(const void *solved, int first_row, struct canvas *band)
{
    const struct maze_result *result = solved;
    struct maze_layout layout = maze_layout_whole(result->prepared);
    layout.origin.y -= first_row;
    paint(result, layout, NULL, band);
}
