#include "modes/hoop/view.h"

#include "base/maths.h"
#include "base/memory.h"
#include "modes/hoop/gain_map.h"
#include "modes/hoop/loop_views.h"
#include "modes/hoop/panels.h"
#include "modes/hoop/result.h"
#include "modes/hoop/scenery.h"

/* The result's window, lengthened to keep a cursor in sight while that is on its way. */
static double time_shown(const struct hoop_result *result, const struct study_view *view)
{
    const double duration = hoop_result_duration(result);
    double shown = result->window;

    if (view->layers & HOOP_LAYER_WHOLE_RUN || shown <= 0.0)
        return duration;
    while (view->time > shown && view->time < duration)
        shown *= 2.0;
    return fmin(shown, duration);
}

/* A few degrees would not move the drawing, so a run that never leans far is drawn leaning more. */
static int magnification(const struct hoop_run *run)
{
    static const int factors[] = {10, 5, 2};
    for (size_t i = 0; i < COUNT_OF(factors); i++)
        if (factors[i] * run->peak_lean <= to_radians(45.0))
            return factors[i];
    return 1;
}

static void draw_hoop(const struct hoop_panel_context *context, struct rect area)
{
    const struct hoop_run *run = &context->result->runs[0];
    const int factor = magnification(run);
    union hoop_state now = hoop_trace_at(&run->trace, context->view->time).state;
    struct rect title = rect_take_top(&area, 1);

    draw_text(context->drawing, &title, STYLE(COLOUR_ACCENT, .is_bold = true), "%5.1f deg",
              hoop_to_tenths(to_degrees(now.lean)));
    if (factor > 1)
        draw_text(context->drawing, &title, STYLE(COLOUR_FAINT), ", drawn x%d", factor);
    now.lean *= factor;
    hoop_draw_scenery(context->drawing, area, &run->scenario.hoop, &now,
                      STYLE(context->result->count > 1 ? colour_series(0) : COLOUR_BODY,
                            .line = LINE_HEAVY, .is_bold = true));
}

static bool is_controlled(const struct hoop_result *result)
{
    for (size_t i = 0; i < result->count; i++) {
        if (result->runs[i].scenario.external || !pid_is_off(result->runs[i].last.gains))
            return true;
    }
    return false;
}

static bool has_terms(const struct hoop_result *result)
{
    return result->count == 1 && !result->runs[0].scenario.external;
}

static bool changes_speed(const struct hoop_result *result)
{
    for (size_t i = 0; i < result->count; i++) {
        const struct hoop_run *run = &result->runs[i];
        const double first = result->runs[0].scenario.speed;
        const double least = 0.02 * hoop_critical_speed(&run->scenario.hoop);
        if (fabs(hoop_speed(&run->scenario.hoop, &run->last.state) - first) > least ||
            fabs(run->scenario.speed - first) > least)
            return true;
    }
    return false;
}

/*
 * The hoop on a screen, its speed if that changes, and its track if it has one. With none of them,
 * the other plots keep the room.
 */
static void draw_side(const struct hoop_panel_context *context, struct rect *rest)
{
    const struct hoop_result *result = context->result;
    const bool has_track = hoop_has_track(result);
    const bool has_hoop = context->view->is_interactive && (has_track || result->count == 1);
    const bool has_speed = is_controlled(result) && changes_speed(result) &&
                           (!has_hoop || !has_track || rest->rows >= 36);
    int panels = has_hoop + has_speed + has_track;
    if (panels == 0)
        return;

    struct rect area = rect_take_right(rest, rest->cols / 3);
    struct hoop_panel_context whole = *context;
    rect_take_right(rest, 2);
    whole.until = hoop_result_duration(result);
    if (has_hoop)
        draw_hoop(context, rect_take_top(&area, area.rows / panels-- + 1));
    if (has_speed)
        hoop_panel_speed(&whole, rect_take_top(&area, area.rows / panels), true);
    if (has_track)
        hoop_panel_track(context, area, NULL);
}

/* Below the lean goes what holds the hoop up: the controller, or without one the speed. */
static struct camera draw_all(const struct hoop_panel_context *context, struct rect area)
{
    if (area.cols >= 70 && area.rows >= 10)
        draw_side(context, &area);
    if (area.rows < 10)
        return hoop_panel_lean(context, area, true);

    /* The lowest panel has two more rows, for the time axis. */
    const int rows = area.rows - 2;
    if (!is_controlled(context->result)) {
        hoop_panel_speed(context, rect_take_bottom(&area, rows * 2 / 5 + 2), true);
    } else if (!has_terms(context->result) || area.rows < 15) {
        hoop_panel_torque(context, rect_take_bottom(&area, rows * 2 / 5 + 2), true);
    } else {
        hoop_panel_terms(context, rect_take_bottom(&area, (rows - 1) / 3 + 2), true);
        hoop_panel_torque(context, rect_take_bottom(&area, rows * 3 / 10 + 1), false);
    }
    return hoop_panel_lean(context, area, false);
}

static struct camera draw_map(const struct hoop_panel_context *context, struct rect area)
{
    if (area.cols >= 130) {
        hoop_panel_lean(context, rect_take_right(&area, area.cols * 2 / 5), true);
        rect_take_right(&area, 2);
    }
    return hoop_draw_gain_map(context->drawing, area, context->result, context->view);
}

struct camera hoop_draw(const void *solved, const struct study_view *view, struct drawing *drawing,
                        struct rect area)
{
    const struct hoop_result *result = solved;
    struct hoop_panel_context context = {drawing, result, view, time_shown(result, view),
                                         &view->viewport};

    switch (hoop_result_page(result, view)) {
    case HOOP_PAGE_MAP:
        context.viewport = NULL;
        if (result->runs[0].scenario.external)
            return hoop_draw_no_loop(&context, area);
        return draw_map(&context, area);
    case HOOP_PAGE_POLES:
        return hoop_draw_poles(&context, area);
    case HOOP_PAGE_BODE:
        return hoop_draw_bode(&context, area);
    case HOOP_PAGE_STEP:
        return hoop_draw_step(&context, area);
    case HOOP_PAGE_LEAN:
        return hoop_panel_lean(&context, area, true);
    case HOOP_PAGE_TORQUE:
        if (!has_terms(result))
            return hoop_panel_torque(&context, area, true);
        hoop_panel_terms(&context, rect_take_bottom(&area, area.rows / 2 + 1), true);
        return hoop_panel_torque(&context, area, false);
    case HOOP_PAGE_SPEED:
        context.until = hoop_result_duration(result);
        hoop_panel_speed(&context, rect_take_bottom(&area, area.rows / 2 + 1), true);
        return hoop_panel_lean(&context, area, false);
    case HOOP_PAGE_TRACK:
        return hoop_panel_track(&context, area, &view->viewport);
    default:
        return draw_all(&context, area);
    }
}
