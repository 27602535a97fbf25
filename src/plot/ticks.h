/* Round values to label an axis with. */
#ifndef PLOT_TICKS_H
#define PLOT_TICKS_H

#include "base/number.h"

/* `count` multiples of `step`, which is 1, 2 or 5 times a power of ten. */
struct ticks {
    double first_multiple;
    double step;
    int count;
    bool are_exponents; /* and are labelled with ten to their power */
};

/* At most `most` ticks from `low` to `high`; none if that is no range. */
struct ticks ticks_between(double low, double high, int most);

/* As ticks_between(), but whole numbers only; the second for a logarithmic axis. */
struct ticks ticks_of_integers(double low, double high, int most);
struct ticks ticks_of_decades(double low, double high, int most);

/*
 * Ticks for an axis of so many rows. The range is widened as little as it takes for every tick to
 * lie in the middle of a row, and the same number of rows from the next. None if that would waste
 * much of the axis.
 */
struct ticks ticks_on_rows(double *low, double *high, int rows);

double ticks_value(const struct ticks *ticks, int index);

/* With just the digits that tell one tick from the next. */
struct number_text ticks_label(const struct ticks *ticks, int index);

#endif
