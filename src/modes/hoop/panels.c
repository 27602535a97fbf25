#include "modes/hoop/panels.h"

#include <stdio.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/number.h"
#include "plot/chart.h"

enum quantity { LEAN, TORQUE, SPEED, TRACK };

/* The runs, a faint copy of each from before the last change, and a guide line. */
struct lines {
    struct plot_series items[2 * HOOP_MOST_SCENARIOS + 2];
    size_t count, previous_count;
    struct box range; /* of the present runs alone */
};

static size_t samples_until(const struct hoop_trace *trace, double until)
{
    return hoop_trace_index(trace, until) + 1;
}

static struct plot_series series_of(const struct hoop_run *run, enum quantity quantity,
                                    double until)
{
    const struct hoop_sample *samples = run->trace.samples;
    const size_t count = samples_until(&run->trace, until);

    switch (quantity) {
    case LEAN:
        return (struct plot_series){SERIES_POINTS(samples, count, time, state.lean),
                                    .y_unit = to_degrees(1.0)};
    case TORQUE:
        return (struct plot_series){SERIES_POINTS(samples, count, time, torque)};
    case SPEED:
        return (struct plot_series){SERIES_POINTS(samples, count, time, state.roll_rate),
                                    .y_unit = run->scenario.hoop.radius};
    default:
        return (struct plot_series){SERIES_POINTS(samples, run->trace.count, state.x, state.y)};
    }
}

static struct lines lines_of(const struct hoop_panel_context *context, enum quantity quantity,
                             bool labelled)
{
    const struct hoop_result *result = context->result;
    const struct hoop_result *previous = context->view->previous;
    struct lines lines = {.count = 0};

    for (size_t i = 0; previous && i < previous->count; i++) {
        struct plot_series before = series_of(&previous->runs[i], quantity, context->until);
        before.style = STYLE(COLOUR_FAINT, .line = LINE_DOTS, .z_order = Z_GUIDE);
        before.label = labelled && result->count == 1 ? "before" : NULL;
        lines.items[lines.count++] = before;
    }
    lines.previous_count = lines.count;
    for (size_t i = 0; i < result->count; i++) {
        struct plot_series series = series_of(&result->runs[i], quantity, context->until);
        series.style = style_of_series((int)i);
        series.label = !labelled              ? NULL
                       : result->labels[i][0] ? result->labels[i]
                                              : result->names[i];
        lines.items[lines.count++] = series;
    }
    lines.range = chart_range(&lines.items[lines.previous_count], result->count);
    return lines;
}

static void include_level(struct lines *lines, double y)
{
    lines->range = box_including(lines->range, vec2(0.0, y));
}

static void add_guide(struct lines *lines, const char *label, enum colour colour, double level)
{
    lines->items[lines->count++] =
        (struct plot_series){label, STYLE(colour), FORM_HORIZONTAL, .level = level};
}

static struct pane draw_against_time(const struct hoop_panel_context *context, struct rect area,
                                     const char *name, const struct lines *lines, bool has_axis)
{
    const double duration = hoop_result_duration(context->result);
    char axis[96] = "time (s)";
    if (context->until < duration)
        snprintf(axis, sizeof axis, "time (s), first %s of %s",
                 number_brief(context->until, 3).text, number_brief(duration, 3).text);

    const struct chart chart = {
        .y_label = name,
        .x_label = has_axis ? axis : NULL,
        .series = lines->items,
        .series_count = lines->count,
        .range = {{0.0, lines->range.low.y}, {context->until, lines->range.high.y}},
        .viewport = context->viewport,
    };
    const struct pane pane = chart_draw(context->drawing, area, &chart);
    if (context->view->is_interactive && context->view->time < duration)
        chart_vertical(&pane, COLOUR_ACCENT, context->view->time);
    return pane;
}

/* A fall would flatten the runs that stay up, so beside those it leaves the plot early. */
static void favour_upright_runs(struct lines *lines, const struct hoop_result *result)
{
    double peak = 0.0;
    for (size_t i = 0; i < result->count; i++)
        if (result->runs[i].outcome != HOOP_FALLS)
            peak = fmax(peak, to_degrees(result->runs[i].peak_lean));
    if (peak > 0.0) {
        lines->range.low.y = fmax(lines->range.low.y, -2.0 * peak);
        lines->range.high.y = fmin(lines->range.high.y, 2.0 * peak);
    }
}

/* The first run's, unless that is always upright. */
static void add_target(struct lines *lines, const struct hoop_panel_context *context)
{
    const struct hoop_trace *trace = &context->result->runs[0].trace;
    const struct plot_series target = {
        "target", STYLE(COLOUR_GOAL, .line = LINE_DOTS, .z_order = Z_SCENERY),
        SERIES_POINTS(trace->samples, samples_until(trace, context->until), time, target),
        .y_unit = to_degrees(1.0)};
    bool leans = false;
    for (size_t i = 0; i < target.count; i++) {
        leans = leans || trace->samples[i].target != 0.0;
        include_level(lines, to_degrees(trace->samples[i].target));
    }
    for (size_t i = 1; i < context->result->count; i++)
        leans =
            leans && context->result->runs[i].last.target == context->result->runs[0].last.target;
    if (leans)
        lines->items[lines->count++] = target;
}

struct camera hoop_panel_lean(const struct hoop_panel_context *context, struct rect area,
                              bool has_axis)
{
    struct lines lines = lines_of(context, LEAN, true);
    add_target(&lines, context);
    include_level(&lines, 0.0);
    favour_upright_runs(&lines, context->result);
    add_guide(&lines, NULL, COLOUR_FAINT, 0.0);
    return draw_against_time(context, area, "Lean (deg)", &lines, has_axis).camera;
}

