/* Reference runs by an independent eighth-order integrator, compared row by row. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "roll/world.h"
#include "support/check.h"
#include "support/measure.h"

enum column { T, X, Y, VX, VY, SPIN, LOAD, ENERGY, COLUMN_COUNT };

static void check_trace(struct world *world, const char *name, int least_rows)
{
    static const char *const modes[ROLL_BALL_MODE_COUNT] = {"roll", "slip", "fly", "rest"};
    FILE *file = fopen(corpus_path(name), "r");
    struct roll_sampler sampler = roll_sampler_begin(&world->trial);
    double worst = 0.0;
    int rows = 0;
    char line[256];

    assert_non_null(file);
    while (fgets(line, sizeof line, file)) {
        double row[COLUMN_COUNT];
        char *at = line;
        if (line[0] == '#' || line[0] == 't')
            continue;
        for (int i = 0; i < COLUMN_COUNT; i++, at++)
            row[i] = strtod(at, &at);

        const struct roll_ball ball = roll_sampler_at(&sampler, row[T]);
        const double distance = vec2_distance(ball.centre, vec2(row[X], row[Y]));
        assert_at_most(distance, 1e-4);
        assert_at_most(vec2_distance(ball.velocity, vec2(row[VX], row[VY])), 1e-4);
        assert_near(ball.spin, row[SPIN], 1e-4);
        assert_near(roll_ball_total_energy(&ball, &world->trial.physics), row[ENERGY], 1e-4);
        assert_contains(at, modes[ball.mode]);
        worst = fmax(worst, distance);
        rows++;
    }
    assert_at_least(rows, least_rows);
    measure_report(name, 1e9 * worst, "nm at worst");
    fclose(file);
    world_free(world);
}

TEST(the_slow_run_on_the_course_matches_the_reference)
{
    struct world *world = world_course();
    world_roll_from(world, 0.0, 1.0);
    check_trace(world, "traces/ball_course_slow.csv", 131);
}

TEST(the_fast_run_on_the_course_matches_the_reference)
{
    struct world *world = world_course();
    world_roll_from(world, 0.0, 3.0);
    check_trace(world, "traces/ball_course_fast.csv", 401);
}

TEST(the_swing_on_a_sine_matches_the_reference)
{
    struct world *world = world_sine();
    world_roll_from(world, 2.5, 0.0);
    check_trace(world, "traces/ball_sine_swing.csv", 401);
}

TEST(the_launch_on_a_sine_matches_the_reference)
{
    struct world *world = world_sine();
    world->trial.physics.friction = 0.3;
    world->trial.physics.resistance = 0.05;
    world->trial.physics.restitution = 0.5;
    world_roll_from(world, -1.5, 6.5);
    check_trace(world, "traces/ball_sine_launch.csv", 401);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_slow_run_on_the_course_matches_the_reference),
        cmocka_unit_test(the_fast_run_on_the_course_matches_the_reference),
        cmocka_unit_test(the_swing_on_a_sine_matches_the_reference),
        cmocka_unit_test(the_launch_on_a_sine_matches_the_reference),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
