#include "modes/board/scenery.h"

#include "base/maths.h"
#include "canvas/blocks.h"
#include "canvas/pen.h"
#include "modes/board/wall_art.h"

struct point scenery_size(const struct board *board, struct rect area)
{
    const double scale = fmin(max_int(area.cols - 2, 0) / board->size.x,
                              2.0 * max_int(area.rows - 2, 0) / board->size.y);
    return (struct point){
        min_int(max_int(round_int(board->size.x * scale), 1) + 2, area.cols),
        min_int(max_int(round_int(board->size.y * scale / 2.0), 1) + 2, area.rows)};
}

struct camera scenery_camera(const struct board *board, struct rect area, const struct lens *lens)
{
    const double zoom = lens != NULL ? fmax(lens->zoom, 1.0) : 1.0;
    const struct point whole = scenery_size(board, area);
    const struct rect framed = rect_centred(area, round_int((whole.x - 2) * zoom) + 2,
                                            round_int((whole.y - 2) * zoom) + 2);
    const struct rect inside = {framed.x + 1, framed.y + 1, max_int(framed.cols - 2, 0),
                                max_int(framed.rows - 2, 0)};
    /* The lens enlarges what fits the camera's area, and that has already grown. */
    struct lens grown = lens != NULL ? *lens : (struct lens){0};
    grown.zoom = zoom / fmax(fmin((double)inside.cols / max_int(whole.x - 2, 1),
                                  (double)inside.rows / max_int(whole.y - 2, 1)),
                             1.0);
    return camera_fit(inside, board_bounds(board), Y_DOWN, &grown);
}

/* In braille, row of dots by row of dots. */
static void fill_fine_disc(struct canvas *canvas, const struct camera *camera, struct vec2 centre,
                           double radius, struct ink ink)
{
    struct pen pen = pen_new(canvas, camera, STROKE_LINE, ink);
    const struct rect cells = pixels_of_box(camera, box_around(centre, radius), 1);
    const double half_dot = 0.25 / camera->scale.x;
    for (int row = 4 * (cells.y - 1); row < 4 * (cells.y + cells.rows + 1); row++) {
        const double y = camera_unproject(camera, vec2(0.0, (row + 0.5) / 4.0)).y;
        const double half = sqrt(fmax(square(radius) - square(y - centre.y), 0.0)) - half_dot;
        if (half >= 0.0)
            pen_line(&pen, vec2(centre.x - half, y), vec2(centre.x + half, y));
    }
}

void scenery_draw_disc(struct canvas *canvas, const struct camera *camera, struct vec2 centre,
                       double radius, char plain, struct ink ink)
{
    const double cols = radius * camera->scale.x;
    if (canvas->glyphs == GLYPHS_BRAILLE && cols >= (canvas->coloured ? 0.7 : 1.2)) {
        fill_fine_disc(canvas, camera, centre, radius, ink);
        return;
    }
    if (cols < 1.2) {
        camera_mark(camera, canvas, centre,
                    canvas->glyphs == GLYPHS_BRAILLE ? BLACK_CIRCLE : (uint32_t)plain, ink);
        return;
    }
    const int tall = canvas->glyphs == GLYPHS_BLOCKS && canvas->coloured ? 2 : 1;
    const struct rect pixels = pixels_of_box(camera, box_around(centre, radius), tall);
    for (int y = pixels.y; y < pixels.y + pixels.rows; y++) {
        for (int x = pixels.x; x < pixels.x + pixels.cols; x++) {
            if (vec2_distance(camera_unproject(camera, vec2(x + 0.5, (y + 0.5) / tall)), centre) >
                radius)
                continue;
            if (tall == 2)
                canvas_pixel(canvas, x, y, (enum colour)ink.fore);
            else
                canvas_put(canvas, x, y, (uint32_t)plain, ink);
        }
    }
}

/* Without colour, dots that are filled in would look like the ball. */
static void draw_hole(struct canvas *canvas, const struct camera *camera, struct vec2 centre,
                      double radius)
{
    struct pen pen = pen_new(canvas, camera, STROKE_LINE, ink(COLOUR_HOLE));
    if (canvas->glyphs != GLYPHS_BRAILLE || canvas->coloured)
        scenery_draw_disc(canvas, camera, centre, radius, 'O', pen.ink);
    else if (radius * camera->scale.x < 1.5)
        camera_mark(camera, canvas, centre, 'O', pen.ink);
    else
        pen_circle(&pen, centre, radius);
}

void scenery_draw(struct canvas *canvas, const struct camera *camera, const struct board *board,
                  const char *title)
{
    if (camera->area.cols < 1 || camera->area.rows < 1)
        return;

    struct canvas light = canvas_for_dots(canvas);
    struct pen guide =
        pen_new(&light, camera, STROKE_DOTS, ink_ranked(ink(COLOUR_FAINT), PRIORITY_DECORATION));
    for (size_t i = 0; i < board->waypoint_count; i++)
        pen_to(&guide, board->waypoints[i]);

    const bool is_crowded = board_is_crowded(camera, board);
    const struct box near = box_grown(camera_visible(camera), board->hole_radius);
    for (size_t i = 0; i < board->hole_count; i++) {
        if (is_crowded)
            camera_mark(camera, canvas, board->holes[i], '.', ink(COLOUR_HOLE));
        else if (box_contains(near, board->holes[i]))
            draw_hole(canvas, camera, board->holes[i], board->hole_radius);
    }
    wall_art_draw(canvas, camera, board);

    const struct rect area = camera->area;
    struct canvas top =
        canvas_window(canvas, (struct rect){area.x + 1, area.y - 1, max_int(area.cols - 2, 0), 1});
    canvas_printf(&top, 0, 0, ink_bold(COLOUR_DEFAULT), " %s ", title);
}

void scenery_draw_ends(struct canvas *canvas, const struct camera *camera,
                       const struct board *board)
{
    camera_mark(camera, canvas, board->start, 'S', ink_reverse(COLOUR_START));
    camera_mark(camera, canvas, board->goal, 'G', ink_reverse(COLOUR_GOAL));
}
