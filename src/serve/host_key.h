/* The server's own SSH key, and the fingerprint of any key. */
#ifndef SERVE_HOST_KEY_H
#define SERVE_HOST_KEY_H

#include <libssh/libssh.h>

#include "base/error.h"

/* "SHA256:...", as ssh prints it; empty if libssh fails. */
struct key_fingerprint {
    char text[64];
};

struct key_fingerprint fingerprint_of(ssh_key key);

/* Reads the host key of that state folder, making it the first time. Null on failure. */
ssh_key host_key_load(const char *state, struct error *err);

#endif
