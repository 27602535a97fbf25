/* All the tables as one run of lines, for the screen and for printing alike. */
#ifndef MODES_SCORES_LISTING_H
#define MODES_SCORES_LISTING_H

#include "engine/session.h"
#include "engine/stored/scores.h"

#define LISTING_EMPTY "No scores yet. Every game that you finish is entered here."

enum { LISTING_COLS = 54 };

struct listing {
    struct scores scores; /* in the order shown */
    struct listing_line {
        const struct score_table *table; /* null for a gap */
        const struct score *score;       /* null for the table's heading */
        char *recording;                 /* its path, or null */
    } * lines;
    int count;
};

struct listing listing_load(struct session *session);
void listing_free(struct listing *listing);

/* On the first row of the canvas. */
void listing_draw_line(const struct listing_line *line, bool is_marked, struct canvas *canvas);

#endif
