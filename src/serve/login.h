/* Who a visitor is: the owner of a name, by a key, or a guest. */
#ifndef SERVE_LOGIN_H
#define SERVE_LOGIN_H

#include "engine/storage/roster.h"
#include "serve/host_key.h"
#include "serve/server.h"

struct login {
    const struct server *server;
    ssh_session session;
    int slot; /* of the arrival; it gives a guest a name that no other has now */

    bool is_done;
    struct roster_name name;
    struct key_fingerprint key; /* empty for a guest */
    int roster_fd;              /* from roster_enter(), or -1 */

    int attempts;
    struct error refusal; /* the first, which the visitor is told; or empty */
};

struct login login_begin(const struct server *server, ssh_session session, int slot);

/* Each answers one request to authenticate, and is true if it is granted. A client first tries
 * SSH's method "none". Then it offers each of its keys, and signs with one that is accepted. Last
 * it tries without a key. */
bool login_with_none(struct login *login, const char *user);
bool login_with_key(struct login *login, const char *user, ssh_key key, bool is_signed);
bool login_without_key(struct login *login);

/* Why the visitor must go, after a ban, a removal or too many attempts; or null. */
const char *login_reason_to_leave(const struct login *login);

/* Deletes what a guest kept for the visit. */
void login_end(struct login *login);

#endif
