#include "modes/roll/scenery.h"

#include <stdio.h>

#include "base/maths.h"
#include "base/memory.h"

/* In rows: the ground left under the lowest point, and the sky over the highest. */
#define GROUND_ROWS 0.7
#define SKY_ROWS 1.2

/* In columns of radius: a body is drawn to scale from the first, and as a disc from the second. */
#define LEAST_TRUE_RADIUS 3.0
#define LEAST_DISC_RADIUS 2.0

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

struct box roll_visible_box(struct rect area, struct box wanted, const struct roll_track *track,
                            double *stretch)
{
    const double radius = track->radius;
    const double slope = fabs(track->terrain->amplitude * track->terrain->wavenumber);
    const double cols = max_int(area.cols, 1);
    const double rows = max_int(area.rows, 1);
    const double usable = fmax(rows - GROUND_ROWS - SKY_ROWS, 0.5 * rows);
    const struct vec2 size = box_size(wanted);
    const double filling = 2.0 * usable * size.x / (cols * fmax(size.y, radius));
    const double roundest = fmax(TALLEST_BODY, rows / 5.0) * size.x / (cols * radius);
    const double most = fmax(fmin(roundest, slope > 0.0 ? STEEPEST_SINE / slope : INFINITY), 1.0);

    /* What is a little too tall is shown narrower, which keeps its slopes true. */
    *stretch = filling >= 0.75 && filling < 1.0 ? 1.0 : round_down(fmin(filling, most));
    const double width = size.x * fmax(*stretch / filling, 1.0);
    const double row = 2.0 * width / (cols * *stretch);
    const double spare = fmax(usable * row - size.y, 0.0);
    const double bottom = wanted.low.y -
                          (rows - usable) * row * GROUND_ROWS / (GROUND_ROWS + SKY_ROWS) -
                          fmin(0.3 * spare, 0.15 * rows * row);
    const double middle = box_centre(wanted).x;

    return (struct box){{middle - 0.5 * width, bottom},
                        {middle + 0.5 * width, bottom + rows * row}};
}

struct number_text roll_stretch_note(double stretch)
{
    struct number_text note = {""};

    if (stretch != 1.0)
        snprintf(note.text, sizeof note.text, "%s x%.12s", stretch > 1.0 ? "stretched" : "squeezed",
                 number_brief(stretch, 2).text);
    return note;
}

double roll_view_centre(double x, double width)
{
    return round(2.0 * x / width) * 0.5 * width;
}

static bool is_to_scale(const struct pane *pane, const struct roll_track *track)
{
    return drawing_is_figure(pane->drawing) ||
           track->radius * pane->camera.scale.x >= LEAST_TRUE_RADIUS;
}

struct vec2 roll_shown_centre(const struct pane *pane, const struct roll_track *track,
                              const struct roll_ball *ball)
{
    if (is_to_scale(pane, track))
        return ball->centre;
    return vec2(ball->centre.x,
                ball->centre.y - track->radius + SKYLINE_CLEARANCE / fabs(pane->camera.scale.y));
}

static double height_of_strip(const void *context, double left, double right)
{
    const struct roll_terrain *terrain = context;
    if (right <= roll_terrain_left(terrain) || left >= roll_terrain_right(terrain))
        return NAN;

    const double peak = roll_terrain_bounds(terrain, left, right).high.y;
    const bool has_peak =
        peak > fmax(roll_terrain_height(terrain, left), roll_terrain_height(terrain, right));
    return has_peak ? peak : roll_terrain_height(terrain, 0.5 * (left + right));
}

void roll_draw_ground(const struct pane *pane, enum colour colour,
                      const struct roll_terrain *terrain)
{
    /* In cells a path must not cut into it; in a figure there is room for both. */
    const enum z_order z_order = drawing_is_figure(pane->drawing) ? Z_SCENERY : Z_DATA;
    draw_skyline(pane, STYLE(colour, .z_order = z_order),
                 &(struct draw_skyline){height_of_strip, terrain});
}

/* A pane of the same area, whose world is the drawing's columns and rows. */
static struct pane screen_of(const struct pane *pane)
{
    const struct rect area = pane->camera.area;
    struct pane screen = pane_of_cells(pane->drawing, area);
    screen.camera.centre = vec2_add(screen.camera.centre, vec2(area.x, area.y));
    return screen;
}

