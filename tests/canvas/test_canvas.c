#include <stdlib.h>

#include "canvas/camera.h"
#include "canvas/mosaic.h"
#include "canvas/writer.h"
#include "support/canvas_string.h"
#include "support/check.h"

/* Frees the canvas. */
static void assert_shows(struct canvas *canvas, const char *expected)
{
    char *shown = canvas_to_string(canvas);
    assert_string_equal(shown, expected);
    free(shown);
    canvas_free(canvas);
}

TEST(a_window_clips_and_has_its_own_origin)
{
    struct canvas canvas = canvas_new(6, 2, GLYPHS_ASCII, false);
    struct canvas window = canvas_window(&canvas, (struct rect){2, 1, 3, 5});
    canvas_text(&window, -1, 0, ink(COLOUR_DEFAULT), "abcdef");
    canvas_text(&window, 0, 1, ink(COLOUR_DEFAULT), "lost");
    assert_shows(&canvas, "\n  bcd\n");
}

TEST(controls_never_reach_a_cell)
{
    const char *text = "\033\xc2\x9b日é";
    struct canvas canvas = canvas_new(6, 1, GLYPHS_BRAILLE, false);
    canvas_text(&canvas, 0, 0, ink(COLOUR_DEFAULT), text);
    assert_shows(&canvas, "??日é\n");
    canvas = canvas_new(6, 1, GLYPHS_ASCII, false);
    canvas_text(&canvas, 0, 0, ink(COLOUR_DEFAULT), text);
    assert_shows(&canvas, "?????\n");
}

TEST(a_wide_character_takes_two_cells_and_is_never_shown_in_half)
{
    struct canvas canvas = canvas_new(7, 3, GLYPHS_BRAILLE, false);
    assert_int_equal(canvas_text(&canvas, 0, 0, ink(COLOUR_DEFAULT), "迷路.t"), 6);
    canvas_text(&canvas, -1, 1, ink(COLOUR_DEFAULT), "一二三a四");
    canvas_text(&canvas, 0, 2, ink(COLOUR_DEFAULT), "一二三");
    canvas_put(&canvas, 1, 2, 'x', ink(COLOUR_DEFAULT));
    canvas_put(&canvas, 2, 2, 'y', ink(COLOUR_DEFAULT));
    assert_shows(&canvas, "迷路.t\n 二三a\n xy 三\n");
}

TEST(printed_braille_is_padded_with_blank_braille)
{
    char text[64] = "";
    struct canvas canvas = canvas_new(12, 1, GLYPHS_BRAILLE, false);
    canvas_text(&canvas, 0, 0, ink(COLOUR_DEFAULT), " 1|  ⠉ ⠉ a");
    FILE *out = fmemopen(text, sizeof text, "w");
    canvas_write(&canvas, PALETTE_STANDARD, 0, out);
    fclose(out);
    canvas_free(&canvas);
    assert_string_equal(text, " 1|\u2800\u2800⠉\u2800⠉ a\n");
}

TEST(a_paragraph_wraps_inside_a_frame)
{
    struct canvas canvas = canvas_new(9, 5, GLYPHS_ASCII, false);
    const struct rect inside =
        canvas_frame(&canvas, canvas_bounds(&canvas), ink(COLOUR_FAINT), "T");
    assert_int_equal(
        canvas_paragraph(&canvas, inside, ink(COLOUR_DEFAULT), "one two seventeen ends here"), 4);
    assert_shows(&canvas, "+- T ---+\n|one two|\n|sevente|\n|en ends|\n+-------+\n");
}

TEST(two_pixels_share_a_cell_and_keep_their_colours)
{
    struct canvas canvas = canvas_new(1, 1, GLYPHS_BLOCKS, true);
    canvas_pixel(&canvas, 0, 0, COLOUR_RED);
    canvas_pixel(&canvas, 0, 1, COLOUR_BLUE);
    canvas_pixel(&canvas, 0, 1, COLOUR_GREEN);
    const struct cell cell = canvas_get(&canvas, 0, 0);
    assert_int_equal(cell.glyph, 0x2584);
    assert_int_equal(cell.ink.fore, COLOUR_GREEN);
    assert_int_equal(cell.ink.back, COLOUR_RED);
    canvas_free(&canvas);
}