/* In cells its value replaces the row's tick, which on a short axis may be well off the limit. */
static void draw_limit(const struct pane *pane, struct rect panel, double limit)
{
    const struct rect data = pane->camera.area;
    const struct number_text value = number_brief(limit, 3);
    const int y = camera_cell(&pane->camera, vec2(0.0, limit)).y;
    struct rect gutter = {panel.x, y, data.x - 1 - panel.x, 1};

    chart_horizontal(pane, COLOUR_BAD, limit);
    if (!drawing_is_figure(pane->drawing) && rect_contains(data, data.x, y) &&
        drawing_text_width(pane->drawing, value.text) <= gutter.cols)
        draw_text(pane->drawing, &gutter, STYLE(COLOUR_BAD), "%*s", gutter.cols, value.text);
}

/* The limits set the scale only where that leaves the trace a row or so to each side. */
struct camera hoop_panel_torque(const struct hoop_panel_context *context, struct rect area,
                                bool has_axis)
{
    const struct hoop_result *result = context->result;
    struct lines lines = lines_of(context, TORQUE, false);
    const double peak = fmax(-lines.range.low.y, lines.range.high.y);
    const int rows = area.rows - (has_axis ? 3 : 1);
    double limit = 0.0;
    char label[64];

    for (size_t i = 0; i < result->count; i++)
        limit = fmax(limit, hoop_scenario_torque_limit(&result->runs[i].scenario));
    const bool shows_limits = peak == 0.0 || peak * rows >= 2.0 * limit || peak > 0.5 * limit;
    include_level(&lines, shows_limits ? 1.05 * limit : 0.0);
    include_level(&lines, shows_limits ? -1.05 * limit : 0.0);
    snprintf(label, sizeof label, "limit %s%s", number_brief(limit, 3).text,
             shows_limits ? "" : ", off the scale");
    add_guide(&lines, label, COLOUR_BAD, limit);

    const struct pane pane = draw_against_time(context, area, "Torque (N m)", &lines, has_axis);
    for (size_t i = 0; i < result->count; i++) {
        const double own = hoop_scenario_torque_limit(&result->runs[i].scenario);
        draw_limit(&pane, area, own);
        draw_limit(&pane, area, -own);
    }
    return pane.camera;
}

struct camera hoop_panel_speed(const struct hoop_panel_context *context, struct rect area,
                               bool has_axis)
{
    const double critical = hoop_critical_speed(&context->result->runs[0].scenario.hoop);
    struct lines lines = lines_of(context, SPEED, false);

    include_level(&lines, 0.0);
    include_level(&lines, 1.05 * critical);
    add_guide(&lines, "critical", COLOUR_WARNING, critical);
    return draw_against_time(context, area, "Speed (m/s)", &lines, has_axis).camera;
}

struct camera hoop_panel_terms(const struct hoop_panel_context *context, struct rect area,
                               bool has_axis)
{
    const struct hoop_run *run = &context->result->runs[0];
    const struct hoop_sample *samples = run->trace.samples;
    const size_t count = samples_until(&run->trace, context->until);
    const double gains[] = {run->last.gains.kp, run->last.gains.ki, run->last.gains.kd};
    const struct plot_series terms[] = {
        {"P", STYLE(colour_series(1), .line = LINE_STARS),
         SERIES_POINTS(samples, count, time, terms.p)},
        {"I", STYLE(colour_series(2), .line = LINE_RINGS),
         SERIES_POINTS(samples, count, time, terms.i)},
        {"D", STYLE(colour_series(3), .line = LINE_PLAIN),
         SERIES_POINTS(samples, count, time, terms.d)},
    };
    struct lines lines = {.range = chart_range(terms, COUNT_OF(terms))};

    for (size_t i = 0; i < COUNT_OF(terms); i++)
        if (gains[i] != 0.0)
            lines.items[lines.count++] = terms[i];
    return draw_against_time(context, area, "Terms (N m)", &lines, has_axis).camera;
}

bool hoop_has_track(const struct hoop_result *result)
{
    for (size_t i = 0; i < result->count; i++)
        if (fabs(result->runs[i].last.state.distance) > 0.1 * result->runs[i].scenario.hoop.radius)
            return true;
    return false;
}

struct camera hoop_panel_track(const struct hoop_panel_context *context, struct rect area,
                               const struct camera_viewport *viewport)
{
    const struct hoop_result *result = context->result;
    const struct lines lines = lines_of(context, TRACK, viewport != NULL);
    const struct chart chart = {
        .y_label = "Track, y (m)",
        .x_label = "x (m)",
        .series = lines.items,
        .series_count = lines.count,
        .range = box_grown(lines.range, result->runs[0].scenario.hoop.radius / 10.0),
        .true_proportions = true,
        .viewport = viewport,
    };
    const struct pane pane = chart_draw(context->drawing, area, &chart);

    draw_badge(&pane, COLOUR_START, vec2(0.0, 0.0), 'S');
    for (size_t i = 0; i < result->count; i++) {
        const struct hoop_run *run = &result->runs[i];
        const struct hoop_sample now = hoop_trace_at(&run->trace, context->view->time);
        const bool is_down = run->outcome == HOOP_FALLS && now.time >= run->last.time;
        draw_mark(&pane,
                  STYLE(is_down ? COLOUR_BAD : COLOUR_BODY, .z_order = Z_MOVER,
                        .ascii = is_down ? 'X' : 'O', .is_bold = true),
                  vec2(now.state.x, now.state.y));
    }
    return pane.camera;
}
