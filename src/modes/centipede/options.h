/* The options of `cellcade centipede`. */
#ifndef MODES_CENTIPEDE_OPTIONS_H
#define MODES_CENTIPEDE_OPTIONS_H

#include "engine/options.h"
#include "sim/centipede/state.h"

extern const struct option_spec centipede_options[];

/* The choices of --rules and --difficulty, indexed by the settings' `rules` and `hard`. */
extern const char *const centipede_rules_names[];
extern const char *const centipede_difficulty_names[];

struct centipede_settings centipede_settings_of(const struct options *options, int revision);

#endif
