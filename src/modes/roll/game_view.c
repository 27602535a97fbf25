#include "modes/roll/game_view.h"

#include "base/maths.h"
#include "canvas/blocks.h"
#include "modes/roll/scenery.h"

/* A course that would need more metres to a column than this many radii is shown in parts. */
#define WIDEST_COLUMN 12.0

enum { HEADING_ROWS = 2, ROWS_FOR_A_LARGE_BODY = 18 };

static struct camera frame(struct rect area, const struct challenge *challenge, double *stretch)
{
    const struct challenge_rules *rules = challenge->rules;
    const struct track *track = rules->trial.physics.track;
    const struct terrain *terrain = track->terrain;
    const double first = fmin(rules->trial.release.x, rules->goal_from);
    const double last = fmax(rules->trial.release.x, rules->goal_to);
    const double margin = (terrain_is_sine(terrain) ? 0.2 : 1.0) * (last - first);
    double left = fmax(first - margin, terrain_left(terrain) - 0.02 * margin);
    const double right = fmin(last + margin, terrain_right(terrain) + 0.02 * margin);
    const double width = fmin(right - left, WIDEST_COLUMN * track->radius * max_int(area.cols, 40));
    const double x = challenge->ball.centre.x;

    if (width < right - left || x < left || x > right)
        left = scenery_follow(x, width) - 0.5 * width;

    struct box wanted = terrain_bounds(terrain, left, left + width);
    wanted.high.y += 0.25 * box_size(wanted).y + 2.0 * track->radius;
    return camera_stretch(area, scenery_frame(area, wanted, track, stretch), NULL);
}

static void draw_goal(struct canvas *canvas, const struct camera *camera,
                      const struct challenge_rules *rules)
{
    const struct terrain *terrain = rules->trial.physics.track->terrain;
    const int first = camera_cell(camera, vec2(rules->goal_from, 0.0)).x;
    const int last = camera_cell(camera, vec2(rules->goal_to, 0.0)).x;

    for (int x = max_int(first, 0); x <= min_int(last, canvas->cols - 1); x++) {
        const double middle = camera_unproject(camera, vec2(x + 0.5, 0.0)).x;
        const int y = scenery_cell_on_ground(camera, terrain, middle).y + 1;
        canvas_put(canvas, x, y, canvas_get(canvas, x, y).glyph, ink(COLOUR_GOAL));
    }
    scenery_draw_flag(canvas, camera, terrain, rules->goal_from, 1);
    scenery_draw_flag(canvas, camera, terrain, rules->goal_to, -1);
}

static bool is_ground(const struct canvas *canvas, int x, int y)
{
    return canvas_get(canvas, x, y).ink.fore == COLOUR_GROUND;
}

/* By how many columns a large body must stand off a wall beside it. */
static int clearance_from_walls(const struct canvas *canvas, struct point centre)
{
    int shift = 0;
    for (int x = 1; x <= 2; x++)
        shift +=
            is_ground(canvas, centre.x - x, centre.y) - is_ground(canvas, centre.x + x, centre.y);
    return shift;
}

/* It stands where the small one would. Its rim gives way to the ground and the flags. */
static void draw_large_body(struct canvas *canvas, struct point centre, const struct ball *ball)
{
    static const char *const rim[] = {" .-. ", "(   )", " `-' "};
    const struct ink bold = ink_ranked(ink_bold(COLOUR_BODY), PRIORITY_URGENT);

    for (int y = -1; y <= 1; y++)
        for (int x = -2; x <= 2; x++)
            if (rim[y + 1][x + 2] != ' ' &&
                canvas_get(canvas, centre.x + x, centre.y + y).glyph == ' ')
                canvas_put(canvas, centre.x + x, centre.y + y, (uint32_t)rim[y + 1][x + 2], bold);
    canvas_put(canvas, centre.x, centre.y, (uint32_t)scenery_spoke(ball), bold);
}

