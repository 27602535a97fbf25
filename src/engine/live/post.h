/*
 * A post is how a process shows others what its player is doing: one file in the folder `live`,
 * locked for as long as the process has it. Its writer never waits for a reader, or knows of one.
 *
 * The file holds a status, which is written over; then for a game the heading of its recording,
 * and its runs of input as they end. It is in the machine's own layout, since it is never kept.
 */
#ifndef ENGINE_LIVE_POST_H
#define ENGINE_LIVE_POST_H

#include "engine/match.h"
#include "engine/session.h"
#include "engine/stored/scores.h"

/* Games come first, from the liveliest. */
enum post_state {
    POST_PLAYING,
    POST_PAUSED,
    POST_OVER,
    POST_WAITING, /* for a rival to race */
    POST_RACING   /* for that rival alone; the game has a post of its own */
};

struct post_input {
    int8_t dx, dy, fire;
};

struct post_run {
    int32_t last_tick;
    uint32_t check;
    struct post_input input;
    int8_t unused;
};

struct post_status {
    char signature[16];
    uint64_t id; /* also the file's name */
    int32_t state;
    char player[SCORE_LONGEST_NAME + 1];

    char game[32], table[128], unit[16], progress[48];
    double result;
    int32_t tick;
    struct post_input input; /* since the last run ended */
    uint32_t heading_size, run_count;

    struct {
        char wanted[SCORE_LONGEST_NAME + 1]; /* the only player to race, or empty */
        uint64_t rival;                      /* the id of that post, or 0 */
        uint64_t seed;
        int64_t start_us;
        int32_t is_over;
    } race;

    uint64_t check; /* of all the rest, since a read can meet a write */
};

/* Zeroed, it is closed. The owner fills in `status`, except for what post_show_match() does. */
struct post {
    char *path;
    int fd;
    struct post_status status;
};

/* Null with no home. The caller frees it. */
char *post_folder(const struct session *session);

/* The name that others see. */
const char *post_player(const struct session *session);

/* `match` may be null. If the post cannot be made it stays closed, and all that follows does
 * nothing. */
void post_open(struct post *post, const struct session *session, enum post_state state,
               const struct match *match);
void post_close(struct post *post);

/* Takes the game's name, result and progress into the status. */
void post_describe_match(struct post *post, const struct match *match);

/* Does that, adds the inputs since the last call, and writes the status. */
void post_show_match(struct post *post, const struct match *match);
void post_write_status(struct post *post);

uint64_t post_check(const struct post_status *status);

#define POST_SIGNATURE "cellcade live 1"

#endif
