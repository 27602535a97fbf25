#include "modes/marble/view.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "modes/ground/relief.h"
#include "modes/marble/isometric_axes.h"
#include "modes/marble/scenery.h"
#include "plot/chart.h"

enum { LEAST_COLS_FOR_BOTH = 140, LEAST_ROWS_FOR_CHART = 18, CHART_ROWS = 7, MOST_CHART_ROWS = 13 };

static const struct style trail = {COLOUR_ROUTE, LINE_SOLID, .ascii = '*', .is_bold = true};
static const struct style trail_on_relief = {COLOUR_ROUTE, LINE_SOLID, .is_bold = true};
static const struct style in_flight = {COLOUR_DEFAULT, LINE_DOTS, .ascii = '\'', .is_bold = true};
static const struct style earlier = {COLOUR_FAINT, LINE_DOTS, Z_SCENERY, .ascii = '~'};

enum marble_page marble_page_of(const struct marble_result *result, const struct study_view *view)
{
    return (enum marble_page)(((int)result->page + view->page) % PAGE_COUNT);
}

/* The first ball's path up to a time. With `is_current`, its flights are told apart. */
static void draw_trail(const struct marble_scenery *scenery, const struct marble_run *run,
                       double time, bool is_current)
{
    const size_t last = marble_run_sample_at(run, time), count = (size_t)run->last->count;
    const struct style rolling = scenery->isometric ? trail : trail_on_relief;
    struct polyline line = polyline_begin(&scenery->pane, is_current ? rolling : earlier);
    bool was_flying = false;
    for (size_t i = 0; i <= last; i++) {
        const struct marble_pose *pose = &run->poses[i * count];
        const bool flies = pose->mode == MARBLE_FLY;
        if (is_current && flies != was_flying)
            polyline_restyle(&line, flies ? in_flight : rolling);
        was_flying = flies;
        if (marble_scenery_hides(scenery, pose->centre))
            polyline_break(&line);
        else
            polyline_to(&line, marble_scenery_project(scenery, pose->centre));
    }
    polyline_end(&line);
}

static void draw_run(const struct marble_scenery *scenery, const struct marble_result *result,
                     const struct study_view *view)
{
    const struct marble_run *run = &result->run;
    struct marble_pose poses[MARBLE_MOST_BALLS];
    if (view->previous)
        draw_trail(scenery, &((const struct marble_result *)view->previous)->run, INFINITY, false);
    draw_trail(scenery, run, view->time, true);
    draw_badge(&scenery->pane, COLOUR_START, marble_scenery_project(scenery, run->poses[0].centre),
               'S');
    if (!isnan(run->trial.task.goal.x))
        draw_badge(
            &scenery->pane, COLOUR_GOAL,
            marble_scenery_project(scenery, marble_scenery_ground(scenery, run->trial.task.goal)),
            'G');
    marble_run_poses(run, view->time, poses);
    marble_draw_balls(scenery, poses, run->last->count);
}

struct trail_legend {
    struct plot_series series[2];
};

static struct trail_legend trail_legend_of(const struct marble_result *result)
{
    return (struct trail_legend){
        {{"on the ground", .style = trail_on_relief},
         {result->run.time_in[MARBLE_FLY] > 0.0 ? "in the air" : NULL, .style = in_flight}}};
}

static struct camera draw_isometric(const struct marble_result *result,
                                    const struct study_view *view, struct drawing *drawing,
                                    struct rect area)
{
    const struct marble_run *run = &result->run;
    struct box extent = isometric_extent(result->isometric);
    for (size_t i = 0; i < run->sample_count; i++)
        extent = box_including(
            extent,
            marble_eye_project(&isometric_eye, run->poses[i * (size_t)run->last->count].centre));

