/* The lanes of a race between bodies or terrains. */
#include <stdio.h>

#include "base/maths.h"
#include "modes/roll/panels.h"
#include "modes/roll/scenery.h"

char roll_racer_letter(const struct roll_result *result, int racer)
{
    return (roll_races_terrains(result) ? "ABCDEF" : "BCSR")[racer];
}

static void describe_racer(const struct roll_panel *panel, int racer, char *text, size_t size)
{
    static const char *const places[ROLL_MOST_RACERS] = {"1st", "2nd", "3rd", "4th", "5th", "6th"};
    const char *name = roll_racer_name(panel->result, racer);
    const double time = roll_finish_time(panel->result, racer);

    if (time <= panel->view->time)
        snprintf(text, size, " %.30s: %s in %.3f s ", name,
                 places[roll_racers_ahead(panel->result, racer)], time);
    else
        snprintf(text, size, " %.30s ", name);
}

double roll_shown_time(const struct roll_panel *panel)
{
    const struct roll_result *result = panel->result;
    double time = panel->view->time;

    for (int racer = 0; racer < result->racers && result->is_race && !panel->view->is_interactive;
         racer++)
        time = fmin(time, roll_finish_time(result, racer));
    return time;
}

void roll_draw_lanes(const struct roll_panel *panel, struct rect area, const struct camera *side)
{
    const double time = roll_shown_time(panel);

    for (int racer = 0; racer < area.rows; racer++) {
        const struct roll_run *run = &panel->result->runs[racer];
        const struct roll_ball ball = roll_run_at(run, time);
        const struct rect row = {side->area.x, area.y + racer, side->area.cols, 1};
        const struct pane lane = pane_of_cells(panel->drawing, row);
        const struct pane margin =
            pane_of_cells(panel->drawing, (struct rect){row.x - 3, row.y, 3, 1});
        const double start = camera_project(side, run->first.centre).x - row.x;
        const double now = clamp(camera_project(side, ball.centre).x - row.x, 1.5, row.cols - 1.5);
        const enum colour own = colour_series(racer);
        char text[64];

        describe_racer(panel, racer, text, sizeof text);
        draw_badge(&margin, own, vec2(1.5, 0.5), roll_racer_letter(panel->result, racer));
        draw_rule(&lane, STYLE(own), vec2(start, 0.5), vec2(now, 0.5));
        if (!isnan(run->trial.goal)) {
            const double goal = camera_project(side, vec2(run->trial.goal, 0.0)).x - row.x;
            draw_rule(&lane, STYLE(COLOUR_GOAL, .z_order = Z_WALL), vec2(goal, -0.5),
                      vec2(goal, 1.5));
        }
        const bool fits_behind = now > drawing_text_width(panel->drawing, text) + 4.5;
        draw_label(&lane, STYLE(own, .is_badge = drawing_is_figure(panel->drawing)),
                   vec2(fits_behind ? 3.0 : now + 2.0, 0.5), ANCHOR_LEFT, "%s", text);
        if (drawing_is_figure(panel->drawing))
            draw_mark(&lane, STYLE(own, .ascii = '@'), vec2(now, 0.5));
        else
            draw_label(&lane, STYLE(own, .is_bold = true), vec2(now, 0.5), ANCHOR_MIDDLE, "(%c)",
                       roll_spoke_glyph(&ball));
    }
}
