/* The rows of a maze that is written as a list in JSON or in a program: [[1, 0], [0, 1]], the same
 * in braces, or ["# ", " #"]. A line may hold several rows, and a row may run over several lines.
 */
#ifndef FORMATS_MAZE_TEXT_ROW_LIST_H
#define FORMATS_MAZE_TEXT_ROW_LIST_H

#include "base/text.h"

struct row_list {
    const struct line *line, *last_line; /* the one that has been reached, and the text's last */
    const char *next;
    char opening; /* of each row: a bracket or a quote */
    char *row;
    size_t capacity;
};

/* Whether a list of rows starts in that line of the text. If so it is to be closed. */
bool row_list_open(struct row_list *list, const struct text *text, const struct line *line);

/* Gives the next row, with its brackets or quotes, good until the next call, and the line in which
 * it starts. False at the end of the list. */
bool row_list_next(struct row_list *list, struct line *row, const struct line **source);

void row_list_close(struct row_list *list);

#endif
