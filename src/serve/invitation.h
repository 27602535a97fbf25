/* The file of --invite, which has the form of OpenSSH's authorized_keys. */
#ifndef SERVE_INVITATION_H
#define SERVE_INVITATION_H

#include <libssh/libssh.h>

#include "base/error.h"
#include "base/input.h"
#include "engine/storage/roster.h"

struct invitation {
    bool is_listed;
    struct roster_name name; /* the only one that the key may use, or empty */
    int key_count;           /* in the whole file */
};

/*
 * Looks for a key, which may be null. As in sshd, the first line that has it counts. A faulty line
 * is a failure and admits nobody, but `invitation` is still filled in from the other lines.
 */
bool invitation_find(const struct input *input, ssh_key key, struct invitation *invitation,
                     struct error *err);
bool invitation_find_in_file(const char *path, ssh_key key, struct invitation *invitation,
                             struct error *err);

#endif
