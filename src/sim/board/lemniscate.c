#include "sim/board/lemniscate.h"

#include "base/maths.h"

/* Each is enough for the last digit of a double. */
enum { DOUBLINGS = 4, DUPLICATIONS = 14 };

/* The power series at a small part of the phase, then Fagnano's doubling formula. */
struct lemniscate lemniscate_at(double phase)
{
    const double x = fabs(phase) / (1 << DOUBLINGS);
    const double x4 = square(x * x);
    double sine = x * (1.0 - x4 * (1.0 / 10.0 - x4 * (1.0 / 120.0 - x4 * 11.0 / 15600.0)));
    double slope = sqrt(1.0 - square(sine * sine));
    for (int i = 0; i < DOUBLINGS; i++) {
        const double fourth = square(sine * sine);
        sine = 2.0 * sine * slope / (1.0 + fourth);
        slope = (1.0 - fourth * (6.0 - fourth)) / square(1.0 + fourth);
    }
    return (struct lemniscate){sine, slope, copysign(atan2(sine * sine, slope) / 2.0, phase)};
}

/* The inverse of the sine s is s R_F(1 - s², 1 + s², 1), here by Carlson's duplication. */
double lemniscate_phase(double turn)
{
    const double sine2 = sin(2.0 * fabs(turn));
    double x = square(cos(2.0 * turn)) / (1.0 + sine2);
    double y = 1.0 + sine2;
    double z = 1.0;
    for (int i = 0; i < DUPLICATIONS; i++) {
        const double shift = sqrt(x * y) + sqrt(y * z) + sqrt(z * x);
        x = (x + shift) / 4.0;
        y = (y + shift) / 4.0;
        z = (z + shift) / 4.0;
    }
    return copysign(sqrt(3.0 * sine2 / (x + y + z)), turn);
}
