/*
 * Writes the README's picture of the screens, as PNG, to standard output. Each screen is what the
 * program draws for a colour terminal; blocks and braille are made shapes, so as to need no font.
 */
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "canvas/blocks.h"
#include "canvas/mosaic.h"
#include "draw/svg_parts.h"
#include "engine/figure.h"
#include "formats/image/png.h"
#include "support/fixture.h"

enum { COLS = 80, ROWS = 24, CELL_WIDTH = 10, CELL_HEIGHT = 20, ACROSS = 2, BORDER = 8 };
enum { WIDTH = COLS * CELL_WIDTH + 2 * BORDER, HEIGHT = ROWS * CELL_HEIGHT + 2 * BORDER };

#define BACKGROUND 0x101014U
#define FOREGROUND 0xe0e0e0U

static const struct {
    const char *command, *keys;
    double seconds;
} screens[] = {
    {"centipede --bot --seed 3 --rules swarm", "", 31.0},
    {"marble ramps --bot", "", 3.0},
    {"maze --generate 39x20 --seed 2", "", 0.0},
    {"maze cabinet", "r", 4.0},
    {"roll lakes --bot", "", 9.25},
    {"hoop weave --bot", "", 6.0},
    {"route", "", 0.0},
    {"hoop settles", "r", 0.2},
};

static uint32_t rgb_of(uint8_t colour, uint32_t usual)
{
    const int number = palette_lookup(PALETTE_STANDARD, (enum colour)colour, 256);
    return number < 0 ? usual : palette_rgb(number);
}

/* The box is in shares of a cell. */
static void fill(FILE *out, struct point at, struct box box, uint32_t colour)
{
    fprintf(out, "<rect x=\"%g\" y=\"%g\" width=\"%g\" height=\"%g\" fill=\"#%06x\"/>\n",
            at.x + box.low.x * CELL_WIDTH, at.y + box.low.y * CELL_HEIGHT,
            box_size(box).x * CELL_WIDTH, box_size(box).y * CELL_HEIGHT, colour);
}

static bool write_blocks(FILE *out, struct point at, uint32_t glyph, uint32_t colour)
{
    if (glyph >= LOWER_EIGHTH && glyph <= FULL_BLOCK) {
        fill(out, at, (struct box){{0.0, (FULL_BLOCK - glyph) / 8.0}, {1.0, 1.0}}, colour);
        return true;
    }
    for (unsigned dots = 0; dots < 16; dots++) {
        if (mosaic_glyph((struct point){2, 2}, dots) != glyph)
            continue;
        for (unsigned dot = 0; dot < 4; dot++)
            if (dots >> dot & 1)
                fill(out, at, box_around(vec2(dot % 2 ? 0.75 : 0.25, dot < 2 ? 0.25 : 0.75), 0.25),
                     colour);
        return true;
    }
    return false;
}

static void write_cell(FILE *out, struct point at, struct cell cell)
{
    const bool is_reversed = cell.ink.style & INK_REVERSE;
    const uint32_t colours[] = {rgb_of(cell.ink.fore, FOREGROUND),
                                rgb_of(cell.ink.back, BACKGROUND)};
    const uint32_t fore = colours[is_reversed];
    char text[UTF8_LONGEST + 1] = "";

    if (colours[!is_reversed] != BACKGROUND)
        fill(out, at, (struct box){{0.0, 0.0}, {1.0, 1.0}}, colours[!is_reversed]);
    if ((cell.glyph & ~0xffU) == BRAILLE_BLANK) {
        for (int y = 0; y < 4; y++)
            for (int x = 0; x < 2; x++)
                if (cell.glyph & braille_bit(x, y))
                    fprintf(out, "<circle cx=\"%g\" cy=\"%g\" r=\"1.7\" fill=\"#%06x\"/>\n",
                            at.x + (x + 0.5) * CELL_WIDTH / 2, at.y + (y + 0.5) * CELL_HEIGHT / 4,
                            fore);
    } else if (!write_blocks(out, at, cell.glyph, fore)) {
        utf8_encode(cell.glyph, text);
        fprintf(out, "<text x=\"%d\" y=\"%d\" fill=\"#%06x\" font-weight=\"%s\">", at.x,
                at.y + CELL_HEIGHT * 3 / 4, fore, cell.ink.style & INK_BOLD ? "bold" : "normal");
        svg_escape(text, out);
        fputs("</text>\n", out);
    }
}

static void write_screen(FILE *out, int index)
{
    const struct point corner = {index % ACROSS * WIDTH, index / ACROSS * HEIGHT};
    struct stage *stage = stage_open("%s --glyphs braille --color always", screens[index].command);
    struct canvas canvas = session_canvas(&stage->session, COLS, ROWS);
    stage_type(stage, screens[index].keys);
    stage_wait(stage, screens[index].seconds);
    stage->scene->type->draw(stage->scene, &canvas);

    fprintf(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"#%06x\"/>\n",
            corner.x + 2, corner.y + 2, WIDTH - 4, HEIGHT - 4, BACKGROUND);
    for (int y = 0; y < ROWS; y++)
        for (int x = 0; x < COLS; x++)
            write_cell(out,
                       (struct point){corner.x + BORDER + x * CELL_WIDTH,
                                      corner.y + BORDER + y * CELL_HEIGHT},
                       canvas_get(&canvas, x, y));
    canvas_free(&canvas);
    stage_close(stage);
}

static void copy_row(void *image, int y, struct pixel *row)
{
    image_get_row(image, y, row);
}

int main(void)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (!out)
        memory_exhausted();
    fprintf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
            "font-family=\"DejaVu Sans Mono, monospace\" font-size=\"16.6\">\n",
            ACROSS * WIDTH, (int)(COUNT_OF(screens) / ACROSS) * HEIGHT);
    for (int i = 0; i < (int)COUNT_OF(screens); i++)
        write_screen(out, i);
    fputs("</svg>\n", out);
    fclose(out);

    struct error err;
    struct input document = input_from_memory("the screens", text, size);
    struct image *image = figure_rasterise(&document, &err);
    if (image)
        png_write_pixels(&(struct png_rows){image->width, image->height, copy_row, image}, stdout);
    else
        fprintf(stderr, "draw_screens: %s\n", err.message);
    const bool ok = image != NULL && fflush(stdout) == 0;
    image_free(image);
    input_free(&document);
    free(text);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
