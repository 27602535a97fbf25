#include "draw/pane.h"

#include <math.h>

struct pane pane_of_cells(struct drawing *drawing, struct rect area)
{
    return pane_of(drawing, (struct camera){area, {0.5 * area.cols, 0.5 * area.rows}, {1.0, 1.0}});
}

struct vec2 pane_project(const struct pane *pane, struct vec2 world)
{
    return camera_project(&pane->camera, vec2(pane->log_x ? log10(world.x) : world.x,
                                              pane->log_y ? log10(world.y) : world.y));
}

struct vec2 pane_unproject(const struct pane *pane, struct vec2 position)
{
    const struct vec2 at = camera_unproject(&pane->camera, position);
    return vec2(pane->log_x ? pow(10.0, at.x) : at.x, pane->log_y ? pow(10.0, at.y) : at.y);
}

struct box pane_visible(const struct pane *pane)
{
    const struct box area = box_of_rect(pane->camera.area);
    return box_between(pane_unproject(pane, area.low), pane_unproject(pane, area.high));
}
