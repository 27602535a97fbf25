/* A thin hoop rolling without slip on level ground. docs/physics.md has the equations. */
#ifndef SIM_HOOP_MODEL_H
#define SIM_HOOP_MODEL_H

#include <math.h>

#include "sim/hoop/bumps.h"

#define HOOP_FALLEN_LEAN (0.4 * M_PI) /* 72 degrees */

enum hoop_model {
    HOOP_FULL,  /* leans, rolls and steers */
    HOOP_PLANAR /* cannot steer, so its speed has no effect on its balance */
};

/* Mass, radius and gravity are positive. */
struct hoop {
    enum hoop_model model;
    double mass, radius, gravity;
    double resistance; /* rolling resistance, as a fraction of the weight */
    double yaw_drag;   /* N m s */
    struct hoop_bumps bumps;
};

enum { HOOP_STATE_SIZE = 8 };

union hoop_state {
    struct {
        double lean;      /* positive to the right */
        double lean_rate; /* angular velocity along the heading */
        double roll_rate; /* along the axle */
        double yaw_rate;  /* along the radius from the contact point to the centre */
        double heading;   /* positive to the left */
        double x, y;      /* of the contact point */
        double distance;  /* that the contact point has rolled, less any rolled backwards */
    };
    double all[HOOP_STATE_SIZE];
};

/* What stays constant during one step. */
struct hoop_inputs {
    double torque; /* about the heading, positive to the right */
    double push;   /* forward, through the centre */
    int direction; /* of rolling, which resistance opposes; 0 while resistance holds the hoop */
};

/* What the ground must supply, per unit mass. */
struct hoop_contact {
    double load;     /* negative where a real hoop would leave the ground */
    double friction; /* the size of the friction force */
};

/* m g R: the torque that would hold the hoop lying flat, and the controller's usual limit. */
double hoop_weight_torque(const struct hoop *hoop);

/* About the line along which it rolls. */
double hoop_lean_inertia(const struct hoop *hoop);

/* The rate, in 1/s, at which a small lean grows when the hoop stands still. */
double hoop_topple_rate(const struct hoop *hoop);

/* Above this speed the full model stays near upright unaided. */
double hoop_critical_speed(const struct hoop *hoop);

/* The righting torque per radian that steering gives at `speed`; zero in the planar model. */
double hoop_steering_stiffness(const struct hoop *hoop, double speed);

double hoop_speed(const struct hoop *hoop, const union hoop_state *state);
double hoop_energy(const struct hoop *hoop, const union hoop_state *state);

/* The forward force on the hoop, resistance apart. */
double hoop_drive(const struct hoop *hoop, const union hoop_state *state, double push);

/* The greatest force that rolling resistance can oppose. */
double hoop_resisting_force(const struct hoop *hoop);

struct hoop_contact hoop_contact(const struct hoop *hoop, const union hoop_state *state,
                                 const struct hoop_inputs *inputs);

/* An estimate, in 1/s, of the fastest rate at which the motion is changing. It is positive. */
double hoop_fastest_rate(const struct hoop *hoop, const union hoop_state *state,
                         const struct hoop_inputs *inputs);

/* One Runge-Kutta step, which should be short beside 1 / hoop_fastest_rate(). */
union hoop_state hoop_rk4_step(const struct hoop *hoop, const union hoop_state *state,
                               const struct hoop_inputs *inputs, double step);

#endif
