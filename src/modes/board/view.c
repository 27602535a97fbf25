#include "modes/board/view.h"

#include <stdio.h>

#include "canvas/blocks.h"
#include "modes/board/panels.h"
#include "modes/board/result.h"
#include "modes/board/wall_art.h"

enum {
    PLOT_GAP = 2,
    LEAST_PLOT_COLS = 29,
    MOST_PLOT_COLS = 72,
    LEAST_PLOT_ROWS = 9,
    ROOMY_ROWS = 21 /* a board this tall can spare the rows below it */
};

/* The status line is full of knobs. */
static const char hints[] = "n planner  o overlay  b backdrop";

static enum backdrop backdrop_of(const struct board_result *result, const struct view *view)
{
    return (enum backdrop)(((int)result->backdrop + view->page) % BACKDROP_COUNT);
}

static uint32_t heat_glyph(const struct canvas *canvas, double share)
{
    if (canvas_has_pixels(canvas))
        return LIGHT_SHADE;
    return '0' + (uint32_t)clamp_int(floor_int(10.0 * share), 0, 9);
}

static void draw_backdrop(const struct board_result *result, enum backdrop backdrop,
                          struct canvas *canvas, const struct camera *camera)
{
    const struct board_setup *setup = &result->setup;
    const double accel = setup->request.limits.accel;
    const double widest = braking_distance(result->top_safe_speed, accel);
    const struct rect area = camera->area;
    for (int y = area.y; y < area.y + area.rows; y++) {
        for (int x = area.x; x < area.x + area.cols; x++) {
            const struct vec2 point = camera_unproject(camera, vec2(x + 0.5, y + 0.5));
            const double clearance = space_clearance(&setup->space, point, widest);
            if (backdrop == BACKDROP_INFLATED && clearance < 0.0) {
                canvas_put(canvas, x, y, canvas_glyph(canvas, ':', LIGHT_SHADE), ink(COLOUR_FAINT));
            } else if (backdrop == BACKDROP_SAFE_SPEED && clearance > 0.0) {
                const double share = sqrt(clearance / widest);
                canvas_put(canvas, x, y, heat_glyph(canvas, share),
                           ink(colour_on_ramp(COLOUR_HEAT, share)));
            }
        }
    }
}

/* Shades what the ball can roll over, which is easier to see than where its centre can be. */
static void draw_reached(const struct board_result *result, struct canvas *canvas,
                         const struct camera *camera)
{
    const struct box visible = camera_visible(camera);
    const double reach = fmax(0.7 * result->setup.board.ball_radius,
                              mesh_for(&result->setup.space, 0.0).cell_size / 2.0);
    for (size_t i = 0; i < result->reached.count; i++) {
        const struct box patch = box_around(result->reached.points[i], reach);
        if (boxes_meet(visible, patch))
            canvas_fill(canvas, pixels_of_box(camera, patch, 1),
                        canvas_glyph(canvas, '~', MEDIUM_SHADE), ink(COLOUR_REACHED));
    }
}

static void trace_run(const struct planned_run *run, struct pen pen)
{
    for (size_t i = 0; i < run->sample_count; i++)
        pen_to(&pen, run->samples[i].position);
}

/* Keeps the run apart from the guide line, and from holes, whose dots would take its colour. */
static void clear_way(const struct planned_run *run, struct canvas *canvas, struct pen pen)
{
    struct canvas way = canvas_new(canvas->cols, canvas->rows, canvas->glyphs, canvas->coloured);
    pen.canvas = &way;
    trace_run(run, pen);
    const struct rect area = pen.camera.area;
    for (int y = area.y; y < area.y + area.rows; y++) {
        for (int x = area.x; x < area.x + area.cols; x++) {
            const struct ink old = canvas_get(canvas, x, y).ink;
            const bool is_on = canvas_get(&way, x, y).glyph != ' ';
            const bool is_beside =
                canvas_get(&way, x - 1, y).glyph != ' ' || canvas_get(&way, x + 1, y).glyph != ' ';
            const bool is_guide = old.priority == PRIORITY_DECORATION;
            const bool is_dots = canvas->glyphs == GLYPHS_BRAILLE && old.fore == COLOUR_HOLE;
            if (is_on ? is_guide || is_dots : is_guide && is_beside)
                canvas_put(canvas, x, y, ' ', ink(COLOUR_DEFAULT));
        }
    }
    canvas_free(&way);
}

