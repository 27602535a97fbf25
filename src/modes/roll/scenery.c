#include "modes/roll/scenery.h"

#include <stdio.h>

#include "base/maths.h"
#include "base/memory.h"
#include "canvas/blocks.h"
#include "canvas/pen.h"

/* In rows: the ground left under the lowest point, and the sky over the highest. */
#define FOOTING 0.7
#define HEADROOM 1.2

/* A body's centre is shown at least this many rows above the ground. */
#define CLEARANCE 0.85

/* In ASCII, a slope of more rows to a column than this is drawn with slashes. */
#define STEEP 0.45

/* Stretching stops before it makes the body taller than this many rows, or a fifth of them all. */
#define TALLEST_BODY 2.6

/* Nor does it make the slopes of a sine steeper than this, which would turn hills into spikes. */
#define STEEPEST_SINE 2.5

static double round_down(double factor)
{
    static const double steps[] = {7.0, 5.0, 4.0, 3.0, 2.0, 1.5};
    const double decade = decade_of(factor);

    for (size_t i = 0; i < COUNT_OF(steps); i++)
        if (steps[i] * decade <= factor)
            return steps[i] * decade;
    return decade;
}

struct box scenery_frame(struct rect area, struct box wanted, const struct track *track,
                         double *stretch)
{
    const double radius = track->radius;
    const double slope = fabs(track->terrain->amplitude * track->terrain->wavenumber);
    const double cols = max_int(area.cols, 1);
    const double rows = max_int(area.rows, 1);
    const double usable = fmax(rows - FOOTING - HEADROOM, 0.5 * rows);
    const struct vec2 size = box_size(wanted);
    const double filling = 2.0 * usable * size.x / (cols * fmax(size.y, radius));
    const double roundest = fmax(TALLEST_BODY, rows / 5.0) * size.x / (cols * radius);
    const double most = fmax(fmin(roundest, slope > 0.0 ? STEEPEST_SINE / slope : INFINITY), 1.0);

    /* What is a little too tall is shown narrower, which keeps its slopes true. */
    *stretch = filling >= 0.75 && filling < 1.0 ? 1.0 : round_down(fmin(filling, most));
    const double width = size.x * fmax(*stretch / filling, 1.0);
    const double row = 2.0 * width / (cols * *stretch);
    const double spare = fmax(usable * row - size.y, 0.0);
    const double bottom = wanted.low.y - (rows - usable) * row * FOOTING / (FOOTING + HEADROOM) -
                          fmin(0.3 * spare, 0.15 * rows * row);
    const double middle = box_centre(wanted).x;

    return (struct box){{middle - 0.5 * width, bottom},
                        {middle + 0.5 * width, bottom + rows * row}};
}

struct number_text scenery_stretch_note(double stretch)
{
    struct number_text note = {""};

    if (stretch != 1.0)
        snprintf(note.text, sizeof note.text, ", %s x%.12s",
                 stretch > 1.0 ? "stretched" : "squeezed", number_brief(stretch, 2).text);
    return note;
}

double scenery_follow(double x, double width)
{
    return round(2.0 * x / width) * 0.5 * width;
}

bool scenery_is_to_scale(const struct camera *camera, const struct track *track)
{
    return track->radius * camera->scale.x >= 3.0;
}

struct vec2 scenery_raised(const struct camera *camera, const struct track *track,
                           const struct ball *ball)
{
    if (scenery_is_to_scale(camera, track))
        return ball->centre;
    return vec2(ball->centre.x, ball->centre.y - track->radius + CLEARANCE / fabs(camera->scale.y));
}

/* The position of the surface in a column, in rows from the top. A peak within it is kept. */
static double surface_in(const struct camera *camera, const struct terrain *terrain, int column)
{
    const double left = camera_unproject(camera, vec2(column, 0.0)).x;
    const double right = camera_unproject(camera, vec2(column + 1, 0.0)).x;

    if (right <= terrain_left(terrain) || left >= terrain_right(terrain))
        return INFINITY;

    const double peak = terrain_bounds(terrain, left, right).high.y;
    const bool has_peak =
        peak > fmax(terrain_height(terrain, left), terrain_height(terrain, right));
    const double height = has_peak ? peak : terrain_height(terrain, 0.5 * (left + right));
    return camera_project(camera, vec2(0.0, height)).y;
}

/* For a cell whose lower part is ground. Blank if too little is. */
static uint32_t block_glyph(const struct canvas *canvas, double filled)
{
    if (filled < 1.0 - CLEARANCE)
        return ' ';
    if (canvas->glyphs == GLYPHS_BLOCKS)
        return filled < 0.72 ? LOWER_HALF : FULL_BLOCK;
    return LOWER_EIGHTH + (uint32_t)clamp_int(round_int(8.0 * filled) - 1, 0, 7);
}

