#include "modes/hoop/panels.h"

#include <stdio.h>

#include "base/maths.h"
#include "base/number.h"
#include "plot/plot.h"

enum quantity { LEAN, TORQUE, SPEED, TRACK };

/* The runs, a faint copy of each from before the last change, and one entry for a guide line. */
struct lines {
    struct series items[2 * HOOP_MOST_SCENARIOS + 1];
    size_t count;
    struct box range; /* of the present runs alone */
};

static size_t samples_until(const struct hoop_trace *trace, double until)
{
    return hoop_trace_index(trace, until) + 1;
}

static struct series series_of(const struct hoop_run *run, enum quantity quantity, double until)
{
    const struct hoop_sample *samples = run->trace.samples;
    const size_t count = samples_until(&run->trace, until);

    switch (quantity) {
    case LEAN:
        return (struct series){SERIES_POINTS(samples, count, time, state.lean),
                               .y_unit = to_degrees(1.0)};
    case TORQUE:
        return (struct series){SERIES_POINTS(samples, count, time, torque)};
    case SPEED:
        return (struct series){SERIES_POINTS(samples, count, time, state.roll_rate),
                               .y_unit = run->scenario.hoop.radius};
    default:
        return (struct series){SERIES_POINTS(samples, run->trace.count, state.x, state.y)};
    }
}

static struct lines lines_of(const struct hoop_sheet *sheet, enum quantity quantity, bool labelled)
{
    static const enum stroke strokes[] = {STROKE_LINE, STROKE_STARS, STROKE_RINGS, STROKE_PLUSES,
                                          STROKE_HEAVY};
    const struct hoop_result *result = sheet->result;
    const struct hoop_result *previous = sheet->view->previous;
    struct lines lines = {.count = 0};

    for (size_t i = 0; previous && i < previous->count; i++) {
        struct series ghost = series_of(&previous->runs[i], quantity, sheet->until);
        ghost.colour = COLOUR_FAINT;
        ghost.stroke = STROKE_DOTS;
        ghost.label = labelled && result->count == 1 ? "before" : NULL;
        lines.items[lines.count++] = ghost;
    }
    const struct series *present = &lines.items[lines.count];
    for (size_t i = 0; i < result->count; i++) {
        struct series series = series_of(&result->runs[i], quantity, sheet->until);
        series.colour = colour_series((int)i);
        series.stroke = strokes[i % (sizeof strokes / sizeof strokes[0])];
        series.label = labelled ? result->names[i] : NULL;
        lines.items[lines.count++] = series;
    }
    lines.range = plot_range(present, result->count);
    return lines;
}

static void include_level(struct lines *lines, double y)
{
    lines->range = box_including(lines->range, vec2(0.0, y));
}

static void add_guide(struct lines *lines, const char *label, enum colour colour)
{
    lines->items[lines->count++] = (struct series){.label = label, .colour = colour, .swatch = '-'};
}

