/* A stage at the far end of a link, in simulated time, with the terminal's own pacer between. */
#ifndef ARCADE_FAR_LINK_H
#define ARCADE_FAR_LINK_H

#include "base/rng.h"
#include "engine/match.h"
#include "support/fixture.h"
#include "term/pacer.h"

enum { FAR_LINK_MOST_PACKETS = 256 };

struct far_packet {
    int64_t arrives_us;
    bool is_probe; /* on the way down; on the way up, its reply */
    struct event event;
    struct canvas frame; /* on the way down, unless the probe is bare */
    int64_t tick;
};

/* Packets stay in order, as they do in TCP. */
struct far_queue {
    struct far_packet packets[FAR_LINK_MOST_PACKETS];
    int first, count;
};

struct far_link {
    struct stage *stage;
    int64_t trip_us, jitter_us;
    struct rng rng;
    struct pacer pacer;
    double frame_at; /* the earliest for the next */
    bool is_stale;
    struct far_queue down, up;

    struct canvas screen; /* as the player has it now */
    int64_t shown_tick;   /* of the game in it */
};

/* Each round trip is `trip_ms`, give or take up to `jitter_ms`. It takes over a game's stage. */
struct far_link *far_link_open(struct stage *stage, int trip_ms, int jitter_ms, uint64_t seed);
void far_link_close(struct far_link *link);

/* Lets time pass until a frame reaches the player. False if `seconds` pass first. */
bool far_link_next_frame(struct far_link *link, double seconds);
void far_link_wait(struct far_link *link, double seconds);

/* At the program's end: the match, the state that was last drawn, and the tick that stands for. */
struct match *far_link_match(const struct far_link *link);
const void *far_link_drawn(const struct far_link *link);
int64_t far_link_present(const struct far_link *link);

/* The player does this now. */
void far_link_send(struct far_link *link, struct event event);
void far_link_press(struct far_link *link, uint32_t key);

#endif
