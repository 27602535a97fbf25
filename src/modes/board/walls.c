#include "modes/board/walls.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "canvas/blocks.h"

/* A wall thinner than this many columns is a line. */
#define THIN_COLS 1.3

/* A corridor is taken to be this many of the ball's radii wide, as a contest maze's is. */
#define CORRIDOR_RADII 4.0

static const struct style solid = {COLOUR_WALL, .z_order = Z_WALL};
static const struct style thin = {COLOUR_WALL, .z_order = Z_WALL, .is_bold = true};

/* Whether most walls are so thin that drawing each as a line would waste a row. */
static bool walls_are_mostly_thin(const struct pane *pane, const struct board *board)
{
    size_t count = 0;
    for (size_t i = 0; i < board->wall_count; i++) {
        const struct vec2 size = box_size(board->walls[i]);
        count += fmin(size.x, size.y) * pane->camera.scale.x < 0.5 * THIN_COLS;
    }
    return 2 * count > board->wall_count;
}

enum board_wall_rendering board_wall_rendering(const struct pane *pane, const struct board *board)
{
    const struct canvas *canvas = drawing_canvas(pane->drawing);
    const struct vec2 scale = pane->camera.scale;
    const double cells = board->size.x * scale.x * board->size.y * scale.y;
    if (!canvas)
        return WALLS_TO_SCALE;
    if ((double)(board->wall_count + board->hole_count) > cells / 3.0)
        return WALLS_SHADED;
    const bool is_tight = CORRIDOR_RADII * board->ball_radius * scale.y < 2.0;
    return is_tight && canvas_has_pixels(canvas) && walls_are_mostly_thin(pane, board)
               ? WALLS_PIXELS
               : WALLS_TO_SCALE;
}

/* The same view, with a cell more on each side. */
static struct pane framed(const struct pane *pane)
{
    struct pane outer = *pane;
    const struct rect area = pane->camera.area;
    outer.camera.area = (struct rect){area.x - 1, area.y - 1, area.cols + 2, area.rows + 2};
    return outer;
}

/* The middle line of the frame. A side lies out of sight where the board goes on. */
static struct box frame_of(const struct pane *pane, const struct board *board)
{
    if (drawing_is_figure(pane->drawing))
        return board_bounds(board);
    const struct vec2 cell = {1.0 / pane->camera.scale.x, 1.0 / pane->camera.scale.y};
    const struct box seen = pane_visible(pane);
    const struct box near = box_grown(seen, cell.x);
    return (struct box){{seen.low.x - cell.x * (near.low.x <= 0.0 ? 0.5 : 9.0),
                         seen.low.y - cell.y * (near.low.y <= 0.0 ? 0.25 : 9.0)},
                        {seen.high.x + cell.x * (near.high.x >= board->size.x ? 0.5 : 9.0),
                         seen.high.y + cell.y * (near.high.y >= board->size.y ? 0.25 : 9.0)}};
}

/* From the middle of one end to that of the other, so that walls which meet still do. An end that
 * leaves the ball no room to pass is taken on to the frame. */
static void draw_thin_wall(const struct pane *outer, const struct board *board, struct box frame,
                           struct box wall)
{
    const struct vec2 size = box_size(wall);
    const struct vec2 nudge = vec2_scale(board->size, 1e-9);
    const double near = board->ball_radius / 4.0;
    struct box line = box_grown(wall, -fmin(size.x, size.y) / 2.0);
    line.low = vec2_add(line.low, nudge);
    line.high = vec2_add(line.high, nudge);
    if (size.x > size.y) {
        line.low.x = wall.low.x <= near ? frame.low.x : line.low.x;
        line.high.x = wall.high.x >= board->size.x - near ? frame.high.x : line.high.x;
        line.high.y = line.low.y;
    } else {
        line.low.y = wall.low.y <= near ? frame.low.y : line.low.y;
        line.high.y = wall.high.y >= board->size.y - near ? frame.high.y : line.high.y;
        line.high.x = line.low.x;
    }
    draw_rule(outer, thin, line.low, line.high);
}

