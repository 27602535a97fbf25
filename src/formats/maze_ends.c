#include "formats/maze_ends.h"

#include <stdlib.h>

#include "sim/maze/regions.h"

/* If less than this share of the edge is wall, its openings do not count as gaps. */
static const double UNWALLED_SHARE = 0.4;

static void set_start_if_unset(struct maze_ends *ends, struct point cell, const char *reason)
{
    if (!ends->start_reason) {
        ends->start = cell;
        ends->start_reason = reason;
    }
}

static void set_goal_if_unset(struct maze_ends *ends, struct point cell, const char *reason)
{
    if (!ends->goal_reason) {
        cell_list_add(&ends->goals, cell);
        ends->goal_reason = reason;
    }
}

static bool is_decided(const struct maze_ends *ends)
{
    return ends->start_reason && ends->goal_reason;
}

static void take_contest_ends(struct maze_ends *ends, const struct maze *maze)
{
    set_start_if_unset(ends, maze_contest_start(maze), "bottom left");
    if (ends->goal_reason)
        return;
    maze_add_contest_goals(maze, &ends->goals);
    ends->goal_reason = "centre";
}

static bool is_nearer(struct point cell, struct point one, struct point other)
{
    return point_steps(cell, one) < point_steps(cell, other);
}

static bool is_beside(struct point a, struct point b)
{
    return point_steps(a, b) <= 1;
}

/* Puts the undecided ends at gaps. If one end is already at a gap, the other end gets the other
 * gap. */
static void take_gaps(struct maze_ends *ends, const struct maze_reading *reading)
{
    const struct outline_gaps *gaps = &reading->gaps;
    const bool is_marked = reading->ends_line > 0;
    bool (*is_at)(struct point, struct point) = is_marked ? is_beside : point_same;
    const bool start_is_second = ends->start_reason && is_at(ends->start, gaps->cells[1]);
    const bool goal_is_first = ends->goal_reason && is_at(ends->goals.cells[0], gaps->cells[0]);
    if (gaps->count == 2) {
        set_start_if_unset(ends, gaps->cells[goal_is_first], "gap");
        set_goal_if_unset(ends, gaps->cells[!start_is_second], "gap");
    } else if (gaps->count == 1 && ends->start_reason && !is_at(ends->start, gaps->cells[0])) {
        set_goal_if_unset(ends, gaps->cells[0], "gap");
    } else if (gaps->count == 1 && ends->goal_reason && !goal_is_first) {
        set_start_if_unset(ends, gaps->cells[0], "gap");
    }
}

/* Sets an error that says why the ends are not known, and which options give them. */
static bool ask_for_ends(const struct maze_ends *ends, const struct maze_reading *reading,
                         const char *name, struct error *err)
{
    const char *wanted = ends->start_reason  ? "--goal X,Y, or mark it E"
                         : ends->goal_reason ? "--start X,Y, or mark it S"
                                             : "--start X,Y and --goal X,Y";
    if (ends->start_letter || ends->goal_letter)
        return error_set(err, "%s:%d: there is a %s but none for the %s; give %s", name,
                         reading->ends_line,
                         ends->start_letter ? ends->start_reason : ends->goal_reason,
                         ends->start_reason ? "goal" : "start", wanted);
    if (reading->gaps.wall_share < UNWALLED_SHARE)
        return error_set(err, "%s: there is no outer wall, and a corner is blocked; give %s", name,
                         wanted);
    if (reading->gaps.count == 1)
        return error_set(err,
                         "%s: the outer wall has only one gap, at %d,%d, and no marks; give %s",
                         name, reading->gaps.cells[0].x, reading->gaps.cells[0].y, wanted);
    return error_set(err,
                     "%s: there are several possible ends, %zu gaps in the outer wall, and no "
                     "marks; give %s",
                     name, reading->gaps.count, wanted);
}

