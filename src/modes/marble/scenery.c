#include "modes/marble/scenery.h"

#include "base/maths.h"

enum { RING_POINTS = 24 };

/*
 * In columns: the least radius at which the first ball is drawn, and at which ASCII draws a disc.
 */
#define LEAST_RADIUS 1.7
#define SOLID_RADIUS 2.6

static const struct marble_eye *eye_of(const struct marble_scenery *scenery)
{
    static const struct marble_eye from_above = {{1.0, 0.0, 0.0}, {0.0, 1.0, 0.0}, {0.0, 0.0, 1.0}};
    return scenery->isometric ? &isometric_eye : &from_above;
}

struct vec2 marble_scenery_project(const struct marble_scenery *scenery, struct vec3 point)
{
    return marble_eye_project(eye_of(scenery), point);
}

bool marble_scenery_hides(const struct marble_scenery *scenery, struct vec3 point)
{
    return scenery->isometric && isometric_hides(scenery->isometric, point);
}

struct vec3 marble_scenery_ground(const struct marble_scenery *scenery, struct vec2 place)
{
    struct surface surface = surface_of(scenery->world->map);
    return vec3_above(place,
                      fmax(surface_at(&surface, place).height, scenery->world->physics.water));
}

static struct vec3 ring_point(const struct marble_scenery *scenery, struct vec2 centre,
                              double radius, int i)
{
    return marble_scenery_ground(
        scenery, vec2_along(centre, vec2_at_angle(2.0 * M_PI * i / RING_POINTS), radius));
}

void marble_draw_ring(const struct marble_scenery *scenery, struct style style, struct vec2 centre,
                      double radius)
{
    struct vec2 points[RING_POINTS + 1];
    for (int i = 0; i <= RING_POINTS; i++)
        points[i] = marble_scenery_project(scenery, ring_point(scenery, centre, radius, i));
    draw_polyline(&scenery->pane, style, points, RING_POINTS + 1);
}

static double column_width(const struct marble_scenery *scenery)
{
    return 1.0 / scenery->pane.camera.scale.x;
}

static bool is_drawn_in_ascii(const struct marble_scenery *scenery)
{
    const struct canvas *canvas = drawing_canvas(scenery->pane.drawing);
    return canvas && !canvas_has_pixels(canvas);
}

/* Drawn in half blocks, a ball needs the default colour to stand out from all colours of ground. */
static bool is_drawn_in_blocks(const struct marble_scenery *scenery)
{
    return !drawing_is_figure(scenery->pane.drawing) && !is_drawn_in_ascii(scenery);
}

/* The shadow lies straight below the ball, and so shows where a jump will land. */
static void draw_shadow(const struct marble_scenery *scenery, const struct marble_pose *pose,
                        double radius)
{
    const struct style style =
        STYLE(COLOUR_RELIEF, .z_order = Z_WALL, .ascii = '#', .unicode = '#');
    const struct vec3 below = marble_scenery_ground(scenery, vec3_xy(pose->centre));
    const struct vec2 at = marble_scenery_project(scenery, below), half = {radius, 0.3 * radius};
    if (!scenery->isometric || marble_scenery_hides(scenery, below) ||
        (is_drawn_in_ascii(scenery) && pose->mode != MARBLE_FLY))
        return;
    if (radius < SOLID_RADIUS * column_width(scenery) &&
        !drawing_is_figure(scenery->pane.drawing)) {
        draw_box(&scenery->pane, style, (struct box){vec2_sub(at, half), vec2_add(at, half)});
        return;
    }
    struct vec2 corners[RING_POINTS];
    for (int i = 0; i < RING_POINTS; i++)
        corners[i] =
            marble_scenery_project(scenery, ring_point(scenery, vec3_xy(below), radius, i));
    draw_polygon(&scenery->pane, style, corners, RING_POINTS);
}

