/* Orders for qsort(). */
#ifndef BASE_COMPARE_H
#define BASE_COMPARE_H

/* The least first. */
static inline int compare_doubles(const void *first, const void *second)
{
    const double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

#endif
