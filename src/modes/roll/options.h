/* The options of cellcade roll. */
#ifndef MODES_ROLL_OPTIONS_H
#define MODES_ROLL_OPTIONS_H

#include "engine/options.h"

/* The choices of --rules, --integrator and --view. */
enum roll_rules { ROLL_RULES_PARK, ROLL_RULES_DIVE };
enum roll_integrator { ROLL_RK4, ROLL_EULER };
enum roll_page {
    ROLL_PAGE_ALL,
    ROLL_PAGE_GROUND,
    ROLL_PAGE_ENERGY,
    ROLL_PAGE_DRIFT,
    ROLL_PAGE_COUNT
};

extern const struct option_spec roll_options[];

#endif
