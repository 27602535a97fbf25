#include "engine/cabinet/controls.h"

#include <string.h>

#include "engine/stored/settings.h"

/* With no release to go by, a press fires for long enough to catch a gun that is reloading. */
enum { FIRE_TICKS = 6 };

const char *const control_key_names[CONTROL_COUNT] = {
    [CONTROL_LEFT] = "key-left", [CONTROL_RIGHT] = "key-right", [CONTROL_UP] = "key-up",
    [CONTROL_DOWN] = "key-down", [CONTROL_FIRE] = "key-fire",
};

static const uint32_t usual_keys[CONTROL_COUNT][3] = {
    [CONTROL_LEFT] = {KEY_CODE_LEFT, 'a', 'h'}, [CONTROL_RIGHT] = {KEY_CODE_RIGHT, 'd', 'l'},
    [CONTROL_UP] = {KEY_CODE_UP, 'w', 'k'},     [CONTROL_DOWN] = {KEY_CODE_DOWN, 's', 'j'},
    [CONTROL_FIRE] = {' ', ' ', ' '},
};

static const struct point directions[CONTROL_COUNT] = {
    [CONTROL_LEFT] = {-1, 0},
    [CONTROL_RIGHT] = {1, 0},
    [CONTROL_UP] = {0, 1},
    [CONTROL_DOWN] = {0, -1},
};

static bool is_capital(uint32_t key)
{
    return key >= 'A' && key <= 'Z';
}

static uint32_t unshifted(uint32_t key)
{
    return is_capital(key) ? key - 'A' + 'a' : key;
}

struct controls controls_new(const struct session *session)
{
    const struct options *preferences = settings_preferences(session);
    struct controls controls = {
        .runs_without_shift = options_choice(preferences, "controls") == CONTROLS_RUN,
        .uses_mouse = options_flag(preferences, "mouse"),
        .autofire = options_flag(preferences, "autofire"),
    };
    for (int control = CONTROL_LEFT; control < CONTROL_COUNT; control++)
        controls.own_keys[control] = unshifted(settings_key(session, control_key_names[control]));
    return controls;
}

enum control controls_meaning(const struct controls *controls, const struct event *event)
{
    const uint32_t key = unshifted(event->key);
    if (!key || (event->kind != EVENT_KEY && event->kind != EVENT_KEY_RELEASE))
        return CONTROL_NONE;
    for (enum control control = CONTROL_LEFT; control < CONTROL_COUNT; control++)
        if (key == controls->own_keys[control])
            return control;
    for (enum control control = CONTROL_LEFT; control < CONTROL_COUNT; control++) {
        const uint32_t *usual = usual_keys[control];
        if (key == usual[0] || key == usual[1] || key == usual[2])
            return control;
    }
    return CONTROL_NONE;
}

static void press_direction(struct controls *controls, enum control control,
                            const struct event *event)
{
    const struct point direction = directions[control];
    const bool is_shifted = event->shift || is_capital(event->key);
    const bool is_held = event->will_release && !is_shifted;
    controls->now.steering.is_pointing = false;
    if (!is_held && is_shifted != controls->runs_without_shift) {
        controls->now.run = control;
        return;
    }

    /* A held key taps too, or one released before the next tick would do nothing. */
    if (!is_held || !controls->now.is_down[control]) {
        controls->now.steering.taps.x += direction.x;
        controls->now.steering.taps.y += direction.y;
        if (direction.x)
            controls->now.latest.x = direction.x;
        else
            controls->now.latest.y = direction.y;
    }
    controls->now.is_down[control] = is_held;
}

static bool handle_press(struct controls *controls, const struct event *event)
{
    const enum control control = controls_meaning(controls, event);
    /* The repeats of a key that was already down are not "another key". */
    if (event->is_repeat && controls->now.is_down[control])
        return true;
    controls->now.run = CONTROL_NONE;
    if (control == CONTROL_FIRE) {
        controls->now.fire_ticks = FIRE_TICKS;
        controls->now.is_down[control] = event->will_release;
    } else if (control != CONTROL_NONE) {
        press_direction(controls, control, event);
    }
    return control != CONTROL_NONE;
}

static bool handle_mouse(struct controls *controls, const struct event *event)
{
    if (!controls->uses_mouse || event->button == WHEEL_UP || event->button == WHEEL_DOWN)
        return false;
    controls->now.run = CONTROL_NONE;
    controls->now.steering.is_pointing = true;
    controls->now.steering.pointer = event->cell;
    controls->now.button_is_down =
        event->kind != EVENT_MOUSE_RELEASE && event->button == BUTTON_LEFT;
    if (event->kind == EVENT_MOUSE_PRESS && event->button == BUTTON_LEFT)
        controls->now.fire_ticks = FIRE_TICKS;
    return true;
}

bool controls_handle(struct controls *controls, const struct event *event)
{
    switch (event->kind) {
    case EVENT_KEY:
        return handle_press(controls, event);
    case EVENT_KEY_RELEASE:
        controls->now.is_down[controls_meaning(controls, event)] = false;
        return true;
    case EVENT_MOUSE_MOVE:
    case EVENT_MOUSE_PRESS:
    case EVENT_MOUSE_RELEASE:
        return handle_mouse(controls, event);
    default:
        return false;
    }
}

void controls_release(struct controls *controls)
{
    memset(&controls->now, 0, sizeof controls->now);
}

static int held_on_axis(bool less, bool more, int latest, int run)
{
    if (run)
        return run;
    return less && more ? latest : more - less;
}

struct game_input controls_input(struct controls *controls, const struct game *game,
                                 const void *state, struct point screen)
{
    const bool *is_down = controls->now.is_down;
    const struct point run = directions[controls->now.run], latest = controls->now.latest;
    struct steering *steering = &controls->now.steering;
    steering->held.x = held_on_axis(is_down[CONTROL_LEFT], is_down[CONTROL_RIGHT], latest.x, run.x);
    steering->held.y = held_on_axis(is_down[CONTROL_DOWN], is_down[CONTROL_UP], latest.y, run.y);
    steering->fire = (game->has_autofire && controls->autofire) || is_down[CONTROL_FIRE] ||
                     controls->now.button_is_down || controls->now.fire_ticks > 0;
    steering->screen = screen;

    const struct game_input input = game->steer(state, steering);
    steering->taps = (struct point){0, 0};
    if (controls->now.fire_ticks > 0)
        controls->now.fire_ticks--;
    return input;
}
