#include "sim/maze/generate.h"

#include <stdlib.h>

#include "base/rng.h"
#include "sim/maze/heading.h"

static bool is_open(const struct maze *maze, struct point cell, struct point direction)
{
    const struct point square = maze_square(maze, cell);
    return grid_is_free(&maze->grid, square.x + direction.x, square.y + direction.y);
}

static void open_wall(struct maze *maze, struct point cell, struct point direction)
{
    const struct point square = maze_square(maze, cell);
    grid_set(&maze->grid, square.x + direction.x, square.y + direction.y, true);
}

static int count_openings(const struct maze *maze, struct point cell)
{
    int count = 0;
    for (int i = 0; i < HEADING_COUNT; i++)
        count += is_open(maze, cell, neighbour_step(i));
    return count;
}

/* Opens the wall to a random neighbour. With `untouched`, only a neighbour that still has all its
 * walls will do. False if there is none. */
static bool dig(struct maze *maze, struct rng *rng, struct point cell, bool untouched,
                struct point *reached)
{
    struct point choices[HEADING_COUNT];
    int count = 0;
    for (int i = 0; i < HEADING_COUNT; i++) {
        const struct point next = {cell.x + neighbour_step(i).x, cell.y + neighbour_step(i).y};
        if (maze_contains(maze, next) && !is_open(maze, cell, neighbour_step(i)) &&
            (!untouched || count_openings(maze, next) == 0))
            choices[count++] = neighbour_step(i);
    }
    if (count == 0)
        return false;
    const struct point direction = choices[rng_below(rng, count)];
    open_wall(maze, cell, direction);
    *reached = (struct point){cell.x + direction.x, cell.y + direction.y};
    return true;
}

/* The growing tree method. Always carrying on from the newest cell would give one winding passage
 * with few choices, so now and then an older cell becomes the newest. */
static void grow_tree(struct maze *maze, struct rng *rng)
{
    struct cell_list active = {0};
    const int x = rng_below(rng, maze->width);
    cell_list_add(&active, (struct point){x, rng_below(rng, maze->height)});
    while (active.count > 0) {
        struct point *newest = &active.cells[active.count - 1];
        if (rng_chance(rng, 1, 40)) {
            struct point *other = &active.cells[rng_below(rng, (int)active.count)];
            const struct point swapped = *other;
            *other = *newest;
            *newest = swapped;
        }
        struct point reached;
        if (dig(maze, rng, *newest, true, &reached))
            cell_list_add(&active, reached);
        else
            active.count--;
    }
    cell_list_free(&active);
}

/* Opens about half of the dead ends, and always the first that can be opened, so that even a small
 * maze has a loop. */
static void open_dead_ends(struct maze *maze, struct rng *rng)
{
    bool has_loop = false;
    for (int y = 0; y < maze->height; y++) {
        for (int x = 0; x < maze->width; x++) {
            const struct point cell = {x, y};
            struct point reached;
            if (count_openings(maze, cell) == 1 && (!has_loop || rng_chance(rng, 1, 2)))
                has_loop |= dig(maze, rng, cell, false, &reached);
        }
    }
}

struct maze maze_generate(int width, int height, uint64_t seed, bool loops)
{
    struct maze maze = maze_new_lattice(width, height);
    struct rng rng = rng_seeded(seed);
    grow_tree(&maze, &rng);
    if (loops)
        open_dead_ends(&maze, &rng);
    open_wall(&maze, (struct point){0, 0}, (struct point){0, -1});
    open_wall(&maze, (struct point){width - 1, height - 1}, (struct point){0, 1});
    maze_update_posts(&maze);
    return maze;
}
