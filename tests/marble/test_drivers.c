/* Least times against closed forms and Pontryagin's principle, and the network on new courses. */
#include <stdlib.h>

#include "base/maths.h"
#include "base/rng.h"
#include "marble/table.h"
#include "sim/marble/course.h"
#include "sim/marble/fastest.h"
#include "sim/marble/network.h"
#include "sim/marble/run.h"
#include "support/check.h"

struct outcome {
    double time, miss, speed;
    struct marble_drive drive;
};

/* The figures are those of a new run of the simulator, not the planner's. */
static struct outcome fastest_on(table_formula *formula, struct marble_task task)
{
    const struct marble_physics physics = marble_default_physics();
    struct table_top *table =
        table_top_new(formula, (struct box){{-2.0, -2.0}, {6.0, 4.0}}, 0.25, &physics);
    const struct marble *first = table_top_start(table, &(struct marble_start){0}, 1);
    task.goal = vec2_add(task.goal, table->origin);

    struct outcome outcome = {.drive = marble_fastest(first, &task, NULL)};
    struct marble_run run;
    struct error err;
    assert_true(marble_run_simulate(
        &run, &(struct marble_trial){first, task, &outcome.drive, 100.0}, &err));
    assert_true(run.has_arrived);
    for (size_t i = 0; i < outcome.drive.count; i++)
        assert_at_most(vec2_length(outcome.drive.pieces[i].push), task.accel * (1.0 + 1e-12));
    outcome.time = run.last->time;
    outcome.miss = vec2_distance(marble_place(&run.last->balls[0]), task.goal);
    outcome.speed = vec3_length(run.last->balls[0].velocity);
    marble_run_free(&run);
    table_top_free(table);
    return outcome;
}

static void check_rest_to_rest(struct outcome outcome, double time)
{
    assert_relative(outcome.time, time, 2e-3);
    assert_at_most(outcome.miss, 1e-3);
    assert_at_most(outcome.speed, 1e-3);
    marble_drive_free(&outcome.drive);
}

static double rising_5_degrees(struct vec2 at)
{
    return at.x * tan(to_radians(5.0));
}

static double trough(struct vec2 at)
{
    return square(at.x) / 20.0;
}

TEST(on_the_level_it_pushes_half_way_and_brakes)
{
    check_rest_to_rest(fastest_on(table_top_level, (struct marble_task){{4.0, 0.0}, 2.0, 0.0}),
                       3.34664011);
    check_rest_to_rest(fastest_on(table_top_level, (struct marble_task){{3.2, 2.4}, 2.0, 0.0}),
                       3.34664011);
}

TEST(uphill_it_brakes_later)
{
    const struct marble_task task = {{4.0 * cos(to_radians(5.0)), 0.0}, 2.0, 0.0};
    check_rest_to_rest(fastest_on(rising_5_degrees, task), 3.71135928);
}

TEST(a_goal_beyond_its_strength_is_reached_by_swinging_away_first)
{
    const struct outcome outcome =
        fastest_on(trough, (struct marble_task){{0.153061, 0.0}, 0.05, 0.0});
    int switches = 0;
    for (size_t i = 1; i < outcome.drive.count; i++)
        switches += outcome.drive.pieces[i].push.x * outcome.drive.pieces[i - 1].push.x < 0.0;
    assert_at_most(outcome.drive.pieces[0].push.x, -0.049);
    assert_int_equal(switches, 2);
    check_rest_to_rest(outcome, 5.7532);
}

/* With a = 2 / 1.4 over 4 m, the top speed is the root of 4 a + v² / 2, or all the way, of 8 a. */
TEST(an_end_speed_is_an_upper_limit)
{
    const double a = 2.0 / 1.4;
    struct outcome limited =
        fastest_on(table_top_level, (struct marble_task){{4.0, 0.0}, 2.0, 1.0});
    struct outcome loose = fastest_on(table_top_level, (struct marble_task){{4.0, 0.0}, 2.0, 50.0});
    assert_relative(limited.time, (2.0 * sqrt(4.0 * a + 0.5) - 1.0) / a, 2e-3);
    assert_near(limited.speed, 1.0, 2e-3);
    assert_relative(loose.time, sqrt(8.0 / a), 2e-3);
    marble_drive_free(&limited.drive);
    marble_drive_free(&loose.drive);
}

