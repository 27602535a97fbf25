#include "canvas/glyph.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "canvas/blocks.h"

static bool is_among(uint32_t glyph, const uint32_t (*ranges)[2], size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (glyph >= ranges[i][0] && glyph <= ranges[i][1])
            return true;
    return false;
}

/* The scripts that Unicode's East Asian Width has always called wide, and the emoji faces. */
bool glyph_is_wide(uint32_t glyph)
{
    static const uint32_t ranges[][2] = {
        {0x1100, 0x115f}, {0x3000, 0x3029}, {0x3030, 0x303e},   {0x3041, 0x3096},  {0x309b, 0x30ff},
        {0x3105, 0x312f}, {0x3131, 0x318e}, {0x3400, 0x4dbf},   {0x4e00, 0x9fff},  {0xac00, 0xd7a3},
        {0xf900, 0xfa6d}, {0xff01, 0xff60}, {0x1f600, 0x1f64f}, {0x20000, 0x3134a}};
    return (glyph < 0x1160 || glyph >= 0x3000) && is_among(glyph, ranges, COUNT_OF(ranges));
}

int glyph_cells(uint32_t glyph)
{
    static const uint32_t marks[][2] = {{0x0300, 0x036f}, {0x3099, 0x309a}, {0xfe00, 0xfe0f}};
    if (glyph < marks[0][0])
        return 1;
    return is_among(glyph, marks, COUNT_OF(marks)) ? 0 : glyph_is_wide(glyph) ? 2 : 1;
}

bool glyph_is_narrow(uint32_t glyph)
{
    static const uint32_t ranges[][2] = {
        {0x2500, 0x25fc}, {0x2800, 0x28ff}, {0x00a1, 0x00ac}, {0x00ae, 0x02ff}, {0x0391, 0x03a1},
        {0x03a3, 0x0482}, {0x048a, 0x052f}, {0x1e00, 0x1eff}, {0x2010, 0x2027}, {0x2030, 0x205e},
        {0x2190, 0x2319}, {0x2600, 0x2613}, {0x2638, 0x2647}, {0x2654, 0x266f}, {0x2713, 0x2727}};
    return is_among(glyph, ranges, COUNT_OF(ranges)) ||
           (glyph >= FIRST_SEXTANT && glyph <= LAST_SEXTANT);
}

double glyph_cell_width(uint32_t glyph)
{
    return glyph_cells(glyph);
}

double glyph_text_width(const char *text, glyph_measure *measure)
{
    double width = 0.0;
    while (*text)
        width += measure(utf8_next(&text));
    return width;
}

const char *glyph_line_end(const char *text, int cols, glyph_measure *measure)
{
    const char *space = NULL;
    double used = 0.0;
    for (const char *next = text; *text; text = next) {
        const double width = measure(utf8_next(&next));
        if (*text == ' ')
            space = text;
        if (used > 0.0 && used + width > cols)
            return space ? space : text;
        used += width;
    }
    return text;
}
