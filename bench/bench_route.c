/* Large height maps, from the file to the picture, each in a process of its own. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/rng.h"
#include "support/fixture.h"
#include "support/measure.h"

enum { SIDE = 1000, TILE_SIDE = 3601 };

/* Rough hills, on which the estimate is poor and A* settles most of the map. */
static double hills(int x, int y, struct rng *rng)
{
    return 1500.0 + 200.0 * sin(x / 70.0) * cos(y / 50.0) + 40.0 * sin((x + 2 * y) / 17.0) +
           rng_between(rng, 0.0, 12.0);
}

static const char *write_tile(void)
{
    const char *path = scratch_path("N46E007.hgt");
    struct rng rng = rng_seeded(1);
    FILE *file = fopen(path, "wb");
    if (!file)
        return NULL;
    for (int i = 0; i < TILE_SIDE * TILE_SIDE; i++) {
        const int height = (int)hills(i % TILE_SIDE, i / TILE_SIDE, &rng);
        putc(height / 256, file);
        putc(height % 256, file);
    }
    return fclose(file) == 0 ? path : NULL;
}

static const char *write_map(const char *name, const char *header, char separator)
{
    const char *path = scratch_path(name);
    struct rng rng = rng_seeded(1);
    FILE *file = fopen(path, "w");
    if (!file)
        return NULL;
    fputs(header, file);
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++)
            fprintf(file, "%.3f%c", hills(x, y, &rng), x + 1 < SIDE ? separator : '\n');
    }
    return fclose(file) == 0 ? path : NULL;
}

struct route_case {
    const char *what, *path, *options;
};

static bool measure_case(const void *context)
{
    const struct route_case *route = context;
    const double began = measure_cpu_seconds();
    if (run_command("route %s %s", route->path, route->options).status != OUTCOME_DONE)
        return false;

    char label[100];
    snprintf(label, sizeof label, "route %s: read, plan and draw", route->what);
    measure_report(label, measure_cpu_seconds() - began, "s");
    snprintf(label, sizeof label, "route %s: peak memory", route->what);
    measure_report(label, measure_peak_megabytes(), "MB");
    return true;
}

static bool measure(const char *what, const char *path, const char *options)
{
    return path && measure_in_child(measure_case, &(struct route_case){what, path, options});
}

int main(void)
{
    const char *steep = "--cell-size 10 --climb-cost 8";
    const bool ok = measure("1000x1000 ESRI grid",
                            write_map("map.asc", "ncols 1000\nnrows 1000\n", ' '), steep) &&
                    measure("1000x1000 CSV matrix", write_map("map.csv", "", ','), steep) &&
                    measure("3601x3601 SRTM tile", write_tile(), "");
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
