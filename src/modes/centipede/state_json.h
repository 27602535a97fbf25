/* What a program that plays Centipede is told: all that a person could see, and no more. */
#ifndef MODES_CENTIPEDE_STATE_JSON_H
#define MODES_CENTIPEDE_STATE_JSON_H

#include "engine/report.h"

/* `state` is a struct centipede. */
void centipede_write_state(const void *state, struct json *json);

#endif
