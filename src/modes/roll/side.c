/* The side view of a run. */
#include <stdio.h>

#include "base/maths.h"
#include "base/memory.h"
#include "modes/roll/panels.h"
#include "modes/roll/scenery.h"
#include "plot/plot.h"

/* An impact is marked if it is as hard as a fall of this many rows, or is the first. */
#define LEAST_MARKED_FALL 0.15

static const struct look {
    const char *label;
    enum colour colour;
    enum stroke stroke;
    char mark; /* where it is drawn in characters, if not by the stroke's own */
} looks[BALL_MODE_COUNT] = {
    [BALL_ROLL] = {"roll", COLOUR_SERIES, STROKE_LINE, 'o'},
    [BALL_SLIP] = {"slip", COLOUR_WARNING, STROKE_STARS, '~'},
    [BALL_FLY] = {"flight", COLOUR_SERIES + 2, STROKE_DOTS, '\0'},
    [BALL_REST] = {NULL, COLOUR_SERIES, STROKE_LINE, 'o'},
};

static struct box including_run(struct box box, const struct roll_run *run, double left,
                                double right)
{
    for (size_t i = 0; i < run->sample_count; i++)
        if (run->samples[i].centre.x >= left && run->samples[i].centre.x <= right)
            box = box_including(box, run->samples[i].centre);
    return box;
}

/* The centres of every run, between two values of x. */
static struct box including_runs(struct box box, const struct roll_result *result, double left,
                                 double right)
{
    for (int body = 0; body < BODY_COUNT; body++)
        box = including_run(box, &result->runs[body], left, right);
    return box;
}

/* A whole terrain, unless it is endless or the run would be lost in it. Only x is set. */
static struct box whole_scene(const struct roll_result *result)
{
    const struct terrain *terrain = &result->setup->terrain;
    const struct roll_trial *trial = &roll_main_run(result)->trial;
    const double radius = result->setup->track.radius;
    struct box box = including_runs(box_empty(), result, -INFINITY, INFINITY);

    if (!isnan(trial->goal))
        box = box_including(box, vec2(trial->goal, 0.0));

    const double span = fmax(box_size(box).x, 40.0 * radius);
    double margin = INFINITY;
    if (terrain_is_sine(terrain))
        margin = fmax(0.05 * span, fmin(0.5 * M_PI / fabs(terrain->wavenumber), 4.0 * span));
    else if (terrain_right(terrain) - terrain_left(terrain) > 12.0 * span)
        margin = 0.5 * span;
    box.low.x = fmin(box.low.x, fmax(box.low.x - margin, terrain_left(terrain)));
    box.high.x = fmax(box.high.x, fmin(box.high.x + margin, terrain_right(terrain)));
    return box_grown(box, fmax(radius, 0.015 * box_size(box).x));
}

/* Zoomed in and not panned, the view follows the body. */
static struct box frame(const struct roll_panel *panel, struct rect area, double *stretch)
{
    const struct roll_result *result = panel->result;
    const struct track *track = &result->setup->track;
    const struct lens *lens = panel->lens;
    const struct box scene = whole_scene(result);
    const double zoom = fmax(lens->zoom, 1.0);
    const double width = box_size(scene).x / zoom;
    struct vec2 focus = lens->focus;

    if (!lens->has_focus) {
        focus = run_at(roll_main_run(result), panel->view->time).centre;
        focus.x = scenery_follow(focus.x, width);
    }
    const double left = clamp(focus.x - 0.5 * width, scene.low.x, scene.high.x - width);
    struct box wanted = including_runs(terrain_bounds(track->terrain, left, left + width), result,
                                       left, left + width);
    const double tallest = width * 2.0 * area.rows / max_int(area.cols, 1);

    wanted.high.y += track->radius;
    if (zoom > 1.0 && box_size(wanted).y > 4.0 * tallest / 3.0 && tallest > 0.0) {
        const double y = lens->has_focus ? focus.y : scenery_follow(focus.y, tallest);
        const double bottom =
            clamp(y - 0.5 * tallest, wanted.low.y - 0.2 * tallest, wanted.high.y - 0.8 * tallest);
        *stretch = 1.0;
        return (struct box){{left, bottom}, {left + width, bottom + tallest}};
    }
    return scenery_frame(area, wanted, track, stretch);
}

static bool is_stroked(const struct canvas *canvas, enum ball_mode mode)
{
    return canvas->glyphs == GLYPHS_BRAILLE && mode != BALL_SLIP;
}

