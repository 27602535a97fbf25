#include "base/token.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define SPACES " \t"

const char *token_next(char **cursor)
{
    char *word = *cursor + strspn(*cursor, SPACES);
    if (*word == '#')
        return "";
    *cursor = word + strcspn(word, SPACES);
    if (**cursor)
        *(*cursor)++ = '\0';
    return word;
}

bool token_is(const char *word, const char *keyword)
{
    return strcasecmp(word, keyword) == 0;
}

bool token_to_integer(const char *word, int64_t least, int64_t most, int64_t *value)
{
    char *end;
    errno = 0;
    *value = strtoll(word, &end, 10);
    return end != word && !*end && errno == 0 && *value >= least && *value <= most;
}

bool token_to_hex(const char *word, size_t digits, uint64_t *value)
{
    *value = strtoull(word, NULL, 16);
    return strspn(word, "0123456789abcdefABCDEF") == digits && !word[digits];
}

bool token_copy(char *to, size_t size, const char *word)
{
    const size_t length = strlen(word);
    if (length == 0 || length >= size)
        return false;
    memcpy(to, word, length + 1);
    return true;
}
