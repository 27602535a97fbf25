#include "sim/roll/body.h"

#include <stddef.h>

const char *const roll_body_names[] = {"ball", "cylinder", "shell", "ring", NULL};

double body_inertia(enum roll_body body)
{
    static const double inertias[BODY_COUNT] = {2.0 / 5.0, 1.0 / 2.0, 2.0 / 3.0, 1.0};
    return inertias[body];
}
