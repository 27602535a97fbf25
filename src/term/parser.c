#include "term/parser.h"

#include <math.h>

enum { ESC = 0x1b, NUMBER_LIMIT = 9999999, LAST_CHARACTER = 0x10ffff };

static const double escape_seconds = 0.05;

static enum parser_token begin(struct parser *parser, enum parser_state state, double now)
{
    parser->state = state;
    parser->began_at = now;
    parser->sequence = (struct parser_sequence){0};
    return TOKEN_NONE;
}

static enum parser_token complete(struct parser *parser, enum parser_token token)
{
    parser->state = PARSER_GROUND;
    return token;
}

static enum parser_token feed_ground(struct parser *parser, uint8_t byte, double now)
{
    parser->character = byte;
    if (byte < 0x80)
        return complete(parser, TOKEN_CHARACTER);
    if (byte < 0xc2 || byte > 0xf4)
        return complete(parser, TOKEN_NONE);
    parser->utf8_bytes_left = byte < 0xe0 ? 1 : byte < 0xf0 ? 2 : 3;
    parser->character = byte & (0x3fU >> parser->utf8_bytes_left);
    return begin(parser, PARSER_UTF8, now);
}

static enum parser_token feed_utf8(struct parser *parser, uint8_t byte, double now)
{
    if ((byte & 0xc0) != 0x80)
        return feed_ground(parser, byte, now);
    const uint32_t character = parser->character = parser->character << 6 | (byte & 0x3fU);
    if (--parser->utf8_bytes_left > 0)
        return TOKEN_NONE;
    const bool valid = character >= 0xa0 && character <= LAST_CHARACTER &&
                       (character < 0xd800 || character > 0xdfff);
    return complete(parser, valid ? TOKEN_CHARACTER : TOKEN_NONE);
}

static enum parser_token feed_string(struct parser *parser, uint8_t byte)
{
    if (byte == '\a')
        return complete(parser, TOKEN_STRING);
    if (parser->string_length + 1 < PARSER_STRING_SIZE)
        parser->string[parser->string_length++] = (char)byte;
    parser->string[parser->string_length] = '\0';
    return TOKEN_NONE;
}

static enum parser_token feed_after_escape(struct parser *parser, uint8_t byte, double now)
{
    switch (byte) {
    case '[':
        return begin(parser, PARSER_CSI, now);
    case 'O':
        return begin(parser, PARSER_SS3, now);
    case ']':
    case 'P':
    case '^':
    case '_':
        begin(parser, PARSER_STRING, now);
        parser->string_length = 0;
        return feed_string(parser, byte);
    default: /* Alt with a key, which means nothing here, or the end of a string */
        return complete(parser, TOKEN_NONE);
    }
}

static void add_to_sequence(struct parser_sequence *sequence, uint8_t byte)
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

static enum parser_token feed_sequence(struct parser *parser, uint8_t byte, double now)
{
    struct parser_sequence *sequence = &parser->sequence;
    const bool is_simple =
        parser->state == PARSER_CSI && sequence->prefix == 0 && sequence->field == 0;
    if (byte < ' ' || byte > '~')
        return feed_ground(parser, byte, now);

    /* Three forms break the grammar: rxvt's shifted keys, Linux's F1 to F5 and X10's mouse. */
    if (is_simple && byte == '$')
        return complete(parser, TOKEN_NONE);
    if (is_simple && byte == '[')
        return begin(parser, PARSER_SKIP_ONE, now);
    if (is_simple && byte == 'M' && sequence->numbers[0][0] == 0)
        return begin(parser, PARSER_X10_MOUSE, now);

    if (byte < '@') {
        add_to_sequence(sequence, byte);
        return TOKEN_NONE;
    }
    sequence->final = byte;
    return complete(parser, parser->state == PARSER_CSI ? TOKEN_CSI : TOKEN_SS3);
}

/* CSI M, then the code, column and row as one byte each, plus 32. */
static enum parser_token feed_x10_mouse(struct parser *parser, uint8_t byte)
{
    struct parser_sequence *sequence = &parser->sequence;
    sequence->numbers[sequence->field++][0] = byte < ' ' ? 0 : byte - (uint32_t)' ';
    return sequence->field < 3 ? TOKEN_NONE : complete(parser, TOKEN_X10_MOUSE);
}

static enum parser_token feed_escape_byte(struct parser *parser, double now)
{
    const enum parser_state before = parser->state;
    begin(parser, before == PARSER_STRING ? PARSER_STRING_END : PARSER_ESCAPE, now);
    parser->character = ESC;
    return before == PARSER_STRING   ? TOKEN_STRING
           : before == PARSER_ESCAPE ? TOKEN_CHARACTER
                                     : TOKEN_NONE;
}

enum parser_token parser_feed(struct parser *parser, uint8_t byte, double now)
{
    const double timeout = PARSER_ABANDON_SECONDS / (parser->state == PARSER_LATE_ESCAPE ? 3 : 1);
    if (now - parser->began_at > timeout)
        parser->state = PARSER_GROUND;
    if (byte == ESC)
        return feed_escape_byte(parser, now);

    switch (parser->state) {
    case PARSER_GROUND:
        break;
    case PARSER_UTF8:
        return feed_utf8(parser, byte, now);
    case PARSER_ESCAPE:
    case PARSER_STRING_END:
        return feed_after_escape(parser, byte, now);
    case PARSER_LATE_ESCAPE:
        if (byte == '[' || byte == 'O')
            return feed_after_escape(parser, byte, now);
        break;
    case PARSER_CSI:
    case PARSER_SS3:
        return feed_sequence(parser, byte, now);
    case PARSER_X10_MOUSE:
        return feed_x10_mouse(parser, byte);
    case PARSER_SKIP_ONE:
        return complete(parser, TOKEN_NONE);
    case PARSER_STRING:
        return feed_string(parser, byte);
    }
    return feed_ground(parser, byte, now);
}

double parser_deadline(const struct parser *parser)
{
    return parser->state == PARSER_ESCAPE ? parser->began_at + escape_seconds : INFINITY;
}

enum parser_token parser_idle(struct parser *parser, double now)
{
    if (now < parser_deadline(parser))
        return TOKEN_NONE;
    parser->state = PARSER_LATE_ESCAPE;
    return TOKEN_CHARACTER;
}
