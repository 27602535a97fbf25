/* Small arithmetic that the C library lacks. */
#ifndef BASE_MATHS_H
#define BASE_MATHS_H

#include <math.h>

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

/* `low` wins if the bounds cross. */
static inline int clamp_int(int value, int low, int high)
{
    return max_int(low, min_int(value, high));
}

static inline int sign_int(int value)
{
    return (value > 0) - (value < 0);
}

/* NaN gives `low`. */
static inline double clamp(double value, double low, double high)
{
    return value > low ? (value < high ? value : high) : low;
}

static inline double sign(double value)
{
    return (value > 0.0) - (value < 0.0);
}

static inline double square(double value)
{
    return value * value;
}

static inline double lerp(double from, double to, double fraction)
{
    return from + (to - from) * fraction;
}

/* Rounds down, and is defined for every double: what is far off the screen stays far off. */
static inline int floor_int(double value)
{
    return (int)floor(clamp(value, -1e9, 1e9));
}

static inline int round_int(double value)
{
    return floor_int(value + 0.5);
}

/* The power of ten at or below a positive value. */
static inline double decade_of(double value)
{
    return pow(10.0, floor(log10(value)));
}

static inline double to_degrees(double radians)
{
    return radians * (180.0 / M_PI);
}

static inline double to_radians(double degrees)
{
    return degrees * (M_PI / 180.0);
}

#endif
