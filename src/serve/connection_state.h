/* The state of a connection, which connection.c and requests.c share. */
#ifndef SERVE_CONNECTION_STATE_H
#define SERVE_CONNECTION_STATE_H

#include <libssh/callbacks.h>

#include "serve/arrival.h"
#include "serve/login.h"
#include "serve/visit.h"

struct connection {
    const struct server *server;
    const struct arrival *arrival;
    ssh_session session;
    struct login login;

    ssh_channel channel; /* the only one, or null */
    bool channel_is_closed;
    struct visit_request request; /* its command is null until one is asked for */
    char term[64], command[1024];
    const char *command_refusal; /* why the command will not be run, or null */

    struct ssh_server_callbacks_struct server_callbacks;
    struct ssh_channel_callbacks_struct channel_callbacks;

    struct visit visit;
};

#endif
