/* Closed forms, and values found by an independent eighth-order integration, numbered B1 on. */
#include "base/maths.h"
#include "roll/world.h"
#include "support/check.h"

#define assert_matches(actual, expected) assert_relative(actual, expected, 1e-6)

typedef bool condition(const struct roll_ball *ball);

static bool rolls(const struct roll_ball *ball)
{
    return ball->mode == ROLL_BALL_ROLLING;
}

static bool slips(const struct roll_ball *ball)
{
    return ball->mode == ROLL_BALL_SLIPPING;
}

static bool flies(const struct roll_ball *ball)
{
    return ball->mode == ROLL_BALL_FLYING;
}

static bool has_struck(const struct roll_ball *ball)
{
    return ball->impact > 0.0;
}

static bool is_still(const struct roll_ball *ball)
{
    return ball->speed == 0.0;
}

static struct roll_ball released(const struct world *world)
{
    return roll_ball_release(&world->trial.physics, &world->trial.release);
}

/* Takes at least one step. */
static struct roll_ball next_time(const struct world *world, struct roll_ball ball,
                                  condition *is_met)
{
    do {
        assert_true(ball.time < 100.0);
        roll_ball_step(&ball, &world->trial.physics, 100.0);
    } while (!is_met(&ball));
    return ball;
}

static struct roll_ball after(const struct world *world, double time)
{
    struct roll_ball ball = released(world);
    roll_ball_advance(&ball, &world->trial.physics, time);
    return ball;
}

static struct world *ramp(double gradient)
{
    return WORLD(0.1, POINT(-100, 100 * gradient), POINT(100, -100 * gradient));
}

static double period(const struct world *world)
{
    return next_time(world, next_time(world, released(world), is_still), is_still).time;
}

TEST(each_body_has_its_acceleration_on_an_incline)
{
    static const double expected[BODY_COUNT] = {3.5, 3.26666667, 2.94, 2.45};
    struct world *world = ramp(tan(M_PI / 6.0));

    for (enum roll_body body = 0; body < BODY_COUNT; body++) {
        world->trial.physics.inertia = body_inertia(body);
        assert_matches(after(world, 1.0).speed, expected[body]);
    }
    world_free(world);
}

TEST(a_ball_rolls_on_slopes_up_to_three_and_a_half_times_the_friction)
{
    for (int side = -1; side <= 1; side += 2) {
        struct world *world = ramp(0.7 * (1.0 + side * 1e-7));
        world->trial.physics.friction = 0.2;
        assert_int_equal(after(world, 1.0).mode, side < 0 ? ROLL_BALL_ROLLING : ROLL_BALL_SLIPPING);
        world_free(world);
    }
}

TEST(on_a_steep_slope_spin_lags_speed)
{
    struct world *world = ramp(1.0);
    world->trial.physics.friction = 0.2;
    assert_matches(after(world, 1.0).speed, 5.54371716);
    assert_matches(after(world, 1.0).spin, 3.46482323);
    world_free(world);
}

TEST(a_ball_struck_without_spin_grips_at_five_sevenths)
{
    struct world *world = ramp(0.0);
    world->trial.physics.friction = 0.2;
    world->trial.release.speed = 2.0;

    const struct roll_ball ball = next_time(world, released(world), rolls);
    assert_matches(ball.speed, 1.42857143);
    assert_matches(ball.time, 0.29154519);
    assert_matches(ball.centre.x, 0.499791753);
    world_free(world);
}

TEST(resistance_brings_it_to_rest)
{
    struct world *world = ramp(0.0);
    world->trial.physics.resistance = 0.05;
    world_roll_from(world, 0.0, 1.0);

    const struct roll_run *run = world_run(world);
    assert_int_equal(run->outcome, ROLL_OUTCOME_REST);
    assert_matches(run->last.time, 2.85714286);
    assert_matches(run->last.centre.x, 1.42857143);
    assert_matches(run->last.angle, 14.2857143);
    world_free(world);
}

