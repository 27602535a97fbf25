#include "sim/marble/network.h"

#include "base/maths.h"

enum {
    BIAS,
    SPEED_AHEAD,
    SPEED_ASIDE,
    SPEED_TO_SPARE,
    DISTANCE,
    SLOPE_AHEAD,
    SLOPE_ASIDE,
    HEIGHTS
};

_Static_assert((int)HEIGHTS == (int)NETWORK_MOTION_INPUTS, "the heights follow the motion");

static double softsign(double value)
{
    return value / (1.0 + fabs(value));
}

/* Interpolated bilinearly. Where a ball would be lost the height is infinite, like a wall. */
static double ground_height(const struct marble_world *world, struct vec2 at)
{
    const struct heightmap *map = world->map;
    const double x = at.x / map->cell.x, y = map->height - 1 - at.y / map->cell.y;
    if (!(x >= 0.0 && y >= 0.0 && x < map->width - 1 && y < map->height - 1))
        return INFINITY;
    const struct point cell = {(int)x, (int)y};
    const double *row = &map->heights[heightmap_index(map, cell)], *next = row + map->width;
    const double height =
        lerp(lerp(row[0], row[1], x - cell.x), lerp(next[0], next[1], x - cell.x), y - cell.y);
    return height > world->physics.water ? height : (double)INFINITY;
}

/*
 * Everything is in the frame whose x points at the goal, and in units of the push and of a length
 * of ten radii, so one network serves any ball and any push. On a coarse map it looks farther.
 */
static void measure_inputs(const struct marble *marble, const struct marble_task *task,
                           struct vec2 ahead, double *inputs)
{
    static const double rings[NETWORK_RINGS] = {0.3, 0.6, 1.0};
    static const struct vec2 bearings[NETWORK_BEARINGS] = {
        {0.0, -1.0}, {0.6, -0.8}, {0.91, -0.41}, {1.0, 0.0}, {0.91, 0.41}, {0.6, 0.8}, {0.0, 1.0}};
    const struct marble_world *world = marble->world;
    const struct marble_ball *ball = &marble->balls[0];
    const struct vec2 place = marble_place(ball), aside = vec2_perp(ahead);
    const double distance = vec2_distance(place, task->goal);
    const double length =
        fmax(10.0 * world->physics.radius, fmin(4.0 * world->map->cell.x, 0.2 * distance));
    const double accel = task->accel / marble->count, climb = accel / world->physics.gravity;
    const double speed = 2.0 * sqrt(accel * length / (1.0 + world->physics.inertia));
    const double stoppable = sqrt(0.5 * distance / length + square(task->end_speed / speed));

    inputs[BIAS] = 1.0;
    inputs[SPEED_AHEAD] = vec2_dot(vec3_xy(ball->velocity), ahead) / speed;
    inputs[SPEED_ASIDE] = vec2_dot(vec3_xy(ball->velocity), aside) / speed;
    inputs[SPEED_TO_SPARE] = softsign(3.0 * (stoppable - inputs[SPEED_AHEAD]));
    inputs[DISTANCE] = softsign(distance / length);
    inputs[SLOPE_AHEAD] = softsign(-0.5 * vec2_dot(vec3_xy(ball->normal), ahead) / climb);
    inputs[SLOPE_ASIDE] = softsign(-0.5 * vec2_dot(vec3_xy(ball->normal), aside) / climb);

    const double here = ball->centre.z - world->physics.radius * ball->normal.z;
    const double reach = fmin(2.6 * length, distance);
    for (int ring = 0; ring < NETWORK_RINGS; ring++) {
        for (int i = 0; i < NETWORK_BEARINGS; i++) {
            const struct vec2 direction =
                vec2_along(vec2_scale(ahead, bearings[i].x), aside, bearings[i].y);
            const double rise =
                ground_height(world, vec2_along(place, direction, reach * rings[ring])) - here;
            inputs[HEIGHTS + ring * NETWORK_BEARINGS + i] =
                isfinite(rise) ? softsign(rise / (2.0 * climb * length)) : 0.7;
        }
    }
}

static void mirror(double *inputs)
{
    inputs[SPEED_ASIDE] = -inputs[SPEED_ASIDE];
    inputs[SLOPE_ASIDE] = -inputs[SLOPE_ASIDE];
    for (int ring = 0; ring < NETWORK_RINGS; ring++) {
        double *heights = &inputs[HEIGHTS + ring * NETWORK_BEARINGS];
        for (int i = 0; i < NETWORK_BEARINGS / 2; i++) {
            const double height = heights[i];
            heights[i] = heights[NETWORK_BEARINGS - 1 - i];
            heights[NETWORK_BEARINGS - 1 - i] = height;
        }
    }
}

/* The outputs see the hidden units, and the motion directly. */
static struct vec2 evaluate(const struct marble_network *network, const double *inputs)
{
    const double *weights = network->weights;
    double sums[NETWORK_HIDDEN] = {0};
    for (int input = 0; input < NETWORK_INPUTS; input++, weights += NETWORK_HIDDEN) {
        for (int unit = 0; unit < NETWORK_HIDDEN; unit++)
            sums[unit] += weights[unit] * inputs[input];
    }
    struct vec2 output = {0};
    for (int i = 0; i < NETWORK_OUTPUT_INPUTS; i++) {
        const double value =
            i < NETWORK_HIDDEN ? softsign(sums[i]) : 2.0 * inputs[i - NETWORK_HIDDEN];
        output = vec2_along(output, vec2(weights[i], weights[NETWORK_OUTPUT_INPUTS + i]), value);
    }
    return output;
}

/*
 * The outputs for the scene and for its mirror image are added, so left and right are learnt once.
 */
static struct vec2 steer(const void *network, const struct marble *marble,
                         const struct marble_task *task)
{
    const struct vec2 ahead = vec2_unit(vec2_sub(task->goal, marble_place(&marble->balls[0])));
    double inputs[NETWORK_INPUTS];
    measure_inputs(marble, task, ahead, inputs);
    const struct vec2 direct = evaluate(network, inputs);
    mirror(inputs);
    const struct vec2 mirrored = evaluate(network, inputs);
    return vec2_along(vec2_scale(ahead, task->accel * (direct.x + mirrored.x)), vec2_perp(ahead),
                      task->accel * (direct.y - mirrored.y));
}

struct marble_controller marble_network_controller(const struct marble_network *network)
{
    return (struct marble_controller){steer, network};
}
