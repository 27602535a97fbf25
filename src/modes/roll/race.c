/* The lanes of a race between the four bodies. */
#include <stdio.h>

#include "base/maths.h"
#include "modes/roll/panels.h"
#include "modes/roll/scenery.h"

char roll_initial(enum roll_body body)
{
    return "BCSR"[body];
}

/* The time at which a body finished: at the goal, or else over an end. NaN if it never did. */
static double finish_time(const struct roll_run *run)
{
    if (!isnan(run->trial.goal))
        return run->goal_time;
    return run->last.exit != 0 ? run->last.time : NAN;
}

static void describe_racer(const struct roll_panel *panel, enum roll_body body, char *text,
                           size_t size)
{
    static const char *const places[BODY_COUNT] = {"1st", "2nd", "3rd", "4th"};
    const double time = finish_time(&panel->result->runs[body]);
    int ahead = 0;

    for (int other = 0; other < BODY_COUNT; other++)
        ahead += finish_time(&panel->result->runs[other]) < time;
    if (time <= panel->view->time)
        snprintf(text, size, " %s: %s in %.3f s ", roll_body_names[body], places[ahead], time);
    else
        snprintf(text, size, " %s ", roll_body_names[body]);
}

double roll_shown_time(const struct roll_panel *panel)
{
    double time = panel->view->time;

    for (int body = 0; body < BODY_COUNT && panel->result->is_race && !panel->view->is_interactive;
         body++)
        time = fmin(time, finish_time(&panel->result->runs[body]));
    return time;
}

void roll_draw_lanes(const struct roll_panel *panel, struct rect area, const struct camera *side)
{
    const double time = roll_shown_time(panel);

    for (enum roll_body body = 0; (int)body < area.rows; body++) {
        const struct roll_run *run = &panel->result->runs[body];
        const struct ball ball = run_at(run, time);
        const struct rect row = {side->area.x, area.y + (int)body, side->area.cols, 1};
        const struct pane lane = pane_of_cells(panel->drawing, row);
        const struct pane margin =
            pane_of_cells(panel->drawing, (struct rect){row.x - 3, row.y, 3, 1});
        const double start = camera_project(side, run->first.centre).x - row.x;
        const double now = clamp(camera_project(side, ball.centre).x - row.x, 1.5, row.cols - 1.5);
        const enum colour own = colour_series((int)body);
        char text[64];

        describe_racer(panel, body, text, sizeof text);
        draw_badge(&margin, own, vec2(1.5, 0.5), roll_initial(body));
        draw_rule(&lane, STYLE(own), vec2(start, 0.5), vec2(now, 0.5));
        if (!isnan(run->trial.goal)) {
            const double goal = camera_project(side, vec2(run->trial.goal, 0.0)).x - row.x;
            draw_rule(&lane, STYLE(COLOUR_GOAL, .rank = RANK_WALL), vec2(goal, -0.5),
                      vec2(goal, 1.5));
        }
        const bool fits_behind = now > drawing_text_width(panel->drawing, text) + 4.5;
        draw_label(&lane, STYLE(own, .is_badge = drawing_is_figure(panel->drawing)),
                   vec2(fits_behind ? 3.0 : now + 2.0, 0.5), ANCHOR_LEFT, "%s", text);
        if (drawing_is_figure(panel->drawing))
            draw_mark(&lane, STYLE(own, .plain = '@'), vec2(now, 0.5));
        else
            draw_label(&lane, STYLE(own, .is_bold = true), vec2(now, 0.5), ANCHOR_MIDDLE, "(%c)",
                       scenery_spoke(&ball));
    }
}
