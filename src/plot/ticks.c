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

struct ticks ticks_of_integers(double low, double high, int most)
{
    const struct ticks ticks = ticks_between(low, high, most);
    if (ticks.count == 0 || ticks.step >= 1.0)
        return ticks;
    return (struct ticks){ceil(low), 1.0, floor_int(high) - floor_int(ceil(low)) + 1, false};
}

struct ticks ticks_of_decades(double low, double high, int most)
{
    struct ticks ticks = ticks_of_integers(low, high, most);
    ticks.are_exponents = true;
    return ticks;
}

/* The least step of 1, 2 or 5 times a power of ten that is above `step`. */
static double next_round_step(double step)
{
    const double decade = pow(10.0, floor(log10(step) + 1e-9));
    return decade * (step < 1.999 * decade ? 2.0 : step < 4.999 * decade ? 5.0 : 10.0);
}

struct ticks ticks_on_rows(double *low, double *high, int rows)
{
    struct ticks best = {0};
    if (rows < 3 || ticks_between(*low, *high, 2 * rows).count == 0)
        return best;
    double best_height = 1.4 * (*high - *low) / rows;
    double best_bottom = 0.0;
    for (int apart = max_int(rows / 8, 1) + 1; apart < rows && apart <= 2 + rows / 2; apart++) {
        double step = next_round_step(0.999 * (*high - *low) * apart / rows);
        while (round(*high / step * apart) - round(*low / step * apart) >= rows)
            step = next_round_step(step);

        /* Rows are numbered by their middles, in units of their height. */
        const double height = step / apart;
        const double spare = rows - 1 - (round(*high / height) - round(*low / height));
        const double bottom =
            round(*low / height) - (round(*low / height) == 0.0 ? 0.0 : floor(spare / 2));
        const double first = ceil(bottom / apart);
        const int count = floor_int(floor((bottom + rows - 1) / apart) - first) + 1;
        if (count >= 2 && height < 0.999 * best_height) {
            best = (struct ticks){first, step, count, false};
            best_height = height;
            best_bottom = bottom;
        }
    }
    if (best.count > 0) {
        *low = (best_bottom - 0.5) * best_height;
        *high = *low + rows * best_height;
    }
    return best;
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
