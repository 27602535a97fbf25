#include "engine/runner/controls.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "engine/storage/settings.h"

/* With no release to go by, a press fires for long enough to catch a gun that is reloading. */
enum { FIRE_TICKS = 6 };

/* A finger that taps takes this long from one press to the next. */
enum { QUICKEST_TAP_TICKS = 7, SLOWEST_TAP_TICKS = 24 };

/*
 * Without a click, the mouse takes over when it has kept moving for a quarter of a second and gone
 * some columns, all at least half a second after the last key that steered.
 */
enum { GESTURE_TICKS = 15, GESTURE_GAP_TICKS = 12, GESTURE_COLS = 6, KEYBOARD_TICKS = 30 };

/* A key's action is a set of controls. */
enum {
    LEFT = 1 << CONTROL_LEFT,
    RIGHT = 1 << CONTROL_RIGHT,
    UP = 1 << CONTROL_UP,
    DOWN = 1 << CONTROL_DOWN,
    FIRE = 1 << CONTROL_FIRE,
};

const char *const control_key_names[CONTROL_COUNT] = {
    [CONTROL_LEFT] = "key-left", [CONTROL_RIGHT] = "key-right", [CONTROL_UP] = "key-up",
    [CONTROL_DOWN] = "key-down", [CONTROL_FIRE] = "key-fire",
};

const struct key_spec control_keys[] = {
    {"Left a h 4", LEFT, "left", NULL},
    {"Right d l 6", RIGHT, "right", NULL},
    {"Up w k 8", UP, "up", NULL},
    {"Down s j 2", DOWN, "down", NULL},
    {"7 9 1 3", 0, "diagonals, on the number pad", NULL},
    {"7 Home", LEFT | UP, NULL, NULL},
    {"9 PgUp", RIGHT | UP, NULL, NULL},
    {"1 End", LEFT | DOWN, NULL, NULL},
    {"3 PgDn", RIGHT | DOWN, NULL, NULL},
    {"Space 5 0", FIRE, "the button; also stops a run", NULL},
    {0},
};

static bool is_capital(uint32_t key)
{
    return event_small_letter(key) != key;
}

static bool is_latin_letter(uint32_t key)
{
    return key >= 'a' && key <= 'z';
}

static bool is_symbol(uint32_t key)
{
    return key > ' ' && key < KEY_CODE_UP && !is_latin_letter(key);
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
        controls.own_keys[control] =
            event_base_key(settings_key(session, control_key_names[control]));
    return controls;
}

/* `key` is a base key, or 0. */
static int action_of(const struct controls *controls, uint32_t key)
{
    if (!key)
        return 0;
    for (int control = CONTROL_LEFT; control < CONTROL_COUNT; control++)
        if (key == controls->own_keys[control])
            return 1 << control;
    return keys_action(control_keys, &(struct event){.kind = EVENT_KEY, .key = key});
}

static struct point direction_of(int action)
{
    return (struct point){!!(action & RIGHT) - !!(action & LEFT),
                          !!(action & UP) - !!(action & DOWN)};
}

enum control controls_meaning(const struct controls *controls, const struct event *event)
{
    const bool is_key = event->kind == EVENT_KEY || event->kind == EVENT_KEY_RELEASE;
    const int action = is_key ? action_of(controls, event_base_key(event->key)) : 0;
    for (enum control control = CONTROL_LEFT; control < CONTROL_COUNT; control++)
        if (action & 1 << control)
            return control;
    return CONTROL_NONE;
}

static bool is_holding(const struct controls *controls, uint32_t key)
{
    for (int control = CONTROL_LEFT; control < CONTROL_COUNT; control++)
        if (controls->now.holders[control] == key)
            return true;
    return false;
}

/*
 * A plain terminal sends the same capital for Shift and for Caps Lock. Nobody needs Shift for a
 * letter that does not steer, nor to start the same run three times, so either means Caps Lock.
 */
static void guess_caps_lock(struct controls *controls, const struct event *event)
{
    const uint32_t key = event_base_key(event->key);
    if (!is_capital(event->key) || event->will_release) {
        controls->suspects_caps_lock &= !is_latin_letter(key);
        controls->now.tapped_capitals = 0;
        return;
    }
    const int gap = controls->now.repeats.age;
    const bool is_tapped_again =
        key == controls->now.run_key && gap >= QUICKEST_TAP_TICKS && gap <= SLOWEST_TAP_TICKS;
    controls->now.tapped_capitals = is_tapped_again ? controls->now.tapped_capitals + 1 : 0;
    controls->suspects_caps_lock |= controls->now.tapped_capitals >= 2 || !action_of(controls, key);
}

static bool is_shifted(const struct controls *controls, const struct event *event)
{
    if (!is_capital(event->key) || event->caps_lock)
        return event->shift && !is_symbol(event_base_key(event->key));
    return !controls->suspects_caps_lock;
}

static void tap(struct controls *controls, struct point direction)
{
    controls->now.steering.taps.x += direction.x;
    controls->now.steering.taps.y += direction.y;
    controls->now.latest.x = direction.x ? direction.x : controls->now.latest.x;
    controls->now.latest.y = direction.y ? direction.y : controls->now.latest.y;
}

