/* The grammar of a terminal's input: bytes in, and characters, sequences and strings out. */
#ifndef TERM_PARSER_H
#define TERM_PARSER_H

#include <stdbool.h>
#include <stdint.h>

enum { SEQUENCE_FIELDS = 6, SEQUENCE_PARTS = 3, PARSER_STRING_SIZE = 48 };

/* A sequence or a paste that is left unfinished stops swallowing keys after this long. */
#define PARSER_ABANDON_SECONDS 1.0

/* CSI prefix field ; field ; ... intermediate final, where a field is part : part : part. */
struct parser_sequence {
    uint32_t numbers[SEQUENCE_FIELDS][SEQUENCE_PARTS]; /* 0 where left out */
    int field, part;
    uint8_t prefix, intermediate, final;
};

enum parser_token {
    TOKEN_NONE,
    TOKEN_CHARACTER, /* in `character`; control codes and Esc too */
    TOKEN_CSI,       /* in `sequence`, like the next two */
    TOKEN_SS3,
    TOKEN_X10_MOUSE, /* the code, column and row are its three fields */
    TOKEN_STRING     /* in `string`, from the byte that follows ESC, and cut short if it is long */
};

enum parser_state {
    PARSER_GROUND,
    PARSER_UTF8,
    PARSER_ESCAPE,
    PARSER_LATE_ESCAPE, /* Esc was delivered, but the rest of a sequence may yet follow */
    PARSER_CSI,
    PARSER_SS3,
    PARSER_X10_MOUSE,
    PARSER_SKIP_ONE, /* the last byte of one of the Linux console's function keys */
    PARSER_STRING,
    PARSER_STRING_END /* after the ESC that ends one */
};

/* Starts zeroed. Times are seconds on any steady clock. */
struct parser {
    enum parser_state state;
    double began_at;
    uint32_t character;
    int utf8_bytes_left;
    struct parser_sequence sequence;
    char string[PARSER_STRING_SIZE];
    int string_length;
};

/* What the byte completed, which stays in the parser until the next byte. */
enum parser_token parser_feed(struct parser *parser, uint8_t byte, double now);

/* When a lone ESC becomes the Esc key, or INFINITY. */
double parser_deadline(const struct parser *parser);

/* Call when there is nothing to read. Gives Esc once its deadline has passed. */
enum parser_token parser_idle(struct parser *parser, double now);

#endif
