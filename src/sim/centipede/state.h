/*
 * The whole state of a game of Centipede, under either rule set, for one player or two. It is
 * integers without pointers, so assignment takes a snapshot.
 */
#ifndef SIM_CENTIPEDE_STATE_H
#define SIM_CENTIPEDE_STATE_H

#include "base/rng.h"
#include "sim/centipede/mushrooms.h"

enum {
    CENTIPEDE_PLAYERS = 2,
    CENTIPEDE_MOST_RESERVE = 6, /* the most spare lives */

    GUN_SPEED = 4,
    GUN_LEFT = 3,
    GUN_RIGHT = 236,
    GUN_BOTTOM = 8,
    GUN_TOP = 48,
    GUN_MUZZLE = 4, /* a shot starts this far above the gun */

    ARCADE_SEGMENTS = 12,
    SWARM_SEGMENTS = 25,
    PATH_CELLS = 32,
    MAX_SHOTS = 20,
    MAX_FLEAS = 4,
    MAX_SCORPIONS = 3,
    MAX_FLASHES = 16,
};

enum centipede_rules { RULES_ARCADE, RULES_SWARM };

struct centipede_settings {
    enum centipede_rules rules;
    int lives;
    int bonus; /* points between extra lives */
    bool hard;
    int players;
    int revision; /* of the rule set, from 1 */
};

struct centipede_input {
    int dx, dy; /* pixels rightwards and upwards; more than GUN_SPEED counts as GUN_SPEED */
    bool fire;
};

/* A centre and a velocity, in pixels and pixels a tick. y grows upwards. */
struct centipede_motion {
    int x, y, dx, dy;
};

enum centipede_segment_role { SEGMENT_DEAD, SEGMENT_HEAD, SEGMENT_BODY };

/* One slot of the arcade centipede. A body follows the slot before it. */
struct centipede_segment {
    enum centipede_segment_role role;
    struct centipede_motion
        at; /* dy applies only during a turn, and is 0 for a tail just released */
    bool poisoned;
};

enum centipede_crawl { CRAWL_SIDEWAYS, CRAWL_DROPPED, CRAWL_MUST_TURN, CRAWL_DIVING };

/* A cell that a swarm head has passed, and its state there, which a new head takes over. */
struct centipede_path_cell {
    int8_t column, row;
    int8_t heading; /* 1 is right, -1 left */
    uint8_t crawl;  /* an enum crawl */
    bool climbing;
};

/* A swarm centipede: a bounded queue of the head's last `length` cells. 0 is a free slot. */
struct centipede_chain {
    int length;
    int head; /* index in `path` */
    struct centipede_path_cell path[PATH_CELLS];
};

enum centipede_spider_state {
    SPIDER_SHOT,
    SPIDER_WAITING,
    SPIDER_DIAGONAL,
    SPIDER_VERTICAL,
    SPIDER_CHASING
};

struct centipede_spider {
    enum centipede_spider_state state;
    struct centipede_motion at;
    int timer;    /* ticks to its next state or choice */
    int goal_row; /* while chasing */
};

enum centipede_flea_state { FLEA_AWAY, FLEA_FALLING, FLEA_WOUNDED };

struct centipede_flea {
    enum centipede_flea_state state;
    struct centipede_motion at;
};

enum centipede_scorpion_state { SCORPION_AWAY, SCORPION_CROSSING };

struct centipede_scorpion {
    enum centipede_scorpion_state state;
    struct centipede_motion at;
};

struct centipede_shot {
    bool flying;
    int x, y;
};

/* The part of the state that is reset for each life. */
struct centipede_life {
    int gun_x, gun_y;
    struct centipede_shot shots[MAX_SHOTS];
    struct centipede_spider spider;
    struct centipede_flea fleas[MAX_FLEAS];
    struct centipede_scorpion scorpions[MAX_SCORPIONS];
    int wave_gap; /* ticks until the next wave, once this one is cleared */

    /* Arcade rules only. */
    struct centipede_segment segments[ARCADE_SEGMENTS];
    bool side_heads_coming;

    /* Swarm rules only. */
    struct centipede_chain chains[SWARM_SEGMENTS];
    int step_timer, shot_timer, flea_timer;
};

/* The part of the state that a player keeps from one life to the next. */
struct centipede_player {
    int score;
    int next_bonus;
    int reserve;                                     /* lives, not counting one being played */
    int wave;                                        /* from 1 */
    int chain_length, chain_speed, side_head_period; /* arcade rules only */
    struct mushrooms field;
};

enum centipede_phase { PHASE_BANNER, PHASE_PLAYING, PHASE_DYING, PHASE_REPAIRING, PHASE_OVER };

enum centipede_flash_kind { FLASH_NONE, FLASH_KILL, FLASH_POINTS, FLASH_REPAIR, FLASH_EXTRA_LIFE };

/* A recent event, kept so that the view can show it. */
struct centipede_flash {
    enum centipede_flash_kind kind;
    int x, y;
    int points;
    int64_t tick;
};

struct centipede {
    struct rng rng;
    int64_t tick; /* ticks played */
    struct centipede_settings settings;
    enum centipede_phase phase;
    int phase_ticks; /* spent in this phase, except while playing */
    int turn;        /* index in `players` */
    int side_head_timer;
    struct centipede_player players[CENTIPEDE_PLAYERS];
    struct centipede_life life;

    /* No rule reads these, so they are not hashed. */
    int next_flash;
    struct centipede_flash flashes[MAX_FLASHES];
    int lives_lost, lives_won;
    int shots_fired[CENTIPEDE_PLAYERS], shots_landed[CENTIPEDE_PLAYERS]; /* on anything */
};

/* The player whose turn it is. */
static inline const struct centipede_player *centipede_current_player(const struct centipede *game)
{
    return &game->players[game->turn];
}

#endif