/* For ends that nothing marks: the gaps of an outer wall, or else opposite corners. */
static bool take_unmarked_ends(struct maze_ends *ends, const struct maze_reading *reading,
                               const char *name, struct error *err)
{
    const struct maze *maze = &reading->maze;
    struct cell_interval columns;
    struct cell_interval rows;
    maze_extent(maze, &columns, &rows);
    struct point first = maze_cell(maze, (struct point){columns.first, rows.first});
    struct point last = maze_cell(maze, (struct point){columns.last, rows.last});
    const bool corners_are_free = maze_is_free(maze, first) && maze_is_free(maze, last);

    /* Where the corners are free, a single opening is no door but the lack of an outer wall. */
    const bool is_walled = maze->is_lattice || reading->gaps.wall_share >= UNWALLED_SHARE;
    if (is_walled && (reading->gaps.count == 2 || maze->is_lattice || !corners_are_free))
        take_gaps(ends, reading);
    if (!is_walled && ends->goal_letter && maze_is_free(maze, first) &&
        !point_same(ends->goals.cells[0], first))
        set_start_if_unset(ends, first, "top left");
    if (!is_walled && ends->start_letter && maze_is_free(maze, last) &&
        !point_same(ends->start, last))
        set_goal_if_unset(ends, last, "bottom right");
    if (is_decided(ends))
        return true;
    const bool is_in_only_gap =
        (ends->start_letter || ends->goal_letter) && reading->gaps.count == 1 && is_walled;
    if (!corners_are_free && reading->gaps.count > 0 && !is_in_only_gap)
        return ask_for_ends(ends, reading, name, err);
    if (!maze_nearest_free(maze, first, &first) || !maze_nearest_free(maze, last, &last))
        return error_set(err, "%s: every cell is wall; --walls says which characters are", name);

    /* The unmarked end usually takes its own corner. It takes the opposite one if the mark is in
     * that corner, or is in the only gap and nearer to that corner. */
    const bool goes_far = is_in_only_gap && !corners_are_free && !maze->is_lattice;
    if (ends->start_letter &&
        (point_same(ends->start, last) || (goes_far && is_nearer(ends->start, last, first))))
        set_goal_if_unset(ends, first, "top left");
    if (ends->goal_letter && (point_same(ends->goals.cells[0], first) ||
                              (goes_far && is_nearer(ends->goals.cells[0], first, last))))
        set_start_if_unset(ends, last, "bottom right");
    set_start_if_unset(ends, first, "top left");
    set_goal_if_unset(ends, last, "bottom right");
    return true;
}

static bool check_end(const struct maze *maze, struct point cell, const char *end, const char *name,
                      struct error *err)
{
    static const char reminder[] = "X is the column and Y the row, from 0,0 at the top left";
    if (!maze_contains(maze, cell))
        return error_set(err, "%s: the %s %d,%d is off the map, which ends at %d,%d; %s", name, end,
                         cell.x, cell.y, maze->width - 1, maze->height - 1, reminder);
    if (!maze_is_free(maze, cell))
        return error_set(err, "%s: the %s %d,%d is %s; %s", name, end, cell.x, cell.y,
                         maze_is_wall(maze, cell.x, cell.y) ? "inside a wall"
                                                            : "in the margin, outside the maze",
                         reminder);
    return true;
}

static bool check_ends(const struct maze_ends *ends, const struct maze *maze, const char *name,
                       struct error *err)
{
    return (!ends->start_reason || check_end(maze, ends->start, "start", name, err)) &&
           (!ends->goal_reason || check_end(maze, ends->goals.cells[0], "goal", name, err));
}

static bool take_proposed_ends(struct maze_ends *ends, const struct maze_reading *reading,
                               const char *name, struct error *err)
{
    const struct maze_ends *proposed = &reading->ends;
    if (proposed->start_reason && !ends->start_reason) {
        set_start_if_unset(ends, proposed->start, proposed->start_reason);
        ends->start_letter = proposed->start_letter;
    }
    if (proposed->goal_reason && !ends->goal_reason) {
        for (size_t i = 0; i < proposed->goals.count; i++)
            cell_list_add(&ends->goals, proposed->goals.cells[i]);
        ends->goal_reason = proposed->goal_reason;
        ends->goal_letter = proposed->goal_letter;
    }
    if (is_decided(ends) || !reading->ends_fault[0])
        return true;
    return reading->ends_line > 0
               ? error_set(err, "%s:%d: %s", name, reading->ends_line, reading->ends_fault)
               : error_set(err, "%s: %s", name, reading->ends_fault);
}

bool maze_choose_ends(struct maze_ends *ends, const struct maze_reading *reading, const char *name,
                      struct error *err)
{
    if (!check_ends(ends, &reading->maze, name, err) ||
        !take_proposed_ends(ends, reading, name, err))
        return false;
    if (is_decided(ends))
        return true;

    struct point start;
    struct point goal;
    switch (reading->format) {
    case MAZE_MICROMOUSE:
    case MAZE_MICROMOUSE_BINARY:
    case MAZE_MICROMOUSE_NUMBERS:
        take_contest_ends(ends, &reading->maze);
        return true;
    case MAZE_MOVINGAI:
        if (!regions_far_apart(&reading->maze.grid, &start, &goal))
            return error_set(err, "%s: every cell of the map is an obstacle", name);
        set_start_if_unset(ends, start, "far apart");
        set_goal_if_unset(ends, goal, "far apart");
        return true;
    default:
        return take_unmarked_ends(ends, reading, name, err);
    }
}
