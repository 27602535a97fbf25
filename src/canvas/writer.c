#include "canvas/writer.h"

#include "base/utf8.h"
#include "canvas/blocks.h"

/* In the terminal's own numbers, with -1 for its default colours. */
struct attributes {
    int fore, back;
    unsigned style;
};

static const struct attributes plain = {-1, -1, 0};

static bool same_attributes(struct attributes a, struct attributes b)
{
    return a.fore == b.fore && a.back == b.back && a.style == b.style;
}

static struct attributes attributes_of(struct ink ink, enum palette palette, int colours)
{
    return (struct attributes){palette_lookup(palette, (enum colour)ink.fore, colours),
                               palette_lookup(palette, (enum colour)ink.back, colours), ink.style};
}

/* `base` is 30 for the text and 40 for the background. */
static void write_colour(int number, int base, FILE *out)
{
    if (number >= 8)
        fprintf(out, ";%d;5;%d", base + 8, number);
    else if (number >= 0)
        fprintf(out, ";%d", base + number);
}

static void change_attributes(struct attributes *present, struct attributes wanted, FILE *out)
{
    if (same_attributes(*present, wanted))
        return;
    *present = wanted;
    fprintf(out, "\033[0%s%s", wanted.style & INK_BOLD ? ";1" : "",
            wanted.style & INK_REVERSE ? ";7" : "");
    write_colour(wanted.fore, 30, out);
    write_colour(wanted.back, 40, out);
    fputc('m', out);
}

static bool shows(struct cell cell, bool coloured)
{
    return cell.glyph != ' ' ||
           (coloured && (cell.ink.back != COLOUR_DEFAULT || (cell.ink.style & INK_REVERSE)));
}

static int row_length(const struct canvas *canvas, int y)
{
    int length = canvas->cols;
    while (length > 0 && !shows(canvas_get(canvas, length - 1, y), canvas->coloured))
        length--;
    return length;
}

static bool is_braille(uint32_t glyph)
{
    return (glyph & ~0xffU) == BRAILLE_BLANK;
}

/*
 * Whether the blanks from `x` on lead up to braille, and so are written as blank braille. Where
 * text is pasted, braille often comes from a font of another width, and spaces would skew a curve.
 */
static bool pads_braille(const struct canvas *canvas, int x, int y)
{
    while (x < canvas->cols && canvas_get(canvas, x, y).glyph == ' ')
        x++;
    return is_braille(canvas_get(canvas, x, y).glyph);
}

void canvas_write(const struct canvas *canvas, enum palette palette, int colours, FILE *out)
{
    for (int y = 0; y < canvas->rows; y++) {
        struct attributes current = plain;
        const int length = row_length(canvas, y);
        bool is_padding = false;
        for (int x = 0; x < length; x++) {
            const struct cell cell = canvas_shown(canvas, x, y);
            if (cell.glyph == GLYPH_SECOND_HALF)
                continue;
            if (cell.glyph == ' ' && (x == 0 || canvas_get(canvas, x - 1, y).glyph != ' '))
                is_padding = canvas->glyphs == GLYPHS_BRAILLE && pads_braille(canvas, x, y);
            const bool paints_background = current.back >= 0 || (current.style & INK_REVERSE);
            if (canvas->coloured && (shows(cell, true) || paints_background))
                change_attributes(&current, attributes_of(cell.ink, palette, colours), out);
            char bytes[UTF8_LONGEST];
            const size_t size =
                utf8_encode(cell.glyph == ' ' && is_padding ? BRAILLE_BLANK : cell.glyph, bytes);
            for (size_t i = 0; i < size; i++)
                putc_unlocked(bytes[i], out);
        }
        change_attributes(&current, plain, out);
        fputc('\n', out);
    }
}
