#include "modes/roll/game_view.h"

#include "base/maths.h"
#include "modes/roll/scenery.h"
#include "plot/gauge.h"

/* A course that would need more metres to a column than this many radii is shown in parts. */
#define WIDEST_COLUMN 12.0

enum { HEADING_ROWS = 2 };

static struct camera camera_for(struct rect area, const struct parking *parking, double *stretch)
{
    const struct parking_rules *rules = parking->rules;
    const struct roll_track *track = rules->trial.physics.track;
    const struct roll_terrain *terrain = track->terrain;
    const double first = fmin(rules->trial.release.x, rules->goal_from);
    const double last = fmax(rules->trial.release.x, rules->goal_to);
    const double margin = (roll_terrain_is_sine(terrain) ? 0.2 : 1.0) * (last - first);
    double left = fmax(first - margin, roll_terrain_left(terrain) - 0.02 * margin);
    const double right = fmin(last + margin, roll_terrain_right(terrain) + 0.02 * margin);
    const double width = fmin(right - left, WIDEST_COLUMN * track->radius * max_int(area.cols, 40));
    const double x = parking->ball.centre.x;

    if (width < right - left || x < left || x > right)
        left = roll_view_centre(x, width) - 0.5 * width;

    struct box wanted = roll_terrain_bounds(terrain, left, left + width);
    wanted.high.y += 0.25 * box_size(wanted).y + 2.0 * track->radius;
    return camera_stretch(area, roll_visible_box(area, wanted, track, stretch), NULL);
}

static void draw_goal(const struct pane *pane, const struct parking_rules *rules)
{
    const struct roll_terrain *terrain = rules->trial.physics.track->terrain;
    const struct rect area = pane->camera.area;
    const int first = max_int(camera_cell(&pane->camera, vec2(rules->goal_from, 0.0)).x, area.x);
    const int last =
        min_int(camera_cell(&pane->camera, vec2(rules->goal_to, 0.0)).x, area.x + area.cols);

    /* The same view, through a window as wide as the goal. */
    struct pane zone = *pane;
    zone.camera.area = (struct rect){first, area.y, max_int(last + 1 - first, 0), area.rows};
    zone.camera.centre.x = pane_unproject(pane, vec2(first + 0.5 * zone.camera.area.cols, 0.0)).x;
    roll_draw_ground(&zone, colour_muted(COLOUR_GREEN), terrain);
    roll_draw_flag(pane, terrain, rules->goal_from, 1);
    roll_draw_flag(pane, terrain, rules->goal_to, -1);
}

/* With an arrow behind it, for as long as it is pushed. */
static void draw_body(const struct pane *pane, const struct roll_track *track,
                      const struct roll_ball *ball)
{
    const struct box body = roll_draw_body(pane, track, ball);
    const struct vec2 behind = {ball->push > 0.0 ? body.low.x - 1.0 : body.high.x + 1.0,
                                box_centre(body).y};
    if (ball->push != 0.0 && ball->mode != ROLL_BALL_FLYING)
        draw_mark(pane,
                  STYLE(COLOUR_ACCENT, .z_order = Z_MOVER, .ascii = ball->push > 0.0 ? '>' : '<',
                        .is_bold = true),
                  pane_unproject(pane, behind));
}

static void draw_gauges(struct canvas *row, const struct parking *parking, double mass)
{
    const double left = parking_energy_left(parking);
    const double share = left > 0.0 ? left / parking->rules->energy_budget : 0.0;
    const int width = clamp_int(row->cols / 4, 8, 40);
    const double speed = vec2_length(parking->ball.velocity);
    int x = canvas_text(row, 0, 0, ink(COLOUR_DEFAULT), "energy ");

    gauge_draw(row, (struct rect){x, 0, width, 1}, 0.0, share,
               ink(share > 0.25 ? COLOUR_GOOD : COLOUR_BAD));
    x = canvas_printf(row, x + width, 0, ink(COLOUR_DEFAULT), " %4.1f J  %4.1f m/s  ", mass * left,
                      speed);

    const int side = parking_side(parking);
    const double x_now = roll_ball_x(&parking->ball, &parking->rules->trial.physics);
    if (side == 0)
        canvas_text(row, x, 0, ink_bold(COLOUR_GOAL),
                    parking->state == PARKING_WON ? "in the goal" : "stop here!");
    else
        canvas_printf(row, x, 0, ink(COLOUR_DEFAULT), "goal %.1f m to the %s",
                      side < 0 ? parking->rules->goal_from - x_now
                               : x_now - parking->rules->goal_to,
                      side < 0 ? "right" : "left");
}

static void draw_heading(struct canvas *row, const struct parking *parking, const char *name,
                         const struct game_view *view, double stretch)
{
    int x = canvas_printf(row, 0, 0, ink_bold(COLOUR_ACCENT), "%6.1f s  ", parking->ball.time);

    if (!isnan(view->best))
        x = canvas_printf(row, x, 0, ink(COLOUR_DEFAULT), "best %.2f s  ", view->best);
    if (view->label)
        x = canvas_text(row, x, 0, ink_reverse(COLOUR_ACCENT), view->label) + 2;
    x = canvas_text(row, x, 0, ink_bold(COLOUR_DEFAULT), name);
    if (stretch != 1.0)
        canvas_printf(row, x, 0, ink(COLOUR_FAINT), ", %s", roll_stretch_note(stretch).text);
}

void roll_draw_parking(struct canvas *canvas, const struct parking *parking, const char *name,
                       double mass, const struct game_view *view)
{
    const struct roll_track *track = parking->rules->trial.physics.track;
    struct rect area = canvas_bounds(canvas);
    struct canvas heading = canvas_window(canvas, rect_take_top(&area, 1));
    struct canvas gauges = canvas_window(canvas, rect_take_top(&area, 1));
    double stretch = 1.0;
    const struct pane pane =
        pane_of(drawing_on_canvas(canvas), camera_for(area, parking, &stretch));

    draw_heading(&heading, parking, name, view, stretch);
    draw_gauges(&gauges, parking, mass);
    roll_draw_ground(&pane, COLOUR_GROUND, track->terrain);
    draw_goal(&pane, parking->rules);
    draw_body(&pane, track, &parking->ball);
    drawing_free(pane.drawing);
}

int roll_body_column(const struct parking *parking, struct point screen)
{
    const struct rect area = {0, HEADING_ROWS, screen.x, max_int(screen.y - HEADING_ROWS, 0)};
    double stretch = 1.0;
    const struct camera camera = camera_for(area, parking, &stretch);

    return camera_cell(&camera, parking->ball.centre).x;
}
