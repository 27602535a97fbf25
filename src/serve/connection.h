/* One SSH connection, in a process of its own: the login, one visit, and the bytes between them. */
#ifndef SERVE_CONNECTION_H
#define SERVE_CONNECTION_H

#include "serve/arrival.h"
#include "serve/server.h"

/* Returns once the visit, if there was one, has ended. It closes the socket. */
void connection_run(const struct server *server, const struct arrival *arrival);

#endif
