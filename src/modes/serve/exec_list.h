/* A list of arguments or of environment variables, as execve() takes them. */
#ifndef MODES_SERVE_EXEC_LIST_H
#define MODES_SERVE_EXEC_LIST_H

#include <stddef.h>

#include "base/error.h"

/* Starts zeroed. Once it has an item, `items` ends with null. */
struct exec_list {
    char **items;
    size_t count, capacity;
};

void exec_list_add(struct exec_list *list, const char *format, ...) PRINTF_LIKE(2, 3);
void exec_list_free(struct exec_list *list);

#endif