    /* A terminal has no room for axes, and could not draw them at this slant. */
    const struct height_file *file = &result->setup->file;
    if (drawing_is_figure(drawing)) {
        const struct trail_legend legend = trail_legend_of(result);
        legend_draw(drawing, rect_take_top(&area, 1), legend.series, COUNT_OF(legend.series));
        extent = isometric_axes_extent(result->isometric, file, extent, area);
    }
    const struct marble_scenery scenery = {
        pane_of(drawing, camera_fit(area, extent, Y_UP, &view->viewport)), &result->world,
        result->isometric};
    isometric_draw(result->isometric, &scenery.pane);
    if (drawing_is_figure(drawing))
        isometric_axes_draw(result->isometric, file, &scenery.pane);
    draw_run(&scenery, result, view);
    return scenery.pane.camera;
}

static struct field_tint water_at(const void *context, struct vec2 place)
{
    const struct marble_world *world = context;
    return heightmap_sample(world->map, surface_flip(world->map, place)) < world->physics.water
               ? tint_flat(STYLE(colour_muted(COLOUR_BLUE), .ascii = ' '))
               : tint_none();
}

static struct camera draw_from_above(const struct marble_result *result,
                                     const struct study_view *view,
                                     const struct camera_viewport *viewport,
                                     struct drawing *drawing, struct rect area)
{
    const struct height_file *file = &result->setup->file;
    const struct relief relief = {&file->map, file->lowest, file->highest, RELIEF_SHADED,
                                  .y_is_up = true};
    const struct trail_legend legend = trail_legend_of(result);
    const struct chart chart = {"y (m)",
                                "x (m)",
                                .series = legend.series,
                                .series_count = COUNT_OF(legend.series),
                                .range = heightmap_extent(&file->map),
                                .true_proportions = true,
                                .viewport = viewport};
    const struct marble_scenery scenery = {chart_draw(drawing, area, &chart), &result->world, NULL};

    relief_draw(&scenery.pane, &relief);
    if (isfinite(result->world.physics.water))
        draw_field(&scenery.pane, &(struct draw_field){.sample = water_at,
                                                       .context = &result->world,
                                                       .extent = chart.range});
    draw_run(&scenery, result, view);
    return scenery.pane.camera;
}

struct plotting {
    const struct marble_result *result;
    const struct study_view *view;
    struct drawing *drawing;
};

static struct camera draw_chart(const struct plotting *plotting, struct rect area,
                                struct chart chart, bool is_lowest)
{
    chart.x_label = is_lowest ? "time (s)" : NULL;
    chart.range = chart_range(chart.series, chart.series_count);
    chart.range.low.x = 0.0;
    chart.range.high.x = plotting->result->run.last->time;
    if (marble_page_of(plotting->result, plotting->view) == PAGE_PLOTS)
        chart.viewport = &plotting->view->viewport;

    const struct pane pane = chart_draw(plotting->drawing, area, &chart);
    if (plotting->view->is_interactive)
        chart_vertical(&pane, COLOUR_ACCENT, plotting->view->time);
    return pane.camera;
}

static struct camera plot_push(const struct plotting *plotting, struct rect area, bool is_lowest)
{
    const struct marble_drive *drive = &plotting->result->drive;
    struct marble_drive_piece *corners = memory_new(2 * drive->count + 1, sizeof *corners);
    for (size_t i = 0; i < drive->count; i++) {
        corners[2 * i] = corners[2 * i + 1] = drive->pieces[i];
        corners[2 * i].until = i > 0 ? drive->pieces[i - 1].until : 0.0;
    }
    const struct plot_series series[] = {
        {"along y", style_of_series(1), SERIES_POINTS(corners, 2 * drive->count, until, push.y)},
        {"along x", style_of_series(0), SERIES_POINTS(corners, 2 * drive->count, until, push.x)}};
    const struct camera camera = draw_chart(
        plotting, area,
        (struct chart){"Push (m/s2)", .series = series, .series_count = COUNT_OF(series)},
        is_lowest);
    free(corners);
    return camera;
}

