#include "support/check.h"

#include "board/boards.h"
#include "sim/board/ball.h"
#include "sim/board/connectivity.h"

static const struct obstacle thin_wall = {{{10, 10}, {11, 20}}, 1.5, OBSTACLE_WALL};
static const struct obstacle pillar = {{{10, 18}, {14, 30}}, 1.5, OBSTACLE_WALL};

static struct vec2 anywhere(struct rng *rng)
{
    const double x = rng_between(rng, 0.0, 40.0);
    return vec2(x, rng_between(rng, 0.0, 30.0));
}

static double gap_at(const struct obstacle *obstacle, struct vec2 point)
{
    struct vec2 normal;
    return fmax(obstacle_gap(obstacle, point, &normal), -obstacle->radius);
}

TEST(a_step_through_a_thin_wall_is_caught_though_both_ends_are_clear)
{
    struct board_contact contact;
    assert_true(gap_at(&thin_wall, vec2(5, 15)) > 0.0 && gap_at(&thin_wall, vec2(16, 15)) > 0.0);
    assert_true(obstacle_sweep(&thin_wall, vec2(5, 15), vec2(16, 15), 0.0, &contact));
    assert_near(contact.fraction, 0.318181818, 1e-9);
    assert_near(contact.normal.x, -1.0, 0.0);
    assert_near(contact.normal.y, 0.0, 0.0);
}

TEST(a_corner_is_met_on_its_circle)
{
    struct board_contact contact;
    assert_true(obstacle_sweep(&pillar, vec2(5, 17), vec2(15, 17), 0.0, &contact));
    assert_near(contact.fraction, 0.388196601, 1e-9);
    assert_near(contact.normal.x, -0.745355992, 1e-9);
    assert_near(contact.normal.y, -0.666666667, 1e-9);
}

TEST(a_step_that_only_a_square_corner_would_stop_goes_by)
{
    struct board_contact contact;
    assert_true(box_is_crossed(box_grown(pillar.core, 1.5), vec2(7, 18.7), vec2(10.7, 15)));
    assert_false(obstacle_sweep(&pillar, vec2(7, 18.7), vec2(10.7, 15), 0.0, &contact));
    assert_near(obstacle_segment_gap(&pillar, vec2(7, 18.7), vec2(10.7, 15)), 0.126345597, 1e-9);
}

TEST(a_disc_is_met_where_the_line_cuts_it)
{
    const struct obstacle hole = {{{10, 0}, {10, 0}}, 5.0, OBSTACLE_HOLE};
    struct board_contact contact;
    assert_true(obstacle_sweep(&hole, vec2(0, 3), vec2(20, 3), 0.0, &contact));
    assert_near(contact.fraction, 6.0 / 20.0, 1e-12);
    assert_near(contact.normal.y, 0.6, 1e-12);
}

TEST(a_ball_in_touch_may_leave_or_slide_but_not_press_on)
{
    struct board_contact contact;
    assert_false(obstacle_sweep(&thin_wall, vec2(8.5, 15), vec2(5, 15), 1e-9, &contact));
    assert_false(obstacle_sweep(&thin_wall, vec2(8.5, 15), vec2(8.5, 25), 1e-9, &contact));
    assert_true(obstacle_sweep(&thin_wall, vec2(8.5, 15), vec2(9, 25), 1e-9, &contact));
    assert_near(contact.fraction + contact.depth, 0.0, 0.0);
}

TEST(a_start_inside_gives_the_shortest_way_out)
{
    struct board_contact contact;
    assert_true(obstacle_sweep(&thin_wall, vec2(9, 15), vec2(0, 15), 1e-9, &contact));
    assert_near(contact.depth, 0.5, 1e-12);
    assert_true(obstacle_sweep(&thin_wall, vec2(10.75, 15), vec2(0, 15), 1e-9, &contact));
    assert_near(contact.depth, 1.75, 1e-12);
    assert_near(contact.normal.x, 1.0, 0.0);
}

TEST(closed_forms_agree_with_dense_sampling)
{
    enum { SAMPLES = 1000 };
    struct rng rng = rng_seeded(1);
    for (int trial = 0; trial < 300; trial++) {
        const struct vec2 from = anywhere(&rng);
        const struct vec2 to = anywhere(&rng);
        const struct board_arc arc = {from, to.y / 2.0, to.x, rng_between(&rng, -6.0, 6.0)};
        double line_gap = INFINITY;
        double arc_gap = INFINITY;
        double entry = INFINITY;
        for (int i = SAMPLES; i >= 0; i--) {
            const double share = (double)i / SAMPLES;
            const double gap = gap_at(&thin_wall, vec2_lerp(from, to, share));
            line_gap = fmin(line_gap, gap);
            entry = gap < 0.0 ? share : entry;
            arc_gap = fmin(arc_gap,
                           gap_at(&thin_wall, board_arc_point(&arc, arc.from + share * arc.sweep)));
        }
        assert_near(obstacle_segment_gap(&thin_wall, from, to), line_gap - 0.01, 0.010001);
        assert_near(obstacle_arc_gap(&thin_wall, &arc), arc_gap - 0.02, 0.020001);
        struct board_contact contact;
        assert_int_equal(obstacle_sweep(&thin_wall, from, to, 0.0, &contact), isfinite(entry));
        if (isfinite(entry))
            assert_near(contact.fraction, entry, 1.0 / SAMPLES);
    }
}

