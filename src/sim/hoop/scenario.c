#include "sim/hoop/scenario.h"

struct hoop_scenario hoop_scenario_default(void)
{
    return (struct hoop_scenario){
        .hoop = {.model = HOOP_FULL,
                 .mass = 0.5,
                 .radius = 0.3,
                 .gravity = 9.8,
                 .ground = {.spacing = 0.5, .seed = 1}},
        .period = 0.01,
        .lean = 0.05,
        .friction = 1.0,
        .duration = 20.0,
    };
}
