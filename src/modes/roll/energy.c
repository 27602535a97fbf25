/* The panels that show where a run's energy goes. */
#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "canvas/blocks.h"
#include "modes/roll/panels.h"
#include "plot/plot.h"

enum part { POTENTIAL, TRANSLATIONAL, ROTATIONAL, LOST, PART_COUNT };

static const struct {
    const char *label;
    enum colour colour;
    enum stroke stroke;
    char plain;
    uint32_t shade;
} looks[PART_COUNT] = {
    [POTENTIAL] = {"potential", COLOUR_SERIES, STROKE_LINE, '#', FULL_BLOCK},
    [TRANSLATIONAL] = {"translational", COLOUR_SERIES + 1, STROKE_STARS, '=', DARK_SHADE},
    [ROTATIONAL] = {"rotational", COLOUR_SERIES + 2, STROKE_RINGS, 'o', MEDIUM_SHADE},
    [LOST] = {"lost", COLOUR_FAINT, STROKE_DOTS, '.', LIGHT_SHADE},
};

/* In joules. Potential energy counts from the lowest point of the run. */
struct account {
    double time;
    double parts[PART_COUNT];
    double sum;
    double drift; /* of the sum from its first value */
};

/* One for each sample of the run, for free(). */
static struct account *accounts_of(const struct roll_run *run, double mass)
{
    struct account *accounts = memory_new(run->sample_count, sizeof *accounts);
    const struct roll_physics *physics = &run->trial.physics;
    double lowest = INFINITY;

    for (size_t i = 0; i < run->sample_count; i++)
        lowest = fmin(lowest, ball_energy(&run->samples[i], physics).potential);
    for (size_t i = 0; i < run->sample_count; i++) {
        const struct ball *ball = &run->samples[i];
        const struct roll_energy energy = ball_energy(ball, physics);
        const double parts[] = {energy.potential - lowest, energy.translational, energy.rotational,
                                ball->lost};
        accounts[i].time = ball->time;
        for (int part = 0; part < PART_COUNT; part++) {
            accounts[i].parts[part] = mass * parts[part];
            accounts[i].sum += mass * parts[part];
        }
        accounts[i].drift = accounts[i].sum - accounts[0].sum;
    }
    return accounts;
}

static struct plot plot_over_time(const struct roll_panel *panel, const char *title,
                                  const struct series *series, size_t count)
{
    struct box range = plot_range(series, count);

    range.low.x = 0.0;
    range.high.x = fmax(range.high.x, panel->result->duration);
    if (range.high.x == 0.0)
        range.high.x = 1.0;
    return (struct plot){.title = title,
                         .x_label = "time (s)",
                         .series = series,
                         .series_count = count,
                         .range = range,
                         .lens = panel->lens};
}

static struct camera draw_curves(const struct roll_panel *panel, struct rect area,
                                 const char *title, const struct series *series, size_t count)
{
    const struct plot plot = plot_over_time(panel, title, series, count);
    const struct camera camera = plot_draw(panel->canvas, area, &plot);

    if (panel->view->is_interactive)
        plot_cursor(panel->canvas, &camera, panel->view->time);
    return camera;
}

struct camera roll_draw_energy_curves(const struct roll_panel *panel, struct rect area)
{
    const struct roll_run *run = roll_main_run(panel->result);
    struct account *accounts = accounts_of(run, panel->result->mass);
    struct series series[PART_COUNT + 1] = {
        [PART_COUNT] = {"sum", COLOUR_DEFAULT, STROKE_HEAVY,
                        SERIES_POINTS(accounts, run->sample_count, time, sum)}};

    for (int part = 0; part < PART_COUNT; part++)
        series[part] =
            (struct series){looks[part].label, looks[part].colour, looks[part].stroke,
                            SERIES_POINTS(accounts, run->sample_count, time, parts[part])};
    const struct camera camera = draw_curves(panel, area, "Energy (J)", series, COUNT_OF(series));
    free(accounts);
    return camera;
}

