#include "term/sequence.h"

#include "base/memory.h"

enum { MOD_SHIFT = 1, MOD_CONTROL = 4, MOD_CAPS_LOCK = 64, MOD_NUM_LOCK = 128 };
enum { ACTION_REPEAT = 2, ACTION_RELEASE = 3 };
enum { FLAG_EVENT_TYPES = 2 };
enum { PASTE_BEGIN = 200, PASTE_END = 201, MODE_SYNC = 2026 };

static const struct message nothing = {.kind = MESSAGE_NONE};

static struct message reply(enum message_kind kind)
{
    return (struct message){.kind = kind};
}

static struct message event_message(struct event event)
{
    return (struct message){.kind = MESSAGE_EVENT, .event = event};
}

static bool is_capital(uint32_t key)
{
    return key >= 'A' && key <= 'Z';
}

static bool is_small(uint32_t key)
{
    return key >= 'a' && key <= 'z';
}

static bool is_text(uint32_t key)
{
    return key >= ' ' && key != KEY_CODE_BACKSPACE && key < KEY_CODE_UP;
}

struct message sequence_plain_key(const struct decoder *decoder, uint32_t character)
{
    if (character == 0)
        return nothing;
    const uint32_t key = character == '\n'   ? KEY_CODE_ENTER
                         : character == '\b' ? KEY_CODE_BACKSPACE
                                             : character;
    return event_message((struct event){
        .kind = EVENT_KEY,
        .key = key,
        .shift = is_capital(key),
        .will_release = decoder->reports_text_releases && is_text(key),
    });
}

struct message sequence_mouse(uint32_t code, uint32_t column, uint32_t row, bool released)
{
    enum { MOTION = 32, WHEEL = 64, EXTRA_BUTTON = 128 };
    static const enum mouse_button buttons[] = {BUTTON_LEFT, BUTTON_MIDDLE, BUTTON_RIGHT,
                                                BUTTON_NONE};
    if (column == 0 || row == 0 || code >= EXTRA_BUTTON)
        return nothing;

    struct event event = {.button = buttons[code & 3], .cell = {(int)column - 1, (int)row - 1}};
    if (code & WHEEL) {
        if ((code & 3) > 1 || (code & MOTION) || released)
            return nothing;
        event.kind = EVENT_MOUSE_PRESS;
        event.button = code & 1 ? WHEEL_DOWN : WHEEL_UP;
    } else if (code & MOTION) {
        event.kind = EVENT_MOUSE_MOVE;
    } else if (event.button == BUTTON_NONE) { /* the old form does not say which was let go */
        event.kind = EVENT_MOUSE_RELEASE;
        event.button = BUTTON_LEFT;
    } else {
        event.kind = released ? EVENT_MOUSE_RELEASE : EVENT_MOUSE_PRESS;
    }
    return event_message(event);
}

static uint32_t modifiers(const struct sequence *sequence)
{
    return sequence->numbers[1][0] > 0 ? sequence->numbers[1][0] - 1 : 0;
}

/* A key whose second field is `modifiers : action`. */
static struct message modified_key(const struct decoder *decoder, uint32_t key, bool shift)
{
    if (key == 0)
        return nothing;
    const uint32_t action = decoder->sequence.numbers[1][1];
    return event_message((struct event){
        .kind = action == ACTION_RELEASE ? EVENT_KEY_RELEASE : EVENT_KEY,
        .key = key,
        .shift = shift || (modifiers(&decoder->sequence) & MOD_SHIFT),
        .is_repeat = action == ACTION_REPEAT,
        .will_release = key >= KEY_CODE_UP ? decoder->reports_releases
                                           : decoder->reports_text_releases && is_text(key),
    });
}

/* Kitty numbers the keys that have no character in the Private Use Area. 0 if we have no use. */
static uint32_t kitty_key(uint32_t code)
{
    enum { PRIVATE_FIRST = 0xe000, PRIVATE_LAST = 0xf8ff, KEYPAD_0 = 57399 };
    static const char keypad_text[] = "0123456789./*-+\r=,";
    static const uint32_t keypad_moves[] = {KEY_CODE_LEFT, KEY_CODE_RIGHT,   KEY_CODE_UP,
                                            KEY_CODE_DOWN, KEY_CODE_PAGE_UP, KEY_CODE_PAGE_DOWN,
                                            KEY_CODE_HOME, KEY_CODE_END};
    if (code < PRIVATE_FIRST || code > PRIVATE_LAST)
        return code < KEY_CODE_UP ? code : 0;
    if (code - KEYPAD_0 < sizeof keypad_text - 1)
        return (uint32_t)keypad_text[code - KEYPAD_0];
    const uint32_t move = code - KEYPAD_0 - (uint32_t)(sizeof keypad_text - 1);
    return move < COUNT_OF(keypad_moves) ? keypad_moves[move] : 0;
}

