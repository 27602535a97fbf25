/* What a level and the options make of the rules of the roll's two games. */
#ifndef MODES_ROLL_GAME_RULES_H
#define MODES_ROLL_GAME_RULES_H

#include "modes/roll/setup.h"
#include "sim/roll/dive.h"
#include "sim/roll/parking.h"

/* Makes up a goal and an energy budget if the options give none. */
struct parking_rules roll_parking_rules(const struct roll_setup *setup,
                                        const struct options *options);

/* Without a goal, the finish is the right end, or some hills along a sine. */
struct dive_rules roll_dive_rules(const struct roll_setup *setup, const struct options *options);

/* Whether the user has set any of the roll's own options over what the level says. */
bool roll_level_is_altered(const struct options *options);

/* A hash of everything that makes a game harder or easier, including `numbers`, which are its own
 * rules. */
uint64_t roll_hash_conditions(const struct roll_trial *trial, const double *numbers, size_t count);

#endif
