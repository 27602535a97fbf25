/* `cellcade serve` with the real ssh client, or with the one that $SSH names. */
#include <arpa/inet.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "arcade/home.h"
#include "base/memory.h"
#include "base/sanitizer.h"
#include "serve/arcade.h"
#include "support/pty_check.h"
#include "support/shell.h"
#include "term/player.h"

static struct arcade arcade;
static struct pty *clients[64];
static size_t client_count;

static void open_arcade(const char *options)
{
    if (!arcade.folder)
        arcade = arcade_new();
    assert_on_screen(arcade.server, arcade_start(&arcade, options));
}

static int tidy_up(void **state)
{
    (void)state;
    while (client_count > 0)
        pty_free(clients[--client_count]);
    arcade_free(&arcade);
    return 0;
}

static struct pty *start_client(struct pty_setup setup)
{
    arcade_read_log(&arcade);
    assert_true(client_count < COUNT_OF(clients));
    return clients[client_count++] = pty_start(setup);
}

static struct pty *visit(const char *name, const char *command)
{
    return start_client(arcade_client(&arcade, name, "-t", name, command));
}

/* Runs to its end, in a window in which no message is folded. */
static struct pty *ask(const char *key, const char *options, const char *name, const char *command)
{
    struct pty_setup setup = arcade_client(&arcade, key, options, name, command);
    setup.cols = 250;
    setup.rows = 150;
    struct pty *pty = start_client(setup);
    assert_on_screen(pty, pty_wait_for_state(pty, PTY_EXITED));
    return pty;
}

static void assert_ends(struct pty *pty, int status, const char *text)
{
    assert_on_screen(pty, pty_wait_for_state(pty, PTY_EXITED));
    assert_contains(pty_text(pty), text);
    assert_on_screen(pty, pty->code == status);
}

static struct run as_host(const char *command)
{
    return run_command("%s --state-dir %s", command, arcade_path(&arcade, "state").text);
}

/* A client that is not attended to stalls, and its game pauses. */
static bool all_show(struct pty *pty, const void *text)
{
    for (size_t i = 0; i < client_count; i++)
        if (clients[i] != pty && clients[i]->state == PTY_RUNNING)
            pty_step(clients[i], 0.0);
    return strstr(pty_text(pty), text);
}

#define expect_among_others(pty, text) assert_on_screen(pty, pty_wait(pty, all_show, text))

static struct pty *play(const char *name)
{
    struct pty *pty = visit(name, "centipede --seed 1");
    assert_on_screen(pty, player_start_game(pty));
    assert_on_screen(pty, pty_wait(pty, player_has_beaten, &(long){0}));
    return pty;
}

static struct pty *resume(const char *name, long least_score)
{
    struct pty *pty = visit(name, "centipede");
    expect_text(pty, "Resume");
    pty_type(pty, "\r");
    expect_text(pty, "PAUSED");
    assert_on_screen(pty, player_score(pty) >= least_score);
    return pty;
}

TEST(a_stranger_plays_and_a_second_sees_and_watches)
{
    open_arcade("");
    assert_contains(pty_text(arcade.server), "To let others in");
    struct pty *ada = visit("ada", "");
    expect_text(ada, "Daily challenge");
    pty_type(ada, "\r");
    assert_on_screen(ada, player_start_game(ada));
    pty_type(ada, PTY_LEFT);
    assert_on_screen(ada, pty_wait(ada, player_gun_is_left_of, &(int){player_gun(ada).x}));
    pty_type(ada, "p");
    expect_text(ada, "PAUSED");

    assert_ends(ask("bob", "-T", "bob", "who --format csv"), 0, "ada,paused,centipede,");
    struct pty *bob = visit("bob", "watch ada");
    expect_text(bob, "ada has paused");
    assert_on_screen(bob, pty_wait(bob, player_gun_is_at, (struct point[]){player_gun(ada)}));
    assert_int_equal(player_score(bob), player_score(ada));
    pty_resize(bob, 30, 10);
    expect_text(bob, "this is 30x10");
    pty_type(bob, "q");
    expect_end(bob, PTY_EXITED, 0);
}

TEST(two_visitors_race)
{
    open_arcade("");
    struct pty *ada = visit("ada", "race");
    expect_text(ada, "Waiting for a rival");
    struct pty *bob = visit("bob", "race ada");
    expect_among_others(ada, ", wave 1, ");
    expect_among_others(bob, ", wave 1, ");
    assert_int_equal(pty_find(ada, " bob ", 0).y, 23);
    pty_type(bob, "\003");
    expect_among_others(ada, "has left");
}

