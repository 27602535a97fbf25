/* What the replies to probes say about a link: its round trip, and the bytes a second it carries.
 * Times are seconds on any steady clock. docs/terminal.md explains the method. */
#ifndef TERM_GAUGE_H
#define TERM_GAUGE_H

#include <stdbool.h>
#include <stddef.h>

/* The times at which a scene was drawn, first and last, for what is on the screen together. */
struct drawn_span {
    double first, last;
};

/* The output between one probe and the next, which ends it. */
struct trip {
    double first_at; /* when its first byte was written */
    double probe_at;
    size_t bytes;
    struct drawn_span picture; /* what the screen shows from its probe until the next */
    bool bare;                 /* a probe alone, sent into an empty link */
    bool spoilt;               /* its reply may have lain unread, so it times nothing */
};

/* What to leave out of the picture to save bytes. Each level includes those before it. */
enum thrift { THRIFT_NONE, THRIFT_DECORATION, THRIFT_COLOUR };

enum { GAUGE_HISTORY = 16 };

struct gauge {
    double usual; /* smoothed round trip */
    double rate;  /* bytes a second; meaningful once `measured` */
    bool measured;
    size_t packet_bytes; /* that the link adds to each write; trips and the rate include them */
    enum thrift thrift;

    double least, least_before;         /* round trips since the last bare probe, and before that */
    double jitter;                      /* how late bare probes have lately been */
    double check_at;                    /* no bare probe is wanted before this */
    struct trip history[GAUGE_HISTORY]; /* newest first */
    double replied_at;
    double scarce_for; /* seconds of slow replies at a rate that calls for more thrift */
    struct {
        int count;
        double since, best_rate;
    } slow;      /* the present run of slow replies */
    bool loaded; /* such a run has set the rate, and has not ended */
};

struct gauge gauge_unmeasured(void);
void gauge_sample(struct gauge *gauge, struct trip trip, double now);

/* The round trip of the empty link; 0 before any reply. */
double gauge_base(const struct gauge *gauge);

/* Slow replies mean a narrow link or a longer route. Only a bare probe tells which. */
bool gauge_wants_bare_probe(const struct gauge *gauge);

enum thrift thrift_for_rate(double bytes_per_second);

#endif
