#include "modes/centipede/title.h"

#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "modes/centipede/large_sprites.h"
#include "modes/centipede/legend.h"
#include "modes/centipede/small_sprites.h"

enum {
    LOGO_LINES = 5,
    LEGEND_LINES = 6, /* under the sprites */
    LEGEND_LABEL_COLS = 6,
    LARGE_COLS = 120,
    LARGE_LINES = 28,
};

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

/* Scenes are written a character to a column, with a sprite's letter at its left edge. */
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

static void draw_small_logo(struct canvas *canvas, int top, int zoom)
{
    const int length = (int)strlen(small_logo[0]);
    const int pitch = clamp_int(canvas->cols / length, 1, 2 * zoom);
    const int left = (canvas->cols - pitch * length) / 2;
    for (int y = 0; y < LOGO_LINES; y++) {
        for (int x = 0; x < length; x++) {
            const struct rect dot = {left + pitch * x, top + zoom * y, pitch, zoom};
            if (small_logo[y][x] == '#')
                canvas_fill(canvas, dot, '#', ink_bold(logo_colours[y]));
        }
    }
}

static void draw_pixel_logo(struct canvas *canvas, int top, int zoom)
{
    const int length = (int)strlen(pixel_logo[0]);
    const int left = (canvas->cols - zoom * length) / 2;
    for (int y = 0; y < 2 * LOGO_LINES * zoom; y++) {
        for (int x = 0; x < length * zoom; x++) {
            if (pixel_logo[y / zoom][x / zoom] == '#')
                canvas_pixel(canvas, left + x, 2 * top + y, logo_colours[y / zoom / 2]);
        }
    }
}

/* A `zoom` of 2 doubles the size of everything. */
static void draw_sprite(struct canvas *canvas, int x, int y, enum sprite_kind kind, int zoom)
{
    const struct sprite sprite = sprite_new(kind, 1, 0, 0);
    if (zoom > 1)
        large_sprite_draw(canvas, x, y, &sprite, (struct centipede_cell_size){4, 2.0});
    else
        small_sprite_draw(canvas, x, y, &sprite, false);
}

static void draw_scene(struct canvas *canvas, int top, const char *const *lines, int count,
                       int zoom)
{
    const int left = (canvas->cols - zoom * (int)strlen(lines[0])) / 2;
    for (int y = 0; y < count; y++) {
        for (int x = 0; lines[y][x]; x++) {
            const char *letter = strchr(scene_letters, lines[y][x]);
            if (letter) {
                draw_sprite(canvas, left + zoom * x, top + zoom * y,
                            (enum sprite_kind)(letter - scene_letters), zoom);
            }
        }
    }
}

/* As it is in the upper row of one line, and in the lower row of the next. */
static void draw_folded_forms(struct canvas *canvas, int x, int y, enum sprite_kind kind)
{
    const struct sprite sprite = sprite_new(kind, 1, 0, 0);
    small_sprite_draw_folded(canvas, x, y, &sprite, true);
    small_sprite_draw_folded(canvas, x, y + 1, &sprite, false);
}

static void draw_centred(struct canvas *canvas, int middle, int y, struct ink ink, const char *text)
{
    canvas_text(canvas, middle - (int)strlen(text) / 2, y, ink, text);
}

static int entry_cols(const struct centipede_legend_entry *entry)
{
    return max_int((int)strlen(entry->name), (int)strlen(entry->points));
}

/* A table, with a column for each sprite. */
static void draw_legend(struct canvas *canvas, int top, int zoom)
{
    int cols = LEGEND_LABEL_COLS;
    for (int i = 0; i < LEGEND_ENTRIES; i++)
        cols += entry_cols(&centipede_legend[i]);
    const int gap = clamp_int((canvas->cols - cols) / LEGEND_ENTRIES, 1, 3 * zoom);
    const int y = top + zoom;
    const struct ink faint = ink(COLOUR_FAINT);
    int x = (canvas->cols - cols - gap * LEGEND_ENTRIES) / 2, note_x = x;
    canvas_text(canvas, x, y + 1, faint, "points");
    canvas_text(canvas, x, y + 3, faint, "upper");
    canvas_text(canvas, x, y + 4, faint, "lower");
    x += LEGEND_LABEL_COLS + gap;
    for (int i = 0; i < LEGEND_ENTRIES; i++) {
        const struct centipede_legend_entry *entry = &centipede_legend[i];
        const int middle = x + entry_cols(entry) / 2;
        draw_sprite(canvas, middle - zoom * small_sprite_width(entry->kind) / 2, top, entry->kind,
                    zoom);
        draw_centred(canvas, middle, y, ink(COLOUR_DEFAULT), entry->name);
        draw_centred(canvas, middle, y + 1, faint, entry->points);
        x += entry_cols(entry) + gap;
        if (sprite_is_mushroom(entry->kind)) {
            draw_folded_forms(canvas, middle - 1, y + 3, entry->kind);
            note_x = x;
        }
    }
    canvas_text(canvas, note_x, y + 3, faint, "Short screens fold the top");
    canvas_text(canvas, note_x, y + 4, faint, "rows, two to each line.");
}

void centipede_draw_title(struct canvas *canvas)
{
    const int zoom = canvas->cols >= LARGE_COLS && canvas->rows >= LARGE_LINES ? 2 : 1;
    const int logo_lines = zoom * (LOGO_LINES + 1);
    const int frieze_lines = zoom * ((int)COUNT_OF(frieze) + 1);
    const int needed = logo_lines + zoom + LEGEND_LINES;
    const bool has_frieze = canvas->rows >= needed + frieze_lines;
    int y = max_int(0, (canvas->rows - needed - (has_frieze ? frieze_lines : 0)) / 2);

    if (canvas->glyphs == GLYPHS_ASCII)
        draw_small_logo(canvas, y, zoom);
    else
        draw_pixel_logo(canvas, y, zoom);
    y += logo_lines;
    if (has_frieze) {
        draw_scene(canvas, y, frieze, COUNT_OF(frieze), zoom);
        y += frieze_lines;
    }
    draw_legend(canvas, y, zoom);
}

/* Too few lines lose the top of the picture, and keep the gun. */
void centipede_draw_poster(struct canvas *canvas)
{
    const int lines = (int)COUNT_OF(poster), cols = (int)strlen(poster[0]);
    const int zoom = canvas->rows >= 2 * lines && canvas->cols >= 2 * cols ? 2 : 1;
    const int spare = canvas->rows - zoom * lines;
    draw_scene(canvas, spare < 0 ? spare : spare / 2, poster, lines, zoom);
}
