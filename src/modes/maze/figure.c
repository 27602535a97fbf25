#include "modes/maze/figure.h"

#include "base/maths.h"
#include "base/memory.h"
#include "plot/chart.h"

/* In columns: squares that are narrower than this are drawn as an image, and not as shapes. */
#define NARROWEST_SHAPE 0.25

/* A lattice's walls take this share of a cell, but no more than so many columns. */
#define WALL_SHARE 0.14
#define THICKEST_WALL 0.5

static const struct style wall = {COLOUR_WALL, .z_order = Z_SCENERY};
static const struct style reached = {COLOUR_REACHED, .z_order = Z_GUIDE};
static const struct style route = {COLOUR_ROUTE, .line = LINE_HEAVY};

/* The figure's world counts cells, with whole numbers at their middles. */
struct plan {
    const struct maze *maze;
    const struct image *picture; /* with a pixel for each square; or null */
    const struct grid *reached;  /* or null */
    double side;                 /* of a square */
    double corner;               /* where square 0 begins */
};

static struct vec2 world_of(const struct plan *plan, double x, double y)
{
    return vec2(plan->corner + x * plan->side, plan->corner + y * plan->side);
}

static struct vec2 squares_of(const struct plan *plan, struct vec2 at)
{
    return vec2((at.x - plan->corner) / plan->side, (at.y - plan->corner) / plan->side);
}

static struct point square_at(const struct plan *plan, struct vec2 at)
{
    const struct vec2 squares = squares_of(plan, at);
    return (struct point){clamp_int(floor_int(squares.x), 0, plan->maze->grid.width - 1),
                          clamp_int(floor_int(squares.y), 0, plan->maze->grid.height - 1)};
}

static struct field_tint wall_tint(const void *context, struct vec2 at)
{
    const struct plan *plan = context;
    const struct point square = square_at(plan, at);
    if (!plan->picture)
        return maze_is_wall(plan->maze, square.x, square.y) ? tint_flat(wall) : tint_none();
    const struct pixel pixel = pixel_over(image_pixel(plan->picture, square.x, square.y),
                                          (struct pixel){255, 255, 255, 255});
    return tint_rgb(pixel.red, pixel.green, pixel.blue);
}

static struct field_tint reached_tint(const void *context, struct vec2 at)
{
    const struct plan *plan = context;
    const struct point square = square_at(plan, at);
    return grid_is_free(plan->reached, square.x, square.y) ? tint_flat(reached) : tint_none();
}

/* One box for each run of wall along a row, or with `is_upright` down a column. */
static void draw_runs(const struct pane *pane, const struct plan *plan, bool is_upright)
{
    const struct box seen = pane_visible(pane);
    const struct point low = square_at(plan, seen.low), high = square_at(plan, seen.high);
    const struct cell_interval lines = {is_upright ? low.x : low.y, is_upright ? high.x : high.y};
    const struct cell_interval along = {is_upright ? low.y : low.x, is_upright ? high.y : high.x};
    const bool is_lattice = plan->maze->is_lattice;
    const double half =
        0.5 * (is_lattice ? fmin(WALL_SHARE, THICKEST_WALL / pane->camera.scale.x) : 1.0);

    for (int line = lines.first; line <= lines.last; line++) {
        for (int at = along.first - 1, first = at; at <= along.last + 2; at++) {
            if (at <= along.last + 1 &&
                maze_is_wall(plan->maze, is_upright ? line : at, is_upright ? at : line))
                continue;
            /* In a lattice, one square between two cells is part of a wall that runs across. */
            if (at > first + (is_lattice && line % 2 != 0)) {
                const struct vec2 from = world_of(plan, first + 0.5, line + 0.5);
                const struct vec2 to = world_of(plan, at - 0.5, line + 0.5);
                const struct box run = is_upright ? (struct box){{from.y, from.x}, {to.y, to.x}}
                                                  : (struct box){from, to};
                draw_box(pane, wall, box_grown(run, half));
            }
            first = at + 1;
        }
    }
}

