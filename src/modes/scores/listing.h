/* Tables and a player's history as one run of lines, for the screen and for printing alike. */
#ifndef MODES_SCORES_LISTING_H
#define MODES_SCORES_LISTING_H

#include "engine/runner/score_view.h"
#include "engine/session.h"
#include "engine/storage/result_log.h"

#define LISTING_EMPTY "No scores yet. Every game that you finish is entered here."

enum { LISTING_COLS = 60 };

/* How much there is of the tables, and of the history. */
enum listing_extent { LISTING_PREVIEW, LISTING_USUAL, LISTING_ALL };

enum listing_kind { LISTED_GAP, LISTED_TABLE, LISTED_SCORE, LISTED_HISTORY, LISTED_RESULT };

struct listing_line {
    enum listing_kind kind;
    const struct score_table *table;   /* of a table's heading and its scores */
    const struct result_entry *result; /* of the history */
    struct score score;
    int rank; /* of a score; on a heading, how many places the table has */
    struct score_columns columns;
    bool is_own;
    char *recording; /* its path, or null */
};

struct listing {
    struct score_tables scores; /* in the order shown */
    struct result_log history;
    struct listing_line *lines;
    int count;
    size_t capacity;
};

/* A table's first places are followed by that of the visit's player, if it is lower. */
struct listing listing_load(struct session *session, enum listing_extent extent);
struct listing listing_load_table(struct session *session, const struct score_table *table);
void listing_free(struct listing *listing);

/* On the first row of the canvas. */
void listing_draw_line(const struct listing_line *line, bool is_marked, struct canvas *canvas);

#endif