/* With an arrow behind it, for as long as it is pushed. */
static void draw_body(struct canvas *canvas, const struct camera *camera, const struct track *track,
                      const struct ball *ball)
{
    const struct rect area = camera->area;
    const int push = (int)sign(ball->push);
    struct point cell = camera_cell(camera, scenery_raised(camera, track, ball));
    int half_width = 1;

    if (scenery_is_to_scale(camera, track))
        half_width = floor_int(track->radius * camera->scale.x) + 1;
    if (half_width == 1 && area.rows >= ROWS_FOR_A_LARGE_BODY && cell.y - 2 >= area.y) {
        half_width = 2;
        cell.y--;
        cell.x += clearance_from_walls(canvas, cell);
        draw_large_body(canvas, cell, ball);
    } else {
        scenery_draw_body(canvas, camera, track, ball, ink_bold(COLOUR_BODY));
    }

    const int x = cell.x - push * (half_width + 1);
    if (push != 0 && ball->mode != BALL_FLY && rect_contains(area, x, cell.y))
        canvas_put(canvas, x, cell.y, push > 0 ? '>' : '<',
                   ink_ranked(ink_bold(COLOUR_ACCENT), PRIORITY_URGENT));
}

static void draw_gauges(struct canvas *row, const struct challenge *challenge, double mass)
{
    const double left = challenge_energy(challenge);
    const double share = left > 0.0 ? left / challenge->rules->store : 0.0;
    const int width = clamp_int(row->cols / 4, 8, 40);
    const int full = floor_int(ceil(share * width));
    const double speed = vec2_length(challenge->ball.velocity);
    int x = canvas_text(row, 0, 0, ink(COLOUR_DEFAULT), "energy ");

    canvas_fill(row, (struct rect){x, 0, width, 1}, canvas_glyph(row, '.', LIGHT_SHADE),
                ink(COLOUR_FAINT));
    canvas_fill(row, (struct rect){x, 0, full, 1}, canvas_glyph(row, '=', FULL_BLOCK),
                ink(share > 0.25 ? COLOUR_GOOD : COLOUR_BAD));
    x = canvas_printf(row, x + width, 0, ink(COLOUR_DEFAULT), " %4.1f J  %4.1f m/s  ", mass * left,
                      speed);

    const int side = challenge_side(challenge);
    const double x_now = ball_x(&challenge->ball, &challenge->rules->trial.physics);
    if (side == 0)
        canvas_text(row, x, 0, ink_bold(COLOUR_GOAL),
                    challenge->state == CHALLENGE_WON ? "in the goal" : "stop here!");
    else
        canvas_printf(row, x, 0, ink(COLOUR_DEFAULT), "goal %.1f m to the %s",
                      side < 0 ? challenge->rules->goal_from - x_now
                               : x_now - challenge->rules->goal_to,
                      side < 0 ? "right" : "left");
}

static void draw_heading(struct canvas *row, const struct challenge *challenge, const char *name,
                         const struct game_view *view, double stretch)
{
    int x = canvas_printf(row, 0, 0, ink_bold(COLOUR_ACCENT), "%6.1f s  ", challenge->ball.time);

    if (!isnan(view->best))
        x = canvas_printf(row, x, 0, ink(COLOUR_DEFAULT), "best %.2f s  ", view->best);
    if (view->label)
        x = canvas_text(row, x, 0, ink_reverse(COLOUR_ACCENT), view->label) + 2;
    x = canvas_text(row, x, 0, ink_bold(COLOUR_DEFAULT), name);
    canvas_text(row, x, 0, ink(COLOUR_FAINT), scenery_stretch_note(stretch).text);
}

void roll_draw_challenge(struct canvas *canvas, const struct challenge *challenge, const char *name,
                         double mass, const struct game_view *view)
{
    const struct track *track = challenge->rules->trial.physics.track;
    struct rect area = canvas_bounds(canvas);
    struct canvas heading = canvas_window(canvas, rect_take_top(&area, 1));
    struct canvas gauges = canvas_window(canvas, rect_take_top(&area, 1));
    double stretch = 1.0;
    const struct camera camera = frame(area, challenge, &stretch);

    draw_heading(&heading, challenge, name, view, stretch);
    draw_gauges(&gauges, challenge, mass);
    scenery_draw_ground(canvas, &camera, track->terrain);
    draw_goal(canvas, &camera, challenge->rules);
    draw_body(canvas, &camera, track, &challenge->ball);
}

int roll_body_column(const struct challenge *challenge, struct point screen)
{
    const struct rect area = {0, HEADING_ROWS, screen.x, max_int(screen.y - HEADING_ROWS, 0)};
    double stretch = 1.0;
    const struct camera camera = frame(area, challenge, &stretch);

    return camera_cell(&camera, challenge->ball.centre).x;
}
