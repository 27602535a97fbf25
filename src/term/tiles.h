/*
 * Shows an image in a terminal that has graphics. It is cut into tiles a row tall, and only those
 * that have changed are sent, as many in a frame as the link has room for.
 */
#ifndef TERM_TILES_H
#define TERM_TILES_H

#include "engine/session.h"
#include "term/encoder.h"

/* What the screen shows. It starts zeroed, and is for one size of screen. */
struct tiles {
    struct tile_state {
        uint64_t hash;    /* of its pixels, or 0 if it is not shown */
        uint64_t checked; /* the serial of the last image that it was compared with */
        int cols;
    } * states;
    struct point count;
    int next; /* the tile to start from, so that all get their turn while the picture moves */
};

struct tile_frame {
    struct encoder *encoder;
    const struct canvas *canvas;      /* a tile is shown only where all its cells are blank */
    const struct screen_image *image; /* or null */
    enum terminal_graphics graphics;
};

/* Takes away the tiles that are no longer wanted. It comes before the cells are painted. */
void tiles_remove(struct tiles *tiles, const struct tile_frame *frame);

/* Sends tiles until the budget is spent, and at least one. True if all are up to date. */
bool tiles_send(struct tiles *tiles, const struct tile_frame *frame, size_t budget);

/* For when the screen has been cleared, which takes its images with it. */
void tiles_forget(struct tiles *tiles);

#endif
