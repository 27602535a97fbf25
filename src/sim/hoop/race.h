/* The game: a hoop kept up by hand, against the scenario's controller on the same ground. */
#ifndef SIM_HOOP_RACE_H
#define SIM_HOOP_RACE_H

#include <stdbool.h>

#include "base/error.h"
#include "sim/hoop/run.h"

struct hoop_race {
    struct hoop_motion player; /* the race ends when this is over */
    struct hoop_run rival;     /* the scenario as it stands */
    double top_speed;          /* the hand cannot push a hoop that is going this fast */
    double side_torque;        /* the scenario's own */
};

bool hoop_race_start(struct hoop_race *race, const struct hoop_scenario *scenario,
                     struct error *err);
void hoop_race_free(struct hoop_race *race);

/* Runs on to `time` with the hand's `tilt` (to the right) and `push`, each from -1 to 1. */
void hoop_race_advance(struct hoop_race *race, double time, double tilt, double push);

/* How far each has come by now. */
double hoop_race_distance(const struct hoop_race *race);
double hoop_race_rival_distance(const struct hoop_race *race);

#endif
