#include "modes/hoop/panels.h"

#include <stdio.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/number.h"
#include "plot/plot.h"

enum quantity { LEAN, TORQUE, SPEED, TRACK };

/* The runs, a faint copy of each from before the last change, and one entry for a guide line. */
struct lines {
    struct series items[2 * HOOP_MOST_SCENARIOS + 1];
    size_t count, ghosts;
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
    lines.ghosts = lines.count;
    for (size_t i = 0; i < result->count; i++) {
        struct series series = series_of(&result->runs[i], quantity, sheet->until);
        series.colour = colour_series((int)i);
        series.stroke = strokes[i % COUNT_OF(strokes)];
        series.label = labelled ? result->names[i] : NULL;
        lines.items[lines.count++] = series;
    }
    lines.range = plot_range(&lines.items[lines.ghosts], result->count);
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

/* Where series meet in a cell they take turns, a few columns each, so that none hides another. */
static void weave(struct canvas *canvas, const struct camera *camera, const struct series *series,
                  size_t count)
{
    enum { TURN_COLS = 3 };
    const struct rect area = camera->area;
    struct canvas layer = canvas_new(canvas->cols, canvas->rows, canvas->glyphs, canvas->coloured);

    for (size_t i = 0; i < count; i++)
        plot_series(canvas, camera, &series[i]);
    for (size_t i = 0; i + 1 < count; i++) {
        canvas_clear(&layer);
        plot_series(&layer, camera, &series[i]);
        for (int x = area.x; x < area.x + area.cols; x++) {
            if ((size_t)((x - area.x) / TURN_COLS) % count != i)
                continue;
            for (int y = area.y; y < area.y + area.rows; y++) {
                const struct cell cell = canvas_get(&layer, x, y);
                if (cell.glyph != ' ')
                    canvas_put(canvas, x, y, cell.glyph, cell.ink);
            }
        }
    }
    canvas_free(&layer);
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
    const struct camera camera = plot_frame(sheet->canvas, area, &plot);
    struct series drawn[COUNT_OF(lines->items)];
    size_t count = 0;
    for (size_t i = 0; i < lines->count; i++) {
        if (i < lines->ghosts)
            plot_series(sheet->canvas, &camera, &lines->items[i]);
        else if (lines->items[i].count > 0)
            drawn[count++] = lines->items[i];
    }
    weave(sheet->canvas, &camera, drawn, count);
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

/* Its value replaces the row's tick, which on a short axis may be well off the limit. */
static void draw_limit(struct canvas *canvas, struct rect panel, const struct camera *camera,
                       double limit)
{
    const struct number_text value = number_brief(limit, 3);
    const int y = camera_cell(camera, vec2(0.0, limit)).y;
    const int gutter = camera->area.x - 1 - panel.x;

    plot_level(canvas, camera, limit, COLOUR_BAD);
    if (rect_contains(camera->area, camera->area.x, y) && (int)strlen(value.text) <= gutter)
        canvas_printf(canvas, panel.x, y, ink(COLOUR_BAD), "%*s", gutter, value.text);
}

/* The limits set the scale only where that leaves the trace a row or so to each side. */
struct camera hoop_panel_torque(const struct hoop_sheet *sheet, struct rect area, bool has_axis)
{
    const struct hoop_result *result = sheet->result;
    struct lines lines = lines_of(sheet, TORQUE, false);
    const double peak = fmax(-lines.range.low.y, lines.range.high.y);
    const int rows = area.rows - (has_axis ? 3 : 1);
    double limit = 0.0;
    char label[64];

    for (size_t i = 0; i < result->count; i++)
        limit = fmax(limit, hoop_torque_limit(&result->runs[i].scenario.hoop));
    const bool shows_limits = peak == 0.0 || peak * rows >= 2.0 * limit || peak > 0.5 * limit;
    include_level(&lines, shows_limits ? 1.05 * limit : 0.0);
    include_level(&lines, shows_limits ? -1.05 * limit : 0.0);
    snprintf(label, sizeof label, "limit %s%s", number_brief(limit, 3).text,
             shows_limits ? "" : ", off the scale");
    add_guide(&lines, label, COLOUR_BAD);

    const struct camera camera = draw_against_time(sheet, area, "Torque (N m)", &lines, has_axis);
    for (size_t i = 0; i < result->count; i++) {
        const double own = hoop_torque_limit(&result->runs[i].scenario.hoop);
        draw_limit(sheet->canvas, area, &camera, own);
        draw_limit(sheet->canvas, area, &camera, -own);
    }
    return camera;
}

struct camera hoop_panel_speed(const struct hoop_sheet *sheet, struct rect area, bool has_axis)
{
    const double critical = hoop_critical_speed(&sheet->result->runs[0].scenario.hoop);
    struct lines lines = lines_of(sheet, SPEED, false);

    include_level(&lines, 0.0);
    include_level(&lines, 1.05 * critical);
    add_guide(&lines, "critical", COLOUR_WARNING);
    const struct camera camera = draw_against_time(sheet, area, "Speed (m/s)", &lines, has_axis);
    plot_level(sheet->canvas, &camera, critical, COLOUR_WARNING);
    return camera;
}

struct camera hoop_panel_terms(const struct hoop_sheet *sheet, struct rect area, bool has_axis)
{
    const struct hoop_run *run = &sheet->result->runs[0];
    const struct hoop_sample *samples = run->trace.samples;
    const size_t count = samples_until(&run->trace, sheet->until);
    const double gains[] = {run->last.gains.kp, run->last.gains.ki, run->last.gains.kd};
    const struct series terms[] = {
        {"P", colour_series(1), STROKE_STARS, SERIES_POINTS(samples, count, time, terms.p)},
        {"I", colour_series(2), STROKE_RINGS, SERIES_POINTS(samples, count, time, terms.i)},
        {"D", colour_series(3), STROKE_LINE, SERIES_POINTS(samples, count, time, terms.d)},
    };
    struct lines lines = {.range = plot_range(terms, COUNT_OF(terms))};

    for (size_t i = 0; i < COUNT_OF(terms); i++)
        if (gains[i] != 0.0)
            lines.items[lines.count++] = terms[i];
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
