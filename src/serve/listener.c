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
enum { MOST_REFUSALS = 32, MOST_REFUSALS_PER_ADDRESS = 8 };

struct seat {
    pid_t pid; /* 0 if it is empty */
    uint8_t origin[sizeof((struct address *)0)->origin];
};

struct seats {
    struct seat *items;
    int count;
};

struct listener {
    struct server *server;
    int socket;
    int closing; /* the end of the server's pipe that is written */
    struct seats visitors, refused;
    bool is_child;
};

static struct seats seats_new(int count)
{
    return (struct seats){memory_new((size_t)count, sizeof(struct seat)), count};
}

static struct seat *seat_of(const struct seats *seats, pid_t pid)
{
    for (struct seat *seat = seats->items; seat < seats->items + seats->count; seat++)
        if (seat->pid == pid)
            return seat;
    return NULL;
}

static int seats_taken_from(const struct seats *seats, const struct address *from)
{
    int taken = 0;
    for (const struct seat *seat = seats->items; seat < seats->items + seats->count; seat++)
        taken += seat->pid != 0 && memcmp(seat->origin, from->origin, sizeof seat->origin) == 0;
    return taken;
}

static void reap(struct listener *listener, int flags)
{
    for (pid_t pid; (pid = waitpid(-1, NULL, flags)) > 0;) {
        struct seat *seat = seat_of(&listener->visitors, pid);
        if (seat || (seat = seat_of(&listener->refused, pid)))
            seat->pid = 0;
    }
}

/* A seat among the visitors; or one among the refused, with the reason; or null. */
static struct seat *find_seat(const struct listener *listener, const struct address *from,
                              struct error *refusal)
{
    const int most = (int)options_integer(listener->server->options, "max-per-address");
    struct seat *seat = seat_of(&listener->visitors, 0);
    if (seats_taken_from(&listener->visitors, from) >= most)
        error_set(refusal,
                  "your address has as many visits open as this arcade allows (%d); "
                  "close one first",
                  most);
    else if (!seat)
        error_set(refusal, "the arcade is full (it holds %d); try again soon",
                  listener->visitors.count);
    else
        return seat;
    return seats_taken_from(&listener->refused, from) < MOST_REFUSALS_PER_ADDRESS
               ? seat_of(&listener->refused, 0)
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
    struct seat *seat = find_seat(listener, &arrival.from, &refusal);
    const pid_t pid = seat ? fork() : -1;
    if (pid == 0) {
        listener->is_child = true;
        /* Linux may share the processor out by session. In one, all connections together would
         * get no more than a single visit. */
        setsid();
        close(listener->socket);
        close(listener->closing);
        if (refusal.message[0])
            arrival.refusal = refusal.message;
        else
            arrival.seat = (int)(seat - listener->visitors.items) + 1;
        connection_run(listener->server, &arrival);
        return;
    }
    if (pid > 0) {
        seat->pid = pid;
        memcpy(seat->origin, arrival.from.origin, sizeof seat->origin);
    } else if (seat) {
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
    int closing[2];
    const int signals = server_catch_signals();
    if (signals < 0 || pipe(closing) != 0)
        return error_set(err, "cannot make a pipe: %s", strerror(errno));
    server_adopt(socket);
    server_adopt(closing[0]);
    server->closing = closing[0];
    struct listener listener = {
        .server = server,
        .socket = socket,
        .closing = closing[1],
        .visitors = seats_new((int)options_integer(server->options, "max-visitors")),
        .refused = seats_new(MOST_REFUSALS),
    };
    accept_until_signal(&listener, signals);
    if (!listener.is_child) {
        close(socket);
        close(listener.closing);
        reap(&listener, 0);
        server_log("closed; the games in progress are suspended");
    }
    free(listener.visitors.items);
    free(listener.refused.items);
    return true;
}
