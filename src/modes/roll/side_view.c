/* The side view of a run. */
#include "base/maths.h"
#include "modes/roll/panels.h"
#include "modes/roll/scenery.h"
#include "plot/chart.h"

/* An impact is marked if it is as hard as a fall of this many rows, or is the first. */
#define LEAST_MARKED_FALL 0.15

static const struct plot_series mode_series[ROLL_BALL_MODE_COUNT] = {
    [ROLL_BALL_ROLLING] = {"roll", .style = {COLOUR_SERIES, .ascii = 'o', .is_light = true}},
    [ROLL_BALL_SLIPPING] = {"slip",
                            .style = {COLOUR_WARNING, LINE_HEAVY, .ascii = '~', .unicode = '~'}},
    [ROLL_BALL_FLYING] = {"flight", .style = {COLOUR_SERIES + 2, .line = LINE_DOTS}},
    [ROLL_BALL_AT_REST] = {.style = {COLOUR_SERIES, .ascii = 'o', .is_light = true}},
};

static const struct style impact = {COLOUR_BAD, .z_order = Z_MARK, .ascii = '*', .is_bold = true};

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
    for (int racer = 0; racer < result->racers; racer++)
        box = including_run(box, &result->runs[racer], left, right);
    return box;
}

static struct box grounds_between(const struct roll_result *result, double left, double right)
{
    struct box box = box_empty();
    for (const struct roll_setup *setup = result->setup; setup; setup = setup->next) {
        const struct box ground = roll_terrain_bounds(&setup->terrain, left, right);
        box = box_including(box_including(box, ground.low), ground.high);
    }
    return box;
}

/* A whole terrain, unless it is endless or the run would be lost in it. Only x is set. */
static struct box whole_scene(const struct roll_result *result)
{
    const struct roll_terrain *terrain = &result->setup->terrain;
    const struct roll_trial *trial = &roll_main_run(result)->trial;
    const double radius = result->setup->track.radius;
    struct box box = including_runs(box_empty(), result, -INFINITY, INFINITY);

    if (!isnan(trial->goal))
        box = box_including(box, vec2(trial->goal, 0.0));

    const double span = fmax(box_size(box).x, 40.0 * radius);
    double margin = INFINITY;
    if (roll_terrain_is_sine(terrain))
        margin = fmax(0.05 * span, fmin(0.5 * M_PI / fabs(terrain->wavenumber), 4.0 * span));
    else if (roll_terrain_right(terrain) - roll_terrain_left(terrain) > 12.0 * span)
        margin = 0.5 * span;
    box.low.x = fmin(box.low.x, fmax(box.low.x - margin, roll_terrain_left(terrain)));
    box.high.x = fmax(box.high.x, fmin(box.high.x + margin, roll_terrain_right(terrain)));
    return box_grown(box, fmax(radius, 0.015 * box_size(box).x));
}

/* Zoomed in and not panned, the view follows the body. */
static struct box visible_box(const struct roll_panel *panel, struct rect area, double *stretch)
{
    const struct roll_result *result = panel->result;
    const struct roll_track *track = &result->setup->track;
    const struct camera_viewport *viewport = panel->viewport;
    const struct box scene = whole_scene(result);
    const double zoom = fmax(viewport->zoom, 1.0);
    const double width = box_size(scene).x / zoom;
    struct vec2 focus = viewport->focus;

    if (!viewport->has_focus) {
        focus = roll_run_at(roll_main_run(result), panel->view->time).centre;
        focus.x = roll_view_centre(focus.x, width);
    }
    const double left = clamp(focus.x - 0.5 * width, scene.low.x, scene.high.x - width);
    struct box wanted =
        including_runs(grounds_between(result, left, left + width), result, left, left + width);
    const double tallest = width * 2.0 * area.rows / max_int(area.cols, 1);

    wanted.high.y += track->radius;
    if (zoom > 1.0 && box_size(wanted).y > 4.0 * tallest / 3.0 && tallest > 0.0) {
        const double y = viewport->has_focus ? focus.y : roll_view_centre(focus.y, tallest);
        const double bottom =
            clamp(y - 0.5 * tallest, wanted.low.y - 0.2 * tallest, wanted.high.y - 0.8 * tallest);
        *stretch = 1.0;
        return (struct box){{left, bottom}, {left + width, bottom + tallest}};
    }
    return roll_visible_box(area, wanted, track, stretch);
}

static void draw_path(const struct pane *pane, const struct roll_run *run, bool is_previous)
{
    const struct roll_track *track = run->trial.physics.track;
    struct polyline path = polyline_begin(pane, STYLE(COLOUR_FAINT, LINE_DOTS, .z_order = Z_GUIDE));

    /* Backwards, so that where the body retraces its path the first pass is what shows. */
    polyline_to(&path, roll_shown_centre(pane, track, &run->last));
    for (size_t i = run->sample_count; i-- > 0;) {
        if (!is_previous)
            polyline_restyle(&path, mode_series[run->samples[i].mode].style);
        polyline_to(&path, roll_shown_centre(pane, track, &run->samples[i]));
    }
    polyline_end(&path);
}

