#include "modes/roll/generate.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/rng.h"

enum { LINE_BYTES = 24, HEAD_BYTES = 256 };

/*
 * Each hill is a long way down and a shorter way up, in whole metres. With slopes of at most 0.75
 * and 13 m between corners, the roundings always fit.
 */
struct input roll_generate(uint64_t seed, int hills)
{
    char text[HEAD_BYTES + 2 * LINE_BYTES * (ROLL_MOST_GENERATED_HILLS + 1)];
    struct rng rng = rng_seeded(seed);
    int x = 0, height = 10;
    int size = snprintf(text, HEAD_BYTES,
                        "# %d hills from seed %" PRIu64 "\nrules dive\nradius 0.5\nfriction 0.9\n"
                        "restitution 0\nresistance 0.025\ngravity 7\nstart 0\nspeed 2\n\n"
                        "x,height,radius\n-30,22\n-10,8,8\n0,7,8\n",
                        hills, seed);

    for (int i = 0; i < hills; i++) {
        const int valley = rng_below(&rng, 3);
        x += 20 + rng_below(&rng, 9);
        size += snprintf(text + size, LINE_BYTES, "%d,%d,14\n", x, valley);
        x += 14 + rng_below(&rng, 4);
        height = 8 + rng_below(&rng, 3);
        size += snprintf(text + size, LINE_BYTES, "%d,%d,7\n", x, height);
    }
    size += snprintf(text + size, LINE_BYTES, "%d,%d\n", x + 20, height - 2);
    return input_from_memory("generated", text, (size_t)size);
}
