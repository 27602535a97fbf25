/* How soon the viewer answers a key while it is solving, in a pseudo-terminal. */
#include <stdio.h>
#include <stdlib.h>

#include "base/folder.h"
#include "base/maths.h"
#include "support/measure.h"
#include "support/pty.h"

enum { MAP_SIDE = 2000, HELD_PRESSES = 30 };

static void require(bool ok, const char *what)
{
    if (!ok) {
        fprintf(stderr, "bench_viewer: %s\n", what);
        exit(EXIT_FAILURE);
    }
}

static void write_hills(const char *path)
{
    FILE *out = fopen(path, "wb");
    require(out != NULL, "cannot write the map");
    fprintf(out, "P5 %d %d 255\n", MAP_SIDE, MAP_SIDE);
    for (int y = 0; y < MAP_SIDE; y++)
        for (int x = 0; x < MAP_SIDE; x++)
            fputc(round_int(128.0 + 70.0 * sin(x / 90.0) * cos(y / 130.0) +
                            40.0 * sin((x + y) / 47.0)),
                  out);
    fclose(out);
}

/* Turns a knob to and fro for a second, and while its last solve runs, times `?` and then `q`. */
static void measure(const char *name, struct pty_setup setup)
{
    struct pty *pty = pty_start(setup);
    char what[96];
    require(pty_wait_for_text(pty, "q back"), name);
    for (int press = 0; press < HELD_PRESSES; press++) {
        pty_type(pty, press % 2 ? "[" : "]");
        pty_run_for(pty, 1.0 / HELD_PRESSES);
    }
    double start = measure_wall_seconds();
    pty_type(pty, "?");
    require(pty_wait_for_text(pty, "list the keys"), name);
    snprintf(what, sizeof what, "viewer: a key while solving %s", name);
    measure_report(what, 1e3 * (measure_wall_seconds() - start), "ms");

    pty_type(pty, "?");
    pty_type(pty, "]");
    require(pty_wait_for_text(pty, "solving"), "the solve is too quick to be interrupted");
    start = measure_wall_seconds();
    pty_type(pty, "q");
    require(pty_wait_for_state(pty, PTY_EXITED), name);
    snprintf(what, sizeof what, "viewer: from q to exit, %s", name);
    measure_report(what, 1e3 * (measure_wall_seconds() - start), "ms");
    pty_free(pty);
}

int main(void)
{
    char *folder = pty_folder_new();
    char *map = folder_path(folder, "hills.pgm");
    write_hills(map);
    measure("a 2,000 x 2,000 map", (struct pty_setup){.arguments = {"route", map}});
    measure("a long hoop", (struct pty_setup){.arguments = {"hoop", "--time", "8000"}});
    measure("a long roll", (struct pty_setup){.arguments = {"roll", "--sine", "0.5,1", "--time",
                                                            "3000", "--resistance=0"}});
    measure("a large maze",
            (struct pty_setup){.arguments = {"maze", "--generate", "3000x3000", "--seed", "1"}});
    free(map);
    pty_folder_free(folder);
    return 0;
}
