#include "formats/joined_text.h"

#include <string.h>

#include "base/memory.h"

char *joined_text(const struct text *text)
{
    size_t size = 1;
    for (size_t i = 0; i < text->count; i++)
        size += text->lines[i].length + 1;
    char *joined = memory_new(size, 1), *end = joined;
    for (size_t i = 0; i < text->count; i++) {
        memcpy(end, text->lines[i].text, text->lines[i].length);
        end += text->lines[i].length;
        *end++ = '\n';
    }
    return joined;
}
