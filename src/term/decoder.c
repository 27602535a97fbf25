#include "term/decoder.h"

#include <math.h>

#include "term/sequence.h"

enum { ESC = 0x1b, NUMBER_LIMIT = 9999999 };

static const double escape_seconds = 0.05;
/* A sequence or a paste that is left unfinished stops swallowing keys after this long. */
static const double abandon_seconds = 1.0;

static const struct message nothing = {.kind = MESSAGE_NONE};

static struct message begin(struct decoder *decoder, enum decoder_state state, double now)
{
    decoder->state = state;
    decoder->began_at = now;
    decoder->sequence = (struct sequence){0};
    return nothing;
}

static struct message finish(struct decoder *decoder, struct message message)
{
    decoder->state = DECODER_GROUND;
    return message;
}

static struct message feed_ground(struct decoder *decoder, uint8_t byte, double now)
{
    if (byte < 0x80)
        return finish(decoder, sequence_plain_key(decoder, byte));
    if (byte < 0xc2 || byte > 0xf4)
        return finish(decoder, nothing);
    decoder->bytes_to_come = byte < 0xe0 ? 1 : byte < 0xf0 ? 2 : 3;
    decoder->character = byte & (0x3fU >> decoder->bytes_to_come);
    return begin(decoder, DECODER_UTF8, now);
}

static struct message feed_utf8(struct decoder *decoder, uint8_t byte, double now)
{
    if ((byte & 0xc0) != 0x80)
        return feed_ground(decoder, byte, now);
    const uint32_t character = decoder->character = decoder->character << 6 | (byte & 0x3fU);
    if (--decoder->bytes_to_come > 0)
        return nothing;
    const bool valid =
        character >= 0xa0 && character < KEY_CODE_UP && (character < 0xd800 || character > 0xdfff);
    return finish(decoder, valid ? sequence_plain_key(decoder, character) : nothing);
}

static struct message feed_escape(struct decoder *decoder, uint8_t byte, double now)
{
    switch (byte) {
    case '[':
        return begin(decoder, DECODER_CSI, now);
    case 'O':
        return begin(decoder, DECODER_SS3, now);
    case ']':
    case 'P':
    case '^':
    case '_':
        return begin(decoder, DECODER_STRING, now);
    default: /* Alt with a key, which means nothing here, or the end of a string */
        return finish(decoder, nothing);
    }
}

static void add_to_sequence(struct sequence *sequence, uint8_t byte)
{
    if (byte == ';') {
        sequence->field += sequence->field < SEQUENCE_FIELDS;
        sequence->part = 0;
    } else if (byte == ':') {
        sequence->part += sequence->part < SEQUENCE_PARTS;
    } else if (byte > ';') {
        sequence->prefix = byte;
    } else if (byte < '0') {
        sequence->intermediate = byte;
    } else if (sequence->field < SEQUENCE_FIELDS && sequence->part < SEQUENCE_PARTS) {
        uint32_t *number = &sequence->numbers[sequence->field][sequence->part];
        *number =
            *number > NUMBER_LIMIT / 10 ? NUMBER_LIMIT : *number * 10 + (byte - (uint32_t)'0');
    }
}

static struct message feed_sequence(struct decoder *decoder, uint8_t byte, double now)
{
    const struct sequence *sequence = &decoder->sequence;
    const bool is_simple =
        decoder->state == DECODER_CSI && sequence->prefix == 0 && sequence->field == 0;
    if (byte < ' ' || byte > '~')
        return feed_ground(decoder, byte, now);

    /* Three forms break the grammar: rxvt's shifted keys, Linux's F1 to F5 and the old mouse. */
    if (is_simple && byte == '$')
        return finish(decoder, nothing);
    if (is_simple && byte == '[')
        return begin(decoder, DECODER_SKIP_ONE, now);
    if (is_simple && byte == 'M' && sequence->numbers[0][0] == 0)
        return begin(decoder, DECODER_OLD_MOUSE, now);

    if (byte >= '@')
        return finish(decoder, sequence_meaning(decoder, byte));
    add_to_sequence(&decoder->sequence, byte);
    return nothing;
}

/* CSI M, then the code, column and row as one byte each, plus 32. */
static struct message feed_old_mouse(struct decoder *decoder, uint8_t byte)
{
    struct sequence *sequence = &decoder->sequence;
    sequence->numbers[sequence->field++][0] = byte < ' ' ? 0 : byte - (uint32_t)' ';
    if (sequence->field < 3)
        return nothing;
    return finish(decoder, sequence_mouse(sequence->numbers[0][0], sequence->numbers[1][0],
                                          sequence->numbers[2][0], false));
}

static struct message feed(struct decoder *decoder, uint8_t byte, double now)
{
    if (byte == ESC) {
        const bool follows_escape = decoder->state == DECODER_ESCAPE;
        begin(decoder, DECODER_ESCAPE, now);
        return follows_escape ? sequence_plain_key(decoder, KEY_CODE_ESCAPE) : nothing;
    }
    switch (decoder->state) {
    case DECODER_GROUND:
        break;
    case DECODER_UTF8:
        return feed_utf8(decoder, byte, now);
    case DECODER_ESCAPE:
        return feed_escape(decoder, byte, now);
    case DECODER_LATE_ESCAPE:
        if (byte == '[' || byte == 'O')
            return feed_escape(decoder, byte, now);
        break;
    case DECODER_CSI:
    case DECODER_SS3:
        return feed_sequence(decoder, byte, now);
    case DECODER_OLD_MOUSE:
        return feed_old_mouse(decoder, byte);
    case DECODER_SKIP_ONE:
        return finish(decoder, nothing);
    case DECODER_STRING:
        return byte == '\a' ? finish(decoder, nothing) : nothing;
    }
    return feed_ground(decoder, byte, now);
}

/* Replies still count during a paste, since a terminal may send them in the middle of one. */
static struct message unless_pasted(struct decoder *decoder, struct message message, double now)
{
    if (!decoder->pasting || message.kind != MESSAGE_EVENT)
        return message;
    decoder->pasting = now - decoder->pasted_at < abandon_seconds;
    decoder->pasted_at = now;
    return decoder->pasting ? nothing : message;
}

struct message decoder_feed(struct decoder *decoder, uint8_t byte, double now)
{
    const double patience =
        decoder->state == DECODER_LATE_ESCAPE ? abandon_seconds / 3.0 : abandon_seconds;
    if (now - decoder->began_at > patience)
        decoder->state = DECODER_GROUND;
    return unless_pasted(decoder, feed(decoder, byte, now), now);
}

double decoder_deadline(const struct decoder *decoder)
{
    return decoder->state == DECODER_ESCAPE ? decoder->began_at + escape_seconds : INFINITY;
}

struct message decoder_idle(struct decoder *decoder, double now)
{
    if (now < decoder_deadline(decoder))
        return nothing;
    decoder->state = DECODER_LATE_ESCAPE;
    return unless_pasted(decoder, sequence_plain_key(decoder, KEY_CODE_ESCAPE), now);
}
