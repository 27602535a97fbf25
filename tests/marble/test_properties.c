/* What must hold on any ground, for seeded terrains from gentle to jagged. */
#include "base/maths.h"
#include "base/rng.h"
#include "marble/table.h"
#include "support/check.h"

/* A bowl, so that the balls stay, with noise of this height in each cell. */
static struct table_top *rough_table(struct rng *rng, double cell, double noise,
                                     const struct marble_physics *physics)
{
    struct table_top *table =
        table_top_new(table_top_bowl, box_around(vec2(0.0, 0.0), 4.0), cell, physics);
    for (size_t i = 0; i < heightmap_count(&table->map); i++)
        table->map.heights[i] = 0.3 * table->map.heights[i] + rng_between(rng, -noise, noise);
    marble_world_free(&table->world);
    table->world = marble_world_new(&table->map, physics, MARBLE_FINE);
    return table;
}

static struct marble *drop_chain(struct table_top *table, struct rng *rng, int count, double drop)
{
    struct marble_start starts[MARBLE_MOST_BALLS];
    struct error err;
    for (int i = 0; i < count; i++)
        starts[i] = (struct marble_start){
            .at = {rng_between(rng, 5.0, 6.0), rng_between(rng, 3.0, 5.0)},
            .velocity = {rng_between(rng, -1.0, 1.0), rng_between(rng, -1.0, 1.0)},
            .twist = rng_between(rng, -10.0, 10.0),
            .drop = drop};
    marble_lay_chain(&table->world, starts, count, vec2(-1.0, 0.3), 0.3);
    table->marble = marble_new(&table->world, starts, count, &err);
    assert_non_null(table->marble);
    return table->marble;
}

/* By brute force, which shares nothing with the simulation's own search. */
static double depth_in_ground(const struct table_top *table, struct vec3 centre)
{
    struct surface surface = surface_of(&table->map);
    double nearest = INFINITY;
    assert_at_least(centre.z, surface_at(&surface, vec3_xy(centre)).height);
    for (int row = -12; row <= 12; row++) {
        for (int column = -12; column <= 12; column++) {
            const struct vec2 at = vec2_along(vec3_xy(centre), vec2(column, row), 0.1 / 12.0);
            nearest = fmin(nearest,
                           vec3_distance(centre, vec3_above(at, surface_at(&surface, at).height)));
        }
    }
    return 0.1 - nearest;
}

static void check_shape(const struct table_top *table)
{
    const struct marble *marble = table->marble;
    for (int i = 0; i < marble->count; i++) {
        const struct marble_ball *ball = &marble->balls[i];
        assert_at_most(depth_in_ground(table, ball->centre), 1e-6);
        if (i + 1 < marble->count)
            assert_near(vec3_distance(ball->centre, ball[1].centre), ball->rod, 1e-6);
        for (int other = 0; other < i; other++)
            assert_at_least(vec3_distance(ball->centre, marble->balls[other].centre), 0.2 - 1e-6);
    }
}

static void check_run(struct table_top *table, double seconds)
{
    struct marble *marble = table->marble;
    const double first = marble_total_energy(marble);
    double least = first, next_check = 0.0;
    while (marble->time < seconds && marble->outcome == MARBLE_MOVING) {
        marble_take_step(marble, seconds);
        const double energy = marble_total_energy(marble);
        assert_at_most(energy, least + 1e-6 * marble->count);
        assert_near(energy + marble->lost, first, 1e-5 * marble->count);
        least = fmin(least, energy);
        if (marble->time >= next_check) {
            check_shape(table);
            next_check += 0.05;
        }
    }
}

