#include "modes/board/wall_art.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "canvas/blocks.h"

/* A wall thinner than this many columns is a line. */
#define THIN_COLS 1.3

enum arm { ARM_LEFT = 1, ARM_RIGHT = 2, ARM_UP = 4, ARM_DOWN = 8, ARM_POST = 16 };

/* The ways in which lines leave each cell of the framed area, gathered so that they can join. */
struct ruling {
    struct rect area;
    uint8_t *arms;
};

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

struct rect pixels_of_box(const struct camera *camera, struct box box, int tall)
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

bool board_is_crowded(const struct camera *camera, const struct board *board)
{
    const double cells = board->size.x * camera->scale.x * board->size.y * camera->scale.y;
    return (double)(board->wall_count + board->hole_count) > cells / 3.0;
}

/* Along a row or a column, from the lesser cell to the greater. */
static void rule(struct ruling *ruling, struct point from, struct point to)
{
    const struct rect area = ruling->area;
    for (int y = max_int(from.y, area.y); y <= min_int(to.y, area.y + area.rows - 1); y++)
        for (int x = max_int(from.x, area.x); x <= min_int(to.x, area.x + area.cols - 1); x++)
            ruling->arms[(y - area.y) * area.cols + x - area.x] |=
                (uint8_t)(ARM_POST | (x > from.x ? ARM_LEFT : 0) | (x < to.x ? ARM_RIGHT : 0) |
                          (y > from.y ? ARM_UP : 0) | (y < to.y ? ARM_DOWN : 0));
}

/* From the middle of one end to that of the other, so that walls which meet still do. An end that
 * leaves the ball no room to pass is taken on to the frame. */
static void rule_wall(struct ruling *ruling, const struct camera *camera, const struct board *board,
                      struct box wall)
{
    const struct vec2 size = box_size(wall);
    const struct vec2 nudge = vec2_scale(board->size, 1e-9);
    const struct box line = box_grown(wall, -fmin(size.x, size.y) / 2.0);
    struct point from = camera_cell(camera, vec2_add(line.low, nudge));
    struct point to = camera_cell(camera, vec2_add(line.high, nudge));
    const double near = board->ball_radius / 4.0;
    const struct rect area = ruling->area;
    if (size.x > size.y) {
        from.x = wall.low.x <= near && from.x <= area.x + 2 ? area.x : from.x;
        if (wall.high.x >= board->size.x - near && to.x >= area.x + area.cols - 3)
            to.x = area.x + area.cols - 1;
    } else {
        from.y = wall.low.y <= near && from.y <= area.y + 2 ? area.y : from.y;
        if (wall.high.y >= board->size.y - near && to.y >= area.y + area.rows - 3)
            to.y = area.y + area.rows - 1;
    }
    rule(ruling, from, to);
}

static void draw_ruling(struct canvas *canvas, const struct ruling *ruling)
{
    static const char plain[] = "+---|+++|+++|+++";
    static const uint16_t fancy[][ARM_POST] = {
        {0x00b7, 0x2500, 0x2500, 0x2500, 0x2502, 0x2518, 0x2514, 0x2534, 0x2502, 0x2510, 0x250c,
         0x252c, 0x2502, 0x2524, 0x251c, 0x253c},
        {0x25aa, 0x2501, 0x2501, 0x2501, 0x2503, 0x251b, 0x2517, 0x253b, 0x2503, 0x2513, 0x250f,
         0x2533, 0x2503, 0x252b, 0x2523, 0x254b}};
    const bool has_heavy_lines = canvas->glyphs == GLYPHS_BRAILLE;
    const struct rect area = ruling->area;
    for (int i = 0; i < area.cols * area.rows; i++) {
        const int arms = ruling->arms[i] % ARM_POST;
        if (ruling->arms[i] != 0)
            canvas_put(canvas, area.x + i % area.cols, area.y + i / area.cols,
                       canvas_glyph(canvas, plain[arms], fancy[has_heavy_lines][arms]),
                       ink(COLOUR_WALL));
    }
}

static void fill_wall(struct canvas *canvas, const struct camera *camera, struct box wall)
{
    if (canvas->glyphs == GLYPHS_ASCII) {
        canvas_fill(canvas, pixels_of_box(camera, wall, 1), '#', ink(COLOUR_WALL));
        return;
    }
    const struct rect pixels = pixels_of_box(camera, wall, 2);
    for (int y = pixels.y; y < pixels.y + pixels.rows; y++)
        for (int x = pixels.x; x < pixels.x + pixels.cols; x++)
            canvas_pixel(canvas, x, y, COLOUR_WALL);
}

/* How much of the unit from `cell` lies between `low` and `high`. */
static double overlap(int cell, double low, double high)
{
    return fmax(fmin(high, cell + 1.0) - fmax(low, cell), 0.0);
}