/* How much of the unit from `cell` lies between `low` and `high`. */
static double overlap(int cell, double low, double high)
{
    return fmax(fmin(high, cell + 1.0) - fmax(low, cell), 0.0);
}

/* Each cell shows how much of it is wall, in marks that the run does not use. */
static void shade_walls(const struct pane *pane, const struct board *board)
{
    static const uint16_t shades[] = {0x00b7, LIGHT_SHADE, MEDIUM_SHADE};
    const struct rect area = pane->camera.area;
    const struct pane cells = pane_of_cells(pane->drawing, area);
    const struct vec2 origin = vec2(area.x, area.y);
    double *cover = memory_new((size_t)area.cols * (size_t)area.rows, sizeof *cover);
    for (size_t i = 0; i < board->wall_count; i++) {
        const struct vec2 low = vec2_sub(pane_project(pane, board->walls[i].low), origin);
        const struct vec2 high = vec2_sub(pane_project(pane, board->walls[i].high), origin);
        for (int y = max_int(floor_int(low.y), 0); y < area.rows && y < high.y; y++)
            for (int x = max_int(floor_int(low.x), 0); x < area.cols && x < high.x; x++)
                cover[y * area.cols + x] += overlap(x, low.x, high.x) * overlap(y, low.y, high.y);
    }
    for (int y = 0; y < area.rows; y++) {
        for (int x = 0; x < area.cols; x++) {
            const double share = cover[y * area.cols + x];
            const int level = (share > 0.3) + (share > 0.75);
            if (share > 0.05)
                draw_mark(&cells,
                          STYLE(COLOUR_WALL, .z_order = Z_SCENERY, .ascii = ".:#"[level],
                                .unicode = shades[level]),
                          vec2(x + 0.5, y + 0.5));
        }
    }
    free(cover);
}

static void draw_solid_frame(const struct pane *outer, struct box frame)
{
    const struct vec2 half = {0.5 / outer->camera.scale.x, 0.25 / outer->camera.scale.y};
    const struct vec2 corners[] = {
        frame.low, {frame.high.x, frame.low.y}, frame.high, {frame.low.x, frame.high.y}, frame.low};
    for (int side = 0; side < 4; side++) {
        const struct box line = box_between(corners[side], corners[side + 1]);
        draw_box(outer, solid, (struct box){vec2_sub(line.low, half), vec2_add(line.high, half)});
    }
}

void board_draw_walls(const struct pane *pane, const struct board *board)
{
    const struct canvas *canvas = drawing_canvas(pane->drawing);
    const enum board_wall_rendering rendering = board_wall_rendering(pane, board);
    const struct pane outer = framed(pane);
    const struct box frame = frame_of(pane, board);
    /* The outer walls of a maze of cells would only double the frame. */
    const struct box inner = box_grown(board_bounds(board), -board->ball_radius / 4.0);
    bool has_lines = !canvas || canvas->glyphs == GLYPHS_ASCII;

    /* Lines go twice, so that each can join those that come after it. */
    for (size_t i = 0; i < 2 * board->wall_count && rendering != WALLS_SHADED; i++) {
        const struct box wall = board->walls[i % board->wall_count];
        const struct vec2 size = box_size(wall);
        if (!boxes_meet(inner, wall))
            continue;
        if (canvas && rendering == WALLS_TO_SCALE &&
            fmin(size.x, size.y) * pane->camera.scale.x < THIN_COLS) {
            draw_thin_wall(&outer, board, frame, wall);
            has_lines = true;
        } else if (i < board->wall_count) {
            draw_box(pane, solid, wall);
        }
    }
    if (rendering == WALLS_SHADED)
        shade_walls(pane, board);
    if (has_lines)
        draw_frame(&outer, thin, frame);
    else
        draw_solid_frame(&outer, frame);
}
