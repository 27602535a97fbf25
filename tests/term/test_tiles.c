/* Images on their way to a terminal. */
#include "term/tiles.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "support/check.h"
#include "term/decoder.h"
#include "term/graphics.h"

/* Two tiles across and three down, of cells that are 2 by 4 pixels. */
enum { COLS = 30, ROWS = 3, WIDTH = 2 * COLS, HEIGHT = 4 * ROWS };

struct rig {
    struct capabilities capabilities;
    struct encoder encoder;
    struct canvas canvas;
    struct screen_image image;
    struct tiles tiles;
    struct tile_frame frame;
};

static void paint_image(struct rig *rig, struct point red_pixel)
{
    image_free(rig->image.pixels);
    rig->image =
        (struct screen_image){image_new(WIDTH, HEIGHT), {COLS, ROWS}, rig->image.serial + 1};
    for (int y = 0; y < HEIGHT; y++) {
        struct pixel row[WIDTH];
        memset(row, 255, sizeof row);
        if (y == red_pixel.y)
            row[red_pixel.x] = (struct pixel){255, 0, 0, 255};
        image_set_row(rig->image.pixels, y, row);
    }
}

static struct rig *rig_new(enum terminal_graphics graphics)
{
    struct rig *rig = memory_new(1, sizeof *rig);
    rig->capabilities = capabilities_xterm();
    rig->encoder = encoder_new(&rig->capabilities);
    rig->canvas = canvas_new(COLS, ROWS + 1, GLYPHS_BRAILLE, true);
    rig->frame = (struct tile_frame){&rig->encoder, &rig->canvas, &rig->image, graphics};
    paint_image(rig, (struct point){0, -1});
    return rig;
}

static void rig_free(struct rig *rig)
{
    tiles_forget(&rig->tiles);
    image_free(rig->image.pixels);
    canvas_free(&rig->canvas);
    encoder_free(&rig->encoder);
    free(rig);
}

/* What has been added to the encoder since the last call. */
static const char *sent(struct rig *rig)
{
    static char text[8192];
    assert_in_range(rig->encoder.state.length, 0, sizeof text - 1);
    memset(text, 0, sizeof text);
    if (rig->encoder.state.length > 0)
        memcpy(text, rig->encoder.bytes, rig->encoder.state.length);
    rig->encoder.state.length = 0;
    return text;
}

TEST(a_small_budget_takes_one_tile_a_frame_and_the_picture_is_finished)
{
    struct rig *rig = rig_new(GRAPHICS_KITTY);
    for (int tile = 1; tile <= 6; tile++) {
        assert_int_equal(tiles_send(&rig->tiles, &rig->frame, 10), tile == 6);
        const char *first = strstr(sent(rig), "a=T,f=100,i=");
        assert_non_null(first);
        assert_int_equal(strtol(first + strlen("a=T,f=100,i="), NULL, 10), tile);
        assert_null(strstr(first + 1, "a=T"));
    }
    assert_true(tiles_send(&rig->tiles, &rig->frame, 10));
    assert_string_equal(sent(rig), "");
    rig_free(rig);
}

/* In sixel ? is no pixel, and each pixel down a column of six adds the next power of two. */
TEST(only_a_tile_that_has_changed_is_sent_again)
{
    struct rig *rig = rig_new(GRAPHICS_SIXEL);
    assert_true(tiles_send(&rig->tiles, &rig->frame, SIZE_MAX));
    sent(rig);
    paint_image(rig, (struct point){49, 5});
    assert_true(tiles_send(&rig->tiles, &rig->frame, SIZE_MAX));
    assert_string_equal(sent(rig), "\033[2;25H\033P0;1q\"1;1;12;4#0;2;100;100;100#1;2;100;0;0"
                                   "$#0NL!10N$#1?A\033\\");
    rig_free(rig);
}

TEST(text_takes_a_tile_away_until_it_has_gone)
{
    for (enum terminal_graphics graphics = GRAPHICS_SIXEL; graphics <= GRAPHICS_KITTY; graphics++) {
        struct rig *rig = rig_new(graphics);
        tiles_send(&rig->tiles, &rig->frame, SIZE_MAX);
        sent(rig);
        canvas_text(&rig->canvas, 26, 2, ink(COLOUR_BAD), "no");
        tiles_remove(&rig->tiles, &rig->frame);
        tiles_send(&rig->tiles, &rig->frame, SIZE_MAX);
        assert_string_equal(sent(rig), graphics == GRAPHICS_KITTY ? "\033_Ga=d,d=I,i=6,q=2\033\\"
                                                                  : "\033[3;25H\033[m\033[6X");
        canvas_clear(&rig->canvas);
        tiles_send(&rig->tiles, &rig->frame, SIZE_MAX);
        assert_contains(sent(rig), "\033[3;25H");
        rig_free(rig);
    }
}

static enum terminal_trait trait_of(const char *reply)
{
    struct decoder decoder = {0};
    struct decoder_message message = {0};
    while (*reply)
        message = decoder_feed(&decoder, (uint8_t)*reply++, 0.0);
    return message.trait;
}

TEST(sixel_is_known_by_the_answer_about_its_size)
{
    assert_int_equal(trait_of("\033[?2;0;1000;1000S"), TRAIT_SIXEL);
    assert_int_equal(trait_of("\033[?2;3;0S"), TRAIT_NONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_small_budget_takes_one_tile_a_frame_and_the_picture_is_finished),
        cmocka_unit_test(only_a_tile_that_has_changed_is_sent_again),
        cmocka_unit_test(text_takes_a_tile_away_until_it_has_gone),
        cmocka_unit_test(sixel_is_known_by_the_answer_about_its_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
