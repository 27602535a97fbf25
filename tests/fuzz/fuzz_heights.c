/* Every form of height map, from its bytes to a map with a range of heights. */
#include <assert.h>

#include "engine/launch.h"
#include "modes/route/ground.h"
#include "modes/route/mode.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct input input = input_from_memory("fuzz", bytes, size);
    struct options *options = launch_options(&route_mode);
    struct error err;
    struct ground *ground = ground_load(&input, options, &err);
    if (ground) {
        assert(isfinite(ground->lowest) && isfinite(ground->highest));
        assert(ground->file.map.cell.x > 0.0 && ground->file.map.cell.y > 0.0);
        ground_free(ground);
    }
    options_free(options);
    input_free(&input);
    return 0;
}