TEST(a_game_is_resumed_after_its_client_is_killed_and_can_be_taken_over)
{
    open_arcade("");
    struct pty *first = play("ada");
    const long score = player_score(first);
    pty_signal(first, SIGKILL);
    expect_text(arcade.server, "ada left");
    struct pty *bob = visit("bob", "centipede");
    expect_text(bob, "to play");
    assert_null(strstr(pty_text(bob), "Resume"));

    struct pty *second = resume("ada", score);
    resume("ada", score);
    expect_text(second, "taken over by another visit");
}

TEST(stopping_the_server_suspends_every_game_and_it_keeps_its_key)
{
    open_arcade("");
    char fingerprint[64];
    assert_int_equal(sscanf(strstr(pty_text(arcade.server), "SHA256:"), "%63s", fingerprint), 1);
    struct pty *ada = play("ada");
    const long score = player_score(ada);
    pty_signal(arcade.server, SIGTERM);
    assert_ends(ada, 2, "the arcade is closing");
    assert_restored(ada);
    assert_ends(arcade.server, 0, "suspended");

    struct stat key;
    assert_int_equal(stat(arcade_path(&arcade, "state/server/host_key").text, &key), 0);
    assert_int_equal(key.st_mode & 077, 0);
    open_arcade("");
    resume("ada", score);
    const char *log = pty_text(ask("ada", "-v", "ada", "--version"));
    assert_contains(log, fingerprint);
    /* It is what would make a client send fake keystrokes. */
    assert_contains(log, "server-sig-algs");
    assert_null(strstr(log, "ping@openssh.com"));
}

TEST(a_name_is_defended_and_its_owner_may_have_other_keys)
{
    open_arcade("--max-players 2");
    assert_ends(ask("ada", "-T", "Ada", "scores --format json"), 0, "\"tables\"");
    assert_ends(ask("eve", "-T", "ada", "who"), 255, "belongs to another key; you can be 'ada2'");
    assert_ends(ask("eve", "-T", "ada2", "who"), 0, "PLAYING NOW");
    char second_key[600];
    snprintf(second_key, sizeof second_key, "-T -i %s", arcade_key(&arcade, "ada").text);
    assert_ends(ask("eve", second_key, "ada", "who"), 0, "PLAYING NOW");
    assert_ends(ask("bob", "-T", "bob", "who"), 255, "all of its 2 names");
    assert_ends(ask("bob", "-T", "guest", "who"), 0, "PLAYING NOW");
    assert_ends(ask("bob", "-T", "+++", "who"), 255, "a name needs a letter");
}

TEST(with_no_key_one_is_a_guest_who_resumes_within_the_visit_alone)
{
    open_arcade("");
    struct pty *guest = start_client(arcade_client(&arcade, NULL, "-t", "ada", ""));
    expect_text(guest, "Daily challenge");
    pty_type(guest, "\r");
    assert_on_screen(guest, player_start_game(guest));
    assert_on_screen(guest, pty_wait(guest, player_has_beaten, &(long){0}));
    assert_contains(as_host("who").out, "guest-1");
    pty_type(guest, "qy\r");
    expect_text(guest, "Resume");
    pty_type(guest, "qq");
    expect_end(guest, PTY_EXITED, 0);
    assert_int_not_equal(access(arcade_path(&arcade, "state/players/guest-1").text, F_OK), 0);
    assert_contains(as_host("serve --list-players").out, "Nobody");
}

static void write_file(const char *name, const char *before, const char *key)
{
    char public_key[600];
    snprintf(public_key, sizeof public_key, "%s%s", arcade_key(&arcade, key).text,
             *before ? ".pub" : "");
    FILE *out = fopen(arcade_path(&arcade, name).text, "a");
    assert_non_null(out);
    fprintf(out, "%s%s", before, home_read(public_key));
    assert_int_equal(fclose(out), 0);
}

TEST(only_the_invited_get_in_and_the_list_is_read_afresh)
{
    char option[600];
    arcade = arcade_new();
    write_file("private", "", "ada");
    snprintf(option, sizeof option, "--invite %s", arcade_path(&arcade, "private").text);
    assert_false(arcade_start(&arcade, option));
    assert_ends(arcade.server, 2, "private:1: this is a private key");

    write_file("friends", "# friends\r\n", "ada");
    snprintf(option, sizeof option, "--invite %s", arcade_path(&arcade, "friends").text);
    open_arcade(option);
    assert_ends(ask("ada", "-T", "ada", "who"), 0, "PLAYING NOW");
    assert_ends(ask("bob", "-T", "bob", "who"), 255, "by invitation");
    assert_ends(ask(NULL, "-T", "guest", "who"), 255, "by invitation");
    write_file("friends", "restrict,pty,environment=\"PLAYER=bob\" ", "bob");
    assert_ends(ask("bob", "-T", "eve", "who"), 255, "invited as 'bob'");
    assert_ends(ask("bob", "-T", "bob", "who"), 0, "PLAYING NOW");
}