/* Half blocks would merge with the ground, so only braille is finer than characters. */
static void draw_stretches(const struct canvas *canvas, const struct camera *camera,
                           const struct roll_run *run, bool is_ghost)
{
    struct canvas surface = *canvas;
    struct pen pen = pen_new(&surface, camera, STROKE_DOTS, ink(COLOUR_FAINT));
    const struct track *track = run->trial.physics.track;

    /* Backwards, so that where the body retraces its path the first pass is what shows. */
    pen_to(&pen, scenery_raised(camera, track, &run->last));
    for (size_t i = run->sample_count; i-- > 0;) {
        const struct ball *ball = &run->samples[i];
        surface.glyphs = is_stroked(canvas, ball->mode) ? GLYPHS_BRAILLE : GLYPHS_ASCII;
        if (!is_ghost) {
            pen.stroke = looks[ball->mode].stroke;
            pen.mark = looks[ball->mode].mark;
            pen.ink = ink(looks[ball->mode].colour);
        }
        pen_to(&pen, scenery_raised(camera, track, ball));
    }
}

static void mark_impacts(struct canvas *canvas, const struct camera *camera,
                         const struct roll_run *run)
{
    const struct roll_physics *physics = &run->trial.physics;
    const double least = 2.0 * physics->gravity * LEAST_MARKED_FALL / fabs(camera->scale.y);
    double hardest = 0.0;

    for (size_t i = 0; i < run->sample_count; i++) {
        const struct ball *ball = &run->samples[i];
        if (!run_is_impact(run, ball))
            continue;
        if (ball->impact > hardest || square(ball->impact) >= least)
            camera_mark(camera, canvas, scenery_raised(camera, physics->track, ball), '*',
                        ink_bold(COLOUR_BAD));
        hardest = fmax(hardest, ball->impact);
    }
}

static void draw_bodies(const struct roll_panel *panel, const struct camera *camera)
{
    const struct roll_result *result = panel->result;
    const struct track *track = &result->setup->track;

    for (int body = BODY_COUNT - 1; body >= 0; body--) {
        if (!roll_has_run(result, (enum roll_body)body))
            continue;
        const struct ball ball = run_at(&result->runs[body], roll_shown_time(panel));
        if (result->is_race)
            camera_mark(camera, panel->canvas, scenery_raised(camera, track, &ball),
                        roll_initial((enum roll_body)body), ink_reverse(colour_series(body)));
        else
            scenery_draw_body(panel->canvas, camera, track, &ball, ink_bold(COLOUR_BODY));
    }
}

static struct camera draw_frame(const struct roll_panel *panel, struct rect area)
{
    struct series legend[BALL_MODE_COUNT] = {
        [BALL_REST] = {.label = "impact", .colour = COLOUR_BAD, .swatch = '*'}};
    char title[80] = "Height (m), stretched x1";
    struct plot plot = {.title = title,
                        .x_label = "x (m)",
                        .exact_range = true,
                        .series = legend,
                        .series_count = panel->result->is_race ? 0 : COUNT_OF(legend),
                        .range = {{0.0, 0.0}, {1.0, 1.0}}};
    struct canvas nowhere = canvas_window(panel->canvas, (struct rect){0});
    double stretch = 1.0;

    for (enum ball_mode mode = 0; mode < BALL_REST; mode++)
        legend[mode] = (struct series){.label = looks[mode].label,
                                       .colour = looks[mode].colour,
                                       .stroke = looks[mode].stroke,
                                       .swatch = is_stroked(panel->canvas, mode) ? 0
                                                 : looks[mode].mark ? (uint32_t)looks[mode].mark
                                                                    : '.'};

    /* The labels decide how much room is left, and that decides the labels. */
    for (int pass = 0; pass < 2; pass++) {
        plot.range = frame(panel, plot_frame(&nowhere, area, &plot).area, &stretch);
        snprintf(title, sizeof title, "Height (m)%s", scenery_stretch_note(stretch).text);
    }
    return plot_frame(panel->canvas, area, &plot);
}

struct camera roll_draw_side(const struct roll_panel *panel, struct rect area)
{
    const struct roll_result *result = panel->result;
    const struct roll_result *previous = panel->view->previous;
    const struct roll_run *run = roll_main_run(result);
    const struct terrain *terrain = &result->setup->terrain;
    const struct camera camera = draw_frame(panel, area);

    if (!result->is_race) {
        if (previous && panel->canvas->coloured)
            draw_stretches(panel->canvas, &camera, roll_main_run(previous), true);
        draw_stretches(panel->canvas, &camera, run, false);
    }
    scenery_draw_ground(panel->canvas, &camera, terrain);
    if (!result->is_race)
        mark_impacts(panel->canvas, &camera, run);
    if (!isnan(run->trial.goal))
        scenery_draw_flag(panel->canvas, &camera, terrain, run->trial.goal,
                          -trial_goal_side(&run->trial));
    draw_bodies(panel, &camera);
    return camera;
}
