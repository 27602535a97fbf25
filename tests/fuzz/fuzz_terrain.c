/* A level of the roll command, from its bytes to the first steps of a run on it. */
#include <assert.h>

#include "engine/launch.h"
#include "modes/roll/mode.h"
#include "modes/roll/setup.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct input input = input_from_memory("fuzz", bytes, size);
    struct options *options = launch_options(&roll_mode);
    struct error err;
    struct roll_setup *setup = roll_setup_read(&input, options, &err);

    if (setup) {
        const struct roll_trial trial = roll_setup_trial(setup, options);
        struct roll_ball ball = roll_ball_release(&trial.physics, &trial.release);
        for (int step = 0; step < 300 && ball.time < trial.time; step++) {
            roll_ball_step(&ball, &trial.physics, trial.time);
            assert(isfinite(roll_ball_total_energy(&ball, &trial.physics) + ball.lost));
        }
        roll_setup_free(setup);
    }
    options_free(options);
    input_free(&input);
    return 0;
}
