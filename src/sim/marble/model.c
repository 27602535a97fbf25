#include "sim/marble/model.h"

#include "base/maths.h"
#include "base/ode.h"
#include "sim/marble/forces.h"

/* The shortage of grip is integrated beside the motion. */
enum { SHORTAGE = MODEL_STEP, INTEGRATED };

/* At least this share of the grip, and of the ball's weight, is kept in hand. */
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

void marble_model_observe(const struct marble *marble, double *state)
{
    const struct marble_ball *ball = &marble->balls[0];
    state[MODEL_X] = marble_place(ball).x;
    state[MODEL_Y] = marble_place(ball).y;
    state[MODEL_VX] = ball->velocity.x;
    state[MODEL_VY] = ball->velocity.y;
    state[MODEL_TWIST] = vec3_dot(ball->spin, ball->normal);
}

/* The positive part, with its corner rounded over `width` each way so that it is seen coming. */
static double soft_positive(double value, double width)
{
    return value >= width ? value : value > -width ? square(value + width) / (4.0 * width) : 0.0;
}

/*
 * The spline's second derivatives jump between patches, and so would the cost of a plan. These pass
 * through the second differences of the heights instead, which each patch shares with the next.
 */
static struct surface_point eased_point(struct surface *surface, struct vec2 at)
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
        eased_point(&model->surface, vec2(state[MODEL_X], state[MODEL_Y]));
    const struct vec2 level = {state[MODEL_VX], state[MODEL_VY]};
    const struct vec3 velocity = vec3_above(level, vec2_dot(level, point.slope));

    /* In a hollow too tight for the ball, a point stands in for it. */
    struct marble_glide glide = forces_glide(&point, velocity, physics->radius);
    if (!(glide.room > 0.2))
        glide = forces_glide(&point, velocity, 0.0);

    const double k = model->inertia, swerve = -vec3_dot(velocity, glide.turning);
    const double load = swerve - vec3_dot(pushed->force, glide.normal);
    const struct vec3 pull = vec3_across(pushed->force, glide.normal);
    const struct vec3 sideways = vec3_cross(glide.normal, glide.turning);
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
    rate[MODEL_X] = glide.contact_velocity.x;
    rate[MODEL_Y] = glide.contact_velocity.y;
    rate[MODEL_VX] = along.x + swerve * glide.normal.x;
    rate[MODEL_VY] = along.y + swerve * glide.normal.y;
    rate[MODEL_TWIST] = -vec3_dot(velocity, sideways);
    rate[SHORTAGE] = soft_positive(shortage, RESERVE);
}

/* In cells: past the outermost middles, within a cell's length of a gap, or down to the water. */
static double danger_at(struct marble_model *model, struct vec2 place)
{
    const struct heightmap *map = model->world->map;
    const struct marble_physics *physics = &model->world->physics;
    const struct vec2 flipped = surface_flip(map, place);
    const struct vec2 at = {flipped.x / map->cell.x, flipped.y / map->cell.y};
    double danger = vec2_distance(
        at, vec2(clamp(at.x, 0.0, map->width - 1), clamp(at.y, 0.0, map->height - 1)));

    for (int corner = 0; corner < 4 && model->has_gaps; corner++) {
        const struct point cell = {floor_int(at.x) + corner % 2, floor_int(at.y) + corner / 2};
        if (heightmap_contains(map, cell) && isnan(heightmap_at(map, cell)))
            danger += 3.0 * (1.0 - fabs(at.x - cell.x)) * (1.0 - fabs(at.y - cell.y));
    }
    if (isfinite(physics->water))
        danger += fmax(physics->water + physics->radius - surface_at(&model->surface, place).height,
                       0.0) /
                  map->cell.x;
    return danger;
}

void marble_model_step(struct marble_model *model, const double *state, struct vec2 push,
                       double *next, double *faults)
{
    const struct pushed_model pushed = {
        model, vec3_above(vec2_scale(push, model->accel), -model->world->physics.gravity)};
    const double step = state[MODEL_STEP];

    for (int i = 0; i < INTEGRATED; i++)
        next[i] = i == SHORTAGE ? 0.0 : state[i];
    faults[MODEL_DANGER] = 0.0;
    for (int i = 0; i < model->substeps; i++) {
        ode_rk4(rates, &pushed, INTEGRATED, next, step / model->substeps, next);
        faults[MODEL_DANGER] += danger_at(model, vec2(next[MODEL_X], next[MODEL_Y]));
    }
    faults[MODEL_SLIPPING] = next[SHORTAGE] / step;
    next[MODEL_STEP] = step;
}
