/* The words and symbols of a figure. */
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "draw/svg_parts.h"

/* From the middle of a row down to the baseline, in the document's units. */
#define BASELINE 5.0

void svg_escape(const char *text, FILE *out)
{
    while (*text) {
        const uint32_t code = utf8_next(&text);
        char bytes[UTF8_LONGEST];
        if (code < 0x80 && strchr("<>&\"'", (int)code))
            fprintf(out, "&#%d;", (int)code);
        else if (utf8_is_control(code) || code == 0xfffe || code == 0xffff)
            fputc('?', out);
        else
            fwrite(bytes, 1, utf8_encode(code, bytes), out);
    }
}

/* The reader chooses the font, so this is an estimate: about DejaVu Sans, which is a wide one. */
double svg_glyph_width(uint32_t glyph)
{
    if (glyph >= 0x80)
        return glyph >= 0x1100 ? 1.4 : 0.95;
    if (strchr(" .,:;!|'()[]/-fijlrtIJ", (int)glyph))
        return 0.5;
    return strchr("mwMW%@#=+<>", (int)glyph) ? 1.3 : glyph >= 'a' ? 0.86 : 0.93;
}

static void write_text(const struct draw_brush *brush, struct vec2 at, enum draw_anchor anchor,
                       uint32_t colour, const char *text)
{
    static const char *const anchors[] = {"start", "middle", "end", "middle"};
    FILE *out = svg_element(brush);
    fprintf(out, "<text x=\"%.1f\" y=\"%.1f\" text-anchor=\"%s\" fill=\"#%06x\"%s", at.x,
            at.y + BASELINE, anchors[anchor], colour,
            brush->style.is_bold || brush->style.is_badge ? " font-weight=\"bold\"" : "");
    if (anchor == ANCHOR_ROTATED)
        fprintf(out, " transform=\"rotate(-90 %.1f %.1f)\"", at.x, at.y);
    fputc('>', out);
    svg_escape(text, out);
    fputs("</text>\n", out);
}

/* Text and symbols are whole or absent, and are never covered by curves. */
static struct draw_brush on_top(const struct draw_brush *brush)
{
    struct draw_brush top = *brush;
    top.clip = (struct rect){0};
    if (top.style.z_order < Z_MARK)
        top.style.z_order = Z_MARK;
    return top;
}

void svg_text(const struct draw_brush *brush, struct vec2 at, enum draw_anchor anchor,
              const char *text)
{
    const struct draw_brush top = on_top(brush);
    const enum colour colour = brush->style.colour;
    at = svg_units(at);
    if (brush->style.is_badge) {
        const double width =
            fmax(SVG_COLUMN * glyph_text_width(text, svg_glyph_width) * 1.12 + 6.0, 18.0);
        const double left = anchor == ANCHOR_LEFT    ? at.x - 3.0
                            : anchor == ANCHOR_RIGHT ? at.x + 3.0 - width
                                                     : at.x - 0.5 * width;
        fprintf(svg_element(&top),
                "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"18\" rx=\"9\" fill=\"#%06x\" "
                "stroke=\"#fff\"/>\n",
                left, at.y - 9.0, width, svg_colour(colour));
    }
    write_text(&top, at, anchor,
               brush->style.is_badge    ? 0xffffff
               : colour == COLOUR_FAINT ? 0x555555
                                        : svg_colour(colour),
               text);
}

/* Outlines from a symbol's middle. */
static const struct {
    const char *characters;
    bool is_filled;
    const char *outline;
} symbols[] = {
    {".", true, "m-1.5 0a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0"},
    {"@", true, "m-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0"},
    {"oO", false, "m-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0"},
    {"xX", false, "m-5-5l10 10m0-10l-10 10"},
    {"+", false, "m-6 0h12m-6-6v12"},
    {"*", false, "m0-6v12m-5-9l10 6m0-6l-10 6"},
    {"#", true, "m-5-5h10v10h-10z"},
    {"^", true, "m0-6l6 10h-12z"},
    {"v", true, "m0 6l6-10h-12z"},
    {"<", true, "m-6 0l10 6v-12z"},
    {">", true, "m6 0l-10 6v-12z"},
};

void svg_mark(const struct draw_brush *brush, struct vec2 at)
{
    const char text[] = {brush->style.ascii ? brush->style.ascii : (char)'*', '\0'};
    const uint32_t colour = svg_colour(brush->style.colour);
    struct draw_brush whole = *brush;
    whole.clip = (struct rect){0};
    for (size_t i = 0; i < COUNT_OF(symbols) && !brush->style.is_badge; i++) {
        if (!strstr(symbols[i].characters, text))
            continue;
        FILE *path =
            symbols[i].is_filled
                ? svg_path(&whole, "fill=\"#%06x\"", colour)
                : svg_path(&whole, "fill=\"none\" stroke=\"#%06x\" stroke-width=\"2.2\"", colour);
        svg_step(path, 'M', svg_units(at));
        fputs(symbols[i].outline, path);
        return;
    }
    svg_text(brush, at, ANCHOR_MIDDLE, text);
}
