#include "modes/hoop/loop_views.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "plot/chart.h"
#include "sim/hoop/poles.h"
#include "sim/hoop/response.h"

/* The runs, and a faint copy of each from before the last change. */
struct curves {
    struct curve {
        const struct hoop_scenario *scenario;
        const char *label;
        struct style style;
        bool is_previous;
    } items[2 * HOOP_MOST_SCENARIOS];
    size_t count;
};

static struct curves curves_of(const struct hoop_panel_context *context)
{
    const struct hoop_result *result = context->result;
    const struct hoop_result *previous = context->view->previous;
    struct curves curves = {.count = 0};

    if (previous && previous->count == 1 && !pid_is_off(previous->runs[0].scenario.gains))
        curves.items[curves.count++] =
            (struct curve){&previous->runs[0].scenario, "before",
                           STYLE(COLOUR_FAINT, .line = LINE_DOTS, .z_order = Z_GUIDE), true};
    for (size_t i = 0; i < result->count; i++)
        if (!pid_is_off(result->runs[i].scenario.gains))
            curves.items[curves.count++] = (struct curve){
                &result->runs[i].scenario, result->names[i], style_of_series((int)i), false};
    return curves;
}

static bool has_a_loop(const struct curves *curves)
{
    return curves->count > 0 && !curves->items[curves->count - 1].is_previous;
}

struct camera hoop_draw_no_loop(const struct hoop_panel_context *context, struct rect area)
{
    const struct pane pane = pane_of_cells(context->drawing, area);
    draw_label(&pane, STYLE(COLOUR_WARNING), vec2(area.cols / 2.0, area.rows / 2.0), ANCHOR_MIDDLE,
               "%s",
               context->result->runs[0].scenario.external
                   ? "This view is worked out from the gains, and a program has none."
                   : "With no gains there is no loop to show.");
    return pane.camera;
}

struct points {
    struct vec2 *at;
    size_t count, capacity;
};

static void add_poles(struct points *points, const struct hoop_loop *loop, struct pid_gains gains)
{
    struct hoop_poles poles;
    hoop_poles(&poles, loop, gains);
    points->at = memory_reserve(points->at, &points->capacity,
                                points->count + (size_t)poles.count + 1, sizeof *points->at);
    memcpy(points->at + points->count, poles.at, (size_t)poles.count * sizeof *poles.at);
    points->count += (size_t)poles.count;
}

static struct points poles_of(const struct hoop_scenario *scenario)
{
    const struct hoop_loop loop = hoop_loop_of(scenario, scenario->speed);
    struct points points = {0};
    add_poles(&points, &loop, scenario->gains);
    return points;
}

static struct plot_series marks_of(const struct points *points, const char *label,
                                   struct style style)
{
    return (struct plot_series){label, style, FORM_MARKS,
                                SERIES_POINTS(points->at, points->count, x, y)};
}

/* Each sample of delay adds a pole. A longer period with the same lag keeps only the slow ones. */
static struct hoop_loop coarse_loop_of(const struct hoop_scenario *scenario)
{
    struct hoop_scenario coarse = *scenario;
    coarse.period *= fmax(ceil(hoop_scenario_delay_samples(scenario) / 20.0), 1.0);
    const double added_lag = (coarse.period - scenario->period) / 2.0;
    coarse.delay -= added_lag;
    coarse.derivative_filter = fmax(coarse.derivative_filter - added_lag, 0.0);
    return hoop_loop_of(&coarse, coarse.speed);
}

/* The poles as the gain falls to a thirtieth, with `way` -1, or rises thirtyfold, with 1. */
static struct points locus_of(const struct hoop_scenario *scenario, enum hoop_locus locus, int way)
{
    enum { STEPS = 70 };
    const struct hoop_loop loop = coarse_loop_of(scenario);
    const double weight = hoop_weight_torque(&scenario->hoop);
    const double rate = hoop_topple_rate(&scenario->hoop);
    const double typical[] = {weight, weight * rate, weight / rate};
    struct points points = {.at = memory_new(1, sizeof *points.at)};

    for (int i = 1; i <= STEPS; i++) {
        const double share = pow((double)i / STEPS, 1.5);
        const double factor = pow(30.0, way * share);
        struct pid_gains gains = scenario->gains;
        double *each[] = {&gains.kp, &gains.ki, &gains.kd};
        if (locus == HOOP_LOCUS_ALL)
            gains = pid_scaled(gains, factor);
        else if (*each[locus] != 0.0)
            *each[locus] *= factor;
        else if (way > 0)
            *each[locus] = typical[locus] * (factor - 1.0);
        else
            break;
        add_poles(&points, &loop, gains);
    }
    return points;
}

