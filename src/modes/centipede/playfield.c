#include "modes/centipede/playfield.h"

#include <string.h>

#include "base/maths.h"
#include "modes/centipede/large_sprites.h"
#include "modes/centipede/small_sprites.h"

static void draw_border_line(struct canvas *canvas, struct rect field, int y, uint32_t left,
                             uint32_t right)
{
    const struct ink faint = ink(COLOUR_FAINT);
    canvas_fill(canvas, (struct rect){field.x, y, field.cols, 1}, canvas_glyph(canvas, '-', U'─'),
                faint);
    canvas_put(canvas, field.x - 1, y, canvas_glyph(canvas, '+', left), faint);
    canvas_put(canvas, field.x + field.cols, y, canvas_glyph(canvas, '+', right), faint);
}

static void draw_walls(struct canvas *canvas, const struct centipede_layout *layout)
{
    const struct rect field = layout->field;
    const int zone_line = field.rows - round_int(GUN_ZONE_ROWS * layout->cell.lines);
    for (int line = 0; line < field.rows; line++) {
        const uint32_t glyph = line >= zone_line             ? canvas_glyph(canvas, '#', U'║')
                               : line < layout->folded_lines ? ':'
                                                             : canvas_glyph(canvas, '|', U'│');
        canvas_put(canvas, field.x - 1, field.y + line, glyph, ink(COLOUR_FAINT));
        canvas_put(canvas, field.x + field.cols, field.y + line, glyph, ink(COLOUR_FAINT));
    }
    if (field.y > 0 && layout_has_side_panel(layout)) {
        draw_border_line(canvas, field, field.y - 1, U'┌', U'┐');
        draw_border_line(canvas, field, field.y + field.rows, U'╙', U'╜');
    }
}

void playfield_open(struct playfield *playfield, struct canvas *canvas,
                    const struct centipede_layout *layout)
{
    draw_walls(canvas, layout);
    *playfield = (struct playfield){
        .screen = *canvas, .canvas = canvas_window(canvas, layout->field), .layout = *layout};
}

static void show_large(struct playfield *playfield, const struct sprite *sprite)
{
    const struct centipede_layout *layout = &playfield->layout;
    const int width = large_sprite_width(&playfield->canvas, sprite->kind, layout->cell);
    const double rows_down = layout->rows - (double)sprite->y / CELL_PIXELS;
    large_sprite_draw(&playfield->canvas, layout_column(layout, sprite->x + 1, width),
                      rows_down * layout->cell.lines, sprite, layout->cell);
}

/* Whether `high` and `low` are segments that share a folded line and cover half of each other. */
static bool half_cover(const struct centipede_layout *layout, struct sprite high, struct sprite low)
{
    const int row = row_at(high.y);
    return sprite_is_segment(high.kind) && sprite_is_segment(low.kind) &&
           layout_is_folded(layout, row) && layout_is_high(layout, row) &&
           row_at(low.y) == row - 1 &&
           abs(layout_column(layout, high.x, 2) - layout_column(layout, low.x, 2)) == 1;
}

void playfield_align(const struct playfield *playfield, struct sprite *sprites, int count)
{
    uint64_t shifted_rows = 0;
    for (int i = 0; i < count * count; i++) {
        if (half_cover(&playfield->layout, sprites[i / count], sprites[i % count]))
            shifted_rows |= UINT64_C(1) << row_at(sprites[i % count].y);
    }
    for (int i = 0; i < count; i++) {
        if (sprite_is_segment(sprites[i].kind) && (shifted_rows >> row_at(sprites[i].y) & 1))
            sprites[i].x += CELL_PIXELS / 2;
    }
}

void playfield_show(struct playfield *playfield, struct sprite sprite)
{
    const struct centipede_layout *layout = &playfield->layout;
    if (layout_is_large(layout)) {
        show_large(playfield, &sprite);
        return;
    }
    const int row = row_at(sprite.y);
    if (row < 1 || row > layout->rows)
        return;
    const int line = layout_line(layout, row);
    const int left = layout_column(layout, sprite.x, small_sprite_width(sprite.kind));
    const bool is_folded = layout_is_folded(layout, row);
    const bool is_high = is_folded ? layout_is_high(layout, row) : sprite.y >= row_centre(row);
    if (is_folded && sprite_is_mushroom(sprite.kind))
        small_sprite_draw_folded(&playfield->canvas, left, line, &sprite, is_high);
    else
        small_sprite_draw(&playfield->canvas, left, line, &sprite, is_high);
}

void playfield_label(struct playfield *playfield, int x, int y, struct ink ink, const char *text)
{
    const struct centipede_layout *layout = &playfield->layout;
    const int width = (int)strlen(text);
    const int left = clamp_int(layout_column(layout, x, width), 0, layout->field.cols - width);
    const int line = layout_line(layout, clamp_int(row_at(y), 1, layout->rows));
    canvas_text(&playfield->canvas, left, line, ink, text);
}

void playfield_mark_wall(struct playfield *playfield, struct sprite sprite)
{
    const struct centipede_layout *layout = &playfield->layout;
    const struct rect field = layout->field;
    const int line = layout_line(layout, clamp_int(row_at(sprite.y), 1, layout->rows));
    canvas_put(&playfield->screen, sprite.faces_left ? field.x + field.cols : field.x - 1,
               field.y + line, sprite.faces_left ? '<' : '>', ink_reverse(sprite.colour));
}