struct camera roll_draw_drift(const struct roll_panel *panel, struct rect area)
{
    const struct roll_result *result = panel->result;
    const struct roll_run *run = roll_main_run(result);
    const struct roll_run *accurate = result->is_euler ? &result->accurate : run;
    struct account *by_rk4 = accounts_of(accurate, result->mass);
    struct account *by_euler = accounts_of(run, result->mass);
    const struct series series[] = {
        {"RK4", COLOUR_SERIES, STROKE_LINE,
         SERIES_POINTS(by_rk4, accurate->sample_count, time, drift)},
        {"Euler", COLOUR_BAD, STROKE_STARS,
         SERIES_POINTS(by_euler, run->sample_count, time, drift)},
    };
    const struct camera camera =
        draw_curves(panel, area, "Drift of energy plus losses (J)", series, 1U + result->is_euler);

    free(by_rk4);
    free(by_euler);
    return camera;
}

/* The part that lies at a height in the pile, or PART_COUNT above it. */
static enum part part_at(const struct account *account, double energy)
{
    enum part part = 0;

    while (part < PART_COUNT && (energy -= account->parts[part]) > 0.0)
        part++;
    return part;
}

/* In colour, half blocks double the detail; otherwise shades tell the parts apart. */
static uint32_t fill_glyph(const struct canvas *canvas, enum part part)
{
    return canvas_glyph(canvas, looks[part].plain,
                        looks[canvas_has_pixels(canvas) ? 0 : part].shade);
}

static void draw_pile(struct canvas *canvas, const struct camera *camera, int x,
                      const struct account *account)
{
    const int split = canvas_has_pixels(canvas) ? 2 : 1;

    for (int y = split * camera->area.y; y < split * (camera->area.y + camera->area.rows); y++) {
        /* Zero may cross a row, and then the part above it counts. */
        const double top = camera_unproject(camera, vec2(x, (double)y / split)).y;
        const double foot = fmax(camera_unproject(camera, vec2(x, (y + 1.0) / split)).y, 0.0);
        const enum part part = part_at(account, 0.5 * (foot + top));
        if (part == PART_COUNT || top * fabs(camera->scale.y) < 0.1)
            continue;
        if (split == 2)
            canvas_pixel(canvas, x, y, looks[part].colour);
        else
            canvas_put(canvas, x, y, fill_glyph(canvas, part), ink(looks[part].colour));
    }
}

static void draw_piles(struct canvas *canvas, const struct camera *camera,
                       const struct account *accounts, size_t count)
{
    size_t at = 0;

    for (int x = camera->area.x; x < camera->area.x + camera->area.cols; x++) {
        const double time = camera_unproject(camera, vec2(x + 0.5, 0.0)).x;
        while (at + 1 < count && accounts[at + 1].time <= time)
            at++;
        if (at + 1 < count)
            draw_pile(canvas, camera, x, &accounts[at]);
    }
}

struct camera roll_draw_energy_bands(const struct roll_panel *panel, struct rect area)
{
    const struct roll_run *run = roll_main_run(panel->result);
    struct canvas *canvas = panel->canvas;
    struct account *accounts = accounts_of(run, panel->result->mass);
    struct series legend[PART_COUNT];
    double most = 0.0;

    for (enum part part = 0; part < PART_COUNT; part++)
        legend[part] = (struct series){.label = looks[part].label,
                                       .colour = looks[part].colour,
                                       .swatch = fill_glyph(canvas, part)};
    for (size_t i = 0; i < run->sample_count; i++)
        most = fmax(most, accounts[i].sum);

    struct plot plot = plot_over_time(panel, "Energy (J)", legend, PART_COUNT);
    plot.range.low.y = 0.0;
    plot.range.high.y = most > 0.0 ? most : 1.0;
    const struct camera camera = plot_frame(canvas, area, &plot);
    draw_piles(canvas, &camera, accounts, run->sample_count);
    if (panel->view->is_interactive) {
        const int x = camera_cell(&camera, vec2(panel->view->time, 0.0)).x;
        canvas_fill(canvas, (struct rect){x, camera.area.y, 1, camera.area.rows},
                    canvas_glyph(canvas, '|', UPRIGHT_LINE), ink_bold(COLOUR_ACCENT));
    }
    free(accounts);
    return camera;
}
