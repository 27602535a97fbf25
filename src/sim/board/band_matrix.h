/* Symmetric positive definite systems whose matrix is a narrow band round the diagonal. */
#ifndef SIM_BOARD_BAND_MATRIX_H
#define SIM_BOARD_BAND_MATRIX_H

#include <stdbool.h>
#include <stddef.h>

enum { BAND_MATRIX_MOST_WIDTH = 8 };

/* In row i, `left[k]` is the entry of column i - k. A band of `width` uses the first `width`. */
struct band_matrix_row {
    double left[BAND_MATRIX_MOST_WIDTH];
};

/* Cholesky's factor of the matrix with its diagonal multiplied by 1 + `damping`. False if that is
 * not positive definite. */
bool band_matrix_factor(const struct band_matrix_row *matrix, size_t count, size_t width,
                        double damping, struct band_matrix_row *factor);

/* Replaces the right-hand side with the solution. */
void band_matrix_solve(const struct band_matrix_row *factor, size_t count, size_t width,
                       double *vector);

#endif
