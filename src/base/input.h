/* The bytes of one file, of standard input or of a built-in level. */
#ifndef BASE_INPUT_H
#define BASE_INPUT_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"

enum { INPUT_LIMIT = 1 << 30 };

/*
 * The lines that a reader took for a title or a caption. Summaries show them, so that the user
 * notices if a mistyped setting was taken for one.
 */
struct input_title {
    char text[160];
};

struct input {
    char *name;           /* for messages; a path if `is_file` */
    unsigned char *bytes; /* followed by a zero */
    size_t size;
    bool is_one_of_many; /* of several operands, or from a folder */
    bool is_file;        /* so that files beside it can be looked for */

    /* Where readers put its title, or null. It must outlive any text decoded from this input. */
    struct input_title *title;
};

/* Reads a file whole, or standard input for "-". Refuses one that is empty or over INPUT_LIMIT. */
bool input_load(struct input *input, const char *path, struct error *err);

/* Copies the name and the bytes. */
struct input input_from_memory(const char *name, const void *bytes, size_t size);

void input_free(struct input *input);

#endif
