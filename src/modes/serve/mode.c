#include "modes/serve/mode.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/companion.h"
#include "engine/launch.h"
#include "engine/progress.h"
#include "engine/storage/state_folder.h"
#include "modes/serve/admin.h"
#include "modes/serve/exec_list.h"
#include "modes/serve/options.h"

static void add_option(struct exec_list *words, const struct options *options, const char *name)
{
    if (!options_has(options, name))
        return;
    if (options_find(options, name)->kind == OPTION_INTEGER)
        exec_list_add(words, "%s=%s", name, options_show(options, name, 17).text);
    else
        exec_list_add(words, "%s=%s", name, options_text(options, name));
}

/* Returns only if it fails. */
static bool become_server(const struct options *options, const char *state, struct error *err)
{
    char *server = companion_find(COMPANION_SERVER, err);
    if (!server || !companion_check_loads(COMPANION_SERVER, server, err)) {
        free(server);
        return false;
    }
    char *program = companion_own_path();
    if (!program) {
        free(server);
        return error_set(err, "cannot tell where cellcade is; start it by its full path");
    }
    struct exec_list words = {0};
    exec_list_add(&words, "%s", server);
    exec_list_add(&words, "%s", program);
    exec_list_add(&words, "state-dir=%s", state);
    for (const struct option_spec *spec = serve_options; spec->name; spec++)
        add_option(&words, options, spec->name);
    for (const char *const *name = serve_visit_options; *name; name++)
        add_option(&words, options, *name);

    execv(server, words.items);
    error_set(err, "%s: %s", server, strerror(errno));
    exec_list_free(&words);
    free(program);
    free(server);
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

static enum mode_outcome print(struct launch *launch, struct session *session,
                               const struct mode_printer *printer, struct error *err)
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
