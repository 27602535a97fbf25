/* Finding where a ball touches the ground and the other balls. */
#ifndef SIM_MARBLE_TOUCH_H
#define SIM_MARBLE_TOUCH_H

#include "sim/marble/marble.h"

/* What is not among a ball's touches is at least this many radii away from it. */
#define TOUCH_NEAR 0.5

/* Moves a touch of the ground downhill in distance, to where the ground is nearest the centre. */
void touch_follow_ground(struct marble_touch *touch, struct surface *surface, struct vec3 centre,
                         double radius);

/* Brings the touches that each ball has up to date with the centres, and looks for no others. */
void touch_follow(struct marble *marble);

/* Finds all that is near each ball. A touch that goes on keeps `holds` and its forces. */
void touch_find(struct marble *marble);

/* How fast the gap of one of a ball's touches widens. */
double touch_parting_speed(const struct marble *marble, int index,
                           const struct marble_touch *touch);

static inline bool touch_is_held(const struct marble_ball *ball)
{
    return ball->touch_count > 0 && ball->touches[0].holds &&
           ball->touches[0].other == MARBLE_GROUND;
}

#endif
