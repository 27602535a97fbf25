#include "engine/unused_options.h"

#include <stdio.h>
#include <string.h>

/* The general options serve the session, and a game reads its recording's name only once it has
 * been started. */
static bool is_unused(const struct launch *launch, const struct option_spec *spec)
{
    return options_find(launch->given, spec->name) == spec &&
           options_source(launch->given, spec->name) == FROM_USER &&
           !options_was_read(launch->options, spec->name) &&
           !(launch_is_game(launch) && spec->kind == OPTION_PATH);
}

void unused_options_note(const struct launch *launch, struct error *notice)
{
    char names[400] = "";
    int count = 0;
    if (!launch->subject.study && !launch->subject.game)
        return;
    for (const struct option_spec *const *table = launch->mode->options; table && *table; table++) {
        for (const struct option_spec *spec = *table; spec->name; spec++) {
            const size_t length = strlen(names);
            if (is_unused(launch, spec))
                snprintf(names + length, sizeof names - length, "%s--%s", count++ > 0 ? ", " : "",
                         spec->name);
        }
    }
    if (count > 0)
        error_prefix(notice, "%s %s not apply here, and had no effect%s", names,
                     count > 1 ? "do" : "does", notice->message[0] ? "; " : "");
}
