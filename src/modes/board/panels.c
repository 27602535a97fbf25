#include "modes/board/panels.h"

#define LEAST_BRAKING_COLS 8.0

/* A dip that stays above this share of the top speed has no braking worth showing. */
#define SLOW_SHARE 0.97

struct style board_planner_style(enum board_planner planner)
{
    static const enum line_kind lines[PLANNER_COUNT] = {LINE_PLUSES, LINE_RINGS, LINE_STARS};
    static const int colours[PLANNER_COUNT] = {2, 0, 1};
    return STYLE(colour_series(colours[planner]), .line = lines[planner]);
}

struct style board_speed_style(enum line_kind line, double share_of_top)
{
    return STYLE(colour_on_ramp(COLOUR_HEAT, share_of_top), line, .is_bold = true,
                 .ascii = tint_ramp(COLOUR_HEAT, fmax(share_of_top, 0.0), BOARD_SPEED_MARKS).ascii);
}

/* When the board is enlarged, so are the plots, about the ball. */
static struct box speed_range(const struct board_result *result, const struct study_view *view)
{
    double length = 0.0;
    for (int planner = 0; planner < PLANNER_COUNT; planner++)
        length = fmax(length, result->runs[planner].plan.run.length);
    const double shown = length / fmax(view->viewport.zoom, 1.0);
    const double ball = trajectory_at(&board_chosen_run(result)->plan.run, view->time).distance;
    const double from = clamp(ball - shown / 2.0, 0.0, length - shown);
    return (struct box){{from, 0.0}, {from + shown, 1.1 * result->top_speed}};
}

static struct pane draw_speeds(const struct board_result *result, struct drawing *drawing,
                               struct rect area, struct chart chart)
{
    const struct pane pane = chart_draw(drawing, area, &chart);
    for (enum board_planner planner = PLANNER_FILLET; planner < PLANNER_COUNT; planner++) {
        const struct board_planned_run *run = &result->runs[planner];
        if (run->samples != NULL)
            chart_series(&pane, &(struct plot_series){.style = board_planner_style(planner),
                                                      SERIES_POINTS(run->samples, run->sample_count,
                                                                    distance, speed)});
    }
    return pane;
}

/* Whether the ball has braked for this sample, and speeds up or stops after it. */
static bool ends_braking(const struct board_planned_run *run, size_t index)
{
    const struct board_run_sample *sample = &run->samples[index];
    return index > 0 && sample[-1].speed > sample->speed * (1.0 + 1e-9) &&
           (index + 1 == run->sample_count || sample[1].speed >= sample->speed * (1.0 - 1e-9));
}

/*
 * Back from each slow point, the greatest speed from which full tilt brakes to it: v² grows by 2 a
 * for each unit of distance. The run stays under them all, and follows one where it brakes in a
 * straight line. Those that would crowd the next one are left out.
 */
static void draw_braking(const struct board_result *result, const struct pane *pane,
                         struct style style)
{
    enum { STEPS = 24 };
    const struct board_planned_run *run = board_chosen_run(result);
    const double accel = result->setup.request.limits.accel, top = pane_visible(pane).high.y;
    double last = -INFINITY;
    for (size_t i = run->sample_count; i-- > 0;) {
        const struct board_run_sample *slow = &run->samples[i];
        const double column = pane_project(pane, vec2(slow->distance, 0.0)).x;
        if (!ends_braking(run, i) || slow->speed > SLOW_SHARE * result->top_speed ||
            fabs(column - last) < LEAST_BRAKING_COLS)
            continue;
        last = column;
        struct polyline parabola = polyline_begin(pane, style);
        for (int step = 0; step <= STEPS; step++) {
            const double speed = lerp(slow->speed, top, (double)step / STEPS);
            const double before =
                braking_distance(speed, accel) - braking_distance(slow->speed, accel);
            polyline_to(&parabola, vec2(slow->distance - before, speed));
        }
        polyline_end(&parabola);
    }
}

static struct pane draw_speed(const struct board_result *result, struct drawing *drawing,
                              struct rect area, struct chart chart, bool shows_limit)
{
    const struct board_planned_run *run = board_chosen_run(result);
    const struct plot_series legend[] = {
        {"braking", .style = STYLE(COLOUR_WARNING, LINE_PLUSES, .z_order = Z_GUIDE)},
        {"limit", .style = STYLE(COLOUR_FAINT, LINE_DOTS, .z_order = Z_GUIDE)}};
    chart.series = legend;
    chart.series_count = shows_limit ? 2 : 1;
    const struct pane pane = chart_draw(drawing, area, &chart);

