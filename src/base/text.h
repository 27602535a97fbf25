/*
 * The layer under every text reader. It takes LF, CRLF or CR, a byte-order mark, UTF-8, UTF-16
 * or Latin-1, and a missing final newline, and gives numbered lines of UTF-8.
 */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"
#include "base/input.h"

struct line {
    const char *path;
    char *text;    /* terminated; indentation and trailing spaces are kept, the line end is not */
    size_t length; /* in bytes */
    int number;    /* from 1 */
    struct input_title *title; /* of the input, or null */
};

struct text {
    struct line *lines;
    size_t count;
    char *path;
    char *storage;
};

/* Fails on what is not text. The result does not refer to `input`, except to its title. */
bool text_decode(struct text *text, const struct input *input, struct error *err);
void text_free(struct text *text);

/* Copies a string without the blanks round it, cut between characters to fit `size`. */
void text_copy_trimmed(char *copy, size_t size, const char *string);

/* Unlike isalpha(), it does not depend on the locale. */
static inline bool text_is_ascii_letter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

bool line_is_blank(const struct line *line);

/* Blank, or only a # comment. */
bool line_is_blank_or_comment(const struct line *line);

/* Adds `words`, which are the line's or part of them, to the title of its input. A rule or other
 * decoration adds nothing. */
void line_add_to_title(const struct line *line, const char *words);

/* Empties a line that has been dealt with, so that later readers pass over it. */
void line_clear(struct line *line);

/* Sets an error that starts "FILE:LINE: ". Returns false. */
bool line_error(const struct line *line, struct error *err, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Puts "FILE:LINE: " before an error that is already set. Returns false. */
bool line_prefix_error(const struct line *line, struct error *err);

#endif
