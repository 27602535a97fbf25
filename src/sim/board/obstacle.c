#include "sim/board/obstacle.h"

/* Narrows [*enter, *leave] to the part of a step that lies between `low` and `high` on one axis. */
static bool clip_to_slab(double from, double step, double low, double high, double *enter,
                         double *leave)
{
    if (step == 0.0)
        return from >= low && from <= high;
    const double near = ((step > 0.0 ? low : high) - from) / step;
    const double far = ((step > 0.0 ? high : low) - from) / step;
    if (near > *enter)
        *enter = near;
    if (far < *leave)
        *leave = far;
    return *enter <= *leave;
}

/* The fraction of the step at which it enters the box, or INFINITY. */
static double box_entry(struct box box, struct vec2 from, struct vec2 step)
{
    double enter = 0.0;
    double leave = 1.0;
    const bool meets = clip_to_slab(from.x, step.x, box.low.x, box.high.x, &enter, &leave) &&
                       clip_to_slab(from.y, step.y, box.low.y, box.high.y, &enter, &leave);
    return meets ? enter : INFINITY;
}

/* Likewise for a disc, from outside it. */
static double disc_entry(struct vec2 centre, double radius, struct vec2 from, struct vec2 step)
{
    const struct vec2 offset = vec2_sub(from, centre);
    const double approach = -vec2_dot(offset, step);
    /* Written with the cross product, the discriminant stays accurate for very long steps. */
    const double discriminant =
        vec2_dot(step, step) * square(radius) - square(vec2_cross(offset, step));
    if (approach <= 0.0 || discriminant < 0.0)
        return INFINITY;
    const double fraction =
        (vec2_dot(offset, offset) - square(radius)) / (approach + sqrt(discriminant));
    return fraction <= 1.0 ? fmax(fraction, 0.0) : INFINITY;
}

bool box_is_crossed(struct box box, struct vec2 from, struct vec2 to)
{
    if (!boxes_meet(box, box_between(from, to)))
        return false;
    const struct vec2 step = vec2_sub(to, from);
    const struct vec2 half = vec2_scale(box_size(box), 0.5);
    return fabs(vec2_cross(step, vec2_sub(box_centre(box), from))) <=
           half.x * fabs(step.y) + half.y * fabs(step.x);
}

/* How deep a point lies in a box, and the way out by the nearest side. */
static double box_depth(struct box box, struct vec2 point, struct vec2 *way_out)
{
    const double depths[] = {point.x - box.low.x, box.high.x - point.x, point.y - box.low.y,
                             box.high.y - point.y};
    static const struct vec2 ways[] = {{-1.0, 0.0}, {1.0, 0.0}, {0.0, -1.0}, {0.0, 1.0}};
    int nearest = 0;
    for (int side = 1; side < 4; side++)
        if (depths[side] < depths[nearest])
            nearest = side;
    *way_out = ways[nearest];
    return depths[nearest];
}

double obstacle_gap(const struct obstacle *obstacle, struct vec2 point, struct vec2 *normal)
{
    const struct vec2 away = vec2_sub(point, box_nearest(obstacle->core, point));
    const double distance = vec2_length(away);
    if (distance == 0.0)
        return -box_depth(obstacle->core, point, normal) - obstacle->radius;
    *normal = vec2_scale(away, 1.0 / distance);
    return distance - obstacle->radius;
}

static double squared_distance(struct box box, struct vec2 point)
{
    const struct vec2 away = vec2_sub(point, box_nearest(box, point));
    return vec2_dot(away, away);
}

double obstacle_segment_gap(const struct obstacle *obstacle, struct vec2 from, struct vec2 to)
{
    const struct box core = obstacle->core;
    if (box_is_crossed(core, from, to))
        return -obstacle->radius;

    /* Two convex polygons that do not meet are nearest at a vertex of one of them. */
    double least = fmin(squared_distance(core, from), squared_distance(core, to));
    const struct vec2 step = vec2_sub(to, from);
    const double length2 = vec2_dot(step, step);
    for (int corner = 0; corner < 4; corner++) {
        const struct vec2 offset = vec2_sub(box_corner(core, corner), from);
        const double along = vec2_dot(offset, step);
        if (along > 0.0 && along < length2)
            least = fmin(least, square(vec2_cross(step, offset)) / length2);
    }
    return sqrt(least) - obstacle->radius;
}

