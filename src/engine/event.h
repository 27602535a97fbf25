/* Keys, mouse events and interruptions, as the terminal layer passes them to a scene. */
#ifndef ENGINE_EVENT_H
#define ENGINE_EVENT_H

#include <stdbool.h>
#include <stdint.h>

#include "base/vec2.h"

/* Other keys are the character that they type. */
enum key {
    KEY_CODE_TAB = '\t',
    KEY_CODE_ENTER = '\r',
    KEY_CODE_ESCAPE = 0x1b,
    KEY_CODE_BACKSPACE = 0x7f,
    KEY_CODE_UP = 0x110000,
    KEY_CODE_DOWN,
    KEY_CODE_LEFT,
    KEY_CODE_RIGHT,
    KEY_CODE_HOME,
    KEY_CODE_END,
    KEY_CODE_PAGE_UP,
    KEY_CODE_PAGE_DOWN
};

enum event_kind {
    EVENT_KEY,         /* a press, or a repeat */
    EVENT_KEY_RELEASE, /* only some terminals report them; always in lower case */
    EVENT_MOUSE_MOVE,  /* with `button` held, or none */
    EVENT_MOUSE_PRESS,
    EVENT_MOUSE_RELEASE,
    EVENT_INTERRUPTED /* focus was lost, the link stalled or the program was stopped: pause */
};

enum mouse_button { BUTTON_NONE, BUTTON_LEFT, BUTTON_MIDDLE, BUTTON_RIGHT, WHEEL_UP, WHEEL_DOWN };

struct event {
    enum event_kind kind;
    uint32_t key;
    bool shift;        /* also set for any capital that is not known to be due to Caps Lock */
    bool caps_lock;    /* known to be on */
    bool is_repeat;    /* known to be one */
    bool will_release; /* this key's release will be reported */
    enum mouse_button button;
    struct point cell; /* of the mouse, from (0,0) */
};

/* The lower case of a Latin, Cyrillic or Greek capital. Any other key is returned as it is. */
uint32_t event_small_letter(uint32_t key);

/*
 * The key in lower case, with a Cyrillic or Greek letter replaced by what the same physical key
 * types on a US keyboard. Symbols are returned as they are.
 */
uint32_t event_base_key(uint32_t key);

#endif
