/*
 * A companion is a separate program of ours, such as a picture decoder or the SSH server. It links
 * a large library, so that cellcade itself need not load that library each time it starts.
 */
#ifndef BASE_COMPANION_H
#define BASE_COMPANION_H

#include "base/error.h"

enum companion {
    COMPANION_NONE,
    COMPANION_JPEG,
    COMPANION_GIF,
    COMPANION_WEBP,
    COMPANION_SVG,
    COMPANION_GEOTIFF,
    COMPANION_SERVER,
};

/*
 * For systems without /proc/self/exe: says where the running program is. `argv0` must stay valid.
 */
void companion_set_own_name(const char *argv0);

/*
 * The path of a companion, which the caller frees. It is looked for in $CELLCADE_LIBEXEC if that is
 * set; otherwise beside the running program, as in a build folder, and then where it is installed.
 * If there is none, the error names the package that a build needs in order to have it.
 */
char *companion_find(enum companion companion, struct error *err);

/*
 * Starts the companion at `path` with nothing to do, and fails if the system cannot load it. A
 * package may install a companion without its library, and the error then names the library's.
 */
bool companion_check_loads(enum companion companion, char *path, struct error *err);

/* The path of the running program, which the caller frees, or null if it is not known. */
char *companion_own_path(void);

#endif