static void check_dome(struct world *world, double centre_y, double radius)
{
    world_roll_from(world, 0.0, 1e-5);

    const struct roll_ball slipping = next_time(world, released(world), slips);
    assert_matches((slipping.centre.y - centre_y) / radius, 0.723577158);
    assert_matches((next_time(world, slipping, flies).centre.y - centre_y) / radius, 0.602734145);

    world->trial.physics.friction = 1e9;
    const struct roll_ball flying = next_time(world, released(world), flies);
    assert_matches((flying.centre.y - centre_y) / radius, 0.588235294);
    world_free(world);
}

TEST(on_a_sharp_crest_it_slips_and_then_lifts_off)
{
    check_dome(WORLD(0.1, POINT(-1, -10), POINT(0, 0), POINT(1, -10)), 0.0, 0.1);
}

TEST(a_rounded_crest_gives_the_same_angles)
{
    check_dome(WORLD(0.1, POINT(-5, -12), ROUNDED(0, 0, 2), POINT(5, -12)), -5.2, 2.1);
}

TEST(a_bowl_is_a_pendulum)
{
    struct world *world = WORLD(0.1, POINT(-2, 2), ROUNDED(0, 0, 1), POINT(2, 2));

    world_roll_from(world, sin(1e-4), 0.0);
    assert_matches(period(world), 2.25295285);
    world_roll_from(world, sin(0.5), 0.0);
    assert_matches(period(world), 2.28866786);
    world_free(world);
}

TEST(a_dropped_ball_bounces_thirteen_times)
{
    static const double times[] = {0.451753951, 1.08420948, 1.52692836};
    struct world *world = ramp(0.0);
    world->trial.release.drop = 1.0;

    struct roll_ball ball = released(world);
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        ball = next_time(world, ball, has_struck);
        assert_matches(ball.time, times[i]);
    }
    const struct roll_run *run = world_run(world);
    assert_int_equal(run->impacts, 13);
    assert_int_equal(run->outcome, ROLL_OUTCOME_REST);
    assert_matches(run->last.time, 2.53075906);
    world_free(world);
}

TEST(endless_bounces_take_a_finite_time)
{
    struct world *world = ramp(0.0);
    world->trial.release.drop = 1.0;
    world->trial.physics.least_bounce = 1e-5;
    assert_relative(world_run(world)->last.time, 2.55993906, 1e-4);
    world_free(world);
}

static void check_impact(double friction, double speed, double spin)
{
    struct world *world = ramp(0.0);
    world->trial.physics.friction = friction;
    world->trial.release = (struct roll_release){.speed = 3.0, .drop = square(2.0) / (2.0 * 9.8)};

    const struct roll_ball ball = next_time(world, released(world), has_struck);
    assert_matches(ball.velocity.x, speed);
    assert_matches(ball.velocity.y, 1.4);
    assert_matches(ball.spin, spin);
    world_free(world);
}

TEST(an_impact_grips_or_slides)
{
    check_impact(0.6, 2.14285714, 2.14285714);
    check_impact(0.1, 2.66, 0.85);
}

TEST(a_slow_ball_turns_back_on_the_course)
{
    struct world *world = world_course();
    world_roll_from(world, 0.0, 1.0);

    const struct roll_ball turning = next_time(world, released(world), is_still);
    assert_matches(turning.time, 0.957131012);
    assert_matches(roll_ball_x(&turning, &world->trial.physics), 0.476190476);

    const struct roll_run *run = world_run(world);
    assert_int_equal(run->outcome, ROLL_OUTCOME_LEFT);
    assert_matches(run->last.time, 2.61493055);
    assert_matches(run->last.speed, -0.577350269);
    assert_matches(run->most_x, 0.476190476);
    world_free(world);
}

