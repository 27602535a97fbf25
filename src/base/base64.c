#include "base/base64.h"

#include <stdint.h>
#include <string.h>

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

void base64_write(const unsigned char *bytes, size_t size, FILE *out)
{
    for (size_t first = 0; first < size; first += 3) {
        uint32_t group = 0;
        for (size_t i = 0; i < 3; i++)
            group = group << 8 | (first + i < size ? bytes[first + i] : 0U);
        for (size_t i = 0; i < 4; i++)
            fputc(first + i <= size ? alphabet[group >> (18 - 6 * i) & 63] : '=', out);
    }
}

bool base64_decode(const char *text, unsigned char *bytes, size_t *size)
{
    const size_t digits = strspn(text, alphabet), padding = strspn(text + digits, "=");
    if (text[digits + padding] || padding > 2 || (digits + padding) % 4 != 0)
        return false;
    uint32_t bits = 0;
    int bit_count = 0;
    *size = 0;
    for (size_t i = 0; i < digits; i++) {
        bits = (bits & 0xff) << 6 | (uint32_t)(strchr(alphabet, text[i]) - alphabet);
        bit_count += 6;
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes[(*size)++] = (unsigned char)(bits >> bit_count);
        }
    }
    return true;
}
