/* Which symbols mark the ends. People mark them with almost anything, so a mark shows by being
 * rare; its letter, its partner and its place then tell which end it is. */
#ifndef FORMATS_MAZE_TEXT_MARKS_H
#define FORMATS_MAZE_TEXT_MARKS_H

#include "formats/maze_reading.h"
#include "formats/maze_text/sheet.h"

struct mark {
    uint8_t symbol;          /* or 0 */
    struct cell_list places; /* on the sheet, in reading order */
};

struct marks {
    struct mark ends[2];   /* the start and the goal */
    struct mark rivals[2]; /* another symbol that is as likely to be that end */
};

/* No symbol in `material` is a mark, and one in `walls` only if it stands alone and pairs with
 * another. `gaps` are those of the maze with all else free. */
struct marks marks_find(const struct sheet *sheet, const struct symbol_set *walls,
                        const struct symbol_set *material, struct gaps gaps);
void marks_free(struct marks *marks);

bool marks_include(const struct marks *marks, uint8_t symbol);

/* Where the cells of a maze lie on its sheet. */
struct cell_layout {
    struct point origin, pitch;
};

/* Gives the reading its ends, or says why they must be asked for unless they are `given`. */
void marks_give_ends(const struct marks *marks, const struct sheet *sheet,
                     struct cell_layout layout, const struct maze_ends *given,
                     struct maze_reading *reading);

#endif
