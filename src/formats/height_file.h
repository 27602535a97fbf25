/* A height map as it was read: an ESRI ASCII grid, a matrix, a PGM picture or a side view. */
#ifndef FORMATS_HEIGHT_FILE_H
#define FORMATS_HEIGHT_FILE_H

#include "base/input.h"
#include "base/text.h"
#include "sim/route/heightmap.h"

enum height_format { HEIGHTS_ESRI, HEIGHTS_MATRIX, HEIGHTS_SIDE_VIEW, HEIGHTS_PGM };

struct height_file {
    struct heightmap map;
    bool has_cell_size; /* otherwise the map's cells are one metre */
    double degrees;     /* the cell size as written, if that was taken for degrees; else 0 */
    bool dropped_row_numbers, dropped_column_numbers; /* on the evidence of their values alone */
};

/* Which of the text formats the lines are in. */
enum height_format heights_detect(const struct text *text);

/* Each leaves nothing to release if it fails. `keys`, which ends with null, is what the caller
 * would have taken from the text: a line that nearly names one is an error, not a title. */
bool heights_read_esri(struct height_file *file, const struct text *text, const char *const *keys,
                       struct error *err);
bool heights_read_matrix(struct height_file *file, const struct text *text, const char *const *keys,
                         struct error *err);
bool heights_read_pgm(struct height_file *file, const struct input *input, struct error *err);

/* The keys of an ESRI header, ending with null. */
extern const char *const esri_keys[];

#endif