/* The row of the surface in a column; infinite beyond the ground's ends. */
static double surface_row(const struct pane *pane, const struct roll_terrain *terrain,
                          double column)
{
    const double left = drawing_is_figure(pane->drawing) ? column - 0.5 : floor(column);
    const double height = height_of_strip(terrain, pane_unproject(pane, vec2(left, 0.0)).x,
                                          pane_unproject(pane, vec2(left + 1.0, 0.0)).x);
    return isnan(height) ? INFINITY : pane_project(pane, vec2(0.0, height)).y;
}

void roll_draw_flag(const struct pane *pane, const struct roll_terrain *terrain, double x,
                    int facing)
{
    const struct pane screen = screen_of(pane);
    const bool is_figure = drawing_is_figure(pane->drawing);
    const double column = pane_project(pane, vec2(x, 0.0)).x;
    const double foot = surface_row(pane, terrain, column) - (is_figure ? 0.0 : SKYLINE_CLEARANCE);
    const double top = fmax(foot - (is_figure ? 1.5 : 1.0), fmin(foot, pane->camera.area.y));
    struct style style = STYLE(COLOUR_GOAL, .z_order = Z_MARK, .ascii = '|');

    draw_rule(&screen, style, vec2(column, top), vec2(column, foot));
    style.ascii = facing > 0 ? '>' : '<';
    style.is_bold = true;
    draw_mark(&screen, style, vec2(column + facing * (is_figure ? 0.4 : 1.0), top));
}

char roll_spoke_glyph(const struct roll_ball *ball)
{
    const double half_turns = ball->angle / M_PI;
    return "|/-\\"[round_int(4.0 * (half_turns - floor(half_turns))) % 4];
}

/* A body that is drawn larger than to scale is raised clear of the slopes beside it. */
static struct vec2 standing_centre(const struct pane *pane, const struct roll_track *track,
                                   const struct roll_ball *ball, double cols)
{
    const struct vec2 foot =
        pane_project(pane, vec2(ball->centre.x, ball->centre.y - track->radius));
    double y = foot.y - 0.5 * cols;
    for (int side = -1; side <= 1; side += 2)
        y = fmin(y, surface_row(pane, track->terrain, foot.x + 0.7 * side * cols) - 0.35 * cols);
    return vec2(floor(foot.x) + 0.5, floor(fmax(y, foot.y - 0.8 * cols) - 0.1) + 0.5);
}

struct box roll_draw_body(const struct pane *pane, const struct roll_track *track,
                          const struct roll_ball *ball)
{
    const struct pane screen = screen_of(pane);
    const struct rect area = pane->camera.area;
    const double cols = clamp(floor(area.rows / 9.0) + 0.45, 0.0, 4.45);
    struct style body = STYLE(COLOUR_BODY, .z_order = Z_MOVER, .is_bold = true);
    struct style spoke = STYLE(COLOUR_DEFAULT, .z_order = Z_MOVER, .is_bold = true);
    struct vec2 centre = pane_project(pane, roll_shown_centre(pane, track, ball));
    struct vec2 radii = {1.0, 0.0};

    if (is_to_scale(pane, track)) {
        const struct vec2 ahead = vec2_at_angle(M_PI / 2.0 - ball->angle);
        radii = vec2(track->radius * pane->camera.scale.x, -track->radius * pane->camera.scale.y);
        draw_disc(pane, body, ball->centre, track->radius);
        if (radii.x >= 1.0)
            draw_line(pane, spoke, ball->centre,
                      vec2_along(ball->centre, ahead, 0.8 * track->radius));
    } else if (centre.y < area.y) {
        body.ascii = '^';
        draw_mark(&screen, body, vec2(centre.x, area.y));
    } else if (cols < LEAST_DISC_RADIUS || centre.y - cols < area.y) {
        body.is_badge = true;
        draw_label(&screen, body, centre, ANCHOR_MIDDLE, "(%c)", roll_spoke_glyph(ball));
    } else {
        const struct pane round =
            pane_of(pane->drawing, (struct camera){area, {0.0, 0.0}, {1.0, 0.5}});
        centre = standing_centre(pane, track, ball, cols);
        radii = vec2(cols, 0.5 * cols);
        spoke.ascii = roll_spoke_glyph(ball);
        draw_disc(&round, body, pane_unproject(&round, centre), cols);
        draw_mark(&screen, spoke, centre);
    }
    return (struct box){vec2_sub(centre, radii), vec2_add(centre, radii)};
}
