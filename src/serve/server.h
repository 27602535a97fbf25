/* What every part of the server is given. Each connection's process has a copy. */
#ifndef SERVE_SERVER_H
#define SERVE_SERVER_H

#include <libssh/server.h>

#include "engine/options.h"

struct server {
    const char *program; /* cellcade, which each visit runs */
    const char *state;   /* the state folder */
    const struct options *options;
    ssh_bind keys; /* holds the host key */
    int port;
    int closing; /* a pipe, which ends when the server stops or dies */
};

/* Seconds on a steady clock. */
double server_now(void);

/* One line on standard output, after the time. Visitors' text in it is made printable. */
void server_log(const char *format, ...) PRINTF_LIKE(1, 2);

/* Makes a descriptor non-blocking, and keeps it from visits. */
void server_adopt(int fd);

/*
 * Catches the signals that end a process and SIGCHLD. Returns a descriptor that is readable after
 * any of them, or -1. A child calls it again, to have a descriptor of its own.
 */
int server_catch_signals(void);

/* Empties that descriptor. True once a signal has asked the process to end. */
bool server_take_signals(void);

#endif