TEST(a_ban_or_a_removal_ends_the_visit)
{
    open_arcade("");
    struct pty *ada = visit("ada", "");
    expect_text(ada, "Daily challenge");
    assert_int_equal(as_host("serve --ban ada").status, OUTCOME_DONE);
    assert_ends(ada, 2, "banned");
    assert_ends(ask("ada", "-T", "other", "who"), 255, "banned");

    struct pty *bob = play("bob");
    assert_int_equal(as_host("serve --remove bob").status, OUTCOME_DONE);
    assert_ends(bob, 2, "removed");
    assert_int_not_equal(access(arcade_path(&arcade, "state/players/bob").text, F_OK), 0);
    assert_ends(ask("eve", "-T", "bob", "who"), 0, "PLAYING NOW");

    /* A list that cannot be read must not let the banned back in. */
    assert_int_equal(truncate(arcade_path(&arcade, "state/server/bans").text, 5), 0);
    assert_ends(ask("ada", "-T", "other", "who"), 255, "list of bans is damaged");
    assert_refused(as_host("serve --list-players"), "server/bans: not a bans file");
}

static struct sockaddr_in loopback(int port)
{
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)port),
                                .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
}

static int listen_on_own_port(int *port)
{
    struct sockaddr_in address = loopback(0);
    const int fd = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(bind(fd, (struct sockaddr *)&address, sizeof address), 0);
    assert_int_equal(listen(fd, 1), 0);
    assert_int_equal(getsockname(fd, (struct sockaddr *)&address, &(socklen_t){sizeof address}), 0);
    *port = ntohs(address.sin_port);
    return fd;
}

TEST(no_shell_subsystem_forwarding_environment_or_file_is_reachable)
{
    open_arcade("");
    char text[700];
    assert_ends(ask("ada", "-T", "ada", "sh -c true"), 2, "unknown command 'sh'");
    assert_ends(ask("ada", "-T", "ada", ""), 2, "ssh -t");
    assert_ends(ask("ada", "-s", "ada", "sftp"), 255, "subsystem request failed");
    assert_ends(ask("ada", "-tt", "ada", "mosh-server new"), 2, "mosh is not served here");
    snprintf(text, sizeof text, "maze %s", arcade_key(&arcade, "ada").text);
    assert_ends(ask("ada", "-T", "ada", text), 2, "opens no files");
    assert_ends(ask("ada", "-T", "ada", "who --name bob"), 2, "only the host");
    /* The locale would decide between lines and ASCII, if it got through. */
    assert_ends(ask("ada", "-t -oSetEnv=LC_ALL=C", "ada", "maze --format text"), 0, "━");

    int port;
    const int own = listen_on_own_port(&port);
    snprintf(text, sizeof text, "-W 127.0.0.1:%d", port);
    assert_ends(ask("ada", text, "ada", ""), 255, "administratively prohibited");
    assert_int_equal(poll(&(struct pollfd){own, POLLIN, 0}, 1, 0), 0);
    snprintf(text, sizeof text, "-oExitOnForwardFailure=yes -R 127.0.0.1:0:127.0.0.1:%d", port);
    assert_ends(ask("ada", text, "ada", "who"), 255, "remote port forwarding failed");

    struct arcade other = arcade_new();
    snprintf(text, sizeof text, "--listen 127.0.0.1:%d", port);
    assert_false(arcade_start(&other, text));
    assert_ends(other.server, 2, "choose another port");
    arcade_free(&other);
    close(own);
}

TEST(past_each_limit_on_visitors_there_is_a_refusal_that_says_which)
{
    open_arcade("--max-visitors 1");
    struct pty *ada = visit("ada", "");
    expect_text(ada, "Daily challenge");
    assert_ends(ask("bob", "-T", "bob", "who"), 255, "the arcade is full");
    pty_type(arcade.server, "\003");
    pty_run_for(arcade.server, 0.05);
    assert_ends(ada, 2, "closing");
    assert_ends(arcade.server, 0, "suspended");

    open_arcade("--max-per-address 1");
    expect_text(visit("ada", ""), "Daily challenge");
    assert_ends(ask("bob", "-T", "bob", "who"), 255, "your address has as many visits");
}

