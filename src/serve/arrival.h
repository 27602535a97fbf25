/* A connection that has just been accepted, as the listener hands it to a process of its own. */
#ifndef SERVE_ARRIVAL_H
#define SERVE_ARRIVAL_H

#include "serve/address.h"

struct arrival {
    int socket;
    struct address from;
    int slot;            /* from 1; no other visitor has it now */
    const char *refusal; /* if not null, the visitor is only told this, and then disconnected */
};

#endif
