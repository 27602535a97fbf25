/* All that a mouse did and displayed, in order, so that any moment of it can be shown again. */
#ifndef SIM_MOUSE_JOURNAL_H
#define SIM_MOUSE_JOURNAL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/vec2.h"

enum { MOUSE_TEXT_LENGTH = 10 };

/* Bits that tell what a mouse knows of a wall. */
enum { MOUSE_WALL_SENSED = 1, MOUSE_WALL_DECLARED = 2 };

/* What shows at one square of the lattice. */
struct mouse_mark {
    uint8_t wall; /* on the side of a cell */
    char colour;  /* of a cell: a letter of mms, or 0 */
    char text[MOUSE_TEXT_LENGTH + 1];
};

struct mouse_entry {
    uint16_t x, y;
    int8_t heading; /* of a pose, which takes one tick; or -1 if the entry changes a mark */
    struct mouse_mark mark;
};

/* The mouse and its marks at some tick. */
struct mouse_snapshot {
    int columns, rows; /* of squares */
    struct mouse_mark *marks;
    struct point square;
    int heading;
};

struct mouse_journal {
    struct mouse_entry *entries;
    size_t count, capacity;
    size_t poses;
    struct mouse_snapshot latest;
};

/* For a maze of so many cells. */
struct mouse_journal mouse_journal_new(int width, int height);
void mouse_journal_free(struct mouse_journal *journal);

/* Each adds an entry for a square of the lattice. One that would change no mark, or is outside the
 * maze, is left out. */
void mouse_journal_pose(struct mouse_journal *journal, struct point square, int heading);
void mouse_journal_wall(struct mouse_journal *journal, struct point square, unsigned bit,
                        bool is_set);
void mouse_journal_colour(struct mouse_journal *journal, struct point square, char colour);
void mouse_journal_text(struct mouse_journal *journal, struct point square, const char *text);

/* The state at pose number `tick`, from 0, with the marks that were made before the next pose. The
 * caller frees the marks. */
struct mouse_snapshot mouse_journal_snapshot(const struct mouse_journal *journal, size_t tick);

static inline struct mouse_mark *mouse_snapshot_mark(const struct mouse_snapshot *snapshot, int x,
                                                     int y)
{
    return &snapshot->marks[(size_t)y * (size_t)snapshot->columns + (size_t)x];
}

#endif
