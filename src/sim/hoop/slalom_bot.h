/* The bot that plays the slalom. It aims at the middle of every gate. */
#ifndef SIM_HOOP_SLALOM_BOT_H
#define SIM_HOOP_SLALOM_BOT_H

#include "sim/hoop/slalom.h"

/* The next place to pass through: a gate, the side of a stone, or the middle of the finish. */
struct road_mark slalom_bot_aim(const struct slalom *slalom);

/* Whether the hoop must brake now to hold a bend that is coming. */
bool slalom_bot_must_brake(const struct slalom *slalom);

struct slalom_controls slalom_bot_controls(const struct slalom *slalom);

/* The state at the end of the bot's run. */
struct slalom slalom_bot_run(const struct slalom_rules *rules);

#endif
