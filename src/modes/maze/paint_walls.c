/* Walls at the scales where each square can be seen. */
#include "base/maths.h"
#include "canvas/blocks.h"
#include "draw/box_lines.h"
#include "modes/maze/paint.h"

static bool is_wall(const struct maze_painting *painting, int x, int y)
{
    return maze_is_wall(painting->result->maze, x, y);
}

static bool is_reached(const struct maze_painting *painting, int x, int y)
{
    return painting->reached && grid_is_free(painting->reached, x, y);
}

/* The square under a position on the canvas. */
static struct point square_at(const struct maze_layout *layout, double x, double y)
{
    return (struct point){floor_int((x - layout->origin.x) / layout->scale.x),
                          floor_int((y - layout->origin.y) / layout->scale.y)};
}

static void put_wall(const struct maze_painting *painting, int x, int y, char ascii,
                     uint32_t unicode)
{
    canvas_put(painting->canvas, x, y, canvas_glyph(painting->canvas, ascii, unicode),
               ink(COLOUR_WALL));
}

static void put_reached(const struct maze_painting *painting, int x, int y)
{
    canvas_put(painting->canvas, x, y, canvas_glyph(painting->canvas, ':', LIGHT_SHADE),
               ink(COLOUR_REACHED));
}

static void paint_dots(const struct maze_painting *painting, int x, int y)
{
    const struct point corner = square_at(&painting->layout, x, y);
    uint32_t dots = 0;
    bool any_reached = false;
    for (int dy = 0; dy < 4; dy++) {
        for (int dx = 0; dx < 2; dx++) {
            dots |= is_wall(painting, corner.x + dx, corner.y + dy) ? braille_bit(dx, dy) : 0;
            any_reached |= is_reached(painting, corner.x + dx, corner.y + dy);
        }
    }
    if (dots || any_reached)
        canvas_put(painting->canvas, x, y, BRAILLE_BLANK | dots,
                   any_reached ? ink_reverse(COLOUR_REACHED) : ink(COLOUR_WALL));
}

static void paint_pixels(const struct maze_painting *painting, int x, int y)
{
    for (int half = 0; half < 2; half++) {
        const struct point square = square_at(&painting->layout, x + 0.5, y + 0.25 + 0.5 * half);
        if (is_wall(painting, square.x, square.y))
            canvas_pixel(painting->canvas, x, 2 * y + half, COLOUR_WALL);
        else if (is_reached(painting, square.x, square.y))
            canvas_pixel(painting->canvas, x, 2 * y + half, PAINT_REACHED_PIXEL);
    }
}

static void paint_solid(const struct maze_painting *painting, int x, int y)
{
    const struct point square = square_at(&painting->layout, x + 0.5, y + 0.5);
    if (is_wall(painting, square.x, square.y))
        put_wall(painting, x, y, '#', FULL_BLOCK);
    else if (is_reached(painting, square.x, square.y))
        put_reached(painting, x, y);
}

/* The square at a position along one axis, where walls are thin: a post takes one character, and a
 * cell the rest of the pitch. */
static int thin_square_at(int position, double scale)
{
    const int pitch = (int)(2.0 * scale);
    const int cell = floor_int((double)position / pitch);
    return 2 * cell + (position != cell * pitch);
}

static unsigned arms_of_post(const struct maze_painting *painting, int x, int y)
{
    return (is_wall(painting, x, y - 1) ? BOX_UP : 0U) |
           (is_wall(painting, x + 1, y) ? BOX_RIGHT : 0U) |
           (is_wall(painting, x, y + 1) ? BOX_DOWN : 0U) |
           (is_wall(painting, x - 1, y) ? BOX_LEFT : 0U);
}

static void paint_lines(const struct maze_painting *painting, int x, int y)
{
    const struct maze_layout *layout = &painting->layout;
    const int column = thin_square_at(x - layout->origin.x, layout->scale.x);
    const int row = thin_square_at(y - layout->origin.y, layout->scale.y);
    if (!is_wall(painting, column, row)) {
        if (is_reached(painting, column, row))
            put_reached(painting, x, y);
        return;
    }
    const bool is_post = column % 2 == 0 && row % 2 == 0;
    const unsigned arms = is_post        ? arms_of_post(painting, column, row)
                          : row % 2 == 0 ? BOX_LEFT | BOX_RIGHT
                                         : BOX_UP | BOX_DOWN;
    put_wall(painting, x, y,
             (char)(is_post        ? '+'
                    : row % 2 == 0 ? '-'
                                   : '|'),
             box_line_glyph(painting->canvas, arms, false));
}

/* A cell's first column is kept for what is in it, and its second shows the wall below. */
static void paint_underlined(const struct maze_painting *painting, int x, int y)
{
    const struct maze_layout *layout = &painting->layout;
    const int column = thin_square_at(x - layout->origin.x, layout->scale.x);
    const int row = 2 * (y - layout->origin.y) + 1;
    const bool has_floor = column % 2 == 0 ? is_wall(painting, column - 1, row + 1) &&
                                                 is_wall(painting, column + 1, row + 1)
                                           : is_wall(painting, column, row + 1);
    if (is_wall(painting, column, row) && column % 2 == 0)
        put_wall(painting, x, y, '|', '|');
    else if (is_wall(painting, column, row))
        put_wall(painting, x, y, '#', FULL_BLOCK);
    else if (is_reached(painting, column, row) && (x - layout->origin.x) % 3 == 1)
        put_reached(painting, x, y);
    else if (has_floor)
        put_wall(painting, x, y, '_', '_');
}

void paint_walls(const struct maze_painting *painting)
{
    static void (*const painters[])(const struct maze_painting *, int,
                                    int) = {[MAZE_STYLE_DOTS] = paint_dots,
                                            [MAZE_STYLE_PIXELS] = paint_pixels,
                                            [MAZE_STYLE_SOLID] = paint_solid,
                                            [MAZE_STYLE_UNDERLINED] = paint_underlined,
                                            [MAZE_STYLE_LINES] = paint_lines};
    for (int y = 0; y < painting->canvas->rows; y++)
        for (int x = 0; x < painting->canvas->cols; x++)
            painters[painting->layout.style](painting, x, y);
}
