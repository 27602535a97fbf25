#include "modes/centipede/fold.h"

#include "base/maths.h"

enum part { PART_NONE, PART_LIMB, PART_TRUNK };
enum { HIGH, LOW, BOTH };
enum { POSE_COLS = 5 };
enum { LEFT_QUARTER = 1, RIGHT_QUARTER = 2, BOTH_QUARTERS = 3 };

/* In quarter blocks: the trunk above the limbs, with the poses side by side. */
static const char *const shapes[][2] = {
    [SPRITE_MUSHROOM] = {"#### #### #### .##.", //
                         ".##. .#.. .... ...."},
    [SPRITE_POISONED] = {"#..# #..# #..# #...", //
                         ".##. .#.. .... ...."},
    [SPRITE_BODY] = {"####", "#.#."},
    [SPRITE_HEAD] = {"####", "#.#."},
};

static bool has_letters(const struct canvas *canvas)
{
    return canvas->glyphs == GLYPHS_ASCII || !canvas->coloured;
}

static bool is_segment(struct half half)
{
    return half.part && (half.sprite == SPRITE_BODY || half.sprite == SPRITE_HEAD);
}

static struct ink ink_of(struct half half)
{
    return ink_ranked(ink((enum colour)half.colour), (enum priority)half.priority);
}

static struct cell as_letter(struct half high, struct half low, int x)
{
    static const char letters[][BOTH + 1] = {
        [SPRITE_MUSHROOM] = {'"', ',', ':'},
        [SPRITE_POISONED] = {'^', 'x', 'X'},
        [SPRITE_BODY] = {'*', 'o', '8'},
        [SPRITE_HEAD] = {'9', 'e', '8'},
    };
    const bool both = high.part && low.part;
    int row = high.part ? HIGH : LOW;
    if (is_segment(high) != is_segment(low))
        row = is_segment(high) ? HIGH : LOW;
    else if (both && (is_segment(high) || high.sprite == low.sprite))
        row = BOTH;
    else if (both) /* a mushroom and a poisoned one have a character each */
        row = x % 2 ? LOW : HIGH;

    const struct half shown =
        row == HIGH || (row == BOTH && high.sprite == SPRITE_HEAD) ? high : low;
    struct cell cell = {(uint32_t)letters[shown.sprite][row], ink_of(shown)};
    cell.ink.style = is_segment(shown) ? INK_REVERSE : 0;
    return cell;
}

static struct cell as_blocks(struct half high, struct half low)
{
    const struct half shown = high.part >= low.part ? high : low;
    struct cell cell = {U'▀', ink_of(shown)};
    /* A character has two colours, and so none is left for the gaps round a limb. */
    if (high.part == PART_TRUNK && low.part == PART_TRUNK && high.colour != low.colour) {
        cell.ink.back = low.colour;
        return cell;
    }
    const int above = high.colour == shown.colour ? high.quarters : 0;
    const int below = low.colour == shown.colour ? low.quarters : 0;
    cell.glyph = U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"[above + 4 * below];
    return cell;
}

static void put(struct fold *fold, struct canvas *canvas, int x, int half_y, struct half half)
{
    if (half.part == PART_LIMB && fold->halves[half_y][x].part != PART_NONE)
        return;
    fold->halves[half_y][x] = half;
    const int y = half_y / 2, top = 2 * y;
    const struct half high = fold->halves[top][x], low = fold->halves[top + 1][x];
    if (high.part != PART_TRUNK && low.part != PART_TRUNK && canvas_get(canvas, x, y).glyph != ' ')
        return;
    const struct cell cell = has_letters(canvas) ? as_letter(high, low, x) : as_blocks(high, low);
    canvas_put(canvas, x, y, cell.glyph, cell.ink);
}

static uint8_t quarters_of(const char *marks)
{
    return (marks[0] == '#' ? LEFT_QUARTER : 0) | (marks[1] == '#' ? RIGHT_QUARTER : 0);
}

void fold_draw(struct fold *fold, struct canvas *canvas, int left, int half_y,
               const struct figure *figure)
{
    const bool has_quarters = canvas->glyphs == GLYPHS_BRAILLE && !has_letters(canvas);
    const char *const *shape = shapes[figure->sprite];
    const int pose = figure->sprite <= SPRITE_POISONED ? figure->pose : 0;
    for (int x = max_int(left, 0); x < min_int(left + 2, FOLD_COLS); x++) {
        const int at = POSE_COLS * pose + 2 * (x - left);
        struct half half = {PART_TRUNK, has_quarters ? quarters_of(shape[0] + at) : BOTH_QUARTERS,
                            (uint8_t)figure->sprite, (uint8_t)figure->colour,
                            (uint8_t)figure->priority};
        put(fold, canvas, x, half_y, half);
        half.part = PART_LIMB;
        half.quarters = quarters_of(shape[1] + at);
        if (has_quarters && half.quarters)
            put(fold, canvas, x, half_y + 1, half);
    }
}
