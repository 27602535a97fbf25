#include "roll/world.h"

#include <stdlib.h>

static struct roll_physics physics_default(const struct roll_track *track)
{
    return (struct roll_physics){.track = track,
                                 .inertia = body_inertia(BODY_BALL),
                                 .gravity = 9.8,
                                 .friction = 0.6,
                                 .restitution = 0.7,
                                 .least_bounce = 0.05};
}

struct world *world_new(struct roll_terrain terrain, double radius)
{
    struct world *world = memory_new(1, sizeof *world);

    world->terrain = terrain;
    world->track = roll_track_new(&world->terrain, radius);
    world->trial =
        (struct roll_trial){.physics = physics_default(&world->track), .time = 20.0, .goal = NAN};
    return world;
}

struct world *world_of_points(const struct roll_terrain_point *points, size_t count, double radius)
{
    struct roll_terrain terrain =
        roll_terrain_of_points(memory_copy(points, count, sizeof *points), count);
    size_t misfit = 0;
    double largest = 0.0;

    if (!roll_terrain_fit_roundings(&terrain, &misfit, &largest))
        abort();
    return world_new(terrain, radius);
}

void world_free(struct world *world)
{
    roll_run_free(&world->run);
    roll_track_free(&world->track);
    roll_terrain_free(&world->terrain);
    free(world);
}

struct world *world_course(void)
{
    struct world *world =
        WORLD(0.1, POINT(0, 0), POINT(3, 0.3), POINT(5, -0.3), POINT(7, -0.3), POINT(10, 0.3));
    world->trial.physics.resistance = 0.05;
    return world;
}

struct world *world_sine(void)
{
    return world_new(roll_terrain_sine(0.5, 1.0), 0.1);
}

void world_roll_from(struct world *world, double x, double speed)
{
    world->trial.release = (struct roll_release){.x = x, .speed = speed, .spin = speed};
}

const struct roll_run *world_run(struct world *world)
{
    struct error err;

    roll_run_free(&world->run);
    if (!roll_run_simulate(&world->run, &world->trial, &err))
        abort();
    return &world->run;
}
