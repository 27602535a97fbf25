#include "base/memory.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

static void (*before_exit)(void);

void memory_before_exit(void (*clean_up)(void))
{
    before_exit = clean_up;
}

_Noreturn void memory_exhausted(void)
{
    if (before_exit)
        before_exit();
    fputs("cellcade: out of memory; a smaller input or a higher memory limit would work\n", stderr);
    exit(2);
}

void *memory_new(size_t count, size_t item_size)
{
    void *items = calloc(count ? count : 1, item_size);
    if (!items)
        memory_exhausted();
    return items;
}

void *memory_new_dense(size_t count, size_t item_size)
{
    char *items = memory_new(count, item_size);
#ifdef MADV_HUGEPAGE
    const size_t page = 1 << 21, size = count * item_size;
    const size_t skipped = page - (uintptr_t)items % page;
    if (size >= 2 * page)
        madvise(items + skipped, (size - skipped) / page * page, MADV_HUGEPAGE);
#endif
    return items;
}

void *memory_resize(void *items, size_t count, size_t item_size)
{
    if (count > SIZE_MAX / item_size)
        memory_exhausted();
    items = realloc(items, count ? count * item_size : 1);
    if (!items)
        memory_exhausted();
    return items;
}

void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    if (items && needed <= *capacity)
        return items;
    const size_t doubled = *capacity < 8 ? 16 : 2 * *capacity;
    *capacity = needed > doubled ? needed : doubled;
    return memory_resize(items, *capacity, item_size);
}

void *memory_copy(const void *items, size_t count, size_t item_size)
{
    void *copy = memory_resize(NULL, count, item_size);
    if (count > 0)
        memcpy(copy, items, count * item_size);
    return copy;
}

char *memory_copy_string(const char *string)
{
    return memory_copy(string, strlen(string) + 1, 1);
}

FILE *memory_open_stream(char **bytes, size_t *size)
{
    FILE *stream = open_memstream(bytes, size);
    if (!stream)
        memory_exhausted();
    return stream;
}

void memory_close_stream(FILE *stream)
{
    const bool has_failed = ferror(stream);
    if (fclose(stream) != 0 || has_failed)
        memory_exhausted();
}
