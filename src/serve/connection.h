/* One SSH connection, in a process of its own: the login, one visit, and the bytes between them. */
#ifndef SERVE_CONNECTION_H
#define SERVE_CONNECTION_H

#include "serve/address.h"
#include "serve/server.h"

struct arrival {
    int socket;
    struct address from;
    int seat;            /* from 1; no other visitor has it now */
    const char *refusal; /* if not null, the visitor is told this and no more */
};

/* Returns once the visit, if there was one, has ended. It closes the socket. */
void connection_run(const struct server *server, const struct arrival *arrival);

#endif
