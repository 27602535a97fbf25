/* A maze of cells, and routes through it.
 *
 * Its grid is made of squares. Usually a square is a cell. In a lattice, walls run between the
 * cells: cell (x, y) is square (2x + 1, 2y + 1), the squares beside it are its walls, and those at
 * its corners are posts, which are solid wherever a wall touches them. */
#ifndef SIM_MAZE_MAZE_H
#define SIM_MAZE_MAZE_H

#include "sim/maze/grid.h"
#include "sim/maze/search.h"

/* The columns or rows from `first` to `last`, both included. */
struct cell_interval {
    int first, last;
};

static inline bool interval_is_empty(struct cell_interval interval)
{
    return interval.first > interval.last;
}

struct maze {
    int width, height; /* in cells */
    bool is_lattice;
    struct grid grid;

    /* The squares that belong to the maze; the rest of the grid is margin. Margin is solid, so that
     * no route goes round the outside, but is not drawn as wall. All zero if there is no margin. */
    struct grid inside;
};

struct cell_list {
    struct point *cells;
    size_t count, capacity;
};

void cell_list_add(struct cell_list *list, struct point cell);
void cell_list_free(struct cell_list *list);

static inline bool cell_list_has(const struct cell_list *list, struct point cell)
{
    for (size_t i = 0; i < list->count; i++)
        if (point_same(list->cells[i], cell))
            return true;
    return false;
}

/* Takes over the grid. */
struct maze maze_of_squares(struct grid grid);

/* A lattice with every wall standing. After removing walls, call maze_update_posts(), which frees
 * each post that no wall touches. */
struct maze maze_new_lattice(int width, int height);
void maze_update_posts(struct maze *maze);

void maze_free(struct maze *maze);

static inline struct point maze_square(const struct maze *maze, struct point cell)
{
    return maze->is_lattice ? (struct point){2 * cell.x + 1, 2 * cell.y + 1} : cell;
}

static inline bool maze_contains(const struct maze *maze, struct point cell)
{
    return cell.x >= 0 && cell.x < maze->width && cell.y >= 0 && cell.y < maze->height;
}

/* The cell that holds a square, or else the nearest. */
struct point maze_cell(const struct maze *maze, struct point square);

bool maze_is_free(const struct maze *maze, struct point cell);

/* Whether a cell is free, and so is the way from it to a neighbour. */
static inline bool maze_can_step(const struct maze *maze, struct point cell, struct point step)
{
    return maze_is_free(maze, cell) &&
           grid_can_step(&maze->grid, maze_square(maze, cell), step, 1 + maze->is_lattice);
}

/* Whether a square is solid and not margin. False outside the grid. */
bool maze_is_wall(const struct maze *maze, int x, int y);

/* The columns and rows of squares that hold everything but margin. */
void maze_extent(const struct maze *maze, struct cell_interval *columns,
                 struct cell_interval *rows);

/* The ends of a micromouse contest: the bottom left cell, and the one, two or four at the centre,
 * which are added to `goals`. */
struct point maze_contest_start(const struct maze *maze);
void maze_add_contest_goals(const struct maze *maze, struct cell_list *goals);

/* The free cell nearest to `near`, which may be off the maze. False if there is none. */
bool maze_nearest_free(const struct maze *maze, struct point near, struct point *cell);

/* As searcher_find() with a searcher of the maze's grid, but the ends and the path are in cells. */
bool maze_find_route(const struct maze *maze, struct searcher *searcher, struct point start,
                     const struct cell_list *goals, struct grid_path *route);

#endif
