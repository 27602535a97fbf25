/* Feeds a recording to a match, checks it on the way, and seeks. */
#ifndef ENGINE_STORED_PLAYBACK_H
#define ENGINE_STORED_PLAYBACK_H

#include "engine/match.h"

struct playback {
    const struct recording *recording;
    size_t run; /* that the next tick is in */

    bool has_departed; /* the game is not the one recorded; it is played no further than... */
    int64_t departure; /* ...this tick, the first whose check fails */
    int64_t last_agreement;

    unsigned char *snapshots; /* of the state, at even spacing from tick 0, made by seeking */
    size_t snapshot_count, snapshot_capacity;
};

/*
 * Begins `match` with the recording's settings laid over `options`. The recording must outlive
 * the playback. On failure there is nothing to free or end.
 */
bool playback_begin(struct playback *playback, struct match *match,
                    const struct recording *recording, const struct game *game, void *subject,
                    const struct options *options, struct error *err);
void playback_free(struct playback *playback);

/* The last tick that can be reached, as far as is known. */
int64_t playback_length(const struct playback *playback);

/* Plays one tick. False if there was none left. */
bool playback_step(struct playback *playback, struct match *match);

/* Goes to `tick`, or as near as there is. To go back, the first seek must be made at tick 0. */
void playback_seek(struct playback *playback, struct match *match, int64_t tick);

/* Says where the recording departs. Returns false. */
bool playback_explain(const struct playback *playback, struct error *err);

#endif
