#include "serve/connection.h"

#include <errno.h>
#include <math.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/maths.h"
#include "serve/requests.h"

/* The time allowed for refusing a connection. Its key exchange takes about four seconds at 9600
 * baud. */
static const double refusal_seconds = 10.0;
/* The time allowed for a visit to end once it is told to, and then for the client to take the last
 * bytes. */
static const double grace_seconds = 5.0;

enum { STATUS_FAILED = 2 };

/* The state of the loop that copies bytes between the client and the visit. */
struct relay {
    struct connection *connection;
    ssh_event event;
    int signals;           /* from server_catch_signals() */
    bool is_shutting_down; /* the server is stopping */

    struct {
        char bytes[4096];
        size_t length;
        int stream;
    } unsent;
    double drained_at; /* when there was last no output waiting */

    struct error end_reason; /* why the visit is being ended, or empty */
};

static int64_t option_value(const struct relay *relay, const char *name)
{
    return options_integer(relay->connection->server->options, name);
}

static bool is_connected(const struct relay *relay)
{
    ssh_session session = relay->connection->session;
    return !(ssh_get_status(session) & (SSH_CLOSED | SSH_CLOSED_ERROR)) &&
           ssh_get_fd(session) != SSH_INVALID_SOCKET;
}

static bool is_channel_open(const struct relay *relay)
{
    return is_connected(relay) && !relay->connection->channel_is_closed;
}

static bool socket_is_full(const struct relay *relay)
{
    return ssh_get_status(relay->connection->session) & SSH_WRITE_PENDING;
}

static void send_unsent(struct relay *relay)
{
    ssh_channel channel = relay->connection->channel;
    const uint32_t length = (uint32_t)relay->unsent.length;
    if (length == 0 || socket_is_full(relay))
        return;
    const int sent = relay->unsent.stream == VISIT_ERRORS
                         ? ssh_channel_write_stderr(channel, relay->unsent.bytes, length)
                         : ssh_channel_write(channel, relay->unsent.bytes, length);
    if (sent < 0) {
        relay->connection->channel_is_closed = true;
        return;
    }
    relay->unsent.length -= (size_t)sent;
    memmove(relay->unsent.bytes, relay->unsent.bytes + sent, relay->unsent.length);
}

static void read_stream(struct relay *relay, int stream)
{
    struct visit *visit = &relay->connection->visit;
    const ssize_t count =
        read(visit->streams[stream], relay->unsent.bytes, sizeof relay->unsent.bytes);
    if (count > 0) {
        relay->unsent.length = (size_t)count;
        relay->unsent.stream = stream;
    } else if (count == 0 || (errno != EAGAIN && errno != EINTR)) {
        visit_close_stream(visit, stream);
    }
}

/*
 * Sleeps until there is something to do or until `deadline`, and does it. Nothing is read from a
 * side while the other has no room, so a client that stops reading holds up only its own visit.
 */
static void relay_once(struct relay *relay, double deadline)
{
    enum { SOCKET = VISIT_STREAMS, SIGNALS, SHUTDOWN, WAITS };
    struct connection *connection = relay->connection;
    struct pollfd waits[WAITS] = {
        [SOCKET] = {is_connected(relay) ? ssh_get_fd(connection->session) : -1,
                    socket_is_full(relay) ? POLLOUT : POLLIN, 0},
        [SIGNALS] = {relay->signals, POLLIN, 0},
        [SHUTDOWN] = {relay->is_shutting_down ? -1 : connection->server->shutdown_pipe, POLLIN, 0},
    };
    for (int stream = 0; stream < VISIT_STREAMS; stream++)
        waits[stream] = (struct pollfd){
            relay->unsent.length == 0 ? connection->visit.streams[stream] : -1, POLLIN, 0};
    if (poll(waits, WAITS, (int)ceil(1000.0 * clamp(deadline - clock_seconds(), 0.0, 60.0))) < 0)
        return;

    if (waits[SIGNALS].revents) {
        relay->is_shutting_down |= server_take_signals();
        visit_poll(&connection->visit);
    }
    relay->is_shutting_down |= waits[SHUTDOWN].revents != 0;
    if (waits[SOCKET].revents && relay->event && ssh_event_dopoll(relay->event, 0) == SSH_ERROR)
        connection->channel_is_closed = true;
    for (int stream = 0; stream < VISIT_STREAMS; stream++)
        if (waits[stream].revents && relay->unsent.length == 0)
            read_stream(relay, stream);
    if (is_channel_open(relay))
        send_unsent(relay);
    else
        relay->unsent.length = 0;
}

