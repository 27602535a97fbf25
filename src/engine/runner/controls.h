/*
 * Turns keys and the mouse into steering. A tap moves one step. Most terminals do not report the
 * release of a key, so a shifted key starts a run, which goes on until the next key. Where releases
 * are reported, a key is simply held.
 */
#ifndef ENGINE_RUNNER_CONTROLS_H
#define ENGINE_RUNNER_CONTROLS_H

#include "engine/event.h"
#include "engine/game.h"
#include "engine/runner/repeats.h"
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

/* The usual keys, which every game has. */
extern const struct key_spec control_keys[];

/*
 * It owns no memory, so it can be copied. Its time advances by one tick at each controls_input().
 */
struct controls {
    uint32_t own_keys[CONTROL_COUNT];
    bool runs_without_shift;
    bool uses_mouse;
    bool autofire;

    bool suspects_caps_lock; /* a guess, for terminals that do not report it */
    bool prefers_mouse;      /* it was steering last, so after a pause any movement will do */

    struct {
        uint32_t holders[CONTROL_COUNT]; /* the key that holds each down until its release, or 0 */
        struct repeats repeats;
        struct point latest; /* on each axis, the way that wins if both are down */
        uint32_t run_key;
        int tapped_capitals; /* times in a row that the run's key was tapped again */
        bool button_is_down;
        int fire_ticks;
        int keyboard_ticks;    /* for which the mouse cannot take over without a click */
        struct mouse_gesture { /* a movement of the mouse while the keys are steering */
            struct point start;
            int ticks, ticks_left;
        } gesture;
        struct game_steering steering;
    } now;
};

/* As the settings have them. */
struct controls controls_new(const struct session *session);

/* What a key stands for, whether pressed or released. A diagonal gives its sideways half. */
enum control controls_meaning(const struct controls *controls, const struct event *event);

/* Give it every event of play, since any key ends a run. True if the event was a control. */
bool controls_handle(struct controls *controls, const struct event *event);

/* Forgets all that is held or running. */
void controls_release(struct controls *controls);

/* The input for one tick. `screen` is as the game was last drawn. */
struct game_input controls_input(struct controls *controls, const struct game *game,
                                 const void *state, struct point screen);

/* A prompt, for dialog_prompt(), that explains the best way to move on this terminal. */
const char *controls_prompt(const struct controls *controls, const struct session *session);

#endif
