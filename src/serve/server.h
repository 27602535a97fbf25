/* What every part of the server is given. Each connection's process has a copy. */
#ifndef SERVE_SERVER_H
#define SERVE_SERVER_H

#include <libssh/server.h>

#include "engine/options.h"

struct server {
    const char *program; /* cellcade, which each visit runs */
    const char *state;   /* the state folder */
    const struct options *options;
    ssh_bind bind; /* holds the host key */
    int port;
    int shutdown_pipe; /* the read end of a pipe, which reaches its end when the server stops or
                          dies */
};

/* One line on standard output, after the time. Visitors' text in it is made printable. */
void server_log(const char *format, ...) PRINTF_LIKE(1, 2);

/* Makes a descriptor non-blocking, and closes it on exec so that no visit inherits it. */
void server_prepare_descriptor(int fd);

/*
 * Catches INT, TERM and HUP, which ask the process to end, and SIGCHLD. Returns a descriptor that
 * is readable after any of them, or -1. A child calls it again, to have a descriptor of its own.
 */
int server_catch_signals(void);

/* Empties that descriptor. True once a signal has asked the process to end. */
bool server_take_signals(void);

#endif
