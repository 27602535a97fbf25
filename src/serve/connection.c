#include <errno.h>
#include <math.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/maths.h"
#include "serve/connection_state.h"

/* A key exchange takes about four seconds at 9600 baud. */
static const double refusal_seconds = 10.0;
/* For a visit that has been told to end, and then for the client to take the last bytes. */
static const double parting_seconds = 5.0;

enum { STATUS_FAILED = 2 };

/* The state of the loop that carries bytes. */
struct relay {
    struct connection *connection;
    ssh_event event;
    int signals;
    bool is_closing; /* the server is */

    struct {
        char bytes[4096];
        size_t length;
        int stream;
    } unsent;
    double flowed_at; /* when output last had no need to wait */

    struct error parting; /* why the visit is being ended, or empty */
    double parted_at;
};

static int64_t setting(const struct relay *relay, const char *name)
{
    return options_integer(relay->connection->server->options, name);
}

static bool is_connected(const struct relay *relay)
{
    ssh_session session = relay->connection->session;
    return !(ssh_get_status(session) & (SSH_CLOSED | SSH_CLOSED_ERROR)) &&
           ssh_get_fd(session) != SSH_INVALID_SOCKET;
}

static bool is_listening(const struct relay *relay)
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
static void turn(struct relay *relay, double deadline)
{
    enum { SOCKET = VISIT_STREAMS, SIGNALS, CLOSING, WAITS };
    struct connection *connection = relay->connection;
    struct pollfd waits[WAITS] = {
        [SOCKET] = {is_connected(relay) ? ssh_get_fd(connection->session) : -1,
                    socket_is_full(relay) ? POLLOUT : POLLIN, 0},
        [SIGNALS] = {relay->signals, POLLIN, 0},
        [CLOSING] = {relay->is_closing ? -1 : connection->server->closing, POLLIN, 0},
    };
    for (int stream = 0; stream < VISIT_STREAMS; stream++)
        waits[stream] = (struct pollfd){
            relay->unsent.length == 0 ? connection->visit.streams[stream] : -1, POLLIN, 0};
    if (poll(waits, WAITS, (int)ceil(1000.0 * clamp(deadline - server_now(), 0.0, 60.0))) < 0)
        return;

    if (waits[SIGNALS].revents) {
        relay->is_closing |= server_take_signals();
        visit_poll(&connection->visit);
    }
    relay->is_closing |= waits[CLOSING].revents != 0;
    if (waits[SOCKET].revents && relay->event && ssh_event_dopoll(relay->event, 0) == SSH_ERROR)
        connection->channel_is_closed = true;
    for (int stream = 0; stream < VISIT_STREAMS; stream++)
        if (waits[stream].revents && relay->unsent.length == 0)
            read_stream(relay, stream);
    if (is_listening(relay))
        send_unsent(relay);
    else
        relay->unsent.length = 0;
}

static bool exchange_keys(struct relay *relay, double deadline)
{
    ssh_session session = relay->connection->session;
    int outcome;
    while ((outcome = ssh_handle_key_exchange(session)) == SSH_AGAIN && is_connected(relay) &&
           !relay->is_closing && server_now() < deadline)
        turn(relay, deadline);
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
        if (!is_listening(relay))
            return false;
        if (reason || relay->is_closing)
            return error_set(&relay->parting, "%s", reason ? reason : "the arcade is closing");
        if (server_now() >= deadline)
            return error_set(&relay->parting, "no visit began within %d s of connecting",
                             (int)setting(relay, "max-login"));
        turn(relay, deadline);
    }
    return true;
}

/* Once a second. Sets `parting` if the visit must end. */
static void check_limits(struct relay *relay, double now)
{
    struct connection *connection = relay->connection;
    const int most_cpu = (int)setting(relay, "max-cpu"), idle = (int)setting(relay, "idle");
    const char *reason = login_reason_to_leave(&connection->login);
    if (reason)
        error_set(&relay->parting, "%s", reason);
    else if (!visit_charge_cpu(&connection->visit, most_cpu, now))
        error_set(&relay->parting,
                  "that took more than this arcade's %d s of processor time; "
                  "ask for less, or run cellcade on your own machine",
                  most_cpu);
    else if (now > relay->flowed_at + idle)
        error_set(&relay->parting, "no output was taken for %d s", idle);
}

static bool has_output(const struct relay *relay)
{
    const struct visit *visit = &relay->connection->visit;
    return relay->unsent.length > 0 || visit->streams[VISIT_OUTPUT] >= 0 ||
           visit->streams[VISIT_ERRORS] >= 0;
}

/* Until the visit has ended and its output has gone, or it must be ended. */
static void carry_visit(struct relay *relay)
{
    const struct visit *visit = &relay->connection->visit;
    double check_at = server_now();
    while ((!visit->has_ended || has_output(relay)) && is_listening(relay) &&
           !relay->parting.message[0]) {
        turn(relay, check_at);
        const double now = server_now();
        if (relay->unsent.length == 0)
            relay->flowed_at = now;
        if (now >= check_at) {
            check_limits(relay, now);
            check_at = now + 1.0;
        }
        if (relay->is_closing)
            error_set(&relay->parting, "the arcade is closing");
    }
}

