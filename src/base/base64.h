/* Bytes as text, in the standard alphabet of RFC 4648, with padding. */
#ifndef BASE_BASE64_H
#define BASE_BASE64_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

void base64_write(const unsigned char *bytes, size_t size, FILE *out);

/* `bytes` needs room for three for every four characters. False if the text is not base64. */
bool base64_decode(const char *text, unsigned char *bytes, size_t *size);

#endif
