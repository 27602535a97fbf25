/* The recipe of docs/hosting.md, with a real OpenSSH server and client on 127.0.0.1. The server
 * runs as whoever runs the test, with its keys, configuration and state in a temporary folder. */
#include <arpa/inet.h>
#include <fcntl.h>
#include <grp.h>
#include <limits.h>
#include <netinet/in.h>
#include <pwd.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"
#include "support/pty_check.h"
#include "term/player.h"

#define SSHD "/usr/sbin/sshd"
/* Run by root, sshd insists on this empty folder, which its service would have made. */
#define SSHD_JAIL "/run/sshd"

struct text {
    char chars[16384];
};

static struct {
    char *folder;
    char port[8];
    struct pty *server;
    bool made_jail;
} host;

static struct text PRINTF_LIKE(1, 2) format(const char *form, ...)
{
    struct text text;
    va_list arguments;
    va_start(arguments, form);
    vsnprintf(text.chars, sizeof text.chars, form, arguments);
    va_end(arguments);
    return text;
}

static struct text in_folder(const char *name)
{
    return format("%s/%s", host.folder, name);
}

static struct text read_text(const char *path)
{
    struct text text = {{0}};
    FILE *in = fopen(path, "r");
    assert_non_null(in);
    assert_in_range(fread(text.chars, 1, sizeof text.chars - 1, in), 1, sizeof text.chars - 2);
    fclose(in);
    return text;
}

static void append_text(const char *name, const struct text *text)
{
    FILE *out = fopen(in_folder(name).chars, "a");
    assert_non_null(out);
    fputs(text->chars, out);
    assert_int_equal(fclose(out), 0);
}

static struct text recipe(const char *language)
{
    const struct text page = read_text(SOURCE_DIR "/docs/hosting.md");
    const struct text fence = format("```%s\n", language);
    const char *start = strstr(page.chars, fence.chars);
    assert_non_null(start);
    start += strlen(fence.chars);
    return format("%.*s", (int)strcspn(start, "`"), start);
}

static void replace(struct text *text, const char *old, const char *new)
{
    assert_contains(text->chars, old);
    for (size_t from = 0; strstr(text->chars + from, old);) {
        const char *at = strstr(text->chars + from, old);
        from = (size_t)(at - text->chars) + strlen(new);
        *text = format("%.*s%s%s", (int)(at - text->chars), text->chars, new, at + strlen(old));
    }
}

static void make_key(const char *name)
{
    const struct text path = in_folder(name);
    struct pty *pty = pty_start((struct pty_setup){
        .program = "ssh-keygen", .arguments = {"-q", "-t", "ed25519", "-N", "", "-f", path.chars}});
    expect_end(pty, PTY_EXITED, 0);
    pty_free(pty);
}

static void add_visitor(const char *name)
{
    make_key(name);
    struct text line = recipe("authorized_keys");
    replace(&line, "=ada", format("=%s", name).chars);
    replace(&line, "ssh-ed25519 AAAA...\n",
            read_text(format("%s/%s.pub", host.folder, name).chars).chars);
    append_text("visitors", &line);
}

static void choose_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET};
    socklen_t size = sizeof address;
    const int probe = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(inet_pton(AF_INET, "127.0.0.1", &address.sin_addr), 1);
    assert_int_equal(bind(probe, (struct sockaddr *)&address, size), 0);
    assert_int_equal(getsockname(probe, (struct sockaddr *)&address, &size), 0);
    snprintf(host.port, sizeof host.port, "%d", ntohs(address.sin_port));
    close(probe);
}

/* Only the paths, the account and the port differ from the page. */
static void write_configuration(void)
{
    char program[PATH_MAX];
    const struct passwd *account = getpwuid(getuid());
    assert_non_null(account);
    assert_non_null(realpath("cellcade", program));

    struct text text = recipe("sshd_config");
    assert_null(strstr(text.chars, "ListenAddress"));
    replace(&text, "Port 2222", format("Port %s", host.port).chars);
    replace(&text, "AllowUsers arcade", format("AllowUsers %s", account->pw_name).chars);
    replace(&text, "/etc/cellcade", host.folder);
    replace(&text, "/var/lib/cellcade", in_folder("state").chars);
    replace(&text, "/usr/local/bin/cellcade", format("'%s'", program).chars);
    replace(&text, "SetEnv", format("SetEnv HOME=%s", host.folder).chars);
    append_text("sshd_config", &text);
}

static int start_server(void **state)
{
    (void)state;
    host.folder = pty_folder_new();
    make_key("host_key");
    add_visitor("ada");
    add_visitor("bob");
    choose_port();
    write_configuration();
    host.made_jail = getuid() == 0 && mkdir(SSHD_JAIL, 0755) == 0;

    /* StrictModes objects to keys under /tmp. */
    const struct text configuration = in_folder("sshd_config");
    host.server = pty_start(
        (struct pty_setup){.program = SSHD,
                           .arguments = {"-D", "-e", "-f", configuration.chars, "-o",
                                         "ListenAddress=127.0.0.1", "-o", "StrictModes=no"}});
    expect_text(host.server, "Server listening on 127.0.0.1");
    return 0;
}

