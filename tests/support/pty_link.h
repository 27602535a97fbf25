/* One direction of a modelled link: bytes queue for a limited rate, then travel for a while. */
#ifndef SUPPORT_PTY_LINK_H
#define SUPPORT_PTY_LINK_H

#include <stddef.h>

/* Starts zeroed, which is a link without limit or delay. Its buffer has no end, like SSH's. */
struct pty_link {
    double rate;  /* bytes a second, or 0 */
    double delay; /* seconds, one way */
    double free_at;
    struct pty_byte {
        double arrives_at;
        char value;
    } * bytes;
    size_t first, count, capacity;
};

void pty_link_free(struct pty_link *link);

/* Returns how long the last of them will wait in the queue. */
double pty_link_send(struct pty_link *link, const char *bytes, size_t length, double now);

size_t pty_link_receive(struct pty_link *link, char *bytes, size_t size, double now);

/* INFINITY when it is empty. */
double pty_link_next_arrival(const struct pty_link *link);

#endif
