#include "sim/marble/rods.h"

#include "base/maths.h"

void marble_rods_init(struct marble_rods *rods, const struct marble *marble)
{
    const struct marble_ball *balls = marble->balls;
    rods->count = marble->count;
    for (int i = 0; i < marble->count; i++) {
        rods->mobility[i] = (struct marble_mobility){.scale = 1.0};
        if (i + 1 < marble->count)
            rods->axis[i] = vec3_unit(vec3_sub(balls[i + 1].centre, balls[i].centre));
    }
}

/* How much a unit pull of rod `from` on a ball moves it along rod `to`. */
static double coupling(const struct marble_rods *rods, int ball, int from, int to)
{
    return vec3_dot(rods->axis[to], marble_mobility_apply(&rods->mobility[ball], rods->axis[from]));
}

/* A rod feels only its neighbours, so the system is tridiagonal. */
void marble_rods_solve(struct marble_rods *rods, const double *stretch)
{
    const int count = rods->count - 1;
    double upper[MARBLE_MOST_BALLS];
    for (int i = 0; i < count; i++) {
        double pivot = coupling(rods, i, i, i) + coupling(rods, i + 1, i, i);
        double right = stretch[i];
        if (i > 0) {
            const double lower = -coupling(rods, i, i - 1, i);
            pivot -= lower * upper[i - 1];
            right -= lower * rods->tension[i - 1];
        }
        /* A rod between two balls that cannot move along it is left slack. */
        const double inverse = fabs(pivot) > 1e-9 ? 1.0 / pivot : 0.0;
        upper[i] = i + 1 < count ? -coupling(rods, i + 1, i + 1, i) * inverse : 0.0;
        rods->tension[i] = right * inverse;
    }
    for (int i = count - 2; i >= 0; i--)
        rods->tension[i] -= upper[i] * rods->tension[i + 1];
}

struct vec3 marble_rods_force(const struct marble_rods *rods, int index)
{
    struct vec3 force = {0};
    if (index + 1 < rods->count)
        force = vec3_scale(rods->axis[index], rods->tension[index]);
    if (index > 0)
        force = vec3_along(force, rods->axis[index - 1], -rods->tension[index - 1]);
    return force;
}

void marble_rods_constrain_velocities(struct marble *marble)
{
    if (marble->count < 2)
        return;
    struct marble_ball *balls = marble->balls;
    struct marble_rods rods;
    double stretch[MARBLE_MOST_BALLS];

    marble_rods_init(&rods, marble);
    for (int i = 0; i < marble->count; i++) {
        if (balls[i].mode != MARBLE_FLY)
            rods.mobility[i].normal = balls[i].normal;
        if (balls[i].mode == MARBLE_ROLL)
            rods.mobility[i].scale = 1.0 / (1.0 + balls[i].inertia);
        if (i + 1 < marble->count)
            stretch[i] = vec3_dot(rods.axis[i], vec3_sub(balls[i + 1].velocity, balls[i].velocity));
    }
    marble_rods_solve(&rods, stretch);
    for (int i = 0; i < marble->count; i++) {
        const struct vec3 change =
            marble_mobility_apply(&rods.mobility[i], marble_rods_force(&rods, i));
        balls[i].velocity = vec3_add(balls[i].velocity, change);
        if (balls[i].mode == MARBLE_ROLL)
            balls[i].spin = vec3_add(balls[i].spin, vec3_cross(balls[i].normal, change));
    }
}