/* On a signal or a lost terminal, a visit suspends its game. */
static void end_visit(struct relay *relay)
{
    struct visit *visit = &relay->connection->visit;
    visit_signal(visit, SIGTERM);
    for (int stream = 0; stream < VISIT_STREAMS && !is_listening(relay); stream++)
        visit_close_stream(visit, stream);
    const double deadline = server_now() + parting_seconds;
    while ((!visit->has_ended || has_output(relay)) && server_now() < deadline)
        turn(relay, deadline);
    visit_signal(visit, SIGKILL);
    while (!visit->has_ended)
        turn(relay, INFINITY);
}

static void close_channel(struct relay *relay)
{
    struct connection *connection = relay->connection;
    const bool has_reason = relay->parting.message[0];
    if (!is_listening(relay))
        return;
    if (has_reason) {
        char line[sizeof relay->parting.message + 16];
        const int length = snprintf(line, sizeof line, "cellcade: %s%s", relay->parting.message,
                                    connection->request.term ? "\r\n" : "\n");
        ssh_channel_write_stderr(connection->channel, line, (uint32_t)length);
    }
    ssh_channel_request_send_exit_status(connection->channel,
                                         has_reason ? STATUS_FAILED : connection->visit.status);
    ssh_channel_close(connection->channel);

    /* The client hangs up once it has shown everything, which on a slow line takes a while. */
    const double since = server_now();
    const double patience = has_reason ? parting_seconds : (double)setting(relay, "max-login");
    while (is_listening(relay) && server_now() < since + (relay->is_closing ? 1.0 : patience))
        turn(relay, server_now() + 1.0);
    while (is_connected(relay) && server_now() < since + 1.0)
        turn(relay, since + 1.0);
}

static void host_visit(struct relay *relay)
{
    struct connection *connection = relay->connection;
    const char *name = connection->request.player = connection->login.name.text;
    server_log("%s came from %s%s%.100s", name, connection->arrival->from.host,
               connection->command[0] ? " for: " : "", connection->command);
    if (connection->denial) {
        error_set(&relay->parting, "%s", connection->denial);
    } else if (visit_start(&connection->visit, connection->server, &connection->request,
                           &relay->parting)) {
        relay->flowed_at = server_now();
        carry_visit(relay);
        end_visit(relay);
    }
    server_log("%s left%s%s", name, relay->parting.message[0] ? ": " : "", relay->parting.message);
    login_end(&connection->login);
    close_channel(relay);
}

/* Without a channel, the way to tell a client anything is in the message that disconnects it. */
static void turn_away(struct relay *relay)
{
    struct connection *connection = relay->connection;
    const char *reason =
        relay->parting.message[0] ? relay->parting.message : connection->login.refusal.message;
    if (reason[0]) {
        char line[sizeof relay->parting.message + 16];
        snprintf(line, sizeof line, "cellcade: %s", reason);
        ssh_session_set_disconnect_message(connection->session, line);
        server_log("refused %s: %s", connection->arrival->from.host, reason);
    }
    login_end(&connection->login);
}

/*
 * Closing a socket that has unread input resets it, and the client may then lose our last words.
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
    const double deadline = server_now() + 2.0;
    char bytes[1024];
    while (server_now() < deadline && poll(&(struct pollfd){socket, POLLIN, 0}, 1, 2000) > 0 &&
           read(socket, bytes, sizeof bytes) > 0)
        continue;
    close(socket);
}

static void serve(struct relay *relay)
{
    struct connection *connection = relay->connection;
    const char *refusal = connection->arrival->refusal;
    const double login_seconds = (double)setting(relay, "max-login");
    const double deadline =
        server_now() + (refusal ? fmin(refusal_seconds, login_seconds) : login_seconds);
    if (!refusal)
        connection_take_requests(connection);
    if (!exchange_keys(relay, deadline))
        return;
    if (refusal)
        error_set(&relay->parting, "%s", refusal);
    if (!refusal && await_command(relay, deadline))
        host_visit(relay);
    else
        turn_away(relay);
}

void connection_run(const struct server *server, const struct arrival *arrival)
{
    server_adopt(arrival->socket);
    setsockopt(arrival->socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    ssh_session session = ssh_new();
    struct connection connection = {.server = server,
                                    .arrival = arrival,
                                    .session = session,
                                    .login = login_begin(server, session, arrival->seat),
                                    .visit = VISIT_NONE};
    struct relay relay = {.connection = &connection, .signals = server_catch_signals()};
    if (session && relay.signals >= 0 &&
        ssh_bind_accept_fd(server->keys, session, arrival->socket) == SSH_OK) {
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
