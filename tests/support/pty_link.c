#include "support/pty_link.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"

void pty_link_free(struct pty_link *link)
{
    free(link->bytes);
}

double pty_link_send(struct pty_link *link, const char *bytes, size_t length, double now)
{
    if (link->first == link->count)
        link->first = link->count = 0;
    link->bytes =
        memory_reserve(link->bytes, &link->capacity, link->count + length, sizeof *link->bytes);
    link->free_at = fmax(link->free_at, now);
    for (size_t i = 0; i < length; i++) {
        link->free_at += link->rate > 0.0 ? 1.0 / link->rate : 0.0;
        link->bytes[link->count++] = (struct pty_byte){link->free_at + link->delay, bytes[i]};
    }
    return link->free_at - now;
}

size_t pty_link_receive(struct pty_link *link, char *bytes, size_t size, double now)
{
    size_t length = 0;
    while (length < size && pty_link_next_arrival(link) <= now)
        bytes[length++] = link->bytes[link->first++].value;
    return length;
}

double pty_link_next_arrival(const struct pty_link *link)
{
    return link->first < link->count ? link->bytes[link->first].arrives_at : INFINITY;
}
