#include "engine/runner/keyboard_source.h"

#include <stdlib.h>

#include "base/memory.h"

struct keyboard_source {
    struct source source;
    struct controls *controls;
    const struct point *screen;
};

/* Doing nothing is an input too, so the game never waits. */
static enum source_state poll_input(struct source *source, const struct match *match,
                                    struct error *err)
{
    (void)source;
    (void)match;
    (void)err;
    return SOURCE_READY;
}

static struct game_input take(struct source *source, const struct match *match)
{
    const struct keyboard_source *keyboard = (struct keyboard_source *)source;
    return controls_input(keyboard->controls, match->game, match->state, *keyboard->screen);
}

static void destroy(struct source *source)
{
    free(source);
}

struct source *keyboard_source_new(struct controls *controls, const struct point *screen)
{
    static const struct source_type type = {.poll = poll_input, .take = take, .destroy = destroy};
    const struct keyboard_source keyboard = {{.type = &type, .descriptor = -1}, controls, screen};
    return memory_copy(&keyboard, 1, sizeof keyboard);
}
