/* Height maps that are nothing but a table of numbers. */
#include "base/table.h"
#include "formats/heights/readers.h"

/*
 * Whether `count` values, `along` apart, number the rows or columns. An even ramp counts up as
 * well. So they must also differ from the next row or column, `across` further on, by far more than
 * that differs from the one after it.
 */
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
        file->notes |= HEIGHT_NOTE_COLUMN_NUMBERS;
    }
    if (table->rows >= 3 && table->columns >= 3 &&
        is_numbering(table->values, table->rows, table->columns, 1)) {
        table_drop_first_column(table);
        file->notes |= HEIGHT_NOTE_ROW_NUMBERS;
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

bool heights_read_matrix(struct height_reading *reading, const struct text *text, struct error *err)
{
    static const struct table_rules rules = {.what = "a height map",
                                             .least_columns = 1,
                                             .most_columns = HEIGHTMAP_MAX_SIDE,
                                             .most_rows = HEIGHTMAP_MAX_SIDE,
                                             .gaps = true};
    struct table table;
    if (!table_read(&table, text, &rules, err))
        return false;

    const bool ok = table_take_titles(&table, text, reading->request.keys, err) &&
                    check_heights(&table, text->path, err);
    if (ok) {
        drop_numbering(reading->file, &table);
        reading->file->map =
            (struct heightmap){(int)table.columns, (int)table.rows, {1.0, 1.0}, table.values};
        table.values = NULL;
    }
    table_free(&table);
    return ok;
}
