#include "modes/modes.h"

#include <string.h>

#include "modes/centipede/mode.h"
#include "modes/hoop/mode.h"
#include "modes/maze/mode.h"
#include "modes/replay/mode.h"
#include "modes/roll/mode.h"
#include "modes/route/mode.h"
#include "modes/scores/mode.h"

const struct mode *const modes[] = {
    &centipede_mode, &maze_mode,   &roll_mode,   &route_mode,
    &hoop_mode,      &replay_mode, &scores_mode, NULL,
};

const struct mode *mode_find(const char *name)
{
    for (const struct mode *const *mode = modes; *mode; mode++)
        if (strcmp((*mode)->name, name) == 0)
            return *mode;
    return NULL;
}
