#include "serve/login.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/folder.h"
#include "base/utf8.h"

/* An agent may hold many keys, and each that is accepted is asked about twice. */
enum { MOST_ATTEMPTS = 40 };

struct login login_begin(const struct server *server, ssh_session session, int seat)
{
    return (struct login){.server = server, .session = session, .seat = seat, .record = -1};
}

/* The client shows this at once, and goes on to its next key. */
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
    snprintf(login->name.text, sizeof login->name.text, ROSTER_GUEST "-%d", login->seat % 100000);
    remove_guest_folder(login); /* a server that was killed may have left it */
    login->is_done = true;
    return true;
}

static const char *invitations(const struct login *login)
{
    return options_text(login->server->options, "invite");
}

bool login_with_nothing(struct login *login, const char *user)
{
    login->attempts++;
    return !login->is_done && !invitations(login) &&
           roster_is_guest(roster_name_of_login(user).text) && admit_guest(login);
}

bool login_without_key(struct login *login)
{
    login->attempts++;
    struct error reason;
    /* Whoever had a key refused should read why, and not find a game on the screen instead. */
    if (login->is_done || login->refusal.message[0])
        return false;
    if (!invitations(login))
        return admit_guest(login);
    error_set(&reason, "this arcade is by invitation; make a key with ssh-keygen, "
                       "and send its .pub file to the host");
    return refuse(login, &reason);
}

static bool check_invitation(const struct login *login, const char *name, ssh_key key,
                             struct error *err)
{
    struct invitation invitation;
    if (!invitations(login))
        return true;
    if (!keys_find_invitation(invitations(login), key, &invitation, err))
        server_log("%s", err->message);
    if (!invitation.is_listed)
        return error_set(err,
                         "this arcade is by invitation, and the key %s has none; "
                         "send its .pub file to the host",
                         keys_fingerprint(key).text);
    return !invitation.name.text[0] || strcmp(invitation.name.text, name) == 0 ||
           error_set(err, "this key is invited as '%s'; connect with that name",
                     invitation.name.text);
}

static bool check_name(const struct login *login, const char *name, const char *key,
                       struct error *err)
{
    const struct server *server = login->server;
    const int64_t most_players = options_integer(server->options, "max-players");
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
    return verdict == NAME_IS_OWN || (int64_t)roster_count(server->state) < most_players ||
           error_set(err,
                     "this arcade has given out all of its %lld names; "
                     "you can play as '" ROSTER_GUEST "'",
                     (long long)most_players);
}

bool login_with_key(struct login *login, const char *user, ssh_key key, bool is_signed)
{
    login->attempts++;
    const char *state = login->server->state;
    const struct roster_name name = roster_name_of_login(user);
    const struct fingerprint fingerprint = keys_fingerprint(key);
    struct error reason;
    if (login->is_done || !fingerprint.text[0])
        return false;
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

    login->record = roster_enter(state, name.text, fingerprint.text, &reason);
    if (login->record < 0)
        return refuse(login, &reason);
    login->name = name;
    login->key = fingerprint;
    login->is_done = true;
    return true;
}

const char *login_reason_to_leave(const struct login *login)
{
    if (!login->is_done)
        return login->attempts > MOST_ATTEMPTS ? "too many attempts to log in" : NULL;
    if (login->record < 0)
        return NULL;
    if (roster_was_removed(login->record))
        return "the host has removed this player";
    return roster_is_banned(login->server->state, login->key.text) ? "the host has banned this key"
                                                                   : NULL;
}

void login_end(struct login *login)
{
    if (login->record >= 0)
        close(login->record);
    else if (login->is_done)
        remove_guest_folder(login);
}