/*
 * In ASCII the ground is an outline over a light fill, against which a path stands out. `left` and
 * `right` are the surface in the columns beside this one.
 */
static uint32_t outline_glyph(int y, double left, double surface, double right)
{
    const double filled = y + 1 - surface;
    const bool is_top = filled < 2.0 - CLEARANCE;
    const bool faces_left = isfinite(left) && y + 1 - left < 1.0 - CLEARANCE;
    const bool faces_right = isfinite(right) && y + 1 - right < 1.0 - CLEARANCE;

    if (filled < 1.0 - CLEARANCE)
        return ' ';
    if (!is_top)
        return faces_left || faces_right ? '|' : ':';
    if (faces_left && left - surface > STEEP && right < surface + STEEP)
        return '/';
    if (faces_right && right - surface > STEEP && left < surface + STEEP)
        return '\\';
    return filled < 0.45 ? '_' : filled < 0.8 ? '-' : '"';
}

void scenery_draw_ground(struct canvas *canvas, const struct camera *camera,
                         const struct terrain *terrain)
{
    const struct rect area = camera->area;
    double left = surface_in(camera, terrain, area.x - 1);
    double surface = surface_in(camera, terrain, area.x);

    for (int x = area.x; x < area.x + area.cols; x++) {
        const double right = surface_in(camera, terrain, x + 1);
        for (int y = max_int(floor_int(surface), area.y); y < area.y + area.rows; y++) {
            const uint32_t glyph = canvas->glyphs == GLYPHS_ASCII
                                       ? outline_glyph(y, left, surface, right)
                                       : block_glyph(canvas, fmin(y + 1 - surface, 1.0));
            if (glyph != ' ')
                canvas_put(canvas, x, y, glyph, ink(COLOUR_GROUND));
        }
        left = surface;
        surface = right;
    }
}

struct point scenery_cell_on_ground(const struct camera *camera, const struct terrain *terrain,
                                    double x)
{
    const int column = camera_cell(camera, vec2(x, 0.0)).x;
    return (struct point){column, floor_int(surface_in(camera, terrain, column) - CLEARANCE)};
}

static void put_in_view(struct canvas *canvas, const struct camera *camera, int x, int y,
                        uint32_t glyph, struct ink ink)
{
    if (rect_contains(camera->area, x, y))
        canvas_put(canvas, x, y, glyph, ink);
}

void scenery_draw_flag(struct canvas *canvas, const struct camera *camera,
                       const struct terrain *terrain, double x, int facing)
{
    const struct point foot = scenery_cell_on_ground(camera, terrain, x);
    const int top = foot.y > camera->area.y ? foot.y - 1 : foot.y;
    const struct ink bold = ink_bold(COLOUR_GOAL);

    for (int y = top; y <= foot.y; y++)
        put_in_view(canvas, camera, foot.x, y, canvas_glyph(canvas, '|', UPRIGHT_LINE), bold);
    put_in_view(canvas, camera, foot.x + facing, top, facing > 0 ? '>' : '<', bold);
}

char scenery_spoke(const struct ball *ball)
{
    const double half_turns = ball->angle / M_PI;
    return "|/-\\"[round_int(4.0 * (half_turns - floor(half_turns))) % 4];
}

static void draw_to_scale(struct canvas *canvas, const struct camera *camera, double radius,
                          const struct ball *ball, struct ink ink)
{
    const struct vec2 spoke = vec2_at_angle(M_PI / 2.0 - ball->angle);
    struct pen pen = pen_new(canvas, camera, STROKE_LINE, ink);

    pen_circle(&pen, ball->centre, radius);
    pen_line(&pen, ball->centre, vec2_along(ball->centre, spoke, radius));
}

void scenery_draw_body(struct canvas *canvas, const struct camera *camera,
                       const struct track *track, const struct ball *ball, struct ink ink)
{
    const struct rect area = camera->area;
    struct point cell = camera_cell(camera, scenery_raised(camera, track, ball));

    ink = ink_ranked(ink, PRIORITY_URGENT);
    if (scenery_is_to_scale(camera, track)) {
        draw_to_scale(canvas, camera, track->radius, ball, ink);
        return;
    }
    if (cell.y < area.y) {
        put_in_view(canvas, camera, cell.x, area.y, '^', ink);
        return;
    }
    put_in_view(canvas, camera, cell.x - 1, cell.y, '(', ink);
    put_in_view(canvas, camera, cell.x, cell.y, (uint32_t)scenery_spoke(ball), ink);
    put_in_view(canvas, camera, cell.x + 1, cell.y, ')', ink);
}
