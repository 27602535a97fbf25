/*
 * Tells a held key from taps where the terminal reports no release. A held key is a press, a pause
 * of about half a second, and then presses faster than a finger can make them.
 */
#ifndef ENGINE_RUNNER_REPEATS_H
#define ENGINE_RUNNER_REPEATS_H

#include <stdbool.h>
#include <stdint.h>

/* Starts zeroed. Only the latest key repeats, so one of these serves the whole keyboard. */
struct repeats {
    uint32_t key;
    int age;         /* ticks since its last press */
    int quick_count; /* presses in a row that came at a repeat's pace */
    bool had_pause;  /* before those came a pause as long as a keyboard's repeat delay */
    bool was_held;   /* then a gap shorter than that delay is taken for network jitter */
    int hold_ticks;  /* for which it counts as held, unless it repeats again */
};

/* True if this press shows that the key is being held. */
bool repeats_press(struct repeats *repeats, uint32_t key);

void repeats_tick(struct repeats *repeats);

/* The key that is taken to be held, or 0. */
uint32_t repeats_held_key(const struct repeats *repeats);

#endif
