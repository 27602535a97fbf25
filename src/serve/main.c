/*
 * cellcade-serve, which `cellcade serve` becomes. It is a separate program so that only the server
 * loads libssh. Its arguments are the path of cellcade, and then options as NAME=VALUE.
 */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/landlock.h"
#include "base/utf8.h"
#include "engine/common_options.h"
#include "modes/serve/options.h"
#include "serve/address.h"
#include "serve/host_key.h"
#include "serve/invitation.h"
#include "serve/listener.h"

static bool read_options(struct options *options, int count, char **words, struct error *err)
{
    options_add_table(options, serve_options);
    options_add_table(options, general_options);
    for (int i = 2; i < count; i++) {
        char *value = strchr(words[i], '=');
        if (value)
            *value++ = '\0';
        if (!value || !options_find(options, words[i]))
            break;
        if (!options_set(options, words[i], value, FROM_USER, err))
            return false;
    }
    return options_has(options, "state-dir") ||
           error_set(err, "this program is not run by itself; use 'cellcade serve'");
}

/* Two servers in one folder would give their guests the same names. The lock lasts as long as the
 * process. */
static bool claim_folder(const char *state, struct error *err)
{
    char *path = folder_path(state, "server/lock");
    bool claimed = folder_make_parents(path, err);
    if (claimed && file_open_locked(path) < 0)
        claimed = errno == EAGAIN ? error_set(err,
                                              "%s: another server is using this folder; stop it, "
                                              "or give this one its own with --state-dir",
                                              state)
                                  : error_set(err, "%s: cannot write: %s", path, strerror(errno));
    free(path);
    return claimed;
}

static bool load_host_key(struct server *server, struct key_fingerprint *fingerprint,
                          struct error *err)
{
    ssh_key key = host_key_load(server->state, err);
    if (!key)
        return false;
    *fingerprint = fingerprint_of(key);
    ssh_bind_options_set(server->bind, SSH_BIND_OPTIONS_PROCESS_CONFIG, &(bool){false});
    if (ssh_bind_options_set(server->bind, SSH_BIND_OPTIONS_IMPORT_KEY, key) == SSH_OK)
        return true;
    ssh_key_free(key);
    return error_set(err, "the host key cannot be used: %s", ssh_get_error(server->bind));
}

static void announce(const struct server *server, const struct address *address,
                     const struct key_fingerprint *fingerprint, int invited)
{
    char host[256] = "", port[16] = "";
    if (!address->is_wildcard || gethostname(host, sizeof host - 1) != 0)
        snprintf(host, sizeof host, "%s", address->host);
    if (address->port != 22)
        snprintf(port, sizeof port, "-p %d ", address->port);
    printf("The arcade is open. Visitors come in with:\n\n    ssh %sNAME@%s\n\n", port, host);
    printf("Host key:  %s\nState:     %s\n", fingerprint->text, server->state);
    if (options_has(server->options, "invite"))
        printf("Invited:   %d %s\n", invited, invited == 1 ? "key" : "keys");
    if (address->is_loopback)
        printf("Only this machine can connect. To let others in, add: --listen :%d\n",
               address->port);
    if (!landlock_is_available())
        puts("This system has no Landlock, so the kernel does not confine visits.");
    if (geteuid() == 0)
        puts("This is running as root, which it does not need.");
    puts("Ctrl-C closes the arcade and suspends every game.");
    fflush(stdout);
}

static bool run(struct server *server, struct error *err)
{
    const char *invitations = options_text(server->options, "invite");
    struct invitation invitation = {0};
    struct key_fingerprint fingerprint;
    struct address address;
    if (invitations && !invitation_find_in_file(invitations, NULL, &invitation, err))
        return false;
    const int socket = address_listen(options_text(server->options, "listen"), &address, err);
    if (socket < 0 || !claim_folder(server->state, err) ||
        !load_host_key(server, &fingerprint, err))
        return false;
    server->port = address.port;
    server_catch_signals(); /* whoever reads the announcement may stop us at once */
    announce(server, &address, &fingerprint, invitation.key_count);
    return listener_run(server, socket, err);
}

int main(int argc, char **argv)
{
    /* A socket must not become a standard stream that was left closed. */
    for (int fd = 0; fd < 3; fd++)
        if (fcntl(fd, F_GETFD) < 0 && open("/dev/null", O_RDWR) < 0)
            return 2;

    struct error err = {""};
    struct options *options = options_new();
    bool ok = read_options(options, argc, argv, &err);
    if (ok) {
        struct server server = {.program = argv[1],
                                .state = options_text(options, "state-dir"),
                                .options = options,
                                .bind = ssh_bind_new()};
        ok = server.bind ? run(&server, &err) : error_set(&err, "libssh cannot start");
        ssh_bind_free(server.bind);
    }
    options_free(options);
    if (ok)
        return 0;
    utf8_make_printable(err.message);
    fprintf(stderr, "cellcade: %s\n", err.message);
    return 2;
}
