/* Binary search in an array of structs that is sorted by one of its doubles. */
#ifndef BASE_SORTED_H
#define BASE_SORTED_H

#include <stddef.h>

/*
 * The index of the last item whose key is at most `value`, or 0 if there is none. `first_key` is
 * the key of item 0, and `stride` the size of an item.
 */
static inline size_t sorted_last_at_most(const double *first_key, size_t stride, size_t count,
                                         double value)
{
    size_t low = 0;
    for (size_t high = count; high - low > 1;) {
        const size_t middle = low + (high - low) / 2;
        if (*(const double *)(const void *)((const char *)first_key + middle * stride) <= value)
            low = middle;
        else
            high = middle;
    }
    return low;
}

#endif