static void mark_impacts(const struct pane *pane, const struct roll_run *run)
{
    const struct roll_physics *physics = &run->trial.physics;
    const double least = 2.0 * physics->gravity * LEAST_MARKED_FALL / fabs(pane->camera.scale.y);
    double hardest = 0.0;

    for (size_t i = 0; i < run->sample_count; i++) {
        const struct roll_ball *ball = &run->samples[i];
        if (!roll_run_is_impact(run, ball))
            continue;
        if (ball->impact > hardest || square(ball->impact) >= least)
            draw_mark(pane, impact, roll_shown_centre(pane, physics->track, ball));
        hardest = fmax(hardest, ball->impact);
    }
}

/* Solid ground would hide the terrains behind it, so each is a curve. */
static void draw_terrain_curves(const struct roll_result *result, const struct pane *pane)
{
    const struct box view = pane_visible(pane);
    const int steps =
        4 * round_int(pane->camera.area.cols * drawing_dots_per_column(pane->drawing)) + 1;
    for (int racer = result->racers - 1; racer >= 0; racer--) {
        const struct roll_terrain *terrain = result->runs[racer].trial.physics.track->terrain;
        const double left = fmax(view.low.x, roll_terrain_left(terrain));
        const double right = fmin(view.high.x, roll_terrain_right(terrain));
        struct polyline curve = polyline_begin(pane, style_of_series(racer));
        for (int i = 0; i <= steps && left < right; i++) {
            const double x = lerp(left, right, (double)i / steps);
            polyline_to(&curve, vec2(x, roll_terrain_height(terrain, x)));
        }
        polyline_end(&curve);
    }
}

static void draw_bodies(const struct roll_panel *panel, const struct pane *pane)
{
    const struct roll_result *result = panel->result;

    for (int racer = result->racers - 1; racer >= 0; racer--) {
        const struct roll_track *track = result->runs[racer].trial.physics.track;
        const struct roll_ball ball = roll_run_at(&result->runs[racer], roll_shown_time(panel));
        if (result->is_race)
            draw_badge(pane, colour_series(racer), roll_shown_centre(pane, track, &ball),
                       roll_racer_letter(result, racer));
        else
            roll_draw_body(pane, track, &ball);
    }
}

/* The legend names only what the run does. */
static struct pane draw_axes(const struct roll_panel *panel, struct rect area)
{
    const struct roll_run *run = roll_main_run(panel->result);
    struct plot_series legend[ROLL_MOST_RACERS] = {0};
    struct number_text note = roll_stretch_note(2.0);
    struct chart chart = {"Height (m)",
                          "x (m)",
                          note.text,
                          legend,
                          panel->result->is_race ? 0 : ROLL_BALL_MODE_COUNT + 1,
                          .range = {{0.0, 0.0}, {1.0, 1.0}},
                          .exact_range = true};

    for (size_t i = 0; i < run->sample_count; i++) {
        legend[run->samples[i].mode] = mode_series[run->samples[i].mode];
        if (roll_run_is_impact(run, &run->samples[i]))
            legend[ROLL_BALL_MODE_COUNT] =
                (struct plot_series){"impact", impact, .form = FORM_MARKS};
    }
    for (int racer = 0; roll_races_terrains(panel->result) && racer < panel->result->racers;
         racer++)
        legend[chart.series_count++] = (struct plot_series){roll_racer_name(panel->result, racer),
                                                            .style = style_of_series(racer)};
    /* The labels decide how much room is left, and that decides the labels. */
    for (int pass = 0; pass < 2; pass++) {
        double stretch = 1.0;
        chart.range = visible_box(panel, chart_data_area(panel->drawing, area, &chart), &stretch);
        note = roll_stretch_note(stretch);
        chart.title = stretch != 1.0 ? note.text : NULL;
    }
    return chart_draw(panel->drawing, area, &chart);
}

struct camera roll_draw_side(const struct roll_panel *panel, struct rect area)
{
    const struct roll_result *result = panel->result;
    const struct roll_result *previous = panel->view->previous;
    const struct canvas *canvas = drawing_canvas(panel->drawing);
    const struct roll_run *run = roll_main_run(result);
    const struct roll_terrain *terrain = &result->setup->terrain;
    const struct pane pane = draw_axes(panel, area);

    if (!result->is_race) {
        if (previous && (!canvas || canvas->coloured))
            draw_path(&pane, roll_main_run(previous), true);
        draw_path(&pane, run, false);
        mark_impacts(&pane, run);
    }
    if (roll_races_terrains(result))
        draw_terrain_curves(result, &pane);
    else
        roll_draw_ground(&pane, COLOUR_GROUND, terrain);
    if (!isnan(run->trial.goal))
        roll_draw_flag(&pane, terrain, run->trial.goal, -roll_trial_goal_side(&run->trial));
    draw_bodies(panel, &pane);
    return pane.camera;
}
