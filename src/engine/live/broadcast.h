/*
 * A broadcast is how a process shows others what its player is doing: one file in the folder
 * `live`, locked for as long as the process has it open. Its writer never waits for a reader, or
 * knows of one.
 *
 * The file starts with a status, which is overwritten in place. For a game, the header of its
 * recording follows as text, and then each run of input as it ends. The structs are written in the
 * machine's own layout, since the file never outlives its process.
 */
#ifndef ENGINE_LIVE_BROADCAST_H
#define ENGINE_LIVE_BROADCAST_H

#include "engine/match.h"
#include "engine/session.h"
#include "engine/storage/score_table.h"

/* The states of games come first, and of those the most worth watching. */
enum broadcast_state {
    BROADCAST_PLAYING,
    BROADCAST_PAUSED,
    BROADCAST_OVER,
    BROADCAST_WAITING, /* for a rival to race */
    BROADCAST_RACING   /* for that rival alone; the game has a broadcast of its own */
};

struct broadcast_input {
    int8_t dx, dy, fire;
};

struct broadcast_run {
    int32_t last_tick;
    uint32_t check;
    struct broadcast_input input;
    int8_t unused;
};

struct broadcast_status {
    char signature[16];
    uint64_t id; /* also the file's name */
    int32_t state;
    char player[SCORE_LONGEST_NAME + 1];

    char game[32], table[128], unit[16], progress[48];
    double result;
    int32_t tick;
    struct broadcast_input input; /* since the last run ended */
    uint32_t header_size, run_count;

    struct {
        char wanted[SCORE_LONGEST_NAME + 1]; /* the only player to race, or empty */
        uint64_t rival;                      /* the id of that broadcast, or 0 */
        uint64_t seed;
        int64_t start_us;
        int32_t is_over;
    } race;

    uint64_t check; /* a hash of all the rest, since a read can overlap a write */
};

/* Zeroed, it is closed. The owner fills in `status`, except for what broadcast_show_match() does.
 */
struct broadcast {
    char *path;
    int fd;
    struct broadcast_status status;
};

/* Null with no home. The caller frees it. */
char *broadcast_folder(const struct session *session);

/*
 * `match` may be null. If the file cannot be made the broadcast stays closed, and the functions
 * below do nothing.
 */
void broadcast_open(struct broadcast *broadcast, const struct session *session,
                    enum broadcast_state state, const struct match *match);
void broadcast_close(struct broadcast *broadcast);

/* Takes the game's name, result and progress into the status. */
void broadcast_describe_match(struct broadcast *broadcast, const struct match *match);

/* Does that, adds the inputs since the last call, and writes the status. */
void broadcast_show_match(struct broadcast *broadcast, const struct match *match);
void broadcast_write_status(struct broadcast *broadcast);

uint64_t broadcast_check(const struct broadcast_status *status);

#define BROADCAST_SIGNATURE "cellcade live 1"

#endif
