#include "modes/roll/view.h"

#include "modes/roll/panels.h"

/* With fewer rows there is only the side view, and with more, room for two panels below it. */
enum { ROWS_FOR_A_PANEL = 14, ROWS_FOR_TWO_PANELS = 34 };

static struct camera draw_all(struct roll_panel panel, struct rect area)
{
    const struct roll_result *result = panel.result;
    const bool is_tall = area.rows >= ROWS_FOR_TWO_PANELS;
    const bool has_room = area.rows >= ROWS_FOR_A_PANEL;
    const bool has_drift = result->is_euler && (result->is_race ? is_tall : has_room);
    const bool has_bands =
        result->is_race || result->is_euler ? is_tall && !(result->is_race && has_drift) : has_room;
    const int panel_rows = area.rows * (has_bands && has_drift ? 27 : 39) / 100;
    const struct roll_panel fixed = {result, panel.view, panel.drawing, NULL};

    if (has_drift)
        roll_draw_drift(&fixed, rect_take_bottom(&area, panel_rows));
    if (has_bands)
        roll_draw_energy_bands(&fixed, rect_take_bottom(&area, panel_rows));

    const struct rect lanes =
        rect_take_bottom(&area, result->is_race && has_room ? result->racers : 0);
    const struct camera side = roll_draw_side(&panel, area);
    roll_draw_lanes(&fixed, lanes, &side);
    return side;
}

struct camera roll_draw(const void *solved, const struct study_view *view, struct drawing *drawing,
                        struct rect area)
{
    const struct roll_panel panel = {solved, view, drawing, &view->viewport};

    switch (roll_page_of(solved, view)) {
    case ROLL_PAGE_GROUND:
        return roll_draw_side(&panel, area);
    case ROLL_PAGE_ENERGY:
        return roll_draw_energy_curves(&panel, area);
    case ROLL_PAGE_DRIFT:
        return roll_draw_drift(&panel, area);
    default:
        return draw_all(panel, area);
    }
}
