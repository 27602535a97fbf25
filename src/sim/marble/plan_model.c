#include "sim/marble/plan_model.h"

#include "base/maths.h"
#include "base/ode.h"
#include "sim/marble/forces.h"

/* The shortage of grip is integrated beside the motion. */
enum { SHORTAGE = MODEL_STEP, INTEGRATED };

/* At least this share of the friction, and of the ball's weight, is kept in reserve. */
#define RESERVE 0.1

struct pushed_model {
    struct marble_model *model;
    struct vec3 force;
};

struct marble_model marble_model_of(const struct marble_world *world, double accel)
{
    const struct marble_physics *physics = &world->physics;
    const double needed = accel * physics->inertia / (1.0 + physics->inertia);
    struct marble_model model = {
        .world = world,
        .surface = surface_of(world->map),
        .accel = accel,
        .inertia = physics->friction * physics->gravity < needed ? 0.0 : physics->inertia,
        .reserve = RESERVE,
        .substeps = 1};
    for (size_t i = 0; i < heightmap_count(world->map) && !model.has_gaps; i++)
        model.has_gaps = isnan(world->map->heights[i]);
    return model;
}

void marble_model_state_of(const struct marble *marble, double *state)
{
    const struct marble_ball *ball = &marble->balls[0];
    state[MODEL_X] = marble_place(ball).x;
    state[MODEL_Y] = marble_place(ball).y;
    state[MODEL_VX] = ball->velocity.x;
    state[MODEL_VY] = ball->velocity.y;
    state[MODEL_TWIST] = vec3_dot(ball->spin, ball->normal);
}

/* max(value, 0), with the corner rounded over `width` each way so that it has a gradient. */
static double soft_positive(double value, double width)
{
    return value >= width ? value : value > -width ? square(value + width) / (4.0 * width) : 0.0;
}

/*
 * The spline's second derivatives jump between patches, and so would the cost of a plan. These are
 * interpolated between the second differences of the heights instead, and so are continuous.
 */
static struct surface_point point_with_continuous_curvature(struct surface *surface, struct vec2 at)
{
    struct surface_point point = surface_at(surface, at);
    const struct surface_patch *patch = &surface->patch;
    const double u = at.x * patch->per_cell.x - patch->index.x;
    const double v = at.y * patch->per_cell.y - patch->index.y;
    double cubic_in_u = 0.0, cubic_in_v = 0.0;
    for (int i = 3; i >= 0; i--) {
        cubic_in_u = cubic_in_u * v + patch->terms[i][3];
        cubic_in_v = cubic_in_v * u + patch->terms[3][i];
    }
    point.xx += (2.0 - 4.0 * u) * cubic_in_u * square(patch->per_cell.x);
    point.yy += (2.0 - 4.0 * v) * cubic_in_v * square(patch->per_cell.y);
    return point;
}

static void rates(const void *context, const double *state, double *rate)
{
    const struct pushed_model *pushed = context;
    struct marble_model *model = pushed->model;
    const struct marble_physics *physics = &model->world->physics;
    const struct surface_point point =
        point_with_continuous_curvature(&model->surface, vec2(state[MODEL_X], state[MODEL_Y]));
    const struct vec2 level = {state[MODEL_VX], state[MODEL_VY]};
    const struct vec3 velocity = vec3_above(level, vec2_dot(level, point.slope));

    /* In a hollow that is too tight for the ball, it is treated as a point. */
    struct marble_kinematics kinematics = marble_kinematics_at(&point, velocity, physics->radius);
    if (!(kinematics.fit > 0.2))
        kinematics = marble_kinematics_at(&point, velocity, 0.0);

    const double k = model->inertia, normal_accel = -vec3_dot(velocity, kinematics.normal_rate);
    const double load = normal_accel - vec3_dot(pushed->force, kinematics.normal);
    const struct vec3 pull = vec3_across(pushed->force, kinematics.normal);
    const struct vec3 sideways = vec3_cross(kinematics.normal, kinematics.normal_rate);
    struct vec3 along = vec3_along(pull, sideways, k * state[MODEL_TWIST]);
    if (physics->resistance > 0.0) {
        const double crawl = 0.2 * sqrt(model->accel * physics->radius);
        along = vec3_along(along, velocity,
                           -physics->resistance * load /
                               sqrt(vec3_dot(velocity, velocity) + square(crawl)));
    }
    along = vec3_scale(along, 1.0 / (1.0 + k));

    const double needed =
        k > 0.0 ? vec3_distance(along, pull) / ((1.0 - RESERVE) * physics->friction) : 0.0;
    const double shortage = (needed - load) / physics->gravity + model->reserve;
    rate[MODEL_X] = kinematics.contact_velocity.x;
    rate[MODEL_Y] = kinematics.contact_velocity.y;
    rate[MODEL_VX] = along.x + normal_accel * kinematics.normal.x;
    rate[MODEL_VY] = along.y + normal_accel * kinematics.normal.y;
    rate[MODEL_TWIST] = -vec3_dot(velocity, sideways);
    rate[SHORTAGE] = soft_positive(shortage, RESERVE);
}

/*
 * How far a place is, in cells, off the map, into a cell's length of missing data, or into water.
 */
static double hazard_at(struct marble_model *model, struct vec2 place)
{
    const struct heightmap *map = model->world->map;
    const struct marble_physics *physics = &model->world->physics;
    const struct vec2 flipped = surface_flip(map, place);
    const struct vec2 at = {flipped.x / map->cell.x, flipped.y / map->cell.y};
    double hazard = vec2_distance(
        at, vec2(clamp(at.x, 0.0, map->width - 1), clamp(at.y, 0.0, map->height - 1)));

    for (int corner = 0; corner < 4 && model->has_gaps; corner++) {
        const struct point cell = {floor_int(at.x) + corner % 2, floor_int(at.y) + corner / 2};
        if (heightmap_contains(map, cell) && isnan(heightmap_at(map, cell)))
            hazard += 3.0 * (1.0 - fabs(at.x - cell.x)) * (1.0 - fabs(at.y - cell.y));
    }
    if (isfinite(physics->water))
        hazard += fmax(physics->water + physics->radius - surface_at(&model->surface, place).height,
                       0.0) /
                  map->cell.x;
    return hazard;
}

void marble_model_step(struct marble_model *model, const double *state, struct vec2 push,
                       double *next, double *violations)
{
    const struct pushed_model pushed = {
        model, vec3_above(vec2_scale(push, model->accel), -model->world->physics.gravity)};
    const double step = state[MODEL_STEP];

    for (int i = 0; i < INTEGRATED; i++)
        next[i] = i == SHORTAGE ? 0.0 : state[i];
    violations[MODEL_HAZARD] = 0.0;
    for (int i = 0; i < model->substeps; i++) {
        ode_rk4(rates, &pushed, INTEGRATED, next, step / model->substeps, next);
        violations[MODEL_HAZARD] += hazard_at(model, vec2(next[MODEL_X], next[MODEL_Y]));
    }
    violations[MODEL_SLIPPING] = next[SHORTAGE] / step;
    next[MODEL_STEP] = step;
}
