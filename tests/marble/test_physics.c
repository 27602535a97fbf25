/* Closed forms, and values from a separate eighth-order integration of the same equations. */
#include "base/maths.h"
#include "marble/table.h"
#include "support/check.h"

#define assert_vec3(actual, ex, ey, ez, tolerance)                                   \
    (assert_near((actual).x, ex, tolerance), assert_near((actual).y, ey, tolerance), \
     assert_near((actual).z, ez, tolerance))

static struct table_top *table_of(table_formula *formula, struct marble_physics physics)
{
    return table_top_new(formula, box_around(vec2(0.0, 0.0), 4.0), 0.25, &physics);
}

static struct marble *start(struct table_top *table, struct marble_start start)
{
    return table_top_start(table, &start, 1);
}

static double falling_30_degrees(struct vec2 at)
{
    return -at.x / sqrt(3.0);
}

static double falling_45_degrees(struct vec2 at)
{
    return -at.x;
}

static double round_bowl(struct vec2 at)
{
    return vec2_dot(at, at) / 2.0;
}

TEST(a_ball_launched_across_a_slope_draws_a_parabola)
{
    struct table_top *table = table_of(falling_30_degrees, table_top_sticky());
    struct marble *marble = start(table, (struct marble_start){.velocity = {0.0, 1.0}});
    const struct vec3 from = table_top_centre(table, 0);
    marble_advance(marble, 1.0);
    assert_vec3(vec3_sub(table_top_centre(table, 0), from), 1.51554446, 1.0, -0.875, 1e-8);
    table_top_free(table);
}

/* A small swing is a cosine, which passes through nothing at each odd quarter of its period. */
TEST(small_swings_in_a_bowl_have_a_period_for_each_axis)
{
    static const double periods[] = {2.25295285, 3.2734646};
    struct table_top *table = table_of(table_top_bowl, table_top_sticky());
    for (int axis = 0; axis < 2; axis++) {
        const struct vec2 way = {axis == 0, axis == 1};
        struct marble *marble = start(table, (struct marble_start){.at = vec2_scale(way, 1e-4)});
        marble_advance(marble, 4.25 * periods[axis]);
        const double late = vec2_dot(vec3_xy(table_top_centre(table, 0)), way) /
                            vec2_dot(vec3_xy(marble->balls[0].velocity), way);
        assert_near(late / 4.25, 0.0, 1e-6);
    }
    table_top_free(table);
}

/* As in Foucault's pendulum, the swing is two circular modes, and its plane turns at half of the
 * difference of their rates. */
TEST(twist_turns_the_plane_of_a_swing)
{
    const double rate = 0.31746032, natural = 2.0 * M_PI / 2.25295285;
    const double time = 2.0 * M_PI / sqrt(square(natural) + square(rate));
    struct table_top *table = table_of(round_bowl, table_top_sticky());
    marble_advance(start(table, (struct marble_start){.at = {1e-4, 0.0}, .twist = 20.0}), time);
    const struct vec3 centre = table_top_centre(table, 0);
    assert_near(-atan2(centre.y, centre.x) / time, rate, 1e-6);
    table_top_free(table);
}

TEST(a_quarter_of_the_girth_is_a_quarter_turn)
{
    struct table_top *table = table_of(table_top_level, table_top_sticky());
    struct marble *marble = start(table, (struct marble_start){.velocity = {1.0, 0.0}});
    marble_advance(marble, M_PI * 0.1 / 2.0);
    assert_near(marble->balls[0].attitude.w, sqrt(0.5), 1e-7);
    assert_vec3(marble->balls[0].attitude.v, 0.0, sqrt(0.5), 0.0, 1e-7);
    table_top_free(table);
}

static const struct marble_start orbit = {.at = {0.6, 0.0}, .velocity = {0.0, 1.0}};

TEST(an_orbit_in_a_bowl_gathers_twist)
{
    struct table_top *table = table_of(table_top_bowl, table_top_sticky());
    struct marble *marble = start(table, orbit);
    marble_advance(marble, 5.0);
    assert_vec3(table_top_centre(table, 0), 0.594995186, 0.080451812, 0.296454535, 1e-7);
    assert_near(marble_twist(marble, 0), -8.947015852, 1e-6);
    assert_near(marble->balls[0].attitude.w, 0.174516536, 1e-6);
    assert_vec3(marble->balls[0].attitude.v, 0.269986235, 0.868394411, 0.377548088, 1e-6);
    table_top_free(table);
}

TEST(twist_changes_an_orbit)
{
    struct table_top *table = table_of(table_top_bowl, table_top_sticky());
    struct marble *marble =
        start(table, (struct marble_start){orbit.at, orbit.velocity, .twist = 20.0});
    marble_advance(marble, 5.0);
    assert_vec3(table_top_centre(table, 0), 0.383596023, 0.295630235, 0.204273958, 1e-7);
    assert_near(marble_twist(marble, 0), 9.037652415, 1e-6);
    table_top_free(table);
}

