#include "term/keyboard.h"

#include "base/memory.h"

/* As xterm and kitty number them. */
enum { MOD_SHIFT = 1, MOD_CONTROL = 4, MOD_CAPS_LOCK = 64, MOD_NUM_LOCK = 128 };
enum { ACTION_REPEAT = 2, ACTION_RELEASE = 3 };
enum { MODIFIED_KEY = 27 }; /* CSI 27 ; modifiers ; character ~ */

/* The fields of win32-input-mode, the bits of its state, and its virtual key codes. */
enum { WIN32_KEY, WIN32_SCAN_CODE, WIN32_CHARACTER, WIN32_IS_DOWN, WIN32_STATE };
enum { WIN32_ALT = 0x03, WIN32_CONTROL = 0x0c, WIN32_SHIFT = 0x10, WIN32_CAPS_LOCK = 0x80 };
enum { WIN32_KEYPAD_CENTRE = 0x0c, WIN32_PAGE_UP = 0x21 };

static const struct event nothing = {.kind = EVENT_KEY};

static bool is_capital(uint32_t key)
{
    return event_small_letter(key) != key;
}

static bool is_lower_case(uint32_t key)
{
    return key >= 'a' && key <= 'z';
}

static bool is_text(uint32_t key)
{
    return key >= ' ' && key != KEY_CODE_BACKSPACE && key < KEY_CODE_UP;
}

static uint32_t key_of_character(uint32_t character)
{
    return character == '\n' ? KEY_CODE_ENTER : character == '\b' ? KEY_CODE_BACKSPACE : character;
}

static struct event press(const struct keyboard *keyboard, uint32_t key, bool shift)
{
    return (struct event){
        .kind = EVENT_KEY,
        .key = key,
        .shift = shift,
        .caps_lock = keyboard->caps_lock,
        .will_release = keyboard->reports_releases &&
                        (key >= KEY_CODE_UP || (keyboard->reports_text_releases && is_text(key))),
    };
}

struct event keyboard_plain(struct keyboard *keyboard, uint32_t key)
{
    keyboard->repeating_key = 0;
    struct event event = press(keyboard, key_of_character(key), false);
    event.caps_lock |= keyboard->reports_shift && is_capital(key);
    event.shift = is_capital(key) && !event.caps_lock;
    return event;
}

static uint32_t modifiers(const struct parser_sequence *sequence)
{
    return sequence->numbers[1][0] > 0 ? sequence->numbers[1][0] - 1 : 0;
}

/* A key whose second field is `modifiers : action`. */
static struct event modified_key(struct keyboard *keyboard, const struct parser_sequence *sequence,
                                 uint32_t key)
{
    const uint32_t action = sequence->numbers[1][1];
    keyboard->caps_lock = modifiers(sequence) & MOD_CAPS_LOCK;
    struct event event = press(keyboard, key, modifiers(sequence) & MOD_SHIFT);
    event.kind = action == ACTION_RELEASE ? EVENT_KEY_RELEASE : EVENT_KEY;
    event.is_repeat = action == ACTION_REPEAT;
    return event;
}

/* The code for Ctrl with a key, or 0. It goes by the place of the key, so that Ctrl-C works in
 * every layout. */
static uint32_t control_code(uint32_t key)
{
    key = event_base_key(key);
    return is_lower_case(key) || key == '\\' ? CONTROL(key) : 0;
}

/* Kitty numbers keys without a character in the Private Use Area. Those that we do not use give 0.
 */
static uint32_t kitty_key(uint32_t code)
{
    enum { PRIVATE_FIRST = 0xe000, PRIVATE_LAST = 0xf8ff, KEYPAD_0 = 57399, KEYPAD_BEGIN = 57427 };
    static const char keypad_text[] = "0123456789./*-+\r=,";
    static const uint32_t keypad_moves[] = {KEY_CODE_LEFT, KEY_CODE_RIGHT,   KEY_CODE_UP,
                                            KEY_CODE_DOWN, KEY_CODE_PAGE_UP, KEY_CODE_PAGE_DOWN,
                                            KEY_CODE_HOME, KEY_CODE_END};
    if (code < PRIVATE_FIRST || code > PRIVATE_LAST)
        return code < KEY_CODE_UP ? code : 0;
    if (code == KEYPAD_BEGIN)
        return '5';
    if (code - KEYPAD_0 < sizeof keypad_text - 1)
        return (uint32_t)keypad_text[code - KEYPAD_0];
    const uint32_t move = code - KEYPAD_0 - (uint32_t)(sizeof keypad_text - 1);
    return move < COUNT_OF(keypad_moves) ? keypad_moves[move] : 0;
}

/* CSI code : shifted : base-layout ; modifiers : action u */
static struct event kitty_event(struct keyboard *keyboard, const struct parser_sequence *sequence)
{
    const uint32_t *codes = sequence->numbers[0];
    const uint32_t held = modifiers(sequence);
    uint32_t key = kitty_key(codes[0]);
    if (!is_lower_case(key) && (held & MOD_SHIFT) && codes[1] != 0)
        key = kitty_key(codes[1]);

    /* A release counts whatever modifiers are held by now, or the key would stay down. */
    if (sequence->numbers[1][1] == ACTION_RELEASE) {
        keyboard->reports_text_releases |= is_text(key) && !(held & MOD_CONTROL);
        return modified_key(keyboard, sequence, event_small_letter(key));
    }
    if (held & ~(uint32_t)(MOD_SHIFT | MOD_CONTROL | MOD_CAPS_LOCK | MOD_NUM_LOCK))
        return nothing;
    if (held & MOD_CONTROL)
        key = control_code(key > 0x7f && codes[2] ? codes[2] : key);
    else if (is_lower_case(key) && !(held & MOD_SHIFT) != !(held & MOD_CAPS_LOCK))
        key -= 'a' - 'A';
    return modified_key(keyboard, sequence, key);
}

