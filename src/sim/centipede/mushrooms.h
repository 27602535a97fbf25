/* The size of the field, and the mushrooms on it. */
#ifndef SIM_CENTIPEDE_MUSHROOMS_H
#define SIM_CENTIPEDE_MUSHROOMS_H

#include <stdbool.h>
#include <stdint.h>

/* Columns count from 0 at the left and rows from 1 at the bottom. Positions are in pixels. */
enum {
    CELL_PIXELS = 8,
    FIELD_COLUMNS = 30,
    FIELD_ROWS = 30, /* at most */
    FIELD_WIDTH = FIELD_COLUMNS * CELL_PIXELS,
    GUN_ZONE_ROWS = 6,
    MUSHROOM_STRENGTH = 4,
};

static inline int column_at(int x)
{
    return x < 0 ? 0 : x >= FIELD_WIDTH ? FIELD_COLUMNS - 1 : x / CELL_PIXELS;
}

static inline int row_at(int y)
{
    return (y + CELL_PIXELS / 2) / CELL_PIXELS;
}

static inline int column_centre(int column)
{
    return column * CELL_PIXELS + 3;
}

static inline int row_centre(int row)
{
    return row * CELL_PIXELS;
}

struct mushrooms {
    int rows;      /* of the field; creatures enter from the row above */
    int capacity;  /* none grows while there are this many */
    int count;     /* this and `low_count` are kept by the functions below */
    int low_count; /* in rows 2 to 11, where a shortage brings fleas */
    uint8_t cells[FIELD_ROWS + 1][FIELD_COLUMNS];
};

enum { MUSHROOM_POISON_BIT = 8 };

/* Hits still needed to destroy it: 0 where there is none, as in any row outside the field. */
static inline int mushroom_strength(const struct mushrooms *field, int column, int row)
{
    return row >= 1 && row <= field->rows ? field->cells[row][column] % MUSHROOM_POISON_BIT : 0;
}

static inline bool mushroom_poisoned(const struct mushrooms *field, int column, int row)
{
    return row >= 1 && row <= field->rows && field->cells[row][column] > MUSHROOM_POISON_BIT;
}

/* False if none can grow: in row 1, outside the field, over another, or beyond the capacity. */
bool mushroom_grow(struct mushrooms *field, int column, int row);

/* These three do nothing to an empty cell. */
void mushroom_remove(struct mushrooms *field, int column, int row);
void mushroom_poison(struct mushrooms *field, int column, int row);
void mushroom_damage(struct mushrooms *field, int column, int row);

/* Makes whole the first damaged or poisoned mushroom, by columns from the left and bottom up,
 * and gives its cell. False if all are whole. */
bool mushrooms_repair_one(struct mushrooms *field, int *column, int *row);

bool mushrooms_in_column(const struct mushrooms *field, int column);

#endif
