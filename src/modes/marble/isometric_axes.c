#include "modes/marble/isometric_axes.h"

#include "base/maths.h"
#include "plot/ticks.h"

enum { AXIS_COUNT = 3 };

/* In columns. */
#define TICK_LENGTH 0.7
#define MARGIN_LEFT 11.0
#define MARGIN_RIGHT 6.0
#define MARGIN_BELOW 3.0

struct slanted_axis {
    const char *name;
    struct vec2 from, to; /* in the pane */
    double low, high;     /* the values there */
    struct vec2 outward;  /* a unit vector, to the side that has the labels */
};

static struct vec2 project(double x, double y, double z)
{
    return marble_eye_project(&isometric_eye, vec3(x, y, z));
}

/* x and y run from the nearest corner of the base, and the height stands on its left corner. */
static void find_axes(struct slanted_axis axes[AXIS_COUNT], const struct isometric *isometric,
                      const struct height_file *file)
{
    const struct box map = heightmap_extent(&file->map);
    const double base = isometric_base(isometric), top = fmax(file->highest, base);
    const struct vec2 near = project(map.low.x, map.low.y, base);
    const struct vec2 left = project(map.low.x, map.high.y, base);
    axes[0] = (struct slanted_axis){"x (m)",   near,       project(map.high.x, map.low.y, base),
                                    map.low.x, map.high.x, vec2_unit(project(0.0, -1.0, 0.0))};
    axes[1] = (struct slanted_axis){"y (m)",   near,       left,
                                    map.low.y, map.high.y, vec2_unit(project(-1.0, 0.0, 0.0))};
    axes[2] = (struct slanted_axis){"height (m)", left, project(map.low.x, map.high.y, top),
                                    base,         top,  {-1.0, 0.0}};
}

struct box isometric_axes_extent(const struct isometric *isometric, const struct height_file *file,
                                 struct box extent, struct rect area)
{
    struct slanted_axis axes[AXIS_COUNT];
    find_axes(axes, isometric, file);
    for (int i = 0; i < AXIS_COUNT; i++)
        extent = box_including(box_including(extent, axes[i].from), axes[i].to);

    const struct vec2 size = box_size(extent);
    const double column = fmax(size.x / fmax(area.cols - MARGIN_LEFT - MARGIN_RIGHT, 1.0),
                               size.y / fmax(2.0 * area.rows - MARGIN_BELOW, 1.0));
    extent.low = vec2_along(extent.low, vec2(MARGIN_LEFT, MARGIN_BELOW), -column);
    extent.high.x += MARGIN_RIGHT * column;
    return extent;
}

static void draw_axis(const struct pane *pane, const struct slanted_axis *axis)
{
    const struct style line = STYLE(COLOUR_DEFAULT, .z_order = Z_WALL, .is_light = true);
    const struct style text = STYLE(COLOUR_DEFAULT, .z_order = Z_WALL);
    const double column = 1.0 / pane->camera.scale.x;
    const double length = vec2_distance(axis->from, axis->to) / column;
    const bool is_upright = axis->outward.y == 0.0;
    const enum draw_anchor anchor = axis->outward.x < 0.0 ? ANCHOR_RIGHT : ANCHOR_LEFT;
    const struct ticks ticks = ticks_between(
        axis->low, axis->high, clamp_int(floor_int(length / (is_upright ? 3.0 : 6.0)) + 1, 1, 10));

    draw_line(pane, line, axis->from, axis->to);
    for (int i = 0; i < ticks.count; i++) {
        const double share = (ticks_value(&ticks, i) - axis->low) / (axis->high - axis->low);
        const struct vec2 at = vec2_lerp(axis->from, axis->to, share);
        draw_line(pane, line, at, vec2_along(at, axis->outward, TICK_LENGTH * column));

        /* At the left corner, the labels of y and of the height would collide. */
        const double from_corner = length * (is_upright ? share : 1.0 - share);
        if (anchor == ANCHOR_LEFT || from_corner > 1.0)
            draw_label(pane, text, vec2_along(at, axis->outward, 2.0 * TICK_LENGTH * column),
                       anchor, "%s", ticks_label(&ticks, i).text);
    }
    const struct vec2 name_at =
        is_upright ? vec2_along(axis->to, vec2(-0.5, 2.5), column)
                   : vec2_along(vec2_lerp(axis->from, axis->to, 0.5), axis->outward, 8.0 * column);
    if (ticks.count > 0)
        draw_label(pane, text, name_at, anchor, "%s", axis->name);
}

void isometric_axes_draw(const struct isometric *isometric, const struct height_file *file,
                         const struct pane *pane)
{
    struct slanted_axis axes[AXIS_COUNT];
    find_axes(axes, isometric, file);
    for (int i = 0; i < AXIS_COUNT; i++)
        draw_axis(pane, &axes[i]);
}
