/* One visit: a process that runs cellcade as a kiosk, on a pseudo-terminal or pipes, with limits.
 */
#ifndef SERVE_VISIT_H
#define SERVE_VISIT_H

#include <sys/types.h>

#include "base/vec2.h"
#include "serve/server.h"

enum { VISIT_OUTPUT, VISIT_ERRORS, VISIT_STREAMS };

struct visit_request {
    const char *player;
    const char *command; /* as the visitor typed it; may be empty */
    const char *term;    /* or null for no terminal */
    struct point size;
};

struct visit {
    pid_t pid;                  /* 0 before it starts */
    int streams[VISIT_STREAMS]; /* to read from, or -1; a terminal is VISIT_OUTPUT, and keys are
                                   written to it */
    bool has_terminal;
    bool has_ended;
    int status; /* once it has ended, in the form that a shell gives */

    double cpu_used, cpu_credit, cpu_checked_at; /* seconds */
};

#define VISIT_NONE ((struct visit){.streams = {-1, -1}})

bool visit_start(struct visit *visit, const struct server *server,
                 const struct visit_request *request, struct error *err);

void visit_resize(const struct visit *visit, struct point size);

/* Keys that a busy visit has no room for are dropped. */
void visit_type(const struct visit *visit, const void *keys, size_t length);

/* Notices whether the process has ended. */
void visit_poll(struct visit *visit);
void visit_signal(const struct visit *visit, int number);

/*
 * To be called about once a second. A visit starts with `max_seconds` of processor time, for
 * itself and its connection, and earns a tenth of a second back each second. False once it is
 * spent.
 */
bool visit_charge_cpu(struct visit *visit, double max_seconds, double now);

void visit_close_stream(struct visit *visit, int stream);

#endif