/* CSI code : shifted : base-layout ; modifiers : action u */
static struct message kitty_event(struct decoder *decoder)
{
    const uint32_t *codes = decoder->sequence.numbers[0];
    const uint32_t held = modifiers(&decoder->sequence);
    uint32_t key = kitty_key(codes[0]);

    /* Whatever else is down by now, the key that was pressed must be let go. */
    if (decoder->sequence.numbers[1][1] == ACTION_RELEASE) {
        decoder->reports_text_releases |= is_text(key) && !(held & MOD_CONTROL);
        return modified_key(decoder, key, false);
    }
    if (held & ~(uint32_t)(MOD_SHIFT | MOD_CONTROL | MOD_CAPS_LOCK | MOD_NUM_LOCK))
        return nothing;
    if (held & MOD_CONTROL) {
        key = key > 0x7f ? codes[2] : key; /* Ctrl-C is the same key in every layout */
        return is_small(key) || key == '\\' ? modified_key(decoder, CONTROL(key), false) : nothing;
    }
    if (is_small(key) && !(held & MOD_SHIFT) != !(held & MOD_CAPS_LOCK))
        key -= 'a' - 'A';
    else if (!is_small(key) && (held & MOD_SHIFT) && codes[1] != 0)
        key = kitty_key(codes[1]);
    return modified_key(decoder, key, is_capital(key));
}

/* CSI number ~ */
static struct message numbered_key(struct decoder *decoder)
{
    static const uint32_t keys[] = {
        [1] = KEY_CODE_HOME,      [4] = KEY_CODE_END,  [5] = KEY_CODE_PAGE_UP,
        [6] = KEY_CODE_PAGE_DOWN, [7] = KEY_CODE_HOME, [8] = KEY_CODE_END,
    };
    const uint32_t number = decoder->sequence.numbers[0][0];
    if (number == PASTE_BEGIN || number == PASTE_END) {
        decoder->pasting = number == PASTE_BEGIN;
        decoder->pasted_at = decoder->began_at;
    }
    return number < COUNT_OF(keys) ? modified_key(decoder, keys[number], false) : nothing;
}

static struct message private_reply(struct decoder *decoder, uint8_t final)
{
    const struct sequence *sequence = &decoder->sequence;
    const uint32_t first = sequence->numbers[0][0], second = sequence->numbers[1][0];
    if (final == 'y' && sequence->intermediate == '$')
        return first == MODE_SYNC && (second == 1 || second == 2) ? reply(MESSAGE_CAN_SYNC)
                                                                  : nothing;
    if (final == 'u') {
        decoder->reports_releases = first & FLAG_EVENT_TYPES;
        return reply(MESSAGE_KEY_FLAGS);
    }
    return final == 'c' ? reply(MESSAGE_ATTRIBUTES) : nothing;
}

static struct message lettered_key(const struct decoder *decoder, uint8_t final)
{
    static const uint32_t arrows[] = {KEY_CODE_UP, KEY_CODE_DOWN, KEY_CODE_RIGHT, KEY_CODE_LEFT};
    if (decoder->sequence.numbers[0][0] > 1)
        return nothing;
    if (final >= 'A' && final <= 'D')
        return modified_key(decoder, arrows[final - 'A'], false);
    if (final >= 'a' && final <= 'd') /* rxvt's Shift with an arrow */
        return modified_key(decoder, arrows[final - 'a'], true);
    if (final == 'H' || final == 'F')
        return modified_key(decoder, final == 'H' ? KEY_CODE_HOME : KEY_CODE_END, false);
    if (final == 'M' && decoder->state == DECODER_SS3)
        return modified_key(decoder, KEY_CODE_ENTER, false);
    return final == 'Z' ? modified_key(decoder, KEY_CODE_TAB, true) : nothing;
}

struct message sequence_meaning(struct decoder *decoder, uint8_t final)
{
    const struct sequence *sequence = &decoder->sequence;
    if (sequence->prefix == '?')
        return private_reply(decoder, final);
    if (sequence->prefix == '<' && (final == 'M' || final == 'm'))
        return sequence_mouse(sequence->numbers[0][0], sequence->numbers[1][0],
                              sequence->numbers[2][0], final == 'm');
    if (sequence->prefix != 0 || sequence->intermediate != 0)
        return nothing;
    if (decoder->state == DECODER_SS3)
        return lettered_key(decoder, final);

    switch (final) {
    case 'R':
        return sequence->field == 1 ? reply(MESSAGE_POSITION) : nothing;
    case 'O':
        return event_message((struct event){.kind = EVENT_INTERRUPTED});
    case 'u':
        return kitty_event(decoder);
    case '~':
        return numbered_key(decoder);
    default:
        return lettered_key(decoder, final);
    }
}
