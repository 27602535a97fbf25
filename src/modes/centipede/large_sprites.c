#include "modes/centipede/large_sprites.h"

#include <string.h>

#include "modes/centipede/sprites.h"

enum { SMALLEST_SCALE = 3, LARGEST_SCALE = 4, SCALES = 2, LETTER_LINES = 2 };

/*
 * Poses stand side by side, facing right. # is the figure's colour and + its trim.
 * An eye, o, is trim too, or a hole where there is no colour.
 */
/* clang-format off */
static const char *const pixels[SCALES][SPRITE_COUNT][LARGEST_SCALE] = {{
    [SPRITE_MUSHROOM] = {"### ### ### .#.",
                         "### ##. ... ...",
                         ".+. ... ... ..."},
    [SPRITE_POISONED] = {"#.# #.# #.# #..",
                         "### ##. ... ...",
                         ".+. ... ... ..."},
    [SPRITE_BODY] =     {"##. ##.",
                         "### ###",
                         "+.. .+."},
    [SPRITE_HEAD] =     {"##. ##.",
                         "#.# #.#",
                         "##+ #+#"},
    [SPRITE_SPIDER] =   {".+...+. +.....+",
                         "+.###.+ .+###+.",
                         "+.#.#.+ +.#.#.+"},
    [SPRITE_FLEA] =     {".#. ###",
                         "### #o#",
                         "+.+ +.+"},
    [SPRITE_SCORPION] = {"##...++ ##...+.",
                         "#.###.. #.###.+",
                         ".###.++ .###.+."},
    [SPRITE_GUN] =      {".#.",
                         "#+#",
                         "###"},
    [SPRITE_SHOT] =     {"#",
                         "#",
                         "."},
    [SPRITE_BURST] =    {".+. +#+ #.# #..",
                         "+++ #.# .+. ...",
                         ".+. +#+ #.# ..#"},
}, {
    [SPRITE_MUSHROOM] = {".##. .##. .##. .##.",
                         "#### #### ###. ....",
                         ".++. .+.. .... ....",
                         ".++. .... .... ...."},
    [SPRITE_POISONED] = {"#..# #..# #..# #..#",
                         "#### #### ###. ....",
                         ".++. .+.. .... ....",
                         ".++. .... .... ...."},
    [SPRITE_BODY] =     {".##. .##.",
                         "#### ####",
                         "#### ####",
                         "+.+. .+.+"},
    [SPRITE_HEAD] =     {".##. .##.",
                         "##.# ##.#",
                         "#### ####",
                         "+##. .#+."},
    [SPRITE_SPIDER] =   {".+....+. ........",
                         "+.+##+.+ ++.##.++",
                         ".+####+. ..####..",
                         "+..##..+ ++.##.++"},
    [SPRITE_FLEA] =     {".##. .##.",
                         "#### ####",
                         "#++# #++#",
                         "+..+ .++."},
    [SPRITE_SCORPION] = {".##...++ ##....+.",
                         "#....#.. #....#.+",
                         "######.. ######.+",
                         ".+.+..++ +.+.+.+."},
    [SPRITE_GUN] =      {"..#..",
                         ".###.",
                         "#o#o#",
                         ".###."},
    [SPRITE_SHOT] =     {"#",
                         "#",
                         "#",
                         "."},
    [SPRITE_BURST] =    {".... .##. #..# #...",
                         ".++. #++# .+.. ...#",
                         ".++. #++# ..+. ....",
                         ".... .##. #..# .#.."},
}};

/* Laid out likewise, with ? for a backslash and ~ for a double quote, so that the lines agree. */
static const char *const letters[SCALES][SPRITE_COUNT][LETTER_LINES] = {{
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
    [SPRITE_GUN] =      {" A ",
                         "/#?"},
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
    [SPRITE_GUN] =      {"  A  ",
                         "/###?"},
    [SPRITE_SHOT] =     {"|",
                         "|"},
    [SPRITE_BURST] =    {"#### ?**/ :  : .  .",
                         "#### /**? :  :  .. "},
}};
/* clang-format on */

int large_sprite_width(enum sprite sprite, int scale)
{
    return (int)strcspn(pixels[scale - SMALLEST_SCALE][sprite][0], " ");
}

/* What a line of art has in one column of the figure. */
static char mark_at(const char *line, const struct figure *figure, int width, int across)
{
    const int poses = ((int)strlen(line) + 1) / (width + 1);
    const int pose_start = figure->pose % poses * (width + 1);
    return line[pose_start + (figure->faces_left ? width - 1 - across : across)];
}

static void put_pixel(struct canvas *canvas, int x, int half_y, const struct figure *figure,
                      char mark)
{
    if (mark == '.' || (mark == 'o' && !canvas->coloured))
        return;
    canvas_pixel(canvas, x, half_y, mark == '#' ? figure->colour : figure->trim);
    if (figure->priority == PRIORITY_URGENT) {
        const struct cell cell = canvas_get(canvas, x, half_y / 2);
        canvas_put(canvas, x, half_y / 2, cell.glyph, ink_ranked(cell.ink, PRIORITY_URGENT));
    }
}

/* Rows can be under two lines apart, so stems and legs go behind what is already there. */
static void put_letter(struct canvas *canvas, int x, int top, int down, const struct figure *figure,
                       char mark)
{
    const bool is_limb = down > 0 && figure->sprite < SPRITE_GUN;
    if (mark == ' ' || (is_limb && canvas_get(canvas, x, top + down).glyph != ' '))
        return;
    const uint32_t glyph = mark == '?' ? '\\' : mark == '~' ? '"' : (uint32_t)mark;
    struct ink pen = ink_ranked(ink(figure->colour), figure->priority);
    if (figure->sprite >= SPRITE_BODY)
        pen.style = figure->sprite <= SPRITE_HEAD && !is_limb ? INK_REVERSE : INK_BOLD;
    canvas_put(canvas, x, top + down, figure->faces_left ? sprite_mirror(glyph) : glyph, pen);
}

void large_sprite_draw(struct canvas *canvas, int x, int half_y, const struct figure *figure,
                       int scale)
{
    const bool is_ascii = canvas->glyphs == GLYPHS_ASCII;
    const char *const *lines = is_ascii ? letters[scale - SMALLEST_SCALE][figure->sprite]
                                        : pixels[scale - SMALLEST_SCALE][figure->sprite];
    const int width = large_sprite_width(figure->sprite, scale);
    for (int down = 0; down < (is_ascii ? LETTER_LINES : scale); down++) {
        for (int across = 0; across < width; across++) {
            const char mark = mark_at(lines[down], figure, width, across);
            if (is_ascii)
                put_letter(canvas, x + across, half_y / 2, down, figure, mark);
            else
                put_pixel(canvas, x + across, half_y + down, figure, mark);
        }
    }
}
