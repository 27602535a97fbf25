/* A real `cellcade serve` on 127.0.0.1, and real ssh clients of it, each in a pseudo-terminal. */
#ifndef SERVE_ARCADE_H
#define SERVE_ARCADE_H

#include "base/error.h"
#include "support/pty.h"

struct arcade_text {
    char text[512];
};

struct arcade {
    char *folder; /* holds the clients' keys, and the state folder "state" */
    char port[8];
    struct pty *server; /* null while it is stopped */
};

struct arcade arcade_new(void);
void arcade_free(struct arcade *arcade);

struct arcade_text arcade_path(const struct arcade *arcade, const char *name);

/* The path of a private key, which is made if need be. Its public half has ".pub" added. */
struct arcade_text arcade_key(const struct arcade *arcade, const char *name);

/* Options are split at spaces. The port is whichever is free. False if the server does not open. */
bool arcade_start(struct arcade *arcade, const char *options);

/* Takes in its log, so that it never waits to write more. */
void arcade_read_log(struct arcade *arcade);

/* "ssh OPTIONS NAME@127.0.0.1 COMMAND" with that key, or with none if it is null. */
struct pty_setup arcade_client(const struct arcade *arcade, const char *key, const char *options,
                               const char *name, const char *command);

#endif
