/* The reader of settings, and their use by every command. */
#include <stdint.h>
#include <stdlib.h>

#include "base/folder.h"
#include "engine/launch.h"
#include "engine/storage/settings.h"
#include "modes/menu/mode.h"
#include "modes/modes.h"
#include "support/fixture.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void write_settings(const uint8_t *data, size_t size)
{
    static const char *path;
    struct error err;
    if (!path)
        path = scratch_path("cellcade/settings");
    FILE *out = folder_make_parents(path, &err) ? fopen(path, "wb") : NULL;
    if (!out || fwrite(data, 1, size, out) != size || fclose(out) != 0)
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    write_settings(data, size);
    struct session session = {0};
    struct options *general = launch_options(&menu_mode);
    settings_begin(&session, general, modes, false);
    for (const struct mode *const *mode = modes; *mode; mode++) {
        struct options *options = launch_options(*mode);
        settings_apply(&session, options);
        options_free(options);
    }
    settings_free(&session);
    options_free(general);
    return 0;
}