static bool exchange_keys(struct relay *relay, double deadline)
{
    ssh_session session = relay->connection->session;
    int outcome;
    while ((outcome = ssh_handle_key_exchange(session)) == SSH_AGAIN && is_connected(relay) &&
           !relay->is_shutting_down && clock_seconds() < deadline)
        relay_once(relay, deadline);
    if (outcome != SSH_OK)
        return false;
    relay->event = ssh_event_new();
    return relay->event && ssh_event_add_session(relay->event, session) == SSH_OK;
}

/* False, perhaps with a reason to give the client, if no command comes. */
static bool await_command(struct relay *relay, double deadline)
{
    struct connection *connection = relay->connection;
    while (!connection->request.command) {
        const char *reason = login_reason_to_leave(&connection->login);
        if (!is_channel_open(relay))
            return false;
        if (reason || relay->is_shutting_down)
            return error_set(&relay->end_reason, "%s", reason ? reason : "the arcade is closing");
        if (clock_seconds() >= deadline)
            return error_set(&relay->end_reason, "no visit began within %d s of connecting",
                             (int)option_value(relay, "max-login"));
        relay_once(relay, deadline);
    }
    return true;
}

static bool is_output_stuck(const struct relay *relay, double now)
{
    return now > relay->drained_at + (double)option_value(relay, "idle");
}

/* Once a second. Sets `end_reason` if the visit must end. */
static void check_limits(struct relay *relay, double now)
{
    struct connection *connection = relay->connection;
    const int max_cpu = (int)option_value(relay, "max-cpu");
    const char *reason = login_reason_to_leave(&connection->login);
    if (reason)
        error_set(&relay->end_reason, "%s", reason);
    else if (!visit_charge_cpu(&connection->visit, max_cpu, now))
        error_set(&relay->end_reason,
                  "that took more than this arcade's %d s of processor time; "
                  "ask for less, or run cellcade on your own machine",
                  max_cpu);
    else if (is_output_stuck(relay, now))
        error_set(&relay->end_reason, "no output was taken for %d s",
                  (int)option_value(relay, "idle"));
}

static bool has_output(const struct relay *relay)
{
    const struct visit *visit = &relay->connection->visit;
    return relay->unsent.length > 0 || visit->streams[VISIT_OUTPUT] >= 0 ||
           visit->streams[VISIT_ERRORS] >= 0;
}

/* Until the visit has ended and its output has gone, or it must be ended. */
static void relay_visit(struct relay *relay)
{
    const struct visit *visit = &relay->connection->visit;
    double check_at = clock_seconds();
    while ((!visit->has_ended || has_output(relay)) && is_channel_open(relay) &&
           !relay->end_reason.message[0]) {
        relay_once(relay, check_at);
        const double now = clock_seconds();
        if (relay->unsent.length == 0)
            relay->drained_at = now;
        if (now >= check_at) {
            check_limits(relay, now);
            check_at = now + 1.0;
        }
        if (relay->is_shutting_down)
            error_set(&relay->end_reason, "the arcade is closing");
    }
}

/* A visit suspends its game on the signal. Its last output is waited for only if it can be sent. */
static void end_visit(struct relay *relay)
{
    struct visit *visit = &relay->connection->visit;
    visit_signal(visit, SIGTERM);
    if (!is_channel_open(relay) || is_output_stuck(relay, clock_seconds())) {
        relay->unsent.length = 0;
        for (int stream = 0; stream < VISIT_STREAMS; stream++)
            visit_close_stream(visit, stream);
    }
    const double deadline = clock_seconds() + grace_seconds;
    while ((!visit->has_ended || has_output(relay)) && clock_seconds() < deadline)
        relay_once(relay, deadline);
    visit_signal(visit, SIGKILL);
    while (!visit->has_ended)
        relay_once(relay, INFINITY);
}

