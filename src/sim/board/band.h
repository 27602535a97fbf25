/* Symmetric positive definite systems whose matrix is a narrow band round the diagonal. */
#ifndef SIM_BOARD_BAND_H
#define SIM_BOARD_BAND_H

#include <stdbool.h>
#include <stddef.h>

enum { BAND_MOST_WIDTH = 8 };

/* In row i, `left[k]` is the entry of column i - k. A band of some width uses that many of them. */
struct band_row {
    double left[BAND_MOST_WIDTH];
};

/* Cholesky's factor of the matrix with its diagonal multiplied by 1 + `damping`. False if that is
 * not positive definite. */
bool band_factor(const struct band_row *matrix, size_t count, size_t width, double damping,
                 struct band_row *factor);

/* Replaces the right-hand side with the solution. */
void band_solve(const struct band_row *factor, size_t count, size_t width, double *vector);

#endif