static void check_seeds(int seeds, int count, double seconds)
{
    static const double cells[] = {0.5, 0.25, 0.1, 0.05}, slopes[] = {0.05, 0.3, 1.0};
    for (int seed = 0; seed < seeds; seed++) {
        struct rng rng = rng_seeded((uint64_t)seed + 100U * (uint64_t)count);
        struct marble_physics physics = marble_default_physics();
        physics.friction = rng_chance(&rng, 1, 6) ? 0.0 : rng_between(&rng, 0.05, 1.2);
        physics.resistance = rng_chance(&rng, 1, 3) ? 0.0 : rng_between(&rng, 0.0, 0.1);
        physics.restitution = rng_chance(&rng, 1, 8) ? 1.0 : rng_between(&rng, 0.0, 0.9);
        const double cell = cells[seed % 4];
        struct table_top *table = rough_table(&rng, cell, cell * slopes[seed % 3], &physics);
        drop_chain(table, &rng, count, rng_chance(&rng, 1, 2) ? 0.5 : 0.0);
        check_run(table, seconds);
        table_top_free(table);
    }
}

TEST(one_ball_never_gains_energy_or_enters_the_ground)
{
    check_seeds(effort(12, 24), 1, effort(1, 3));
}

TEST(a_chain_also_keeps_its_rods_and_its_balls_apart)
{
    check_seeds(effort(4, 8), 6, 0.5 * effort(1, 3));
}

TEST(a_lossless_ball_keeps_its_energy_across_changes_of_curvature)
{
    struct rng rng = rng_seeded(1);
    const struct marble_physics physics = table_top_sticky();
    struct table_top *table = rough_table(&rng, 0.5, 0.01, &physics);
    struct marble *marble = drop_chain(table, &rng, 1, 0.0);
    const double energy = marble_total_energy(marble);
    marble_advance(marble, 100.0);
    assert_near(marble->time, 100.0, 0.0);
    assert_near(marble_total_energy(marble), energy, 1e-7);
    table_top_free(table);
}

static double thin_wall(struct vec2 at)
{
    return fabs(at.x) < 0.01 ? 2.0 : 0.0;
}

TEST(a_fast_ball_does_not_pass_through_a_thin_wall)
{
    const struct marble_physics physics = marble_default_physics();
    struct table_top *table =
        table_top_new(thin_wall, box_around(vec2(0.0, 0.0), 2.0), 0.05, &physics);
    for (int speed = 3; speed < 1000; speed *= 3) {
        const struct marble_start shot = {.at = {-1.0, 0.0}, .velocity = {speed, 0.1}};
        struct marble *marble = table_top_start(table, &shot, 1);
        marble_advance(marble, 1.5 / speed);
        assert_at_most(table_top_centre(table, 0).x, -0.1);
        assert_at_most(marble->balls[0].velocity.x, 0.0);
    }
    table_top_free(table);
}

TEST(a_chain_with_resistance_comes_to_rest)
{
    struct rng rng = rng_seeded(2);
    struct marble_physics physics = marble_default_physics();
    physics.resistance = 0.1;
    struct table_top *table = rough_table(&rng, 0.5, 0.02, &physics);
    struct marble *marble = drop_chain(table, &rng, 8, 0.0);
    check_run(table, 30.0);
    assert_int_equal(marble->outcome, MARBLE_AT_REST);
    table_top_free(table);
}

TEST(a_hundred_balls_fit_on_a_small_map_and_keep_apart)
{
    struct rng rng = rng_seeded(3);
    const struct marble_physics physics = marble_default_physics();
    struct table_top *table = rough_table(&rng, 0.5, 0.01, &physics);
    drop_chain(table, &rng, MARBLE_MOST_BALLS, 0.0);
    check_run(table, 0.3);
    table_top_free(table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_ball_never_gains_energy_or_enters_the_ground),
        cmocka_unit_test(a_chain_also_keeps_its_rods_and_its_balls_apart),
        cmocka_unit_test(a_lossless_ball_keeps_its_energy_across_changes_of_curvature),
        cmocka_unit_test(a_fast_ball_does_not_pass_through_a_thin_wall),
        cmocka_unit_test(a_chain_with_resistance_comes_to_rest),
        cmocka_unit_test(a_hundred_balls_fit_on_a_small_map_and_keep_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