TEST(resistance_shrinks_an_orbit)
{
    struct marble_physics physics = table_top_sticky();
    physics.resistance = 0.02;
    struct table_top *table = table_of(table_top_bowl, physics);
    marble_advance(start(table, orbit), 3.0);
    assert_vec3(table_top_centre(table, 0), 0.073274331, -0.187022094, 0.112184094, 1e-7);
    table_top_free(table);
}

TEST(a_lossless_orbit_keeps_its_energy)
{
    struct table_top *table = table_of(table_top_bowl, table_top_sticky());
    struct marble *marble = start(table, orbit);
    const double energy = marble_total_energy(marble);
    marble_advance(marble, 100.0);
    assert_near(marble_total_energy(marble), energy, 1e-7);
    table_top_free(table);
}

TEST(a_steep_slippery_slope_is_slid_down)
{
    struct marble_physics physics = marble_default_physics();
    physics.friction = 0.2;
    struct table_top *table = table_of(falling_45_degrees, physics);
    struct marble *marble = start(table, (struct marble_start){0});
    assert_int_equal(marble->balls[0].mode, MARBLE_SLIP);
    marble_advance(marble, 1.0);
    assert_near(vec3_length(marble->balls[0].velocity), 5.54371716, 1e-7);
    assert_near(marble->balls[0].spin.y, 3.46482323, 1e-7);
    table_top_free(table);
}

TEST(resistance_stops_a_ball_for_good)
{
    struct marble_physics physics = marble_default_physics();
    physics.resistance = 0.05;
    struct table_top *table = table_of(table_top_level, physics);
    struct marble *marble = start(table, (struct marble_start){.velocity = {0.6, 0.8}});
    while (marble->outcome == MARBLE_MOVING)
        marble_take_step(marble, 10.0);
    assert_int_equal(marble->outcome, MARBLE_AT_REST);
    assert_near(marble->time, 2.85714286, 1e-5);
    assert_vec3(table_top_centre(table, 0), 0.6 / 0.7, 0.8 / 0.7, 0.1, 1e-8);
    assert_near(marble->lost, 0.7, 1e-9);
    table_top_free(table);
}

TEST(a_dropped_ball_bounces_thirteen_times)
{
    struct table_top *table = table_of(table_top_level, marble_default_physics());
    struct marble *marble = start(table, (struct marble_start){.drop = 1.0});
    int impacts = 0;
    while (marble->outcome == MARBLE_MOVING) {
        marble_take_step(marble, 10.0);
        if (marble->impact > 0.0 && ++impacts == 3)
            assert_near(marble->time, 1.52692836, 1e-6);
    }
    assert_int_equal(impacts, 13);
    assert_near(marble->time, 2.53075906, 1e-5);
    table_top_free(table);
}

TEST(an_impact_grips_or_slides)
{
    static const double frictions[] = {0.6, 0.1}, speeds[] = {2.14285714, 2.66};
    static const double spins[] = {2.14285714, 0.85};
    for (int i = 0; i < 2; i++) {
        struct marble_physics physics = marble_default_physics();
        physics.friction = frictions[i];
        struct table_top *table = table_of(table_top_level, physics);
        struct marble *marble =
            start(table, (struct marble_start){.velocity = {0.0, 3.0}, .drop = 2.0 / 9.8});
        marble->balls[0].spin = vec3(0.0, 0.0, 0.0);
        while (marble->impact == 0.0)
            marble_take_step(marble, 1.0);
        assert_vec3(marble->balls[0].velocity, 0.0, speeds[i], 1.4, 1e-6);
        assert_vec3(marble->balls[0].spin, -spins[i], 0.0, 0.0, 1e-6);
        table_top_free(table);
    }
}

static double sine(struct vec2 at)
{
    return 0.5 * sin(at.x);
}

/* The map is fine enough for the curvature of its spline to be that of the sine. */
TEST(ground_that_does_not_vary_sideways_is_as_in_the_side_view)
{
    struct marble_physics physics = marble_default_physics();
    physics.friction = 0.3;
    physics.resistance = 0.05;
    physics.restitution = 0.5;
    struct table_top *table =
        table_top_new(sine, (struct box){{-1.6, -2e-5}, {4.5, 2e-5}}, 2e-5, &physics);
    const double level_speed = 6.5 / sqrt(1.0 + square(0.5 * cos(-1.5)));
    struct marble *marble =
        start(table, (struct marble_start){.at = {-1.5, 0.0}, .velocity = {level_speed, 0.0}});
    double first[MARBLE_MODE_COUNT] = {0};
    while (marble->impact == 0.0 && marble->outcome == MARBLE_MOVING) {
        const double time = marble->time;
        marble_take_step(marble, 2.0);
        if (first[marble->balls[0].mode] == 0.0)
            first[marble->balls[0].mode] = time;
    }
    assert_near(first[MARBLE_SLIP], 0.359318539, 1e-5);
    assert_near(first[MARBLE_FLY], 0.448773217, 1e-5);
    assert_near(marble->time, 0.960176751, 1e-5);
    table_top_free(table);
}

static double groove(struct vec2 at)
{
    return fabs(at.y) - 0.1 * at.x;
}

