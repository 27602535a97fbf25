#include "draw/box_lines.h"

uint32_t box_line_glyph(const struct canvas *canvas, unsigned arms, bool is_bold)
{
    if (canvas->glyphs == GLYPHS_ASCII)
        return (uint32_t) "+|-+||++-+-+++++"[arms];
    /* The Linux console has no heavy lines and no half lines. */
    if (canvas->glyphs == GLYPHS_BLOCKS)
        return (is_bold ? U"·║═╚║║╔╠═╝═╩╗╣╦╬" : U"·│─└││┌├─┘─┴┐┤┬┼")[arms];
    return (is_bold ? U"●╹╺┗╻┃┏┣╸┛━┻┓┫┳╋" : U"·╵╶└╷│┌├╴┘─┴┐┤┬┼")[arms];
}
