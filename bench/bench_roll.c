/* How fast rolling is simulated, and whether a longer terrain makes a step dearer. */
#include <stdio.h>

#include "roll/world.h"
#include "sim/roll/least_speed.h"
#include "support/measure.h"

/* Repeats the run for a fifth of a second, and returns the time that one takes. */
static double seconds_per_run(struct world *world)
{
    const double start = measure_cpu_seconds();
    int runs = 0;

    do {
        world_run(world);
        runs++;
    } while (measure_cpu_seconds() - start < 0.2);
    return (measure_cpu_seconds() - start) / runs;
}

static void report_pace(const char *what, struct world *world)
{
    const double seconds = seconds_per_run(world);
    measure_report(what, world->run.last.time / seconds, "simulated s/s");
}

/* Ripples, with a point every 5 cm. */
static struct roll_terrain ripples(size_t count)
{
    struct roll_terrain_point *points = memory_new(count, sizeof *points);
    for (size_t i = 0; i < count; i++) {
        const double x = 0.05 * ((double)i - 0.5 * (double)count);
        points[i].at = vec2(x, 0.5 * sin(x));
    }
    return roll_terrain_of_points(points, count);
}

static void report_ripples(size_t count)
{
    const struct roll_terrain terrain = ripples(count);
    const double start = measure_cpu_seconds();
    struct world *world = world_new(terrain, 0.1);
    const double preparation = measure_cpu_seconds() - start;
    char what[80];

    world_roll_from(world, 2.5, 0.0);
    world->trial.time = 1000.0;
    const double seconds = seconds_per_run(world);
    snprintf(what, sizeof what, "roll: a step among %zu points", count);
    measure_report(what, 1e9 * seconds / (double)world->run.steps, "ns");
    snprintf(what, sizeof what, "roll: swinging among %zu points", count);
    measure_report(what, world->run.last.time / seconds, "simulated s/s");
    snprintf(what, sizeof what, "roll: preparing %zu points", count);
    measure_report(what, 1e3 * preparation, "ms");
    world_free(world);
}

int main(void)
{
    struct world *course = world_course();
    world_roll_from(course, 0.0, 3.0);
    report_pace("roll: bouncing along the course", course);

    const double start = measure_cpu_seconds();
    course->trial.goal = 10.0;
    roll_least_speed(&course->trial, false);
    measure_report("roll: least launch speed on the course", 1e3 * (measure_cpu_seconds() - start),
                   "ms");
    world_free(course);

    struct world *sine = world_sine();
    world_roll_from(sine, 2.5, 0.0);
    sine->trial.time = 100.0;
    report_pace("roll: swinging on a sine", sine);
    measure_report("roll: its energy drift in 100 s",
                   1e12 * sine->run.balance_error /
                       roll_ball_total_energy(&sine->run.first, &sine->trial.physics),
                   "parts in 1e12");

    world_roll_from(sine, -1.5, 6.5);
    sine->trial.time = 20.0;
    report_pace("roll: leaping along a sine", sine);
    world_free(sine);

    report_ripples(1000);
    report_ripples(TERRAIN_MAX_POINTS);
    return 0;
}
