/* Makes hills for the diving game, which the study can roll on too. */
#ifndef MODES_ROLL_GENERATE_H
#define MODES_ROLL_GENERATE_H

#include <stdint.h>

#include "base/input.h"

enum { ROLL_MOST_GENERATED_HILLS = 60 };

/* The text of a level, for input_free(). A seed gives the same one on every machine. */
struct input roll_generate(uint64_t seed, int hills);

#endif