static struct camera plot_speed(const struct plotting *plotting, struct rect area, bool is_lowest)
{
    const struct marble_run *run = &plotting->result->run;
    const struct plot_series series[] = {
        {"radius x twist", style_of_series(1),
         SERIES_POINTS(run->samples, run->sample_count, time, twist),
         .y_unit = plotting->result->world.physics.radius},
        {"centre", style_of_series(0),
         SERIES_POINTS(run->samples, run->sample_count, time, speed)}};
    return draw_chart(
        plotting, area,
        (struct chart){"Speed (m/s)", .series = series, .series_count = COUNT_OF(series)},
        is_lowest);
}

/* Potential energy is counted from the start, or on a mountain it would dwarf the rest. */
static struct camera plot_energy(const struct plotting *plotting, struct rect area, bool is_lowest)
{
    const struct marble_run *run = &plotting->result->run;
    const size_t count = run->sample_count;
    const double mass = plotting->result->mass;
    struct marble_sample *samples = memory_copy(run->samples, count, sizeof *samples);
    for (size_t i = 0; i < count; i++)
        samples[i].potential -= run->samples[0].potential;

    const struct plot_series series[] = {
        {"kinetic", style_of_series(0), SERIES_POINTS(samples, count, time, kinetic),
         .y_unit = mass},
        {"potential", style_of_series(1), SERIES_POINTS(samples, count, time, potential),
         .y_unit = mass},
        {"lost", style_of_series(2), SERIES_POINTS(samples, count, time, lost), .y_unit = mass},
        {"work", style_of_series(3), SERIES_POINTS(samples, count, time, work), .y_unit = mass}};
    const struct camera camera = draw_chart(
        plotting, area,
        (struct chart){"Energy (J)", .series = series, .series_count = run->trial.drive ? 4 : 3},
        is_lowest);
    free(samples);
    return camera;
}

static struct camera draw_plots(const struct plotting *plotting, struct rect area)
{
    const bool is_driven = plotting->result->driver != DRIVER_NONE;
    const int rows = (area.rows - 2) / (is_driven ? 3 : 2);
    if (is_driven)
        plot_push(plotting, rect_take_top(&area, rows), false);
    plot_speed(plotting, rect_take_top(&area, rows), false);
    return plot_energy(plotting, area, true);
}

/* A small screen has room for the isometric view and the push; a large one for everything. */
static struct camera draw_all(const struct plotting *plotting, struct rect area)
{
    const struct marble_result *result = plotting->result;
    const bool is_driven = result->driver != DRIVER_NONE,
               is_wide = area.cols >= LEAST_COLS_FOR_BOTH;
    const bool has_moved = result->run.last->time > 0.0;
    if (has_moved && area.rows >= (is_driven ? 1 : 2) * LEAST_ROWS_FOR_CHART) {
        struct rect charts =
            rect_take_bottom(&area, clamp_int(area.rows * 3 / 10, CHART_ROWS, MOST_CHART_ROWS));
        if (is_wide) {
            plot_speed(plotting, rect_take_right(&charts, charts.cols * 2 / 5), true);
            rect_take_right(&charts, 2);
        }
        (is_driven ? plot_push : plot_energy)(plotting, charts, true);
    }
    if (is_wide) {
        draw_from_above(result, plotting->view, NULL, plotting->drawing,
                        rect_take_right(&area, area.cols * 2 / 5));
        rect_take_right(&area, 2);
    }
    return draw_isometric(result, plotting->view, plotting->drawing, area);
}

struct camera marble_draw(const void *result, const struct study_view *view,
                          struct drawing *drawing, struct rect area)
{
    const struct plotting plotting = {result, view, drawing};
    switch (marble_page_of(result, view)) {
    case PAGE_ISOMETRIC:
        return draw_isometric(result, view, drawing, area);
    case PAGE_ABOVE:
        return draw_from_above(result, view, &view->viewport, drawing, area);
    case PAGE_PLOTS:
        return draw_plots(&plotting, area);
    default:
        return draw_all(&plotting, area);
    }
}
