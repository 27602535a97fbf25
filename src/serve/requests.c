#include "serve/requests.h"

#include <stdio.h>
#include <string.h>

enum { GRANTED = 0, REFUSED = 1 };

static int on_no_authentication(ssh_session session, const char *user, void *data)
{
    (void)session;
    struct connection *connection = data;
    return login_with_none(&connection->login, user) ? SSH_AUTH_SUCCESS : SSH_AUTH_DENIED;
}

static int on_key(ssh_session session, const char *user, ssh_key key, char signature, void *data)
{
    (void)session;
    struct connection *connection = data;
    const bool is_signed = signature == SSH_PUBLICKEY_STATE_VALID;
    if (!is_signed && signature != SSH_PUBLICKEY_STATE_NONE) {
        connection->login.attempts++;
        return SSH_AUTH_DENIED;
    }
    return login_with_key(&connection->login, user, key, is_signed) ? SSH_AUTH_SUCCESS
                                                                    : SSH_AUTH_DENIED;
}

/* A client that has run out of keys tries keyboard-interactive. That lets it in as a guest, without
 * asking any question. */
static int on_other_request(ssh_session session, ssh_message message, void *data)
{
    (void)session;
    struct connection *connection = data;
    if (ssh_message_type(message) != SSH_REQUEST_AUTH ||
        ssh_message_subtype(message) != (int)SSH_AUTH_METHOD_INTERACTIVE ||
        !login_without_key(&connection->login))
        return REFUSED;
    ssh_message_auth_reply_success(message, false);
    return GRANTED;
}

static int on_terminal(ssh_session session, ssh_channel channel, const char *term, int cols,
                       int rows, int width, int height, void *data)
{
    (void)session, (void)channel, (void)width, (void)height;
    struct connection *connection = data;
    if (connection->request.command)
        return REFUSED;
    snprintf(connection->term, sizeof connection->term, "%s", term);
    connection->request.term = connection->term;
    connection->request.size = (struct point){cols, rows};
    return GRANTED;
}

static int on_resize(ssh_session session, ssh_channel channel, int cols, int rows, int width,
                     int height, void *data)
{
    (void)session, (void)channel, (void)width, (void)height;
    struct connection *connection = data;
    connection->request.size = (struct point){cols, rows};
    visit_resize(&connection->visit, connection->request.size);
    return GRANTED;
}

static int on_command(ssh_session session, ssh_channel channel, const char *command, void *data)
{
    (void)session, (void)channel;
    struct connection *connection = data;
    if (connection->request.command)
        return REFUSED;
    if (strlen(command) >= sizeof connection->command)
        connection->command_refusal = "that command is longer than 1023 bytes";
    snprintf(connection->command, sizeof connection->command, "%s", command);
    connection->request.command = connection->command;
    return GRANTED;
}

static int on_shell(ssh_session session, ssh_channel channel, void *data)
{
    return on_command(session, channel, "", data);
}

static int on_data(ssh_session session, ssh_channel channel, void *bytes, uint32_t length,
                   int is_stderr, void *data)
{
    (void)session, (void)channel;
    const struct connection *connection = data;
    if (is_stderr)
        return (int)length;
    /* Keys typed before the visit starts stay in libssh's buffer, up to 4 kB. */
    if (connection->visit.pid == 0 && length < 4096)
        return 0;
    visit_type(&connection->visit, bytes, length);
    return (int)length;
}

static void on_close(ssh_session session, ssh_channel channel, void *data)
{
    (void)session, (void)channel;
    struct connection *connection = data;
    connection->channel_is_closed = true;
}

static ssh_channel on_channel(ssh_session session, void *data)
{
    struct connection *connection = data;
    if (!connection->login.is_done || connection->channel)
        return NULL;
    connection->channel = ssh_channel_new(session);
    connection->channel_callbacks = (struct ssh_channel_callbacks_struct){
        .userdata = connection,
        .channel_pty_request_function = on_terminal,
        .channel_pty_window_change_function = on_resize,
        .channel_shell_request_function = on_shell,
        .channel_exec_request_function = on_command,
        .channel_data_function = on_data,
        .channel_close_function = on_close,
    };
    ssh_callbacks_init(&connection->channel_callbacks);
    if (connection->channel)
        ssh_set_channel_callbacks(connection->channel, &connection->channel_callbacks);
    return connection->channel;
}

void requests_accept(struct connection *connection)
{
    connection->server_callbacks = (struct ssh_server_callbacks_struct){
        .userdata = connection,
        .auth_none_function = on_no_authentication,
        .auth_pubkey_function = on_key,
        .channel_open_request_session_function = on_channel,
    };
    ssh_callbacks_init(&connection->server_callbacks);
    ssh_set_server_callbacks(connection->session, &connection->server_callbacks);
    ssh_set_message_callback(connection->session, on_other_request, connection);
    ssh_set_auth_methods(connection->session,
                         SSH_AUTH_METHOD_PUBLICKEY | SSH_AUTH_METHOD_INTERACTIVE);
}
