/* The lanes of a race between the four bodies. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "canvas/blocks.h"
#include "modes/roll/panels.h"
#include "modes/roll/scenery.h"

uint32_t roll_initial(enum roll_body body)
{
    return (uint32_t) "BCSR"[body];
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
        struct canvas lane = canvas_window(panel->canvas, row);
        const int start = clamp_int(camera_cell(side, run->first.centre).x - row.x, 0, row.cols);
        const int now = clamp_int(camera_cell(side, ball.centre).x - row.x, 1, row.cols - 2);
        const struct ink own = ink_bold(colour_series((int)body));
        char text[64];

        describe_racer(panel, body, text, sizeof text);
        canvas_put(panel->canvas, row.x - 2, row.y, roll_initial(body),
                   ink_reverse(colour_series((int)body)));
        canvas_fill(&lane, (struct rect){min_int(start, now), 0, abs(now - start), 1},
                    canvas_glyph(&lane, '-', LEVEL_LINE), ink(colour_series((int)body)));
        if (!isnan(run->trial.goal))
            canvas_put(&lane, camera_cell(side, vec2(run->trial.goal, 0.0)).x - row.x, 0,
                       canvas_glyph(&lane, '|', UPRIGHT_LINE), ink_bold(COLOUR_GOAL));
        canvas_text(&lane, now > (int)strlen(text) + 4 ? 3 : now + 2, 0, ink(COLOUR_DEFAULT), text);
        canvas_printf(&lane, now - 1, 0, own, "(%c)", scenery_spoke(&ball));
    }
}
