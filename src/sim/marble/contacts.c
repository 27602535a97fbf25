#include "sim/marble/contacts.h"

#include "base/maths.h"

/*
 * Tightly curved ground is probed from a square grid of points on the ball. These are numbers of
 * points from the grid's middle to its edge.
 */
enum { FEW_PROBES = 3, MANY_PROBES = 8, MOST_PROBES = 20, PROBE_SIDE = 2 * MOST_PROBES + 1 };

static struct vec3 from_ground(struct vec3 centre, struct vec2 at,
                               const struct surface_point *point)
{
    return vec3_sub(centre, vec3_above(at, point->height));
}

/*
 * Newton's step towards the nearest point of the ground. Where the Hessian is not positive
 * definite, its curvature term is reduced until it is.
 */
static struct vec2 newton_step(const struct surface_point *point, struct vec3 offset)
{
    const struct vec2 slope = point->slope, pull = vec2_along(vec3_xy(offset), slope, offset.z);
    const double metric = 1.0 + vec2_dot(slope, slope);
    double above = offset.z;
    for (int tries = 0;; tries++) {
        const double xx = 1.0 + square(slope.x) - above * point->xx;
        const double xy = slope.x * slope.y - above * point->xy;
        const double yy = 1.0 + square(slope.y) - above * point->yy;
        const double determinant = xx * yy - xy * xy;
        if ((xx > 0.0 && determinant > 1e-3 * metric) || tries > 4)
            return vec2((yy * pull.x - xy * pull.y) / determinant,
                        (xx * pull.y - xy * pull.x) / determinant);
        above = tries < 4 ? 0.6 * above : 0.0;
    }
}

/* Slides a contact over the ground to a local minimum of the distance from the centre. */
static void update_ground_contact(struct marble_contact *contact, struct surface *surface,
                                  struct vec3 centre, double radius)
{
    struct surface_point point = surface_at(surface, contact->at);
    struct vec3 offset = from_ground(centre, contact->at, &point);
    for (int round = 0; round < 40; round++) {
        struct vec2 step = newton_step(&point, offset);
        const double length = vec2_length(step), before = vec3_dot(offset, offset);
        if (!(length > 1e-12 * radius))
            break;
        if (length > 0.2 * radius)
            step = vec2_scale(step, 0.2 * radius / length);

        /* A very short step changes the distance by less than rounding does. */
        const bool is_last = length < 1e-7 * radius;
        const struct vec2 from = contact->at;
        for (int halvings = 0; halvings < 20; halvings++) {
            contact->at = vec2_add(from, step);
            point = surface_at(surface, contact->at);
            offset = from_ground(centre, contact->at, &point);
            if (is_last || vec3_dot(offset, offset) <= before * (1.0 + 1e-12))
                break;
            step = vec2_scale(step, 0.5);
        }
        if (is_last)
            break;
    }
    contact->normal = surface_normal(&point);
    contact->gap =
        (vec3_dot(offset, contact->normal) < 0.0 ? -1.0 : 1.0) * vec3_length(offset) - radius;
}

static void update_contact(struct marble *marble, struct marble_ball *ball,
                           struct marble_contact *contact)
{
    const double radius = marble->world->physics.radius;
    if (contact->other == MARBLE_GROUND) {
        update_ground_contact(contact, &ball->surface, ball->centre, radius);
        return;
    }
    const struct vec3 apart = vec3_sub(ball->centre, marble->balls[contact->other].centre);
    contact->normal = vec3_unit(apart);
    contact->gap = vec3_length(apart) - 2.0 * radius;
}

void marble_contacts_update(struct marble *marble)
{
    for (int i = 0; i < marble->count; i++) {
        struct marble_ball *ball = &marble->balls[i];
        for (int j = 0; j < ball->contact_count; j++)
            update_contact(marble, ball, &ball->contacts[j]);
    }
}

/* Adds a contact if it is near and new. If the list is full, it replaces the farthest. */
static void add_contact(struct marble_ball *ball, const struct marble_contact *contact,
                        double radius)
{
    if (contact->gap > MARBLE_CONTACT_RANGE * radius)
        return;
    int farthest = 0;
    for (int i = 0; i < ball->contact_count; i++) {
        struct marble_contact *known = &ball->contacts[i];
        if (known->other == contact->other &&
            (contact->other != MARBLE_GROUND ||
             vec3_distance(known->normal, contact->normal) < 1e-3)) {
            known->is_active = known->is_active || contact->is_active;
            return;
        }
        if (known->gap > ball->contacts[farthest].gap)
            farthest = i;
    }
    if (ball->contact_count < MARBLE_MOST_CONTACTS)
        ball->contacts[ball->contact_count++] = *contact;
    else if (contact->gap < ball->contacts[farthest].gap)
        ball->contacts[farthest] = *contact;
}

static void try_ground_at(struct marble_ball *ball, struct vec2 seed, double radius)
{
    struct marble_contact contact = {.other = MARBLE_GROUND, .at = seed};
    struct surface surface = ball->surface;
    update_ground_contact(&contact, &surface, ball->centre, radius);
    add_contact(ball, &contact, radius);
}

