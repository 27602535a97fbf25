#include "modes/marble/scenery.h"

#include "base/maths.h"

enum { RING_POINTS = 24 };

/* In columns: the first ball is never drawn smaller, and from this size on ASCII shows it whole. */
#define LEAST_RADIUS 1.7
#define SOLID_RADIUS 2.6

static const struct marble_eye *eye_of(const struct marble_scene *scene)
{
    static const struct marble_eye from_above = {{1.0, 0.0, 0.0}, {0.0, 1.0, 0.0}, {0.0, 0.0, 1.0}};
    return scene->isometric ? &isometric_eye : &from_above;
}

struct vec2 marble_scene_project(const struct marble_scene *scene, struct vec3 point)
{
    return marble_eye_project(eye_of(scene), point);
}

bool marble_scene_hides(const struct marble_scene *scene, struct vec3 point)
{
    return scene->isometric && isometric_hides(scene->isometric, point);
}

struct vec3 marble_scene_ground(const struct marble_scene *scene, struct vec2 place)
{
    struct surface surface = surface_of(scene->world->map);
    return vec3_above(place, fmax(surface_at(&surface, place).height, scene->world->physics.water));
}

static struct vec3 ring_point(const struct marble_scene *scene, struct vec2 centre, double radius,
                              int i)
{
    return marble_scene_ground(
        scene, vec2_along(centre, vec2_at_angle(2.0 * M_PI * i / RING_POINTS), radius));
}

void marble_draw_ring(const struct marble_scene *scene, struct style style, struct vec2 centre,
                      double radius)
{
    struct vec2 points[RING_POINTS + 1];
    for (int i = 0; i <= RING_POINTS; i++)
        points[i] = marble_scene_project(scene, ring_point(scene, centre, radius, i));
    draw_polyline(&scene->pane, style, points, RING_POINTS + 1);
}

static double column_width(const struct marble_scene *scene)
{
    return 1.0 / scene->pane.camera.scale.x;
}

static bool is_in_letters(const struct marble_scene *scene)
{
    const struct canvas *canvas = drawing_canvas(scene->pane.drawing);
    return canvas && !canvas_has_pixels(canvas);
}

/* Among a terminal's pixels, only its own ink stands out from every ground on either background. */
static bool is_in_pixels(const struct marble_scene *scene)
{
    return !drawing_is_figure(scene->pane.drawing) && !is_in_letters(scene);
}

/* It lies straight below the ball, so it says where a jump will land. */
static void draw_shadow(const struct marble_scene *scene, const struct marble_pose *pose,
                        double radius)
{
    const struct style style =
        STYLE(COLOUR_RELIEF, .z_order = Z_WALL, .ascii = '#', .unicode = '#');
    const struct vec3 below = marble_scene_ground(scene, vec3_xy(pose->centre));
    const struct vec2 at = marble_scene_project(scene, below), half = {radius, 0.3 * radius};
    if (!scene->isometric || marble_scene_hides(scene, below) ||
        (is_in_letters(scene) && pose->mode != MARBLE_FLY))
        return;
    if (radius < SOLID_RADIUS * column_width(scene) && !drawing_is_figure(scene->pane.drawing)) {
        draw_box(&scene->pane, style, (struct box){vec2_sub(at, half), vec2_add(at, half)});
        return;
    }
    struct vec2 corners[RING_POINTS];
    for (int i = 0; i < RING_POINTS; i++)
        corners[i] = marble_scene_project(scene, ring_point(scene, vec3_xy(below), radius, i));
    draw_polygon(&scene->pane, style, corners, RING_POINTS);
}

/* The nearer end of an axis of the ball that is askew to the map's, so that any roll turns it. */
static struct vec2 mark_of(const struct marble_scene *scene, const struct marble_pose *pose)
{
    const struct vec3 axis = quaternion_rotate(pose->attitude, vec3(0.28, 0.0, 0.96));
    return marble_scene_project(
        scene, vec3_scale(axis, vec3_dot(axis, eye_of(scene)->out) < 0.0 ? -1.0 : 1.0));
}

static void draw_head(const struct marble_scene *scene, const struct marble_pose *pose,
                      double radius)
{
    static const char *const small[] = {"(-)", "(/)", "(|)", "(\\)"};
    const struct style body =
        STYLE(is_in_pixels(scene) ? COLOUR_DEFAULT : COLOUR_BODY, .z_order = Z_MOVER, .ascii = '@',
              .unicode = '@', .is_bold = true);
    const struct style spot = STYLE(is_in_pixels(scene) ? COLOUR_BODY : COLOUR_DEFAULT,
                                    .z_order = Z_MOVER, .ascii = ' ', .unicode = ' ');
    const struct vec2 at = marble_scene_project(scene, pose->centre), mark = mark_of(scene, pose);
    const struct vec2 spot_at = vec2_along(at, mark, 0.6 * radius);
    struct style badge = body;

    badge.is_badge = true;
    if (marble_scene_hides(scene, vec3_along(pose->centre, isometric_eye.up, 0.5 * radius)))
        draw_label(&scene->pane, body, at, ANCHOR_MIDDLE, "( )");
    else if (is_in_letters(scene) && radius < SOLID_RADIUS * column_width(scene))
        draw_label(&scene->pane, badge, at, ANCHOR_MIDDLE, "%s",
                   vec2_length(mark) < 0.35
                       ? "(o)"
                       : small[(round_int(atan2(mark.y, mark.x) / M_PI_4) + 4) % 4]);
    else if (drawing_is_figure(scene->pane.drawing)) {
        draw_disc(&scene->pane, body, at, radius);
        draw_disc(&scene->pane, spot, spot_at, 0.3 * radius);
    } else {
        draw_disc(&scene->pane, body, at, radius);
        draw_box(&scene->pane, spot, box_around(spot_at, 0.22 * radius));
    }
}

static void draw_link(const struct marble_scene *scene, const struct marble_pose *pose,
                      const struct marble_pose *before)
{
    const struct vec2 at = marble_scene_project(scene, pose->centre);
    const double radius = scene->world->physics.radius;
    const struct style body =
        STYLE(is_in_pixels(scene) ? COLOUR_DEFAULT : COLOUR_ROUTE, .z_order = Z_MARK, .ascii = 'O',
              .unicode = 'O', .is_bold = true);
    if (marble_scene_hides(scene, vec3_along(pose->centre, isometric_eye.up, 0.5 * radius)))
        return;
    draw_line(&scene->pane, STYLE(COLOUR_DEFAULT, .z_order = Z_WALL, .is_light = true), at,
              marble_scene_project(scene, before->centre));
    draw_disc(&scene->pane, body, at, radius);
}

void marble_draw_balls(const struct marble_scene *scene, const struct marble_pose *poses, int count)
{
    const double radius = scene->world->physics.radius;
    const double least =
        (drawing_is_figure(scene->pane.drawing) ? 0.5 : LEAST_RADIUS) * column_width(scene);
    for (int i = count - 1; i > 0; i--) {
        if (poses[i].mode == MARBLE_FLY)
            draw_shadow(scene, &poses[i], radius);
        draw_link(scene, &poses[i], &poses[i - 1]);
    }
    draw_shadow(scene, &poses[0], fmax(radius, least));
    draw_head(scene, &poses[0], fmax(radius, least));
}
