/* A match is one game from its first tick to its last, whoever gives the inputs. */
#ifndef ENGINE_MATCH_H
#define ENGINE_MATCH_H

#include "engine/game.h"
#include "engine/storage/recording.h"

struct match {
    const struct game *game;
    struct launch *own_launch; /* of a match that was opened from a recording, or null */
    struct options *options;   /* its own copy */
    int revision;              /* of the rules */
    void *state;               /* null when there is no match */
    struct game_status status;
    int64_t tick;         /* how many have been played */
    int64_t ticks_waited; /* of those, before the level's clock started */
    struct medals medals;
    void *first_state; /* a snapshot from before the first tick */

    bool is_recorded;
    struct recording recording; /* up to date only after match_recording() */
    struct game_input input;    /* of the last tick */
};

/* Refuses --ticks and --record where they could not be honoured, before a game is played. */
bool match_check_options(const struct options *options, struct error *err);

/* The launch must outlive the match. On failure there is nothing to end. */
bool match_begin(struct match *match, const struct launch *launch, struct error *err);

/* The game of a recording, before its first tick. `mode` is as for recording_header_open(). */
bool match_begin_recorded(struct match *match, const struct recording *recording,
                          const struct mode *mode, struct error *err);

/* Goes back to before the first tick, without setting up the level again. */
void match_restart(struct match *match);

/* Ending a match that is zeroed, or has ended, does nothing. */
void match_end(struct match *match);

/* Records from the start, up to RECORDING_MOST_TICKS. `launch` is as when the match began. */
void match_record(struct match *match, const struct launch *launch);

/* Takes over a recording that the match has just played to its end, and appends to it. */
void match_record_on(struct match *match, struct recording *recording);

void match_tick(struct match *match, struct game_input input);

/* What the match has earned, once it is over. */
enum medal match_medal(const struct match *match);

const struct recording *match_recording(struct match *match);

#endif
