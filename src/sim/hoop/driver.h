/* A driver for the slalom, who aims at the middle of every gate. */
#ifndef SIM_HOOP_DRIVER_H
#define SIM_HOOP_DRIVER_H

#include "sim/hoop/slalom.h"

/* The next place to pass through: a gate, the side of a stone, or the middle of the finish. */
struct road_mark driver_aim(const struct slalom *slalom);

/* Whether the hoop must brake now to hold a bend that is coming. */
bool driver_must_brake(const struct slalom *slalom);

struct slalom_hand driver_hand(const struct slalom *slalom);

/* The driver's whole run. */
struct slalom driver_run(const struct slalom_rules *rules);

#endif