    draw_braking(result, &pane, legend[0].style);
    struct polyline limit = polyline_begin(&pane, legend[1].style);
    struct polyline speed = polyline_begin(&pane, STYLE(COLOUR_DEFAULT));
    for (size_t i = 0; i < run->sample_count; i++) {
        const struct board_run_sample *sample = &run->samples[i];
        const bool is_seen = shows_limit && sample->limit <= chart.range.high.y;
        polyline_to(&limit, vec2(sample->distance, is_seen ? sample->limit : NAN));
        polyline_restyle(&speed, board_speed_style(LINE_PLAIN, sample->speed / result->top_speed));
        polyline_to(&speed, vec2(sample->distance, sample->speed));
    }
    polyline_end(&limit);
    polyline_end(&speed);
    return pane;
}

/* How many times the tilt swings to and fro within the plot. */
static double count_swings(const struct board_planned_run *run, struct box range)
{
    double travel = 0.0;
    for (size_t i = 1; i < run->sample_count; i++)
        if (run->samples[i].distance >= range.low.x && run->samples[i].distance <= range.high.x)
            travel += vec2_distance(run->samples[i - 1].tilt, run->samples[i].tilt);
    return travel / (2.0 * M_PI * 100.0);
}

/* The share of the plot's range in which that many swings can be followed. */
static double legible_share(const struct drawing *drawing, struct rect area, double swings)
{
    const double cols_a_swing = drawing_is_figure(drawing)               ? 7.0
                                : drawing_dots_per_column(drawing) > 1.0 ? 14.0
                                                                         : 18.0;
    const double share = max_int(area.cols - 7, 1) / (cols_a_swing * swings);
    return share < 0.6 ? share : 1.0;
}

/* Where the whole would be a scribble, it shows the stretch that the ball is in, or the first. */
static struct pane draw_tilt(const struct board_planned_run *run, struct drawing *drawing,
                             struct rect area, struct box range, double share, double cursor)
{
    const struct plot_series series[] = {
        {"x", STYLE(colour_series(0)),
         SERIES_POINTS(run->samples, run->sample_count, distance, tilt.x)},
        {"y", STYLE(colour_series(1), .line = LINE_RINGS),
         SERIES_POINTS(run->samples, run->sample_count, distance, tilt.y)},
    };
    const double shown = share * box_size(range).x;
    const double passed = isnan(cursor) ? 0.0 : floor((cursor - range.low.x) / shown) * shown;
    const double from = clamp(range.low.x + passed, range.low.x, range.high.x - shown);
    return chart_draw(drawing, area,
                      &(struct chart){"Tilt (%)", share < 1.0 ? "part of the distance" : "distance",
                                      .series = series, .series_count = 2,
                                      .range = {{from, -100.0}, {from + shown, 100.0}}});
}

void board_draw_panels(const struct board_result *result, const struct study_view *view,
                       struct drawing *drawing, struct rect area)
{
    const struct board_planned_run *run = board_chosen_run(result);
    const bool is_wide = area.cols > 5 * area.rows;
    struct chart chart = {"Speed (per s)", .range = speed_range(result, view)};
    const struct rect first =
        is_wide ? rect_take_left(&area, area.cols / 2 - 1) : rect_take_top(&area, area.rows / 2);
    rect_take_left(&area, is_wide ? 2 : 0);
    const double share = legible_share(drawing, area, count_swings(run, chart.range));
    if (is_wide || share < 1.0)
        chart.x_label = "distance";

    const struct pane speed = result->compares
                                  ? draw_speeds(result, drawing, first, chart)
                                  : draw_speed(result, drawing, first, chart, share > 0.4);
    const struct trajectory *motion = &run->plan.run;
    const double cursor =
        view->time < motion->time ? trajectory_at(motion, view->time).distance : NAN;
    const struct pane tilt = draw_tilt(run, drawing, area, chart.range, share, cursor);
    if (!isnan(cursor)) {
        chart_vertical(&speed, COLOUR_ACCENT, cursor);
        chart_vertical(&tilt, COLOUR_ACCENT, cursor);
    }
}