static void draw_runs(const struct board_result *result, const struct view *view,
                      struct canvas *canvas, const struct camera *camera)
{
    const struct planned_run *chosen = board_chosen_run(result);
    const struct planned_run *before =
        view->previous != NULL ? board_chosen_run(view->previous) : NULL;
    struct canvas light = canvas_for_dots(canvas);
    if (before != NULL && chosen != NULL && !result->compares)
        trace_run(before, pen_new(&light, camera, STROKE_DOTS, ink(COLOUR_FAINT)));

    struct pen pen = pen_new(canvas, camera, STROKE_LINE, ink_bold(COLOUR_ROUTE));
    pen.mark = '*';
    for (size_t i = 0; i < result->grid_route.count; i++)
        pen_to(&pen, result->grid_route.points[i]);

    for (enum planner planner = PLANNER_FILLET; result->compares && planner < PLANNER_COUNT;
         planner++)
        clear_way(&result->runs[planner], canvas, pen);
    for (enum planner planner = PLANNER_FILLET; result->compares && planner < PLANNER_COUNT;
         planner++) {
        const struct series style = planner_style(planner);
        trace_run(&result->runs[planner], pen_new(canvas, camera, style.stroke, ink(style.colour)));
    }
    if (chosen == NULL || result->compares)
        return;
    pen.ink = ink_bold(COLOUR_DEFAULT);
    if (result->setup.board.hole_count > 0 &&
        result->setup.board.ball_radius * camera->scale.x >= 0.5)
        pen.stroke = STROKE_HEAVY;
    clear_way(chosen, canvas, pen);
    for (size_t i = 0; i < chosen->sample_count; i++) {
        if (backdrop_of(result, view) != BACKDROP_SAFE_SPEED)
            pen_by_speed(&pen, chosen->samples[i].speed / result->top_speed);
        pen_to(&pen, chosen->samples[i].position);
    }
}

static void draw_balls(const struct board_result *result, const struct view *view,
                       struct canvas *canvas, const struct camera *camera)
{
    for (enum planner planner = PLANNER_FILLET; planner < PLANNER_COUNT; planner++) {
        const struct trajectory *run = &result->runs[planner].plan.run;
        if (view->time < run->time)
            scenery_draw_disc(canvas, camera, trajectory_at(run, view->time).position,
                              result->setup.board.ball_radius, '@',
                              ink_ranked(ink_bold(result->compares ? planner_style(planner).colour
                                                                   : COLOUR_DEFAULT),
                                         PRIORITY_URGENT));
    }
}

/* Returns the column after it. */
static int draw_ramp(struct canvas *row, const char *name, double top, bool is_backdrop)
{
    enum { CELLS = 10 };
    const int left = canvas_printf(row, 0, 0, ink(COLOUR_DEFAULT), "%s 0 ", name);
    for (int i = 0; i < CELLS; i++) {
        struct pen pen = {0};
        const double share = (i + 0.5) / CELLS;
        pen_by_speed(&pen, share);
        canvas_put(row, left + i, 0,
                   is_backdrop ? heat_glyph(row, share) : canvas_glyph(row, pen.mark, BLACK_SQUARE),
                   pen.ink);
    }
    return canvas_printf(row, left + CELLS, 0, ink(COLOUR_DEFAULT), " %s  ",
                         number_brief(top, 3).text);
}

