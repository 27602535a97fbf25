/* Shapes in a terminal's cells. The world of each pane here is its own columns and rows. */
#include <stdlib.h>

#include "base/maths.h"
#include "base/rng.h"
#include "canvas/blocks.h"
#include "plot/legend.h"
#include "support/canvas_string.h"
#include "support/check.h"

static struct canvas canvas;
static struct pane pane;

static const struct style plain = {.colour = COLOUR_DEFAULT};
static const struct style wall = {COLOUR_WALL, .z_order = Z_WALL};

static void begin(int cols, int rows, enum glyph_set glyphs, bool coloured)
{
    canvas = canvas_new(cols, rows, glyphs, coloured);
    pane = pane_of_cells(drawing_on_canvas(&canvas), canvas_bounds(&canvas));
}

static void end(void)
{
    drawing_free(pane.drawing);
    canvas_free(&canvas);
}

static void assert_shows(const char *expected)
{
    char *shown = canvas_to_string(&canvas);
    assert_string_equal(shown, expected);
    free(shown);
    end();
}

static void with_line(enum glyph_set glyphs, struct vec2 from, struct vec2 to)
{
    begin(3, 3, glyphs, false);
    draw_line(&pane, plain, from, to);
}

TEST(ascii_lines_follow_their_slope_from_however_far)
{
    with_line(GLYPHS_ASCII, vec2(0.0, 2.99), vec2(2.99, 0.0));
    assert_shows("  /\n /\n/\n");
    with_line(GLYPHS_ASCII, vec2(1.5, 1e9), vec2(1.5, -1e9));
    assert_shows(" |\n |\n |\n");
    with_line(GLYPHS_ASCII, vec2(-5.0, 1.5), vec2(5.0, 1.5));
    assert_shows("\n---\n\n");
}

TEST(braille_and_blocks_resolve_part_of_a_cell)
{
    with_line(GLYPHS_BRAILLE, vec2(0.0, 0.1), vec2(1.9, 0.1));
    assert_shows("⠉⠉\n\n\n");
    with_line(GLYPHS_BLOCKS, vec2(0.0, 0.9), vec2(0.9, 0.9));
    assert_shows("▄\n\n\n");
}

TEST(a_higher_z_order_stays_on_top_whichever_is_drawn_first)
{
    begin(2, 1, GLYPHS_ASCII, false);
    draw_mark(&pane, STYLE(COLOUR_BODY, .z_order = Z_MOVER, .ascii = '@'), vec2(0.5, 0.5));
    draw_box(&pane, wall, (struct box){{0.0, 0.0}, {2.0, 1.0}});
    assert_int_equal(canvas_get(&canvas, 0, 0).ink.priority, PRIORITY_URGENT);
    assert_shows("@#\n");
}

TEST(rules_join_and_a_wall_reaches_one_that_it_abuts)
{
    begin(5, 3, GLYPHS_BRAILLE, false);
    draw_frame(&pane, wall, (struct box){{0.8, 0.5}, {4.5, 2.5}});
    draw_rule(&pane, wall, vec2(1.1, 1.5), vec2(2.5, 1.5));
    assert_shows("┌───┐\n├── │\n└───┘\n");
}

TEST(a_curve_goes_to_its_own_side_of_a_wall)
{
    begin(5, 3, GLYPHS_ASCII, false);
    draw_rule(&pane, wall, vec2(0.0, 1.7), vec2(4.9, 1.7));
    draw_line(&pane, STYLE(COLOUR_ROUTE, .ascii = 'a'), vec2(0.0, 1.6), vec2(4.9, 1.6));
    draw_line(&pane, STYLE(COLOUR_ROUTE, .ascii = 'b'), vec2(0.0, 1.8), vec2(4.9, 1.8));
    assert_shows("aaaaa\n-----\nbbbbb\n");
}

