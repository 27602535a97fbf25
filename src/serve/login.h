/* Who a visitor is: the owner of a name, by a key, or a guest. */
#ifndef SERVE_LOGIN_H
#define SERVE_LOGIN_H

#include "engine/storage/roster.h"
#include "serve/keys.h"
#include "serve/server.h"

struct login {
    const struct server *server;
    ssh_session session;
    int seat; /* no other visitor has it now, so it numbers a guest */

    bool is_done;
    struct roster_name name;
    struct fingerprint key; /* empty for a guest */
    int record;             /* from roster_enter(), or -1 */

    int attempts;
    struct error refusal; /* the first, which the visitor is told; or empty */
};

struct login login_begin(const struct server *server, ssh_session session, int seat);

/*
 * Each answers one request to authenticate. A client first asks whether it needs anything, then
 * offers each of its keys and signs with one that is accepted, and last tries without a key.
 */
bool login_with_nothing(struct login *login, const char *user);
bool login_with_key(struct login *login, const char *user, ssh_key key, bool is_signed);
bool login_without_key(struct login *login);

/* Why the visitor must go, after a ban, a removal or too many attempts; or null. */
const char *login_reason_to_leave(const struct login *login);

/* Deletes what a guest kept for the visit. */
void login_end(struct login *login);

#endif
