/* One moment of a trial, as the cells and the figure both show it. */
#ifndef MODES_MOUSE_SCENE_H
#define MODES_MOUSE_SCENE_H

#include "modes/mouse/view.h"
#include "sim/maze/steps.h"

struct mouse_moment {
    const struct mouse *mouse;
    struct mouse_scene scene;
    unsigned layers;
};

enum wall_look {
    WALL_NONE,
    WALL_UNKNOWN,
    WALL_FOUND,
    WALL_IMAGINED /* declared by the mouse where there is none */
};

/* For a square on the side of a cell. */
static inline enum wall_look mouse_wall_look(const struct mouse_moment *moment, int x, int y)
{
    const bool is_known = mouse_scene_mark(&moment->scene, x, y)->wall != 0;
    if (grid_is_free(&moment->mouse->maze.grid, x, y))
        return is_known ? WALL_IMAGINED : WALL_NONE;
    if (is_known)
        return WALL_FOUND;
    return moment->layers & MOUSE_HIDES_UNKNOWN_WALLS ? WALL_NONE : WALL_UNKNOWN;
}

static inline enum colour mouse_wall_colour(enum wall_look look)
{
    return look == WALL_FOUND ? COLOUR_DEFAULT : look == WALL_IMAGINED ? COLOUR_BAD : COLOUR_FAINT;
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

/* As cell art, with `pitch` columns and rows to a cell and the top left post at `origin`. */
void mouse_paint(const struct mouse_moment *moment, struct canvas *canvas, struct point pitch,
                 struct point origin);

/* Says what the walls look like at that pitch. */
void mouse_paint_legend(struct canvas *canvas, int y, struct point pitch);

#endif