static void close_channel(struct relay *relay)
{
    struct connection *connection = relay->connection;
    const bool has_reason = relay->end_reason.message[0];
    if (!is_channel_open(relay))
        return;
    if (has_reason) {
        char line[sizeof relay->end_reason.message + 16];
        const int length = snprintf(line, sizeof line, "cellcade: %s%s", relay->end_reason.message,
                                    connection->request.term ? "\r\n" : "\n");
        ssh_channel_write_stderr(connection->channel, line, (uint32_t)length);
    }
    ssh_channel_request_send_exit_status(connection->channel,
                                         has_reason ? STATUS_FAILED : connection->visit.status);
    ssh_channel_close(connection->channel);

    /* The client hangs up once it has shown everything, which on a slow line takes a while. */
    const double since = clock_seconds();
    const double timeout = has_reason ? grace_seconds : (double)option_value(relay, "max-login");
    while (is_channel_open(relay) &&
           clock_seconds() < since + (relay->is_shutting_down ? 1.0 : timeout))
        relay_once(relay, clock_seconds() + 1.0);
    while (is_connected(relay) && clock_seconds() < since + 1.0)
        relay_once(relay, since + 1.0);
}

static void run_visit(struct relay *relay)
{
    struct connection *connection = relay->connection;
    const char *name = connection->request.player = connection->login.name.text;
    server_log("%s came from %s%s%.100s", name, connection->arrival->from.host,
               connection->command[0] ? " for: " : "", connection->command);
    if (connection->command_refusal) {
        error_set(&relay->end_reason, "%s", connection->command_refusal);
    } else if (visit_start(&connection->visit, connection->server, &connection->request,
                           &relay->end_reason)) {
        relay->drained_at = clock_seconds();
        relay_visit(relay);
        end_visit(relay);
    }
    server_log("%s left%s%s", name, relay->end_reason.message[0] ? ": " : "",
               relay->end_reason.message);
    login_end(&connection->login);
    close_channel(relay);
}

/* Without a channel, the way to tell a client anything is in the message that disconnects it. */
static void refuse(struct relay *relay)
{
    struct connection *connection = relay->connection;
    const char *reason = relay->end_reason.message[0] ? relay->end_reason.message
                                                      : connection->login.refusal.message;
    if (reason[0]) {
        char line[sizeof relay->end_reason.message + 16];
        snprintf(line, sizeof line, "cellcade: %s", reason);
        ssh_session_set_disconnect_message(connection->session, line);
        server_log("refused %s: %s", connection->arrival->from.host, reason);
    }
    login_end(&connection->login);
}

/*
 * Closing a socket that has unread input resets it, and the client may then lose our last message.
 * So a second descriptor keeps it open until the client has hung up.
 */
static void hang_up(ssh_session session, bool lingers)
{
    const int socket = lingers ? dup(ssh_get_fd(session)) : -1;
    if (lingers && ssh_blocking_flush(session, 1000) == SSH_OK)
        ssh_set_fd_towrite(session); /* or libssh would wait to poll, and never send the message */
    ssh_disconnect(session);
    if (socket < 0)
        return;
    shutdown(socket, SHUT_WR);
    const double deadline = clock_seconds() + 2.0;
    char bytes[1024];
    while (clock_seconds() < deadline && poll(&(struct pollfd){socket, POLLIN, 0}, 1, 2000) > 0 &&
           read(socket, bytes, sizeof bytes) > 0)
        continue;
    close(socket);
}

static void serve(struct relay *relay)
{
    struct connection *connection = relay->connection;
    const char *refusal = connection->arrival->refusal;
    const double login_seconds = (double)option_value(relay, "max-login");
    const double deadline =
        clock_seconds() + (refusal ? fmin(refusal_seconds, login_seconds) : login_seconds);
    if (!refusal)
        requests_accept(connection);
    if (!exchange_keys(relay, deadline))
        return;
    if (refusal)
        error_set(&relay->end_reason, "%s", refusal);
    if (!refusal && await_command(relay, deadline))
        run_visit(relay);
    else
        refuse(relay);
}

void connection_run(const struct server *server, const struct arrival *arrival)
{
    server_prepare_descriptor(arrival->socket);
    setsockopt(arrival->socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    ssh_session session = ssh_new();
    struct connection connection = {.server = server,
                                    .arrival = arrival,
                                    .session = session,
                                    .login = login_begin(server, session, arrival->slot),
                                    .visit = VISIT_NONE};
    struct relay relay = {.connection = &connection, .signals = server_catch_signals()};
    if (session && relay.signals >= 0 &&
        ssh_bind_accept_fd(server->bind, session, arrival->socket) == SSH_OK) {
        ssh_set_blocking(session, false);
        serve(&relay);
        if (relay.event)
            ssh_event_remove_session(relay.event, session);
        hang_up(session, relay.event && is_connected(&relay));
    }
    if (relay.event)
        ssh_event_free(relay.event);
    ssh_free(session);
}
