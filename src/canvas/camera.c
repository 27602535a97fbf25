#include "canvas/camera.h"

#include "base/maths.h"

/* Makes a range safe to divide by: finite, and wide enough for its ends to differ. */
static void widen_if_degenerate(double *low, double *high)
{
    if (!(*low <= *high)) {
        *low = 0.0;
        *high = 1.0;
    }
    *low = clamp(*low, -1e150, 1e150);
    *high = clamp(*high, -1e150, 1e150);
    const double magnitude = fmax(fabs(*low), fabs(*high));
    if (*high - *low > fmax(magnitude * 1e-11, 1e-100))
        return;
    const double margin = magnitude > 1e-100 ? magnitude * 0.1 : 1.0;
    *low -= margin;
    *high += margin;
}

static struct box usable_world(struct box world)
{
    widen_if_degenerate(&world.low.x, &world.high.x);
    widen_if_degenerate(&world.low.y, &world.high.y);
    return world;
}

static double zoom_of(const struct camera_viewport *viewport)
{
    return viewport ? fmax(viewport->zoom, 1.0) : 1.0;
}

static struct vec2 focus_of(const struct camera_viewport *viewport, struct box world)
{
    return viewport && viewport->has_focus ? viewport->focus : box_centre(world);
}

/* The centre nearest to `focus` that shows nothing beyond the world, or else the world's own. */
static double clamp_centre(double focus, double low, double high, double shown)
{
    if (shown >= high - low)
        return 0.5 * (low + high);
    return clamp(focus, low + 0.5 * shown, high - 0.5 * shown);
}

/* Slightly less than the cells there are, so that the world's far edge falls inside the last. */
static double usable_cells(int cells)
{
    return max_int(cells, 1) - 1e-6;
}

struct camera camera_fit(struct rect area, struct box world, enum y_axis y_axis,
                         const struct camera_viewport *viewport)
{
    const struct vec2 given = box_size(world);
    if (given.x > 0.0 && given.y == 0.0)
        world = box_grown(world, given.x * 1e-3);
    else if (given.y > 0.0 && given.x == 0.0)
        world = box_grown(world, given.y * 1e-3);
    world = usable_world(world);
    const struct vec2 size = box_size(world);
    const struct vec2 room = vec2(usable_cells(area.cols), 2.0 * usable_cells(area.rows));
    const double scale = zoom_of(viewport) * fmin(room.x / size.x, room.y / size.y);
    const struct vec2 focus = focus_of(viewport, world);
    return (struct camera){
        .area = area,
        .centre = vec2(clamp_centre(focus.x, world.low.x, world.high.x, room.x / scale),
                       clamp_centre(focus.y, world.low.y, world.high.y, room.y / scale)),
        .scale = vec2(scale, scale * (y_axis == Y_UP ? -0.5 : 0.5)),
    };
}

struct camera camera_stretch(struct rect area, struct box world,
                             const struct camera_viewport *viewport)
{
    world = usable_world(world);
    const struct vec2 size = box_size(world);
    const double shown = size.x / zoom_of(viewport);
    return (struct camera){
        .area = area,
        .centre = vec2(clamp_centre(focus_of(viewport, world).x, world.low.x, world.high.x, shown),
                       box_centre(world).y),
        .scale = vec2(usable_cells(area.cols) / shown, -usable_cells(area.rows) / size.y),
    };
}

static struct vec2 middle(struct rect area)
{
    return vec2(area.x + 0.5 * area.cols, area.y + 0.5 * area.rows);
}

struct vec2 camera_project(const struct camera *camera, struct vec2 world)
{
    const struct vec2 offset = vec2_sub(world, camera->centre);
    return vec2_add(middle(camera->area),
                    vec2(offset.x * camera->scale.x, offset.y * camera->scale.y));
}

struct vec2 camera_unproject(const struct camera *camera, struct vec2 position)
{
    const struct vec2 offset = vec2_sub(position, middle(camera->area));
    return vec2_add(camera->centre, vec2(offset.x / camera->scale.x, offset.y / camera->scale.y));
}

struct point camera_cell(const struct camera *camera, struct vec2 world)
{
    const struct vec2 position = camera_project(camera, world);
    return (struct point){floor_int(position.x), floor_int(position.y)};
}

struct box camera_visible(const struct camera *camera)
{
    const struct rect area = camera->area;
    const struct vec2 near = camera_unproject(camera, vec2(area.x, area.y));
    const struct vec2 far = camera_unproject(camera, vec2(area.x + area.cols, area.y + area.rows));
    return box_including((struct box){near, near}, far);
}
