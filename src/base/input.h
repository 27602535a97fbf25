/* The bytes of one file, of standard input or of a built-in level. */
#ifndef BASE_INPUT_H
#define BASE_INPUT_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"

enum { INPUT_LIMIT = 1 << 30 };

/* The lines that a reader took for a title or a caption. They are shown, so that a setting which
 * was taken for one is not lost unseen. */
struct title {
    char text[160];
};

struct input {
    char *name;           /* for messages; a path if `is_file` */
    unsigned char *bytes; /* followed by a zero */
    size_t size;
    bool is_one_of_many; /* of several operands, or from a folder */
    bool is_file;        /* so that files beside it can be looked for */

    /* Where readers put its title, or null. Whoever sets this keeps it while there are lines. */
    struct title *title;
};

/* Reads a file whole, or standard input for "-". Refuses more than INPUT_LIMIT, and nothing. */
bool input_load(struct input *input, const char *path, struct error *err);

/* Copies the name and the bytes. */
struct input input_from_memory(const char *name, const void *bytes, size_t size);

void input_free(struct input *input);

#endif
