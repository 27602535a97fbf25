#include "modes/board/scenery.h"

#include "canvas/pen.h"
#include "sim/board/obstacle.h"

enum { FULL_BLOCK = 0x2588, LIGHT_SHADE = 0x2591, MEDIUM_SHADE = 0x2592, BLACK_CIRCLE = 0x25cf };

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

/* Pixels from `*first` up to `*end` along one axis, clipped to [least, most). */
static void pixel_span(double low, double high, int least, int most, int *first, int *end)
{
    /* Rounding the length, not each edge, draws equal walls equally thick. */
    const int length = max_int(round_int(high - low), 1);
    const bool is_thin = high - low < 2.5;
    *first = is_thin ? round_int((low + high - length) / 2.0 - 1e-6) : round_int(low);
    *end = min_int(is_thin ? *first + length : round_int(high), most);
    *first = max_int(*first, least);
}

/* `tall` pixels make a row. */
static struct rect pixels_of(const struct camera *camera, struct box box, int tall)
{
    const struct vec2 low = camera_project(camera, box.low);
    const struct vec2 high = camera_project(camera, box.high);
    const struct rect area = camera->area;
    struct point first;
    struct point end;
    pixel_span(low.x, high.x, area.x, area.x + area.cols, &first.x, &end.x);
    pixel_span(low.y * tall, high.y * tall, area.y * tall, (area.y + area.rows) * tall, &first.y,
               &end.y);
    return (struct rect){first.x, first.y, max_int(end.x - first.x, 0),
                         max_int(end.y - first.y, 0)};
}

struct rect scenery_cells(const struct camera *camera, struct box box)
{
    return pixels_of(camera, box, 1);
}

/* A wall much thinner than a character is a line, and lines that meet make a corner. */
static void draw_plain_wall(struct canvas *canvas, const struct camera *camera, struct box wall)
{
    const struct vec2 size = vec2_scale(box_size(wall), camera->scale.x);
    const bool is_thin = fmin(size.x, size.y) < 1.3;
    const uint32_t glyph = !is_thin ? '#' : size.x > size.y ? '-' : size.x < size.y ? '|' : '+';
    struct rect cells = scenery_cells(camera, wall);
    if (is_thin) {
        /* From the middle of one end to that of the other, so that walls which meet still do. */
        const struct box line = box_grown(wall, -fmin(size.x, size.y) / camera->scale.x / 2.0);
        const struct point from = camera_cell(camera, vec2_along(line.low, box_size(wall), 1e-9));
        const struct point to = camera_cell(camera, vec2_along(line.high, box_size(wall), 1e-9));
        cells = (struct rect){from.x, from.y, to.x - from.x + 1, to.y - from.y + 1};
    }
    const struct rect area = camera->area;
    for (int y = max_int(cells.y, area.y); y < min_int(cells.y + cells.rows, area.y + area.rows);
         y++) {
        for (int x = max_int(cells.x, area.x);
             x < min_int(cells.x + cells.cols, area.x + area.cols); x++) {
            const struct cell old = canvas_get(canvas, x, y);
            const bool meets = old.ink.fore == COLOUR_WALL && old.glyph != glyph;
            canvas_put(canvas, x, y,
                       !meets                             ? glyph
                       : glyph == '#' || old.glyph == '#' ? '#'
                                                          : '+',
                       ink(COLOUR_WALL));
        }
    }
}

static void draw_block_wall(struct canvas *canvas, const struct camera *camera, struct box wall)
{
    const struct rect pixels = pixels_of(camera, wall, 2);
    for (int y = pixels.y; y < pixels.y + pixels.rows; y++)
        for (int x = pixels.x; x < pixels.x + pixels.cols; x++)
            canvas_pixel(canvas, x, y, COLOUR_WALL);
}

static bool is_in_frame(const struct board *board, struct box wall)
{
    /* The outer walls of a maze of cells would only double the frame. */
    const struct box inner = box_grown(board_bounds(board), -board->ball_radius / 4.0);
    return !boxes_meet(inner, wall);
}

static void draw_walls(struct canvas *canvas, const struct camera *camera,
                       const struct board *board, bool is_crowded)
{
    const struct box visible = camera_visible(camera);
    for (size_t i = 0; i < board->wall_count; i++) {
        const struct box wall = board->walls[i];
        if (!boxes_meet(visible, wall) || is_in_frame(board, wall))
            continue;
        if (is_crowded)
            canvas_fill(canvas, scenery_cells(camera, wall), canvas_glyph(canvas, ':', LIGHT_SHADE),
                        ink(COLOUR_WALL));
        else if (canvas->glyphs == GLYPHS_ASCII)
            draw_plain_wall(canvas, camera, wall);
        else
            draw_block_wall(canvas, camera, wall);
    }
}

