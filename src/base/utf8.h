/* UTF-8, whatever the locale. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { UTF8_LONGEST = 4, UTF8_INVALID = 0xfffd };

/* Decodes one character of a terminated string and steps past it. A bad byte is UTF8_INVALID. */
uint32_t utf8_next(const char **text);

/* Encodes one character. Returns the number of bytes written; they are not terminated. */
size_t utf8_encode(uint32_t code, char bytes[UTF8_LONGEST]);

size_t utf8_length(const char *text);

/* Controls, and the invisible characters that reorder text: what must never reach a terminal. */
bool utf8_is_control(uint32_t code);

/* Replaces controls and bad bytes by '?', in place. */
void utf8_make_printable(char *text);

#endif
