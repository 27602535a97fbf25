#include "base/number.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/maths.h"
#include "base/memory.h"

enum { LONGEST_NUMBER = 400 };

static const char unicode_minus[] = "\xe2\x88\x92";

static const char *skip_digits(const char *text)
{
    while (isdigit((unsigned char)*text))
        text++;
    return text;
}

static const char *skip_sign(const char *text)
{
    if (*text == '+' || *text == '-')
        return text + 1;
    return strncmp(text, unicode_minus, 3) == 0 ? text + 3 : text;
}

/* Stricter than strtod(), which also takes hexadecimal, NaN and leading spaces. */
static bool is_decimal(const char *text, bool comma_will_do)
{
    const char *whole = skip_sign(text);
    const char *end = skip_digits(whole);
    bool has_digits = end > whole;
    if (*end == '.' || (comma_will_do && *end == ',')) {
        has_digits = has_digits || isdigit((unsigned char)end[1]);
        end = skip_digits(end + 1);
    }
    if (*end == 'e' || *end == 'E') {
        const char *exponent = end + 1 + (end[1] == '+' || end[1] == '-');
        end = skip_digits(exponent);
        has_digits = has_digits && end > exponent;
    }
    return has_digits && *end == '\0';
}

static bool is_not_finite(const char *text)
{
    static const char *const words[] = {"nan", "inf", "infinity"};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (strcasecmp(skip_sign(text), words[i]) == 0)
            return true;
    return false;
}

static bool parse(const char *text, bool comma_will_do, double *value, struct error *err)
{
    if (is_not_finite(text))
        return error_set(err, "'%s' is not a finite number", text);
    const char *digits = skip_sign(text);
    const size_t length = strlen(digits);
    if (length >= LONGEST_NUMBER || !is_decimal(text, comma_will_do))
        return error_set(err, "'%.40s' is not a number", text);

    char plain[LONGEST_NUMBER];
    memcpy(plain, digits, length + 1);
    char *comma = strchr(plain, ',');
    if (comma)
        *comma = '.';
    const double magnitude = strtod(plain, NULL);
    if (!isfinite(magnitude))
        return error_set(err, "'%.40s' is too large to be a finite number", text);
    *value = digits > text && *text != '+' ? -magnitude : magnitude;
    return true;
}

bool number_parse(const char *text, double *value, struct error *err)
{
    return parse(text, false, value, err);
}

bool number_parse_comma(const char *text, double *value, struct error *err)
{
    return parse(text, true, value, err);
}

bool number_is_meant(const char *text)
{
    return is_decimal(text, true) || is_not_finite(text);
}

bool number_is_nan(const char *text)
{
    return strcasecmp(skip_sign(text), "nan") == 0;
}

struct number_text number_precise(double value)
{
    struct number_text number;
    snprintf(number.text, sizeof number.text, "%.9g", value + 0.0); /* -0 + 0 is 0 */
    return number;
}

struct number_text number_brief(double value, int digits)
{
    struct number_text number;
    snprintf(number.text, sizeof number.text, "%.*g", clamp_int(digits, 1, 15), value + 0.0);
    if (fabs(value) < 1e10 && strstr(number.text, "e+"))
        snprintf(number.text, sizeof number.text, "%" PRId64, (int64_t)llround(value));
    return number;
}
