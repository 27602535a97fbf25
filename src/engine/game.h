/*
 * The interface of a game: it is created, advances by one input at each tick, and draws. One runner
 * (engine/runner/runner.h) plays them all.
 */
#ifndef ENGINE_GAME_H
#define ENGINE_GAME_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "base/vec2.h"
#include "canvas/canvas.h"
#include "engine/keys.h"
#include "engine/medals.h"
#include "engine/options.h"
#include "engine/report.h"

enum { TICKS_PER_SECOND = 60 };

/* The whole of the player's input for one tick. Each game gives dx and dy its own unit. */
struct game_input {
    int8_t dx, dy;
    bool fire;
};

/* What a person is doing, for a game to turn into input. x is to the right and y is up. */
struct game_steering {
    /* -1, 0 or 1 on each axis: keys that are down, or a run (runner/controls.h) */
    struct point held;
    struct point taps; /* presses since the last tick; repeats too, of keys that are not `held` */
    bool fire;
    bool is_pointing;     /* the mouse was used more recently than the keys */
    struct point pointer; /* its cell */
    struct point screen;  /* columns and rows */
    struct vec2 memory;   /* for steer() to keep between ticks; zero after a pause */
};

/* What the novice bot does with the keyboard during one tick. The axes are as for steering. */
struct keyboard_moves {
    struct point held; /* -1, 0 or 1 on each axis */
    struct point taps;
    bool fire;
};

/* The novice's reaction time: it sees the state of 250 ms ago. */
enum { NOVICE_DELAY_TICKS = TICKS_PER_SECOND / 4 };

/*
 * The action for those rows of a game's key table that name Left, Right, Up, Down or Space. Each
 * name stands for all the keys of that control (Left also for a, h and 4). A control that the table
 * does not name does nothing in that game.
 */
enum { GAME_CONTROL = 1 };

enum game_kind {
    /* Played for points until the lives run out. Each game has a new seed and asks for initials. */
    GAME_ARCADE,
    /*
     * Short attempts at one level. A retry starts from the same state, and no initials are asked.
     */
    GAME_COURSE
};

struct game_status {
    bool is_over;
    bool is_won;       /* once over: it ended well */
    bool is_ranked;    /* the result counts: the goal was reached, say */
    int players;       /* 1 or 2 */
    double results[2]; /* a score, time or distance for each */
    int bell_events;   /* rises by one for each event that is worth the bell */
    int setbacks; /* likewise for each, such as a lost life, that a predicted frame must not show */
    char verdict[80]; /* once over: "The ball fell into a hole" */
    bool is_waiting;  /* the level's clock has not started, and so the ghost waits too */
};

/* What the runner tells a game's draw(), besides the state. */
struct game_view {
    double best; /* NaN if there is none */
    bool autofire;
    bool is_unscored;  /* the attract mode, whose points are not shown */
    const char *label; /* "BOT", "DEMO", "REPLAY 12:34 x16" or null */

    /* These are for a game with medals, and each may be null. */
    const char *next_medal; /* what the next medal takes: "silver 12.5 s" */
    const void *ghost;      /* another run's state, at the same time on the level's clock */
    const char *ghost_name; /* whose that is: "your best", "optimum" or a visitor's name */
};

/*
 * A state is determined by the level, the options and the inputs, and any input is valid. A tick
 * changes only the state's own `state_size` bytes, never what they point to, so a copy of those
 * bytes is a snapshot. A snapshot can be ticked and drawn for as long as the original lives, and is
 * never passed to destroy().
 */
struct game {
    const char *name;  /* in stored files: that of its command */
    const char *title; /* for people */
    enum game_kind kind;
    const char *unit; /* of results: "s", "m", or "" for points */
    enum score_order ranking;
    const struct key_spec *keys; /* see GAME_CONTROL; the runner documents p, r, f and q */
    size_t state_size;