TEST(a_square_is_twice_as_many_columns_as_rows)
{
    const struct camera camera =
        camera_fit((struct rect){0, 0, 80, 10}, (struct box){{0, 0}, {1, 1}}, Y_UP, NULL);
    const struct vec2 corner = camera_project(&camera, vec2(1.0, 1.0));
    assert_near(corner.x, 50.0, 1e-4);
    assert_near(corner.y, 0.0, 1e-4);
    assert_near(camera.scale.x / -camera.scale.y, 2.0, 1e-12);
    assert_near(camera_unproject(&camera, corner).x, 1.0, 1e-12);
}

TEST(panning_stops_at_the_edge_of_the_world)
{
    const struct camera_viewport viewport = {
        .zoom = 4.0, .focus = {100.0, -100.0}, .has_focus = true};
    const struct camera camera =
        camera_fit((struct rect){0, 0, 20, 10}, (struct box){{0, 0}, {8, 8}}, Y_DOWN, &viewport);
    assert_near(camera_visible(&camera).low.x, 6.0, 1e-4);
    assert_near(camera_visible(&camera).low.y, 0.0, 1e-4);
}

TEST(printed_colour_is_reset_at_the_end_of_each_line)
{
    struct canvas canvas = canvas_new(5, 1, GLYPHS_ASCII, true);
    canvas_text(&canvas, 0, 0, ink_bold(COLOUR_GOOD), "a b");
    char printed[64] = "";
    FILE *out = fmemopen(printed, sizeof printed, "w");
    canvas_write(&canvas, PALETTE_STANDARD, 8, out);
    fclose(out);
    assert_string_equal(printed, "\033[0;1;32ma b\033[0m\n");
    canvas_free(&canvas);
}

TEST(the_colour_blind_palette_never_needs_red_told_from_green)
{
    for (int colour = 0; colour < COLOUR_COUNT; colour++)
        assert_int_not_equal(palette_lookup(PALETTE_COLOUR_BLIND, (enum colour)colour, 8), 2);
}

/* Unicode names a sextant by its dots, numbered from 1 in reading order. */
TEST(sextants_have_the_numbers_that_unicode_gives_them)
{
    const struct point grid = {2, 3};
    assert_int_equal(mosaic_glyph(grid, 0x01), 0x1fb00); /* 1 */
    assert_int_equal(mosaic_glyph(grid, 0x14), 0x1fb13); /* 35 */
    assert_int_equal(mosaic_glyph(grid, 0x15), U'▌');
    assert_int_equal(mosaic_glyph(grid, 0x28), 0x1fb26); /* 46 */
    assert_int_equal(mosaic_glyph(grid, 0x29), 0x1fb27); /* 146 */
    assert_int_equal(mosaic_glyph(grid, 0x3e), 0x1fb3b); /* 23456 */
}

TEST(dots_of_one_colour_join_and_another_colour_replaces_them)
{
    struct canvas canvas = canvas_new(1, 1, GLYPHS_BRAILLE, true);
    mosaic_put(&canvas, 0, 0, 1, ink(COLOUR_RED));
    mosaic_put(&canvas, 0, 0, 8, ink(COLOUR_RED));
    assert_int_equal(canvas_get(&canvas, 0, 0).glyph, U'▚');
    mosaic_put(&canvas, 0, 0, 2, ink(COLOUR_BLUE));
    assert_int_equal(canvas_get(&canvas, 0, 0).glyph, U'▝');
    canvas_free(&canvas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_window_clips_and_has_its_own_origin),
        cmocka_unit_test(controls_never_reach_a_cell),
        cmocka_unit_test(a_wide_character_takes_two_cells_and_is_never_shown_in_half),
        cmocka_unit_test(printed_braille_is_padded_with_blank_braille),
        cmocka_unit_test(a_paragraph_wraps_inside_a_frame),
        cmocka_unit_test(two_pixels_share_a_cell_and_keep_their_colours),
        cmocka_unit_test(a_square_is_twice_as_many_columns_as_rows),
        cmocka_unit_test(panning_stops_at_the_edge_of_the_world),
        cmocka_unit_test(printed_colour_is_reset_at_the_end_of_each_line),
        cmocka_unit_test(the_colour_blind_palette_never_needs_red_told_from_green),
        cmocka_unit_test(sextants_have_the_numbers_that_unicode_gives_them),
        cmocka_unit_test(dots_of_one_colour_join_and_another_colour_replaces_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
