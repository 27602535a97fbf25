#include "sim/mouse/mouse.h"

#include "base/maths.h"

static const double reset_penalty = 15.0;
static const double score_of_failure = 2000.0;

struct point mouse_direction(int heading)
{
    static const struct point steps[MOUSE_HEADINGS] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                                       {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    return steps[heading % MOUSE_HEADINGS];
}

struct maze mouse_lattice_of(const struct maze *maze)
{
    struct maze lattice = maze_new_lattice(maze->width, maze->height);
    for (struct point cell = {0, 0}; cell.y < maze->height; cell.y++) {
        for (cell.x = 0; cell.x < maze->width; cell.x++) {
            const struct point square = maze_square(&lattice, cell);
            if (maze_can_step(maze, cell, (struct point){1, 0}))
                grid_set(&lattice.grid, square.x + 1, square.y, true);
            if (maze_can_step(maze, cell, (struct point){0, 1}))
                grid_set(&lattice.grid, square.x, square.y + 1, true);
        }
    }
    return lattice; /* every post stands, as in a contest */
}

/* As in mms, the middle of a side belongs to the cell to its north or east. */
static struct point cell_of(struct point square)
{
    return (struct point){square.x / 2, (square.y - 1) / 2};
}

static void note_pose(struct mouse *mouse)
{
    const struct point cell = cell_of(mouse->square);
    grid_set(&mouse->visited, cell.x, cell.y, true);
    mouse_journal_pose(&mouse->journal, mouse->square, mouse->heading);
}

struct mouse mouse_new(const struct maze *maze, struct point start, const struct cell_list *goals)
{
    struct mouse mouse = {
        .maze = mouse_lattice_of(maze),
        .start = start,
        .has_arrived = cell_list_has(goals, start),
        .visited = grid_new(maze->width, maze->height),
        .journal = mouse_journal_new(maze->width, maze->height),
    };
    for (size_t i = 0; i < goals->count; i++)
        cell_list_add(&mouse.goals, goals->cells[i]);
    mouse.square = maze_square(&mouse.maze, start);
    note_pose(&mouse);
    return mouse;
}

void mouse_free(struct mouse *mouse)
{
    maze_free(&mouse->maze);
    cell_list_free(&mouse->goals);
    grid_free(&mouse->visited);
    mouse_journal_free(&mouse->journal);
}

/* How many half steps are free along a heading, up to `most`. A wall that ends them goes into the
 * journal as sensed. */
static int room_along(struct mouse *mouse, int heading, int most)
{
    const struct point step = mouse_direction(heading);
    struct point square = mouse->square;
    for (int room = 0; room < most; room++) {
        square = (struct point){square.x + step.x, square.y + step.y};
        if (!grid_is_free(&mouse->maze.grid, square.x, square.y)) {
            mouse_journal_wall(&mouse->journal, square, MOUSE_WALL_SENSED, true);
            return room;
        }
    }
    return most;
}

bool mouse_senses_wall(struct mouse *mouse, int turn, int half_steps)
{
    half_steps = max_int(half_steps, 1);
    return room_along(mouse, mouse->heading + turn, half_steps) < half_steps;
}

static void add_to_tallies(struct mouse *mouse, struct mouse_tally more)
{
    struct mouse_tally *tallies[] = {&mouse->total, &mouse->run};
    for (int i = 0; i < 1 + mouse->is_on_run; i++) {
        tallies[i]->distance += more.distance;
        tallies[i]->effective_distance += more.effective_distance;
        tallies[i]->turns += more.turns;
    }
}

static double cost_of(struct mouse_tally tally)
{
    return tally.turns + tally.effective_distance;
}

static void note_arrival(struct mouse *mouse)
{
    if (!mouse->has_arrived)
        mouse->first_arrival = mouse->total;
    if (mouse->is_on_run && (!mouse->has_arrived || cost_of(mouse->run) < cost_of(mouse->best_run)))
        mouse->best_run = mouse->run;
    mouse->has_arrived = true;
    mouse->is_on_run = false;
}

bool mouse_move(struct mouse *mouse, int half_steps)
{
    const int room = room_along(mouse, mouse->heading, max_int(half_steps, 0));
    const struct point step = mouse_direction(mouse->heading);
    const double half = mouse->heading % 2 ? M_SQRT1_2 : 0.5;
    const bool is_clear = half_steps > 0 && room == half_steps;

    if (room > 0 && point_same(cell_of(mouse->square), mouse->start)) {
        mouse->run = (struct mouse_tally){0};
        mouse->is_on_run = true;
        add_to_tallies(mouse, (struct mouse_tally){.effective_distance = mouse->penalty});
        mouse->penalty = 0.0;
    }
    for (int i = 0; i < room; i++) {
        const double full_rate = clamp(2.0 - i * half, 0.0, half); /* within the first two cells */
        mouse->square = (struct point){mouse->square.x + step.x, mouse->square.y + step.y};
        add_to_tallies(mouse, (struct mouse_tally){half, (half + full_rate) / 2.0, 0});
        note_pose(mouse);
        /* The edge of a goal counts only for a mouse that stops there. */
        const bool is_inside = i + 1 == room || (mouse->square.x % 2 && mouse->square.y % 2);
        if (is_inside && cell_list_has(&mouse->goals, cell_of(mouse->square)))
            note_arrival(mouse);
    }
    if (point_same(cell_of(mouse->square), mouse->start))
        mouse->is_on_run = false;
    mouse->steps++;
    mouse->crashes += !is_clear;
    return is_clear;
}

void mouse_turn(struct mouse *mouse, int turn)
{
    mouse->heading = (mouse->heading + turn) % MOUSE_HEADINGS;
    mouse->steps++;
    add_to_tallies(mouse, (struct mouse_tally){.turns = 1});
    note_pose(mouse);
}

void mouse_reset(struct mouse *mouse)
{
    mouse->square = maze_square(&mouse->maze, mouse->start);
    mouse->heading = 0;
    mouse->steps++;
    mouse->is_on_run = false;
    mouse->penalty = reset_penalty;
    note_pose(mouse);
}

double mouse_score(const struct mouse *mouse)
{
    return mouse->has_arrived ? cost_of(mouse->best_run) + 0.1 * cost_of(mouse->total)
                              : score_of_failure;
}
