/* A scene is whatever fills the screen and takes the keys: the menu, the runner, the viewer. */
#ifndef ENGINE_SCENE_H
#define ENGINE_SCENE_H

#include <stdbool.h>
#include <stdint.h>

#include "canvas/canvas.h"
#include "engine/event.h"

/* Times are microseconds on a steady clock. */
#define WAKE_NEVER INT64_MAX

enum mouse_use { MOUSE_UNUSED, MOUSE_BUTTONS /* clicks, drags and the wheel */, MOUSE_MOTION };

enum { SCENE_MOST_DESCRIPTORS = 4 };

struct scene;

/* Each turn of the loop handles the events that came, advances, and then may draw. */
struct scene_type {
    void (*handle)(struct scene *scene, const struct event *event, int64_t now_us);

    /* Catches up with the clock. Returns when it next needs to, or WAKE_NEVER. */
    int64_t (*advance)(struct scene *scene, int64_t now_us);

    /* The canvas comes blank, at any size. Frames may be skipped. */
    void (*draw)(struct scene *scene, struct canvas *canvas);

    /* This is also called on a signal or a lost terminal, so it saves what should be kept. */
    void (*destroy)(struct scene *scene);
};

/* The first member of each kind of scene. */
struct scene {
    const struct scene_type *type;
    bool is_done;
    bool is_live;       /* a game is being played, so a stalled link should interrupt it */
    bool rewinds;       /* it uses the session's `lag_us`, so the terminal should keep that exact */
    bool needs_no_keys; /* someone is being watched, so the visit is not idle */
    enum mouse_use mouse;

    /* Input on any of these, or its end, calls advance(), which must read it or drop the entry. */
    int descriptors[SCENE_MOST_DESCRIPTORS];
    int descriptor_count;
};

/* The advance() of a scene that only input changes. */
static inline int64_t scene_wait_for_input(struct scene *scene, int64_t now_us)
{
    (void)scene;
    (void)now_us;
    return WAKE_NEVER;
}

#endif
