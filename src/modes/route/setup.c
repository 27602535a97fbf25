#include "modes/route/setup.h"

#include <stdlib.h>

#include "base/memory.h"
#include "modes/ground/ground.h"

struct route_setup *route_setup_read(const struct input *input, struct options *options,
                                     struct error *err)
{
    struct route_setup setup = {.name = input->name};
    if (!ground_read(&setup.file, input, options, NULL, err))
        return NULL;
    return memory_copy(&setup, 1, sizeof setup);
}

void route_setup_free(void *setup)
{
    height_file_free(&((struct route_setup *)setup)->file);
    free(setup);
}
