#include "serve/listener.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "serve/connection.h"

/* Telling a client why it is refused takes a key exchange, and so a process for a moment. Beyond
 * so many of those, a connection is just closed. */
enum { MAX_REFUSALS = 32, MAX_REFUSALS_PER_ADDRESS = 8 };

/* Room for one connection's process. */
struct slot {
    pid_t pid; /* 0 if it is empty */
    uint8_t network[sizeof((struct address *)0)->network];
};

struct slots {
    struct slot *items;
    int count;
};

struct listener {
    struct server *server;
    int socket;
    int shutdown_pipe; /* the write end; closing it tells every connection to end */
    struct slots visitors, refused;
    bool is_child;
};

static struct slots slots_new(int count)
{
    return (struct slots){memory_new((size_t)count, sizeof(struct slot)), count};
}

/* With a pid of 0, an empty slot. Null if there is none. */
static struct slot *slot_of(const struct slots *slots, pid_t pid)
{
    for (struct slot *slot = slots->items; slot < slots->items + slots->count; slot++)
        if (slot->pid == pid)
            return slot;
    return NULL;
}

static int slots_taken_from(const struct slots *slots, const struct address *from)
{
    int taken = 0;
    for (const struct slot *slot = slots->items; slot < slots->items + slots->count; slot++)
        taken += slot->pid != 0 && memcmp(slot->network, from->network, sizeof slot->network) == 0;
    return taken;
}

static void reap(struct listener *listener, int flags)
{
    for (pid_t pid; (pid = waitpid(-1, NULL, flags)) > 0;) {
        struct slot *slot = slot_of(&listener->visitors, pid);
        if (slot || (slot = slot_of(&listener->refused, pid)))
            slot->pid = 0;
    }
}

/* A slot among the visitors; or one among the refused, with the reason; or null. */
static struct slot *find_slot(const struct listener *listener, const struct address *from,
                              struct error *refusal)
{
    const int limit = (int)options_integer(listener->server->options, "max-per-address");
    struct slot *slot = slot_of(&listener->visitors, 0);
    if (slots_taken_from(&listener->visitors, from) >= limit)
        error_set(refusal,
                  "your address has as many visits open as this arcade allows (%d); "
                  "close one first",
                  limit);
    else if (!slot)
        error_set(refusal, "the arcade is full (it holds %d); try again soon",
                  listener->visitors.count);
    else
        return slot;
    return slots_taken_from(&listener->refused, from) < MAX_REFUSALS_PER_ADDRESS
               ? slot_of(&listener->refused, 0)
               : NULL;
}

static void accept_one(struct listener *listener)
{
    struct sockaddr_storage peer = {0};
    const int socket =
        accept(listener->socket, (struct sockaddr *)&peer, &(socklen_t){sizeof peer});
    if (socket < 0) {
        if (errno == EMFILE || errno == ENFILE || errno == ENOMEM || errno == ENOBUFS)
            poll(NULL, 0, 100); /* the connection stays waiting, and would wake us at once */
        return;
    }
    struct arrival arrival = {.socket = socket, .from = address_of(&peer)};
    struct error refusal = {""};
    struct slot *slot = find_slot(listener, &arrival.from, &refusal);
    const pid_t pid = slot ? fork() : -1;
    if (pid == 0) {
        listener->is_child = true;
        /* Linux may share the processor equally among sessions. If all connections were in one
         * session, together they would get no more than a single visit. */
        setsid();
        close(listener->socket);
        close(listener->shutdown_pipe);
        if (refusal.message[0])
            arrival.refusal = refusal.message;
        else
            arrival.slot = (int)(slot - listener->visitors.items) + 1;
        connection_run(listener->server, &arrival);
        return;
    }
    if (pid > 0) {
        slot->pid = pid;
        memcpy(slot->network, arrival.from.network, sizeof slot->network);
    } else if (slot) {
        server_log("dropped %s: cannot start a process: %s", arrival.from.host, strerror(errno));
    }
    close(socket);
}

static void accept_until_signal(struct listener *listener, int signals)
{
    while (!listener->is_child) {
        struct pollfd waits[] = {{listener->socket, POLLIN, 0}, {signals, POLLIN, 0}};
        poll(waits, COUNT_OF(waits), -1);
        if (server_take_signals())
            return;
        reap(listener, WNOHANG);
        if (waits[0].revents)
            accept_one(listener);
    }
}

bool listener_run(struct server *server, int socket, struct error *err)
{
    int shutdown_pipe[2];
    const int signals = server_catch_signals();
    if (signals < 0 || pipe(shutdown_pipe) != 0)
        return error_set(err, "cannot make a pipe: %s", strerror(errno));
    server_prepare_descriptor(socket);
    server_prepare_descriptor(shutdown_pipe[0]);
    server->shutdown_pipe = shutdown_pipe[0];
    struct listener listener = {
        .server = server,
        .socket = socket,
        .shutdown_pipe = shutdown_pipe[1],
        .visitors = slots_new((int)options_integer(server->options, "max-visitors")),
        .refused = slots_new(MAX_REFUSALS),
    };
    accept_until_signal(&listener, signals);
    if (!listener.is_child) {
        close(socket);
        close(listener.shutdown_pipe);
        reap(&listener, 0);
        server_log("closed; the games in progress are suspended");
    }
    free(listener.visitors.items);
    free(listener.refused.items);
    return true;
}
