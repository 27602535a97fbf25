/* Reading, solving, drawing and panning large mazes. Each is measured in a process of its own, so
 * that its peak memory shows. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "config.h"
#include "engine/dispatch.h"
#include "modes/maze/mode.h"
#include "sim/maze/generate.h"
#include "support/measure.h"

enum { COLS = 200, ROWS = 60, ZOOMS = 12, PANS = 40 };

static void report(const char *name, const char *what, double value, const char *unit)
{
    char label[128];
    snprintf(label, sizeof label, "maze: %s, %s", name, what);
    measure_report(label, value, unit);
}

static void press_and_draw(struct scene *scene, uint32_t key, struct canvas *canvas)
{
    scene->type->handle(scene, &(struct event){.kind = EVENT_KEY, .key = key}, 0);
    scene->type->advance(scene, 0);
    canvas_clear(canvas);
    scene->type->draw(scene, canvas);
}

/* The mean of a frame, at the zoom where that is greatest. */
static double slowest_pan(struct scene *scene, struct canvas *canvas)
{
    double slowest = 0.0;
    for (int zoom = 0; zoom < ZOOMS; zoom++) {
        press_and_draw(scene, '+', canvas);
        const double began = measure_cpu_seconds();
        for (int i = 0; i < PANS; i++)
            press_and_draw(scene, (uint32_t) "ljhk"[4 * i / PANS], canvas);
        slowest = fmax(slowest, (measure_cpu_seconds() - began) / PANS);
    }
    return slowest;
}

struct maze_case {
    const char *name, *path;
};

static bool measure(const void *context)
{
    const struct maze_case *maze = context;
    const char *name = maze->name, *path = maze->path;
    struct session session = {.glyphs = GLYPHS_BRAILLE, .coloured = true, .has_utf8 = true};
    struct error err;
    const double began = measure_cpu_seconds();
    struct launch *launch =
        launch_open(&maze_mode, &path, 1, launch_options(&maze_mode), &session, &err);
    struct scene *scene = launch ? dispatch_scene(launch, &session, &err) : NULL;
    if (!scene) {
        fprintf(stderr, "%s\n", err.message);
        return false;
    }
    struct canvas canvas = canvas_new(COLS, ROWS, session.glyphs, session.coloured);
    scene->type->draw(scene, &canvas);
    report(name, "read, solve and draw", 1e3 * (measure_cpu_seconds() - began), "ms");
    report(name, "pan at 200x60", 1e3 * slowest_pan(scene, &canvas), "ms a frame");

    report(name, "peak memory", measure_peak_megabytes(), "MB");
    canvas_free(&canvas);
    scene->type->destroy(scene);
    launch_close(launch);
    return true;
}

static void write_pbm(const struct grid *grid, FILE *file)
{
    fprintf(file, "P4 %d %d\n", grid->width, grid->height);
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x += 8) {
            int byte = 0;
            for (int bit = 0; bit < 8; bit++)
                byte = byte << 1 | !grid_is_free(grid, x + bit, y);
            fputc(byte, file);
        }
    }
}

static void write_text(const struct grid *grid, FILE *file)
{
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++)
            fputc(grid_is_free(grid, x, y) ? ' ' : '#', file);
        fputc('\n', file);
    }
}

static bool measure_generated(int cells, bool is_text)
{
    char path[] = "bench-maze-XXXXXX";
    FILE *file = fdopen(mkstemp(path), "wb");
    if (!file)
        return false;
    struct maze maze = maze_generate(cells, cells, 1, false);
    const int side = maze.grid.width;
    (is_text ? write_text : write_pbm)(&maze.grid, file);
    maze_free(&maze);

    char name[32];
    snprintf(name, sizeof name, "%s of %dx%d", is_text ? "text" : "PBM", side, side);
    const bool ok = fclose(file) == 0 && measure_in_child(measure, &(struct maze_case){name, path});
    remove(path);
    return ok;
}

int main(void)
{
    bool ok = true;
#ifdef HAVE_PNG
    const char *picture = corpus_path("pictures/perfect2k.png");
    ok = !picture || measure_in_child(measure, &(struct maze_case){"perfect2k.png", picture});
#endif
    ok = ok && measure_generated(1000, false) && measure_generated(3162, false) &&
         measure_generated(1500, true);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
