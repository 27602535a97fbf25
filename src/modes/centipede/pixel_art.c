#include "modes/centipede/pixel_art.h"

#include <string.h>

enum { SMALLEST_SCALE = 3, LARGEST_SCALE = 4 };

/* Poses stand side by side, facing right. # is the figure's colour, and + its trim. */
/* clang-format off */
static const char *const art[][SPRITE_COUNT][LARGEST_SCALE] = {{
    [SPRITE_MUSHROOM] = {"### ### ### .#.",
                         "### ##. ... ...",
                         ".+. ... ... ..."},
    [SPRITE_POISONED] = {"### ### #.# #..",
                         "#.# #.. ... ...",
                         ".+. ... ... ..."},
    [SPRITE_BODY] =     {"##.",
                         "##+",
                         "##."},
    [SPRITE_HEAD] =     {"#+.",
                         "###",
                         "#+."},
    [SPRITE_SPIDER] =   {".+...+. +.....+",
                         "+.###.+ .+###+.",
                         "+.#.#.+ +.#.#.+"},
    [SPRITE_FLEA] =     {"#.# #.#",
                         "### ###",
                         ".+. +.+"},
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
    [SPRITE_POISONED] = {"#### #### #### #..#",
                         "#..# #..# #... ....",
                         ".++. .+.. .... ....",
                         ".++. .... .... ...."},
    [SPRITE_BODY] =     {"#... ..#.",
                         "###+ ###+",
                         "###+ ###+",
                         "#... ..#."},
    [SPRITE_HEAD] =     {".#+.",
                         "####",
                         "####",
                         ".#+."},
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
                         "#+#+#",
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
/* clang-format on */

int pixel_art_width(enum sprite sprite, int scale)
{
    return (int)strcspn(art[scale - SMALLEST_SCALE][sprite][0], " ");
}

static void put(struct canvas *canvas, int x, int half_y, enum colour colour,
                enum priority priority)
{
    canvas_pixel(canvas, x, half_y, colour);
    if (priority == PRIORITY_URGENT) {
        const struct cell cell = canvas_get(canvas, x, half_y / 2);
        canvas_put(canvas, x, half_y / 2, cell.glyph, ink_ranked(cell.ink, priority));
    }
}

void pixel_art_draw(struct canvas *canvas, int x, int half_y, const struct figure *figure,
                    int scale)
{
    const char *const *lines = art[scale - SMALLEST_SCALE][figure->sprite];
    const int width = pixel_art_width(figure->sprite, scale);
    const int poses = ((int)strlen(lines[0]) + 1) / (width + 1);
    for (int down = 0; down < scale; down++) {
        const char *line = lines[down] + figure->pose % poses * (width + 1);
        for (int across = 0; across < width; across++) {
            const char mark = line[figure->faces_left ? width - 1 - across : across];
            if (mark != '.') {
                put(canvas, x + across, half_y + down, mark == '#' ? figure->colour : figure->trim,
                    figure->priority);
            }
        }
    }
}
