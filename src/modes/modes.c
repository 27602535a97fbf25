#include "modes/modes.h"

#include "engine/launch.h"
#include "modes/centipede/mode.h"
#include "modes/daily/mode.h"
#include "modes/hoop/mode.h"
#include "modes/marble/mode.h"
#include "modes/maze/mode.h"
#include "modes/race/mode.h"
#include "modes/replay/mode.h"
#include "modes/roll/mode.h"
#include "modes/route/mode.h"
#include "modes/scores/mode.h"
#include "modes/serve/mode.h"
#include "modes/watch/mode.h"
#include "modes/who/mode.h"

const struct mode *const modes[] = {
    &centipede_mode, &daily_mode, &race_mode,   &watch_mode,  &maze_mode, &roll_mode,  &route_mode,
    &marble_mode,    &hoop_mode,  &replay_mode, &scores_mode, &who_mode,  &serve_mode, NULL,
};

const struct mode *mode_find(const char *name)
{
    return launch_find_mode(modes, name);
}
