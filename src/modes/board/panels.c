#include "modes/board/panels.h"

struct series planner_style(enum planner planner)
{
    static const enum stroke strokes[PLANNER_COUNT] = {STROKE_PLUSES, STROKE_RINGS, STROKE_STARS};
    static const int colours[PLANNER_COUNT] = {2, 0, 1};
    return (struct series){.colour = colour_series(colours[planner]), .stroke = strokes[planner]};
}

void pen_by_speed(struct pen *pen, double share_of_top)
{
    pen->ink = ink_bold(colour_on_ramp(COLOUR_HEAT, share_of_top));
    pen->mark = "~=*"[clamp_int(floor_int(3.0 * share_of_top), 0, 2)];
}

static void draw_cursor(const struct board_result *result, const struct view *view,
                        struct canvas *canvas, const struct camera *camera)
{
    const struct trajectory *run = &board_chosen_run(result)->plan.run;
    if (view->time < run->time)
        plot_cursor(canvas, camera, trajectory_at(run, view->time).distance);
}

/* When the board is enlarged, so are the plots, about the ball. */
static struct box speed_range(const struct board_result *result, const struct view *view)
{
    double length = 0.0;
    for (int planner = 0; planner < PLANNER_COUNT; planner++)
        length = fmax(length, result->runs[planner].plan.run.length);
    const double shown = length / fmax(view->lens.zoom, 1.0);
    const double ball = trajectory_at(&board_chosen_run(result)->plan.run, view->time).distance;
    const double from = clamp(ball - shown / 2.0, 0.0, length - shown);
    return (struct box){{from, 0.0}, {from + shown, 1.1 * result->top_speed}};
}

static struct camera draw_speeds(const struct board_result *result, struct canvas *canvas,
                                 struct rect area, struct plot plot)
{
    const struct camera camera = plot_frame(canvas, area, &plot);
    for (enum planner planner = PLANNER_FILLET; planner < PLANNER_COUNT; planner++) {
        const struct planned_run *run = &result->runs[planner];
        if (run->samples == NULL)
            continue;
        struct series series = {SERIES_POINTS(run->samples, run->sample_count, distance, speed)};
        series.colour = planner_style(planner).colour;
        series.stroke = planner_style(planner).stroke;
        plot_series(canvas, &camera, &series);
    }
    return camera;
}

static struct camera draw_speed(const struct board_result *result, struct canvas *canvas,
                                struct rect area, struct plot plot)
{
    const struct planned_run *run = board_chosen_run(result);
    const struct series legend = {"limit", COLOUR_FAINT, STROKE_DOTS, .swatch = '.'};
    plot.series = &legend;
    plot.series_count = 1;
    const struct camera camera = plot_frame(canvas, area, &plot);

    struct canvas light = canvas_for_dots(canvas);
    struct pen limit = pen_new(&light, &camera, legend.stroke, ink(legend.colour));
    for (size_t i = 0; i < run->sample_count; i++) {
        const struct run_sample *sample = &run->samples[i];
        pen_to(&limit,
               vec2(sample->distance, sample->limit <= plot.range.high.y ? sample->limit : NAN));
    }
    struct pen pen = pen_new(canvas, &camera, STROKE_LINE, ink(COLOUR_DEFAULT));
    for (size_t i = 0; i < run->sample_count; i++) {
        pen_by_speed(&pen, run->samples[i].speed / result->top_speed);
        pen_to(&pen, vec2(run->samples[i].distance, run->samples[i].speed));
    }
    return camera;
}

/* How many times the tilt swings to and fro within the plot. */
static double count_swings(const struct planned_run *run, struct box range)
{
    double travel = 0.0;
    for (size_t i = 1; i < run->sample_count; i++)
        if (run->samples[i].distance >= range.low.x && run->samples[i].distance <= range.high.x)
            travel += vec2_distance(run->samples[i - 1].tilt, run->samples[i].tilt);
    return travel / (2.0 * M_PI * 100.0);
}

/* One mark a column, for when lines would fill the panel. */
static void mark_tilts(const struct planned_run *run, struct canvas *canvas,
                       const struct camera *camera, const struct series series[2])
{
    size_t next = 0;
    for (int column = camera->area.x; column < camera->area.x + camera->area.cols; column++) {
        const double distance = camera_unproject(camera, vec2(column + 0.5, 0.0)).x;
        while (next < run->sample_count && run->samples[next].distance < distance)
            next++;
        if (next == run->sample_count)
            return;
        const struct vec2 tilt = run->samples[next].tilt;
        camera_mark(camera, canvas, vec2(distance, tilt.y), 'y', ink(series[1].colour));
        camera_mark(camera, canvas, vec2(distance, tilt.x), 'x', ink(series[0].colour));
    }
}

static struct camera draw_tilt(const struct board_result *result, struct canvas *canvas,
                               struct rect area, struct box range)
{
    const struct planned_run *run = board_chosen_run(result);
    const bool has_lines =
        canvas->glyphs == GLYPHS_BRAILLE && count_swings(run, range) < area.cols / 6.0;
    const struct series series[] = {
        {has_lines ? "x" : "right", colour_series(5), STROKE_LINE, has_lines ? 0 : 'x',
         SERIES_POINTS(run->samples, run->sample_count, distance, tilt.x)},
        {has_lines ? "y" : "down", colour_series(3), STROKE_RINGS, has_lines ? 0 : 'y',
         SERIES_POINTS(run->samples, run->sample_count, distance, tilt.y)},
    };
    const struct plot plot = {.title = "Tilt (%)",
                              .x_label = "distance",
                              .series = series,
                              .series_count = 2,
                              .range = {{range.low.x, -100.0}, {range.high.x, 100.0}}};
    if (has_lines)
        return plot_draw(canvas, area, &plot);
    const struct camera camera = plot_frame(canvas, area, &plot);
    mark_tilts(run, canvas, &camera, series);
    return camera;
}

void board_draw_panels(const struct board_result *result, const struct view *view,
                       struct canvas *canvas, struct rect area)
{
    struct plot plot = {.title = "Speed (per s)", .range = speed_range(result, view)};
    struct rect first;
    if (area.cols > 5 * area.rows) {
        plot.x_label = "distance";
        first = rect_take_left(&area, area.cols / 2 - 1);
        rect_take_left(&area, 2);
    } else {
        first = rect_take_top(&area, area.rows / 2);
    }
    const struct camera speed = result->compares ? draw_speeds(result, canvas, first, plot)
                                                 : draw_speed(result, canvas, first, plot);
    const struct camera tilt = draw_tilt(result, canvas, area, plot.range);
    draw_cursor(result, view, canvas, &speed);
    draw_cursor(result, view, canvas, &tilt);
}
