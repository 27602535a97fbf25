/* The reader of hoop scenarios with their events and roads, and the first steps of whatever it
 * accepts. */
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include "engine/launch.h"
#include "modes/hoop/mode.h"
#include "modes/hoop/setup.h"
#include "sim/hoop/motion.h"
#include "sim/hoop/slalom_bot.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_first_steps(const struct hoop_scenario *scenario)
{
    struct hoop_motion motion = hoop_motion_start(scenario);
    for (int step = 0; step < 200 && !hoop_motion_is_over(&motion); step++)
        hoop_motion_step(&motion, INFINITY);
    if (!isfinite(hoop_energy(&scenario->hoop, &motion.state)) || !isfinite(motion.state.x) ||
        !isfinite(motion.pid.output))
        abort();
}

static void check_road(const struct road *road, const struct hoop_scenario *scenario)
{
    const struct slalom end =
        slalom_bot_run(&(struct slalom_rules){road, scenario->hoop, scenario->speed, .time = 5.0});
    if (!isfinite(end.along + end.offset + end.speed + end.time))
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct input input = input_from_memory("fuzz", data, size);
    struct options *options = launch_options(&hoop_mode);
    struct hoop_setup setup;
    struct error err;

    if (hoop_setup_read(&setup, &input, options, &err)) {
        const struct hoop_scenario scenario = hoop_setup_scenario(&setup, options);
        check_first_steps(&scenario);
        if (setup.road.stretch_count > 0)
            check_road(&setup.road, &scenario);
    }
    hoop_setup_free(&setup);
    options_free(options);
    input_free(&input);
    return 0;
}