/* Returns the column after it. */
static int draw_legend(const struct board_result *result, enum backdrop backdrop,
                       struct canvas *row)
{
    const struct board *board = &result->setup.board;
    const bool shows_speed = row->coloured || row->glyphs == GLYPHS_ASCII;
    int x = 0;
    if (backdrop == BACKDROP_SAFE_SPEED)
        x = draw_ramp(row, "safe speed", result->top_safe_speed, true);
    else if (board_chosen_run(result) != NULL && !result->compares && shows_speed)
        x = draw_ramp(row, "speed", result->top_speed, false);

    struct series entries[PLANNER_COUNT + 4];
    char labels[PLANNER_COUNT][48];
    size_t count = 0;
    for (enum planner planner = PLANNER_FILLET; result->compares && planner < PLANNER_COUNT;
         planner++) {
        const struct planned_run *run = &result->runs[planner];
        snprintf(labels[planner], sizeof *labels, "%s %s%s", planner_names[planner],
                 run->samples != NULL ? number_brief(run->plan.run.time, 4).text : "none",
                 run->samples != NULL ? " s" : "");
        entries[count] = planner_style(planner);
        entries[count++].label = labels[planner];
    }
    if (result->reached.count > 0)
        entries[count++] = (struct series){"within reach", COLOUR_REACHED,
                                           .swatch = canvas_glyph(row, '~', MEDIUM_SHADE)};
    if (backdrop == BACKDROP_INFLATED)
        entries[count++] = (struct series){"inflated", COLOUR_FAINT,
                                           .swatch = canvas_glyph(row, ':', LIGHT_SHADE)};
    if (board->hole_count > 0)
        entries[count++] = (struct series){
            "hole", COLOUR_HOLE,
            .swatch = row->glyphs == GLYPHS_BRAILLE && row->coloured ? BLACK_CIRCLE : 'O'};
    if (board->waypoint_count > 1)
        entries[count++] = (struct series){"guide", COLOUR_FAINT, .swatch = '.'};
    return x + plot_legend(row, (struct rect){x, 0, row->cols - x, 1}, entries, count);
}

/* The plots go below the board, unless it would then be small, and could be larger beside them. */
static struct rect take_plots(const struct board *board, struct rect *area)
{
    struct rect above = *area;
    const struct rect below = rect_take_bottom(&above, max_int(LEAST_PLOT_ROWS, area->rows / 4));
    struct rect left = *area;
    rect_take_right(&left, LEAST_PLOT_COLS + PLOT_GAP);
    const struct point size_above = scenery_size(board, above);
    const struct point size_left = scenery_size(board, left);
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

struct camera board_draw(const void *solved, const struct view *view, struct canvas *canvas)
{
    const struct board_result *result = solved;
    const struct board *board = &result->setup.board;
    const enum backdrop backdrop = backdrop_of(result, view);
    struct rect area = canvas_bounds(canvas);
    struct canvas legend = canvas_window(canvas, rect_take_top(&area, area.rows >= 8));
    const int hints_x = legend.cols - (int)sizeof hints + 1;
    if (draw_legend(result, backdrop, &legend) + 2 <= hints_x && view->is_interactive)
        canvas_text(&legend, hints_x, 0, ink(COLOUR_FAINT), hints);

    const struct planned_run *chosen = board_chosen_run(result);
    if (chosen != NULL && chosen->plan.run.count > 0 && !(view->layers & BOARD_HIDES_PLOTS)) {
        const struct rect plots = take_plots(board, &area);
        if (plots.rows > 0)
            board_draw_panels(result, view, canvas, plots);
    }

    const struct camera camera = scenery_camera(board, area, &view->lens);
    if (backdrop != BACKDROP_PLAIN)
        draw_backdrop(result, backdrop, canvas, &camera);
    draw_reached(result, canvas, &camera);
    scenery_draw(canvas, &camera, board, result->setup.opened->name);
    draw_runs(result, view, canvas, &camera);
    scenery_draw_ends(canvas, &camera, board);
    draw_balls(result, view, canvas, &camera);
    return camera;
}
