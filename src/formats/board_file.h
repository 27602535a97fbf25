/* Board files: a drawing, or `key value` lines for the size, ball, ends, walls and holes.
 */
#ifndef FORMATS_BOARD_FILE_H
#define FORMATS_BOARD_FILE_H

#include <stdbool.h>

#include "base/error.h"
#include "base/text.h"
#include "sim/board/board.h"

#define BOARD_LEAST_LENGTH 1e-9
#define BOARD_MOST_LENGTH 1e9

enum { BOARD_HINT_SIZE = 80 };

struct board_file {
    struct board board; /* for board_free(); its ball has no radius if the file gives none */
    char name[64];      /* or empty */
    char hint[BOARD_HINT_SIZE]; /* for a player, or empty */
};

/* Whether any line is one that only a board would have. */
bool board_file_detect(const struct text *text);

/* Clears every line but those whose key is among the null-terminated `settings`. */
bool board_file_read(struct board_file *file, struct text *text, const char *const *settings,
                     struct error *err);

#endif