/* In braille, row of dots by row of dots. */
static void fill_fine_disc(struct canvas *canvas, const struct camera *camera, struct vec2 centre,
                           double radius, struct ink ink)
{
    struct pen pen = pen_new(canvas, camera, STROKE_LINE, ink);
    const struct rect cells = scenery_cells(camera, box_around(centre, radius));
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
    if (canvas->glyphs == GLYPHS_BRAILLE && cols >= 0.7) {
        fill_fine_disc(canvas, camera, centre, radius, ink);
        return;
    }
    if (cols < 1.2) {
        camera_mark(camera, canvas, centre,
                    canvas->glyphs == GLYPHS_BRAILLE ? BLACK_CIRCLE : (uint32_t)plain, ink);
        return;
    }
    const int tall = canvas->glyphs == GLYPHS_BLOCKS && canvas->coloured ? 2 : 1;
    const struct rect pixels = pixels_of(camera, box_around(centre, radius), tall);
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

/* Where the board goes on out of sight, the frame is left faint. */
static void draw_frame(struct canvas *canvas, const struct camera *camera,
                       const struct board *board, const char *title)
{
    const struct rect area = camera->area;
    const struct rect outer = {area.x - 1, area.y - 1, area.cols + 2, area.rows + 2};
    const struct box hidden = box_grown(camera_visible(camera), 1.0 / camera->scale.x);
    const struct {
        struct rect strip;
        bool is_seen;
        char plain;
        uint32_t fancy;
    } sides[] = {
        {{outer.x, area.y, 1, area.rows}, hidden.low.x <= 0.0, '|', FULL_BLOCK},
        {{area.x + area.cols, area.y, 1, area.rows},
         hidden.high.x >= board->size.x,
         '|',
         FULL_BLOCK},
        {{outer.x, outer.y, outer.cols, 1}, hidden.low.y <= 0.0, '-', 0x2584},
        {{outer.x, area.y + area.rows, outer.cols, 1}, hidden.high.y >= board->size.y, '-', 0x2580},
    };
    for (size_t i = 0; i < sizeof sides / sizeof *sides; i++)
        canvas_fill(canvas, sides[i].strip,
                    sides[i].is_seen ? canvas_glyph(canvas, sides[i].plain, sides[i].fancy) : ' ',
                    ink(COLOUR_WALL));
    for (int corner = 0; corner < 4 && canvas->glyphs == GLYPHS_ASCII; corner++)
        canvas_put(canvas, outer.x + corner % 2 * (outer.cols - 1),
                   outer.y + corner / 2 * (outer.rows - 1), '+', ink(COLOUR_WALL));
    if (title != NULL) {
        struct canvas top =
            canvas_window(canvas, (struct rect){area.x + 1, outer.y, max_int(area.cols - 2, 0), 1});
        canvas_printf(&top, 0, 0, ink_bold(COLOUR_DEFAULT), " %s ", title);
    }
}

void scenery_draw(struct canvas *canvas, const struct camera *camera, const struct board *board,
                  const char *title)
{
    if (camera->area.cols < 1 || camera->area.rows < 1)
        return;
    draw_frame(canvas, camera, board, title);

    struct pen guide =
        pen_new(canvas, camera, STROKE_DOTS, ink_ranked(ink(COLOUR_FAINT), PRIORITY_DECORATION));
    for (size_t i = 0; i < board->waypoint_count; i++)
        pen_to(&guide, board->waypoints[i]);

    /* Too many to tell apart, they would be one solid block, and hide the run. */
    const double cells = board->size.x * camera->scale.x * board->size.y * camera->scale.y;
    const bool is_crowded = (double)(board->wall_count + board->hole_count) > cells / 4.0;
    const struct box near = box_grown(camera_visible(camera), board->hole_radius);
    for (size_t i = 0; i < board->hole_count; i++) {
        if (is_crowded)
            camera_mark(camera, canvas, board->holes[i], '.', ink(COLOUR_HOLE));
        else if (boxes_meet(near, box_around(board->holes[i], 0.0)))
            scenery_draw_disc(canvas, camera, board->holes[i], board->hole_radius, 'O',
                              ink(COLOUR_HOLE));
    }
    draw_walls(canvas, camera, board, is_crowded);
}

void scenery_draw_ends(struct canvas *canvas, const struct camera *camera,
                       const struct board *board)
{
    camera_mark(camera, canvas, board->start, 'S', ink_reverse(COLOUR_START));
    camera_mark(camera, canvas, board->goal, 'G', ink_reverse(COLOUR_GOAL));
}