TEST(a_fast_ball_leaves_the_crest_and_rests_in_the_dip)
{
    struct world *world = world_course();
    world_roll_from(world, 0.0, 3.0);

    const struct roll_ball flying = next_time(world, released(world), flies);
    assert_matches(flying.time, 1.2986663);
    assert_matches(vec2_length(flying.velocity), 1.64316767);

    const struct roll_run *run = world_run(world);
    assert_int_equal(run->outcome, ROLL_OUTCOME_REST);
    assert_matches(run->last.time, 15.6399889);
    assert_matches(run->last.centre.x, 5.49242568);
    world_free(world);
}

TEST(it_swings_in_a_valley_of_a_sine)
{
    struct world *world = world_sine();
    world_roll_from(world, 2.5, 0.0);
    assert_matches(period(world), 5.17349877);
    world_free(world);
}

TEST(on_a_sine_it_slips_lifts_off_and_lands)
{
    struct world *world = world_sine();
    world->trial.physics.resistance = 0.05;
    world->trial.physics.friction = 0.3;
    world->trial.physics.restitution = 0.5;
    world_roll_from(world, -1.5, 6.5);

    assert_matches(next_time(world, released(world), slips).time, 0.359318539);
    assert_matches(next_time(world, released(world), flies).time, 0.448773217);
    assert_matches(next_time(world, released(world), has_struck).time, 0.960176751);
    world_free(world);
}

TEST(a_lossless_swing_keeps_its_energy_for_100_seconds)
{
    struct world *world = world_sine();
    world_roll_from(world, 2.5, 0.0);
    world->trial.time = 100.0;

    const struct roll_run *run = world_run(world);
    assert_near(run->last.time, 100.0, 0.0);
    assert_near(run->last.lost, 0.0, 0.0);
    assert_at_most(run->balance_error, 1e-9 * 3.84224118);
    world_free(world);
}

TEST(euler_errs_in_proportion_to_its_step)
{
    struct world *world = world_sine();
    world_roll_from(world, 2.5, 0.0);

    world->trial.physics.euler_step = 0.002;
    const double coarse = world_run(world)->balance_error;
    world->trial.physics.euler_step = 0.001;
    assert_relative(coarse / world_run(world)->balance_error, 2.0, 0.05);
    assert_at_least(coarse, 1e-3);
    world_free(world);
}

TEST(euler_falls_by_the_sum_of_its_steps)
{
    struct world *world = ramp(0.0);
    world->trial.release.drop = 10.0;
    world->trial.physics.euler_step = 0.125;
    assert_matches(after(world, 1.0).centre.y, 10.1 - 9.8 * square(0.125) * (8 * 9) / 2.0);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_body_has_its_acceleration_on_an_incline),
        cmocka_unit_test(a_ball_rolls_on_slopes_up_to_three_and_a_half_times_the_friction),
        cmocka_unit_test(on_a_steep_slope_spin_lags_speed),
        cmocka_unit_test(a_ball_struck_without_spin_grips_at_five_sevenths),
        cmocka_unit_test(resistance_brings_it_to_rest),
        cmocka_unit_test(on_a_sharp_crest_it_slips_and_then_lifts_off),
        cmocka_unit_test(a_rounded_crest_gives_the_same_angles),
        cmocka_unit_test(a_bowl_is_a_pendulum),
        cmocka_unit_test(a_dropped_ball_bounces_thirteen_times),
        cmocka_unit_test(endless_bounces_take_a_finite_time),
        cmocka_unit_test(an_impact_grips_or_slides),
        cmocka_unit_test(a_slow_ball_turns_back_on_the_course),
        cmocka_unit_test(a_fast_ball_leaves_the_crest_and_rests_in_the_dip),
        cmocka_unit_test(it_swings_in_a_valley_of_a_sine),
        cmocka_unit_test(on_a_sine_it_slips_lifts_off_and_lands),
        cmocka_unit_test(a_lossless_swing_keeps_its_energy_for_100_seconds),
        cmocka_unit_test(euler_errs_in_proportion_to_its_step),
        cmocka_unit_test(euler_falls_by_the_sum_of_its_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
