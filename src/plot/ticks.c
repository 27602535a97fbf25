#include "plot/ticks.h"

#include <stdio.h>

#include "base/maths.h"

struct ticks ticks_between(double low, double high, int most)
{
    static const double mantissas[] = {1.0, 2.0, 5.0};
    const double span = high - low;
    if (most < 1 || !isfinite(span) || !(span > 1e-13 * fmax(fabs(low), 1e-280)))
        return (struct ticks){0};

    /* From a step that is too fine, up to the first that is not. */
    const double decade = floor(log10(span / (most + 1)));
    for (int tried = 0;; tried++) {
        const int decades_up = tried / 3;
        const double step = mantissas[tried % 3] * pow(10.0, decade + decades_up);
        const double first = ceil(low / step - 1e-6);
        const int count = floor_int(floor(high / step + 1e-6) - first) + 1;
        if (count <= most)
            return (struct ticks){first, step, count, false};
    }
}

struct ticks ticks_of_decades(double low, double high, int most)
{
    struct ticks ticks = ticks_between(low, high, most);
    if (ticks.count > 0 && ticks.step < 1.0)
        ticks = (struct ticks){ceil(low), 1.0, floor_int(high) - floor_int(ceil(low)) + 1, true};
    ticks.are_exponents = true;
    return ticks;
}

double ticks_value(const struct ticks *ticks, int index)
{
    return (ticks->first_multiple + index) * ticks->step + 0.0;
}

struct number_text ticks_label(const struct ticks *ticks, int index)
{
    struct number_text label;
    const double value = ticks_value(ticks, index);
    const int last_digit = floor_int(log10(ticks->step) + 1e-9);
    const double largest =
        fmax(fabs(ticks_value(ticks, 0)), fabs(ticks_value(ticks, ticks->count - 1)));
    if (ticks->are_exponents && fabs(value) <= 3.0) {
        label = number_brief(pow(10.0, value), 1);
    } else if (ticks->are_exponents) {
        snprintf(label.text, sizeof label.text, "1e%d", round_int(value));
    } else if (value == 0.0) {
        snprintf(label.text, sizeof label.text, "0");
    } else if (largest >= 1e-3 && largest < 1e6) {
        snprintf(label.text, sizeof label.text, "%.*f", clamp_int(-last_digit, 0, 16), value);
    } else {
        const int exponent = floor_int(log10(largest) + 1e-9);
        snprintf(label.text, sizeof label.text, "%.*fe%d", clamp_int(exponent - last_digit, 0, 14),
                 value / pow(10.0, exponent), clamp_int(exponent, -999, 999));
    }
    return label;
}
