/* The balancing game: a hoop kept up by hand, against the scenario's controller. */
#ifndef SIM_HOOP_BALANCING_H
#define SIM_HOOP_BALANCING_H

#include <stdbool.h>

#include "base/error.h"
#include "sim/hoop/run.h"

struct hoop_balancing {
    struct hoop_motion player; /* the game ends when this is over */
    struct hoop_run rival;     /* the scenario as it stands */
    double top_speed;          /* the hand cannot push a hoop that is going this fast */
    double side_torque;        /* the scenario's own */
};

bool hoop_balancing_start(struct hoop_balancing *game, const struct hoop_scenario *scenario,
                          struct error *err);
void hoop_balancing_free(struct hoop_balancing *game);

/* Runs on to `time` with the hand's `tilt` (to the right) and `push`, each from -1 to 1. */
void hoop_balancing_advance(struct hoop_balancing *game, double time, double tilt, double push);

/* How far each has come by now. */
double hoop_balancing_distance(const struct hoop_balancing *game);
double hoop_balancing_rival_distance(const struct hoop_balancing *game);

#endif