static int stop_server(void **state)
{
    (void)state;
    if (host.server) {
        pty_run_for(host.server, 0.05);
        fprintf(stderr, "The server's log ends:\n%s\n", pty_text(host.server));
        pty_free(host.server);
    }
    if (host.made_jail)
        rmdir(SSHD_JAIL);
    pty_folder_free(host.folder);
    return 0;
}

/* `command` may be null. */
static struct pty *connect_as(const char *name, const char *terminal_option, const char *command)
{
    const struct text key = in_folder(name);
    const struct text known = format("UserKnownHostsFile=%s/known_hosts", host.folder);
    return pty_start((struct pty_setup){
        .program = "ssh",
        .arguments = {"-F", "/dev/null", "-q", terminal_option, "-p", host.port, "-i", key.chars,
                      "-o", known.chars, "-o", "StrictHostKeyChecking=accept-new", "-o",
                      "BatchMode=yes", "-o", "IdentitiesOnly=yes", "127.0.0.1", command}});
}

static struct pty *open_title(const char *name)
{
    struct pty *pty = connect_as(name, "-t", NULL);
    expect_text(pty, "Centipede");
    pty_type(pty, "\r");
    expect_text(pty, "autofire");
    return pty;
}

static void leave(struct pty *pty)
{
    pty_type(pty, "\003");
    assert_on_screen(pty, pty_wait_for_state(pty, PTY_EXITED));
    assert_restored(pty);
    pty_free(pty);
}

TEST(a_game_is_resumed_after_its_client_is_killed_and_only_by_its_player)
{
    struct pty *pty = open_title("ada");
    assert_on_screen(pty, player_start_game(pty));
    assert_on_screen(pty, pty_wait(pty, player_has_beaten, &(long){0}));
    pty_type(pty, PTY_LEFT);
    assert_on_screen(pty, pty_wait(pty, player_gun_is_left_of, &(int){player_gun(pty).x}));
    const long score = player_score(pty);
    pty_signal(pty, SIGKILL);
    assert_true(pty_wait_for_state(pty, PTY_KILLED));
    pty_free(pty);

    pty = open_title("bob");
    expect_text(pty, "to play");
    assert_on_screen(pty, !strstr(pty_text(pty), "Resume"));
    leave(pty);

    pty = open_title("ada");
    expect_text(pty, "Resume");
    pty_type(pty, "\r");
    expect_text(pty, "PAUSED");
    assert_on_screen(pty, player_score(pty) >= score);
    pty_type(pty, "pD");
    assert_on_screen(pty, pty_wait(pty, player_gun_is_right_of, &(int){player_gun(pty).x}));
    leave(pty);
}

TEST(a_visitor_may_ask_for_a_command_of_cellcade_and_no_other)
{
    struct pty *pty = connect_as("bob", "-t", NULL);
    expect_text(pty, "Centipede");
    pty_type(pty, "\032q");
    expect_end(pty, PTY_EXITED, 0);
    pty_free(pty);

    pty = connect_as("bob", "-T", "who");
    expect_end(pty, PTY_EXITED, 0);
    assert_contains(pty_text(pty), "PLAYING NOW");
    pty_free(pty);

    pty = connect_as("bob", "-T", "\"; echo a shell \"");
    expect_end(pty, PTY_EXITED, 2);
    assert_contains(pty_text(pty), "unknown command '; echo a shell '");
    pty_free(pty);
}

/* sshd gives each terminal to the group tty. Where /dev/pts has not, that takes root or a member.
 */
static bool can_hand_over_terminals(void)
{
    const struct group *tty = getgrnam("tty");
    const int master = posix_openpt(O_RDWR | O_NOCTTY);
    const bool can = !tty || (master >= 0 && grantpt(master) == 0 &&
                              chown(ptsname(master), getuid(), tty->gr_gid) == 0);
    if (master >= 0)
        close(master);
    return can;
}

static const char *reason_to_skip(void)
{
    const struct passwd *account = getpwuid(getuid());
    if (!pty_is_available())
        return "there are no pseudo-terminals";
    if (!pty_has_program("ssh") || !pty_has_program("ssh-keygen"))
        return "there is no OpenSSH client";
    if (access(SSHD, X_OK) != 0)
        return "there is no OpenSSH server at " SSHD;
    if (!account || strstr(account->pw_shell, "nologin") || strstr(account->pw_shell, "false"))
        return "this account cannot log in";
    if (getuid() != 0 && !can_hand_over_terminals())
        return "sshd needs root where /dev/pts is mounted without the group tty";
    return NULL;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_is_resumed_after_its_client_is_killed_and_only_by_its_player),
        cmocka_unit_test(a_visitor_may_ask_for_a_command_of_cellcade_and_no_other),
    };
    const char *reason = reason_to_skip();
    if (reason)
        return pty_skip_tests("the tests under sshd", reason);
    return cmocka_run_group_tests(tests, start_server, stop_server);
}
