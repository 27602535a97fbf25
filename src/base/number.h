/* Numbers as people type them and as reports print them: always with a decimal point. */
#ifndef BASE_NUMBER_H
#define BASE_NUMBER_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"

/* The whole of `text` as a finite decimal number. The error quotes it but names no place. */
bool number_parse(const char *text, double *value, struct error *err);

/* As number_parse(), but a decimal comma will do where commas separate nothing. */
bool number_parse_comma(const char *text, double *value, struct error *err);

/* Whether `text` looks like a number, counting NaN, infinities and decimal commas. */
bool number_is_meant(const char *text);

/* Whether `text` is the word NaN, in any case and with any sign. */
bool number_is_nan(const char *text);

/* Returned by value, so that `number_brief(x).text` can be an argument of printf. */
struct number_text {
    char text[32];
};

/* Nine significant digits, as in JSON and CSV. */
struct number_text number_precise(double value);

/* About `digits` significant digits for people: no exponent unless huge or tiny, no -0. */
struct number_text number_brief(double value, int digits);

#endif
