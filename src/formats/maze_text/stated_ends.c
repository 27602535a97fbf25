#include "formats/maze_text/stated_ends.h"

#include <stdio.h>
#include <string.h>

#include "formats/maze_text/symbols.h"
#include "sim/maze/regions.h"

/* The ends, after the numbers that stand alone have been assigned to the size and to them. */
struct statement {
    struct stated_end ends[2];
    enum pair_order order;
    bool is_named, has_spare_numbers;
};

/* A size may leave out the outer wall, or count cells or characters of a lattice. */
static bool is_size(int across, int down, int width, int height)
{
    return (across == width && down == height) || (across == width - 2 && down == height - 2) ||
           (2 * across + 1 == width && 2 * down + 1 == height) ||
           (across == 2 * width + 1 && down == 2 * height + 1);
}

/* How many of the first numbers are the size. It may show which of a pair comes first. */
static int count_size_numbers(const struct metadata *metadata, int width, int height,
                              enum pair_order *order)
{
    const int *numbers = metadata->numbers;
    const int count = metadata->number_count;
    const bool is_wide_first = count >= 2 && is_size(numbers[0], numbers[1], width, height);
    const bool is_high_first = count >= 2 && is_size(numbers[1], numbers[0], width, height);
    if (count % 2 == 1 && (numbers[0] == width || numbers[0] == height ||
                           is_size(numbers[0], numbers[0], width, height)))
        return 1;
    if (is_wide_first != is_high_first)
        *order = is_wide_first ? ORDER_X_FIRST : ORDER_ROW_FIRST;
    return is_wide_first || is_high_first ? 2 : 0;
}

bool metadata_states_size(const struct metadata *metadata, int width, int height)
{
    const int *numbers = metadata->numbers;
    return (metadata->width == width && metadata->height == height) ||
           (metadata->number_count >= 2 && ((numbers[0] == width && numbers[1] == height) ||
                                            (numbers[0] == height && numbers[1] == width)));
}

static struct statement statement_of(const struct metadata *metadata, int width, int height)
{
    struct statement statement = {.ends = {metadata->ends[0], metadata->ends[1]},
                                  .order = metadata->order};
    const int sizes = count_size_numbers(metadata, width, height, &statement.order);
    const int spare = metadata->number_count - sizes;
    statement.is_named = metadata->ends[0].count == 2 || metadata->ends[1].count == 2;
    const bool are_ends = !statement.is_named && (spare == 4 || (spare == 2 && sizes > 0));
    for (int i = 0; are_ends && i < spare / 2; i++) {
        const int *pair = &metadata->numbers[sizes + 2 * i];
        statement.ends[i] = (struct stated_end){{pair[0], pair[1]}, 2, ORDER_UNKNOWN};
    }
    statement.has_spare_numbers = spare > 0 && !are_ends;
    return statement;
}

/* `scale` is 2 where the numbers count the cells of a lattice that is drawn in characters. */
static bool place(struct ends_interpretation *interpretation, const struct statement *statement,
                  int scale, int width, int height)
{
    for (int i = 0; i < 2; i++) {
        const struct stated_end *end = &statement->ends[i];
        const bool is_row_first =
            (end->order ? end->order : interpretation->order) == ORDER_ROW_FIRST;
        const int x = (end->numbers[is_row_first] - interpretation->base) * scale + scale - 1;
        const int y = (end->numbers[!is_row_first] - interpretation->base) * scale + scale - 1;
        interpretation->has[i] = end->count == 2;
        interpretation->cells[i] =
            interpretation->has[i] ? (struct point){x, y} : (struct point){0, 0};
        if (interpretation->has[i] && (x < 0 || y < 0 || x >= width || y >= height))
            return false;
    }
    return interpretation->has[0] || interpretation->has[1];
}

size_t stated_ends_interpret(const struct metadata *metadata, int width, int height,
                             struct ends_interpretation interpretations[MOST_INTERPRETATIONS])
{
    static const struct {
        int base, scale;
        double odds;
    } ways[] = {{0, 1, 0.0}, {1, 1, -2.0}, {0, 2, -4.0}};
    const struct statement statement = statement_of(metadata, width, height);
    size_t count = 0;
    for (int i = 0; i < MOST_INTERPRETATIONS; i++) {
        const enum pair_order order = i % 2 == 0 ? ORDER_ROW_FIRST : ORDER_X_FIRST;
        const double affinity = statement.order ? order == statement.order : 0.3 * (i % 2 == 0);
        interpretations[count] = (struct ends_interpretation){
            .order = order, .base = ways[i / 2].base, .odds = ways[i / 2].odds + affinity};
        const bool may_scale = ways[i / 2].scale == 1 || (width % 2 == 1 && height % 2 == 1);
        count += may_scale &&
                 place(&interpretations[count], &statement, ways[i / 2].scale, width, height);
    }
    return count;
}

static bool is_at_mark(const struct maze_ends *ends, struct point cell)
{
    return cell_list_has(&ends->goals, cell) ||
           (ends->start_reason && point_same(ends->start, cell));
}

