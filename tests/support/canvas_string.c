#include "support/canvas_string.h"

#include "base/memory.h"
#include "base/utf8.h"

char *canvas_to_string(const struct canvas *canvas)
{
    char *string = memory_new(((size_t)canvas->cols + 1) * (size_t)canvas->rows + 1, UTF8_LONGEST);
    char *end = string;
    for (int y = 0; y < canvas->rows; y++) {
        int length = canvas->cols;
        while (length > 0 && canvas_get(canvas, length - 1, y).glyph == ' ')
            length--;
        for (int x = 0; x < length; x++)
            if (canvas_shown(canvas, x, y).glyph != GLYPH_SECOND_HALF)
                end += utf8_encode(canvas_shown(canvas, x, y).glyph, end);
        *end++ = '\n';
    }
    return string;
}
