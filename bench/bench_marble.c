/* How fast the marble is simulated and driven, and how well its network does on new courses. */
#include <stdio.h>
#include <stdlib.h>

#include "base/parallel.h"
#include "engine/launch.h"
#include "marble/table.h"
#include "modes/marble/mode.h"
#include "modes/marble/result.h"
#include "sim/marble/start.h"
#include "sim/marble/step.h"
#include "sim/marble/training.h"
#include "support/measure.h"

enum { COURSES = 200, TIMED_GENERATIONS = 900 };

struct solved {
    double seconds; /* of the processor */
    double time, straight_time;
    bool has_arrived;
};

/* `settings` are names and values in turn, and end with null. */
static struct solved solve(const char *level, const char *const *settings)
{
    struct options *options = launch_options(&marble_mode);
    struct error err = {""};
    for (; *settings; settings += 2)
        options_set(options, settings[0], settings[1], FROM_USER, &err);
    struct launch *launch = launch_open_level(
        &marble_mode, level ? builtin_find("marble", level) : NULL, options, &err);

    const double start = measure_cpu_seconds();
    struct marble_result *result =
        launch ? marble_solve(launch->subject.data, launch->options, &err) : NULL;
    if (!result) {
        fprintf(stderr, "%s\n", err.message);
        exit(1);
    }
    const struct solved solved = {measure_cpu_seconds() - start, result->run.last->time,
                                  result->straight_time, result->run.has_arrived};
    marble_discard(result);
    launch_close(launch);
    return solved;
}

static void report_pace(const char *what, const char *level, const char *const *settings)
{
    const struct solved solved = solve(level, settings);
    measure_report(what, solved.time / solved.seconds, "simulated s/s");
}

static void report_orbit(void)
{
    const struct marble_physics physics = table_top_sticky();
    const struct marble_start orbit = {.at = {0.6, 0.0}, .velocity = {0.0, 1.0}};
    struct table_top *table =
        table_top_new(table_top_bowl, box_around(vec2(0.0, 0.0), 2.0), 0.25, &physics);
    struct marble *marble = table_top_start(table, &orbit, 1);
    const double energy = marble_total_energy(marble), start = measure_cpu_seconds();

    marble_advance(marble, 5.0);
    measure_report("marble: 5 s of orbit in the bowl", 1e3 * (measure_cpu_seconds() - start), "ms");
    measure_report("  its error",
                   1e9 * vec3_distance(table_top_centre(table, 0),
                                       vec3(0.594995186, 0.080451812, 0.296454535)),
                   "nm");
    marble_advance(marble, 100.0);
    measure_report("  drift of energy in 100 s", 1e9 * fabs(marble_total_energy(marble) - energy),
                   "nJ/kg");
    table_top_free(table);
}

static void report_fastest(void)
{
    double slowest = 0.0;
    for (const struct builtin *level = builtin_next("marble", NULL); level;
         level = builtin_next("marble", level))
        slowest = fmax(slowest, solve(level->name, (const char *[]){"time", "0.01", NULL}).seconds);
    measure_report("marble: fastest, on the hardest built-in", slowest, "s");
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* A run that does not arrive counts as endless. */
static void report_drivers(void)
{
    double learned[COURSES], straight[COURSES], seconds = 0.0;
    int arrivals[3] = {0};
    for (int i = 0; i < COURSES; i++) {
        char seed[16];
        snprintf(seed, sizeof seed, "%d", i + 1);
        const struct solved fast = solve(
            NULL, (const char *[]){"generate", "64x40", "seed", seed, "drive", "fastest", NULL});
        const struct solved net = solve(
            NULL, (const char *[]){"generate", "64x40", "seed", seed, "drive", "learned", NULL});
        seconds += fast.seconds;
        arrivals[0] += fast.has_arrived;
        arrivals[1] += net.has_arrived;
        arrivals[2] += !isnan(net.straight_time);
        learned[i] = net.has_arrived ? net.time / fast.time : (double)INFINITY;
        straight[i] = isnan(net.straight_time) ? (double)INFINITY : net.straight_time / fast.time;
    }
    qsort(learned, COURSES, sizeof *learned, compare);
    qsort(straight, COURSES, sizeof *straight, compare);
    measure_report("marble: fastest arrives, of 200 courses", 100.0 * arrivals[0] / COURSES, "%");
    measure_report("  mean time to plan", seconds / COURSES, "s");
    measure_report("  learned arrives", 100.0 * arrivals[1] / COURSES, "%");
    measure_report("    median time", learned[COURSES / 2], "x fastest");
    measure_report("  straight arrives", 100.0 * arrivals[2] / COURSES, "%");
    if (arrivals[2] > 0)
        measure_report("    median time, of those that do", straight[arrivals[2] / 2], "x fastest");
}

static void report_training(void)
{
    const double start = measure_cpu_seconds();
    struct marble_training *training = marble_training_new(1, TIMED_GENERATIONS);
    for (int i = 0; i < TIMED_GENERATIONS; i++)
        marble_training_step(training, parallel_processors());
    measure_report("marble: training, on all processors together", measure_cpu_seconds() - start,
                   "s");
    marble_training_free(training);
}

int main(void)
{
    report_orbit();
    report_pace("marble: one ball in the bowl", "bowl", (const char *[]){"time", "200", NULL});
    report_pace("marble: one ball among hills", "hills", (const char *[]){NULL});
    report_pace("marble: ten linked balls", "chain", (const char *[]){NULL});
    report_pace(
        "marble: a hundred", "chain",
        (const char *[]){"links", "100", "radius", "0.05", "rod", "0.12", "time", "1", NULL});
    report_fastest();
    report_drivers();
    fflush(stdout);
    report_training();
    return 0;
}
