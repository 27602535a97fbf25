/* The words that people use in maze files, in the languages that such files are most often in. */
#ifndef FORMATS_MAZE_TEXT_WORDS_H
#define FORMATS_MAZE_TEXT_WORDS_H

#include <stdbool.h>

enum word_meaning {
    MEANS_NOTHING,
    MEANS_START,
    MEANS_GOAL,
    MEANS_WALL,
    MEANS_FLOOR,
    MEANS_NORTH, /* the four sides are in the order of their bits in struct cell_walls */
    MEANS_EAST,
    MEANS_SOUTH,
    MEANS_WEST,
    MEANS_X,
    MEANS_Y,
    MEANS_ROW,
    MEANS_COLUMN,
    MEANS_WIDTH,
    MEANS_HEIGHT,
    MEANS_ROWS,
    MEANS_COLUMNS,
    MEANS_SIZE,
    MEANS_PLACE, /* "position", "cell" */
    MEANS_MAZE,
    MEANS_ROUTE, /* a solution, or what a search has seen */
    MEANS_NEIGHBOURS,
    MEANS_KIND,
    MEANS_TITLE,
    MEANS_VERTICAL, /* of walls */
    MEANS_HORIZONTAL,
};

enum { WORD_SIZE = 24 };

/* Reads the word at `text`, in lower case, and returns what follows it. A capital after a small
 * letter starts another word, as in "startRow". */
const char *word_read(const char *text, char word[WORD_SIZE]);

/* `word` is in lower case. */
bool word_means(const char *word, enum word_meaning meaning);

/* Whether any word in a name such as "isWall" or "start_pos" has this meaning. */
bool name_means(const char *name, enum word_meaning meaning);

/* The side that a name such as "N" or "wallTop" stands for, from 0 for north, or -1. */
int name_side(const char *name);

#endif
