/* The panels that show where a run's energy goes. */
#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "canvas/blocks.h"
#include "modes/roll/panels.h"
#include "plot/chart.h"

enum part { POTENTIAL, TRANSLATIONAL, ROTATIONAL, LOST, PART_COUNT };

static const struct {
    const char *label;
    enum colour colour;
    enum line_kind line;
    char ascii;
    uint32_t shade;
} part_styles[PART_COUNT] = {
    [POTENTIAL] = {"potential", COLOUR_SERIES, LINE_PLAIN, '#', FULL_BLOCK},
    [TRANSLATIONAL] = {"translational", COLOUR_SERIES + 1, LINE_STARS, '=', DARK_SHADE},
    [ROTATIONAL] = {"rotational", COLOUR_SERIES + 2, LINE_RINGS, 'o', MEDIUM_SHADE},
    [LOST] = {"lost", COLOUR_FAINT, LINE_DOTS, '.', LIGHT_SHADE},
};

/* In joules. Potential energy counts from the lowest point of the run. */
struct energy_sample {
    double time;
    double parts[PART_COUNT];
    double sum;
    double drift; /* of the sum from its first value */
};

/* One for each sample of the run, which the caller frees. */
static struct energy_sample *energy_samples_of(const struct roll_run *run, double mass)
{
    struct energy_sample *samples = memory_new(run->sample_count, sizeof *samples);
    const struct roll_physics *physics = &run->trial.physics;
    double lowest = INFINITY;

    for (size_t i = 0; i < run->sample_count; i++)
        lowest = fmin(lowest, roll_ball_energy(&run->samples[i], physics).potential);
    for (size_t i = 0; i < run->sample_count; i++) {
        const struct roll_ball *ball = &run->samples[i];
        const struct roll_energy energy = roll_ball_energy(ball, physics);
        const double parts[] = {energy.potential - lowest, energy.translational, energy.rotational,
                                ball->lost};
        samples[i].time = ball->time;
        for (int part = 0; part < PART_COUNT; part++) {
            samples[i].parts[part] = mass * parts[part];
            samples[i].sum += mass * parts[part];
        }
        samples[i].drift = samples[i].sum - samples[0].sum;
    }
    return samples;
}

static struct chart chart_over_time(const struct roll_panel *panel, const char *title,
                                    const struct plot_series *series, size_t count)
{
    struct box range = chart_range(series, count);

    range.low.x = 0.0;
    range.high.x = fmax(range.high.x, panel->result->duration);
    if (range.high.x == 0.0)
        range.high.x = 1.0;
    return (struct chart){.y_label = title,
                          .x_label = "time (s)",
                          .series = series,
                          .series_count = count,
                          .range = range,
                          .viewport = panel->viewport};
}

static struct camera draw_curves(const struct roll_panel *panel, struct rect area,
                                 const char *title, const struct plot_series *series, size_t count)
{
    const struct chart chart = chart_over_time(panel, title, series, count);
    const struct pane pane = chart_draw(panel->drawing, area, &chart);

    if (panel->view->is_interactive)
        chart_vertical(&pane, COLOUR_ACCENT, panel->view->time);
    return pane.camera;
}

struct camera roll_draw_energy_curves(const struct roll_panel *panel, struct rect area)
{
    const struct roll_run *run = roll_main_run(panel->result);
    struct energy_sample *samples = energy_samples_of(run, panel->result->mass);
    struct plot_series series[PART_COUNT + 1] = {
        [PART_COUNT] = {"sum", STYLE(COLOUR_DEFAULT, .line = LINE_HEAVY),
                        SERIES_POINTS(samples, run->sample_count, time, sum)}};

    for (int part = 0; part < PART_COUNT; part++)
        series[part] =
            (struct plot_series){part_styles[part].label,
                                 STYLE(part_styles[part].colour, .line = part_styles[part].line),
                                 SERIES_POINTS(samples, run->sample_count, time, parts[part])};
    const struct camera camera = draw_curves(panel, area, "Energy (J)", series, COUNT_OF(series));
    free(samples);
    return camera;
}

struct camera roll_draw_drift(const struct roll_panel *panel, struct rect area)
{
    const struct roll_result *result = panel->result;
    const struct roll_run *run = roll_main_run(result);
    const struct roll_run *accurate = result->is_euler ? &result->accurate : run;
    struct energy_sample *by_rk4 = energy_samples_of(accurate, result->mass);
    struct energy_sample *by_euler = energy_samples_of(run, result->mass);
    const struct plot_series series[] = {
        {"RK4", STYLE(COLOUR_SERIES), SERIES_POINTS(by_rk4, accurate->sample_count, time, drift)},
        {"Euler", STYLE(COLOUR_BAD, .line = LINE_STARS),
         SERIES_POINTS(by_euler, run->sample_count, time, drift)},
    };
    const struct camera camera =
        draw_curves(panel, area, "Drift of energy plus losses (J)", series, 1U + result->is_euler);

    free(by_rk4);
    free(by_euler);
    return camera;
}

/*
 * The energy of a part and of all below it, as a polygon. Its corners are a dot apart, so that it
 * costs no more for a long run.
 */
static void draw_band(const struct pane *pane, struct style style,
                      const struct energy_sample *samples, size_t count, enum part top)
{
    const struct box seen = pane_visible(pane);
    const double end = fmin(seen.high.x, samples[count - 1].time);
    const size_t steps =
        (size_t)(pane->camera.area.cols * drawing_dots_per_column(pane->drawing)) + 1;
    struct vec2 *corners = memory_new(steps + 3, sizeof *corners);
    size_t at = 0;

    for (size_t step = 0; step <= steps; step++) {
        corners[step].x = lerp(fmin(seen.low.x, end), end, (double)step / (double)steps);
        while (at + 1 < count && samples[at + 1].time <= corners[step].x)
            at++;
        for (enum part part = 0; part <= top; part++)
            corners[step].y += samples[at].parts[part];
    }
    corners[steps + 1] = vec2(end, seen.low.y);
    corners[steps + 2] = vec2(corners[0].x, seen.low.y);
    draw_polygon(pane, style, corners, steps + 3);
    free(corners);
}

struct camera roll_draw_energy_bands(const struct roll_panel *panel, struct rect area)
{
    const struct roll_run *run = roll_main_run(panel->result);
    struct energy_sample *samples = energy_samples_of(run, panel->result->mass);
    struct plot_series legend[PART_COUNT];
    double most = 0.0;

    for (enum part part = 0; part < PART_COUNT; part++)
        legend[part] = (struct plot_series){part_styles[part].label,
                                            STYLE(part_styles[part].colour, .z_order = Z_GUIDE,
                                                  .ascii = part_styles[part].ascii,
                                                  .unicode = part_styles[part].shade),
                                            .form = FORM_PATCH};
    for (size_t i = 0; i < run->sample_count; i++)
        most = fmax(most, samples[i].sum);

    struct chart chart = chart_over_time(panel, "Energy (J)", legend, PART_COUNT);
    chart.range.low.y = 0.0;
    chart.range.high.y = most > 0.0 ? most : 1.0;
    const struct pane pane = chart_draw(panel->drawing, area, &chart);
    for (int part = PART_COUNT - 1; part >= 0 && run->sample_count > 0; part--)
        draw_band(&pane, legend[part].style, samples, run->sample_count, (enum part)part);
    if (panel->view->is_interactive)
        chart_vertical(&pane, COLOUR_DEFAULT, panel->view->time);
    free(samples);
    return pane.camera;
}
