#include "base/utf8.h"

#include <string.h>

uint32_t utf8_next(const char **text)
{
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xc0 || bytes[0] >= 0xf8)
        return UTF8_INVALID;

    const int following = 1 + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t code = bytes[0] & (0x3fU >> following);
    for (int i = 1; i <= following; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return UTF8_INVALID;
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    if (code < least[following] || code > 0x10ffff || (code >= 0xd800 && code < 0xe000))
        return UTF8_INVALID;
    *text += following;
    return code;
}

size_t utf8_encode(uint32_t code, char bytes[UTF8_LONGEST])
{
    static const uint32_t lead[] = {0x00, 0xc0, 0xe0, 0xf0};
    const int following = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    for (int i = following; i > 0; i--) {
        bytes[i] = (char)(0x80 | (code & 0x3f));
        code >>= 6;
    }
    bytes[0] = (char)(lead[following] | code);
    return (size_t)following + 1;
}

size_t utf8_length(const char *text)
{
    size_t length = 0;
    for (; *text; length++)
        utf8_next(&text);
    return length;
}

bool utf8_is_control(uint32_t code)
{
    return code < 0x20 || (code >= 0x7f && code < 0xa0) || code == 0x200e || code == 0x200f ||
           (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
}

void utf8_make_printable(char *text)
{
    char *end = text;
    for (const char *next = text; *next;) {
        const char *start = next;
        const uint32_t code = utf8_next(&next);
        if (code == UTF8_INVALID || utf8_is_control(code)) {
            *end++ = '?';
        } else {
            memmove(end, start, (size_t)(next - start));
            end += next - start;
        }
    }
    *end = '\0';
}