/* Its contacts are nearer the axis than r, by the cosine of the sides' slope across the groove. */
TEST(a_ball_in_a_groove_rolls_on_both_sides)
{
    const struct marble_physics physics = table_top_sticky();
    struct table_top *table =
        table_top_new(groove, (struct box){{-0.5, -0.3}, {2.0, 0.3}}, 0.025, &physics);
    struct marble *marble = start(table, (struct marble_start){0});
    const double lever = 1.01 / 2.01, along = 0.1 / sqrt(1.01);
    marble_advance(marble, 1.0);
    assert_relative(vec3_length(marble->balls[0].velocity), 9.8 * along / (1.0 + 0.4 / lever),
                    1e-3);
    assert_near(table_top_centre(table, 0).y, 0.0, 1e-6);
    table_top_free(table);
}

TEST(a_ball_below_a_ring_pulls_it_along)
{
    const struct marble_start pair[] = {{.at = {0.5, 0.0}}, {.at = {0.0, 0.0}, .inertia = 1.0}};
    struct table_top *table = table_of(falling_30_degrees, table_top_sticky());
    struct marble *marble = table_top_start(table, pair, 2);
    marble_advance(marble, 1.0);
    assert_near(vec3_length(marble->balls[1].velocity), 2.88235294, 1e-8);
    assert_near(marble->balls[0].tension, 0.864705882, 1e-8);
    table_top_free(table);
}

TEST(two_linked_balls_whirl_about_their_middle)
{
    const struct marble_start pair[] = {{.at = {-0.25, 0.0}, .velocity = {0.0, 1.0}},
                                        {.at = {0.25, 0.0}, .velocity = {0.0, -1.0}}};
    struct table_top *table = table_of(table_top_level, table_top_sticky());
    struct marble *marble = table_top_start(table, pair, 2);
    marble_advance(marble, 1.57079633);
    assert_near(marble->balls[0].tension, 5.6, 1e-7);
    assert_vec3(table_top_centre(table, 0), -0.25, 0.0, 0.1, 1e-7);
    table_top_free(table);
}

TEST(three_linked_balls_swing_in_a_bowl)
{
    const struct marble_start row[] = {{.at = {0.6, 0.0}}, {.at = {0.6, 0.3}}, {.at = {0.6, 0.6}}};
    const struct vec2 ends[] = {
        {0.250227924, -0.471248785}, {0.067440257, -0.260765549}, {0.319882867, -0.11294735}};
    struct table_top *table = table_of(table_top_bowl, table_top_sticky());
    marble_advance(table_top_start(table, row, 3), 2.0);
    for (int i = 0; i < 3; i++)
        assert_near(vec2_distance(vec3_xy(table_top_centre(table, i)), ends[i]), 0.0, 1e-7);
    table_top_free(table);
}

TEST(a_run_ends_at_the_edge_of_the_map_or_of_its_data)
{
    struct table_top *table = table_of(table_top_level, table_top_sticky());
    struct marble *marble = start(table, (struct marble_start){.velocity = {-2.0, 0.0}});
    marble_advance(marble, 10.0);
    assert_int_equal(marble->outcome, MARBLE_OFF_MAP);
    assert_near(marble->time, 4.125 / 2.0, 1e-6);

    table->map.heights[heightmap_index(&table->map, (struct point){16, 12})] = NAN;
    marble = start(table, (struct marble_start){.velocity = {0.0, 2.0}});
    marble_advance(marble, 10.0);
    assert_int_equal(marble->outcome, MARBLE_NO_DATA);
    assert_near(marble->time, 0.875 / 2.0, 1e-6);
    table_top_free(table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ball_launched_across_a_slope_draws_a_parabola),
        cmocka_unit_test(small_swings_in_a_bowl_have_a_period_for_each_axis),
        cmocka_unit_test(twist_turns_the_plane_of_a_swing),
        cmocka_unit_test(a_quarter_of_the_girth_is_a_quarter_turn),
        cmocka_unit_test(an_orbit_in_a_bowl_gathers_twist),
        cmocka_unit_test(twist_changes_an_orbit),
        cmocka_unit_test(resistance_shrinks_an_orbit),
        cmocka_unit_test(a_lossless_orbit_keeps_its_energy),
        cmocka_unit_test(a_steep_slippery_slope_is_slid_down),
        cmocka_unit_test(resistance_stops_a_ball_for_good),
        cmocka_unit_test(a_dropped_ball_bounces_thirteen_times),
        cmocka_unit_test(an_impact_grips_or_slides),
        cmocka_unit_test(ground_that_does_not_vary_sideways_is_as_in_the_side_view),
        cmocka_unit_test(a_ball_in_a_groove_rolls_on_both_sides),
        cmocka_unit_test(a_ball_below_a_ring_pulls_it_along),
        cmocka_unit_test(two_linked_balls_whirl_about_their_middle),
        cmocka_unit_test(three_linked_balls_swing_in_a_bowl),
        cmocka_unit_test(a_run_ends_at_the_edge_of_the_map_or_of_its_data),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
