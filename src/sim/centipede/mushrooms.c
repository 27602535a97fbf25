#include "sim/centipede/mushrooms.h"

enum { HIGHEST_LOW_ROW = 11 };

static void recount(struct mushrooms *field, int row, int change)
{
    field->count += change;
    if (row <= HIGHEST_LOW_ROW)
        field->low_count += change;
}

bool mushroom_grow(struct mushrooms *field, int column, int row)
{
    if (row < 2 || row > field->rows || field->cells[row][column] ||
        field->count >= field->capacity)
        return false;
    field->cells[row][column] = MUSHROOM_STRENGTH;
    recount(field, row, 1);
    return true;
}

void mushroom_remove(struct mushrooms *field, int column, int row)
{
    if (!mushroom_strength(field, column, row))
        return;
    field->cells[row][column] = 0;
    recount(field, row, -1);
}

void mushroom_poison(struct mushrooms *field, int column, int row)
{
    if (mushroom_strength(field, column, row))
        field->cells[row][column] |= MUSHROOM_POISON_BIT;
}

void mushroom_damage(struct mushrooms *field, int column, int row)
{
    if (mushroom_strength(field, column, row) > 1)
        field->cells[row][column]--;
    else
        mushroom_remove(field, column, row);
}

bool mushrooms_repair_one(struct mushrooms *field, int *column, int *row)
{
    for (*column = 0; *column < FIELD_COLUMNS; ++*column) {
        for (*row = 1; *row <= field->rows; ++*row) {
            uint8_t *cell = &field->cells[*row][*column];
            if (*cell && *cell != MUSHROOM_STRENGTH) {
                *cell = MUSHROOM_STRENGTH;
                return true;
            }
        }
    }
    return false;
}

bool mushrooms_in_column(const struct mushrooms *field, int column)
{
    for (int row = 1; row <= field->rows; row++) {
        if (field->cells[row][column])
            return true;
    }
    return false;
}
