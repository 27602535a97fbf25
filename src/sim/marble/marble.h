/*
 * The state of a marble: a ball, or a chain of balls joined by rods, on a height map. start.h makes
 * one, and step.h moves it. Forces and energies are per kilogram of one ball. The simulation uses
 * only the four operations and square roots, so a run is the same on every machine. docs/physics.md
 * gives the equations.
 */
#ifndef SIM_MARBLE_MARBLE_H
#define SIM_MARBLE_MARBLE_H

#include <stdint.h>

#include "base/quaternion.h"
#include "sim/marble/world.h"

enum { MARBLE_MOST_BALLS = 100, MARBLE_MOST_CONTACTS = 10, MARBLE_GROUND = -1 };

enum marble_contact_mode { MARBLE_ROLL, MARBLE_SLIP, MARBLE_FLY, MARBLE_REST, MARBLE_MODE_COUNT };

enum marble_outcome {
    MARBLE_MOVING,
    MARBLE_AT_REST, /* until the push changes */
    MARBLE_OFF_MAP,
    MARBLE_NO_DATA,
    MARBLE_IN_WATER,
};

/* A place where a ball touches, or nearly touches, the ground or an earlier ball of the chain. */
struct marble_contact {
    int other;          /* MARBLE_GROUND, or the index of a ball */
    bool is_active;     /* it carries load, and the ball is not leaving it */
    struct vec2 at;     /* on the ground */
    struct vec3 normal; /* towards the ball's centre */
    double gap;         /* negative for an overlap */

    /* The forces of the last impulse step, which are the first guess for the next. */
    double load;
    struct vec3 friction, resistance;
};

struct marble_ball {
    enum marble_contact_mode mode;
    double inertia; /* as a fraction of m r² */
    struct vec3 centre, velocity;
    struct vec3 spin; /* the radius times the angular velocity */
    struct quaternion attitude;
    struct vec3 normal; /* of the ground that it touches, or touched last */
    double rod;         /* length of the rod to the next ball */
    double tension;     /* in that rod, when the last step began */

    /* The rest is private to the simulation. */
    struct surface surface;
    struct vec3 slip_hint, roll_hint; /* the directions in which it would start from rest */
    struct vec3 searched_at;    /* the centre when the ground was last searched for contacts */
    double search_valid_within; /* how far it may go from there before the next search */
    int contact_count;
    struct marble_contact contacts[MARBLE_MOST_CONTACTS]; /* an active one is first */
};

/* The whole state: a copy carries on exactly as the original would. */
struct marble {
    const struct marble_world *world;
    double time;
    enum marble_outcome outcome;
    struct vec2 push; /* m/s², horizontal, through the first ball's centre */
    double lost;      /* to friction, resistance and impacts */
    double work;      /* done by the push */
    double impact;    /* the speed of approach, if the last step was an impact */

    /* Private to the simulation. */
    double ode_step, impulse_step; /* the length that each method will try next */
    double to_event;               /* an estimate of the time until the next change of mode */
    double excess_steps;           /* ODE steps tried, less a fair number for the progress made */
    double impulses_until;         /* the time up to which only impulse steps are taken */
    double still_for;              /* how long impulse steps have left it nearly still */

    int count;
    struct marble_ball balls[];
};

/* Release the copy with free(). */
struct marble *marble_copy(const struct marble *marble);

/* Overwrites `to`, which must have room for as many balls as `from` has. */
void marble_assign(struct marble *to, const struct marble *from);

static inline bool marble_is_lost(const struct marble *marble)
{
    return marble->outcome != MARBLE_MOVING && marble->outcome != MARBLE_AT_REST;
}

/* Whether a contact with the ground is active. It is then the first of the list. */
static inline bool marble_is_on_ground(const struct marble_ball *ball)
{
    return ball->contact_count > 0 && ball->contacts[0].is_active &&
           ball->contacts[0].other == MARBLE_GROUND;
}

/* The place of a ball on the map: its contact, or in flight the point below its centre. */
struct vec2 marble_place(const struct marble_ball *ball);

/* rad/s about the ball's `normal`. */
double marble_twist(const struct marble *marble, int index);

struct marble_energy {
    double potential, translational, rotational;
};

struct marble_energy marble_ball_energy(const struct marble *marble, int index);
double marble_kinetic_energy(const struct marble *marble);
double marble_total_energy(const struct marble *marble);

/* Adds the motion of every ball to a hash. Recordings hold it. */
uint64_t marble_hash(uint64_t hash, const struct marble *marble);

/* What would end the run if a ball were here, or MARBLE_MOVING. */
enum marble_outcome marble_hazard(const struct marble_world *world, struct vec2 place,
                                  double centre_height);

#endif
