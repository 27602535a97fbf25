#include "support/check.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

int effort(int quick, int full)
{
    return getenv("CELLCADE_TEST_FULL") ? full : quick;
}

void check_near(double actual, double expected, double tolerance, const char *name,
                const char *file, int line)
{
    if (fabs(actual - expected) <= tolerance)
        return;
    print_error("%s is %.12g, not within %g of %.12g\n", name, actual, tolerance, expected);
    _fail(file, line);
}

void check_relative(double actual, double expected, double fraction, const char *name,
                    const char *file, int line)
{
    check_near(actual, expected, fraction * fabs(expected), name, file, line);
}

void check_order(double low, double high, const char *low_name, const char *high_name,
                 const char *file, int line)
{
    if (low <= high)
        return;
    print_error("%s (%.12g) exceeds %s (%.12g)\n", low_name, low, high_name, high);
    _fail(file, line);
}

void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (strstr(text, part))
        return;
    print_error("\"%s\" is not in:\n%s\n", part, text);
    _fail(file, line);
}
