#include "serve/login.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/folder.h"
#include "base/utf8.h"
#include "serve/invitation.h"

/* An agent may hold many keys, and each that is accepted is asked about twice. */
enum { MAX_ATTEMPTS = 40 };

struct login login_begin(const struct server *server, ssh_session session, int slot)
{
    return (struct login){.server = server, .session = session, .slot = slot, .roster_fd = -1};
}

/* Tells the client the first reason, which it shows at once before it tries its next key. */
static bool refuse(struct login *login, const struct error *reason)
{
    if (login->refusal.message[0])
        return false;
    login->refusal = *reason;
    utf8_make_printable(login->refusal.message);
    char line[sizeof reason->message + 16];
    snprintf(line, sizeof line, "cellcade: %s\n", login->refusal.message);
    ssh_string banner = ssh_string_from_char(line);
    if (banner)
        ssh_send_issue_banner(login->session, banner);
    ssh_string_free(banner);
    return false;
}

static void remove_guest_folder(const struct login *login)
{
    struct error err;
    char *folder = folder_path(login->server->state, "players/%s", login->name.text);
    if (!folder_remove(folder, &err))
        server_log("%s", err.message);
    free(folder);
}

static bool admit_guest(struct login *login)
{
    snprintf(login->name.text, sizeof login->name.text, ROSTER_GUEST "-%d", login->slot % 100000);
    remove_guest_folder(login); /* a server that was killed may have left it */
    login->is_done = true;
    return true;
}

static const char *invite_path(const struct login *login)
{
    return options_text(login->server->options, "invite");
}

bool login_with_none(struct login *login, const char *user)
{
    login->attempts++;
    return !login->is_done && !invite_path(login) &&
           roster_is_guest(roster_name_of_login(user).text) && admit_guest(login);
}

bool login_without_key(struct login *login)
{
    login->attempts++;
    struct error reason;
    /* Whoever had a key refused should read why, and not find a game on the screen instead. */
    if (login->is_done || login->refusal.message[0])
        return false;
    if (!invite_path(login))
        return admit_guest(login);
    error_set(&reason, "this arcade is by invitation; make a key with ssh-keygen, "
                       "and send its .pub file to the host");
    return refuse(login, &reason);
}

static bool check_invitation(const struct login *login, const char *name, ssh_key key,
                             struct error *err)
{
    struct invitation invitation;
    if (!invite_path(login))
        return true;
    if (!invitation_find_in_file(invite_path(login), key, &invitation, err))
        server_log("%s", err->message);
    if (!invitation.is_listed)
        return error_set(err,
                         "this arcade is by invitation, and the key %s has none; "
                         "send its .pub file to the host",
                         fingerprint_of(key).text);
    return !invitation.name.text[0] || strcmp(invitation.name.text, name) == 0 ||
           error_set(err, "this key is invited as '%s'; connect with that name",
                     invitation.name.text);
}

static bool check_name(const struct login *login, const char *name, const char *key,
                       struct error *err)
{
    const struct server *server = login->server;
    const int64_t max_players = options_integer(server->options, "max-players");
    if (!name[0])
        return error_set(err, "a name needs a letter from a to z, or a digit; choose another");
    const enum roster_verdict verdict = roster_check(server->state, name, key);
    if (verdict == NAME_IS_TAKEN) {
        const struct roster_name other = roster_suggest(server->state, name, key);
        return error_set(err,
                         "the name '%s' belongs to another key; you can be '%s': "
                         "ssh -p %d %s@...",
                         name, other.text, server->port, other.text);
    }
    return verdict == NAME_IS_OWN || (int64_t)roster_count(server->state) < max_players ||
           error_set(err,
                     "this arcade has given out all of its %lld names; "
                     "you can play as '" ROSTER_GUEST "'",
                     (long long)max_players);
}

bool login_with_key(struct login *login, const char *user, ssh_key key, bool is_signed)
{
    login->attempts++;
    const char *state = login->server->state;
    const struct roster_name name = roster_name_of_login(user);
    const struct key_fingerprint fingerprint = fingerprint_of(key);
    struct error reason;
    if (login->is_done || !fingerprint.text[0])
        return false;
    if (!roster_check_bans(state, &reason)) {
        error_set(&reason, "the server's list of bans is damaged, so nobody can log in");
        return refuse(login, &reason);
    }
    if (roster_is_banned(state, fingerprint.text)) {
        error_set(&reason, "the host has banned this key");
        return refuse(login, &reason);
    }
    if (!check_invitation(login, name.text, key, &reason) ||
        !check_name(login, name.text, fingerprint.text, &reason))
        return refuse(login, &reason);
    if (!is_signed)
        return true;
    if (roster_is_guest(name.text))
        return admit_guest(login);

    login->roster_fd = roster_enter(state, name.text, fingerprint.text, &reason);
    if (login->roster_fd < 0)
        return refuse(login, &reason);
    login->name = name;
    login->key = fingerprint;
    login->is_done = true;
    return true;
}

const char *login_reason_to_leave(const struct login *login)
{
    if (!login->is_done)
        return login->attempts > MAX_ATTEMPTS ? "too many attempts to log in" : NULL;
    if (login->roster_fd < 0)
        return NULL;
    if (roster_was_removed(login->roster_fd))
        return "the host has removed this player";
    return roster_is_banned(login->server->state, login->key.text) ? "the host has banned this key"
                                                                   : NULL;
}

void login_end(struct login *login)
{
    if (login->roster_fd >= 0)
        close(login->roster_fd);
    else if (login->is_done)
        remove_guest_folder(login);
}
