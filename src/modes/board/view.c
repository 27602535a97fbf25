#include "modes/board/view.h"

#include <stdio.h>

#include "base/memory.h"
#include "canvas/blocks.h"
#include "modes/board/panels.h"
#include "modes/board/result.h"
#include "modes/board/scenery.h"
#include "modes/board/walls.h"

enum {
    PLOT_GAP = 2,
    LEAST_PLOT_COLS = 29,
    MOST_PLOT_COLS = 72,
    LEAST_PLOT_ROWS = 9,
    ROOMY_ROWS = 21 /* a board this tall can spare the rows below it */
};

/* Shown beside the legend, because the knobs fill the status line. */
static const char hints[] = "n planner  o overlay  b backdrop";

static enum board_backdrop backdrop_of(const struct board_result *result,
                                       const struct study_view *view)
{
    return (enum board_backdrop)(((int)result->backdrop + view->page) % BACKDROP_COUNT);
}

#define SAFE_SPEED_DIGITS "0123456789"

static const struct style inflated = {COLOUR_FAINT, .ascii = ':', .unicode = LIGHT_SHADE};
static const struct style reached = {COLOUR_REACHED, .z_order = Z_GUIDE, .ascii = '~',
                                     .unicode = MEDIUM_SHADE};

static double clearance_at(const struct board_result *result, struct vec2 point, double *widest)
{
    *widest = braking_distance(result->top_safe_speed, result->setup.request.limits.accel);
    return board_space_clearance(&result->setup.space, point, *widest);
}

static struct field_tint inflated_tint(const void *result, struct vec2 point)
{
    double widest;
    return clearance_at(result, point, &widest) < 0.0 ? tint_flat(inflated) : tint_none();
}

static struct field_tint safe_speed_tint(const void *result, struct vec2 point)
{
    double widest;
    const double clearance = clearance_at(result, point, &widest);
    return tint_ramp(COLOUR_HEAT, clearance > 0.0 ? sqrt(clearance / widest) : NAN,
                     SAFE_SPEED_DIGITS);
}

/* Shades what the ball can roll over, which is easier to see than where its centre can be. */
static void draw_reached(const struct board_result *result, const struct pane *pane)
{
    const double reach = fmax(0.7 * result->setup.board.ball_radius,
                              mesh_for(&result->setup.space, 0.0).cell_size / 2.0);
    for (size_t i = 0; i < result->reached.count; i++)
        draw_box(pane, reached, box_around(result->reached.points[i], reach));
}

/* With a top speed above 0, it is drawn in the colours of its speed. */
static void draw_run(const struct pane *pane, struct style style,
                     const struct board_planned_run *run, double top_speed)
{
    struct polyline line = polyline_begin(pane, style);
    for (size_t i = 0; i < run->sample_count; i++) {
        if (top_speed > 0.0)
            polyline_restyle(&line,
                             board_speed_style(style.line, run->samples[i].speed / top_speed));
        polyline_to(&line, run->samples[i].position);
    }
    polyline_end(&line);
}

static void draw_runs(const struct board_result *result, const struct study_view *view,
                      const struct pane *pane)
{
    const struct board_planned_run *chosen = board_chosen_run(result);
    const struct board_planned_run *before =
        view->previous != NULL ? board_chosen_run(view->previous) : NULL;
    const bool is_in_pixels = board_wall_rendering(pane, &result->setup.board) == WALLS_PIXELS;
    const enum line_kind line = is_in_pixels ? LINE_SOLID : LINE_PLAIN;

    draw_polyline(pane, STYLE(COLOUR_ROUTE, line, .ascii = '*', .is_bold = true),
                  result->grid_route.points, result->grid_route.count);
    for (enum board_planner planner = PLANNER_FILLET; result->compares && planner < PLANNER_COUNT;
         planner++) {
        struct style style = board_planner_style(planner);
        style.line = is_in_pixels ? line : style.line;
        draw_run(pane, style, &result->runs[planner], 0.0);
    }
    if (chosen == NULL || result->compares)
        return;
    if (before != NULL)
        draw_run(pane, STYLE(COLOUR_FAINT, LINE_DOTS, .z_order = Z_GUIDE), before, 0.0);
    /* Among pixels of wall, the colours of slow running would be taken for more of them. */
    const bool is_plain = is_in_pixels || backdrop_of(result, view) == BACKDROP_SAFE_SPEED;
    draw_run(
        pane,
        STYLE(is_in_pixels ? COLOUR_ROUTE : COLOUR_DEFAULT, line, .ascii = '*', .is_bold = true),
        chosen, is_plain ? 0.0 : result->top_speed);
}

static void draw_balls(const struct board_result *result, const struct study_view *view,
                       const struct pane *pane)
{
    for (enum board_planner planner = PLANNER_FILLET; planner < PLANNER_COUNT; planner++) {
        const struct trajectory *run = &result->runs[planner].plan.run;
        if (view->time < run->time)
            board_draw_ball(
                pane, result->compares ? board_planner_style(planner).colour : COLOUR_DEFAULT, '@',
                trajectory_at(run, view->time).position, result->setup.board.ball_radius);
    }
}

