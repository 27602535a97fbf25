#include "modes/centipede/large_sprites.h"

#include <string.h>

#include "base/maths.h"
#include "canvas/mosaic.h"
#include "modes/centipede/pixel_art.h"
#include "modes/centipede/small_sprites.h"

enum { LETTER_SETS = 2, LETTER_LINES = 2, NARROW_LETTER_COLS = 3 };

/* Rows closer than this have no room for a second line of letters. */
static const double two_line_pitch = 1.6;

/*
 * One set for cells of three columns, and one for wider cells. Poses stand side by side, facing
 * right. ? stands for a backslash and ~ for a double quote, so that the lines stay aligned here.
 */
/* clang-format off */
static const char *const letters[LETTER_SETS][SPRITE_COUNT][LETTER_LINES] = {{
    [SPRITE_MUSHROOM] = {"d8b d8b d8'  ~ ",
                         " |   '         "},
    [SPRITE_POISONED] = {"XXX XXX Xx'  x ",
                         " |   '         "},
    [SPRITE_BODY] =     {"(o) (o)",
                         "/ ? | |"},
    [SPRITE_HEAD] =     {"(@> (@>",
                         "/ ? | |"},
    [SPRITE_SPIDER] =   {"/?(8)/? __(8)__",
                         "| / ? | / | | ?"},
    [SPRITE_FLEA] =     {"}8{ }8{",
                         "/ ? ? /"},
    [SPRITE_SCORPION] = {"S====@< S====@=",
                         " ////    ????  "},
    [SPRITE_GUN] =      {" | ",
                         "/A?"},
    [SPRITE_SHOT] =     {"|",
                         " "},
    [SPRITE_BURST] =    {"### ?*/ : : . .",
                         "    /*? : :  . "},
}, {
    [SPRITE_MUSHROOM] = {"d88b d88b d8P'  ~~ ",
                         " ||   |'           "},
    [SPRITE_POISONED] = {"XXXX XXXX Xxx'  xx ",
                         " ||   |'           "},
    [SPRITE_BODY] =     {"(oo) (oo)",
                         "/ ?  | | "},
    [SPRITE_HEAD] =     {"(@@> (@@>",
                         "/ ?  | | "},
    [SPRITE_SPIDER] =   {"/?(oo)/? __(oo)__",
                         "| /  ? | / |  | ?"},
    [SPRITE_FLEA] =     {"}88{ }88{",
                         "/  ?  ?/ "},
    [SPRITE_SCORPION] = {"S=====@< S=====@=",
                         " /////    ?????  "},
    [SPRITE_GUN] =      {" /? ",
                         "/##?"},
    [SPRITE_SHOT] =     {"|",
                         "|"},
    [SPRITE_BURST] =    {"#### ?**/ :  : .  .",
                         "#### /**? :  :  .. "},
}};
/* clang-format on */

static int letters_width(enum sprite_kind kind, struct centipede_cell_size cell)
{
    static const int widths[LETTER_SETS][SPRITE_COUNT] = {{3, 3, 3, 3, 7, 3, 7, 3, 1, 3},
                                                          {4, 4, 4, 4, 8, 4, 8, 4, 1, 4}};
    return widths[cell.cols > NARROW_LETTER_COLS][kind];
}

/* The character that a line of art has in one column of the sprite. */
static char mark_at(const char *line, const struct sprite *sprite, int width, int across)
{
    const int poses = ((int)strlen(line) + 1) / (width + 1);
    const int pose_start = sprite->pose % poses * (width + 1);
    return line[pose_start + (sprite->faces_left ? width - 1 - across : across)];
}

/* Rows can be under two lines apart, so stems and legs go behind what is already there. */
static void put_letter(struct canvas *canvas, int x, int top, int down, const struct sprite *sprite,
                       char mark)
{
    const bool is_limb = down > 0 && sprite->kind < SPRITE_GUN;
    if (mark == ' ' || (is_limb && canvas_get(canvas, x, top + down).glyph != ' '))
        return;
    const uint32_t glyph = mark == '?' ? '\\' : mark == '~' ? '"' : (uint32_t)mark;
    struct ink pen = sprite_ink(sprite);
    if (!sprite_is_mushroom(sprite->kind))
        pen.style = sprite_is_segment(sprite->kind) && !is_limb ? INK_REVERSE : INK_BOLD;
    canvas_put(canvas, x, top + down, sprite->faces_left ? sprite_mirror(glyph) : glyph, pen);
}

