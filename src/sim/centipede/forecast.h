/* Where the creatures will be if nothing is shot and nothing random happens. */
#ifndef SIM_CENTIPEDE_FORECAST_H
#define SIM_CENTIPEDE_FORECAST_H

#include "sim/centipede/creatures.h"

enum { FORECAST_TICKS = 32 };

struct forecast {
    struct forecast_frame {
        int count;
        struct creature creatures[MAX_CREATURES];
    } frames[FORECAST_TICKS]; /* frame 0 is the end of the next tick */
};

void forecast_make(struct forecast *forecast, const struct centipede *game);

#endif
