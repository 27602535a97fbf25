#include "modes/maze/check.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"

bool maze_check_load(struct maze_route_file *file, const char *path, enum search_moves moves,
                     struct error *err)
{
    struct input input;
    if (!input_load(&input, path, err))
        return false;
    const bool ok = maze_route_file_read(file, &input, moves == SEARCH_8_MOVES, err);
    input_free(&input);
    return ok;
}

/*
 * Other ways to write coordinates. If a route would be legal in one of them, the message says so.
 */
enum convention { AS_WRITTEN, EXCHANGED, FROM_THE_BOTTOM, FROM_ONE, BACKWARDS, CONVENTION_COUNT };

static const char *const convention_names[] = {
    [EXCHANGED] = "with x and y exchanged",
    [FROM_THE_BOTTOM] = "with y counted from the bottom",
    [FROM_ONE] = "if cells counted from 1",
    [BACKWARDS] = "read backwards",
};

static struct cell_list cells_of(const struct maze_route_file *file, const struct maze *maze,
                                 struct point start, enum convention convention)
{
    const size_t count = file->cells.count;
    struct cell_list list = {memory_new(count, sizeof *list.cells), count, count};
    for (size_t i = 0; i < count; i++) {
        struct point cell = file->cells.cells[convention == BACKWARDS ? count - 1 - i : i];
        if (file->has_steps)
            cell = (struct point){start.x + cell.x, start.y + cell.y};
        else if (convention == EXCHANGED)
            cell = (struct point){cell.y, cell.x};
        else if (convention == FROM_THE_BOTTOM)
            cell.y = maze->height - 1 - cell.y;
        else if (convention == FROM_ONE)
            cell = (struct point){cell.x - 1, cell.y - 1};
        list.cells[i] = cell;
    }
    return list;
}

static void add_hint(struct maze_check *check, const struct maze_route_file *file,
                     const struct maze *maze, const struct maze_ends *ends, enum search_moves moves)
{
    bool has_hint = false;
    for (enum convention convention = EXCHANGED;
         convention < CONVENTION_COUNT && !file->has_steps && !has_hint; convention++) {
        struct cell_list cells = cells_of(file, maze, ends->start, convention);
        const size_t used = strlen(check->fault);
        has_hint =
            legality_check(maze, moves, ends->start, &ends->goals, &cells).fault == LEGALITY_OK;
        if (has_hint)
            snprintf(check->fault + used, sizeof check->fault - used, "; %s it would be legal",
                     convention_names[convention]);
        cell_list_free(&cells);
    }
}

static void describe(struct maze_check *check, const struct cell_list *cells, struct point start)
{
    static const char *const faults[] = {
        [LEGALITY_OUTSIDE] = "leaves the maze",
        [LEGALITY_JUMP] = "is not to a neighbouring cell",
        [LEGALITY_DIAGONAL] = "is diagonal, which needs --moves 8",
        [LEGALITY_WALL] = "hits a wall",
        [LEGALITY_CUTS_CORNER] = "cuts a corner",
    };
    const size_t step = check->legality.legal_count;
    const struct point to = check->fault_cell;
    if (check->legality.fault == LEGALITY_WRONG_START) {
        snprintf(check->fault, sizeof check->fault,
                 "the route begins at %d,%d, and the start is %d,%d", to.x, to.y, start.x, start.y);
    } else if (check->legality.fault == LEGALITY_WRONG_END) {
        snprintf(check->fault, sizeof check->fault,
                 "the route ends at %d,%d, which is not the goal", to.x, to.y);
    } else {
        const struct point from = cells->cells[step - 1];
        snprintf(check->fault, sizeof check->fault, "step %zu, from %d,%d to %d,%d, %s", step,
                 from.x, from.y, to.x, to.y, faults[check->legality.fault]);
    }
}

struct maze_check maze_check_route(const struct maze_route_file *file, const struct maze *maze,
                                   const struct maze_ends *ends, enum search_moves moves,
                                   struct grid_path *route)
{
    struct cell_list cells = cells_of(file, maze, ends->start, AS_WRITTEN);
    struct maze_check check = {.legality =
                                   legality_check(maze, moves, ends->start, &ends->goals, &cells)};
    if (check.legality.fault != LEGALITY_OK) {
        const size_t place =
            check.legality.legal_count - (check.legality.fault == LEGALITY_WRONG_END);
        check.fault_cell = cells.cells[place];
        check.mark = (struct point){clamp_int(check.fault_cell.x, 0, maze->width - 1),
                                    clamp_int(check.fault_cell.y, 0, maze->height - 1)};
        check.fault_line = file->lines[place];
        describe(&check, &cells, ends->start);
        add_hint(&check, file, maze, ends, moves);
    }
    grid_path_free(route);
    *route = (struct grid_path){cells.cells, check.legality.legal_count, cells.count,
                                check.legality.length};
    return check;
}
