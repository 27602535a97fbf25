#include "modes/board/lesson.h"

#include <stdlib.h>

#include "base/memory.h"
#include "canvas/blocks.h"
#include "canvas/pen.h"
#include "modes/board/wall_art.h"
#include "sim/board/obstacle.h"

#define BALL_RADIUS 1.5
#define SHOW_SECONDS 2.0

static const struct box wall = {{10.0, 10.0}, {11.0, 20.0}};
static const struct vec2 from = {5.0, 15.0};
static const struct vec2 to = {16.0, 15.0};

struct lesson {
    double radius;
    bool ends_hit, sweep_hits;
    struct board_contact contact;
    struct vec2 touch; /* where the sweep stops the centre */
};

static void *solve(void *subject, const struct options *options, struct error *err)
{
    (void)subject;
    (void)err;
    struct lesson *lesson = memory_new(1, sizeof *lesson);
    lesson->radius = options_real(options, "ball-radius");
    const struct obstacle obstacle = {wall, lesson->radius, OBSTACLE_WALL};
    struct vec2 normal;
    lesson->ends_hit =
        obstacle_gap(&obstacle, from, &normal) < 0.0 || obstacle_gap(&obstacle, to, &normal) < 0.0;
    lesson->sweep_hits = obstacle_sweep(&obstacle, from, to, 0.0, &lesson->contact);
    lesson->touch = vec2_lerp(from, to, lesson->contact.fraction);
    return lesson;
}

static void draw_ball(struct canvas *canvas, const struct camera *camera, struct vec2 centre,
                      double radius, const char *label, enum colour colour)
{
    struct pen pen = pen_new(canvas, camera, STROKE_LINE, ink(colour));
    pen_circle(&pen, centre, radius);
    camera_mark(camera, canvas, centre, (uint32_t)label[0], ink_bold(colour));
}

static struct camera draw_stage(struct canvas *canvas, struct rect area, double radius)
{
    const struct box scene = box_grown(box_between(from, to), 1.3 * radius);
    const struct camera camera = camera_fit(area, scene, Y_DOWN, NULL);
    canvas_fill(canvas, pixels_of_box(&camera, wall, 1), canvas_glyph(canvas, '#', FULL_BLOCK),
                ink(COLOUR_WALL));
    return camera;
}

static void draw_ends_test(const struct lesson *lesson, double share, struct canvas *canvas,
                           struct rect area)
{
    canvas_paragraph(canvas, rect_take_top(&area, 1), ink_bold(COLOUR_BAD),
                     lesson->ends_hit
                         ? "Testing the ends: this ball is big enough to be noticed"
                         : "Testing the ends: both are clear, so the ball goes through");
    const struct camera camera = draw_stage(canvas, area, lesson->radius);
    struct pen pen = pen_new(canvas, &camera, STROKE_DOTS, ink(COLOUR_FAINT));
    pen_line(&pen, from, vec2_lerp(from, to, share));
    draw_ball(canvas, &camera, from, lesson->radius, "A", COLOUR_DEFAULT);
    if (share >= 1.0)
        draw_ball(canvas, &camera, to, lesson->radius, "B", COLOUR_BAD);
}

static struct camera draw_sweep(const struct lesson *lesson, double share, struct canvas *canvas,
                                struct rect area)
{
    canvas_paragraph(canvas, rect_take_top(&area, 1), ink_bold(COLOUR_GOOD),
                     "Sweeping the step: the centre meets the inflated wall at C");
    const struct camera camera = draw_stage(canvas, area, lesson->radius);
    const struct box grown = box_grown(wall, lesson->radius);
    struct pen pen = pen_new(canvas, &camera, STROKE_DOTS, ink(COLOUR_FAINT));
    pen.mark = ':';
    pen_line(&pen, vec2(grown.low.x, wall.low.y), vec2(grown.low.x, wall.high.y));
    pen_line(&pen, vec2(grown.high.x, wall.low.y), vec2(grown.high.x, wall.high.y));

    const struct vec2 centre = vec2_lerp(from, to, fmin(share, lesson->contact.fraction));
    draw_ball(canvas, &camera, from, lesson->radius, "A", COLOUR_DEFAULT);
    pen = pen_new(canvas, &camera, STROKE_LINE, ink(COLOUR_GOOD));
    pen_line(&pen, vec2_along(from, vec2(1.0, 0.0), 1.0 / camera.scale.x), centre);
    draw_ball(canvas, &camera, centre, lesson->radius, "C", COLOUR_GOOD);
    camera_mark(&camera, canvas, to, 'B', ink(COLOUR_FAINT));
    return camera;
}

static struct camera draw(const void *result, const struct view *view, struct canvas *canvas)
{
    struct rect area = canvas_bounds(canvas);
    const double share = view->time / SHOW_SECONDS;
    const int rows = area.rows / 2;
    draw_ends_test(result, share, canvas, rect_take_top(&area, rows));
    return draw_sweep(result, share, canvas, rect_take_bottom(&area, rows));
}

static void summarise(const void *result, const struct view *view, struct summary *summary)
{
    (void)view;
    const struct lesson *lesson = result;
    summary_add(summary, "one step from A %g,%g to B %g,%g", from.x, from.y, to.x, to.y);
    summary_add(summary, "wall %g thick", box_size(wall).x);
    summary_add(summary, "ball radius %s", number_brief(lesson->radius, 4).text);
    summary_add(summary, "contact at %s of the step",
                number_brief(lesson->contact.fraction, 4).text);
    summary_add(summary, "normal %g,%g", lesson->contact.normal.x, lesson->contact.normal.y);
}

static void write_json(const void *result, struct json *json)
{
    const struct lesson *lesson = result;
    json_pair(json, "start", from);
    json_pair(json, "goal", to);
    json_number(json, "ball_radius", lesson->radius);
    json_bool(json, "ends_hit", lesson->ends_hit);
    json_bool(json, "sweep_hits", lesson->sweep_hits);
    json_number(json, "fraction", lesson->contact.fraction);
    json_pair(json, "contact", lesson->touch);
    json_pair(json, "normal", lesson->contact.normal);
}

static void write_csv(const void *result, struct csv *csv)
{
    const struct lesson *lesson = result;
    csv_header(csv, "fraction,x,y,normal_x,normal_y");
    csv_number(csv, lesson->contact.fraction);
    csv_number(csv, lesson->touch.x);
    csv_number(csv, lesson->touch.y);
    csv_number(csv, lesson->contact.normal.x);
    csv_number(csv, lesson->contact.normal.y);
    csv_end_row(csv);
}

static double duration(const void *result)
{
    (void)result;
    return SHOW_SECONDS;
}

bool lesson_open(struct subject *subject, struct options *options, struct error *err)
{
    static const struct knob knobs[] = {{"ball-radius", 0.25, 0.0}, {0}};
    static const struct study study = {.solve = solve,
                                       .discard = free,
                                       .draw = draw,
                                       .summarise = summarise,
                                       .write_json = write_json,
                                       .write_csv = write_csv,
                                       .duration = duration,
                                       .knobs = knobs};
    if (options_flag(options, "play"))
        return error_set(err, "--tunnelling is a lesson, not a game; leave out --play");
    options_set_number(options, "ball-radius", BALL_RADIUS, FROM_FILE);
    *subject = (struct subject){.study = &study};
    return true;
}