/* The size of the three slowest poles, in steps, so that the axes hold still as a gain changes. */
static double radius_of(const struct points *poles, double radius)
{
    for (size_t i = 0; i < poles->count && i < 3; i++) {
        const double size = hypot(poles->at[i].x, poles->at[i].y);
        if (i < 2 || size < 5.0 * hypot(poles->at[1].x, poles->at[1].y))
            radius = fmax(radius, 5.0 * exp2(ceil(2.0 * log2(1.2 * size / 5.0)) / 2.0));
    }
    return radius;
}

struct camera hoop_draw_poles(const struct hoop_panel_context *context, struct rect area)
{
    static const char *const labels[][2] = {{"lower Kp", "higher Kp"},
                                            {"lower Ki", "higher Ki"},
                                            {"lower Kd", "higher Kd"},
                                            {"lower gains", "higher gains"}};
    static const char run_marks[] = "Xo*#^v";
    const struct hoop_result *result = context->result;
    const struct hoop_result *previous = context->view->previous;
    struct points points[HOOP_MOST_SCENARIOS + 3];
    struct plot_series series[COUNT_OF(points)];
    size_t count = 0;
    double radius = 0.0;
    if (result->runs[0].scenario.external)
        return hoop_draw_no_loop(context, area);

    for (int way = -1; result->count == 1 && way <= 1; way += 2, count++) {
        points[count] = locus_of(&result->runs[0].scenario, result->locus, way);
        series[count] = marks_of(&points[count], labels[result->locus][way > 0],
                                 STYLE(colour_series(way > 0 ? 1 : 2), .z_order = Z_SCENERY,
                                       .ascii = way > 0 ? '+' : '.'));
    }
    if (previous && result->count == 1) {
        points[count] = poles_of(&previous->runs[0].scenario);
        series[count] = marks_of(&points[count], "before", STYLE(COLOUR_DEFAULT, .ascii = 'o'));
        count++;
    }
    for (size_t i = 0; i < result->count; i++, count++) {
        points[count] = poles_of(&result->runs[i].scenario);
        series[count] = marks_of(&points[count], result->names[i],
                                 STYLE(colour_series((int)i), .z_order = Z_MARK, .is_bold = true,
                                       .ascii = run_marks[i % (sizeof run_marks - 1)]));
        radius = radius_of(&points[count], radius);
    }
    double right = 0.3 * radius;
    for (size_t i = count - result->count; i < count; i++)
        right = fmax(right, 1.2 * points[i].at[0].x);

    const struct chart chart = {
        .y_label = "Poles, imaginary part (rad/s)",
        .x_label = "real part (1/s)",
        .series = series,
        .series_count = count,
        .range = {{-1.2 * radius, -radius}, {right, radius}},
        .viewport = context->viewport,
    };
    const struct pane pane = chart_draw(context->drawing, area, &chart);
    chart_horizontal(&pane, COLOUR_FAINT, 0.0);
    chart_vertical(&pane, COLOUR_BAD, 0.0);
    draw_label(&pane, STYLE(COLOUR_BAD, .z_order = Z_GUIDE), vec2(0.03 * radius, -0.9 * radius),
               ANCHOR_LEFT, "unstable");
    for (size_t i = 0; i < count; i++)
        free(points[i].at);
    return pane.camera;
}

/* A ring on a curve, with a label beside it: above it in a figure, where it hides nothing. */
static void mark_point(const struct pane *pane, struct vec2 at, const char *before, double value,
                       const char *after)
{
    const struct style style =
        STYLE(COLOUR_ACCENT, .z_order = Z_MARK, .ascii = 'o', .is_bold = true);
    const bool is_at_edge = at.x > pane_visible(pane).high.x / 3.0;
    const struct vec2 offset = {is_at_edge ? -1.0 : 1.0,
                                drawing_is_figure(pane->drawing) ? -0.8 : 0.0};
    draw_mark(pane, style, at);
    draw_label(pane, style, pane_unproject(pane, vec2_add(pane_project(pane, at), offset)),
               is_at_edge ? ANCHOR_RIGHT : ANCHOR_LEFT, " %s%s%s ", before,
               number_brief(value, 3).text, after);
}

/* The margins are the gaps between a curve and its guide, where the other curve crosses its own. */
static void mark_margins(const struct hoop_margins *margins, const struct pane *gain,
                         const struct pane *phase)
{
    const double factors[] = {margins->gain_low, margins->gain_high};
    const double frequencies[] = {margins->low_frequency, margins->high_frequency};
    const double lowest = 1.05 * pane_visible(gain).low.x;
    for (int i = 0; i < 2; i++)
        if (factors[i] > 0.0)
            mark_point(gain, vec2(fmax(frequencies[i], lowest), -20.0 * log10(factors[i])), "x",
                       factors[i], "");
    if (isnan(margins->crossover))
        return;
    const double degrees = to_degrees(margins->phase);
    chart_vertical(gain, COLOUR_ACCENT, margins->crossover);
    chart_vertical(phase, COLOUR_ACCENT, margins->crossover);
    mark_point(phase, vec2(margins->crossover, degrees - 180.0), "", degrees, " deg");
}

