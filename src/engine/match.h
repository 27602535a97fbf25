/* One playing of a game, whoever gives the inputs. */
#ifndef ENGINE_MATCH_H
#define ENGINE_MATCH_H

#include "engine/game.h"
#include "engine/stored/recording.h"

struct match {
    const struct game *game;
    struct options *options; /* its own copy */
    void *state;             /* null when there is no match */
    struct game_status status;
    int64_t tick; /* how many have been played */

    bool is_recorded;
    struct recording recording; /* up to date only after match_recording() */
    struct game_input input;    /* of the last tick */
};

/* `subject` must outlive the match. On failure there is nothing to end. */
bool match_begin(struct match *match, const struct game *game, void *subject,
                 const struct options *options, struct error *err);

bool match_begin_revision(struct match *match, const struct game *game, void *subject,
                          const struct options *options, int revision, struct error *err);

/* Ending a match that is zeroed, or has ended, does nothing. */
void match_end(struct match *match);

/* Records from the start, if this is a game that can be, up to RECORDING_MOST_TICKS. */
void match_record(struct match *match);

/* Takes over a recording that has been played to its end, and records on from there. */
void match_record_on(struct match *match, struct recording *recording);

void match_tick(struct match *match, struct game_input input);

const struct recording *match_recording(struct match *match);

#endif
