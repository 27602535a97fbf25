/* Height maps that are nothing but rows of samples: tables of numbers and PGM pictures. */
#include <stdlib.h>

#include "base/keyvalue.h"
#include "base/memory.h"
#include "base/table.h"
#include "formats/heights/readers.h"
#include "formats/netpbm.h"

/* Whether `count` values, `along` apart, are the numbers of rows or columns. An even ramp counts
 * up as well, so they must also stand apart from the line next to them, `across` further on, by
 * far more than that does from the one after. */
static bool is_numbering(const double *values, size_t count, size_t along, size_t across)
{
    double gap = 0.0, usual_gap = 0.0;
    for (size_t i = 0; i < count; i++) {
        const double *value = &values[i * along];
        if (*value != values[0] + (double)i)
            return false;
        if (!isnan(value[across]) && !isnan(value[2 * across])) {
            gap += fabs(value[across] - value[0]);
            usual_gap += fabs(value[2 * across] - value[across]);
        }
    }
    return (values[0] == 0.0 || values[0] == 1.0) && gap > 2.0 * usual_gap;
}

static void drop_numbering(struct height_file *file, struct table *table)
{
    if (!table->header && table->rows >= 3 && table->columns >= 3 &&
        is_numbering(table->values, table->columns, 1, table->columns)) {
        table_drop_first_row(table);
        file->dropped_column_numbers = true;
    }
    if (table->rows >= 3 && table->columns >= 3 &&
        is_numbering(table->values, table->rows, table->columns, 1)) {
        table_drop_first_column(table);
        file->dropped_row_numbers = true;
    }
}

static bool check_heights(const struct table *table, const char *path, struct error *err)
{
    for (size_t i = 0; i < table->rows * table->columns; i++) {
        if (fabs(table->values[i]) > HEIGHTMAP_MAX_LENGTH)
            return error_set(err,
                             "%s:%d: height %g is out of range; the limit is %.0f m either way, "
                             "and an empty field means no data",
                             path, table->line_numbers[i / table->columns], table->values[i],
                             HEIGHTMAP_MAX_LENGTH);
    }
    return true;
}

static bool check_lines_above(const struct table *table, const struct text *text,
                              const char *const *keys, struct error *err)
{
    for (const struct line *line = text->lines; line->number < table->line_numbers[0]; line++) {
        struct keyvalue pair;
        if (line != table->header && keyvalue_split(line, &pair) &&
            !keyvalue_pass_over(line, true, keys, err))
            return false;
    }
    return true;
}

bool heights_read_matrix(struct height_file *file, const struct text *text, const char *const *keys,
                         struct error *err)
{
    static const struct table_rules rules = {.what = "a height map",
                                             .least_columns = 1,
                                             .most_columns = HEIGHTMAP_MAX_SIDE,
                                             .most_rows = HEIGHTMAP_MAX_SIDE,
                                             .gaps = true};
    struct table table;
    if (!table_read(&table, text, &rules, err))
        return false;

    const bool ok =
        check_lines_above(&table, text, keys, err) && check_heights(&table, text->path, err);
    if (ok) {
        drop_numbering(file, &table);
        file->map =
            (struct heightmap){(int)table.columns, (int)table.rows, {1.0, 1.0}, table.values};
        table.values = NULL;
    }
    table_free(&table);
    return ok;
}

bool heights_read_pgm(struct height_file *file, const struct input *input, struct error *err)
{
    struct netpbm picture;
    if (!netpbm_open(&picture, input->name, input->bytes, input->size, HEIGHTMAP_MAX_SIDE, err))
        return false;
    if (picture.kind == NETPBM_COLOUR)
        return error_set(err, "%s: this is a colour PPM picture; save it as PGM", input->name);
    if (picture.kind == NETPBM_BITMAP)
        return error_set(err, "%s: a PBM picture is only black and white; heights need a PGM",
                         input->name);

    file->map = heightmap_new(picture.width, picture.height);
    uint16_t *samples = memory_new((size_t)picture.width, sizeof *samples);
    double *height = file->map.heights;
    bool ok = true;
    for (int y = 0; ok && y < picture.height; y++) {
        ok = netpbm_read_row(&picture, samples, err);
        for (int x = 0; x < picture.width; x++)
            *height++ = samples[x];
    }
    free(samples);
    if (!ok)
        heightmap_free(&file->map);
    return ok;
}
