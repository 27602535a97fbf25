/* The tilt labyrinth, a study and a game that the maze command opens. */
#ifndef MODES_BOARD_MODE_H
#define MODES_BOARD_MODE_H

#include <stdbool.h>

#include "base/error.h"
#include "base/text.h"
#include "base/vec2.h"
#include "engine/mode.h"
#include "modes/board/game.h"
#include "modes/board/options.h"
#include "modes/board/study.h"
#include "sim/maze/grid.h"

/* Whether the text has a board's keywords, or, without --walls, a drawing with holes. */
bool board_detect(const struct text *text, const struct options *options);

/* Reads a board file, clearing the lines that are options. The subject does not refer to `text`. */
bool board_open(struct mode_subject *subject, struct text *text, bool is_built_in,
                struct options *options, struct error *err);

/* For --generate with --as board. The subject's level is the board's file. */
bool board_open_generated(struct mode_subject *subject, struct options *options, struct error *err);

/* A maze of cells, whose cell (x,y) becomes the unit square with its centre at (x+0.5, y+0.5). */
struct board_cell_maze {
    const char *name;         /* of the file or level */
    const char *input_format; /* as in JSON */
    const struct grid *grid;
    bool is_built_in;
    bool is_lattice;          /* cell (x,y) is bit (2x+1, 2y+1), and the bits between are thin */
    struct point start, goal; /* free cells, with --start and --goal applied */
};

/* Whether the options ask for a timed run or a game, so that a cell maze must be a board. */
bool board_is_wanted(const struct options *options);

/* The subject does not refer to `maze` or its parts. */
bool board_open_cells(struct mode_subject *subject, const struct board_cell_maze *maze,
                      struct options *options, struct error *err);

#endif
