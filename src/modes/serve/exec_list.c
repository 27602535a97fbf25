#include "modes/serve/exec_list.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"

void exec_list_add(struct exec_list *list, const char *format, ...)
{
    char *item;
    size_t size;
    FILE *out = memory_open_stream(&item, &size);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(out, format, arguments);
    va_end(arguments);
    memory_close_stream(out);

    list->items =
        memory_reserve(list->items, &list->capacity, list->count + 2, sizeof *list->items);
    list->items[list->count++] = item;
    list->items[list->count] = NULL;
}

void exec_list_free(struct exec_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->items[i]);
    free(list->items);
}
