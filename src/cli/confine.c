#include "cli/confine.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/companion.h"
#include "base/folder.h"
#include "base/landlock.h"
#include "base/memory.h"
#include "base/sanitizer.h"
#include "engine/storage/roster.h"
#include "engine/storage/state_folder.h"

/* Frees `path`. A folder that cannot be made is reported when it is first needed. */
static void allow_path(const struct landlock *landlock, char *path, enum landlock_use use)
{
    struct error ignored;
    if (use == LANDLOCK_WRITE)
        folder_make(path, &ignored);
    landlock_allow(landlock, path, use);
    free(path);
}

static void allow_terminal_database(const struct landlock *landlock)
{
    static const char *const usual[] = {"/etc/terminfo", "/lib/terminfo", "/usr/lib/terminfo",
                                        "/usr/share/terminfo", "/usr/local/share/terminfo"};
    static const char *const variables[] = {"TERMINFO", "TERMINFO_DIRS"};
    for (size_t i = 0; i < COUNT_OF(usual); i++)
        landlock_allow(landlock, usual[i], LANDLOCK_READ);
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *value = getenv(variables[i]);
        char *list = memory_copy_string(value ? value : ""), *rest;
        for (char *path = strtok_r(list, ":", &rest); path; path = strtok_r(NULL, ":", &rest))
            landlock_allow(landlock, path, LANDLOCK_READ);
        free(list);
    }
}

/* The sanitizer looks for leaks through /proc, and gcov writes its counts in the build folder. */
static void allow_tools(const struct landlock *landlock)
{
    if (HAS_ADDRESS_SANITIZER)
        landlock_allow(landlock, "/proc", LANDLOCK_READ);
    char *program = HAS_COVERAGE ? companion_own_path() : NULL;
    if (program) {
        *strrchr(program, '/') = '\0';
        allow_path(landlock, program, LANDLOCK_WRITE);
    }
}

bool confine_visit(const struct session *session, struct error *err)
{
    static const char *const shared[] = {"tables", "live"};
    static const char *const readable[] = {"players", "recordings", "scores", "scores.spare",
                                           "notices"};
    if (!session->is_kiosk)
        return error_set(err, "--confine is for a visit; add --kiosk");
    tzset(); /* now, while the time zone's file can still be read */

    const char *state = session->state_dir;
    struct landlock landlock = landlock_begin();
    allow_path(&landlock, state_folder_of_player(session, err), LANDLOCK_WRITE);
    if (session->player_name && roster_is_guest(session->player_name))
        allow_path(&landlock, folder_path(state, "players/" ROSTER_GUEST), LANDLOCK_WRITE);
    for (size_t i = 0; i < COUNT_OF(shared); i++)
        allow_path(&landlock, folder_path(state, "%s", shared[i]), LANDLOCK_WRITE);
    for (size_t i = 0; i < COUNT_OF(readable); i++)
        allow_path(&landlock, folder_path(state, "%s", readable[i]), LANDLOCK_READ);
    allow_terminal_database(&landlock);
    allow_tools(&landlock);
    return landlock_enforce(&landlock, err);
}