/* Ends are more often at a mark, in the outer wall or at a dead end than elsewhere. */
static double odds_on_maze(const struct ends_interpretation *interpretation,
                           const struct maze_reading *reading)
{
    const struct maze *maze = &reading->maze;
    double odds = interpretation->odds;
    for (int i = 0; i < 2; i++) {
        const struct point cell = interpretation->cells[i];
        const struct point at = maze_square(maze, cell);
        if (!interpretation->has[i])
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

static bool differ(const struct ends_interpretation *a, const struct ends_interpretation *b)
{
    return !point_same(a->cells[0], b->cells[0]) || !point_same(a->cells[1], b->cells[1]);
}

static bool are_joined(const struct ends_interpretation *interpretation, const struct maze *maze)
{
    if (!interpretation->has[0] || !interpretation->has[1])
        return false;
    struct grid reached =
        regions_reachable(&maze->grid, maze_square(maze, interpretation->cells[0]));
    const struct point goal = maze_square(maze, interpretation->cells[1]);
    const bool is_reached = grid_is_free(&reached, goal.x, goal.y);
    grid_free(&reached);
    return is_reached;
}

/* Returns the likeliest, or null. `rival` is set to one that is nearly as likely, or null. A route
 * decides only between two that nothing else tells apart. */
static const struct ends_interpretation *choose(const struct ends_interpretation *interpretations,
                                                size_t count, const struct maze_reading *reading,
                                                const struct ends_interpretation **rival)
{
    const struct ends_interpretation *best = NULL;
    double best_odds = -INFINITY;
    for (size_t i = 0; i < count; i++) {
        const double odds = odds_on_maze(&interpretations[i], reading);
        if (odds > best_odds) {
            best = &interpretations[i];
            best_odds = odds;
        }
    }
    *rival = NULL;
    for (size_t i = 0; best && i < count && !*rival; i++) {
        const double lead = best_odds - odds_on_maze(&interpretations[i], reading);
        if (!differ(best, &interpretations[i]) || lead >= 1.5)
            continue;
        const bool swaps = lead < 0.75 && !are_joined(best, &reading->maze) &&
                           are_joined(&interpretations[i], &reading->maze);
        *rival = swaps ? best : &interpretations[i];
        best = swaps ? &interpretations[i] : best;
    }
    return best;
}

/* Whether an end's reason, which may be null, is "mark" and one of the usual letters. */
static bool is_usual_mark(const char *reason)
{
    return reason && strlen(reason) == strlen("mark S") &&
           symbol_usual_mark((uint8_t)reason[strlen("mark ")]);
}

/* Returns whether it gave any. A lone pair with no name is whichever end is not marked. */
static bool give_ends(const struct ends_interpretation *interpretation, bool is_named,
                      struct maze_ends *ends)
{
    const bool is_lone = !is_named && !interpretation->has[1];
    if (is_lone && is_at_mark(ends, interpretation->cells[0]))
        return false;
    const bool is_goal = is_lone && ends->start_reason;
    const bool gives_start =
        interpretation->has[0] && !is_goal && !is_usual_mark(ends->start_reason);
    const bool gives_goal =
        (interpretation->has[1] || is_goal) && !is_usual_mark(ends->goal_reason);
    if (gives_start) {
        ends->start = interpretation->cells[0];
        ends->start_reason = "in the file";
        ends->start_letter = 0;
    }
    if (gives_goal) {
        ends->goals.count = 0;
        cell_list_add(&ends->goals, interpretation->cells[!is_goal]);
        ends->goal_reason = "in the file";
        ends->goal_letter = 0;
    }
    return gives_start || gives_goal;
}

static void report_bad_ends(const struct metadata *metadata, struct maze_reading *reading)
{
    static const char fault[] = "the ends that the file gives are in a wall or off the map, "
                                "whether the row or the column comes first";
    if (reading->gaps.count == 2 || (reading->ends.start_reason && reading->ends.goal_reason)) {
        maze_reading_note(reading, "Passed over, as %s.", fault);
        return;
    }
    snprintf(reading->ends_fault, sizeof reading->ends_fault, "%s; give --start X,Y and --goal X,Y",
             fault);
    reading->ends_line = metadata->ends_line;
}

static const char *order_name(const struct ends_interpretation *interpretation)
{
    return interpretation->order == ORDER_ROW_FIRST ? "row,column" : "column,row";
}

void stated_ends_apply(const struct metadata *metadata, struct maze_reading *reading)
{
    const struct maze *maze = &reading->maze;
    const struct statement statement = statement_of(metadata, maze->width, maze->height);
    struct ends_interpretation interpretations[MOST_INTERPRETATIONS];
    const struct ends_interpretation *rival = NULL;
    const size_t count =
        stated_ends_interpret(metadata, maze->width, maze->height, interpretations);
    const struct ends_interpretation *best = choose(interpretations, count, reading, &rival);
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
        report_bad_ends(metadata, reading);
    } else if (is_stated && !is_marked) {
        if (statement.is_named)
            maze_reading_note(reading, "The marks were taken, not the ends that the file gives.");
        else if (metadata->numbers_line)
            metadata_note_unused(reading, metadata->numbers_line, 0);
    }
    if (statement.has_spare_numbers && metadata->numbers_line)
        metadata_note_unused(reading, metadata->numbers_line, 0);
    if (metadata->ends[0].count == 1 || metadata->ends[1].count == 1)
        maze_reading_note(reading, "An end that the file gives as one number was passed over.");
}
