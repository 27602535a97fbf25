#include "modes/board/tunnelling.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/board/obstacle.h"

#define BALL_RADIUS 1.5
#define SHOW_SECONDS 2.0

static const struct box wall = {{10.0, 10.0}, {11.0, 20.0}};
static const struct vec2 from = {5.0, 15.0};
static const struct vec2 to = {16.0, 15.0};

struct tunnelling {
    double radius;
    bool ends_hit, sweep_hits;
    struct board_contact contact;
    struct vec2 touch; /* where the sweep stops the centre */
};

static void *solve(void *subject, const struct options *options, struct error *err)
{
    (void)subject;
    (void)err;
    struct tunnelling *step = memory_new(1, sizeof *step);
    step->radius = options_real(options, "ball-radius");
    const struct obstacle obstacle = {wall, step->radius, OBSTACLE_WALL};
    struct vec2 normal;
    step->ends_hit =
        obstacle_gap(&obstacle, from, &normal) < 0.0 || obstacle_gap(&obstacle, to, &normal) < 0.0;
    step->sweep_hits = obstacle_sweep(&obstacle, from, to, 0.0, &step->contact);
    step->touch = vec2_lerp(from, to, step->contact.fraction);
    return step;
}

static void draw_ball(const struct pane *pane, struct vec2 centre, double radius, char letter,
                      enum colour colour)
{
    draw_circle(pane, STYLE(colour), centre, radius);
    draw_mark(pane, STYLE(colour, .z_order = Z_MARK, .ascii = letter, .is_bold = true), centre);
}

static struct pane draw_wall(struct drawing *drawing, struct rect area, double radius,
                             enum colour colour, const char *caption)
{
    struct rect row = rect_take_top(&area, 1);
    const struct box scene = box_grown(box_between(from, to), 1.3 * radius);
    const struct pane pane = pane_of(drawing, camera_fit(area, scene, Y_DOWN, NULL));
    draw_text(drawing, &row, STYLE(colour, .is_bold = true), "%s", caption);
    draw_box(&pane, STYLE(COLOUR_WALL, .z_order = Z_SCENERY), wall);
    return pane;
}

static void draw_ends_test(const struct tunnelling *step, double share, struct drawing *drawing,
                           struct rect area)
{
    const struct pane pane =
        draw_wall(drawing, area, step->radius, COLOUR_BAD,
                  step->ends_hit ? "Testing the ends: this ball is big enough to be noticed"
                                 : "Testing the ends: both are clear, so the ball goes through");
    draw_line(&pane, STYLE(COLOUR_FAINT, .line = LINE_DOTS), from, vec2_lerp(from, to, share));
    draw_ball(&pane, from, step->radius, 'A', COLOUR_DEFAULT);
    if (share >= 1.0)
        draw_ball(&pane, to, step->radius, 'B', COLOUR_BAD);
}

static struct camera draw_sweep(const struct tunnelling *step, double share,
                                struct drawing *drawing, struct rect area)
{
    const struct pane pane =
        draw_wall(drawing, area, step->radius, COLOUR_GOOD,
                  "Sweeping the step: the centre meets the inflated wall at C");
    const struct box grown = box_grown(wall, step->radius);
    const struct style edge = STYLE(COLOUR_FAINT, LINE_DOTS, Z_GUIDE, .ascii = ':');
    draw_line(&pane, edge, vec2(grown.low.x, wall.low.y), vec2(grown.low.x, wall.high.y));
    draw_line(&pane, edge, vec2(grown.high.x, wall.low.y), vec2(grown.high.x, wall.high.y));

    const struct vec2 centre = vec2_lerp(from, to, fmin(share, step->contact.fraction));
    draw_ball(&pane, from, step->radius, 'A', COLOUR_DEFAULT);
    draw_line(&pane, STYLE(COLOUR_GOOD), from, centre);
    draw_ball(&pane, centre, step->radius, 'C', COLOUR_GOOD);
    draw_mark(&pane, STYLE(COLOUR_FAINT, .ascii = 'B'), to);
    return pane.camera;
}

static struct camera draw(const void *result, const struct study_view *view,
                          struct drawing *drawing, struct rect area)
{
    const double share = view->time / SHOW_SECONDS;
    const int rows = area.rows / 2;
    draw_ends_test(result, share, drawing, rect_take_top(&area, rows));
    return draw_sweep(result, share, drawing, rect_take_bottom(&area, rows));
}

static void summarise(const void *result, const struct study_view *view, struct summary *summary)
{
    (void)view;
    const struct tunnelling *step = result;
    summary_add(summary, "one step from A %g,%g to B %g,%g", from.x, from.y, to.x, to.y);
    summary_add(summary, "wall %g thick", box_size(wall).x);
    summary_add(summary, "ball radius %s", number_brief(step->radius, 4).text);
    summary_add(summary, "contact at %s of the step", number_brief(step->contact.fraction, 4).text);
    summary_add(summary, "normal %g,%g", step->contact.normal.x, step->contact.normal.y);
}

static void write_json(const void *result, struct json *json)
{
    const struct tunnelling *step = result;
    json_pair(json, "start", from);
    json_pair(json, "goal", to);
    json_number(json, "ball_radius", step->radius);
    json_bool(json, "ends_hit", step->ends_hit);
    json_bool(json, "sweep_hits", step->sweep_hits);
    json_number(json, "fraction", step->contact.fraction);
    json_pair(json, "contact", step->touch);
    json_pair(json, "normal", step->contact.normal);
}

static void write_csv(const void *result, struct csv *csv)
{
    const struct tunnelling *step = result;
    csv_header(csv, "fraction,x,y,normal_x,normal_y");
    csv_number(csv, step->contact.fraction);
    csv_number(csv, step->touch.x);
    csv_number(csv, step->touch.y);
    csv_number(csv, step->contact.normal.x);
    csv_number(csv, step->contact.normal.y);
    csv_end_row(csv);
}

static double duration(const void *result)
{
    (void)result;
    return SHOW_SECONDS;
}

bool tunnelling_open(struct mode_subject *subject, struct options *options, struct error *err)
{
    static const struct study_knob knobs[] = {{"ball-radius", 0.25, 0.0}, {0}};
    static const struct study study = {.solve = solve,
                                       .discard = free,
                                       .draw = draw,
                                       .summarise = summarise,
                                       .write_json = write_json,
                                       .write_csv = write_csv,
                                       .duration = duration,
                                       .knobs = knobs};
    if (game_is_wanted(options))
        return error_set(err, "--tunnelling is a lesson, not a game; leave out --play and --bot");
    options_set_number(options, "ball-radius", BALL_RADIUS, FROM_FILE);
    *subject = (struct mode_subject){.study = &study};
    return true;
}
