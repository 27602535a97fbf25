/* Accepts connections, within the limits on visitors, and gives each a process. */
#ifndef SERVE_LISTENER_H
#define SERVE_LISTENER_H

#include "serve/server.h"

/*
 * Runs until a signal, and then until every visit has ended. It closes `socket`. It also returns in
 * each connection's process, when that is done, so that the caller frees everything in both cases.
 */
bool listener_run(struct server *server, int socket, struct error *err);

#endif
