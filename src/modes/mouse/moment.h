/* One moment of a trial: what the characters and the figure both show. */
#ifndef MODES_MOUSE_MOMENT_H
#define MODES_MOUSE_MOMENT_H

#include "canvas/canvas.h"
#include "sim/mouse/mouse.h"

/* Bits of a view's layers. */
enum { MOUSE_HIDES_TEXT = 1, MOUSE_HIDES_UNKNOWN_WALLS = 2 };

struct mouse_moment {
    const struct mouse *mouse;
    struct mouse_snapshot snapshot;
    unsigned layers;
};

enum mouse_wall_state {
    MOUSE_WALL_NONE,
    MOUSE_WALL_UNKNOWN,
    MOUSE_WALL_FOUND,
    MOUSE_WALL_IMAGINED /* declared by the mouse where there is none */
};

/* How to draw a square on the side of a cell. */
static inline enum mouse_wall_state mouse_wall_state(const struct mouse_moment *moment, int x,
                                                     int y)
{
    const bool is_known = mouse_snapshot_mark(&moment->snapshot, x, y)->wall != 0;
    if (grid_is_free(&moment->mouse->maze.grid, x, y))
        return is_known ? MOUSE_WALL_IMAGINED : MOUSE_WALL_NONE;
    if (is_known)
        return MOUSE_WALL_FOUND;
    return moment->layers & MOUSE_HIDES_UNKNOWN_WALLS ? MOUSE_WALL_NONE : MOUSE_WALL_UNKNOWN;
}

static inline enum colour mouse_wall_colour(enum mouse_wall_state state)
{
    return state == MOUSE_WALL_FOUND      ? COLOUR_DEFAULT
           : state == MOUSE_WALL_IMAGINED ? COLOUR_BAD
                                          : COLOUR_FAINT;
}

/* What a colour of mms is drawn as; COLOUR_DEFAULT for none, or black. */
enum colour mouse_cell_colour(char letter);

/* S or G for an end, and otherwise 0. */
static inline char mouse_end_letter(const struct mouse *mouse, struct point cell)
{
    return (char)(point_same(cell, mouse->start)       ? 'S'
                  : cell_list_has(&mouse->goals, cell) ? 'G'
                                                       : 0);
}

#endif
