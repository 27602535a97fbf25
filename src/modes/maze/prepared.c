#include "modes/maze/prepared.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/maze/survey.h"

static struct prepared_maze *survey(const struct maze *maze)
{
    struct prepared_maze *prepared = memory_new(1, sizeof *prepared);
    prepared->maze = maze;
    maze_extent(maze, &prepared->columns, &prepared->rows);
    prepared->is_ruled = maze->is_lattice || survey_is_ruled(&maze->grid);
    prepared->is_fine = survey_is_fine(&maze->grid);
    return prepared;
}

struct prepared_maze *prepared_maze_new(const struct maze *maze, bool is_picture)
{
    struct prepared_maze *prepared = survey(maze);
    if (is_picture && sketch_find(maze, &prepared->lattice, &prepared->sketch_scale))
        prepared->sketch = survey(&prepared->lattice);
    return prepared;
}

void prepared_maze_free(struct prepared_maze *prepared)
{
    if (!prepared)
        return;
    maze_free(&prepared->lattice);
    free(prepared->sketch);
    searcher_free(prepared->searcher);
    free(prepared);
}

struct searcher *prepared_maze_searcher(struct prepared_maze *prepared, enum search_moves moves,
                                        enum search_method method)
{
    if (!prepared->searcher || moves != prepared->moves || method != prepared->method) {
        searcher_free(prepared->searcher);
        prepared->searcher = searcher_new(&prepared->maze->grid, moves, method);
        prepared->moves = moves;
        prepared->method = method;
    }
    return prepared->searcher;
}
