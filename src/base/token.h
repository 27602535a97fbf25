/* The blank-separated words of a line, in the files that cellcade writes for itself. */
#ifndef BASE_TOKEN_H
#define BASE_TOKEN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Terminates the next word in place and steps past it. Gives "" at the end or at a # comment. */
const char *token_next(char **cursor);
/* Case is ignored. */
bool token_is(const char *word, const char *keyword);
/* False unless the whole word is a decimal number from `least` to `most`. */
bool token_to_integer(const char *word, int64_t least, int64_t most, int64_t *value);
/* False unless the word is exactly that many hexadecimal digits. */
bool token_to_hex(const char *word, size_t digits, uint64_t *value);
/* False if the word is empty or does not fit. */
bool token_copy(char *to, size_t size, const char *word);

#endif