TEST(no_curve_erases_a_wall_that_has_room_beside_it)
{
    struct rng rng = rng_seeded(2);
    for (int trial = 0; trial < 200; trial++) {
        begin(20, 9, (enum glyph_set)(trial % GLYPHS_COUNT), trial % 2);
        const struct vec2 cross = {rng_between(&rng, 2.0, 18.0), rng_between(&rng, 2.0, 7.0)};
        draw_rule(&pane, wall, vec2(0.0, cross.y), vec2(20.0, cross.y));
        draw_rule(&pane, wall, vec2(cross.x, 0.0), vec2(cross.x, 9.0));
        struct polyline scribble = polyline_begin(
            &pane, STYLE(COLOUR_ROUTE, .line = (enum line_kind)(trial % LINE_KIND_COUNT)));
        for (int i = 0; i < 30; i++) {
            const double x = rng_between(&rng, 0.0, 20.0);
            polyline_to(&scribble, vec2(x, rng_between(&rng, 0.0, 9.0)));
        }
        polyline_end(&scribble);
        for (int x = 0; x < 20; x++)
            assert_int_equal(canvas_get(&canvas, x, floor_int(cross.y)).ink.fore, COLOUR_WALL);
        for (int y = 0; y < 9; y++)
            assert_int_equal(canvas_get(&canvas, floor_int(cross.x), y).ink.fore, COLOUR_WALL);
        end();
    }
}

static struct field_tint all_green(const void *context, struct vec2 at)
{
    (void)context;
    (void)at;
    return tint_flat(STYLE(COLOUR_GREEN));
}

TEST(a_curve_cuts_no_hole_in_a_field)
{
    begin(1, 1, GLYPHS_BRAILLE, true);
    draw_field(&pane, &(struct draw_field){.sample = all_green});
    assert_int_equal(canvas_get(&canvas, 0, 0).glyph, FULL_BLOCK);
    draw_line(&pane, STYLE(COLOUR_ROUTE), vec2(0.0, 0.1), vec2(0.9, 0.1));
    assert_int_equal(canvas_get(&canvas, 0, 0).ink.back, COLOUR_GREEN);
    assert_shows("⠉\n");
}

TEST(filled_shapes_have_their_form_and_small_ones_do_not_vanish)
{
    begin(6, 3, GLYPHS_ASCII, false);
    draw_polygon(&pane, plain, (const struct vec2[]){{0.0, 0.0}, {6.0, 3.0}, {0.0, 3.0}}, 3);
    draw_disc(&pane, plain, vec2(5.5, 0.5), 1e-9);
    draw_box(&pane, STYLE(COLOUR_WALL, .ascii = 'x'), box_around(vec2(3.5, 0.5), 1e-9));
    assert_shows("#  x @\n###\n#####\n");
}

TEST(a_legend_takes_more_rows_sooner_than_drop_a_series)
{
    const struct plot_series series[] = {{"one", .style = style_of_series(0)},
                                         {NULL, .style = plain},
                                         {"two", .style = style_of_series(1)},
                                         {"three", .style = style_of_series(2)}};
    begin(18, 2, GLYPHS_ASCII, false);
    assert_int_equal(legend_rows(pane.drawing, 18, series, 4), 2);
    legend_draw(pane.drawing, canvas_bounds(&canvas), series, 4);
    assert_shows("--- one  *** two\nooo three\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ascii_lines_follow_their_slope_from_however_far),
        cmocka_unit_test(braille_and_blocks_resolve_part_of_a_cell),
        cmocka_unit_test(a_higher_z_order_stays_on_top_whichever_is_drawn_first),
        cmocka_unit_test(rules_join_and_a_wall_reaches_one_that_it_abuts),
        cmocka_unit_test(a_curve_goes_to_its_own_side_of_a_wall),
        cmocka_unit_test(no_curve_erases_a_wall_that_has_room_beside_it),
        cmocka_unit_test(a_curve_cuts_no_hole_in_a_field),
        cmocka_unit_test(filled_shapes_have_their_form_and_small_ones_do_not_vanish),
        cmocka_unit_test(a_legend_takes_more_rows_sooner_than_drop_a_series),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