/* The squared distance to the box from the arc's point at `angle`, if the arc has such a point. */
static double arc_probe(const struct board_arc *arc, struct box box, double angle)
{
    const double turn = (angle - arc->from) * (arc->sweep < 0.0 ? -1.0 : 1.0);
    if (isnan(angle) || turn - 2.0 * M_PI * floor(turn / (2.0 * M_PI)) > fabs(arc->sweep))
        return INFINITY;
    return squared_distance(box, board_arc_point(arc, angle));
}

double obstacle_arc_gap(const struct obstacle *obstacle, const struct board_arc *arc)
{
    const struct box core = obstacle->core;
    double least = fmin(squared_distance(core, board_arc_point(arc, arc->from)),
                        squared_distance(core, board_arc_point(arc, arc->from + arc->sweep)));

    if (obstacle->kind == OBSTACLE_HOLE) {
        const struct vec2 away = vec2_sub(core.low, arc->centre);
        return sqrt(fmin(least, arc_probe(arc, core, atan2(away.y, away.x)))) - obstacle->radius;
    }

    /* Between its ends, the arc is nearest where it faces a side or a corner, or crosses a side. */
    for (int index = 0; index < 4; index++) {
        const struct vec2 corner = vec2_sub(box_corner(core, index), arc->centre);
        least = fmin(least, arc_probe(arc, core, index * M_PI_2));
        least = fmin(least, arc_probe(arc, core, atan2(corner.y, corner.x)));
        const double side = (index % 2 == 0 ? corner.x : corner.y) / arc->radius;
        if (fabs(side) <= 1.0) {
            const double axis = index % 2 == 0 ? 0.0 : M_PI_2;
            least = fmin(least, arc_probe(arc, core, axis + acos(side)));
            least = fmin(least, arc_probe(arc, core, axis - acos(side)));
        }
    }
    return sqrt(least) - obstacle->radius;
}

double obstacle_pair_gap(const struct obstacle *a, const struct obstacle *b, struct vec2 *between)
{
    const struct vec2 on_a = box_nearest(a->core, b->core.low);
    const struct vec2 on_b = box_nearest(b->core, on_a);
    const double distance = vec2_distance(on_a, on_b);
    const double gap = distance - a->radius - b->radius;
    const double share = distance > 0.0 ? (a->radius + gap / 2.0) / distance : 0.0;
    *between = vec2_lerp(on_a, on_b, clamp(share, 0.0, 1.0));
    return gap;
}

/* The shape is two crossed rectangles and four discs. */
static double first_entry(const struct obstacle *obstacle, struct vec2 from, struct vec2 step)
{
    const struct box core = obstacle->core;
    const struct box grown = box_grown(core, obstacle->radius);
    const struct box wide = {{grown.low.x, core.low.y}, {grown.high.x, core.high.y}};
    const struct box tall = {{core.low.x, grown.low.y}, {core.high.x, grown.high.y}};
    double first = fmin(box_entry(wide, from, step), box_entry(tall, from, step));
    for (int corner = 0; corner < 4; corner++)
        first = fmin(first, disc_entry(box_corner(core, corner), obstacle->radius, from, step));
    return first;
}

bool obstacle_sweep(const struct obstacle *obstacle, struct vec2 from, struct vec2 to,
                    double tolerance, struct board_contact *contact)
{
    const struct vec2 step = vec2_sub(to, from);
    *contact = (struct board_contact){.kind = obstacle->kind};
    const double gap = obstacle_gap(obstacle, from, &contact->normal);
    if (gap < -tolerance) {
        contact->depth = -gap;
        return true;
    }
    /* The shape is convex, so a step that does not head inwards never meets it. */
    if (vec2_dot(step, contact->normal) >= -tolerance * 1e-3)
        return false;
    if (gap <= tolerance)
        return true;

    contact->fraction = first_entry(obstacle, from, step);
    if (contact->fraction > 1.0)
        return false;
    obstacle_gap(obstacle, vec2_along(from, step, contact->fraction), &contact->normal);
    return true;
}
