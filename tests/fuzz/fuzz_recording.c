/* The reader of recordings, and the first seconds of whatever it accepts. */
#include <stdint.h>

#include "engine/storage/playback.h"
#include "modes/modes.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void play_briefly(const struct recording *recording)
{
    struct match match;
    struct error err;
    if (!match_begin_recorded(&match, recording, mode_find(recording->header.game), &err))
        return;
    struct source *playback = playback_new(recording);
    source_seek(playback, &match, 300, &err);
    source_seek(playback, &match, 10, &err);
    source_free(playback);
    match_end(&match);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct input input = input_from_memory("fuzz", data, size);
    struct recording recording;
    struct error err;
    if (recording_parse(&recording, &input, &err))
        play_briefly(&recording);
    recording_free(&recording);
    input_free(&input);
    return 0;
}
