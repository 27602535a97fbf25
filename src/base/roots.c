#include "base/roots.h"

#include <math.h>
#include <stdbool.h>

#include "base/maths.h"

static bool is_between(double x, struct root_bracket bracket)
{
    return x > fmin(bracket.before, bracket.after) && x < fmax(bracket.before, bracket.after);
}

/* The Illinois variant of false position, with a bisection whenever two steps gain too little. */
struct root_bracket root_narrow(root_function *function, const void *context,
                                struct root_bracket bracket, double tolerance)
{
    double at_before = function(context, bracket.before);
    double at_after = function(context, bracket.after);
    double width = fabs(bracket.after - bracket.before);
    double earlier_width = width;
    int last_moved = 0;

    for (int step = 1; width > tolerance; step++) {
        /* Staying clear of the ends lets a guess that is already exact close the bracket. */
        const double margin = 0.5 * tolerance / width;
        double fraction = clamp(at_before / (at_before - at_after), margin, 1.0 - margin);
        if (step % 3 == 0) {
            if (width > 0.5 * earlier_width)
                fraction = 0.5;
            earlier_width = fraction == 0.5 ? 0.5 * width : width;
        }
        double x = lerp(bracket.before, bracket.after, fraction);
        if (!is_between(x, bracket))
            x = lerp(bracket.before, bracket.after, 0.5);
        if (!is_between(x, bracket))
            break;

        const double value = function(context, x);
        if (value < 0.0) {
            bracket.after = x;
            at_after = value;
            at_before *= last_moved < 0 ? 0.5 : 1.0;
            last_moved = -1;
        } else {
            bracket.before = x;
            at_before = value;
            at_after *= last_moved > 0 ? 0.5 : 1.0;
            last_moved = 1;
        }
        width = fabs(bracket.after - bracket.before);
    }
    return bracket;
}