/* The stereographic projection: the unit disc covers the lower half of the ball evenly enough. */
static struct vec3 probe_point(const struct marble_ball *ball, int column, int row, int reach,
                               double radius)
{
    const struct vec2 flat = {(double)(column - reach) / reach, (double)(row - reach) / reach};
    const double squared = vec2_dot(flat, flat);
    return vec3_along(ball->centre, vec3_above(vec2_scale(flat, 2.0), squared - 1.0),
                      radius / (1.0 + squared));
}

static bool is_local_minimum(double gaps[PROBE_SIDE][PROBE_SIDE], int column, int row, int last)
{
    const double gap = gaps[row][column];
    return (column == 0 || gap < gaps[row][column - 1]) &&
           (column == last || gap <= gaps[row][column + 1]) &&
           (row == 0 || gap < gaps[row - 1][column]) &&
           (row == last || gap <= gaps[row + 1][column]);
}

/*
 * Fills in how far each probe is from the ground. Returns true if the ground near the ball curves
 * nearly as tightly as the ball does, so that two contacts may lie close together.
 */
static bool probe_ground(const struct marble_ball *ball, int reach, double radius,
                         double gaps[PROBE_SIDE][PROBE_SIDE])
{
    struct surface surface = ball->surface;
    bool bends = false;
    for (int row = 0; row <= 2 * reach; row++) {
        for (int column = 0; column <= 2 * reach; column++) {
            const struct vec3 probe = probe_point(ball, column, row, reach, radius);
            const struct surface_point point = surface_at(&surface, vec3_xy(probe));
            const double upright = surface_normal(&point).z;
            const double bend = (point.xx > point.yy ? point.xx : point.yy) + fabs(point.xy);
            gaps[row][column] = (probe.z - point.height) * upright;
            bends |=
                gaps[row][column] < MARBLE_CONTACT_RANGE * radius && radius * upright * bend > 0.6;
        }
    }
    return bends;
}

/* Starts a search from each probe that grazes the ground, or is nearer than those beside it. */
static void search_tight_ground(struct marble_ball *ball, const struct marble_world *world)
{
    const double radius = world->physics.radius;
    const double cell = fmin(world->map->cell.x, world->map->cell.y);
    int reach = clamp_int(floor_int(4.0 * radius / cell) + 1, FEW_PROBES, MOST_PROBES);
    double gaps[PROBE_SIDE][PROBE_SIDE];

    const bool bends = probe_ground(ball, reach, radius, gaps);
    if (bends && reach < MANY_PROBES) {
        reach = MANY_PROBES;
        probe_ground(ball, reach, radius, gaps);
    }
    const double graze = radius / (reach * reach);
    for (int row = 0; row <= 2 * reach; row++) {
        for (int column = 0; column <= 2 * reach; column++) {
            const double gap = gaps[row][column];
            if (gap < graze || (gap < radius && is_local_minimum(gaps, column, row, 2 * reach)))
                try_ground_at(ball, vec3_xy(probe_point(ball, column, row, reach, radius)), radius);
        }
    }
    ball->searched_at = ball->centre;
    ball->search_valid_within = bends ? 100.0 * world->tolerance.gap : radius / 16.0;
}

static void search_ground(struct marble_ball *ball, const struct marble_world *world)
{
    const double radius = world->physics.radius;
    const struct vec2 below = vec3_xy(ball->centre);
    if (marble_world_is_tight(world, below)) {
        if (!(vec3_distance(ball->centre, ball->searched_at) < ball->search_valid_within))
            search_tight_ground(ball, world);
        return;
    }
    for (int i = 0; i < ball->contact_count; i++) {
        if (ball->contacts[i].other == MARBLE_GROUND)
            return;
    }
    const struct surface_point point = surface_at(&ball->surface, below);
    const struct vec3 normal = surface_normal(&point);
    if ((ball->centre.z - point.height) * normal.z < 3.0 * radius)
        try_ground_at(ball, vec2_along(below, vec3_xy(normal), -radius), radius);
}

static void search_balls(struct marble *marble, int index)
{
    const double radius = marble->world->physics.radius;
    struct marble_ball *ball = &marble->balls[index];

    /* The previous ball is skipped, since a rod holds it away. */
    for (int other = 0; other < index - 1; other++) {
        const struct vec3 apart = vec3_sub(ball->centre, marble->balls[other].centre);
        if (vec3_dot(apart, apart) < square((2.0 + MARBLE_CONTACT_RANGE) * radius)) {
            struct marble_contact contact = {.other = other};
            update_contact(marble, ball, &contact);
            add_contact(ball, &contact, radius);
        }
    }
}

void marble_contacts_find(struct marble *marble)
{
    marble_contacts_update(marble);
    for (int i = 0; i < marble->count; i++) {
        struct marble_ball *ball = &marble->balls[i];
        const int count = ball->contact_count;
        ball->contact_count = 0;
        for (int j = 0; j < count; j++) {
            const struct marble_contact contact = ball->contacts[j];
            add_contact(ball, &contact, marble->world->physics.radius);
        }
        search_ground(ball, marble->world);
        search_balls(marble, i);
    }
}

double marble_separation_speed(const struct marble *marble, int index,
                               const struct marble_contact *contact)
{
    const struct vec3 velocity = marble->balls[index].velocity;
    return vec3_dot(contact->normal,
                    contact->other == MARBLE_GROUND
                        ? velocity
                        : vec3_sub(velocity, marble->balls[contact->other].velocity));
}
