/* What is drawn in a maze to show its ends: squares, dots, rings, arrows and words. */
#ifndef FORMATS_MAZE_PICTURE_PICTURE_MARKS_H
#define FORMATS_MAZE_PICTURE_PICTURE_MARKS_H

#include "formats/maze_picture/wall_levels.h"
#include "formats/maze_picture/widths.h"

enum { MOST_MARKS = 12 };

struct picture_mark {
    struct vec2 centre;
    int side;
    enum rgb_name colour; /* RGB_UNNAMED, which is 0, for a mark in the walls' own colour */
};

struct picture_marks {
    struct picture_mark items[MOST_MARKS];
    size_t count;
};

/* Finds small patches of other colours in or near `box`. Marks are floor, so they are removed from
 * `walls`. */
struct picture_marks picture_marks_take_coloured(const struct wall_levels *wall_levels,
                                                 struct cell_box box, struct widths widths,
                                                 struct grid *walls);

/* Finds dots and rings in the walls' own colour, if the walls are thin. Those that touch no wall
 * are removed from `walls`. */
struct picture_marks picture_marks_take_uncoloured(struct grid *walls, const struct grid *inside,
                                                   struct widths widths);

#endif
