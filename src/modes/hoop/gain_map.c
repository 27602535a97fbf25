#include "modes/hoop/gain_map.h"

#include <stdio.h>

#include "base/maths.h"
#include "base/number.h"
#include "canvas/blocks.h"
#include "plot/chart.h"
#include "sim/hoop/loop.h"

enum zone { UNSTABLE, STABLE, QUICK, QUICKEST, ZONE_COUNT };

static const struct {
    double rate; /* at which disturbances die at least, in units of the rate of toppling */
    struct style style;
} zones[ZONE_COUNT] = {
    [STABLE] = {0.0, {COLOUR_WARNING, .ascii = '=', .unicode = LIGHT_SHADE}},
    [QUICK] = {0.15, {COLOUR_TEAL, .ascii = '%', .unicode = MEDIUM_SHADE}},
    [QUICKEST] = {0.6, {COLOUR_GOOD, .ascii = '#', .unicode = DARK_SHADE}},
};

struct zone_map {
    const struct hoop_loop *loop;
    double ki, unit;
};

struct pid_gains hoop_gain_map_gains(struct vec2 point, double ki)
{
    return (struct pid_gains){pow(10.0, point.x), ki, pow(10.0, point.y)};
}

static struct field_tint zone_tint(const void *context, struct vec2 at)
{
    const struct zone_map *map = context;
    const struct pid_gains gains = {at.x, map->ki, at.y};
    int zone = UNSTABLE;
    while (zone < QUICKEST && hoop_loop_decays(map->loop, gains, map->unit * zones[zone + 1].rate))
        zone++;
    return zone == UNSTABLE ? tint_none() : tint_flat(zones[zone].style);
}

/* Gains that are off the map, as one of zero is, are put at its edge. */
static struct vec2 on_map(const struct pane *pane, struct pid_gains gains)
{
    const struct box seen = pane_visible(pane);
    return vec2(clamp(gains.kp, 1.001 * seen.low.x, 0.999 * seen.high.x),
                clamp(gains.kd, 1.001 * seen.low.y, 0.999 * seen.high.y));
}

static void mark_runs(const struct pane *pane, const struct hoop_result *result,
                      const struct study_view *view, double time)
{
    const struct hoop_result *previous = view->previous;

    if (previous && previous->count == 1)
        draw_mark(pane, STYLE(COLOUR_DEFAULT, .ascii = 'o'),
                  on_map(pane, previous->runs[0].scenario.gains));
    for (size_t i = result->count; i-- > 0;) {
        const struct vec2 at = on_map(pane, hoop_trace_at(&result->runs[i].trace, time).gains);
        const struct vec2 beside =
            pane_unproject(pane, vec2_add(pane_project(pane, at), vec2(2, 0)));
        draw_label(pane, STYLE(COLOUR_DEFAULT, .is_badge = true), at, ANCHOR_MIDDLE, "[X]");
        if (result->count > 1)
            draw_label(pane, STYLE(COLOUR_DEFAULT), beside, ANCHOR_LEFT, " %s ", result->names[i]);
    }
}

struct camera hoop_draw_gain_map(struct drawing *drawing, struct rect area,
                                 const struct hoop_result *result, const struct study_view *view)
{
    const struct hoop_run *run = &result->runs[0];
    const double time = view->time < hoop_result_duration(result) ? view->time : 0.0;
    const struct hoop_sample now = hoop_trace_at(&run->trace, time);
    const double speed = hoop_speed(&run->scenario.hoop, &now.state);
    const struct hoop_loop loop = hoop_loop_of(&run->scenario, speed);
    const double unit = hoop_topple_rate(&run->scenario.hoop);
    char labels[ZONE_COUNT][64] = {[STABLE] = "stable"};
    struct plot_series legend[ZONE_COUNT];
    char title[192];

    for (int zone = STABLE; zone < ZONE_COUNT; zone++) {
        if (zone >= QUICK)
            snprintf(labels[zone], sizeof labels[zone], "%sin %s s",
                     zone == QUICK ? "a lean halves " : "",
                     number_brief(M_LN2 / (unit * zones[zone].rate), 2).text);
        legend[zone] =
            (struct plot_series){labels[zone], zones[zone].style, FORM_PATCH, .count = 0};
    }
    const char *verdict = hoop_loop_decays(&loop, now.gains, 0.0) ? "stable" : "unstable";
    snprintf(title, sizeof title, "with Ki %s at %s m/s: [X]%s%.30s is %s",
             number_brief(now.gains.ki, 3).text, number_brief(speed, 2).text,
             result->count > 1 ? " " : "", result->count > 1 ? result->names[0] : "", verdict);

    const struct box range = hoop_result_gain_range(result);
    const struct chart chart = {
        .y_label = "Kd (N m s/rad)",
        .x_label = "Kp (N m/rad)",
        .title = title,
        .series = &legend[STABLE],
        .series_count = ZONE_COUNT - STABLE,
        .range = {{pow(10.0, range.low.x), pow(10.0, range.low.y)},
                  {pow(10.0, range.high.x), pow(10.0, range.high.y)}},
        .log_x = true,
        .log_y = true,
    };
    const struct pane pane = chart_draw(drawing, area, &chart);
    draw_field(&pane, &(struct draw_field){zone_tint,
                                           .context = &(struct zone_map){&loop, now.gains.ki, unit},
                                           .is_costly = true});
    mark_runs(&pane, result, view, time);
    return pane.camera;
}
