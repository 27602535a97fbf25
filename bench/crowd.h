/* Many SSH clients in one process, as light as can be, since they share a machine with the server.
 */
#ifndef BENCH_CROWD_H
#define BENCH_CROWD_H

#include <libssh/callbacks.h>

#include "support/pty_screen.h"

struct crowd_client {
    ssh_session session;
    ssh_channel channel;
    struct ssh_channel_callbacks_struct callbacks;
    struct pty_screen *screen; /* or null, to answer queries and keep nothing */
    int matched;               /* how much of a query the last bytes were */
    char replies[256];
    size_t reply_length;
    size_t bytes;
};

/* Logs in to 127.0.0.1 with a new key, and runs the command at 80x24. Exits if that fails. */
void crowd_join(struct crowd_client *client, const char *port, const char *name,
                const char *command, bool has_screen);
void crowd_leave(struct crowd_client *client);

void crowd_type(struct crowd_client *client, const char *keys);

/* Takes in output and answers it, waiting at most that long for any. */
void crowd_step(struct crowd_client *clients, int count, int milliseconds);

#endif