struct camera hoop_draw_bode(const struct hoop_panel_context *context, struct rect area)
{
    const struct curves curves = curves_of(context);
    if (!has_a_loop(&curves))
        return hoop_draw_no_loop(context, area);

    struct hoop_bode *bodes = memory_new(curves.count, sizeof *bodes);
    struct plot_series gains[COUNT_OF(curves.items)];
    struct plot_series phases[COUNT_OF(curves.items)];
    for (size_t i = 0; i < curves.count; i++) {
        const struct curve *curve = &curves.items[i];
        const struct hoop_loop loop = hoop_loop_of(curve->scenario, curve->scenario->speed);
        hoop_bode(&bodes[i], &loop, curve->scenario->gains);
        gains[i] = (struct plot_series){curve->label,
                                        curve->style,
                                        .x = bodes[i].frequency,
                                        .y = bodes[i].gain_db,
                                        .stride = sizeof(double),
                                        .count = HOOP_BODE_POINTS};
        phases[i] = gains[i];
        phases[i].label = NULL;
        phases[i].y = bodes[i].phase;
        phases[i].y_unit = to_degrees(1.0);
    }
    struct chart chart = {.y_label = "Open loop, gain (dB)",
                          .series = gains,
                          .series_count = curves.count,
                          .range = chart_range(gains, curves.count),
                          .log_x = true,
                          .viewport = context->viewport};
    chart.range.low.y = clamp(chart.range.low.y, -40.0, -10.0);
    chart.range.high.y = clamp(chart.range.high.y, 10.0, 60.0);
    const struct pane gain =
        chart_draw(context->drawing, rect_take_top(&area, (area.rows - 2) / 2), &chart);

    chart.y_label = "Phase (deg)";
    chart.x_label = "frequency (rad/s)";
    chart.series = phases;
    chart.range.low.y = -270.0;
    chart.range.high.y = clamp(chart_range(phases, curves.count).high.y, -90.0, 180.0);
    const struct pane phase = chart_draw(context->drawing, area, &chart);
    chart_horizontal(&gain, COLOUR_BAD, 0.0);
    chart_horizontal(&phase, COLOUR_BAD, -180.0);
    if (context->result->count == 1)
        mark_margins(&context->result->margins[0], &gain, &phase);
    free(bodes);
    return gain.camera;
}

struct camera hoop_draw_step(const struct hoop_panel_context *context, struct rect area)
{
    const struct curves curves = curves_of(context);
    if (!has_a_loop(&curves))
        return hoop_draw_no_loop(context, area);

    struct hoop_step_response steps[COUNT_OF(curves.items)];
    struct plot_series series[COUNT_OF(curves.items) + 1];
    struct box range = {{0.0, 0.0}, {context->result->step_duration, 1.1}};
    for (size_t i = 0; i < curves.count && context->result->step_duration == 0.0; i++)
        if (!curves.items[i].is_previous)
            range.high.x =
                fmax(range.high.x, hoop_step_response_duration(curves.items[i].scenario));
    for (size_t i = 0; i < curves.count; i++) {
        const struct curve *curve = &curves.items[i];
        steps[i] = hoop_step_response(curve->scenario, range.high.x);
        series[i] = (struct plot_series){curve->label, curve->style,
                                         SERIES_POINTS(steps[i].points, steps[i].count, x, y)};
        /* A response that runs away leaves the plot. */
        const double most = isnan(steps[i].final) ? 5.0 : INFINITY;
        const struct box own = chart_range(&series[i], 1);
        if (!curve->is_previous) {
            range.low.y = fmin(range.low.y, own.low.y < -0.2 ? fmax(own.low.y, 2.0 - most) : 0.0);
            range.high.y = fmax(range.high.y, fmin(own.high.y, most));
        }
    }
    series[curves.count] =
        (struct plot_series){"target", STYLE(COLOUR_FAINT), FORM_HORIZONTAL, .level = 1.0};
    const struct chart chart = {.y_label = "Lean / target, after a small step",
                                .x_label = "time (s)",
                                .series = series,
                                .series_count = curves.count + 1,
                                .range = range,
                                .viewport = context->viewport};
    const struct pane pane = chart_draw(context->drawing, area, &chart);
    for (size_t i = 0; i < curves.count; i++)
        free(steps[i].points);
    return pane.camera;
}
