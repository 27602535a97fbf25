#include "formats/maze_text/stated_ends.h"

#include <stdio.h>
#include <string.h>

#include "formats/maze_readers.h"
#include "formats/maze_text/symbols.h"

/* The ends, once the figures that stand alone have been shared out. */
struct statement {
    struct stated_end ends[2];
    enum pair_order order;
    bool is_named, has_spare_figures;
};

/* A size may leave out the outer wall, or count cells or characters of a lattice. */
static bool is_size(int across, int down, int width, int height)
{
    return (across == width && down == height) || (across == width - 2 && down == height - 2) ||
           (2 * across + 1 == width && 2 * down + 1 == height) ||
           (across == 2 * width + 1 && down == 2 * height + 1);
}

/* How many of the first figures are the size. It may show which of a pair comes first. */
static int count_size_figures(const struct legend *legend, int width, int height,
                              enum pair_order *order)
{
    const int *figures = legend->figures;
    const int count = legend->figure_count;
    const bool is_wide_first = count >= 2 && is_size(figures[0], figures[1], width, height);
    const bool is_high_first = count >= 2 && is_size(figures[1], figures[0], width, height);
    if (count % 2 == 1 && (figures[0] == width || figures[0] == height ||
                           is_size(figures[0], figures[0], width, height)))
        return 1;
    if (is_wide_first != is_high_first)
        *order = is_wide_first ? ORDER_X_FIRST : ORDER_ROW_FIRST;
    return is_wide_first || is_high_first ? 2 : 0;
}

bool legend_states_size(const struct legend *legend, int width, int height)
{
    const int *figures = legend->figures;
    return (legend->width == width && legend->height == height) ||
           (legend->figure_count >= 2 && ((figures[0] == width && figures[1] == height) ||
                                          (figures[0] == height && figures[1] == width)));
}

static struct statement statement_of(const struct legend *legend, int width, int height)
{
    struct statement statement = {.ends = {legend->ends[0], legend->ends[1]},
                                  .order = legend->order};
    const int sizes = count_size_figures(legend, width, height, &statement.order);
    const int spare = legend->figure_count - sizes;
    statement.is_named = legend->ends[0].count == 2 || legend->ends[1].count == 2;
    const bool are_ends = !statement.is_named && (spare == 4 || (spare == 2 && sizes > 0));
    for (int i = 0; are_ends && i < spare / 2; i++) {
        const int *pair = &legend->figures[sizes + 2 * i];
        statement.ends[i] = (struct stated_end){{pair[0], pair[1]}, 2, ORDER_UNKNOWN};
    }
    statement.has_spare_figures = spare > 0 && !are_ends;
    return statement;
}

/* `scale` is 2 where the numbers count the cells of a lattice that is drawn in characters. */
static bool place(struct placing *placing, const struct statement *statement, int scale, int width,
                  int height)
{
    for (int i = 0; i < 2; i++) {
        const struct stated_end *end = &statement->ends[i];
        const bool is_row_first = (end->order ? end->order : placing->order) == ORDER_ROW_FIRST;
        const int x = (end->figures[is_row_first] - placing->base) * scale + scale - 1;
        const int y = (end->figures[!is_row_first] - placing->base) * scale + scale - 1;
        placing->has[i] = end->count == 2;
        placing->cells[i] = placing->has[i] ? (struct point){x, y} : (struct point){0, 0};
        if (placing->has[i] && (x < 0 || y < 0 || x >= width || y >= height))
            return false;
    }
    return placing->has[0] || placing->has[1];
}

size_t stated_ends_place(const struct legend *legend, int width, int height,
                         struct placing placings[MOST_PLACINGS])
{
    static const struct {
        int base, scale;
        double odds;
    } ways[] = {{0, 1, 0.0}, {1, 1, -2.0}, {0, 2, -4.0}};
    const struct statement statement = statement_of(legend, width, height);
    size_t count = 0;
    for (int i = 0; i < MOST_PLACINGS; i++) {
        const enum pair_order order = i % 2 == 0 ? ORDER_ROW_FIRST : ORDER_X_FIRST;
        const double liking = statement.order ? order == statement.order : 0.3 * (i % 2 == 0);
        placings[count] = (struct placing){
            .order = order, .base = ways[i / 2].base, .odds = ways[i / 2].odds + liking};
        const bool may_scale = ways[i / 2].scale == 1 || (width % 2 == 1 && height % 2 == 1);
        count += may_scale && place(&placings[count], &statement, ways[i / 2].scale, width, height);
    }
    return count;
}

static bool is_at_mark(const struct maze_ends *ends, struct point cell)
{
    for (size_t i = 0; i < ends->goals.count; i++)
        if (point_same(ends->goals.cells[i], cell))
            return true;
    return ends->start_reason && point_same(ends->start, cell);
}

/* Ends are more often at a mark, in the outer wall or at a dead end than elsewhere. */
static double odds_on_maze(const struct placing *placing, const struct maze_reading *reading)
{
    const struct maze *maze = &reading->maze;
    double odds = placing->odds;
    for (int i = 0; i < 2; i++) {
        const struct point cell = placing->cells[i];
        const struct point at = maze_square(maze, cell);
        if (!placing->has[i])
            continue;
        if (!maze_is_free(maze, cell))
            return -INFINITY;
        const int exits =
            grid_is_free(&maze->grid, at.x - 1, at.y) + grid_is_free(&maze->grid, at.x + 1, at.y) +
            grid_is_free(&maze->grid, at.x, at.y - 1) + grid_is_free(&maze->grid, at.x, at.y + 1);
        const bool is_at_gap =
            reading->gaps.count <= 2 &&
            ((reading->gaps.count > 0 && point_same(cell, reading->gaps.cells[0])) ||
             (reading->gaps.count > 1 && point_same(cell, reading->gaps.cells[1])));
        odds += is_at_mark(&reading->ends, cell) ? 5.0 : is_at_gap ? 3.0 : 0.2 * (exits == 1);
    }
    return odds;
}

