/* The reader of recordings, and the first seconds of whatever it accepts. */
#include <stdint.h>

#include "engine/launch.h"
#include "engine/stored/playback.h"
#include "modes/centipede/mode.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void play_briefly(const struct recording *recording)
{
    struct options *options = launch_options(&centipede_mode);
    struct playback playback;
    struct match match;
    struct error err;
    if (playback_begin(&playback, &match, recording, &centipede_game, NULL, options, &err)) {
        playback_seek(&playback, &match, 300);
        playback_seek(&playback, &match, 10);
        playback_free(&playback);
        match_end(&match);
    }
    options_free(options);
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
