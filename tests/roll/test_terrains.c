/* Awkward ground, with answers from geometry and energy alone. */
#include "base/maths.h"
#include "roll/world.h"
#include "sim/roll/least_speed.h"
#include "support/check.h"

static struct world *sampled(double (*height)(double), double width, size_t count, double radius)
{
    struct roll_terrain_point *points = memory_new(count, sizeof *points);

    for (size_t i = 0; i < count; i++) {
        const double x = width * ((double)i / (double)(count - 1) - 0.5);
        points[i].at = vec2(x, height(x));
    }
    return world_new(roll_terrain_of_points(points, count), radius);
}

static double unit_bowl(double x)
{
    return -sqrt(1.0 - x * x);
}

static double level(double x)
{
    (void)x;
    return 0.0;
}

TEST(a_ball_wedges_in_a_v_where_it_touches_both_sides)
{
    static const double gradients[] = {0.2, 1.0, 5.0, 200.0};

    for (size_t i = 0; i < COUNT_OF(gradients); i++) {
        const double gradient = gradients[i];
        struct world *world = WORLD(0.1, POINT(-1, gradient), POINT(0, 0), POINT(1, gradient));
        world->trial.release = (struct roll_release){.x = -0.2, .spin = 1.0, .drop = 0.05};
        world->trial.time = 200.0;

        const struct roll_run *run = world_run(world);
        assert_int_equal(run->outcome, ROLL_OUTCOME_REST);
        assert_near(run->last.centre.x, 0.0, 1e-9);
        assert_near(run->last.centre.y, 0.1 * hypot(1.0, gradient), 1e-9);
        assert_at_most(run->balance_error, 1e-8);
        world_free(world);
    }
}

/* Each side of a right-angled V bears g / (sqrt 2 (1 + mu²)) on average. */
TEST(a_wedged_ball_loses_its_spin_to_friction_on_both_sides)
{
    struct world *world = WORLD(0.1, POINT(-1, 1), POINT(0, 0), POINT(1, 1));
    world->trial.physics.friction = 0.5;
    world->trial.release.spin = 10.0;

    const struct roll_run *run = world_run(world);
    const double braking = 0.5 * 9.8 * M_SQRT2 / 1.25 / 0.4;
    assert_relative(run->last.time, 10.0 / braking, 1e-9);
    assert_relative(roll_run_at(run, 0.5).spin, 10.0 - 0.5 * braking, 1e-9);
    assert_relative(run->last.lost, 0.5 * 0.4 * square(10.0), 1e-9);
    world_free(world);
}

TEST(a_ball_rests_on_the_rims_of_a_slot_too_narrow_for_it)
{
    struct world *world = WORLD(0.1, POINT(-1, 0), POINT(-0.06, 0), POINT(-0.059, -5),
                                POINT(0.059, -5), POINT(0.06, 0), POINT(1, 0));
    const struct roll_run *run = world_run(world);

    assert_int_equal(run->outcome, ROLL_OUTCOME_REST);
    assert_near(run->last.centre.y, 0.08, 1e-12);
    world_free(world);
}

TEST(a_ball_flies_off_a_cliff_and_back_from_a_wall)
{
    struct world *world = WORLD(0.1, POINT(-1, 4.9), POINT(0, 4.9), POINT(1e-12, 0), POINT(2.1, 0),
                                POINT(2.1 + 1e-12, 9), POINT(3, 9));
    world->trial.physics.friction = 0.0;
    world_roll_from(world, -1.0, 4.0);

    /* A quarter second to the edge, a half to the wall, and then back at 0.7 of the speed. */
    const struct roll_ball ball = roll_run_at(world_run(world), 1.0);
    assert_near(ball.centre.x, 2.0 - 0.25 * 2.8, 1e-4);
    assert_near(ball.centre.y, 5.0 - 4.9 * square(0.75), 1e-4);
    world_free(world);
}

TEST(a_bowl_of_tiny_segments_swings_a_large_ball_like_a_smooth_one)
{
    struct world *world = sampled(unit_bowl, 0.2, 20001, 0.5);
    world_roll_from(world, 0.01, 0.0);
    world->trial.time = 2.0 * M_PI * sqrt(1.4 * 0.5 / 9.8) / 4.0;

    assert_near(world_run(world)->last.centre.x, 0.0, 1e-6);
    world_free(world);
}

TEST(a_ball_larger_than_a_bowl_sits_on_its_rims)
{
    struct world *world = sampled(unit_bowl, 1.2, 5001, 2.0);
    assert_near(world_run(world)->last.centre.y, -0.8 + sqrt(4.0 - 0.36), 1e-12);
    world_free(world);
}

