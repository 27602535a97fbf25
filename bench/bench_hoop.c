/* How fast the hoop is simulated, tuned and redrawn, and how well it keeps its energy. */
#include <stdio.h>
#include <stdlib.h>

#include "base/maths.h"
#include "base/rng.h"
#include "engine/launch.h"
#include "engine/picture.h"
#include "modes/hoop/mode.h"
#include "sim/hoop/run.h"
#include "sim/hoop/tune.h"
#include "support/measure.h"

enum { REPEATS = 20, TUNED_HOOPS = 20 };

static void require(bool ok, const struct error *err)
{
    if (!ok) {
        fprintf(stderr, "bench_hoop: %s\n", err->message);
        exit(EXIT_FAILURE);
    }
}

/* Whole runs, with their metrics and trace. */
static void time_runs(const char *what, const struct hoop_scenario *scenario)
{
    const double start = measure_cpu_seconds();
    double simulated = 0.0;
    for (int i = 0; i < REPEATS; i++) {
        struct hoop_run run;
        struct error err;
        require(hoop_run(&run, scenario, &err), &err);
        simulated += run.last.time;
        hoop_run_free(&run);
    }
    measure_report(what, simulated / (measure_cpu_seconds() - start), "simulated s/s");
}

static void measure_drift(const char *what, const struct hoop_scenario *scenario)
{
    struct hoop_motion motion = hoop_motion_start(scenario);
    const double energy = hoop_energy(&scenario->hoop, &motion.state);
    double drift = 0.0;
    while (!hoop_motion_is_over(&motion)) {
        hoop_motion_step(&motion, INFINITY);
        drift = fmax(drift, fabs(hoop_energy(&scenario->hoop, &motion.state) / energy - 1.0));
    }
    measure_report(what, drift * 1e9, "parts in 1e9");
}

static void time_tuning(void)
{
    struct rng rng = rng_seeded(1);
    double most_work = 0.0;
    double slowest = 0.0;

    for (int i = 0; i < TUNED_HOOPS; i++) {
        struct hoop_scenario scenario = hoop_scenario_default();
        struct hoop_run run;
        struct error err;
        scenario.hoop.model = HOOP_PLANAR;
        scenario.hoop.mass = rng_between(&rng, 0.1, 5.0);
        scenario.hoop.radius = rng_between(&rng, 0.1, 1.0);

        const double start = measure_cpu_seconds();
        require(hoop_tune(&scenario, &scenario.gains, &err), &err);
        most_work = fmax(most_work, measure_cpu_seconds() - start);
        require(hoop_run(&run, &scenario, &err), &err);
        slowest = fmax(slowest, isnan(run.settle_time) ? INFINITY : run.settle_time);
        hoop_run_free(&run);
    }
    measure_report("hoop: tuning, longest of 20 hoops", 1e3 * most_work, "ms");
    measure_report("hoop: tuned settling time, longest of 20", slowest, "s");
}

/* Solving with a new Kp, and drawing that over the last result. */
static void time_redraw(const char *what, const char *scenario, int page, struct point size)
{
    const struct session session = {0};
    struct error err;
    struct launch *launch =
        launch_open(&hoop_mode, &scenario, 1, launch_options(&hoop_mode), &session, &err);
    require(launch != NULL, &err);

    const struct study *study = launch->subject.study;
    struct canvas canvas = canvas_new(size.x, size.y, GLYPHS_BRAILLE, true);
    void *previous = study->solve(launch->subject.data, launch->options, &err);
    require(previous != NULL, &err);

    const double start = measure_cpu_seconds();
    for (int i = 0; i < REPEATS; i++) {
        const double kp = 1.01 * options_real(launch->options, "kp");
        options_set_number(launch->options, "kp", kp, FROM_USER);
        void *result = study->solve(launch->subject.data, launch->options, &err);
        require(result != NULL, &err);
        const struct study_view view = {.is_interactive = true, .page = page, .previous = previous};
        canvas_clear(&canvas);
        picture_draw(study, result, &view, &canvas,
                     picture_begin(study, result, &view, &canvas, 3).area);
        study->discard(previous);
        previous = result;
    }
    measure_report(what, 1e3 * (measure_cpu_seconds() - start) / REPEATS, "ms");
    study->discard(previous);
    canvas_free(&canvas);
    launch_close(launch);
}

int main(void)
{
    struct hoop_scenario scenario = hoop_scenario_default();
    scenario.duration = 100.0;
    scenario.speed = 0.7;
    time_runs("hoop: free at 0.7 m/s", &scenario);
    measure_drift("hoop: its energy drift in 100 s", &scenario);
    scenario.speed = 2.0;
    time_runs("hoop: free at 2 m/s", &scenario);
    measure_drift("hoop: its energy drift in 100 s", &scenario);
    scenario.speed = 0.2;
    scenario.gains = (struct pid_gains){8.0, 10.0, 1.0};
    time_runs("hoop: controlled at 0.2 m/s", &scenario);

    time_tuning();
    time_redraw("hoop: new gain, settles at 80x24", "settles", 0, (struct point){80, 24});
    time_redraw("hoop: new gain, chatters at 200x60", "chatters", 0, (struct point){200, 60});
    time_redraw("hoop: new gain, the map at 200x60", "settles", 1, (struct point){200, 60});
    return 0;
}
