/* The host's key, and the keys of those who are invited. */
#ifndef SERVE_KEYS_H
#define SERVE_KEYS_H

#include <libssh/libssh.h>

#include "base/error.h"
#include "engine/storage/roster.h"

/* "SHA256:...", as ssh prints it; empty if libssh fails. */
struct fingerprint {
    char text[64];
};

struct fingerprint keys_fingerprint(ssh_key key);

/* Reads the host key of that state folder, which is made the first time. Null on failure. */
ssh_key keys_host_key(const char *state, struct error *err);

struct invitation {
    bool is_listed;
    struct roster_name name; /* the only one that the key may use, or empty */
    int key_count;           /* in the whole file */
};

/*
 * Looks for a key, which may be null, in a file of the form of authorized_keys. A line that holds
 * no key is a failure, but the other lines still count.
 */
bool keys_find_invitation(const char *path, ssh_key key, struct invitation *invitation,
                          struct error *err);

#endif
