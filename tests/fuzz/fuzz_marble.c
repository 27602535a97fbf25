/* A marble's level, from its bytes to the first steps of a run on it; and a trained network. */
#include <assert.h>
#include <stdlib.h>

#include "engine/launch.h"
#include "formats/marble_network.h"
#include "modes/marble/mode.h"
#include "modes/marble/setup.h"
#include "sim/marble/step.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/* A long chain on a large map would make the fuzzer slow, and is no harder to read. */
enum { MOST_CELLS = 10000, MOST_LINKS = 4, STEPS = 5 };

static void take_first_steps(const struct marble_setup *setup, const struct options *options)
{
    const struct marble_physics physics = marble_setup_physics(options);
    struct marble_world world = marble_world_new(&setup->file.map, &physics, MARBLE_FINE);
    struct error err;
    struct marble *marble = marble_setup_balls(setup, &world, options, &err);
    for (int step = 0; marble && step < STEPS; step++) {
        marble_take_step(marble, 1.0);
        assert(isfinite(marble_total_energy(marble)));
    }
    free(marble);
    marble_world_free(&world);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct input input = input_from_memory("fuzz", bytes, size);
    struct options *options = launch_options(&marble_mode);
    struct error err;
    struct marble_network network;
    marble_network_read(&network, &input, &err);

    /* A TIFF file would only start the decoder, which is libtiff and another process. */
    const bool is_tiff = size > 0 && (bytes[0] == 'I' || bytes[0] == 'M');
    struct marble_setup *setup = is_tiff ? NULL : marble_setup_read(&input, options, &err);
    if (setup) {
        if (heightmap_count(&setup->file.map) <= MOST_CELLS &&
            options_integer(options, "links") <= MOST_LINKS)
            take_first_steps(setup, options);
        marble_setup_free(setup);
    }
    options_free(options);
    input_free(&input);
    return 0;
}