static struct camera draw_against_time(const struct hoop_sheet *sheet, struct rect area,
                                       const char *title, const struct lines *lines, bool has_axis)
{
    const double duration = hoop_result_duration(sheet->result);
    char axis[96] = "time (s)";
    if (sheet->until < duration)
        snprintf(axis, sizeof axis, "time (s), first %s of %s", number_brief(sheet->until, 3).text,
                 number_brief(duration, 3).text);

    const struct plot plot = {
        .title = title,
        .x_label = has_axis ? axis : NULL,
        .series = lines->items,
        .series_count = lines->count,
        .range = {{0.0, lines->range.low.y}, {sheet->until, lines->range.high.y}},
        .lens = sheet->lens,
    };
    const struct camera camera = plot_draw(sheet->canvas, area, &plot);
    if (sheet->view->is_interactive && sheet->view->time < duration)
        plot_cursor(sheet->canvas, &camera, sheet->view->time);
    return camera;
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

struct camera hoop_panel_lean(const struct hoop_sheet *sheet, struct rect area, bool has_axis)
{
    struct lines lines = lines_of(sheet, LEAN, true);
    include_level(&lines, 0.0);
    favour_upright_runs(&lines, sheet->result);
    const struct camera camera = draw_against_time(sheet, area, "Lean (deg)", &lines, has_axis);
    plot_level(sheet->canvas, &camera, 0.0, COLOUR_FAINT);
    return camera;
}

struct camera hoop_panel_torque(const struct hoop_sheet *sheet, struct rect area, bool has_axis)
{
    const struct hoop_result *result = sheet->result;
    struct lines lines = lines_of(sheet, TORQUE, false);
    double greatest = 0.0;
    char label[64];

    for (size_t i = 0; i < result->count; i++)
        greatest = fmax(greatest, hoop_torque_limit(&result->runs[i].scenario.hoop));
    lines.range = (struct box){{0.0, -1.05 * greatest}, {0.0, 1.05 * greatest}};
    snprintf(label, sizeof label, "limit %s", number_brief(greatest, 3).text);
    add_guide(&lines, label, COLOUR_BAD);

    const struct camera camera = draw_against_time(sheet, area, "Torque (N m)", &lines, has_axis);
    for (size_t i = 0; i < result->count; i++) {
        const double limit = hoop_torque_limit(&result->runs[i].scenario.hoop);
        plot_level(sheet->canvas, &camera, limit, COLOUR_BAD);
        plot_level(sheet->canvas, &camera, -limit, COLOUR_BAD);
    }
    return camera;
}

struct camera hoop_panel_speed(const struct hoop_sheet *sheet, struct rect area, bool has_axis)
{
    const double critical = hoop_critical_speed(&sheet->result->runs[0].scenario.hoop);
    struct hoop_sheet whole = *sheet;
    whole.until = hoop_result_duration(sheet->result);

    struct lines lines = lines_of(&whole, SPEED, false);
    include_level(&lines, 0.0);
    include_level(&lines, 1.05 * critical);
    add_guide(&lines, "critical", COLOUR_WARNING);
    const struct camera camera = draw_against_time(&whole, area, "Speed (m/s)", &lines, has_axis);
    plot_level(sheet->canvas, &camera, critical, COLOUR_WARNING);
    return camera;
}

struct camera hoop_panel_terms(const struct hoop_sheet *sheet, struct rect area, bool has_axis)
{
    const struct hoop_trace *trace = &sheet->result->runs[0].trace;
    const struct hoop_sample *samples = trace->samples;
    const size_t count = samples_until(trace, sheet->until);
    const struct pid_gains *gains = &sheet->result->runs[0].last.gains;
    const bool is_used[] = {gains->kp != 0.0, gains->ki != 0.0, gains->kd != 0.0};
    const struct series terms[] = {
        {"P", colour_series(1), STROKE_STARS, SERIES_POINTS(samples, count, time, terms.p)},
        {"I", colour_series(2), STROKE_RINGS, SERIES_POINTS(samples, count, time, terms.i)},
        {"D", colour_series(3), STROKE_LINE, SERIES_POINTS(samples, count, time, terms.d)},
    };
    struct lines lines = {.count = 6};

    /* The legend reads P, I, D; but D, which is the busiest, is drawn underneath. */
    for (int i = 0; i < 3; i++) {
        lines.items[i] = terms[i];
        lines.items[i].count = 0;
        if (is_used[i])
            lines.items[5 - i] = terms[i];
        lines.items[5 - i].label = NULL;
    }
    lines.range = plot_range(terms, 3);
    return draw_against_time(sheet, area, "Terms (N m)", &lines, has_axis);
}

struct camera hoop_panel_track(const struct hoop_sheet *sheet, struct rect area,
                               const struct lens *lens)
{
    const struct hoop_result *result = sheet->result;
    const struct lines lines = lines_of(sheet, TRACK, lens != NULL);
    const struct plot plot = {
        .title = "Track, y (m)",
        .x_label = "x (m)",
        .series = lines.items,
        .series_count = lines.count,
        .range = box_grown(lines.range, result->runs[0].scenario.hoop.radius / 10.0),
        .true_proportions = true,
        .lens = lens,
    };
    const struct camera camera = plot_draw(sheet->canvas, area, &plot);

    camera_mark(&camera, sheet->canvas, vec2(0.0, 0.0), 'S', ink_bold(COLOUR_START));
    for (size_t i = 0; i < result->count; i++) {
        const struct hoop_run *run = &result->runs[i];
        const struct hoop_sample now = hoop_trace_at(&run->trace, sheet->view->time);
        const bool is_down = run->outcome == HOOP_FALLS && now.time >= run->last.time;
        camera_mark(&camera, sheet->canvas, vec2(now.state.x, now.state.y), is_down ? 'X' : 'O',
                    ink_bold(is_down ? COLOUR_BAD : COLOUR_BODY));
    }
    return camera;
}
