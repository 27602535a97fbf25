/*
 * A micromouse in a maze that it cannot see, under the rules of the mms simulator.
 *
 * Its maze is a lattice (see sim/maze/maze.h), and it moves from square to square: half a cell at
 * a time, between the middles of cells and of their open sides.
 */
#ifndef SIM_MOUSE_MOUSE_H
#define SIM_MOUSE_MOUSE_H

#include "sim/maze/maze.h"
#include "sim/mouse/journal.h"

enum { MOUSE_MOST_SIDE = 128 };

/* Turns, in eighths of a circle to the right. A heading is such a turn from north. */
enum { MOUSE_AHEAD = 0, MOUSE_RIGHT = 2, MOUSE_BACK = 4, MOUSE_LEFT = 6, MOUSE_HEADINGS = 8 };

struct mouse_tally {
    double distance;           /* in cells */
    double effective_distance; /* as mms scores it: a move's cells after the second count half */
    int turns;
};

struct mouse {
    struct maze maze; /* closed all round */
    struct point start;
    struct cell_list goals;

    struct point square;
    int heading;
    int steps; /* moves, turns, crashes and resets so far */
    int crashes;

    /* A run goes from the start to a goal. The best is that with the least turns and distance. */
    struct mouse_tally total, run, best_run, first_arrival;
    bool is_on_run, has_arrived;
    double penalty; /* for a reset, charged to the next run */

    struct grid visited; /* of cells */
    struct mouse_journal journal;
};

/* A new lattice with the cells of any maze, and a wall all round. A solid cell becomes one with
 * four walls. */
struct maze mouse_lattice_of(const struct maze *maze);

/* The maze is at most MOUSE_MOST_SIDE cells a side. */
struct mouse mouse_new(const struct maze *maze, struct point start, const struct cell_list *goals);
void mouse_free(struct mouse *mouse);

/* The step from one square to the next. */
struct point mouse_direction(int heading);

/* Whether a wall or a post lies within so many half steps, `turn` eighths from straight ahead. */
bool mouse_senses_wall(struct mouse *mouse, int turn, int half_steps);

/* Moves ahead, or as far as a wall allows. Stopping short is a crash, and returns false. */
bool mouse_move(struct mouse *mouse, int half_steps);

void mouse_turn(struct mouse *mouse, int turn);

/* Back to the start, facing north. */
void mouse_reset(struct mouse *mouse);

/* The contest score of mms: lower is better, and 2000 is for a mouse that never arrives. */
double mouse_score(const struct mouse *mouse);

#endif
