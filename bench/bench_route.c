/* A 1,000 x 1,000 height map, from its file to its picture, in a process of its own. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/rng.h"
#include "support/fixture.h"
#include "support/measure.h"

enum { SIDE = 1000 };

/* Rough hills, on which the estimate is poor and A* settles most of the map. */
static const char *write_map(const char *name, const char *header, char separator)
{
    const char *path = scratch_path(name);
    struct rng rng = rng_seeded(1);
    FILE *file = fopen(path, "w");
    if (!file)
        return NULL;
    fputs(header, file);
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            const double hills =
                200.0 * sin(x / 70.0) * cos(y / 50.0) + 40.0 * sin((x + 2 * y) / 17.0);
            fprintf(file, "%.3f%c", 1500.0 + hills + rng_between(&rng, 0.0, 12.0),
                    x + 1 < SIDE ? separator : '\n');
        }
    }
    return fclose(file) == 0 ? path : NULL;
}

static bool measure(const char *what, const char *path)
{
    const double began = measure_cpu_seconds();
    if (run_command("route %s --cell-size 10 --climb-cost 8", path).status != OUTCOME_DONE)
        return false;

    char label[100];
    snprintf(label, sizeof label, "route 1000x1000 %s: read, plan and draw", what);
    measure_report(label, measure_cpu_seconds() - began, "s");
    snprintf(label, sizeof label, "route 1000x1000 %s: peak memory", what);
    measure_report(label, measure_peak_megabytes(), "MB");
    return true;
}

static bool measure_apart(const char *what, const char *path)
{
    int status = 0;
    const pid_t child = path ? fork() : -1;
    if (child == 0)
        _exit(measure(what, path) ? EXIT_SUCCESS : EXIT_FAILURE);
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

int main(void)
{
    const bool ok =
        measure_apart("ESRI grid", write_map("map.asc", "ncols 1000\nnrows 1000\n", ' ')) &&
        measure_apart("CSV matrix", write_map("map.csv", "", ','));
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
