/* What must hold on any terrain, checked against geometry that knows nothing of tracks. */
#include <stdio.h>
#include <stdlib.h>

#include "base/maths.h"
#include "base/rng.h"
#include "roll/world.h"
#include "support/check.h"

enum { SEEDS = 300, MOST_POINTS = 60, MOST_STEPS = 3000000 };

static double log_uniform(struct rng *rng, double low, double high)
{
    return exp(rng_between(rng, log(low), log(high)));
}

static void round_some_corners(struct rng *rng, struct roll_terrain *terrain)
{
    size_t misfit = 0;
    double largest = 0.0;

    for (size_t i = 1; i + 1 < terrain->count; i++)
        if (rng_chance(rng, 1, 2))
            terrain->points[i].rounding = log_uniform(rng, 0.01, 30.0);
    while (!roll_terrain_fit_roundings(terrain, &misfit, &largest))
        terrain->points[misfit].rounding = largest > 1e-6 ? largest : 0.0;
}

/* Hills, gravel, cliffs and steps on a grid, between two high walls. */
static struct roll_terrain random_terrain(struct rng *rng)
{
    const size_t count = 4 + (size_t)rng_below(rng, MOST_POINTS - 4);
    const int style = rng_below(rng, 5);
    struct roll_terrain_point *points = memory_new(count, sizeof *points);
    struct vec2 at = {rng_chance(rng, 1, 4) ? 1000.0 : 0.0, 0.0};

    for (size_t i = 0; i < count; i++) {
        const int kind = style < 4 ? style : rng_below(rng, 4);
        const double size = log_uniform(rng, kind == 1 ? 1e-4 : 0.2, kind == 1 ? 0.1 : 2.0);
        struct vec2 step = {size, size * rng_between(rng, -1.0, 1.0)};
        if (kind == 2 && rng_chance(rng, 1, 2))
            step.x = log_uniform(rng, 1e-10, 0.1);
        if (kind == 3)
            step = vec2(0.1 * (1 + rng_below(rng, 3)), 0.1 * (rng_below(rng, 5) - 2));
        at = vec2_add(at, step);
        points[i].at = at;
    }
    points[0].at.y += rng_chance(rng, 3, 4) ? 20.0 : 0.0;
    points[count - 1].at.y += rng_chance(rng, 3, 4) ? 20.0 : 0.0;

    struct roll_terrain terrain = roll_terrain_of_points(points, count);
    if (rng_chance(rng, 1, 2))
        round_some_corners(rng, &terrain);
    return terrain;
}

/* One time in four it is at the lower bound, and as often at the upper. */
static double edgy(struct rng *rng, double low, double usual, double high)
{
    const int pick = rng_below(rng, 4);
    return pick == 0 ? low : pick == 1 ? high : rng_between(rng, low, usual);
}

static void randomise_trial(struct rng *rng, struct world *world, double left, double right)
{
    struct roll_physics *physics = &world->trial.physics;

    physics->inertia = body_inertia((enum roll_body)rng_below(rng, BODY_COUNT));
    physics->friction = edgy(rng, 0.0, 1.0, 5.0);
    physics->resistance = edgy(rng, 0.0, 0.05, 0.3);
    physics->restitution = edgy(rng, 0.0, 1.0, 1.0);
    world_roll_from(world, rng_between(rng, left, right), edgy(rng, 0.0, 6.0, -8.0));
    if (rng_chance(rng, 1, 3))
        world->trial.release.spin = rng_between(rng, -20.0, 20.0);
    if (rng_chance(rng, 1, 3))
        world->trial.release.drop = rng_between(rng, 0.0, 2.0);
    world->trial.time = 5.0;
}

static double distance_to_piece(const struct roll_piece *piece, struct vec2 point)
{
    const double along = clamp(roll_piece_project(piece, point), 0.0, piece->length);
    return vec2_distance(roll_piece_from(piece, along).start, point);
}

