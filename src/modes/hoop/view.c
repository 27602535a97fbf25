#include "modes/hoop/view.h"

#include "base/maths.h"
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

static void draw_figure(const struct hoop_sheet *sheet, struct rect area)
{
    const struct hoop_run *run = &sheet->result->runs[0];
    const struct hoop_sample now = hoop_trace_at(&run->trace, sheet->view->time);
    struct canvas title = canvas_window(sheet->canvas, rect_take_top(&area, 1));

    canvas_printf(&title, 2, 0, ink_bold(COLOUR_ACCENT), "%+5.1f deg  %.2f m/s",
                  to_degrees(now.state.lean), hoop_speed(&run->scenario.hoop, &now.state));
    hoop_draw_figure(sheet->canvas, area, &run->scenario.hoop, &now.state,
                     sheet->result->count > 1 ? colour_series(0) : COLOUR_BODY);
}

/* The hoop on a screen; on paper, where it could not move, the speed. With room, both. */
static void draw_side(const struct hoop_sheet *sheet, struct rect area)
{
    const bool has_figure = sheet->view->is_interactive;
    const bool has_speed = !has_figure || area.rows >= 36;
    const int share = area.rows / (1 + has_figure + has_speed);

    if (has_figure)
        draw_figure(sheet, rect_take_top(&area, share + 1));
    if (has_speed)
        hoop_panel_speed(sheet, rect_take_top(&area, share - 1), true);
    hoop_panel_track(sheet, area, NULL);
}

static bool is_controlled(const struct hoop_scenario *scenario)
{
    const struct pid_gains *gains = &scenario->gains;
    return scenario->adaptive || gains->kp != 0.0 || gains->ki != 0.0 || gains->kd != 0.0;
}

static struct camera draw_all(const struct hoop_sheet *sheet, struct rect area)
{
    if (area.cols >= 70 && area.rows >= 10) {
        draw_side(sheet, rect_take_right(&area, area.cols / 3));
        rect_take_right(&area, 2);
    }
    if (area.rows < 10)
        return hoop_panel_lean(sheet, area, true);

    /* The lowest panel has two more rows, for the time axis. */
    const bool has_terms = sheet->result->count == 1 &&
                           is_controlled(&sheet->result->runs[0].scenario) && area.rows >= 15;
    const int share = has_terms ? (area.rows - 2) * 3 / 10 : (area.rows - 2) * 2 / 5;
    if (has_terms)
        hoop_panel_terms(sheet, rect_take_bottom(&area, share + 2), true);
    hoop_panel_torque(sheet, rect_take_bottom(&area, has_terms ? share + 1 : share + 2),
                      !has_terms);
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
