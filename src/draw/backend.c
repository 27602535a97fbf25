#include "draw/backend.h"

#include "base/maths.h"

struct draw_brush brush_for(const struct pane *pane, struct style style)
{
    const struct point size = pane->drawing->size;
    return (struct draw_brush){pane->drawing, rect_clipped(pane->camera.area, size.x, size.y),
                               style};
}

struct vec2 backend_position(const struct pane *pane, struct vec2 world)
{
    const struct vec2 at = pane_project(pane, world);
    return vec2(clamp(at.x, -BACKEND_FARTHEST, BACKEND_FARTHEST),
                clamp(at.y, -BACKEND_FARTHEST, BACKEND_FARTHEST));
}

double skyline_row(const struct pane *pane, const struct draw_skyline *skyline, double left,
                   double right)
{
    const double height = skyline->height(skyline->context, pane_unproject(pane, vec2(left, 0.0)).x,
                                          pane_unproject(pane, vec2(right, 0.0)).x);
    return isnan(height) ? INFINITY : backend_position(pane, vec2(1.0, height)).y;
}