    /*
     * `subject` is the mode's data, and outlives the state. `revision` of the rules is the newest,
     * except for a recording or a suspended game, which must play as it did when it was made.
     */
    void *(*create)(void *subject, const struct options *options, int revision, struct error *err);
    void (*destroy)(void *state);
    void (*tick)(void *state, struct game_input input);
    struct game_status (*status)(const void *state);
    struct game_input (*steer)(const void *state, struct game_steering *steering);

    /* Hashes all that affects later ticks. Recordings store it, so it must never change. */
    uint64_t (*hash)(const void *state);

    /* The least columns and rows that draw() needs for play, though any size is safe. */
    struct point (*least_size)(const void *state);
    void (*draw)(const void *state, const struct game_view *view, struct canvas *canvas);

    /* Names the table that results go in: the level and whatever settings change the game. */
    void (*table_name)(const void *state, char *name, size_t size);

    /* All that follows may be null or 0. */
    bool has_autofire;    /* otherwise `fire` is only ever the key or the button */
    bool has_two_players; /* who take turns; its mode then has the option "players" */

    /* The newest revision of the rules that these options choose. By default, 1. */
    int (*revision)(const struct options *options);

    /*
     * What the medals of a course take; only a ranked result earns one. Where some built-in levels
     * have medals, the menu lists only those, and creates a state of each to do so.
     */
    struct medals (*medals)(const void *state);

    /* Moves a ghost one tick along the best run that is known. By default, the expert plays. */
    void (*tick_optimum)(void *state);

    /*
     * Sets the options of the day's course, as FROM_USER, and returns the name of the built-in
     * level that they go with, or null. By default the levels with medals take turns.
     */
    const char *(*choose_daily)(struct options *options, uint64_t seed);

    /* Draws the title screen, except for its last six rows, which are the runner's. */
    void (*draw_title)(const void *state, struct canvas *canvas);

    /* What messages are centred on, on a screen of that size. By default, all of it. */
    struct rect (*play_area)(const void *state, struct point screen);

    /*
     * On a slow link, what is drawn is a predicted copy, played ahead of the `certain` state (see
     * runner/prediction.h), and a late key may correct it. This may adjust the copy, so that a
     * score is never taken back and the player does not jump from its place in `before`, which was
     * drawn `ticks` earlier.
     */
    void (*smooth_prediction)(void *shown, const void *certain, const void *before, int ticks);

    /*
     * Undoes, in such a copy, the setback of its last tick, so that the picture keeps moving for a
     * player whose dodge is still in transit. Without this the picture freezes until it is certain.
     */
    void (*undo_setback)(void *shown);

    /* How far a player got, for the closing screen: "wave 14, accuracy 62%". */
    void (*describe_play)(const void *state, int player, char *text, size_t size);

    /* How the game stands, for other players: "wave 3, 2 lives". */
    void (*describe_progress)(const void *state, char *text, size_t size);

    /* A picture for the menu, at any size: 52x14 on the usual screen. By default, draw(). */
    void (*draw_poster)(const void *state, struct canvas *canvas);

    struct game_input (*expert)(const void *state);

    /*
     * `seen` is the state NOVICE_DELAY_TICKS ago, or the first. `memory` is its own, of
     * `novice_size` bytes that start as zeros. The moves go through steer(), with autofire on.
     */
    struct keyboard_moves (*novice)(const void *seen, int64_t tick, void *memory);
    size_t novice_size;

    struct game_input (*attract)(const void *state, int64_t tick); /* plays while nobody does */

    /* Members of the JSON report. The runner adds ticks, game_over, medal, seed and hash. */
    void (*write_json)(const void *state, struct json *json);

    /* Members of the line that --program is sent each tick. */
    void (*write_state)(const void *state, struct json *json);
};

/* --bot, --ticks and --record, for every mode that has a game. */
extern const struct option_spec game_options[];

/* Under --play or --bot. */
bool game_is_wanted(const struct options *options);

int game_newest_revision(const struct game *game, const struct options *options);

#endif