/* The visible end of an axis fixed in the ball. The axis is tilted, so that any roll moves it. */
static struct vec2 mark_of(const struct marble_scenery *scenery, const struct marble_pose *pose)
{
    const struct vec3 axis = quaternion_rotate(pose->attitude, vec3(0.28, 0.0, 0.96));
    return marble_scenery_project(
        scenery, vec3_scale(axis, vec3_dot(axis, eye_of(scenery)->out) < 0.0 ? -1.0 : 1.0));
}

static void draw_head(const struct marble_scenery *scenery, const struct marble_pose *pose,
                      double radius)
{
    static const char *const small[] = {"(-)", "(/)", "(|)", "(\\)"};
    const struct style body =
        STYLE(is_drawn_in_blocks(scenery) ? COLOUR_DEFAULT : COLOUR_BODY, .z_order = Z_MOVER,
              .ascii = '@', .unicode = '@', .is_bold = true);
    const struct style spot = STYLE(is_drawn_in_blocks(scenery) ? COLOUR_BODY : COLOUR_DEFAULT,
                                    .z_order = Z_MOVER, .ascii = ' ', .unicode = ' ');
    const struct vec2 at = marble_scenery_project(scenery, pose->centre),
                      mark = mark_of(scenery, pose);
    const struct vec2 spot_at = vec2_along(at, mark, 0.6 * radius);
    struct style badge = body;

    badge.is_badge = true;
    if (marble_scenery_hides(scenery, vec3_along(pose->centre, isometric_eye.up, 0.5 * radius)))
        draw_label(&scenery->pane, body, at, ANCHOR_MIDDLE, "( )");
    else if (is_drawn_in_ascii(scenery) && radius < SOLID_RADIUS * column_width(scenery))
        draw_label(&scenery->pane, badge, at, ANCHOR_MIDDLE, "%s",
                   vec2_length(mark) < 0.35
                       ? "(o)"
                       : small[(round_int(atan2(mark.y, mark.x) / M_PI_4) + 4) % 4]);
    else if (drawing_is_figure(scenery->pane.drawing)) {
        draw_disc(&scenery->pane, body, at, radius);
        draw_disc(&scenery->pane, spot, spot_at, 0.3 * radius);
    } else {
        draw_disc(&scenery->pane, body, at, radius);
        draw_box(&scenery->pane, spot, box_around(spot_at, 0.22 * radius));
    }
}

static void draw_link(const struct marble_scenery *scenery, const struct marble_pose *pose,
                      const struct marble_pose *before)
{
    const struct vec2 at = marble_scenery_project(scenery, pose->centre);
    const double radius = scenery->world->physics.radius;
    const struct style body =
        STYLE(is_drawn_in_blocks(scenery) ? COLOUR_DEFAULT : COLOUR_ROUTE, .z_order = Z_MARK,
              .ascii = 'O', .unicode = 'O', .is_bold = true);
    if (marble_scenery_hides(scenery, vec3_along(pose->centre, isometric_eye.up, 0.5 * radius)))
        return;
    draw_line(&scenery->pane, STYLE(COLOUR_DEFAULT, .z_order = Z_WALL, .is_light = true), at,
              marble_scenery_project(scenery, before->centre));
    draw_disc(&scenery->pane, body, at, radius);
}

void marble_draw_balls(const struct marble_scenery *scenery, const struct marble_pose *poses,
                       int count)
{
    const double radius = scenery->world->physics.radius;
    const double least =
        (drawing_is_figure(scenery->pane.drawing) ? 0.5 : LEAST_RADIUS) * column_width(scenery);
    for (int i = count - 1; i > 0; i--) {
        if (poses[i].mode == MARBLE_FLY)
            draw_shadow(scenery, &poses[i], radius);
        draw_link(scenery, &poses[i], &poses[i - 1]);
    }
    draw_shadow(scenery, &poses[0], fmax(radius, least));
    draw_head(scenery, &poses[0], fmax(radius, least));
}