static double distance_to_ground(const struct roll_terrain *terrain, struct vec2 point,
                                 double radius)
{
    double least = INFINITY;

    for (size_t i = 0; i + 1 < terrain->count; i++) {
        if (terrain->points[i + 1].at.x < point.x - 2.0 * radius && i + 2 < terrain->count &&
            terrain->points[i + 1].rounding == 0.0 && terrain->points[i].rounding == 0.0)
            continue;
        const struct roll_piece edge = roll_terrain_edge(terrain, i);
        const struct roll_piece corner = roll_terrain_corner(terrain, i);
        least =
            fmin(least, fmin(distance_to_piece(&edge, point), distance_to_piece(&corner, point)));
    }
    for (int i = -20; i <= 20 && roll_terrain_is_sine(terrain); i++) {
        const double x = point.x + radius * i / 20.0;
        least = fmin(least, vec2_distance(point, vec2(x, roll_terrain_height(terrain, x))));
    }
    return least;
}

static void check_position(const struct world *world, const struct roll_ball *ball)
{
    const struct roll_terrain *terrain = &world->terrain;
    const double radius = world->track.radius;
    const double distance = distance_to_ground(terrain, ball->centre, radius);

    assert_at_least(distance, radius - 1e-7);
    if (ball->centre.x > roll_terrain_left(terrain) && ball->centre.x < roll_terrain_right(terrain))
        assert_at_least(ball->centre.y, roll_terrain_height(terrain, ball->centre.x));
    if (ball->mode != ROLL_BALL_FLYING && !roll_terrain_is_sine(terrain))
        assert_at_most(distance, radius + 1e-7);
}

static void check_run(const struct world *world)
{
    const struct roll_physics *physics = &world->trial.physics;
    struct roll_ball ball = roll_ball_release(physics, &world->trial.release);
    const double first_energy = roll_ball_total_energy(&ball, physics);
    double least_energy = first_energy;

    for (int step = 0; ball.time < world->trial.time && !roll_ball_is_done(&ball); step++) {
        const struct roll_ball before = ball;
        assert_at_most(step, MOST_STEPS);
        roll_ball_step(&ball, physics, world->trial.time);
        if (step < 40 || step % 64 == 0 || ball.time - before.time > 0.02) {
            const double midway = lerp(before.time, ball.time, 0.6);
            const struct roll_ball between = roll_ball_within_step(&before, physics, midway);
            check_position(world, &ball);
            if (physics->euler_step == 0.0)
                check_position(world, &between);
        }
        if (physics->euler_step > 0.0)
            continue;
        const double energy = roll_ball_total_energy(&ball, physics);
        assert_at_most(energy, least_energy + 1e-6);
        assert_near(energy + ball.lost, first_energy, 1e-5);
        least_energy = fmin(least_energy, energy);
    }
}

static void check_random_worlds(bool on_sines, double euler_step, int count)
{
    for (int seed = 0; seed < count; seed++) {
        struct rng rng = rng_seeded((uint64_t)seed);
        struct roll_terrain terrain =
            on_sines ? roll_terrain_sine(log_uniform(&rng, 0.05, 3.0), log_uniform(&rng, 0.3, 4.0))
                     : random_terrain(&rng);
        const double any_radius = rng_chance(&rng, 1, 2) ? 0.1 : log_uniform(&rng, 0.01, 3.0);
        struct world *world =
            world_new(terrain, fmin(any_radius, 0.9999 * roll_track_largest_radius(&terrain)));

        randomise_trial(&rng, world, fmax(roll_terrain_left(&terrain), on_sines ? -5.0 : 0.0),
                        on_sines ? 5.0 : roll_terrain_right(&terrain));
        world->trial.physics.euler_step = euler_step;
        check_run(world);
        world_free(world);
    }
}

TEST(on_random_terrains_energy_never_rises_and_the_ball_stays_above_ground)
{
    check_random_worlds(false, 0.0, SEEDS);
}

TEST(the_same_holds_on_random_sines)
{
    check_random_worlds(true, 0.0, SEEDS / 10);
}

TEST(euler_also_terminates_and_stays_above_ground)
{
    check_random_worlds(false, 0.01, SEEDS / 3);
    check_random_worlds(true, 0.01, SEEDS / 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_random_terrains_energy_never_rises_and_the_ball_stays_above_ground),
        cmocka_unit_test(the_same_holds_on_random_sines),
        cmocka_unit_test(euler_also_terminates_and_stays_above_ground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
