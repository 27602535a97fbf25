/* A height map, from a file of any of the kinds that hold one. */
#ifndef FORMATS_HEIGHT_FILE_H
#define FORMATS_HEIGHT_FILE_H

#include "base/input.h"
#include "base/text.h"
#include "sim/ground/heightmap.h"

enum height_format { HEIGHTS_ESRI, HEIGHTS_MATRIX, HEIGHTS_SIDE_VIEW, HEIGHTS_PGM };

struct height_file {
    struct heightmap map;
    enum height_format format;
    double lowest, highest;
    size_t gaps;        /* cells without data; some cell always has data */
    bool has_cell_size; /* otherwise the map's cells are one metre */
    double degrees;     /* the cell size as written, if that was taken for degrees; else 0 */
    bool dropped_row_numbers, dropped_column_numbers; /* on the evidence of their values alone */
};

/* What the user knows better than the file. All zero leaves everything to the file. */
struct height_request {
    bool has_format, has_no_data;
    enum height_format format;
    double no_data;   /* a height that marks cells without data */
    double cell_size; /* metres, or 0 */

    /*
     * If not null, this is called for a text file before its heights are read. It takes and clears
     * the lines that are the caller's, and may change the members above. `keys`, which ends with
     * null, names those lines: one that nearly names a key is an error, not a title.
     */
    bool (*take_lines)(struct height_request *request, struct text *text, enum height_format format,
                       struct error *err);
    const char *const *keys;
    void *context;
};

/* Leaves nothing to release if it fails. */
bool height_file_read(struct height_file *file, const struct input *input,
                      struct height_request request, struct error *err);
void height_file_free(struct height_file *file);

#endif
