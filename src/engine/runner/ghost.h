/* A ghost is a second run of the level, stored or optimal, that is shown beside the player's. */
#ifndef ENGINE_RUNNER_GHOST_H
#define ENGINE_RUNNER_GHOST_H

#include "engine/match.h"
#include "engine/storage/score_table.h"

/* Zeroed, there is none. */
struct ghost {
    struct match match;
    struct recording recording; /* empty for the optimum */
    bool is_optimum;
    size_t run;  /* of the recording, which has the next input */
    uint64_t id; /* of the score that it was chosen for */
    char name[SCORE_LONGEST_NAME + 1];
};

/*
 * Picks the ghost. On a host it is the visitor one place above the player. Otherwise it is the
 * player's own best run, or, once that has earned gold, the optimum, unless they have beaten that
 * too. A run whose recording is missing or does not verify is skipped. The launch must outlive the
 * ghost.
 */
void ghost_choose(struct ghost *ghost, const struct launch *launch, const struct medals *medals,
                  const struct score_table *table, struct session *session);

/* Brings it to that many ticks after its clock started. */
void ghost_follow(struct ghost *ghost, int64_t ticks);

/* Null if there is none, or it has finished. */
const void *ghost_state(const struct ghost *ghost);

void ghost_free(struct ghost *ghost);

#endif
