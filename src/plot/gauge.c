#include "plot/gauge.h"

#include "base/maths.h"
#include "canvas/blocks.h"

void gauge_draw(struct canvas *canvas, struct rect row, double from, double to, struct ink fill)
{
    const int first = floor_int(clamp(fmin(from, to), 0.0, 1.0) * row.cols);
    const int end = floor_int(ceil(clamp(fmax(from, to), 0.0, 1.0) * row.cols));

    canvas_fill(canvas, row, canvas_glyph(canvas, '-', HORIZONTAL_LINE), ink(COLOUR_FAINT));
    canvas_fill(canvas, (struct rect){row.x + first, row.y, end - first, row.rows},
                canvas_glyph(canvas, '#', FULL_BLOCK), fill);
}

void gauge_draw_mark(struct canvas *canvas, struct rect row, double at)
{
    if (row.rows > 0 && row.cols > 0 && at <= 1.0)
        canvas_put(canvas, row.x + round_int(at * (row.cols - 1)), row.y, '|',
                   ink_bold(COLOUR_DEFAULT));
}
