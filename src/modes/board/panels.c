#include "modes/board/panels.h"

#include "canvas/blocks.h"

/* What tilt is spent on, from the foot of a bar to its top. */
enum tilt_use { USE_PUSH, USE_TURN, USE_BRAKE, USE_COUNT };

struct series planner_style(enum planner planner)
{
    static const enum stroke strokes[PLANNER_COUNT] = {STROKE_PLUSES, STROKE_RINGS, STROKE_STARS};
    static const int colours[PLANNER_COUNT] = {2, 0, 1};
    return (struct series){.colour = colour_series(colours[planner]), .stroke = strokes[planner]};
}

void pen_by_speed(struct pen *pen, double share_of_top)
{
    pen->ink = ink_bold(colour_on_ramp(COLOUR_HEAT, share_of_top));
    pen->mark = "~x*"[clamp_int(floor_int(3.0 * share_of_top), 0, 2)];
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

/* The mean tilt between two distances, shared out by use. `next` is a sample not beyond them. */
static void share_tilt(const struct planned_run *run, size_t *next, double from, double to,
                       double shares[USE_COUNT])
{
    for (; *next < run->sample_count; ++*next) {
        const struct run_sample *sample = &run->samples[*next];
        const double length = fmin(sample->distance, to) - fmax(sample[-1].distance, from);
        const double size = vec2_length(sample->tilt);
        if (length > 0.0 && size > 0.0) {
            /* The two parts add up as squares. */
            const double along = square(sample->push) / size;
            const double weight = length / (to - from);
            shares[sample->push > 0.0 ? USE_PUSH : USE_BRAKE] += weight * along;
            shares[USE_TURN] += weight * (size - along);
        }
        if (sample->distance > to)
            return;
    }
}

/* A stacked bar for each column, for when lines would fill the panel. The cursor's is left blank.
 */
static struct camera draw_tilt_uses(const struct planned_run *run, struct canvas *canvas,
                                    struct rect area, struct plot plot, double cursor)
{
    const struct series uses[USE_COUNT] = {
        [USE_PUSH] = {"push", COLOUR_GOOD, .swatch = canvas_glyph(canvas, '#', FULL_BLOCK)},
        [USE_TURN] = {"turn", COLOUR_BLUE, .swatch = canvas_glyph(canvas, ':', LIGHT_SHADE)},
        [USE_BRAKE] = {"brake", COLOUR_BAD, .swatch = canvas_glyph(canvas, 'v', MEDIUM_SHADE)},
    };
    plot.series = uses;
    plot.series_count = USE_COUNT;
    plot.range.low.y = 0.0;
    const struct camera camera = plot_frame(canvas, area, &plot);
    const int bottom = camera.area.y + camera.area.rows;
    const int rows = bottom - max_int(camera_cell(&camera, vec2(0.0, 100.0)).y, camera.area.y);

    size_t next = 1;
    for (int x = camera.area.x; x < camera.area.x + camera.area.cols; x++) {
        if (!isnan(cursor) && camera_cell(&camera, vec2(cursor, 0.0)).x == x)
            continue;
        double shares[USE_COUNT] = {0};
        share_tilt(run, &next, camera_unproject(&camera, vec2(x, 0.0)).x,
                   camera_unproject(&camera, vec2(x + 1, 0.0)).x, shares);
        double sum = 0.0;
        for (int use = 0, row = 0; use < USE_COUNT; use++)
            for (sum += shares[use]; row < round_int(sum * rows / 100.0); row++)
                canvas_put(canvas, x, bottom - 1 - row, uses[use].swatch, ink(uses[use].colour));
    }
    return camera;
}

static struct camera draw_tilt(const struct board_result *result, struct canvas *canvas,
                               struct rect area, struct box range, double cursor)
{
    const struct planned_run *run = board_chosen_run(result);
    const struct series series[] = {
        {"x", colour_series(5), STROKE_LINE,
         SERIES_POINTS(run->samples, run->sample_count, distance, tilt.x)},
        {"y", colour_series(3), STROKE_RINGS,
         SERIES_POINTS(run->samples, run->sample_count, distance, tilt.y)},
    };
    const struct plot plot = {.title = "Tilt (%)",
                              .x_label = "distance",
                              .series = series,
                              .series_count = 2,
                              .range = {{range.low.x, -100.0}, {range.high.x, 100.0}}};
    const double cols_a_swing = canvas->glyphs == GLYPHS_BRAILLE ? 6.0 : 20.0;
    if (count_swings(run, range) * cols_a_swing < area.cols)
        return plot_draw(canvas, area, &plot);
    return draw_tilt_uses(run, canvas, area, plot, cursor);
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
    const struct trajectory *run = &board_chosen_run(result)->plan.run;
    const double cursor = view->time < run->time ? trajectory_at(run, view->time).distance : NAN;
    const struct camera tilt = draw_tilt(result, canvas, area, plot.range, cursor);
    if (!isnan(cursor)) {
        plot_cursor(canvas, &speed, cursor);
        plot_cursor(canvas, &tilt, cursor);
    }
}
