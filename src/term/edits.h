/* The changes that a frame could make, and which of them matter most when not all will fit. */
#ifndef TERM_EDITS_H
#define TERM_EDITS_H

#include <stddef.h>

#include "canvas/canvas.h"

/* Lower ranks go first. Each frame of waiting takes one off, but never across the gap to urgent. */
enum { ORDER_URGENT = 255, ORDER_NORMAL = 600, ORDER_DECORATION = 610, ORDER_RECOLOUR = 630 };

/* A cell that differs, or with `erases` all from it to the end of its row. */
struct edit {
    uint64_t key; /* for whichever order is being sorted */
    int index;
    int rank;
    int group; /* of edits that go in one frame, or 0 */
    bool erases;
};

/* The inks of every cell of a screen: as it is, and as it should be. */
struct screen_inks {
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

/* Each group comes together, as early as any of its edits would. If `is_starving`, a few that are
 * not urgent go before those that are. */
void edits_sort_by_priority(struct edit *edits, size_t count, const struct screen_inks *inks,
                            bool is_starving);

/* After that: whether it went early for being urgent, or in a group with one that is. */
bool edit_is_urgent(struct edit edit);

/* After that: the most edits up to `limit` that tear no group, but at least the first group. */
size_t edits_whole_groups(const struct edit *edits, size_t count, size_t limit);

#endif
