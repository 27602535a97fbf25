/* What the replies to probes say about a link: its round trip, and the bytes a second it carries.
 * Times are seconds on any steady clock. docs/terminal.md explains the method. */
#ifndef TERM_LINK_ESTIMATE_H
#define TERM_LINK_ESTIMATE_H

#include <stdbool.h>
#include <stddef.h>

/* The times at which a scene was drawn, first and last, for what is on the screen together. */
struct drawn_span {
    double first, last;
};

/* The output between one probe and the next, which ends it. */
struct link_batch {
    double first_at; /* when its first byte was written */
    double probe_at;
    size_t bytes;
    struct drawn_span picture; /* what the screen shows from its probe until the next */
    bool is_lone_probe;        /* a probe alone, sent into an empty link */
    bool is_untimed;           /* its reply may have lain unread, so it times nothing */
};

/* What to leave out of the picture to save bytes. Each level includes those before it. */
enum link_tier { LINK_FAST, LINK_SLOW, LINK_VERY_SLOW };

enum { LINK_HISTORY = 16 };

struct link_estimate {
    double smoothed_round_trip; /* smoothed round trip */
    double rate;                /* bytes a second; meaningful once `has_rate` */
    bool has_rate;
    size_t packet_bytes; /* that the link adds to each write; batches and the rate include them */
    enum link_tier tier;

    double shortest, shortest_before; /* round trips since the last lone probe, and before that */
    double jitter;                    /* how late lone probes have lately been */
    double check_at;                  /* no lone probe is wanted before this */
    struct link_batch history[LINK_HISTORY]; /* newest first */
    double replied_at;
    double starved_seconds; /* seconds of slow replies at a rate that calls for more tier */
    struct {
        int count;
        double since, best_rate;
    } slow;            /* the present run of slow replies */
    bool is_saturated; /* such a run has set the rate, and has not ended */
};

struct link_estimate link_estimate_unmeasured(void);
void link_estimate_sample(struct link_estimate *link, struct link_batch batch, double now);

/* The round trip of the empty link; 0 before any reply. */
double link_estimate_base(const struct link_estimate *link);

/* Slow replies mean a narrow link or a longer route. Only a lone probe tells which. */
bool link_estimate_wants_lone_probe(const struct link_estimate *link);

enum link_tier link_tier_for_rate(double bytes_per_second);

#endif