static void draw_letters(struct canvas *canvas, int x, double top, const struct sprite *sprite,
                         struct centipede_cell_size cell)
{
    const char *const *lines = letters[cell.cols > NARROW_LETTER_COLS][sprite->kind];
    const int count = cell.lines >= two_line_pitch ? LETTER_LINES : 1;
    const int y = round_int(top + (cell.lines - count) / 2.0);
    const int width = letters_width(sprite->kind, cell);
    for (int down = 0; down < count; down++) {
        const bool is_lone_base = count == 1 && sprite->kind == SPRITE_GUN;
        const char *line = lines[is_lone_base ? 1 : down];
        for (int across = 0; across < width; across++)
            put_letter(canvas, x + across, y, down, sprite, mark_at(line, sprite, width, across));
    }
}

/* A sprite's art, and the dots that it is stretched over. */
struct stencil {
    const char *const *rows;
    struct point art, dots;
};

static struct stencil stencil_for(struct point grid, enum sprite_kind kind,
                                  struct centipede_cell_size cell)
{
    const struct point dots = {cell.cols * grid.x, round_int(cell.lines * grid.y)};
    const struct pixel_art *art = pixel_art_for(dots);
    const int width = (int)strcspn(art->rows[kind][0], " ");
    return (struct stencil){
        art->rows[kind], {width, art->cell.y}, {max_int(width * dots.x / art->cell.x, 1), dots.y}};
}

static bool has_dot(const struct stencil *stencil, const struct sprite *sprite, int x, int y)
{
    if (x >= stencil->dots.x || y < 0 || y >= stencil->dots.y)
        return false;
    const char *row = stencil->rows[(2 * y + 1) * stencil->art.y / (2 * stencil->dots.y)];
    const int across = (2 * x + 1) * stencil->art.x / (2 * stencil->dots.x);
    return mark_at(row, sprite, stencil->art.x, across) == '#';
}

/* Sprites move by whole columns, so that neighbours of two colours do not share a character. */
static void draw_dots(struct canvas *canvas, int x, double top, const struct sprite *sprite,
                      struct centipede_cell_size cell)
{
    const struct point grid = mosaic_grid(canvas);
    const struct stencil stencil = stencil_for(grid, sprite->kind, cell);
    const int first = round_int((top + cell.lines / 2.0) * grid.y - stencil.dots.y / 2.0);
    for (int y = max_int(first / grid.y, 0); y * grid.y < first + stencil.dots.y; y++) {
        for (int col = 0; col * grid.x < stencil.dots.x; col++) {
            unsigned dots = 0;
            for (int i = 0; i < grid.x * grid.y; i++) {
                if (has_dot(&stencil, sprite, col * grid.x + i % grid.x,
                            y * grid.y + i / grid.x - first))
                    dots |= 1U << i;
            }
            mosaic_put(canvas, x + col, y, dots, sprite_ink(sprite));
        }
    }
}

int large_sprite_width(const struct canvas *canvas, enum sprite_kind kind,
                       struct centipede_cell_size cell)
{
    if (canvas->glyphs == GLYPHS_ASCII)
        return letters_width(kind, cell);
    const struct point grid = mosaic_grid(canvas);
    return (stencil_for(grid, kind, cell).dots.x + grid.x - 1) / grid.x;
}

void large_sprite_draw(struct canvas *canvas, int x, double top, const struct sprite *sprite,
                       struct centipede_cell_size cell)
{
    if (canvas->glyphs == GLYPHS_ASCII)
        draw_letters(canvas, x, top, sprite, cell);
    else
        draw_dots(canvas, x, top, sprite, cell);
}
