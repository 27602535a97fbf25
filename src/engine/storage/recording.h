/* A recording is a game as its header and its inputs, with checks on the state along the way. */
#ifndef ENGINE_STORAGE_RECORDING_H
#define ENGINE_STORAGE_RECORDING_H

#include <stdint.h>
#include <stdio.h>

#include "base/input.h"
#include "engine/game.h"
#include "engine/storage/recording_header.h"

enum {
    RECORDING_MOST_HOURS = 48,
    RECORDING_MOST_TICKS = RECORDING_MOST_HOURS * 3600 * TICKS_PER_SECOND
};

/* A run is consecutive ticks with the same input. It begins where the run before ended. */
struct recording_run {
    int32_t last_tick; /* counted from 1 */
    uint32_t check;    /* see recording_check() */
    struct game_input input;
};

struct recording {
    char *path; /* that it was read from, or null */
    struct recording_header header;

    struct recording_run *runs;
    size_t run_count, run_capacity;

    bool has_end; /* a suspended game has none */
    int32_t end_tick;
    uint64_t end_hash;
};

void recording_free(struct recording *recording);

int32_t recording_ticks(const struct recording *recording);

/* Covers the input too, so that a change shows at once even where the game takes no notice. */
uint32_t recording_check(int32_t last_tick, struct game_input input, uint64_t state_hash);

/* Adds a run, after which the game's hash was `state_hash`. The recording now ends there. */
void recording_add(struct recording *recording, int32_t last_tick, struct game_input input,
                   uint64_t state_hash);

/* Takes a recording with or without its end. On failure there is nothing to free. */
bool recording_parse(struct recording *recording, const struct input *input, struct error *err);

/* The text of the runs from `first` on, after the header if that is 0. The caller frees it. */
char *recording_format_runs(const struct recording *recording, size_t first, size_t *size);

bool recording_save(const struct recording *recording, const char *path, struct error *err);

#endif
