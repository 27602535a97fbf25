#include "modes/hoop/view.h"

#include "base/maths.h"
#include "base/memory.h"
#include "modes/hoop/figure.h"
#include "modes/hoop/gain_map.h"
#include "modes/hoop/panels.h"
#include "modes/hoop/result.h"

/* The result's window, lengthened to keep a cursor in sight while that is on its way. */
static double time_shown(const struct hoop_result *result, const struct view *view)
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

static void draw_figure(const struct hoop_sheet *sheet, struct rect area)
{
    const struct hoop_run *run = &sheet->result->runs[0];
    const int factor = magnification(run);
    union hoop_state now = hoop_trace_at(&run->trace, sheet->view->time).state;
    struct canvas title = canvas_window(sheet->canvas, rect_take_top(&area, 1));

    const int x = canvas_printf(&title, 0, 0, ink_bold(COLOUR_ACCENT), "%5.1f deg",
                                hoop_to_tenths(to_degrees(now.lean)));
    if (factor > 1)
        canvas_printf(&title, x, 0, ink(COLOUR_FAINT), ", drawn x%d", factor);
    now.lean *= factor;
    hoop_draw_figure(sheet->canvas, area, &run->scenario.hoop, &now,
                     ink_bold(sheet->result->count > 1 ? colour_series(0) : COLOUR_BODY));
}

static bool is_controlled(const struct hoop_result *result)
{
    for (size_t i = 0; i < result->count; i++) {
        const struct pid_gains *gains = &result->runs[i].last.gains;
        if (gains->kp != 0.0 || gains->ki != 0.0 || gains->kd != 0.0)
            return true;
    }
    return false;
}

/* The hoop on a screen; on paper, where it could not move, the speed. With room, both. */
static void draw_side(const struct hoop_sheet *sheet, struct rect area)
{
    const bool has_figure = sheet->view->is_interactive;
    const bool has_speed = is_controlled(sheet->result) && (!has_figure || area.rows >= 36);
    const int share = area.rows / (1 + has_figure + has_speed);
    struct hoop_sheet whole = *sheet;

    whole.until = hoop_result_duration(sheet->result);
    if (has_figure)
        draw_figure(sheet, rect_take_top(&area, share + 1));
    if (has_speed)
        hoop_panel_speed(&whole, rect_take_top(&area, share - 1), true);
    hoop_panel_track(sheet, area, NULL);
}

/* Below the lean goes what holds the hoop up: the controller, or without one the speed. */
static struct camera draw_all(const struct hoop_sheet *sheet, struct rect area)
{
    if (area.cols >= 70 && area.rows >= 10) {
        draw_side(sheet, rect_take_right(&area, area.cols / 3));
        rect_take_right(&area, 2);
    }
    if (area.rows < 10)
        return hoop_panel_lean(sheet, area, true);

    /* The lowest panel has two more rows, for the time axis. */
    const int rows = area.rows - 2;
    if (!is_controlled(sheet->result)) {
        hoop_panel_speed(sheet, rect_take_bottom(&area, rows * 2 / 5 + 2), true);
    } else if (sheet->result->count > 1 || area.rows < 15) {
        hoop_panel_torque(sheet, rect_take_bottom(&area, rows * 2 / 5 + 2), true);
    } else {
        hoop_panel_terms(sheet, rect_take_bottom(&area, (rows - 1) / 3 + 2), true);
        hoop_panel_torque(sheet, rect_take_bottom(&area, rows * 3 / 10 + 1), false);
    }
    return hoop_panel_lean(sheet, area, false);
}

static struct camera draw_map(const struct hoop_sheet *sheet, struct rect area)
{
    if (area.cols >= 130) {
        hoop_panel_lean(sheet, rect_take_right(&area, area.cols * 2 / 5), true);
        rect_take_right(&area, 2);
    }
    return hoop_draw_gain_map(sheet->canvas, area, sheet->result, sheet->view);
}

struct camera hoop_draw(const void *solved, const struct view *view, struct canvas *canvas)
{
    const struct hoop_result *result = solved;
    struct hoop_sheet sheet = {canvas, result, view, time_shown(result, view), &view->lens};
    struct rect area = canvas_bounds(canvas);

    switch (hoop_result_page(result, view)) {
    case HOOP_PAGE_MAP:
        sheet.lens = NULL;
        return draw_map(&sheet, area);
    case HOOP_PAGE_LEAN:
        return hoop_panel_lean(&sheet, area, true);
    case HOOP_PAGE_TORQUE:
        if (result->count > 1)
            return hoop_panel_torque(&sheet, area, true);
        hoop_panel_terms(&sheet, rect_take_bottom(&area, area.rows / 2 + 1), true);
        return hoop_panel_torque(&sheet, area, false);
    case HOOP_PAGE_SPEED:
        sheet.until = hoop_result_duration(result);
        hoop_panel_speed(&sheet, rect_take_bottom(&area, area.rows / 2 + 1), true);
        return hoop_panel_lean(&sheet, area, false);
    case HOOP_PAGE_TRACK:
        return hoop_panel_track(&sheet, area, &view->lens);
    default:
        return draw_all(&sheet, area);
    }
}
