#include "modes/mouse/view.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "modes/maze/layout.h"
#include "modes/mouse/cell_art.h"
#include "modes/mouse/report.h"
#include "plot/chart.h"

/* Columns and rows to a cell, from the least to the most. */
static const struct point pitches[] = {{2, 1}, {3, 1}, {4, 1}, {4, 2},
                                       {6, 2}, {6, 3}, {8, 4}, {12, 6}};
static const struct point whole_pitch = {4, 2};

static struct point size_at(const struct maze *maze, struct point pitch)
{
    return (struct point){maze->width * pitch.x + 1, maze->height * pitch.y + 1};
}

/* The largest pitch that fits, and then one more for each press of a zoom key. */
static struct point pitch_for(const struct maze *maze, struct rect area, double zoom)
{
    int best = 0;
    for (int i = 1; i < (int)COUNT_OF(pitches); i++) {
        const struct point size = size_at(maze, pitches[i]);
        if (size.x <= area.cols && size.y <= area.rows)
            best = i;
    }
    best += zoom > 1.0 ? (int)ceil(fmin(2.0 * log2(zoom), 16.0)) : 0;
    return pitches[min_int(best, (int)COUNT_OF(pitches) - 1)];
}

/* The world is in cells, from the top left post. */
static struct camera draw_cells(const struct mouse_moment *moment, const struct study_view *view,
                                struct canvas *whole, struct rect area)
{
    const struct maze *maze = &moment->mouse->maze;
    const struct point pitch = pitch_for(maze, area, view->viewport.zoom);
    const struct point size = size_at(maze, pitch);
    if (area.rows > size.y || (area.rows < size.y && area.rows >= 10)) {
        struct canvas legend = canvas_window(whole, rect_take_bottom(&area, 1));
        mouse_paint_legend(&legend, 0, pitch);
    }
    /* Until the user pans, the picture follows the mouse, a few cells at a time. */
    const struct point square = moment->snapshot.square;
    const struct vec2 focus = view->viewport.has_focus
                                  ? view->viewport.focus
                                  : vec2(4.0 * round(square.x / 8.0), 4.0 * round(square.y / 8.0));
    const struct point origin = {maze_layout_origin(size.x, area.cols, focus.x * pitch.x),
                                 maze_layout_origin(size.y, area.rows, focus.y * pitch.y)};
    struct canvas canvas = canvas_window(whole, area);
    mouse_paint(moment, &canvas, pitch, origin);
    return (struct camera){
        area,
        {(area.cols / 2.0 - origin.x) / pitch.x, (area.rows / 2.0 - origin.y) / pitch.y},
        {pitch.x, pitch.y}};
}

static void draw_square(const struct mouse_moment *moment, const struct pane *pane,
                        struct point square)
{
    const struct mouse_mark *mark = mouse_snapshot_mark(&moment->snapshot, square.x, square.y);
    const struct vec2 middle = {square.x / 2.0, square.y / 2.0};
    const struct vec2 half = {square.x % 2 / 2.0, square.y % 2 / 2.0};
    if ((square.x + square.y) % 2) {
        const enum mouse_wall_state state = mouse_wall_state(moment, square.x, square.y);
        if (state != MOUSE_WALL_NONE)
            draw_line(pane,
                      STYLE(mouse_wall_colour(state), .z_order = Z_WALL,
                            .line = state == MOUSE_WALL_UNKNOWN ? LINE_DOTS : LINE_HEAVY),
                      vec2_sub(middle, half), vec2_add(middle, half));
        return;
    }
    const char end = mouse_end_letter(moment->mouse, (struct point){square.x / 2, square.y / 2});
    if (end && square.x % 2)
        draw_badge(pane, end == 'S' ? COLOUR_START : COLOUR_GOAL, middle, end);
    else if (!(moment->layers & MOUSE_HIDES_TEXT) && mark->text[0] &&
             drawing_text_width(pane->drawing, mark->text) <= pane->camera.scale.x)
        draw_label(pane, STYLE(COLOUR_DEFAULT, .z_order = Z_MARK), middle, ANCHOR_MIDDLE, "%s",
                   mark->text);
}

static struct field_tint cell_tint(const void *snapshot, struct vec2 at)
{
    const struct mouse_snapshot *shown = snapshot;
    const int x = clamp_int(2 * floor_int(at.x) + 1, 1, shown->columns - 2);
    const int y = clamp_int(2 * floor_int(at.y) + 1, 1, shown->rows - 2);
    const enum colour colour = mouse_cell_colour(mouse_snapshot_mark(shown, x, y)->colour);
    return colour == COLOUR_DEFAULT ? tint_none() : tint_flat(STYLE(colour));
}