static bool differ(const struct placing *a, const struct placing *b)
{
    return !point_same(a->cells[0], b->cells[0]) || !point_same(a->cells[1], b->cells[1]);
}

static bool are_joined(const struct placing *placing, const struct maze *maze)
{
    if (!placing->has[0] || !placing->has[1])
        return false;
    struct grid reached = search_reachable(&maze->grid, maze_square(maze, placing->cells[0]));
    const struct point goal = maze_square(maze, placing->cells[1]);
    const bool is_reached = grid_is_free(&reached, goal.x, goal.y);
    grid_free(&reached);
    return is_reached;
}

/* Returns the likeliest, or null. `rival` is set to one that is nearly as likely, or null. A route
 * decides only between two that nothing else tells apart. */
static const struct placing *choose(const struct placing *placings, size_t count,
                                    const struct maze_reading *reading,
                                    const struct placing **rival)
{
    const struct placing *best = NULL;
    double best_odds = -INFINITY;
    for (size_t i = 0; i < count; i++) {
        const double odds = odds_on_maze(&placings[i], reading);
        if (odds > best_odds) {
            best = &placings[i];
            best_odds = odds;
        }
    }
    *rival = NULL;
    for (size_t i = 0; best && i < count && !*rival; i++) {
        const double lead = best_odds - odds_on_maze(&placings[i], reading);
        if (!differ(best, &placings[i]) || lead >= 1.5)
            continue;
        const bool swaps = lead < 0.75 && !are_joined(best, &reading->maze) &&
                           are_joined(&placings[i], &reading->maze);
        *rival = swaps ? best : &placings[i];
        best = swaps ? &placings[i] : best;
    }
    return best;
}

/* A reason is "mark S" or the like, or null. */
static bool is_usual_mark(const char *reason)
{
    return reason && strlen(reason) == strlen("mark S") &&
           symbol_usual_mark((uint8_t)reason[strlen("mark ")]);
}

/* Returns whether it gave any. A lone pair with no name is whichever end is not marked. */
static bool give_ends(const struct placing *placing, bool is_named, struct maze_ends *ends)
{
    const bool is_lone = !is_named && !placing->has[1];
    if (is_lone && is_at_mark(ends, placing->cells[0]))
        return false;
    const bool is_goal = is_lone && ends->start_reason;
    const bool gives_start = placing->has[0] && !is_goal && !is_usual_mark(ends->start_reason);
    const bool gives_goal = (placing->has[1] || is_goal) && !is_usual_mark(ends->goal_reason);
    if (gives_start) {
        ends->start = placing->cells[0];
        ends->start_reason = "in the file";
        ends->start_letter = 0;
    }
    if (gives_goal) {
        ends->goals.count = 0;
        cell_list_add(&ends->goals, placing->cells[!is_goal]);
        ends->goal_reason = "in the file";
        ends->goal_letter = 0;
    }
    return gives_start || gives_goal;
}

static void report_misfit(const struct legend *legend, struct maze_reading *reading)
{
    static const char misfit[] = "the ends that the file gives are in a wall or off the map, "
                                 "whether the row or the column comes first";
    if (reading->gaps.count == 2 || (reading->ends.start_reason && reading->ends.goal_reason)) {
        maze_reading_note(reading, "Passed over, as %s.", misfit);
        return;
    }
    snprintf(reading->ends_fault, sizeof reading->ends_fault, "%s; give --start X,Y and --goal X,Y",
             misfit);
    reading->ends_line = legend->ends_line;
}

static const char *order_name(const struct placing *placing)
{
    return placing->order == ORDER_ROW_FIRST ? "row,column" : "column,row";
}

void stated_ends_apply(const struct legend *legend, struct maze_reading *reading)
{
    const struct maze *maze = &reading->maze;
    const struct statement statement = statement_of(legend, maze->width, maze->height);
    struct placing placings[MOST_PLACINGS];
    const struct placing *rival = NULL;
    const size_t count = stated_ends_place(legend, maze->width, maze->height, placings);
    const struct placing *best = choose(placings, count, reading, &rival);
    const bool is_stated = statement.ends[0].count == 2 || statement.ends[1].count == 2;
    const bool is_marked = best && is_at_mark(&reading->ends, best->cells[!best->has[0]]);

    if (best && give_ends(best, statement.is_named, &reading->ends)) {
        reading->ends_fault[0] = '\0';
        if (rival)
            maze_reading_note(reading,
                              "The file's ends were read as %s from %d; if they are %s from %d, "
                              "give --start and --goal.",
                              order_name(best), best->base, order_name(rival), rival->base);
    } else if (statement.is_named && !best) {
        report_misfit(legend, reading);
    } else if (is_stated && !is_marked) {
        if (statement.is_named)
            maze_reading_note(reading, "The marks were taken, not the ends that the file gives.");
        else if (legend->figures_line)
            legend_note_unused(reading, legend->figures_line, 0);
    }
    if (statement.has_spare_figures && legend->figures_line)
        legend_note_unused(reading, legend->figures_line, 0);
    if (legend->ends[0].count == 1 || legend->ends[1].count == 1)
        maze_reading_note(reading, "An end that the file gives as one number was passed over.");
}
