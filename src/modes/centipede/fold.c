#include "modes/centipede/fold.h"

enum { HIGH, LOW, BOTH };

struct half fold_half(const struct figure *figure, bool is_right)
{
    return (struct half){true, is_right, (uint8_t)figure->sprite, (uint8_t)figure->colour,
                         (uint8_t)figure->priority};
}

static bool is_segment(struct half half)
{
    return half.is_taken && (half.sprite == SPRITE_BODY || half.sprite == SPRITE_HEAD);
}

static struct ink ink_of(struct half half)
{
    return ink_ranked(ink((enum colour)half.colour), (enum priority)half.priority);
}

static struct cell as_letter(struct half high, struct half low)
{
    static const char letters[][BOTH + 1] = {
        [SPRITE_MUSHROOM] = {'"', ',', ':'},
        [SPRITE_POISONED] = {'^', 'x', 'X'},
        [SPRITE_BODY] = {'*', 'o', '8'},
        [SPRITE_HEAD] = {'9', 'e', '8'},
    };
    const bool both = high.is_taken && low.is_taken;
    int row = high.is_taken ? HIGH : LOW;
    if (is_segment(high) != is_segment(low))
        row = is_segment(high) ? HIGH : LOW;
    else if (both && (is_segment(high) || high.sprite == low.sprite))
        row = BOTH;
    else if (both) /* a mushroom and a poisoned one have a character each */
        row = high.is_right ? LOW : HIGH;

    const struct half shown =
        row == HIGH || (row == BOTH && high.sprite == SPRITE_HEAD) ? high : low;
    struct cell cell = {(uint32_t)letters[shown.sprite][row], ink_of(shown)};
    cell.ink.style = is_segment(shown) ? INK_BOLD : 0;
    return cell;
}

static struct cell as_blocks(struct half high, struct half low, enum glyph_set glyphs)
{
    const struct half shown = high.is_taken ? high : low;
    struct cell cell = {U'▀', ink_of(shown)};
    if (high.is_taken && low.is_taken && high.colour != low.colour) {
        cell.ink.back = low.colour;
        return cell;
    }
    const int row = !low.is_taken ? HIGH : !high.is_taken ? LOW : BOTH;
    /* Where the font allows, mushrooms are slimmer than the centipede, and poisoned ones split. */
    const bool inks_left = shown.is_right == (shown.sprite == SPRITE_MUSHROOM);
    if (glyphs == GLYPHS_BRAILLE && !is_segment(high) && !is_segment(low))
        cell.glyph = (inks_left ? U"▘▖▌" : U"▝▗▐")[row];
    else
        cell.glyph = U"▀▄█"[row];
    return cell;
}

void fold_draw(struct canvas *canvas, int x, int y, struct half high, struct half low)
{
    if (!high.is_taken && !low.is_taken)
        return;
    const struct cell cell = canvas->glyphs == GLYPHS_ASCII || !canvas->coloured
                                 ? as_letter(high, low)
                                 : as_blocks(high, low, canvas->glyphs);
    canvas_put(canvas, x, y, cell.glyph, cell.ink);
}
