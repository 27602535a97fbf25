#include "modes/centipede/title.h"

#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "modes/centipede/fold.h"
#include "modes/centipede/legend.h"
#include "modes/centipede/sprites.h"

enum { LOGO_LINES = 5, LEGEND_LINES = 5, WIDEST_LEGEND = 72 };

static const char *const small_logo[LOGO_LINES] = {
    "### ### #  # ### # ### ### ##  ###", //
    "#   #   ## #  #  # # # #   # # #  ", //
    "#   ##  # ##  #  # ### ##  # # ## ", //
    "#   #   #  #  #  # #   #   # # #  ", //
    "### ### #  #  #  # #   ### ##  ###", //
};

static const char *const pixel_logo[2 * LOGO_LINES] = {
    " ####  ###### ##   ## ###### ## #####  ###### #####  ######", //
    "###### ###### ###  ## ###### ## ###### ###### ###### ######", //
    "##  ## ##     #### ##   ##   ## ##  ## ##     ##  ## ##    ", //
    "##     ##     #######   ##   ## ##  ## ##     ##  ## ##    ", //
    "##     #####  ## ####   ##   ## ###### #####  ##  ## ##### ", //
    "##     #####  ##  ###   ##   ## #####  #####  ##  ## ##### ", //
    "##     ##     ##   ##   ##   ## ##     ##     ##  ## ##    ", //
    "##  ## ##     ##   ##   ##   ## ##     ##     ##  ## ##    ", //
    "###### ###### ##   ##   ##   ## ##     ###### ###### ######", //
    " ####  ###### ##   ##   ##   ## ##     ###### #####  ######", //
};

static const enum colour logo_colours[LOGO_LINES] = {COLOUR_YELLOW, COLOUR_LIME, COLOUR_LIME,
                                                     COLOUR_GREEN, COLOUR_TEAL};

/* Scenes are written a character to a column, a figure's letter standing at its left edge. */
static const char scene_letters[SPRITE_COUNT + 1] = "mpoHSFZG|*";

static const char *const frieze[] = {
    "  m     o o o o o o o o       m         S        m     Z    ", //
    "      m               o o o o H     m        m       p      ", //
};

static const char *const poster[] = {
    "    m           m                 m         m       ",
    "          m           Z       p       p         m   ",
    "  m                                                 ",
    "      o o o o o o o m         m           F         ",
    "                  o                                 ",
    "m           m     o o o o o o H     m     m         ",
    "                                                  m ",
    "      m                 m   *             m         ",
    "              m                                     ",
    "  m                           |       m       m     ",
    "          S                                         ",
    "                    m         |                     ",
    "    m                                   m           ",
    "                              G                     ",
};

static void draw_small_logo(struct canvas *canvas, int top)
{
    const int length = (int)strlen(small_logo[0]);
    const char *dot = canvas->cols >= 2 * length ? "##" : "#";
    const int pitch = (int)strlen(dot), left = (canvas->cols - pitch * length) / 2;
    for (int y = 0; y < LOGO_LINES; y++) {
        for (int x = 0; x < length; x++) {
            if (small_logo[y][x] == '#')
                canvas_text(canvas, left + pitch * x, top + y, ink_bold(logo_colours[y]), dot);
        }
    }
}

static void draw_pixel_logo(struct canvas *canvas, int top)
{
    const int length = (int)strlen(pixel_logo[0]), left = (canvas->cols - length) / 2;
    for (int y = 0; y < 2 * LOGO_LINES; y++) {
        for (int x = 0; x < length; x++) {
            if (pixel_logo[y][x] == '#')
                canvas_pixel(canvas, left + x, 2 * top + y, logo_colours[y / 2]);
        }
    }
}

static void draw_scene(struct canvas *canvas, int top, const char *const *lines, size_t count)
{
    const int left = (canvas->cols - (int)strlen(lines[0])) / 2;
    for (size_t y = 0; y < count; y++) {
        for (int x = 0; lines[y][x]; x++) {
            const char *letter = strchr(scene_letters, lines[y][x]);
            if (!letter)
                continue;
            const struct figure figure = figure_new((enum sprite)(letter - scene_letters), 1, 0, 0);
            sprite_draw(canvas, left + x, top + (int)y, &figure, HEIGHT_WHOLE);
        }
    }
}

static void draw_folded_forms(struct canvas *canvas, int middle, int y, const struct figure *figure)
{
    for (int i = 0; i < 2; i++) {
        const struct half half = fold_half(figure, i == 1), none = {0};
        fold_draw(canvas, middle - 3 + i, y, half, none);
        fold_draw(canvas, middle + 1 + i, y, none, half);
    }
}

static void draw_centred(struct canvas *canvas, int middle, int y, struct ink ink, const char *text)
{
    canvas_text(canvas, middle - (int)strlen(text) / 2, y, ink, text);
}

static void draw_legend(struct canvas *canvas, int top)
{
    const int pitch = canvas->cols >= WIDEST_LEGEND ? 9 : 8;
    const int left = (canvas->cols - pitch * LEGEND_ENTRIES + pitch) / 2;
    for (int i = 0; i < LEGEND_ENTRIES; i++) {
        const struct legend_entry *entry = &centipede_legend[i];
        const struct figure figure = figure_new(entry->sprite, 1, 0, 0);
        const int middle = left + i * pitch;
        sprite_draw(canvas, middle - sprite_width(entry->sprite) / 2, top, &figure, HEIGHT_WHOLE);
        draw_centred(canvas, middle, top + 1, ink(COLOUR_DEFAULT), entry->name);
        draw_centred(canvas, middle, top + 2, ink(COLOUR_FAINT), entry->points);
        if (fold_takes(entry->sprite))
            draw_folded_forms(canvas, middle, top + 3, &figure);
    }
    const int note = left + 4 * pitch - 4;
    canvas_text(canvas, note, top + 3, ink(COLOUR_FAINT), "< high and low, on a line");
    canvas_text(canvas, note, top + 4, ink(COLOUR_FAINT), "  folded between : walls");
}

void centipede_draw_title(struct canvas *canvas)
{
    const int frieze_lines = (int)COUNT_OF(frieze) + 1;
    const int needed = LOGO_LINES + 1 + LEGEND_LINES;
    const bool has_frieze = canvas->rows >= needed + frieze_lines;
    int y = max_int(0, (canvas->rows - needed - (has_frieze ? frieze_lines : 0)) / 2);

    if (canvas->glyphs == GLYPHS_ASCII)
        draw_small_logo(canvas, y);
    else
        draw_pixel_logo(canvas, y);
    y += LOGO_LINES + 1;
    if (has_frieze) {
        draw_scene(canvas, y, frieze, COUNT_OF(frieze));
        y += frieze_lines;
    }
    draw_legend(canvas, y);
}

/* Too few lines lose the top of the picture, and keep the gun. */
void centipede_draw_poster(struct canvas *canvas)
{
    const int spare = canvas->rows - (int)COUNT_OF(poster);
    draw_scene(canvas, spare < 0 ? spare : spare / 2, poster, COUNT_OF(poster));
}
