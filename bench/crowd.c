#include "crowd.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static void require(bool condition, const struct crowd_client *client)
{
    if (!condition) {
        fprintf(stderr, "a client failed: %s\n", ssh_get_error(client->session));
        exit(1);
    }
}

static void add_reply(struct crowd_client *client, const char *reply, size_t length)
{
    if (client->reply_length + length > sizeof client->replies)
        return;
    memcpy(client->replies + client->reply_length, reply, length);
    client->reply_length += length;
}

/* The probe is CSI 6 n, and the fence CSI c. */
static void answer_queries(struct crowd_client *client, const char *bytes, size_t length)
{
    static const char probe[] = "\033[6n", position[] = "\033[1;1R", attributes[] = "\033[?62c";
    for (size_t i = 0; i < length; i++) {
        if (client->matched == 2 && bytes[i] == 'c')
            add_reply(client, attributes, strlen(attributes));
        client->matched =
            bytes[i] == probe[client->matched] ? client->matched + 1 : bytes[i] == '\033';
        if (!probe[client->matched]) {
            add_reply(client, position, strlen(position));
            client->matched = 0;
        }
    }
}

static int on_data(ssh_session session, ssh_channel channel, void *bytes, uint32_t length,
                   int is_stderr, void *data)
{
    (void)session, (void)channel, (void)is_stderr;
    struct crowd_client *client = data;
    client->bytes += length;
    if (client->screen) {
        pty_screen_feed(client->screen, bytes, length);
        add_reply(client, client->screen->replies, client->screen->reply_length);
        client->screen->reply_length = 0;
    } else {
        answer_queries(client, bytes, length);
    }
    return (int)length;
}

void crowd_join(struct crowd_client *client, const char *port, const char *name,
                const char *command, bool has_screen)
{
    *client = (struct crowd_client){.session = ssh_new(),
                                    .screen = has_screen ? pty_screen_new(80, 24, false) : NULL};
    ssh_options_set(client->session, SSH_OPTIONS_PROCESS_CONFIG, &(bool){false});
    ssh_options_set(client->session, SSH_OPTIONS_HOST, "127.0.0.1");
    ssh_options_set(client->session, SSH_OPTIONS_PORT_STR, port);
    ssh_options_set(client->session, SSH_OPTIONS_USER, name);
    ssh_options_set(client->session, SSH_OPTIONS_NODELAY, &(int){1});
    ssh_key key = NULL;
    require(ssh_pki_generate(SSH_KEYTYPE_ED25519, 0, &key) == SSH_OK &&
                ssh_connect(client->session) == SSH_OK &&
                ssh_userauth_publickey(client->session, NULL, key) == SSH_AUTH_SUCCESS &&
                (client->channel = ssh_channel_new(client->session)),
            client);
    ssh_key_free(key);
    client->callbacks =
        (struct ssh_channel_callbacks_struct){.userdata = client, .channel_data_function = on_data};
    ssh_callbacks_init(&client->callbacks);
    ssh_set_channel_callbacks(client->channel, &client->callbacks);
    require(ssh_channel_open_session(client->channel) == SSH_OK &&
                ssh_channel_request_pty_size(client->channel, "xterm-256color", 80, 24) == SSH_OK &&
                ssh_channel_request_exec(client->channel, command) == SSH_OK,
            client);
}

void crowd_leave(struct crowd_client *client)
{
    ssh_disconnect(client->session);
    ssh_free(client->session);
    if (client->screen)
        pty_screen_free(client->screen);
}

void crowd_type(struct crowd_client *client, const char *keys)
{
    require(ssh_channel_write(client->channel, keys, (uint32_t)strlen(keys)) >= 0, client);
}

void crowd_step(struct crowd_client *clients, int count, int milliseconds)
{
    struct pollfd *waits = memory_new((size_t)count + 1, sizeof *waits);
    for (int i = 0; i < count; i++)
        waits[i] = (struct pollfd){ssh_get_fd(clients[i].session), POLLIN, 0};
    poll(waits, (nfds_t)count, milliseconds);
    for (int i = 0; i < count; i++) {
        struct crowd_client *client = &clients[i];
        if (waits[i].revents)
            require(ssh_channel_poll(client->channel, false) >= 0, client);
        if (client->reply_length > 0) {
            char replies[sizeof client->replies + 1] = "";
            memcpy(replies, client->replies, client->reply_length);
            client->reply_length = 0;
            crowd_type(client, replies);
        }
    }
    free(waits);
}
