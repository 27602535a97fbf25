/* What the replies to probes say about a link: its round trip, and the bytes a second it carries.
 * Times are seconds on any steady clock. docs/terminal.md explains the method. */
#ifndef TERM_LINK_ESTIMATE_H
#define TERM_LINK_ESTIMATE_H

#include <stdbool.h>
#include <stddef.h>

/* When the scene was drawn: the first and the last time, among frames that share one probe. */
struct link_draw_times {
    double first, last;
};

/* A batch is all the output since the previous probe, up to and including the next one. */
struct link_batch {
    double first_at; /* when its first byte was written */
    double probe_at;
    size_t bytes;
    struct link_draw_times picture; /* of what the screen shows from its probe until the next */
    bool is_lone_probe;             /* it is only a probe, sent when nothing else was in transit */
    bool is_untimed; /* its reply may have waited while we computed, so its timing is not used */
};

/* How much of the picture a link can afford. */
enum link_tier {
    LINK_FAST,
    LINK_SLOW,     /* no decoration, and 8 colours */
    LINK_VERY_SLOW /* no colour either */
};

enum { LINK_HISTORY = 16 };

struct link_estimate {
    double smoothed_round_trip;
    double rate; /* bytes a second, once `has_rate` */
    bool has_rate;
    size_t packet_bytes; /* that the link adds to each write; batches and the rate include them */
    enum link_tier tier;

    /* The shortest round trip since the latest lone probe, and in the period before that. */
    double shortest, shortest_before;
    double jitter;        /* by how much recent lone probes have exceeded the base round trip */
    double lone_probe_at; /* the earliest time for the next */

    struct link_batch history[LINK_HISTORY]; /* answered, newest first */
    double replied_at;
    double starved_seconds; /* how long the rate has been too low for the present tier */

    /* The present run of slow replies: those that must have waited in a queue. */
    struct {
        int count;
        double since, best_rate;
    } slow;
    bool is_saturated; /* such a run has set the rate, and has not ended */
};

struct link_estimate link_estimate_unmeasured(void);
/* Call when the reply to a batch's probe arrives. */
void link_estimate_sample(struct link_estimate *link, struct link_batch batch, double now);

/* The base round trip, that of the link with nothing queued: the shortest seen recently. It is 0
 * before any reply. */
double link_estimate_base(const struct link_estimate *link);

/* Slow replies mean either a queue or a longer route. A lone probe tells which, as it meets no
 * queue. */
bool link_estimate_wants_lone_probe(const struct link_estimate *link);

enum link_tier link_tier_for_rate(double bytes_per_second);

#endif
