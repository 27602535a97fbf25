/* Finding where a function changes sign, which is how simulations locate their events. */
#ifndef BASE_ROOTS_H
#define BASE_ROOTS_H

typedef double root_function(const void *context, double x);

/* The function is not negative at `before` and is negative at `after`. Either may be greater. */
struct root_bracket {
    double before, after;
};

/*
 * Narrows `bracket` until its ends are within `tolerance` or are neighbouring doubles. The ends
 * keep their meaning, so a caller may stop just short of an event or just past it. The function
 * need not be continuous: at worst this takes three times the steps of bisection.
 */
struct root_bracket root_narrow(root_function *function, const void *context,
                                struct root_bracket bracket, double tolerance);

#endif
