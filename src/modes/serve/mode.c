#include "modes/serve/mode.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/companion.h"
#include "base/memory.h"
#include "engine/launch.h"
#include "engine/progress.h"
#include "engine/storage/state_folder.h"
#include "modes/serve/admin.h"
#include "modes/serve/options.h"

struct words {
    char **items;
    size_t count, capacity;
};

static void add_word(struct words *words, char *word)
{
    words->items =
        memory_reserve(words->items, &words->capacity, words->count + 1, sizeof *words->items);
    words->items[words->count++] = word;
}

static void add_setting(struct words *words, const char *name, const char *value)
{
    const size_t size = strlen(name) + strlen(value) + 2;
    char *word = memory_new(size, 1);
    snprintf(word, size, "%s=%s", name, value);
    add_word(words, word);
}

static void add_option(struct words *words, const struct options *options, const char *name)
{
    if (!options_has(options, name))
        return;
    if (options_find(options, name)->kind == OPTION_INTEGER)
        add_setting(words, name, options_show(options, name, 17).text);
    else
        add_setting(words, name, options_text(options, name));
}

/* Returns only if it fails. */
static bool become_server(const struct options *options, const char *state, struct error *err)
{
    char *server = companion_find(COMPANION_SERVER, err);
    if (!server || !companion_check_loads(COMPANION_SERVER, server, err)) {
        free(server);
        return false;
    }
    struct words words = {0};
    add_word(&words, server);
    add_word(&words, companion_own_path());
    add_setting(&words, "state-dir", state);
    for (const struct option_spec *spec = serve_options; spec->name; spec++)
        add_option(&words, options, spec->name);
    for (const char *const *name = serve_visit_options; *name; name++)
        add_option(&words, options, *name);
    add_word(&words, NULL);

    if (!words.items[1])
        error_set(err, "cannot tell where cellcade is; start it by its full path");
    else if (execv(words.items[0], words.items) != 0)
        error_set(err, "%s: %s", words.items[0], strerror(errno));
    for (size_t i = 0; i < words.count; i++)
        free(words.items[i]);
    free(words.items);
    return false;
}

/* Files that root wrote there could not be replaced by the server. */
static bool check_owner(const char *state, struct error *err)
{
    struct stat status;
    return stat(state, &status) != 0 || status.st_uid == geteuid() || geteuid() != 0 ||
           error_set(err,
                     "%s belongs to user %ld, who could not change what root wrote there; "
                     "run this as that user",
                     state, (long)status.st_uid);
}

static enum outcome print(struct launch *launch, struct session *session,
                          const struct printer *printer, struct error *err)
{
    progress_stop();
    if (session->is_kiosk) {
        error_set(err, "only the host may use 'serve'");
        return OUTCOME_FAILED;
    }
    char *state = state_folder_path(session, err);
    const bool ok =
        state && check_owner(state, err) &&
        (admin_is_requested(launch->options) ? admin_run(launch->options, state, printer, err)
                                             : become_server(launch->options, state, err));
    free(state);
    return ok ? OUTCOME_DONE : OUTCOME_FAILED;
}

const struct mode serve_mode = {
    .name = "serve",
    .operands = "",
    .summary = "open an arcade that others visit with ssh",
    .options = (const struct option_spec *const[]){serve_options, serve_admin_options, NULL},
    .print = print,
};