static double shallow_bowl(struct vec2 at)
{
    return (square(at.x) + 2.0 * square(at.y)) / 200.0;
}

/*
 * For small swings in a bowl, the costate of each axis is a sine at that axis's own frequency, and
 * the push is at its limit along it. So some such costate must fit all of the pushes.
 */
TEST(the_push_obeys_pontryagins_principle_in_two_dimensions)
{
    struct outcome outcome = fastest_on(shallow_bowl, (struct marble_task){{1.0, 0.6}, 0.1, 0.0});
    const struct vec2 rates = {sqrt(9.8 / (1.4 * 99.9)), sqrt(9.8 / (1.4 * 49.9))};
    const double step = outcome.time / (double)outcome.drive.count;
    double best = INFINITY;

    /* The costate has three freedoms: the phase of each sine, and the ratio of their sizes. */
    struct vec3 fit = {0.0, 0.0, 1.0}, tried;
    struct rng rng = rng_seeded(1);
    for (int round = 0; round < 20000; round++) {
        const double reach = round < 2000 ? M_PI : 0.2 * pow(0.9995, round - 2000);
        double misfit = 0.0;
        tried = vec3_along(
            fit, vec3(rng_between(&rng, -1, 1), rng_between(&rng, -1, 1), rng_between(&rng, -1, 1)),
            reach);
        for (size_t i = 0; i < outcome.drive.count; i++) {
            const double time = ((double)i + 0.5) * step;
            const struct vec2 way = {sin(rates.x * time + tried.x),
                                     tried.z * sin(rates.y * time + tried.y)};
            misfit += vec2_distance(vec2_unit(way), vec2_scale(outcome.drive.pieces[i].push, 10.0));
        }
        if (misfit < best) {
            best = misfit;
            fit = tried;
        }
    }
    assert_at_most(best / (double)outcome.drive.count, 0.02);
    marble_drive_free(&outcome.drive);
}

static double time_of(const struct marble *first, struct marble_controller controller,
                      const struct marble_task *task)
{
    struct marble *marble = marble_copy(first);
    while (marble_drive_step(NULL, marble, controller, task, 20.0))
        ;
    const double time = marble_has_arrived(marble, task) ? marble->time : (double)INFINITY;
    free(marble);
    return time;
}

TEST(the_built_in_network_goes_round_what_stops_a_straight_push)
{
    const struct marble_physics physics = marble_default_physics();
    struct error err;
    int learned = 0, straight = 0;

    for (uint64_t seed = 1; seed <= 20; seed++) {
        struct marble_course course = marble_course_new(48, 32, seed);
        struct marble_world world = marble_world_new(&course.map, &physics, MARBLE_FINE);
        struct marble *first =
            marble_new(&world, &(struct marble_start){.at = course.start}, 1, &err);
        const struct marble_task task = {course.goal, 2.0, 0.0};
        learned +=
            isfinite(time_of(first, marble_network_controller(&marble_built_in_network), &task));
        straight += isfinite(time_of(first, marble_straight_controller, &task));
        free(first);
        marble_world_free(&world);
        heightmap_free(&course.map);
    }
    assert_at_least(learned, 18);
    assert_at_most(straight, 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_the_level_it_pushes_half_way_and_brakes),
        cmocka_unit_test(uphill_it_brakes_later),
        cmocka_unit_test(a_goal_beyond_its_strength_is_reached_by_swinging_away_first),
        cmocka_unit_test(an_end_speed_is_an_upper_limit),
        cmocka_unit_test(the_push_obeys_pontryagins_principle_in_two_dimensions),
        cmocka_unit_test(the_built_in_network_goes_round_what_stops_a_straight_push),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
