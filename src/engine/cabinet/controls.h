/* Turns keys and the mouse into steering: taps, runs, keys that are truly held, and a pointer. */
#ifndef ENGINE_CABINET_CONTROLS_H
#define ENGINE_CABINET_CONTROLS_H

#include "engine/event.h"
#include "engine/game.h"
#include "engine/session.h"

enum control {
    CONTROL_NONE,
    CONTROL_LEFT,
    CONTROL_RIGHT,
    CONTROL_UP,
    CONTROL_DOWN,
    CONTROL_FIRE,
    CONTROL_COUNT
};

/* The settings that hold the player's own key for each control. */
extern const char *const control_key_names[CONTROL_COUNT];

struct controls {
    uint32_t own_keys[CONTROL_COUNT];
    bool runs_without_shift;
    bool uses_mouse;
    bool autofire;

    struct {
        bool is_down[CONTROL_COUNT];
        struct point latest; /* on each axis, the way that wins if both are down */
        enum control run;
        bool button_is_down;
        int fire_ticks;
        struct steering steering;
    } now;
};

/* As the settings have them. */
struct controls controls_new(const struct session *session);

/* What a key stands for, whether pressed or released. */
enum control controls_meaning(const struct controls *controls, const struct event *event);

/* Give it every event of play, since any key ends a run. True if the event was a control. */
bool controls_handle(struct controls *controls, const struct event *event);

/* Forgets all that is held or running. */
void controls_release(struct controls *controls);

/* The input for one tick. `screen` is as the game was last drawn. */
struct game_input controls_input(struct controls *controls, const struct game *game,
                                 const void *state, struct point screen);

#endif
