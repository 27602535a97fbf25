#include "sim/board/band_matrix.h"

#include <math.h>

static size_t entries_left_of_diagonal(size_t row, size_t width)
{
    return row < width - 1 ? row : width - 1;
}

/* The factor's diagonal is kept as its reciprocal. */
bool band_matrix_factor(const struct band_matrix_row *matrix, size_t count, size_t width,
                        double damping, struct band_matrix_row *factor)
{
    for (size_t i = 0; i < count; i++) {
        const size_t left_count = entries_left_of_diagonal(i, width);
        double *row = factor[i].left;
        double diagonal = matrix[i].left[0] * (1.0 + damping);
        for (size_t k = left_count; k > 0; k--) {
            const double *above = factor[i - k].left;
            double sum = matrix[i].left[k];
            for (size_t j = k + 1; j <= left_count; j++)
                sum -= row[j] * above[j - k];
            row[k] = sum * above[0];
            diagonal -= row[k] * row[k];
        }
        if (!(diagonal > 0.0))
            return false;
        row[0] = 1.0 / sqrt(diagonal);
    }
    return true;
}

void band_matrix_solve(const struct band_matrix_row *factor, size_t count, size_t width,
                       double *vector)
{
    for (size_t i = 0; i < count; i++) {
        for (size_t k = entries_left_of_diagonal(i, width); k > 0; k--)
            vector[i] -= factor[i].left[k] * vector[i - k];
        vector[i] *= factor[i].left[0];
    }
    for (size_t i = count; i-- > 0;) {
        vector[i] *= factor[i].left[0];
        for (size_t k = entries_left_of_diagonal(i, width); k > 0; k--)
            vector[i - k] -= factor[i].left[k] * vector[i];
    }
}
