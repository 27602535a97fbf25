#include "modes/hoop/gain_map.h"

#include <stdio.h>

#include "base/maths.h"
#include "base/number.h"
#include "canvas/blocks.h"
#include "plot/plot.h"
#include "sim/hoop/loop.h"

enum zone { UNSTABLE, STABLE, QUICK, QUICKEST, ZONE_COUNT };

static const struct {
    double rate; /* at which disturbances die at least, in units of the rate of toppling */
    enum colour colour;
    char plain;
    uint32_t fancy;
} zones[ZONE_COUNT] = {
    [UNSTABLE] = {0.0, COLOUR_BAD, '.', 0x00b7},
    [STABLE] = {0.0, COLOUR_WARNING, '=', LIGHT_SHADE},
    [QUICK] = {0.15, COLOUR_TEAL, '%', MEDIUM_SHADE},
    [QUICKEST] = {0.6, COLOUR_GOOD, '#', DARK_SHADE},
};

struct pid_gains hoop_gain_map_gains(struct vec2 point, double ki)
{
    return (struct pid_gains){pow(10.0, point.x), ki, pow(10.0, point.y)};
}

/* A gain of zero or less has no logarithm, and is put at the edge. */
static struct vec2 place_of(struct pid_gains gains, struct box edges)
{
    return vec2(gains.kp > 0.0 ? log10(gains.kp) : edges.low.x,
                gains.kd > 0.0 ? log10(gains.kd) : edges.low.y);
}

/* Round the region m g R < Kp and Kp T / 2 < Kd < 2 J / T, and the gains of every run. */
static struct box range_of(const struct hoop_result *result)
{
    const struct hoop_scenario *scenario = &result->runs[0].scenario;
    const double weight = hoop_torque_limit(&scenario->hoop);
    const double most_kd = 2.0 * hoop_lean_inertia(&scenario->hoop) / scenario->period;
    struct box range = box_empty();

    range = box_including(range, vec2(log10(weight), log10(weight * scenario->period / 2.0)));
    range = box_including(range, vec2(log10(most_kd / scenario->period), log10(most_kd)));
    for (size_t i = 0; i < result->count; i++)
        range = box_including(range, place_of(result->runs[i].scenario.gains, range));
    return box_grown(range, 0.4);
}

static void fill_zones(struct canvas *canvas, const struct camera *camera,
                       const struct hoop_loop *loop, double ki, double unit)
{
    const struct rect area = camera->area;

    for (int y = area.y; y < area.y + area.rows; y++) {
        for (int x = area.x; x < area.x + area.cols; x++) {
            const struct pid_gains gains =
                hoop_gain_map_gains(camera_unproject(camera, vec2(x + 0.5, y + 0.5)), ki);
            int zone = UNSTABLE;
            while (zone < QUICKEST && hoop_loop_decays(loop, gains, unit * zones[zone + 1].rate))
                zone++;
            if (zone != UNSTABLE || (x + y) % 2 == 0)
                canvas_put(canvas, x, y, canvas_glyph(canvas, zones[zone].plain, zones[zone].fancy),
                           ink(zones[zone].colour));
        }
    }
}

/* The cell of the gains, or the nearest on the map. */
static struct point cell_of(const struct camera *camera, struct pid_gains gains)
{
    const struct point cell = camera_cell(camera, place_of(gains, camera_visible(camera)));
    return (struct point){clamp_int(cell.x - camera->area.x, 0, camera->area.cols - 1),
                          clamp_int(cell.y - camera->area.y, 0, camera->area.rows - 1)};
}

static void mark_runs(struct canvas *canvas, const struct camera *camera,
                      const struct hoop_result *result, const struct view *view, double time)
{
    const struct hoop_result *previous = view->previous;
    struct canvas map = canvas_window(canvas, camera->area);

    if (previous && previous->count == 1) {
        const struct point cell = cell_of(camera, previous->runs[0].scenario.gains);
        canvas_put(&map, cell.x, cell.y, 'o', ink(COLOUR_DEFAULT));
    }
    for (size_t i = result->count; i-- > 0;) {
        const struct point cell =
            cell_of(camera, hoop_trace_at(&result->runs[i].trace, time).gains);
        canvas_text(&map, cell.x - 1, cell.y, ink_reverse(COLOUR_DEFAULT), "[X]");
        if (result->count > 1)
            canvas_printf(&map, cell.x + 2, cell.y, ink(colour_series((int)i)), " %s ",
                          result->names[i]);
    }
}

struct camera hoop_draw_gain_map(struct canvas *canvas, struct rect area,
                                 const struct hoop_result *result, const struct view *view)
{
    const struct hoop_run *run = &result->runs[0];
    const double time = view->time < hoop_result_duration(result) ? view->time : 0.0;
    const struct hoop_sample now = hoop_trace_at(&run->trace, time);
    const double speed = hoop_speed(&run->scenario.hoop, &now.state);
    const struct hoop_loop loop = hoop_loop_of(&run->scenario, speed);
    const double unit = hoop_topple_rate(&run->scenario.hoop);
    char labels[ZONE_COUNT][64] = {[UNSTABLE] = "unstable", [STABLE] = "stable"};
    struct series legend[ZONE_COUNT];
    char title[192];

    for (int zone = 0; zone < ZONE_COUNT; zone++) {
        if (zone >= QUICK)
            snprintf(labels[zone], sizeof labels[zone], "%sin %s s",
                     zone == QUICK ? "a lean halves " : "",
                     number_brief(M_LN2 / (unit * zones[zone].rate), 2).text);
        legend[zone] = (struct series){
            .label = labels[zone],
            .colour = zones[zone].colour,
            .swatch = canvas_glyph(canvas, zones[zone].plain, zones[zone].fancy),
        };
    }
    const char *verdict = hoop_loop_decays(&loop, now.gains, 0.0) ? "stable" : "unstable";
    snprintf(title, sizeof title, "Kd (N m s/rad), with Ki %s at %s m/s: [X]%s%.30s is %s",
             number_brief(now.gains.ki, 3).text, number_brief(speed, 2).text,
             result->count > 1 ? " " : "", result->count > 1 ? result->names[0] : "", verdict);

    const struct plot plot = {
        .title = title,
        .x_label = "Kp (N m/rad)",
        .series = legend,
        .series_count = ZONE_COUNT,
        .range = range_of(result),
        .logarithmic = true,
    };
    const struct camera camera = plot_frame(canvas, area, &plot);
    fill_zones(canvas, &camera, &loop, now.gains.ki, unit);
    mark_runs(canvas, &camera, result, view, time);
    return camera;
}