TEST(the_index_finds_what_trying_every_obstacle_does)
{
    struct rng rng = rng_seeded(2);
    for (int trial = 0; trial < 2000; trial++) {
        const struct board board = random_board(&rng, 40, false);
        struct board_space space = board_space_new(&board);
        const struct vec2 to = anywhere(&rng);
        double clearance = 100.0;
        double first = INFINITY;
        for (uint32_t i = 0; i < space.count; i++) {
            struct board_contact hit;
            clearance = fmin(clearance, obstacle_gap(&space.obstacles[i], to, &hit.normal));
            if (obstacle_sweep(&space.obstacles[i], board.start, to, space.tolerance, &hit))
                first = fmin(first, hit.fraction);
        }
        struct board_contact contact = {.fraction = INFINITY};
        board_space_sweep(&space, board.start, to, &contact);
        assert_true(contact.fraction == first);
        assert_int_equal(board_space_segment_is_clear(&space, board.start, to, space.tolerance),
                         isinf(first) != 0);
        assert_near(board_space_clearance(&space, to, 100.0), clearance, 0.0);
        board_space_free(&space);
    }
}

TEST(the_demo_admits_a_ball_of_radius_three_and_no_more)
{
    static const double radii[] = {2.99, 3.0, 3.01};
    struct board board = demo_board();
    for (int i = 0; i < 3; i++) {
        board.ball_radius = radii[i];
        struct board_space space = board_space_new(&board);
        assert_int_equal(connectivity_has_route(&space, board.start, board.goal), i < 2);
        board_space_free(&space);
    }
    assert_near(connectivity_largest_radius(&board), 3.0 - 2e-6, 2e-6);
}

TEST(a_ball_never_enters_a_wall_at_any_speed)
{
    struct rng rng = rng_seeded(3);
    for (int trial = 0; trial < 120; trial++) {
        struct board board = random_board(&rng, 30, trial % 2 == 0);
        board.hole_count = 0;
        board.goal = vec2(-9, -9);
        /* A partition of no thickness, which only tunnelling could cross. */
        board.walls[board.wall_count++] = (struct box){{20, 0}, {20, 30}};
        struct board_space space = board_space_new(&board);
        const struct board_limits limits = {pow(10.0, 1 + trial % 8), INFINITY, 0.0, 0.0};
        const struct board_ball_rules rules = board_ball_rules_for(&board, &limits);
        struct board_ball ball = {.position = board.start};
        struct vec2 tilt = {0};
        for (int step = 0; step < 300; step++) {
            if (step % 30 == 0)
                tilt = vec2_at_angle(rng_below(&rng, 16) * M_PI / 8.0);
            board_ball_step(&ball, &space, &rules, tilt, 1.0 / 60.0);
            assert_at_least(board_space_clearance(&space, ball.position, 1.0), -1e-6);
            assert_at_most(ball.position.x, 20.0);
        }
        board_space_free(&space);
    }
}

static struct board_ball roll(const struct board *board, struct vec2 from, struct vec2 velocity,
                              struct vec2 tilt, int steps)
{
    struct board_space space = board_space_new(board);
    struct board_ball_rules rules =
        board_ball_rules_for(board, &(struct board_limits){20.0, INFINITY, 0.0, 0.0});
    rules.resistance = 0.0;
    struct board_ball ball = {from, velocity, BOARD_BALL_ROLLING};
    for (int step = 0; step < steps; step++)
        board_ball_step(&ball, &space, &rules, tilt, 0.01);
    board_space_free(&space);
    return ball;
}

TEST(a_ball_bounces_slides_and_is_pushed_out_of_a_wall)
{
    const struct board board = demo_board();
    const struct vec2 level = {0, 0};
    const struct board_ball bounced = roll(&board, vec2(5, 25), vec2(10, 1), level, 50);
    assert_near(bounced.velocity.x, -3.5, 1e-9);
    assert_near(bounced.velocity.y, 1.0, 1e-9);
    assert_near(bounced.position.x, 8.5 - 3.5 * 0.15, 1e-9);

    const struct board_ball slid = roll(&board, vec2(2, 13.5), level, vec2(0.6, -0.8), 100);
    assert_near(slid.velocity.x, 12.0, 1e-9);
    assert_near(slid.position.y, 13.5, 1e-9);

    assert_near(roll(&board, vec2(9.5, 25), level, level, 1).position.x, 8.5, 1e-9);
}

TEST(a_hole_takes_a_ball_at_any_speed_and_the_goal_only_a_slow_one)
{
    const struct board board = demo_board();
    const struct vec2 level = {0, 0};
    assert_int_equal(roll(&board, vec2(18, 15), vec2(0, 1e5), level, 1).state, BOARD_BALL_FELL);
    assert_int_equal(roll(&board, vec2(35, 28), vec2(0, -5.4), level, 100).state,
                     BOARD_BALL_IN_GOAL);
    assert_int_equal(roll(&board, vec2(35, 28), vec2(0, -5.5), level, 100).state,
                     BOARD_BALL_ROLLING);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_through_a_thin_wall_is_caught_though_both_ends_are_clear),
        cmocka_unit_test(a_corner_is_met_on_its_circle),
        cmocka_unit_test(a_step_that_only_a_square_corner_would_stop_goes_by),
        cmocka_unit_test(a_disc_is_met_where_the_line_cuts_it),
        cmocka_unit_test(a_ball_in_touch_may_leave_or_slide_but_not_press_on),
        cmocka_unit_test(a_start_inside_gives_the_shortest_way_out),
        cmocka_unit_test(closed_forms_agree_with_dense_sampling),
        cmocka_unit_test(the_index_finds_what_trying_every_obstacle_does),
        cmocka_unit_test(the_demo_admits_a_ball_of_radius_three_and_no_more),
        cmocka_unit_test(a_ball_never_enters_a_wall_at_any_speed),
        cmocka_unit_test(a_ball_bounces_slides_and_is_pushed_out_of_a_wall),
        cmocka_unit_test(a_hole_takes_a_ball_at_any_speed_and_the_goal_only_a_slow_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
