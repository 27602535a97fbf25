/* The best candidates found so far, in order of score, with one for each distinct answer. */
#ifndef FORMATS_MAZE_PICTURE_RANKING_H
#define FORMATS_MAZE_PICTURE_RANKING_H

#include "formats/maze_picture/candidate.h"

enum { RANKING_MOST = 5 };

/* Zero it, but for `wants_all`, before its first use. */
struct picture_ranking {
    struct picture_candidate
        items[RANKING_MOST + 1]; /* the best first; ranking_add() needs the spare one */
    size_t count;
    bool wants_all; /* otherwise it wants only candidates that score nearly as well as the best */
};

/* Takes over a scored candidate. */
void ranking_add(struct picture_ranking *ranking, struct picture_candidate *candidate);

/* Whether a candidate with that score would be worth adding. */
bool ranking_wants(const struct picture_ranking *ranking, double score);

void ranking_free(struct picture_ranking *ranking);

#endif