TEST(a_connection_that_starts_no_visit_is_closed_in_time)
{
    open_arcade("--max-login 3");
    const struct sockaddr_in address = loopback((int)strtol(arcade.port, NULL, 10));
    const int silent = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(connect(silent, (const struct sockaddr *)&address, sizeof address), 0);
    assert_ends(ask("ada", "-N", "ada", ""), 255, "no visit began within 3 s");
    char bytes[4096];
    do
        assert_int_equal(poll(&(struct pollfd){silent, POLLIN, 0}, 1, 15000), 1);
    while (read(silent, bytes, sizeof bytes) > 0);
    close(silent);
}

TEST(a_calculation_is_stopped_at_the_limits_on_processor_time_and_memory)
{
    open_arcade("--max-cpu 1 --max-memory 32");
    struct pty_setup setup = arcade_client(
        &arcade, "ada", "-T", "ada", "hoop --format json --time 99000 --period 0.01 --bumps 0.01");
    setup.cols = 200;
    struct pty *pty = start_client(setup);
    /* On a busy machine a second of processor time can be long in coming. */
    for (int tries = 0; tries < 10 && !pty_wait_for_state(pty, PTY_EXITED); tries++)
        continue;
    assert_ends(pty, 2, "more than this arcade's 1 s of processor time");
    if (HAS_ADDRESS_SANITIZER)
        puts("# SKIPPED: --max-memory, since AddressSanitizer cannot run under such a limit");
    else
        assert_ends(ask("ada", "-T", "ada", "maze --generate 8000x8000"), 2, "out of memory");
}

TEST(a_visit_whose_client_has_stopped_reading_ends_when_it_is_idle)
{
    open_arcade("--idle 2");
    struct pty *ada = visit("ada", "hoop --format csv --time 100 --sample 0.0001");
    expect_text(arcade.server, "ada came");
    ada->frozen = true;
    for (int tries = 0; tries < 4 && !pty_wait_for_text(arcade.server, "ada left"); tries++)
        continue;
    assert_contains(pty_text(arcade.server), "no output was taken for 2 s");
}

TEST(a_server_that_cannot_start_says_why)
{
    open_arcade("");
    struct arcade second = {.folder = arcade.folder};
    static const char *const cases[][2] = {{"", "another server is using this folder"},
                                           {"--listen 2222", "is not ADDRESS:PORT"},
                                           {"--listen 127.0.0.1:70000", "is not ADDRESS:PORT"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_false(arcade_start(&second, cases[i][0]));
        assert_ends(second.server, 2, cases[i][1]);
    }
    pty_free(second.server);
    assert_contains(
        shell_run("CELLCADE_LIBEXEC=/nonexistent cellcade serve --listen 127.0.0.1:0").errors,
        "(libssh-dev)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_stranger_plays_and_a_second_sees_and_watches, tidy_up),
        cmocka_unit_test_teardown(two_visitors_race, tidy_up),
        cmocka_unit_test_teardown(
            a_game_is_resumed_after_its_client_is_killed_and_can_be_taken_over, tidy_up),
        cmocka_unit_test_teardown(stopping_the_server_suspends_every_game_and_it_keeps_its_key,
                                  tidy_up),
        cmocka_unit_test_teardown(a_name_is_defended_and_its_owner_may_have_other_keys, tidy_up),
        cmocka_unit_test_teardown(with_no_key_one_is_a_guest_who_resumes_within_the_visit_alone,
                                  tidy_up),
        cmocka_unit_test_teardown(only_the_invited_get_in_and_the_list_is_read_afresh, tidy_up),
        cmocka_unit_test_teardown(a_ban_or_a_removal_ends_the_visit, tidy_up),
        cmocka_unit_test_teardown(no_shell_subsystem_forwarding_environment_or_file_is_reachable,
                                  tidy_up),
        cmocka_unit_test_teardown(past_each_limit_on_visitors_there_is_a_refusal_that_says_which,
                                  tidy_up),
        cmocka_unit_test_teardown(a_connection_that_starts_no_visit_is_closed_in_time, tidy_up),
        cmocka_unit_test_teardown(
            a_calculation_is_stopped_at_the_limits_on_processor_time_and_memory, tidy_up),
        cmocka_unit_test_teardown(a_visit_whose_client_has_stopped_reading_ends_when_it_is_idle,
                                  tidy_up),
        cmocka_unit_test_teardown(a_server_that_cannot_start_says_why, tidy_up),
    };
    const char *what = "the tests of cellcade serve";
    if (!pty_has_program("ssh") || !pty_has_program("ssh-keygen"))
        return pty_skip_tests(what, "there is no OpenSSH client");
    return pty_run_tests(what, tests, COUNT_OF(tests));
}
