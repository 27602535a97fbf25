#include "modes/modes.h"

#include <string.h>

/* centipede */

#include "modes/maze/mode.h"

/* roll */

#include "modes/route/mode.h"

#include "modes/hoop/mode.h"

/* replay, scores */

const struct mode *const modes[] = {
    /* centipede */

    &maze_mode,

    /* roll */

    &route_mode,

    &hoop_mode,

    /* replay, scores */

    NULL,
};

const struct mode *mode_find(const char *name)
{
    for (const struct mode *const *mode = modes; *mode; mode++)
        if (strcmp((*mode)->name, name) == 0)
            return *mode;
    return NULL;
}
