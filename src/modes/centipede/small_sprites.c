#include "modes/centipede/small_sprites.h"

#include <string.h>

#include "base/utf8.h"

struct text_art {
    const char *poses[SPRITE_POSES]; /* the first stands in for any that is missing */
    const char *reversed;            /* # under each character that is in reverse video */
    const char *high;                /* if it has another shape in the upper half of a line */
};

/* All face right. A glyph set that has no art of its own uses that of the set before it. */
static const struct text_art text_arts[SPRITE_COUNT][GLYPHS_COUNT] = {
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

int small_sprite_width(enum sprite_kind kind)
{
    return (int)strlen(text_arts[kind][GLYPHS_ASCII].poses[0]);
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

static const struct text_art *find_art(enum sprite_kind kind, enum glyph_set glyphs)
{
    const struct text_art *art = &text_arts[kind][glyphs];
    while (!art->poses[0])
        art--;
    return art;
}

void small_sprite_draw(struct canvas *canvas, int x, int y, const struct sprite *sprite,
                       bool is_high)
{
    const struct text_art *art = find_art(sprite->kind, canvas->glyphs);
    const char *text = art->poses[art->poses[sprite->pose] ? sprite->pose : 0];
    if (is_high && art->high)
        text = art->high;

    const bool is_bold = sprite->kind >= SPRITE_BODY && sprite->kind <= SPRITE_GUN;
    const int width = small_sprite_width(sprite->kind);
    for (int i = 0; i < width; i++) {
        const uint32_t glyph = utf8_next(&text);
        struct ink pen = sprite_ink(sprite);
        pen.style = art->reversed && art->reversed[i] == '#' ? INK_REVERSE
                    : is_bold && glyph < 128                 ? INK_BOLD
                                                             : 0;
        if (sprite->faces_left)
            canvas_put(canvas, x + width - 1 - i, y, sprite_mirror(glyph), pen);
        else
            canvas_put(canvas, x + i, y, glyph, pen);
    }
}

void small_sprite_draw_folded(struct canvas *canvas, int x, int y, const struct sprite *sprite,
                              bool is_high)
{
    static const uint32_t marks[][2] = {{'.', '\''}, {'x', '^'}, {U'▖', U'▝'}};
    const bool is_poisoned = sprite->kind == SPRITE_POISONED;
    const int form = is_poisoned ? 1 : canvas->glyphs == GLYPHS_BRAILLE ? 2 : 0;
    canvas_put(canvas, is_high ? x : x + 1, y, marks[form][is_high], sprite_ink(sprite));
}