static bool handle_press(struct controls *controls, const struct event *event)
{
    const uint32_t key = event_base_key(event->key);
    const int action = action_of(controls, key);
    /* The repeats of a key that was already down are not "another key". */
    if (key && event->will_release && is_holding(controls, key) &&
        (event->is_repeat || !is_shifted(controls, event)))
        return true;

    guess_caps_lock(controls, event);
    const bool is_repeating = repeats_press(&controls->now.repeats, key);
    const struct point direction = direction_of(action);
    const bool shift = !(action & FIRE) && is_shifted(controls, event);
    const bool is_held = event->will_release && !shift;
    if (event->will_release)
        controls->now.repeats.hold_ticks = 0;
    controls->now.run_key = 0;
    for (int control = CONTROL_LEFT; control < CONTROL_COUNT; control++)
        if (action & 1 << control)
            controls->now.holders[control] = is_held ? key : 0;

    if (action & FIRE) {
        controls->now.fire_ticks = FIRE_TICKS;
    } else if (action) {
        controls->now.steering.is_pointing = controls->prefers_mouse = false;
        controls->now.keyboard_ticks = KEYBOARD_TICKS;
        /* A held key taps too, or one released before the next tick would do nothing. */
        if (!is_held && shift != controls->runs_without_shift)
            controls->now.run_key = key;
        else if (is_held || !is_repeating)
            tap(controls, direction);
    }
    return action != 0;
}

/* A symbol's release may be reported as another symbol, if Shift changed while it was down. */
static void handle_release(struct controls *controls, const struct event *event)
{
    const uint32_t key = event_base_key(event->key);
    const bool is_unmatched = is_symbol(key) && !is_holding(controls, key);
    for (int control = CONTROL_LEFT; control < CONTROL_COUNT; control++) {
        uint32_t *holder = &controls->now.holders[control];
        if (*holder == key || (is_unmatched && is_symbol(*holder)))
            *holder = 0;
    }
    if (controls->now.repeats.key == key)
        controls->now.repeats = (struct repeats){0};
    /* Only now does kitty say that the capital which began a run was not shifted. */
    if (controls->now.run_key == key && is_latin_letter(key) && event->caps_lock && !event->shift)
        controls->now.run_key = 0;
}

static bool mouse_is_deliberate(struct controls *controls, const struct event *event)
{
    struct mouse_gesture *gesture = &controls->now.gesture;
    if (controls->prefers_mouse || event->button != BUTTON_NONE)
        return true;
    if (gesture->ticks_left == 0 || controls->now.keyboard_ticks > 0)
        *gesture = (struct mouse_gesture){.start = event->cell};
    gesture->ticks_left = GESTURE_GAP_TICKS;
    const int cols =
        abs(event->cell.x - gesture->start.x) + 2 * abs(event->cell.y - gesture->start.y);
    return gesture->ticks >= GESTURE_TICKS && cols >= GESTURE_COLS;
}

static bool handle_mouse(struct controls *controls, const struct event *event)
{
    if (!controls->uses_mouse || event->button == WHEEL_UP || event->button == WHEEL_DOWN)
        return false;
    controls->now.button_is_down =
        event->kind != EVENT_MOUSE_RELEASE && event->button == BUTTON_LEFT;
    if (event->kind == EVENT_MOUSE_PRESS && event->button == BUTTON_LEFT)
        controls->now.fire_ticks = FIRE_TICKS;
    if (mouse_is_deliberate(controls, event)) {
        controls->now.run_key = 0;
        controls->now.steering.is_pointing = controls->prefers_mouse = true;
        controls->now.steering.pointer = event->cell;
    }
    return true;
}

bool controls_handle(struct controls *controls, const struct event *event)
{
    switch (event->kind) {
    case EVENT_KEY:
        return handle_press(controls, event);
    case EVENT_KEY_RELEASE:
        handle_release(controls, event);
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

static void count_tick(struct controls *controls)
{
    const struct point held = controls->now.steering.held;
    struct mouse_gesture *gesture = &controls->now.gesture;
    repeats_tick(&controls->now.repeats);
    controls->now.steering.taps = (struct point){0, 0};
    controls->now.fire_ticks = max_int(controls->now.fire_ticks - 1, 0);
    controls->now.keyboard_ticks = (held.x || held.y) && !controls->now.run_key
                                       ? KEYBOARD_TICKS
                                       : max_int(controls->now.keyboard_ticks - 1, 0);
    gesture->ticks_left = max_int(gesture->ticks_left - 1, 0);
    gesture->ticks = min_int(gesture->ticks + 1, GESTURE_TICKS);
}

struct game_input controls_input(struct controls *controls, const struct game *game,
                                 const void *state, struct point screen)
{
    int down = action_of(controls, repeats_held_key(&controls->now.repeats));
    for (int control = CONTROL_LEFT; control < CONTROL_COUNT; control++)
        down |= controls->now.holders[control] ? 1 << control : 0;
    const struct point run = direction_of(action_of(controls, controls->now.run_key));
    const struct point latest = controls->now.latest;
    struct game_steering *steering = &controls->now.steering;
    steering->held.x = held_on_axis(down & LEFT, down & RIGHT, latest.x, run.x);
    steering->held.y = held_on_axis(down & DOWN, down & UP, latest.y, run.y);
    steering->fire = (game->has_autofire && controls->autofire) || (down & FIRE) ||
                     controls->now.button_is_down || controls->now.fire_ticks > 0;
    steering->screen = screen;

    const struct game_input input = game->steer(state, steering);
    count_tick(controls);
    return input;
}

const char *controls_prompt(const struct controls *controls, const struct session *session)
{
    if (session->terminal.reports_releases)
        return "hold {arrows wasd hjkl} to move, two at once   {space} fire";
    return controls->runs_without_shift
               ? "{arrows wasd hjkl} run   with {Shift} step   {space} stop, fire"
               : "tap {arrows wasd hjkl} to step   {Shift} runs   {space} stop, fire";
}
