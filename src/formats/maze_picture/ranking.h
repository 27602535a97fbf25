/* Keeps proposals in order, one for each answer. */
#ifndef FORMATS_MAZE_PICTURE_RANKING_H
#define FORMATS_MAZE_PICTURE_RANKING_H

#include "formats/maze_picture/proposals.h"

/* Takes over a scored proposal. */
void ranking_add(struct proposals *proposals, struct proposal *proposal);

/* Whether a proposal with that score would be worth having. */
bool ranking_wants(const struct proposals *proposals, double score);

/* Whether most of the smaller floor of the two is floor in the other too. */
bool ranking_agree_on_floor(const struct proposal *first, const struct proposal *second);

void proposal_free(struct proposal *proposal);

#endif
