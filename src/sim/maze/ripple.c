#include "sim/maze/ripple.h"

#include "base/bits.h"
#include "sim/maze/query.h"

static void reserve(struct ripple *ripple, size_t count)
{
    if (count <= ripple->capacity)
        return;
    ripple->ring = memory_reserve(ripple->ring, &ripple->capacity, count, sizeof *ripple->ring);
    ripple->spare = memory_resize(ripple->spare, ripple->capacity, sizeof *ripple->spare);
}

void ripple_start(struct ripple *ripple, struct grid *dry, uint32_t source)
{
    reserve(ripple, 1);
    ripple->ring[0] = source;
    ripple->count = 1;
    bits_clear(dry->words, source);
}

/* Adds the cell to the ring if it is dry. A branch here would be mispredicted all through a maze.
 */
static inline uint32_t *wet(uint32_t *end, uint64_t *dry, uint32_t cell)
{
    *end = cell;
    end += bits_test(dry, cell);
    bits_clear(dry, cell);
    return end;
}

bool ripple_spread(struct ripple *ripple, struct grid *dry)
{
    reserve(ripple, 4 * ripple->count);

    const uint32_t pitch = cell_pitch(dry);
    const size_t count = ripple->count;
    uint32_t *const ring = ripple->ring, *const next = ripple->spare, *end = next;
    uint64_t *const words = dry->words;
    for (size_t i = 0; i < count; i++) {
        const uint32_t cell = ring[i];
        end = wet(end, words, cell - pitch);
        end = wet(end, words, cell - 1);
        end = wet(end, words, cell + 1);
        end = wet(end, words, cell + pitch);
    }
    if (end == next)
        return false;
    *ripple = (struct ripple){next, ring, (size_t)(end - next), ripple->capacity};
    return true;
}

void ripple_free(struct ripple *ripple)
{
    free(ripple->ring);
    free(ripple->spare);
    *ripple = (struct ripple){0};
}
