#include "modes/hoop/scenery.h"

#include <stddef.h>

#include "base/maths.h"

/* Far enough round to show a ring, and near enough behind to show its lean. */
static const double eye_bearing = 0.6;
static const double eye_elevation = 0.13;

enum { RIM_POINTS = 72, GROUND_REACH = 4, SPOKES = 4 };

/* The picture moves in steps of these, in radii or radians: finer ones would only load the link. */
static const double roll_step = M_PI / 10.0;
static const double lean_step = 0.01;

static double stepped(double value, double step)
{
    return step * round(value / step);
}

/* From the contact point, in radii: along the heading, to its right, and up. */
static struct vec2 seen(double ahead, double right, double up)
{
    return vec2(right * cos(eye_bearing) + ahead * sin(eye_bearing), up);
}

/* Only the ground is seen from above; seen so, the hoop would look different leaning left. */
static struct vec2 on_ground(double ahead, double right)
{
    const double depth = ahead * cos(eye_bearing) - right * sin(eye_bearing);
    return seen(ahead, right, depth * sin(eye_elevation));
}

/* `angle` runs from the top of the rim forwards. */
static struct vec2 on_rim(double lean, double angle)
{
    const double height = 1.0 + cos(angle);
    return seen(sin(angle), height * sin(lean), height * cos(lean));
}

/* Pebbles on a grid fixed to the ground, so that they show both the speed and the turning. */
static void draw_ground(const struct pane *pane, const struct hoop *hoop,
                        const union hoop_state *state)
{
    const struct vec2 ahead = vec2_at_angle(stepped(state->heading, roll_step / 4.0));
    const struct vec2 past = vec2(fmod(stepped(state->x / hoop->radius, roll_step), 1.0),
                                  fmod(stepped(state->y / hoop->radius, roll_step), 1.0));
    struct style faint =
        STYLE(COLOUR_GROUND, .z_order = Z_GUIDE, .ascii = '.', .is_decoration = true);

    for (int i = -GROUND_REACH; i <= GROUND_REACH; i++) {
        for (int j = -GROUND_REACH; j <= GROUND_REACH; j++) {
            const struct vec2 pebble = vec2_sub(vec2(i, j), past);
            if (vec2_length(pebble) < GROUND_REACH - 1)
                draw_mark(pane, faint,
                          on_ground(vec2_dot(pebble, ahead), vec2_cross(pebble, ahead)));
        }
    }
    faint.ascii = '^';
    draw_mark(pane, faint, seen(0.0, 0.0, -0.2));
}

void hoop_draw_scenery(struct drawing *drawing, struct rect area, const struct hoop *hoop,
                       const union hoop_state *state, struct style rim)
{
    const struct box world = {{-1.2, -0.25}, {1.2, 2.02}};
    const double lean = stepped(state->lean, lean_step);
    struct camera camera = camera_fit(area, world, Y_UP, NULL);

    /* Follow a hoop that leans out of the picture. */
    const double room = camera_visible(&camera).high.x;
    const double reach = 2.0 * fabs(sin(lean)) + 0.3;
    camera.centre.x = copysign(fmax(reach - room, 0.0), lean);

    const struct pane pane = pane_of(drawing, camera);
    draw_ground(&pane, hoop, state);

    /* A hoop has no spokes, but without them it could not be seen to roll. */
    const double turn = stepped(state->distance / hoop->radius, roll_step);
    for (int i = 0; i < SPOKES; i++)
        draw_line(&pane, STYLE(COLOUR_FAINT, .z_order = Z_SCENERY, .is_decoration = true),
                  seen(0.0, sin(lean), cos(lean)), on_rim(lean, turn + 2.0 * M_PI * i / SPOKES));

    rim.ascii = 'o';
    struct polyline ring = polyline_begin(&pane, rim);
    for (int i = 0; i <= RIM_POINTS; i++)
        polyline_to(&ring, on_rim(lean, 2.0 * M_PI * i / RIM_POINTS));
    polyline_end(&ring);
}
