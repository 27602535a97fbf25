/*
 * On an arc, a ball that speeds up with all the acceleration left over from turning obeys
 * v' = a sqrt(1 - (v/V)^4), where V is the most that the bend allows. So v/V is the lemniscate sine
 * of the phase a t / V. The ball is at rest at phase 0, and has V once it has turned by pi/4. At
 * negative phases it is braking towards that rest.
 */
#ifndef SIM_BOARD_LEMNISCATE_H
#define SIM_BOARD_LEMNISCATE_H

struct lemniscate {
    double speed;       /* over V */
    double accel_along; /* the size of the acceleration along the arc, over a */
    double turn;        /* radians turned since phase 0 */
};

struct lemniscate lemniscate_at(double phase);

/* The phase at which the ball has turned that far, from -pi/4 to pi/4. */
double lemniscate_phase(double turn);

#endif