static void draw_walls(const struct pane *pane, const struct plan *plan)
{
    const struct grid *grid = &plan->maze->grid;
    struct draw_field field = {
        wall_tint,
        plan,
        {world_of(plan, 0.0, 0.0), world_of(plan, grid->width, grid->height)},
        .grid = {grid->width, grid->height}};
    if (plan->picture || plan->side * pane->camera.scale.x < NARROWEST_SHAPE) {
        draw_field(pane, &field);
    } else {
        draw_runs(pane, plan, false);
        if (plan->maze->is_lattice)
            draw_runs(pane, plan, true);
    }
    field.sample = reached_tint;
    field.is_overlay = true;
    if (plan->reached)
        draw_field(pane, &field);
}

static void draw_route(const struct pane *pane, const struct maze_result *result)
{
    struct style style = route;
    style.line =
        pane->camera.scale.x < 0.6 && !result->setup->file.picture ? LINE_PLAIN : route.line;
    struct polyline line = polyline_begin(pane, style);
    const struct centreline *middle = maze_result_centreline(result);
    for (size_t i = 0; i < middle->count; i++)
        polyline_to(&line, middle->points[i]);
    polyline_end(&line);
}

/* A user who picks a method wants to see what it visited, so that is shaded under the route. */
static const struct grid *shaded_squares(const struct maze_result *result,
                                         const struct study_view *view)
{
    if (maze_is_animating(view) || (result->method != SEARCH_FAST && result->is_solved))
        return &maze_result_trace(result, view->time)->reached;
    return maze_result_shaded(result);
}

static struct plan plan_of(const struct maze_result *result, const struct study_view *view)
{
    const struct maze *maze = result->maze;
    const struct image *picture = result->setup->file.picture;
    const bool fits =
        picture && picture->width == maze->grid.width && picture->height == maze->grid.height;
    return (struct plan){maze, fits ? picture : NULL, shaded_squares(result, view),
                         maze->is_lattice ? 0.5 : 1.0, maze->is_lattice ? -0.75 : -0.5};
}

struct camera maze_draw_figure(const struct maze_result *result, const struct study_view *view,
                               struct drawing *drawing, struct rect area)
{
    const struct plan plan = plan_of(result, view);
    const struct maze_ends *ends = &result->ends;
    const struct style start =
        STYLE(COLOUR_START, .ascii = ends->start_letter ? ends->start_letter : (char)'S',
              .is_badge = true);
    const struct style goal = STYLE(
        COLOUR_GOAL, .ascii = ends->goal_letter ? ends->goal_letter : (char)'G', .is_badge = true);
    const bool has_route = result->route.count > 0 && !maze_is_animating(view);
    const char *shading = isnan(result->shortest) ? "reached from the start" : "visited";
    const struct plot_series legend[] = {
        {has_route ? "route" : NULL, .style = route},
        {plan.reached ? shading : NULL, reached, .form = FORM_OVERLAY},
        {"start", start, .form = FORM_MARKS},
        {"goal", goal, .form = FORM_MARKS},
    };
    struct camera_viewport viewport = view->viewport;
    viewport.focus = world_of(&plan, viewport.focus.x, viewport.focus.y);
    const struct grid *grid = &plan.maze->grid;
    const struct pane pane =
        chart_draw(drawing, area,
                   &(struct chart){"row", "column", NULL, legend, COUNT_OF(legend),
                                   .range = {world_of(&plan, 0.0, 0.0),
                                             world_of(&plan, grid->width, grid->height)},
                                   .true_proportions = true, .is_map = true, .counts_cells = true,
                                   .y_axis = Y_DOWN, .viewport = &viewport});

    draw_walls(&pane, &plan);
    if (has_route)
        draw_route(&pane, result);
    for (size_t i = 0; i < ends->goals.count; i++)
        draw_mark(&pane, goal, vec2(ends->goals.cells[i].x, ends->goals.cells[i].y));
    draw_mark(&pane, start, vec2(ends->start.x, ends->start.y));
    if (result->check && maze_check_is_illegal(result->check))
        draw_badge(&pane, COLOUR_BAD, vec2(result->check->mark.x, result->check->mark.y), 'X');
    return (struct camera){pane.camera.area, squares_of(&plan, pane.camera.centre),
                           vec2_scale(pane.camera.scale, plan.side)};
}
