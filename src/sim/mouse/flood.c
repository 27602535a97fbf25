#include "sim/mouse/flood.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/cancel.h"
#include "base/memory.h"

/*
 * In a larger maze the distances are not shown: they could not be read, and would fill the journal.
 */
enum { MOST_LABELLED_CELLS = 32 * 32 };
enum { UNREACHED = -1 };

struct flood {
    struct mouse *mouse;
    int most_steps;
    struct grid walls;  /* the squares at which it has sensed a wall */
    struct grid sensed; /* the squares that it has looked at */
    int *distances;     /* of each cell from the goals, if every wall not yet sensed is open */
    struct point *queue;
};

static int *distance_at(const struct flood *flood, struct point square)
{
    return &flood->distances[square.y / 2 * flood->mouse->maze.width + square.x / 2];
}

static struct point moved(struct point square, int heading, int half_steps)
{
    const struct point step = mouse_direction(heading);
    return (struct point){square.x + half_steps * step.x, square.y + half_steps * step.y};
}

static bool may_be_open(const struct flood *flood, struct point square, int heading)
{
    const struct point side = moved(square, heading, 1);
    const struct point next = moved(square, heading, 2);
    return grid_contains(&flood->walls, next.x, next.y) &&
           !grid_is_free(&flood->walls, side.x, side.y);
}

static void show_distances(const struct flood *flood)
{
    const struct maze *maze = &flood->mouse->maze;
    for (int i = 0; i < maze->width * maze->height; i++) {
        char text[16] = "";
        if (flood->distances[i] != UNREACHED)
            snprintf(text, sizeof text, "%d", flood->distances[i]);
        mouse_journal_text(&flood->mouse->journal,
                           maze_square(maze, (struct point){i % maze->width, i / maze->width}),
                           text);
    }
}

static void fill(const struct flood *flood, const struct cell_list *goals)
{
    const struct maze *maze = &flood->mouse->maze;
    size_t count = 0;
    for (int i = 0; i < maze->width * maze->height; i++)
        flood->distances[i] = UNREACHED;
    for (size_t i = 0; i < goals->count; i++) {
        const struct point square = maze_square(maze, goals->cells[i]);
        if (*distance_at(flood, square) == UNREACHED)
            flood->queue[count++] = square;
        *distance_at(flood, square) = 0;
    }
    for (size_t i = 0; i < count; i++) {
        for (int heading = 0; heading < MOUSE_HEADINGS; heading += 2) {
            const struct point next = moved(flood->queue[i], heading, 2);
            if (may_be_open(flood, flood->queue[i], heading) &&
                *distance_at(flood, next) == UNREACHED) {
                *distance_at(flood, next) = *distance_at(flood, flood->queue[i]) + 1;
                flood->queue[count++] = next;
            }
        }
    }
    if (maze->width * maze->height <= MOST_LABELLED_CELLS)
        show_distances(flood);
}

/* The heading to a neighbour that is nearer the goals, with the least turning; or -1. */
static int downhill(const struct flood *flood, struct point square, int heading)
{
    static const int turns[] = {MOUSE_AHEAD, MOUSE_LEFT, MOUSE_RIGHT, MOUSE_BACK};
    for (size_t i = 0; i < COUNT_OF(turns); i++) {
        const int way = (heading + turns[i]) % MOUSE_HEADINGS;
        if (may_be_open(flood, square, way) &&
            *distance_at(flood, moved(square, way, 2)) == *distance_at(flood, square) - 1)
            return way;
    }
    return -1;
}

static void sense_walls(struct flood *flood)
{
    struct mouse *mouse = flood->mouse;
    for (int turn = 0; turn < MOUSE_HEADINGS; turn += 2) {
        const struct point side = moved(mouse->square, mouse->heading + turn, 1);
        grid_set(&flood->walls, side.x, side.y, mouse_senses_wall(mouse, turn, 1));
        grid_set(&flood->sensed, side.x, side.y, true);
    }
}

static void face(struct mouse *mouse, int heading)
{
    while (mouse->heading != heading) {
        const bool is_left = (mouse->heading + MOUSE_LEFT) % MOUSE_HEADINGS == heading;
        mouse_turn(mouse, is_left ? MOUSE_LEFT : MOUSE_RIGHT);
    }
}

/* A cell at a time, filling afresh whenever a new wall bars the way. False if it does not arrive.
 */
static bool explore(struct flood *flood, const struct cell_list *goals)
{
    struct mouse *mouse = flood->mouse;
    fill(flood, goals);
    for (sense_walls(flood); *distance_at(flood, mouse->square) != 0; sense_walls(flood)) {
        if (downhill(flood, mouse->square, mouse->heading) < 0)
            fill(flood, goals);
        if (*distance_at(flood, mouse->square) == UNREACHED || mouse->steps >= flood->most_steps ||
            cancel_is_requested())
            return false;
        face(mouse, downhill(flood, mouse->square, mouse->heading));
        mouse_move(mouse, 2);
    }
    return true;
}

/* The route downhill assumes that unsensed walls are open, so no route is shorter. If every side
 * that it crosses has been sensed, it is a shortest route. */
static bool knows_the_way(const struct flood *flood)
{
    struct point square = flood->mouse->square;
    for (int heading = flood->mouse->heading; *distance_at(flood, square) > 0;) {
        heading = downhill(flood, square, heading);
        const struct point side = moved(square, heading, 1);
        if (!grid_is_free(&flood->sensed, side.x, side.y))
            return false;
        square = moved(square, heading, 2);
    }
    return true;
}

/* Runs the route downhill, with one move for each straight stretch. */
static void run_fast(const struct flood *flood)
{
    struct mouse *mouse = flood->mouse;
    mouse_journal_colour(&mouse->journal, mouse->square, 'g');
    while (*distance_at(flood, mouse->square) > 0) {
        struct point square = mouse->square;
        int half_steps = 0;
        face(mouse, downhill(flood, square, mouse->heading));
        do {
            square = moved(square, mouse->heading, 2);
            half_steps += 2;
            mouse_journal_colour(&mouse->journal, square, 'g');
        } while (*distance_at(flood, square) > 0 &&
                 downhill(flood, square, mouse->heading) == mouse->heading);
        mouse_move(mouse, half_steps);
    }
}

bool mouse_flood_fill(struct mouse *mouse, int most_steps)
{
    const struct maze *maze = &mouse->maze;
    const size_t cells = (size_t)maze->width * (size_t)maze->height;
    const struct cell_list home = {.cells = &mouse->start, .count = 1};
    struct flood flood = {
        .mouse = mouse,
        .most_steps = most_steps,
        .walls = grid_new(maze->grid.width, maze->grid.height),
        .sensed = grid_new(maze->grid.width, maze->grid.height),
        .distances = memory_new(cells, sizeof *flood.distances),
        .queue = memory_new(cells, sizeof *flood.queue),
    };
    bool is_finished = false;
    while (!is_finished && explore(&flood, &mouse->goals) && explore(&flood, &home)) {
        fill(&flood, &mouse->goals);
        is_finished = knows_the_way(&flood);
    }
    if (is_finished)
        run_fast(&flood);
    grid_free(&flood.walls);
    grid_free(&flood.sensed);
    free(flood.distances);
    free(flood.queue);
    return is_finished || mouse->steps < most_steps;
}
