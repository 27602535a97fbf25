#include "modes/centipede/playfield.h"

#include <string.h>

#include "base/maths.h"
#include "modes/centipede/large_sprites.h"
#include "modes/centipede/sprites.h"

static void draw_lid(struct canvas *canvas, struct rect field, int y, uint32_t left, uint32_t right)
{
    const struct ink faint = ink(COLOUR_FAINT);
    canvas_fill(canvas, (struct rect){field.x, y, field.cols, 1}, canvas_glyph(canvas, '-', U'─'),
                faint);
    canvas_put(canvas, field.x - 1, y, canvas_glyph(canvas, '+', left), faint);
    canvas_put(canvas, field.x + field.cols, y, canvas_glyph(canvas, '+', right), faint);
}

static void draw_walls(struct canvas *canvas, const struct layout *layout)
{
    const struct rect field = layout->field;
    const int zone_line = field.rows - GUN_ZONE_ROWS * layout->scale / 2;
    for (int line = 0; line < field.rows; line++) {
        const uint32_t glyph = line >= zone_line             ? canvas_glyph(canvas, '#', U'║')
                               : line < layout->folded_lines ? ':'
                                                             : canvas_glyph(canvas, '|', U'│');
        canvas_put(canvas, field.x - 1, field.y + line, glyph, ink(COLOUR_FAINT));
        canvas_put(canvas, field.x + field.cols, field.y + line, glyph, ink(COLOUR_FAINT));
    }
    if (field.y > 0 && layout->panel.y == field.y) {
        draw_lid(canvas, field, field.y - 1, U'┌', U'┐');
        draw_lid(canvas, field, field.y + field.rows, U'╙', U'╜');
    }
}

void playfield_open(struct playfield *playfield, struct canvas *canvas, const struct layout *layout)
{
    draw_walls(canvas, layout);
    *playfield =
        (struct playfield){.canvas = canvas_window(canvas, layout->field), .layout = *layout};
}

static void show_large(struct playfield *playfield, const struct figure *figure)
{
    const struct layout *layout = &playfield->layout;
    const int width = large_sprite_width(figure->sprite, layout->scale);
    const double rows_down = layout->rows - (double)figure->y / CELL_PIXELS;
    large_sprite_draw(&playfield->canvas, layout_column(layout, figure->x + 1, width),
                      round_int(rows_down * layout->scale), figure, layout->scale);
}

void playfield_show(struct playfield *playfield, struct figure figure)
{
    const struct layout *layout = &playfield->layout;
    if (layout->scale > LAYOUT_TEXT_SCALE) {
        show_large(playfield, &figure);
        return;
    }
    const int row = row_at(figure.y);
    if (row < 1 || row > layout->rows)
        return;
    const int left = layout_column(layout, figure.x, sprite_width(figure.sprite));
    const bool is_folded = layout_is_folded(layout, row);
    if (is_folded && fold_takes(figure.sprite))
        fold_draw(&playfield->fold, &playfield->canvas, left, layout->rows - row, &figure);
    else
        sprite_draw(&playfield->canvas, left, layout_line(layout, row), &figure,
                    is_folded ? layout_is_high(layout, row) : figure.y >= row_centre(row));
}

void playfield_label(struct playfield *playfield, int x, int y, struct ink ink, const char *text)
{
    const struct layout *layout = &playfield->layout;
    const int width = (int)strlen(text);
    const int left = clamp_int(layout_column(layout, x, width), 0, layout->field.cols - width);
    const int line = layout_line(layout, clamp_int(row_at(y), 1, layout->rows));
    canvas_text(&playfield->canvas, left, line, ink, text);
}
