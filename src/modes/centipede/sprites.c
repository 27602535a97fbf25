#include "modes/centipede/sprites.h"

#include <string.h>

#include "base/utf8.h"

struct look {
    const char *poses[SPRITE_POSES]; /* the first stands in for any that is missing */
    const char *reversed;            /* # under each character that is in reverse video */
    const char *high;                /* if it has another shape in the upper half of a line */
};

/* All face right. A glyph set that has no look of its own takes that of the set before it. */
static const struct look looks[SPRITE_COUNT][GLYPHS_COUNT] = {
    [SPRITE_MUSHROOM] = {{.poses = {"qp", "qr", "-r", "-."}},
                         [GLYPHS_BRAILLE] = {.poses = {"▜▛", "▜▀", "▀▀", "▝▘"}}},
    [SPRITE_POISONED] = {{.poses = {"XX", "Xx", "xx", "x."}},
                         [GLYPHS_BRAILLE] = {.poses = {"▚▞", "▚▝", "▘▝", "▘ "}}},
    [SPRITE_BODY] = {{.poses = {"()"}, "##"}},
    [SPRITE_HEAD] = {{.poses = {"@>"}, "##"}},
    [SPRITE_SPIDER] = {{.poses = {"/oo\\", "\\oo/"}},
                       {.poses = {"/oo\\", "\\oo/"}, " ## "},
                       {.poses = {"▞oo▚", "▚oo▞"}, " ## "}},
    [SPRITE_FLEA] = {{.poses = {"}{"}}, {.poses = {"}{"}, "##"}},
    [SPRITE_SCORPION] = {{.poses = {"S==<"}, .high = "S\"\"<"},
                         {.poses = {"█▄▄<"}, .high = "█▀▀<"},
                         {.poses = {"▙▄▄<"}, .high = "▛▀▀<"}},
    [SPRITE_GUN] = {{.poses = {"/\\"}}, [GLYPHS_BRAILLE] = {.poses = {"▟▙"}}},
    [SPRITE_SHOT] = {{.poses = {"|"}, .high = "!"}},
    [SPRITE_BURST] = {{.poses = {"##", "**", "::", ".."}}},
};

int sprite_width(enum sprite sprite)
{
    return (int)strlen(looks[sprite][GLYPHS_ASCII].poses[0]);
}

uint32_t sprite_mirror(uint32_t glyph)
{
    static const char pairs[] = "()<>/\\}{S2▙▟▛▜▞▚";
    for (const char *at = pairs; *at;) {
        const uint32_t one = utf8_next(&at), other = utf8_next(&at);
        if (glyph == one || glyph == other)
            return glyph == one ? other : one;
    }
    return glyph;
}

static const struct look *find_look(enum sprite sprite, enum glyph_set glyphs)
{
    const struct look *look = &looks[sprite][glyphs];
    while (!look->poses[0])
        look--;
    return look;
}

void sprite_draw(struct canvas *canvas, int x, int y, const struct figure *figure, bool is_high)
{
    const struct look *look = find_look(figure->sprite, canvas->glyphs);
    const char *text = look->poses[look->poses[figure->pose] ? figure->pose : 0];
    if (is_high && look->high)
        text = look->high;

    const bool is_bold = figure->sprite >= SPRITE_BODY && figure->sprite <= SPRITE_GUN;
    const int width = sprite_width(figure->sprite);
    for (int i = 0; i < width; i++) {
        const uint32_t glyph = utf8_next(&text);
        struct ink pen = figure_ink(figure);
        pen.style = look->reversed && look->reversed[i] == '#' ? INK_REVERSE
                    : is_bold && glyph < 128                   ? INK_BOLD
                                                               : 0;
        if (figure->faces_left)
            canvas_put(canvas, x + width - 1 - i, y, sprite_mirror(glyph), pen);
        else
            canvas_put(canvas, x + i, y, glyph, pen);
    }
}

void sprite_draw_folded(struct canvas *canvas, int x, int y, const struct figure *figure,
                        bool is_high)
{
    static const uint32_t marks[][2] = {{'.', '\''}, {'x', '^'}, {U'▖', U'▝'}};
    const bool is_poisoned = figure->sprite == SPRITE_POISONED;
    const int form = is_poisoned ? 1 : canvas->glyphs == GLYPHS_BRAILLE ? 2 : 0;
    canvas_put(canvas, is_high ? x : x + 1, y, marks[form][is_high], figure_ink(figure));
}