static struct camera draw_figure(const struct mouse_moment *moment, const struct study_view *view,
                                 struct drawing *drawing, struct rect area)
{
    const struct mouse_snapshot *snapshot = &moment->snapshot;
    const struct maze *maze = &moment->mouse->maze;
    const struct plot_series legend[] = {
        {.label = "wall found", .style = STYLE(COLOUR_DEFAULT, .line = LINE_HEAVY)},
        {.label = "not found", .style = STYLE(COLOUR_FAINT, .line = LINE_DOTS)},
        {.label = "set where there is none", .style = STYLE(COLOUR_BAD, .line = LINE_HEAVY)},
        {.label = "mouse", .style = STYLE(COLOUR_BODY), .form = FORM_DISC},
    };
    legend_draw(drawing, rect_take_top(&area, 1), legend, COUNT_OF(legend));
    const struct box world = box_grown((struct box){.high = {maze->width, maze->height}}, 0.2);
    const struct pane pane = pane_of(drawing, camera_fit(area, world, Y_DOWN, &view->viewport));
    draw_field(&pane, &(struct draw_field){cell_tint,
                                           snapshot,
                                           {.high = {maze->width, maze->height}},
                                           {maze->width, maze->height},
                                           .is_overlay = true});
    for (struct point square = {0, 0}; square.y < snapshot->rows; square.y++)
        for (square.x = 0; square.x < snapshot->columns; square.x++)
            draw_square(moment, &pane, square);

    const struct point step = mouse_direction(snapshot->heading);
    const struct vec2 at = {snapshot->square.x / 2.0, snapshot->square.y / 2.0};
    const struct vec2 ahead = vec2_scale(vec2(step.x, step.y), 0.4 / hypot(step.x, step.y));
    draw_disc(&pane, STYLE(COLOUR_BODY, .z_order = Z_MOVER), at, 0.22);
    draw_line(&pane, STYLE(COLOUR_BODY, .line = LINE_HEAVY, .z_order = Z_MOVER), at,
              vec2_add(at, ahead));
    return pane.camera;
}

/* How far it went in each maze, against how far it had to. */
static struct camera draw_comparison(const struct mouse_result *result, struct drawing *drawing,
                                     struct rect area)
{
    struct point_pair {
        double shortest, first, best;
    } *points = memory_new(result->count, sizeof *points);
    size_t count = 0;
    for (size_t i = 0; i < result->count; i++) {
        const struct mouse_trial *trial = &result->trials[i];
        if (trial->mouse.has_arrived)
            points[count++] =
                (struct point_pair){trial->task->shortest, trial->mouse.first_arrival.distance,
                                    trial->mouse.best_run.distance};
    }
    const struct plot_series series[] = {
        {"to its first arrival", STYLE(colour_series(1), .ascii = 'o'), FORM_MARKS,
         SERIES_POINTS(points, count, shortest, first)},
        {"best run", STYLE(colour_series(0), .ascii = 'x'), FORM_MARKS,
         SERIES_POINTS(points, count, shortest, best)},
    };
    const struct chart chart = {
        .y_label = "Distance (cells)",
        .x_label = "shortest route (cells)",
        .series = series,
        .series_count = COUNT_OF(series),
        .range = box_including(chart_range(series, COUNT_OF(series)), vec2(0.0, 0.0))};
    const struct pane pane = chart_draw(drawing, area, &chart);
    free(points);
    return pane.camera;
}

struct camera mouse_draw(const void *solved, const struct study_view *view, struct drawing *drawing,
                         struct rect area)
{
    const struct mouse_result *result = solved;
    if (result->setup->is_many && !view->is_interactive)
        return draw_comparison(result, drawing, area);

    const struct mouse *mouse = &mouse_shown_trial(result, view)->mouse;
    const struct mouse_moment moment = {
        mouse, mouse_journal_snapshot(&mouse->journal, mouse_tick_at(view->time)), view->layers};
    const struct camera camera = drawing_is_figure(drawing)
                                     ? draw_figure(&moment, view, drawing, area)
                                     : draw_cells(&moment, view, drawing_canvas(drawing), area);
    free(moment.snapshot.marks);
    return camera;
}

bool mouse_whole_size(const void *solved, enum glyph_set glyphs, struct point *size)
{
    enum { LEGEND_COLS = 60 };
    const struct mouse_result *result = solved;
    const struct point maze = size_at(&result->trials[0].mouse.maze, whole_pitch);
    (void)glyphs;
    *size = result->setup->is_many ? mouse_table_size(result)
                                   : (struct point){max_int(maze.x, LEGEND_COLS), maze.y + 1};
    return true;
}

void mouse_draw_band(const void *solved, int first_row, struct canvas *band)
{
    const struct mouse_result *result = solved;
    const struct mouse *mouse = &result->trials[0].mouse;
    if (result->setup->is_many) {
        mouse_draw_table(result, first_row, band);
        return;
    }
    mouse_paint(&(struct mouse_moment){mouse, mouse->journal.latest, 0}, band, whole_pitch,
                (struct point){0, -first_row});
    mouse_paint_legend(band, size_at(&mouse->maze, whole_pitch).y - first_row, whole_pitch);
}
