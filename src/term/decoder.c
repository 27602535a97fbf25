#include "term/decoder.h"

#include <string.h>

enum { PASTE_BEGIN = 200, PASTE_END = 201 };
enum { MODIFY_OTHER_KEYS = 4, MODIFY_ALL = 2 };

static const struct decoder_message nothing = {.kind = MESSAGE_NONE};

static struct decoder_message event_message(struct event event)
{
    return (struct decoder_message){.kind = MESSAGE_EVENT, .event = event};
}

static struct decoder_message key_message(struct event event)
{
    return event.key ? event_message(event) : nothing;
}

static struct decoder_message trait_message(enum terminal_trait trait)
{
    return trait ? (struct decoder_message){.kind = MESSAGE_TRAIT, .trait = trait} : nothing;
}

/* The fields are a code, and the column and row counted from 1. */
static struct decoder_message mouse_message(const struct parser_sequence *sequence)
{
    enum { MOTION = 32, WHEEL = 64, EXTRA_BUTTON = 128 };
    static const enum mouse_button buttons[] = {BUTTON_LEFT, BUTTON_MIDDLE, BUTTON_RIGHT,
                                                BUTTON_NONE};
    const uint32_t code = sequence->numbers[0][0];
    const uint32_t column = sequence->numbers[1][0], row = sequence->numbers[2][0];
    const bool released = sequence->final == 'm';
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
    } else if (event.button ==
               BUTTON_NONE) { /* X10's form does not say which button was released */
        event.kind = EVENT_MOUSE_RELEASE;
        event.button = BUTTON_LEFT;
    } else {
        event.kind = released ? EVENT_MOUSE_RELEASE : EVENT_MOUSE_PRESS;
    }
    return event_message(event);
}

static struct decoder_message prefixed_message(struct keyboard *keyboard,
                                               const struct parser_sequence *sequence)
{
    const uint8_t prefix = sequence->prefix, final = sequence->final;
    if (prefix == '<' && (final == 'M' || final == 'm'))
        return mouse_message(sequence);
    if (prefix == '>' && final == 'm' && sequence->numbers[0][0] == MODIFY_OTHER_KEYS)
        keyboard->reports_shift = sequence->numbers[1][0] == MODIFY_ALL;
    if (prefix != '?')
        return nothing;
    if (final == 'c')
        return (struct decoder_message){.kind = MESSAGE_ATTRIBUTES};
    const enum terminal_trait trait = replies_read_private(sequence);
    if (final == 'u')
        keyboard->reports_releases = trait == TRAIT_KITTY_RELEASES;
    return trait_message(trait);
}

static struct decoder_message csi_message(struct decoder *decoder, const struct parser *parser)
{
    const struct parser_sequence *sequence = &parser->sequence;
    const uint32_t first = sequence->numbers[0][0];
    if (sequence->prefix != 0)
        return prefixed_message(&decoder->keyboard, sequence);
    if (sequence->intermediate != 0)
        return nothing;
    if (sequence->final == 'R')
        return sequence->field == 1 ? (struct decoder_message){.kind = MESSAGE_POSITION} : nothing;
    if (sequence->final == 'O')
        return event_message((struct event){.kind = EVENT_INTERRUPTED});
    if (sequence->final == '~' && (first == PASTE_BEGIN || first == PASTE_END)) {
        decoder->pasting = first == PASTE_BEGIN;
        decoder->pasted_at = parser->began_at;
        return nothing;
    }
    return key_message(keyboard_sequence(&decoder->keyboard, sequence, false));
}

static struct decoder_message string_message(struct keyboard *keyboard, const char *string)
{
    const enum terminal_trait trait = replies_read_string(string);
    keyboard->reports_text_releases |= trait == TRAIT_KITTY;
    return trait_message(trait);
}

static struct decoder_message message_of(struct decoder *decoder, const struct parser *parser,
                                         enum parser_token token)
{
    switch (token) {
    case TOKEN_NONE:
        break;
    case TOKEN_CHARACTER:
        return key_message(keyboard_plain(&decoder->keyboard, parser->character));
    case TOKEN_CSI:
        return csi_message(decoder, parser);
    case TOKEN_SS3:
        return key_message(keyboard_sequence(&decoder->keyboard, &parser->sequence, true));
    case TOKEN_X10_MOUSE:
        return mouse_message(&parser->sequence);
    case TOKEN_STRING:
        return string_message(&decoder->keyboard, parser->string);
    }
    return nothing;
}

/* The key in terminfo whose bytes begin with the pending ones, or null. */
static const struct capability_key *find_listed_key(const struct decoder *decoder)
{
    const struct capabilities *capabilities = decoder->capabilities;
    for (int i = 0; capabilities && i < capabilities->key_count; i++) {
        if (strncmp(capabilities->keys[i].bytes, decoder->pending, strlen(decoder->pending)) == 0)
            return &capabilities->keys[i];
    }
    return NULL;
}

/* Adds the byte to the pending ones, and gives the key in terminfo that they begin, or null. */
static const struct capability_key *match_listed_key(struct decoder *decoder, uint8_t byte,
                                                     double now)
{
    size_t length =
        now - decoder->pending_at < PARSER_ABANDON_SECONDS ? strlen(decoder->pending) : 0;
    decoder->pending_at = now;
    for (; byte != 0; length = 0) {
        decoder->pending[length] = (char)byte;
        decoder->pending[length + 1] = '\0';
        const struct capability_key *key = find_listed_key(decoder);
        if (key)
            return key;
        if (length == 0) /* else the byte may begin a key of its own */
            break;
    }
    decoder->pending[0] = '\0';
    return NULL;
}

static struct decoder_message feed(struct decoder *decoder, uint8_t byte, double now)
{
    const struct capability_key *key = match_listed_key(decoder, byte, now);
    const enum parser_token token = parser_feed(&decoder->parser, byte, now);
    if (key && strcmp(key->bytes, decoder->pending) == 0) {
        decoder->pending[0] = '\0';
        decoder->parser.state = PARSER_GROUND;
        struct event event = keyboard_plain(&decoder->keyboard, key->key);
        event.shift = key->shift;
        return key_message(event);
    }
    if (key && byte != KEY_CODE_ESCAPE)
        return nothing;

    const int wrapped = token == TOKEN_CSI ? keyboard_wrapped_byte(&decoder->parser.sequence) : -1;
    if (wrapped < 0)
        return message_of(decoder, &decoder->parser, token);
    struct parser *unwrapper = &decoder->unwrapper;
    return message_of(decoder, unwrapper, parser_feed(unwrapper, (uint8_t)wrapped, now));
}

/* Replies still count during a paste, since a terminal may send them in the middle of one. */
static struct decoder_message unless_pasted(struct decoder *decoder, struct decoder_message message,
                                            double now)
{
    if (!decoder->pasting || message.kind != MESSAGE_EVENT)
        return message;
    decoder->pasting = now - decoder->pasted_at < PARSER_ABANDON_SECONDS;
    decoder->pasted_at = now;
    return decoder->pasting ? nothing : message;
}

struct decoder_message decoder_feed(struct decoder *decoder, uint8_t byte, double now)
{
    return unless_pasted(decoder, feed(decoder, byte, now), now);
}

double decoder_deadline(const struct decoder *decoder)
{
    return parser_deadline(&decoder->parser);
}

struct decoder_message decoder_idle(struct decoder *decoder, double now)
{
    const enum parser_token token = parser_idle(&decoder->parser, now);
    if (token != TOKEN_NONE)
        decoder->pending[0] = '\0';
    return unless_pasted(decoder, message_of(decoder, &decoder->parser, token), now);
}
