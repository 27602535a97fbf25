/* The connected parts of a set of cells. */
#ifndef SIM_MAZE_BLOBS_H
#define SIM_MAZE_BLOBS_H

#include "sim/maze/morphology.h"

enum blob_links { BLOB_SIDES, BLOB_SIDES_AND_CORNERS };

struct blob {
    struct cell_box box;
    struct point first; /* of its cells, in reading order */
    struct vec2 centre; /* the mean of its cells */
    double area, perimeter;
    bool is_chosen; /* the caller's own, for blobs_chosen_cells() */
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
    struct blob_run *runs; /* in reading order */
    size_t run_count;
};

struct blobs blobs_find(const struct grid *set, enum blob_links links);
void blobs_free(struct blobs *blobs);

/* Each gives null if there is none. */
struct blob *blobs_at(const struct blobs *blobs, struct point cell);
struct blob *blobs_largest(const struct blobs *blobs);

/* Chooses those that have a cell in `set`, and no others. */
void blobs_choose_touching(struct blobs *blobs, const struct grid *set);

/* A new grid of the chosen ones, or of one. */
struct grid blobs_chosen_cells(const struct blobs *blobs);
struct grid blobs_cells_of(const struct blobs *blobs, const struct blob *blob);

/* Adds to a set all that it encloses. */
void grid_fill_holes(struct grid *set);

#endif
