/* Where the inputs of a match come from: a person, a bot, a recording or another process. */
#ifndef ENGINE_SOURCE_H
#define ENGINE_SOURCE_H

#include "engine/match.h"

enum source_state {
    SOURCE_READY, /* it has the input for the next tick */
    SOURCE_WAIT,  /* it may have that later */
    SOURCE_END,
    SOURCE_ERROR
};

struct source;

struct source_type {
    /* Never blocks. It is asked at least once between two ticks. An error fills `err`. */
    enum source_state (*poll)(struct source *source, const struct match *match, struct error *err);

    /* Called once for each tick, after SOURCE_READY. */
    struct game_input (*take)(struct source *source, const struct match *match);

    void (*destroy)(struct source *source);

    /* All that follows may be null. The last tick that can be reached, as far as is known. */
    int64_t (*length)(const struct source *source);

    /*
     * Moves the match to a snapshot at or before `tick`, if it is past `tick` or that saves time.
     */
    void (*jump)(struct source *source, struct match *match, int64_t tick);

    /* How many ticks are to be played at once, ahead of the clock, to keep up with a live game. */
    int64_t (*backlog)(const struct source *source, const struct match *match);
};

/* The first member of each kind of source. */
struct source {
    const struct source_type *type;
    const char *label;   /* shown with the game: "BOT"; null for a person */
    const char *failure; /* the heading over an error: "The recording does not check" */
    int descriptor; /* readable when SOURCE_WAIT may be over; with -1 it is polled every tick */
};

/* As poll(), but a game that is over takes no more input. */
enum source_state source_poll(struct source *source, const struct match *match, struct error *err);

/* Plays one tick if it can, and then gives SOURCE_READY. Every tick of every match comes here. */
enum source_state source_step(struct source *source, struct match *match, struct error *err);

/* Goes as near to `tick` as it can, and polls there. Without jump() it cannot go back. */
enum source_state source_seek(struct source *source, struct match *match, int64_t tick,
                              struct error *err);

/* Takes null too. */
void source_free(struct source *source);

#endif
