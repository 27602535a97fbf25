/* Every reference trace of the hoop, row by row. Each file gives its own parameters. */
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "sim/hoop/run.h"
#include "support/check.h"
#include "support/measure.h"

enum column { T, LEAN, W1, W2, W3, YAW, X, Y, TORQUE, ENERGY, COLUMNS };

/* NAN if the heading has no such " name=value". */
static double parameter(const char *heading, const char *name)
{
    char key[32];
    const int length = snprintf(key, sizeof key, " %s=", name);
    const char *found = strstr(heading, key);
    return found ? strtod(found + length, NULL) : NAN;
}

static struct hoop_scenario scenario_of(const char *heading, struct hoop_event *later)
{
    struct hoop_scenario scenario = hoop_scenario_default();
    scenario.hoop.model = strstr(heading, "model=planar") ? HOOP_PLANAR : HOOP_FULL;
    scenario.hoop.mass = parameter(heading, "m");
    scenario.hoop.radius = parameter(heading, "R");
    scenario.hoop.gravity = parameter(heading, "g");
    scenario.hoop.resistance = parameter(heading, "c");
    scenario.hoop.yaw_drag = parameter(heading, "b");
    scenario.gains.kp = parameter(heading, "kp");
    scenario.gains.ki = parameter(heading, "ki");
    scenario.gains.kd = parameter(heading, "kd");
    scenario.period = parameter(heading, "dt");
    scenario.lean = parameter(heading, "lean0");
    scenario.lean_rate = parameter(heading, "w1_0");
    scenario.speed = parameter(heading, "v0");
    scenario.duration = parameter(heading, "T");
    scenario.push = parameter(heading, "push");
    if (!isnan(parameter(heading, "push_first_second"))) {
        *later = (struct hoop_event){HOOP_EVENT_PUSH, 1.0, scenario.push};
        scenario.push = parameter(heading, "push_first_second");
        scenario.events = later;
        scenario.event_count = 1;
    }
    return scenario;
}

static bool read_row(const char *line, double row[COLUMNS])
{
    for (int i = 0; i < COLUMNS; i++) {
        char *end;
        row[i] = strtod(line, &end);
        if (end == line)
            return false;
        line = end + 1;
    }
    return true;
}

static void check_trace(const char *path)
{
    FILE *file = fopen(path, "r");
    char line[512];
    assert_non_null(file);
    assert_non_null(fgets(line, sizeof line, file));

    struct hoop_event later;
    const struct hoop_scenario scenario = scenario_of(line, &later);
    struct hoop_motion motion = hoop_motion_start(&scenario);
    double lean_error = 0.0;
    double position_error = 0.0;
    int rows = 0;

    while (fgets(line, sizeof line, file)) {
        double row[COLUMNS];
        if (!read_row(line, row))
            continue;
        const struct hoop_sample sample = hoop_motion_at(&motion, row[T]);
        const double distance = hypot(sample.state.x - row[X], sample.state.y - row[Y]);
        assert_near(sample.time, row[T], 1e-6);
        assert_near(sample.state.lean, row[LEAN], 1e-5);
        assert_at_most(distance, 1e-5);
        assert_near(sample.state.heading, row[YAW], 1e-5);
        /* Kd / dt multiplies an error in the lean by up to 1,500. */
        assert_near(sample.torque, row[TORQUE], 1e-3);
        assert_near(hoop_energy(&scenario.hoop, &sample.state), row[ENERGY], 1e-5);
        lean_error = fmax(lean_error, fabs(sample.state.lean - row[LEAN]));
        position_error = fmax(position_error, distance);
        rows++;
    }
    fclose(file);
    assert_at_least(rows, 40);
    print_message("%-28s %3d rows, lean within %.1e, position within %.1e\n",
                  strrchr(path, '/') + 1, rows, lean_error, position_error);
}

TEST(every_run_matches_its_reference_trace_within_1e_5)
{
    const char *pattern = corpus_path("traces/hoop_*.csv");
    glob_t found;
    assert_non_null(pattern);
    assert_int_equal(glob(pattern, 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++)
        check_trace(found.gl_pathv[i]);
    globfree(&found);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_run_matches_its_reference_trace_within_1e_5)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
