/* The changes that a frame could make, and which of them matter most when not all will fit. */
#ifndef TERM_EDITS_H
#define TERM_EDITS_H

#include <stddef.h>

#include "canvas/canvas.h"

/* Edits with a lower order are sent first. Each frame that a cell has waited takes one off, up to
 * 255, so no other cell ever overtakes an urgent one. */
enum { ORDER_URGENT = 255, ORDER_NORMAL = 600, ORDER_DECORATION = 610, ORDER_RECOLOUR = 630 };

/* A cell that must be written or, with `erases`, erased along with the rest of its row. */
struct edit {
    uint64_t key; /* to sort by */
    int index;    /* row * cols + column */
    int order;
    int group; /* of edits that go in one frame, or 0 */
    bool erases;
};

/* The inks of every cell of a screen: as it is, and as it should be. */
struct edit_inks {
    const struct ink *shown;
    const struct cell *wanted;
    int cols, rows;
};

/* The index after the last cell that it changes. */
static inline int edit_end(struct edit edit, int cols)
{
    return edit.erases ? (edit.index / cols + 1) * cols : edit.index + 1;
}

void edits_sort_by_key(struct edit *edits, size_t count);

/* Sorts by `order`, except that a group's edits stay together, at the place of its earliest. If
 * `is_starving`, a few that are not urgent go before those that are. */
void edits_sort_by_priority(struct edit *edits, size_t count, const struct edit_inks *inks,
                            bool is_starving);

/* After edits_sort_by_priority(): whether the edit is urgent, or in a group with one that is. */
bool edit_is_urgent(struct edit edit);

/* After edits_sort_by_priority(): how many edits, up to `limit`, can be sent without splitting a
 * group. The first group counts even if it is longer. */
size_t edits_whole_groups(const struct edit *edits, size_t count, size_t limit);

#endif
