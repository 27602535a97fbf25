#include "sim/hoop/scenario.h"

struct hoop_scenario hoop_scenario_default(void)
{
    return (struct hoop_scenario){
        .hoop = {.model = HOOP_FULL,
                 .mass = 0.5,
                 .radius = 0.3,
                 .gravity = 9.8,
                 .bumps = {.spacing = 0.5, .seed = 1}},
        .period = 0.01,
        .lean = 0.05,
        .friction = 1.0,
        .duration = 20.0,
    };
}

double hoop_scenario_torque_limit(const struct hoop_scenario *scenario)
{
    return scenario->torque_limit > 0.0 ? scenario->torque_limit
                                        : hoop_weight_torque(&scenario->hoop);
}

double hoop_scenario_delay_samples(const struct hoop_scenario *scenario)
{
    /* 0.07 / 0.01 is a little over 7. */
    return ceil(scenario->delay / scenario->period * (1.0 - 1e-12));
}
