/*
 * Connected-component labelling. A blob is one connected part of a set of cells (see morphology.h).
 */
#ifndef SIM_MAZE_BLOBS_H
#define SIM_MAZE_BLOBS_H

#include "sim/maze/morphology.h"

/* Which neighbours are connected: the four at the sides, or all eight. */
enum blob_links { BLOB_SIDES, BLOB_SIDES_AND_CORNERS };

struct blob {
    struct cell_box box;
    struct point first; /* of its cells, in reading order */
    struct vec2 centre; /* the mean of its cells */
    double area, perimeter;
    bool is_chosen; /* for the caller to set; see blobs_chosen_cells() */
};

/* Cells side by side in a row. */
struct blob_run {
    uint16_t y, first, last;
    uint32_t blob;
};

struct blobs {
    int width, height;
    struct blob *items; /* in the reading order of their first cells */
    size_t count;
    struct blob_run *runs; /* in reading order; never null, even if there are none */
    size_t run_count;
};

struct blobs blobs_find(const struct grid *set, enum blob_links links);
void blobs_free(struct blobs *blobs);

/* The blob that holds a cell, and the one with most cells. Null if there is none. */
struct blob *blobs_at(const struct blobs *blobs, struct point cell);
struct blob *blobs_largest(const struct blobs *blobs);

/* Sets `is_chosen` of the blobs that have a cell in `set`, and clears it of the others. */
void blobs_choose_touching(struct blobs *blobs, const struct grid *set);

/* A new grid of the cells of the chosen blobs, or of one blob. */
struct grid blobs_chosen_cells(const struct blobs *blobs);
struct grid blobs_cells_of(const struct blobs *blobs, const struct blob *blob);

/* Adds to a set all that it encloses. */
void grid_fill_holes(struct grid *set);

#endif
