#include "serve/arcade.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Holds the words of a set-up until the next is made. */
static struct {
    char text[4096];
    size_t used;
    int count;
} words;

static void add_word(struct pty_setup *setup, const char *word, size_t length)
{
    if (words.used + length + 1 > sizeof words.text || words.count == PTY_MOST_ARGUMENTS)
        abort();
    setup->arguments[words.count++] = memcpy(words.text + words.used, word, length);
    words.text[words.used + length] = '\0';
    words.used += length + 1;
}

static void add_whole(struct pty_setup *setup, const char *word)
{
    add_word(setup, word, strlen(word));
}

static void add_words(struct pty_setup *setup, const char *line)
{
    for (line += strspn(line, " "); *line; line += strspn(line, " ")) {
        add_word(setup, line, strcspn(line, " "));
        line += strcspn(line, " ");
    }
}

static struct pty_setup begin_setup(const char *program, const char *line)
{
    struct pty_setup setup = {.program = program};
    words.used = 0;
    words.count = 0;
    add_words(&setup, line);
    return setup;
}

struct arcade arcade_new(void)
{
    return (struct arcade){.folder = pty_folder_new()};
}

void arcade_free(struct arcade *arcade)
{
    if (arcade->server) {
        if (arcade->server->state == PTY_RUNNING)
            pty_signal(arcade->server, SIGTERM);
        pty_wait_for_state(arcade->server, PTY_EXITED);
        pty_free(arcade->server);
    }
    if (arcade->folder)
        pty_folder_free(arcade->folder);
    *arcade = (struct arcade){0};
}

struct arcade_text arcade_path(const struct arcade *arcade, const char *name)
{
    struct arcade_text path;
    snprintf(path.text, sizeof path.text, "%s/%s", arcade->folder, name);
    return path;
}

struct arcade_text arcade_key(const struct arcade *arcade, const char *name)
{
    const struct arcade_text path = arcade_path(arcade, name);
    if (access(path.text, F_OK) != 0) {
        struct pty *pty = pty_start(
            (struct pty_setup){.program = "ssh-keygen",
                               .arguments = {"-q", "-t", "ed25519", "-N", "", "-f", path.text}});
        pty_wait_for_state(pty, PTY_EXITED);
        pty_free(pty);
    }
    return path;
}

static bool has_opened_or_ended(struct pty *server, const void *unused)
{
    (void)unused;
    return strstr(pty_text(server), "Ctrl-C") || server->state != PTY_RUNNING;
}

bool arcade_start(struct arcade *arcade, const char *options)
{
    struct pty_setup setup = begin_setup(NULL, "serve --listen 127.0.0.1:0 --state-dir");
    add_whole(&setup, arcade_path(arcade, "state").text);
    add_words(&setup, options);
    setup.cols = 200;
    if (arcade->server)
        pty_free(arcade->server);
    arcade->server = pty_start(setup);
    pty_wait(arcade->server, has_opened_or_ended, NULL);
    const char *line = strstr(pty_text(arcade->server), "ssh -p ");
    return line && sscanf(line, "ssh -p %7[0-9]", arcade->port) == 1;
}

void arcade_read_log(struct arcade *arcade)
{
    if (arcade->server)
        pty_step(arcade->server, 0.0);
}

struct pty_setup arcade_client(const struct arcade *arcade, const char *key, const char *options,
                               const char *name, const char *command)
{
    const struct arcade_text identity = key ? arcade_key(arcade, key) : (struct arcade_text){""};
    char word[600];
    struct pty_setup setup =
        begin_setup(getenv("SSH") ? getenv("SSH") : "ssh",
                    "-F /dev/null -oStrictHostKeyChecking=accept-new -oIdentitiesOnly=yes -p");
    add_whole(&setup, arcade->port);
    snprintf(word, sizeof word, "-oUserKnownHostsFile=%s", arcade_path(arcade, "known_hosts").text);
    add_whole(&setup, word);
    add_whole(&setup, key ? "-i" : "-oPubkeyAuthentication=no");
    if (key)
        add_whole(&setup, identity.text);
    add_words(&setup, options);
    snprintf(word, sizeof word, "%s@127.0.0.1", name);
    add_whole(&setup, word);
    if (*command) {
        add_whole(&setup, "--");
        add_whole(&setup, command);
    }
    return setup;
}
