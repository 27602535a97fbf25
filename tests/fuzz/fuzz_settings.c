/* The reader of settings, and their use by every command. */
#include <stdint.h>

#include "engine/launch.h"
#include "engine/storage/settings.h"
#include "modes/menu/mode.h"
#include "modes/modes.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct input input = input_from_memory("fuzz", data, size);
    struct session session = {0};
    struct error err;

    /* A kiosk visitor with no name has no file of their own to read. */
    struct options *general = launch_options(&menu_mode);
    options_set(general, "kiosk", "on", FROM_USER, &err);
    settings_begin(&session, general, modes, false);
    settings_parse(session.settings, &input, &err);
    for (const struct mode *const *mode = modes; *mode; mode++) {
        struct options *options = launch_options(*mode);
        settings_apply(&session, options);
        options_free(options);
    }
    settings_free(&session);
    options_free(general);
    input_free(&input);
    return 0;
}