TEST(a_long_flight_lands_where_the_parabola_does)
{
    for (int side = -1; side <= 1; side += 2) {
        struct world *world = sampled(level, 200.0, 5001, 0.1);
        world->trial.physics.restitution = 0.0;
        world->trial.physics.friction = 0.0;
        world->trial.release = (struct roll_release){.speed = side * 40.0, .drop = 4.9};

        const struct roll_run *run = world_run(world);
        assert_relative(run->time_in[ROLL_BALL_FLYING], 1.0, 1e-12);
        assert_relative(run->last.time, 2.5, 1e-12);
        assert_int_equal(run->outcome, side < 0 ? ROLL_OUTCOME_LEFT : ROLL_OUTCOME_RIGHT);
        world_free(world);
    }
}

TEST(a_slope_holds_a_ball_only_if_friction_and_resistance_both_do)
{
    struct world *world = WORLD(0.1, POINT(0, 0.4), POINT(10, 0));
    world->trial.physics.resistance = 0.05;
    assert_int_equal(world_run(world)->outcome, ROLL_OUTCOME_REST);

    world->trial.physics.friction = 0.01;
    const struct roll_ball ball = roll_run_at(world_run(world), 1.0);
    assert_relative(ball.speed, 9.8 * (0.04 - 0.01) / hypot(1.0, 0.04), 1e-12);
    assert_near(ball.spin, 0.0, 0.0);
    world_free(world);
}

TEST(the_least_speed_up_a_ramp_is_that_of_the_energy_balance)
{
    for (int side = -1; side <= 1; side += 2) {
        struct world *world = WORLD(0.1, POINT(-10, -side), POINT(10, side));
        world->trial.physics.resistance = 0.05;
        world->trial.goal = side * 5.0;

        const struct roll_least_speed reach = roll_least_speed(&world->trial, false);
        assert_relative(reach.speed, side * sqrt(2.0 * 9.8 * (0.5 + 0.05 * 5.0) / 1.4), 1e-8);
        world_roll_from(world, 0.0, reach.speed);
        assert_at_most(world_run(world)->goal_time, 20.0);
        world_free(world);
    }
}

TEST(a_goal_downhill_needs_no_speed_and_is_reached_on_time)
{
    struct world *world = WORLD(0.1, POINT(0, 3), POINT(4, 0));
    world->trial.goal = 2.0;

    assert_near(roll_least_speed(&world->trial, false).speed, 0.0, 0.0);
    assert_relative(world_run(world)->goal_time, sqrt(2.0 * 2.5 / (9.8 * 0.6 / 1.4)), 1e-12);
    world_free(world);
}

TEST(no_speed_passes_a_wall_without_friction_to_climb_it)
{
    struct world *world = WORLD(0.1, POINT(0, 0), POINT(5, 0), POINT(5 + 1e-9, 3), POINT(9, 3));
    world->trial.physics.friction = 0.0;
    world->trial.goal = 8.0;

    const struct roll_least_speed reach = roll_least_speed(&world->trial, false);
    assert_true(isnan(reach.speed));
    assert_near(reach.nearest, 5.0, 0.11);
    assert_false(reach.timed_out);
    world_free(world);
}

TEST(heights_and_bounds_follow_the_arcs)
{
    struct world *world = WORLD(0.1, POINT(-2, 2), ROUNDED(0, 0, 1), POINT(2, 2), POINT(3, 0));
    const struct box bounds = roll_terrain_bounds(&world->terrain, -1.0, 2.5);

    assert_near(roll_terrain_height(&world->terrain, 0.6), M_SQRT2 - 0.8, 1e-12);
    assert_near(roll_terrain_height(&world->terrain, 1.5), 1.5, 1e-12);
    assert_near(bounds.low.y, M_SQRT2 - 1.0, 1e-12);
    assert_near(bounds.high.y, 2.0, 1e-12);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ball_wedges_in_a_v_where_it_touches_both_sides),
        cmocka_unit_test(a_wedged_ball_loses_its_spin_to_friction_on_both_sides),
        cmocka_unit_test(a_ball_rests_on_the_rims_of_a_slot_too_narrow_for_it),
        cmocka_unit_test(a_ball_flies_off_a_cliff_and_back_from_a_wall),
        cmocka_unit_test(a_bowl_of_tiny_segments_swings_a_large_ball_like_a_smooth_one),
        cmocka_unit_test(a_ball_larger_than_a_bowl_sits_on_its_rims),
        cmocka_unit_test(a_long_flight_lands_where_the_parabola_does),
        cmocka_unit_test(a_slope_holds_a_ball_only_if_friction_and_resistance_both_do),
        cmocka_unit_test(the_least_speed_up_a_ramp_is_that_of_the_energy_balance),
        cmocka_unit_test(a_goal_downhill_needs_no_speed_and_is_reached_on_time),
        cmocka_unit_test(no_speed_passes_a_wall_without_friction_to_climb_it),
        cmocka_unit_test(heights_and_bounds_follow_the_arcs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
