#include "modes/maze/view.h"

#include "base/maths.h"
#include "modes/maze/paint.h"

enum { WIDEST_WHOLE_MAP = 80, LEAST_ROWS_FOR_EXTRAS = 10, LEAST_COLS_FOR_EXTRAS = 30 };

/* `progress` is null unless the search is being replayed. */
static struct painting paint(const struct solution *solution, struct maze_layout layout,
                             const struct search_progress *progress, struct canvas *canvas)
{
    const struct painting painting = {canvas, layout, solution,
                                      progress              ? progress->reached
                                      : solution->is_solved ? NULL
                                                            : solution_reachable(solution)};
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

static void draw_minimap(const struct painting *picture, const struct search_progress *progress)
{
    struct canvas *canvas = picture->canvas;
    const struct puzzle *puzzle = picture->solution->puzzle;
    const struct canvas room = {.cols = canvas->cols / 4, .rows = canvas->rows / 3};
    struct maze_layout miniature = maze_layout_miniature(puzzle, &room);
    const struct point size = maze_layout_size(&miniature, puzzle);
    const struct rect frame = {canvas->cols - size.x - 2, 0, size.x + 2, size.y + 2};
    struct canvas inside =
        canvas_window(canvas, canvas_frame(canvas, frame, ink(COLOUR_FAINT), NULL));
    miniature = maze_layout_miniature(puzzle, &inside);
    paint(picture->solution, miniature, progress, &inside);
    const struct camera camera = maze_layout_camera(&picture->layout, canvas);
    mark_window(&inside, &miniature, camera_visible(&camera));
}

static void draw_legend(const struct painting *picture, struct canvas *canvas, int y)
{
    const double cells =
        (picture->solution->maze->is_lattice ? 0.5 : 1.0) / picture->layout.scale.x;
    const int x = canvas_printf(canvas, 0, y, ink(COLOUR_FAINT), "%s cells to a column; ",
                                number_brief(cells, 2).text);
    canvas_text(canvas, x, y, ink(COLOUR_FAINT),
                paint_shades_distance(picture) ? "heavier shades are further from the start"
                                               : "heavier shades have more wall");
}

static bool shows_sketch(const struct puzzle *puzzle, const struct view *view,
                         const struct canvas *canvas)
{
    return puzzle->sketch && view->lens.zoom <= 1.0 && !maze_is_replaying(view) &&
           maze_layout_fit(puzzle, canvas, &view->lens).style == STYLE_SHADED &&
           maze_layout_fit(puzzle->sketch, canvas, &view->lens).style != STYLE_SHADED;
}

/* The camera's world is still the picture's pixels. */
static struct camera draw_sketch(const struct solution *solution, const struct view *view,
                                 struct canvas *canvas)
{
    const struct sketch_scale *scale = &solution->puzzle->sketch_scale;
    const struct maze_layout layout =
        maze_layout_fit(solution->puzzle->sketch, canvas, &view->lens);
    struct solution *sketched = solution_sketched(solution);
    paint(sketched, layout, NULL, canvas);
    solution_free(sketched);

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

struct camera maze_draw(const void *result, const struct view *view, struct canvas *canvas)
{
    const struct solution *solution = result;
    if (shows_sketch(solution->puzzle, view, canvas))
        return draw_sketch(solution, view, canvas);
    const bool has_room =
        canvas->rows >= LEAST_ROWS_FOR_EXTRAS && canvas->cols >= LEAST_COLS_FOR_EXTRAS;
    struct search_progress replayed;
    const struct search_progress *progress = NULL;
    if (maze_is_replaying(view)) {
        replayed = solution_replay(solution, view->time);
        progress = &replayed;
    }

    struct rect area = canvas_bounds(canvas);
    const bool has_legend =
        has_room && maze_layout_fit(solution->puzzle, canvas, &view->lens).style == STYLE_SHADED;
    rect_take_bottom(&area, has_legend);
    struct canvas window = canvas_window(canvas, area);
    const struct painting picture =
        paint(solution, maze_layout_fit(solution->puzzle, &window, &view->lens), progress, &window);
    if (has_legend)
        draw_legend(&picture, canvas, area.rows);
    if (has_room && !picture.layout.shows_all && !(view->layers & MAZE_HIDES_MINIMAP))
        draw_minimap(&picture, progress);
    return maze_layout_camera(&picture.layout, &window);
}

bool maze_whole_size(const void *result, enum glyph_set glyphs, struct point *size)
{
    (void)glyphs;
    const struct puzzle *puzzle = ((const struct solution *)result)->puzzle;
    const struct maze_layout layout = maze_layout_whole(puzzle);
    *size = maze_layout_size(&layout, puzzle);
    if (puzzle->file.format == MAZE_MOVINGAI)
        return size->x <= WIDEST_WHOLE_MAP;
    return !puzzle_is_picture(puzzle);
}

void maze_draw_band(const void *result, int first_row, struct canvas *band)
{
    const struct solution *solution = result;
    struct maze_layout layout = maze_layout_whole(solution->puzzle);
    layout.origin.y -= first_row;
    paint(solution, layout, NULL, band);
}
