#include "engine/runner/repeats.h"

#include "base/maths.h"

enum {
    /* Keyboards repeat 10 to 40 times a second, after 0.15 to 1.1 s. */
    SLOWEST_REPEAT_TICKS = 6,
    SHORTEST_PAUSE_TICKS = 9,
    LONGEST_PAUSE_TICKS = 66,
    /* Even without that pause, so many quick presses in a row must be repeats. */
    SURE_COUNT = 4,
    /* A repeat may be this late, on a link with jitter, without stopping the gun. */
    GRACE_TICKS = 2,
    USUAL_REPEAT_TICKS = 2,
};

bool repeats_press(struct repeats *repeats, uint32_t key)
{
    const int gap = repeats->age;
    if (key != repeats->key ||
        gap > (repeats->was_held ? SHORTEST_PAUSE_TICKS - 1 : SLOWEST_REPEAT_TICKS)) {
        const bool is_pause =
            key == repeats->key && gap >= SHORTEST_PAUSE_TICKS && gap <= LONGEST_PAUSE_TICKS;
        *repeats = (struct repeats){.key = key, .had_pause = is_pause};
        return false;
    }
    /* Presses within one tick are taps that the link delivered together, unless the key is held. */
    if (gap == 0)
        return repeats->hold_ticks > 0;
    repeats->age = 0;
    repeats->quick_count = min_int(repeats->quick_count + 1, SURE_COUNT);
    repeats->was_held |=
        repeats->had_pause || (repeats->quick_count == SURE_COUNT && gap < SLOWEST_REPEAT_TICKS);
    if (repeats->was_held)
        repeats->hold_ticks = max_int(gap, USUAL_REPEAT_TICKS) + GRACE_TICKS;
    return repeats->was_held;
}

void repeats_tick(struct repeats *repeats)
{
    repeats->age = min_int(repeats->age + 1, LONGEST_PAUSE_TICKS + 1);
    repeats->hold_ticks = max_int(repeats->hold_ticks - 1, 0);
}

uint32_t repeats_held_key(const struct repeats *repeats)
{
    return repeats->hold_ticks > 0 ? repeats->key : 0;
}