static void draw_legend(const struct board_result *result, const struct study_view *view,
                        struct drawing *drawing, struct rect row)
{
    const struct board *board = &result->setup.board;
    const struct canvas *canvas = drawing_canvas(drawing);
    const enum board_backdrop backdrop = backdrop_of(result, view);
    const bool is_safe_speed = backdrop == BACKDROP_SAFE_SPEED;
    const bool shows_speed = board_chosen_run(result) != NULL && !result->compares &&
                             (!canvas || canvas->coloured || canvas->glyphs == GLYPHS_ASCII);
    const struct number_text top =
        number_brief(is_safe_speed ? result->top_safe_speed : result->top_speed, 3);
    struct plot_series entries[5 + PLANNER_COUNT] = {
        {is_safe_speed ? "safe speed"
         : shows_speed ? "speed"
                       : NULL,
         STYLE(COLOUR_HEAT), FORM_RAMP, .low = "0", .high = top.text,
         .glyphs = is_safe_speed ? SAFE_SPEED_DIGITS : BOARD_SPEED_MARKS},
        [1 + PLANNER_COUNT] = {result->reached.count > 0 ? "within reach" : NULL, reached,
                               .form = FORM_PATCH},
        {backdrop == BACKDROP_INFLATED ? "inflated" : NULL, inflated, .form = FORM_OVERLAY},
        {board->hole_count > 0 ? "hole" : NULL, board_hole_style(), .form = FORM_DISC},
        {board->waypoint_count > 1 ? "guide" : NULL,
         .style = STYLE(COLOUR_FAINT, .line = LINE_DOTS)},
    };
    char labels[PLANNER_COUNT][48];
    for (enum board_planner planner = PLANNER_FILLET; result->compares && planner < PLANNER_COUNT;
         planner++) {
        const struct board_planned_run *run = &result->runs[planner];
        snprintf(labels[planner], sizeof *labels, "%s %s%s", board_planner_names[planner],
                 run->samples != NULL ? number_brief(run->plan.run.time, 4).text : "none",
                 run->samples != NULL ? " s" : "");
        entries[1 + planner] =
            (struct plot_series){labels[planner], .style = board_planner_style(planner)};
    }
    legend_draw(drawing, row, entries, COUNT_OF(entries));
    rect_take_left(&row, legend_width(drawing, entries, COUNT_OF(entries)) + 2);
    struct rect end = rect_take_right(&row, sizeof hints - 1);
    if (view->is_interactive && canvas && end.cols == sizeof hints - 1)
        draw_text(drawing, &end, STYLE(COLOUR_FAINT), "%s", hints);
}

/* The plots go below the board, unless it would then be small, and could be larger beside them. */
static struct rect take_plots(const struct board *board, struct rect *area, bool is_figure)
{
    if (is_figure && board->size.x < 1.6 * board->size.y && area->cols > 3 * area->rows)
        return rect_take_right(area, area->cols * 2 / 5);
    struct rect above = *area;
    const struct rect below = rect_take_bottom(&above, max_int(LEAST_PLOT_ROWS, area->rows / 4));
    struct rect left = *area;
    rect_take_right(&left, LEAST_PLOT_COLS + PLOT_GAP);
    const struct point size_above = board_screen_size(board, above);
    const struct point size_left = board_screen_size(board, left);
    if (max_int(size_above.x, size_left.x) < 16 || area->rows < 12)
        return (struct rect){0};

    if (size_above.x >= size_left.x ||
        (size_above.y >= ROOMY_ROWS && size_left.x < 1.5 * size_above.x)) {
        const int rows = min_int(area->rows - size_above.y, area->rows * 2 / 3);
        return rect_take_bottom(area, max_int(rows, below.rows));
    }
    const struct rect beside =
        rect_take_right(area, min_int(area->cols - size_left.x - PLOT_GAP, MOST_PLOT_COLS));
    rect_take_right(area, PLOT_GAP);
    return beside;
}

struct camera board_draw(const void *solved, const struct study_view *view, struct drawing *drawing,
                         struct rect area)
{
    const struct board_result *result = solved;
    const struct board *board = &result->setup.board;
    const enum board_backdrop backdrop = backdrop_of(result, view);
    draw_legend(result, view, drawing, rect_take_top(&area, area.rows >= 8));

    const struct board_planned_run *chosen = board_chosen_run(result);
    if (chosen != NULL && chosen->plan.run.count > 0 && !(view->layers & BOARD_HIDES_PLOTS)) {
        const struct rect plots = take_plots(board, &area, drawing_is_figure(drawing));
        if (plots.rows > 0)
            board_draw_panels(result, view, drawing, plots);
    }

    const struct pane pane =
        !drawing_is_figure(drawing)
            ? pane_of(drawing, board_camera(board, area, &view->viewport))
            : chart_draw(drawing, area,
                         &(struct chart){"y", "x", .range = board_bounds(board),
                                         .true_proportions = true, .is_map = true, .y_axis = Y_DOWN,
                                         .viewport = &view->viewport});
    if (backdrop != BACKDROP_PLAIN)
        draw_field(&pane,
                   &(struct draw_field){
                       backdrop == BACKDROP_INFLATED ? inflated_tint : safe_speed_tint, result,
                       board_bounds(board),
                       .is_overlay = backdrop == BACKDROP_INFLATED || drawing_is_figure(drawing)});
    draw_reached(result, &pane);
    board_draw_scenery(&pane, board, result->setup.level->name);
    draw_runs(result, view, &pane);
    draw_badge(&pane, COLOUR_START, board->start, 'S');
    draw_badge(&pane, COLOUR_GOAL, board->goal, 'G');
    draw_balls(result, view, &pane);
    return pane.camera;
}
