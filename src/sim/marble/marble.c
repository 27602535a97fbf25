#include "sim/marble/marble.h"

#include <string.h>

#include "base/hash.h"
#include "base/memory.h"

static size_t size_of(const struct marble *marble)
{
    return sizeof *marble + (size_t)marble->count * sizeof *marble->balls;
}

struct marble *marble_copy(const struct marble *marble)
{
    return memory_copy(marble, 1, size_of(marble));
}

void marble_assign(struct marble *to, const struct marble *from)
{
    memcpy(to, from, size_of(from));
}

struct vec2 marble_place(const struct marble_ball *ball)
{
    return marble_is_on_ground(ball) ? ball->contacts[0].at : vec3_xy(ball->centre);
}

double marble_twist(const struct marble *marble, int index)
{
    const struct marble_ball *ball = &marble->balls[index];
    return vec3_dot(ball->spin, ball->normal) / marble->world->physics.radius;
}

struct marble_energy marble_ball_energy(const struct marble *marble, int index)
{
    const struct marble_physics *physics = &marble->world->physics;
    const struct marble_ball *ball = &marble->balls[index];
    return (struct marble_energy){physics->gravity * ball->centre.z,
                                  0.5 * vec3_dot(ball->velocity, ball->velocity),
                                  0.5 * ball->inertia * vec3_dot(ball->spin, ball->spin)};
}

double marble_kinetic_energy(const struct marble *marble)
{
    double sum = 0.0;
    for (int i = 0; i < marble->count; i++) {
        const struct marble_energy energy = marble_ball_energy(marble, i);
        sum += energy.translational + energy.rotational;
    }
    return sum;
}

double marble_total_energy(const struct marble *marble)
{
    double sum = marble_kinetic_energy(marble);
    for (int i = 0; i < marble->count; i++)
        sum += marble_ball_energy(marble, i).potential;
    return sum;
}

uint64_t marble_hash(uint64_t hash, const struct marble *marble)
{
    for (int i = 0; i < marble->count; i++) {
        const struct marble_ball *ball = &marble->balls[i];
        const double numbers[] = {
            ball->centre.x,   ball->centre.y, ball->centre.z, ball->velocity.x, ball->velocity.y,
            ball->velocity.z, ball->spin.x,   ball->spin.y,   ball->spin.z,     ball->inertia};
        hash = hash_reals(hash, numbers, COUNT_OF(numbers));
    }
    return hash;
}

enum marble_outcome marble_hazard(const struct marble_world *world, struct vec2 place,
                                  double centre_height)
{
    const struct heightmap *map = world->map;
    const struct point cell = surface_cell_near(map, place);
    if (!heightmap_contains(map, cell))
        return MARBLE_OFF_MAP;
    if (isnan(heightmap_at(map, cell)))
        return MARBLE_NO_DATA;
    return centre_height < world->physics.water ? MARBLE_IN_WATER : MARBLE_MOVING;
}
