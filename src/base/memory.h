/* Allocation that cannot fail: lack of memory ends the program with one line and status 2. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>
#include <stdio.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* `count` zeroed items. Like all that follow, never null, and released by free(). */
void *memory_new(size_t count, size_t item_size);

/* As memory_new(), for a large array that will all be used, in no order. Where the system has huge
 * pages it asks for them, which makes such use quicker. */
void *memory_new_dense(size_t count, size_t item_size);

/* As realloc(): added items are not initialised. */
void *memory_resize(void *items, size_t count, size_t item_size);

/* Makes room for `needed` items in a growing array, doubling `*capacity` as required. */
void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t item_size);

void *memory_copy(const void *items, size_t count, size_t item_size);
char *memory_copy_string(const char *string);

/* As open_memstream(). Once the stream is closed, `*bytes` is the caller's to free. */
FILE *memory_open_stream(char **bytes, size_t *size);
void memory_close_stream(FILE *stream);

/* Sets what must run before "out of memory" is printed, such as restoring the terminal. */
void memory_before_exit(void (*clean_up)(void));

_Noreturn void memory_exhausted(void);

#endif
