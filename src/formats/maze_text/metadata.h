/* What a file says about its maze beside drawing it: a title, a size, the ends, and settings. */
#ifndef FORMATS_MAZE_TEXT_METADATA_H
#define FORMATS_MAZE_TEXT_METADATA_H

#include "base/text.h"
#include "formats/maze_reading.h"

enum { METADATA_MOST_NUMBERS = 8 };

enum pair_order { ORDER_UNKNOWN, ORDER_X_FIRST, ORDER_ROW_FIRST };

struct stated_end {
    int numbers[2];
    int count; /* it is stated if there are two */
    enum pair_order order;
};

/* Start with all zero. */
struct metadata {
    bool has_diagonals;
    int width, height;         /* or 0 */
    enum pair_order order;     /* of a pair of numbers, as the file's wording suggests */
    struct stated_end ends[2]; /* the start and the goal, where words name them */
    int ends_line;

    /* Numbers that stand alone: a size, the ends, both or neither. */
    int numbers[METADATA_MOST_NUMBERS];
    int number_count;
    const struct line *numbers_line; /* the last that has any */

    const struct line *unused; /* the first line that is neither understood nor the title */
    int unused_count;
    char remark[120]; /* a sentence for the note, or empty */
};

/* Reads every line but those numbered `first` to `last`, which are the maze. A title is added to
 * the input's. Fails on a mistyped setting. */
bool metadata_read(struct metadata *metadata, const struct text *text, int first, int last,
                   struct error *err);

/* Takes what a phrase such as "start row 1 col 2" or "width: 9" states. False if some of it is not
 * understood. */
bool metadata_take_phrase(struct metadata *metadata, const char *phrase);

/* Gives the reading the settings, and notes what was not understood. */
void metadata_report(const struct metadata *metadata, struct maze_reading *reading);

/* Notes that a line, and so many more, were passed over. */
void metadata_note_unused(struct maze_reading *reading, const struct line *line, int more);

#endif
