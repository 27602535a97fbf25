/* The round bodies that can roll, which differ only in their moment of inertia. */
#ifndef SIM_ROLL_BODY_H
#define SIM_ROLL_BODY_H

enum roll_body { BODY_BALL, BODY_CYLINDER, BODY_SHELL, BODY_RING, BODY_COUNT };

/* In the order of the enum, and then a null, so that it can be an option's choices. */
extern const char *const roll_body_names[];

/* The moment of inertia as a fraction of m r². */
double body_inertia(enum roll_body body);

#endif