static uint32_t win32_key(const struct parser_sequence *sequence)
{
    static const uint32_t moves[] = {KEY_CODE_PAGE_UP, KEY_CODE_PAGE_DOWN, KEY_CODE_END,
                                     KEY_CODE_HOME,    KEY_CODE_LEFT,      KEY_CODE_UP,
                                     KEY_CODE_RIGHT,   KEY_CODE_DOWN};
    const uint32_t code = sequence->numbers[WIN32_KEY][0];
    const uint32_t character = sequence->numbers[WIN32_CHARACTER][0];
    if (code - WIN32_PAGE_UP < COUNT_OF(moves))
        return moves[code - WIN32_PAGE_UP];
    if (code == WIN32_KEYPAD_CENTRE)
        return '5';
    /* A release may carry no character, or the control code of a Ctrl that came later. */
    if (!sequence->numbers[WIN32_IS_DOWN][0] && character < ' ' && code >= ' ' && code <= 'Z')
        return code;
    return character < 0xd800 ? key_of_character(character) : 0;
}

/* CSI virtual-key ; scan-code ; character ; down ; state ; count _ */
static struct event win32_event(struct keyboard *keyboard, const struct parser_sequence *sequence)
{
    const uint32_t code = sequence->numbers[WIN32_KEY][0];
    const uint32_t state = sequence->numbers[WIN32_STATE][0];
    struct event event = {.kind = EVENT_KEY,
                          .key = win32_key(sequence),
                          .shift = state & WIN32_SHIFT,
                          .caps_lock = state & WIN32_CAPS_LOCK,
                          .is_repeat = code == keyboard->repeating_key,
                          .will_release = true};
    if (code == 0)
        return nothing;
    if (sequence->numbers[WIN32_IS_DOWN][0]) {
        keyboard->repeating_key = code;
        const bool is_alt = (state & WIN32_ALT) && !(state & WIN32_CONTROL); /* AltGr is both */
        return is_alt ? nothing : event;
    }
    if (event.is_repeat)
        keyboard->repeating_key = 0;
    event.kind = EVENT_KEY_RELEASE;
    event.key = event_small_letter(event.key);
    event.is_repeat = false;
    return event;
}

int keyboard_wrapped_byte(const struct parser_sequence *sequence)
{
    const uint32_t character = sequence->numbers[WIN32_CHARACTER][0];
    const bool is_wrapped = sequence->final == '_' && sequence->numbers[WIN32_KEY][0] == 0 &&
                            sequence->numbers[WIN32_IS_DOWN][0] && character < 0x80;
    return is_wrapped ? (int)character : -1;
}

/* CSI number ~ */
static struct event numbered_key(struct keyboard *keyboard, const struct parser_sequence *sequence)
{
    static const uint32_t keys[] = {
        [1] = KEY_CODE_HOME,      [4] = KEY_CODE_END,  [5] = KEY_CODE_PAGE_UP,
        [6] = KEY_CODE_PAGE_DOWN, [7] = KEY_CODE_HOME, [8] = KEY_CODE_END,
    };
    const uint32_t number = sequence->numbers[0][0], character = sequence->numbers[2][0];
    if (number != MODIFIED_KEY)
        return modified_key(keyboard, sequence, number < COUNT_OF(keys) ? keys[number] : 0);
    if (modifiers(sequence) & ~(uint32_t)(MOD_SHIFT | MOD_CONTROL) || character >= KEY_CODE_UP)
        return nothing;
    return modified_key(keyboard, sequence,
                        modifiers(sequence) & MOD_CONTROL ? control_code(character)
                                                          : key_of_character(character));
}

static struct event lettered_key(struct keyboard *keyboard, const struct parser_sequence *sequence,
                                 bool is_ss3)
{
    static const uint32_t keys_from_a[] = {
        KEY_CODE_UP, KEY_CODE_DOWN, KEY_CODE_RIGHT, KEY_CODE_LEFT, (uint32_t)'5', KEY_CODE_END,
        0,           KEY_CODE_HOME};
    const uint32_t final = sequence->final;
    if (sequence->numbers[0][0] > 1)
        return nothing;
    if (final - 'A' < COUNT_OF(keys_from_a))
        return modified_key(keyboard, sequence, keys_from_a[final - 'A']);
    if (final >= 'a' && final <= 'd') /* rxvt's Shift with an arrow */
        return press(keyboard, keys_from_a[final - 'a'], true);
    if (is_ss3 && (final == 'M' || (final >= 'j' && final <= 'y'))) /* the application keypad */
        return press(keyboard, final - 0x40, false);
    return final == 'Z' ? press(keyboard, KEY_CODE_TAB, true) : nothing;
}

struct event keyboard_sequence(struct keyboard *keyboard, const struct parser_sequence *sequence,
                               bool is_ss3)
{
    if (!is_ss3 && sequence->final == 'u')
        return kitty_event(keyboard, sequence);
    if (!is_ss3 && sequence->final == '_')
        return win32_event(keyboard, sequence);
    if (!is_ss3 && sequence->final == '~')
        return numbered_key(keyboard, sequence);
    return lettered_key(keyboard, sequence, is_ss3);
}
