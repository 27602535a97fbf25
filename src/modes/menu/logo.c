#include "modes/menu/logo.h"

#include "base/maths.h"
#include "base/memory.h"
#include "draw/draw.h"

enum { LETTER_COLS = 7, PIXEL_ROWS = 2 * LOGO_ROWS, HUES = COLOUR_CREAM - COLOUR_RED + 1 };

static const char *const strokes[LOGO_ROWS] = {
    "  ___   ____                 ___    __    ___    ____ ",
    " /     |__    |      |      /      /__\\  |   \\  |__   ",
    " \\___  |____  |____  |____  \\___  /    \\ |___/  |____ ",
};

static const char *const pixels[PIXEL_ROWS] = {
    "",
    " ##### ###### ##     ##      #####  ####  #####  ######",
    "##     ##     ##     ##     ##     ##  ## ##  ## ##    ",
    "##     #####  ##     ##     ##     ###### ##  ## ##### ",
    "##     ##     ##     ##     ##     ##  ## ##  ## ##    ",
    " ##### ###### ###### ######  ##### ##  ## #####  ######",
};

static enum colour letter_colour(int letter)
{
    static const enum colour colours[] = {COLOUR_RED,    COLOUR_ORANGE, COLOUR_YELLOW,
                                          COLOUR_GREEN,  COLOUR_CYAN,   COLOUR_BLUE,
                                          COLOUR_VIOLET, COLOUR_MAGENTA};
    return colours[min_int(letter, COUNT_OF(colours) - 1)];
}

void logo_draw(struct canvas *canvas)
{
    static const char name[] = "CELLCADE";
    const int left = (canvas->cols - LOGO_COLS) / 2 + 1;
    if (canvas->cols < LOGO_COLS || canvas->rows < LOGO_ROWS) {
        for (int i = 0; name[i]; i++)
            canvas_put(canvas, max_int(canvas->cols / 2 - 7, 0) + 2 * i, 0, (uint32_t)name[i],
                       ink_bold(letter_colour(i)));
    } else if (canvas->glyphs == GLYPHS_ASCII) {
        for (int y = 0; y < LOGO_ROWS; y++)
            for (int x = 0; strokes[y][x]; x++)
                if (strokes[y][x] != ' ')
                    canvas_put(canvas, left + x, y, (uint32_t)strokes[y][x],
                               ink_bold(letter_colour((x + 1) / LETTER_COLS)));
    } else {
        for (int y = 0; y < PIXEL_ROWS; y++)
            for (int x = 0; pixels[y][x]; x++)
                if (pixels[y][x] != ' ')
                    canvas_pixel(canvas, left + x, y, letter_colour(x / LETTER_COLS));
    }
}

static void draw_wave(struct canvas *canvas, struct rect area)
{
    const struct camera camera =
        camera_stretch(area, (struct box){{0, -1.05}, {4 * M_PI, 1.05}}, NULL);
    const struct pane pane = pane_of(drawing_on_canvas(canvas), camera);
    struct polyline wave = polyline_begin(&pane, STYLE(COLOUR_ROUTE));
    for (int i = 0; i <= 200; i++)
        polyline_to(&wave, vec2(4 * M_PI * i / 200, sin(4 * M_PI * i / 200)));
    polyline_end(&wave);
    drawing_free(pane.drawing);
}

void logo_draw_test_card(struct canvas *canvas)
{
    const int swatch_cols = clamp_int(canvas->cols / (HUES + 1), 1, 6);
    struct rect area = rect_centred(canvas_bounds(canvas), swatch_cols * HUES, 11);
    const struct rect bars = rect_take_top(&area, 3), shades = rect_take_bottom(&area, 1);
    for (int x = 0; x < bars.cols; x++) {
        canvas_fill(canvas, (struct rect){bars.x + x, bars.y, 1, bars.rows},
                    canvas_glyph(canvas, '#', 0x2588),
                    ink((enum colour)(COLOUR_RED + x / swatch_cols)));
        const double fraction = (x + 0.5) / bars.cols;
        canvas_fill(canvas, (struct rect){bars.x + x, shades.y, 1, shades.rows},
                    canvas_shade(canvas, fraction), ink(colour_on_ramp(COLOUR_HEAT, fraction)));
    }
    draw_wave(canvas, rect_centred(area, area.cols, max_int(area.rows - 2, 0)));
}