/* Each cell shows how much of it is wall, in marks that the run does not use. */
static void shade_walls(struct canvas *canvas, const struct camera *camera,
                        const struct board *board)
{
    const struct rect area = camera->area;
    const struct vec2 origin = vec2(area.x, area.y);
    double *cover = memory_new((size_t)area.cols * (size_t)area.rows, sizeof *cover);
    for (size_t i = 0; i < board->wall_count; i++) {
        const struct vec2 low = vec2_sub(camera_project(camera, board->walls[i].low), origin);
        const struct vec2 high = vec2_sub(camera_project(camera, board->walls[i].high), origin);
        for (int y = max_int(floor_int(low.y), 0); y < area.rows && y < high.y; y++)
            for (int x = max_int(floor_int(low.x), 0); x < area.cols && x < high.x; x++)
                cover[y * area.cols + x] += overlap(x, low.x, high.x) * overlap(y, low.y, high.y);
    }
    for (int i = 0; i < area.cols * area.rows; i++) {
        static const uint16_t shades[] = {0x00b7, LIGHT_SHADE, MEDIUM_SHADE};
        const int level = (cover[i] > 0.3) + (cover[i] > 0.75);
        if (cover[i] > 0.05)
            canvas_put(canvas, area.x + i % area.cols, area.y + i / area.cols,
                       canvas_glyph(canvas, ".:#"[level], shades[level]), ink(COLOUR_WALL));
    }
    free(cover);
}

/* A side is left open where the board goes on out of sight. */
static void draw_frame(struct canvas *canvas, const struct camera *camera,
                       const struct board *board, struct ruling *ruling, bool is_ruled)
{
    const struct rect inner = camera->area;
    const struct rect outer = ruling->area;
    const struct box seen = box_grown(camera_visible(camera), 1.0 / camera->scale.x);
    const int trim = !is_ruled;
    const struct {
        struct rect strip;
        bool is_seen;
        uint32_t glyph;
    } sides[] = {
        {{outer.x, outer.y + trim, 1, outer.rows - 2 * trim}, seen.low.x <= 0.0, FULL_BLOCK},
        {{inner.x + inner.cols, outer.y + trim, 1, outer.rows - 2 * trim},
         seen.high.x >= board->size.x,
         FULL_BLOCK},
        {{outer.x, outer.y, outer.cols, 1}, seen.low.y <= 0.0, LOWER_HALF},
        {{outer.x, inner.y + inner.rows, outer.cols, 1}, seen.high.y >= board->size.y, UPPER_HALF},
    };
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        const struct rect strip = sides[i].strip;
        if (sides[i].is_seen && is_ruled)
            rule(ruling, (struct point){strip.x, strip.y},
                 (struct point){strip.x + strip.cols - 1, strip.y + strip.rows - 1});
        else if (sides[i].is_seen)
            canvas_fill(canvas, strip, sides[i].glyph, ink(COLOUR_WALL));
    }
}

enum wall_style { WALL_UNSEEN, WALL_RULED, WALL_SOLID };

static enum wall_style style_of(const struct camera *camera, const struct board *board,
                                struct box wall)
{
    /* The outer walls of a maze of cells would only double the frame. */
    const struct box inner = box_grown(board_bounds(board), -board->ball_radius / 4.0);
    if (!boxes_meet(inner, wall) || board_is_crowded(camera, board))
        return WALL_UNSEEN;
    const struct vec2 size = box_size(wall);
    return fmin(size.x, size.y) * camera->scale.x < THIN_COLS ? WALL_RULED : WALL_SOLID;
}

void wall_art_draw(struct canvas *canvas, const struct camera *camera, const struct board *board)
{
    const struct rect area = camera->area;
    struct ruling ruling = {{area.x - 1, area.y - 1, area.cols + 2, area.rows + 2},
                            memory_new((size_t)(area.cols + 2) * (size_t)(area.rows + 2), 1)};
    const struct box visible = camera_visible(camera);
    bool has_lines = canvas->glyphs == GLYPHS_ASCII;
    for (size_t i = 0; i < board->wall_count; i++) {
        const enum wall_style style = style_of(camera, board, board->walls[i]);
        has_lines = has_lines || style == WALL_RULED;
        if (style == WALL_RULED && boxes_meet(visible, board->walls[i]))
            rule_wall(&ruling, camera, board, board->walls[i]);
    }
    draw_frame(canvas, camera, board, &ruling, has_lines);
    draw_ruling(canvas, &ruling);
    free(ruling.arms);

    for (size_t i = 0; i < board->wall_count; i++)
        if (boxes_meet(visible, board->walls[i]) &&
            style_of(camera, board, board->walls[i]) == WALL_SOLID)
            fill_wall(canvas, camera, board->walls[i]);
    if (board_is_crowded(camera, board))
        shade_walls(canvas, camera, board);
}
