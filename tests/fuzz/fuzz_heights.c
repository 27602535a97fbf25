/* Every form of height map, from its bytes to a map with a range of heights. */
#include <assert.h>

#include "engine/launch.h"
#include "modes/route/mode.h"
#include "modes/route/setup.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct input input = input_from_memory("fuzz", bytes, size);
    struct options *options = launch_options(&route_mode);
    struct error err;
    struct route_setup *setup = route_setup_read(&input, options, &err);
    if (setup) {
        assert(isfinite(setup->file.lowest) && isfinite(setup->file.highest));
        assert(setup->file.map.cell.x > 0.0 && setup->file.map.cell.y > 0.0);
        route_setup_free(setup);
    }
    options_free(options);
    input_free(&input);
    return 0;
}
