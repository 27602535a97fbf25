/*
 * What a client may ask for: a login, one channel, a terminal and one command. libssh refuses
 * whatever is not answered here, which is forwarding of every kind and the environment.
 */
#ifndef SERVE_REQUESTS_H
#define SERVE_REQUESTS_H

#include "serve/connection_state.h"

/* Sets libssh's callbacks, which then fill in the connection as the client asks for things. */
void requests_accept(struct connection *connection);

#endif
