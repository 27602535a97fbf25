#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "centipede/staging.h"
#include "modes/centipede/game.h"
#include "modes/centipede/layout.h"
#include "modes/centipede/mode.h"
#include "modes/centipede/sprite.h"
#include "sim/centipede/rules.h"
#include "support/canvas_string.h"
#include "support/check.h"
#include "support/fixture.h"

static const struct game_view PLAYING = {.best = 24310, .autofire = true};

/* One of everything, with each kind of folded pair along the top. */
static struct centipede showcase(void)
{
    static const int whole[][2] = {{0, 30},  {2, 29},  {4, 30}, {4, 29}, {6, 30}, {8, 29},
                                   {10, 30}, {10, 29}, {3, 14}, {5, 14}, {7, 14}, {9, 14},
                                   {3, 12},  {5, 12},  {7, 12}, {9, 12}, {29, 2}, {17, 25}};
    static const int poisoned[][2] = {{6, 30}, {8, 29}, {10, 29}, {3, 12},
                                      {5, 12}, {7, 12}, {9, 12}};
    struct centipede game = staged_empty(RULES_ARCADE);
    struct mushrooms *field = rules_field(&game);
    for (size_t i = 0; i < COUNT_OF(whole); i++)
        mushroom_grow(field, whole[i][0], whole[i][1]);
    for (size_t i = 0; i < COUNT_OF(poisoned); i++)
        mushroom_poison(field, poisoned[i][0], poisoned[i][1]);
    for (int hits = 1; hits < 4; hits++) {
        for (int i = 0; i < 2 * hits; i++)
            mushroom_damage(field, 3 + 2 * hits, i % 2 ? 14 : 12);
    }
    staged_chain(&game, 0, 4, 147, 208, 2);
    staged_chain(&game, 4, 3, 115, 200, -2);
    staged_chain(&game, 7, 5, 163, 80, -2);
    game.life.wave_gap = 0;
    game.life.spider = (struct centipede_spider){SPIDER_DIAGONAL, {40, 40, 1, 1}, .timer = 9};
    game.life.fleas[0] = (struct centipede_flea){FLEA_FALLING, {211, 120, 0, -2}};
    game.life.scorpions[0] = (struct centipede_scorpion){SCORPION_CROSSING, {200, 176, -1, 0}};
    game.life.shots[0] = (struct centipede_shot){true, 119, 61};
    game.players[0].score = 9870;
    rules_flash(&game, FLASH_POINTS, 238, 32, 600);
    game.tick = 32;
    rules_flash(&game, FLASH_KILL, 155, 128, 10);
    return game;
}

static struct canvas drawn(const struct centipede *game, int cols, int rows, enum glyph_set glyphs)
{
    struct canvas canvas = canvas_new(cols, rows, glyphs, true);
    centipede_game.draw(game, &PLAYING, &canvas);
    return canvas;
}

static void check_picture(struct canvas canvas, const char *name)
{
    char *picture = canvas_to_string(&canvas);
    assert_picture(picture, name);
    free(picture);
    canvas_free(&canvas);
}

static void check_shows(const struct centipede *game, int cols, const char *text)
{
    struct canvas canvas = drawn(game, cols, 24, GLYPHS_ASCII);
    char *picture = canvas_to_string(&canvas);
    assert_contains(picture, text);
    free(picture);
    canvas_free(&canvas);
}

TEST(the_field_in_each_form)
{
    const struct centipede game = showcase();
    check_picture(drawn(&game, 80, 24, GLYPHS_ASCII), "centipede/pictures/folded-ascii");
    check_picture(drawn(&game, 80, 24, GLYPHS_BRAILLE), "centipede/pictures/folded-utf8");
    check_picture(drawn(&game, 62, 21, GLYPHS_BLOCKS), "centipede/pictures/least");
    check_picture(drawn(&game, 80, 32, GLYPHS_ASCII), "centipede/pictures/whole-ascii");
    check_picture(drawn(&game, 120, 40, GLYPHS_BRAILLE), "centipede/pictures/large");
    check_picture(drawn(&game, 110, 45, GLYPHS_BLOCKS), "centipede/pictures/large-halves");
    check_picture(drawn(&game, 120, 40, GLYPHS_ASCII), "centipede/pictures/large-ascii");
    check_picture(drawn(&game, 140, 60, GLYPHS_ASCII), "centipede/pictures/largest-ascii");
    struct canvas canvas = canvas_new(140, 55, GLYPHS_BRAILLE, true);
    canvas.has_sextants = true;
    centipede_game.draw(&game, &PLAYING, &canvas);
    check_picture(canvas, "centipede/pictures/sextants");
}

TEST(the_title_and_the_poster)
{
    struct canvas canvas = canvas_new(80, 18, GLYPHS_ASCII, true);
    centipede_game.draw_title(NULL, &canvas);
    check_picture(canvas, "centipede/pictures/title-ascii");
    canvas = canvas_new(62, 15, GLYPHS_BRAILLE, true);
    centipede_game.draw_title(NULL, &canvas);
    check_picture(canvas, "centipede/pictures/title-utf8");
    canvas = canvas_new(120, 34, GLYPHS_BRAILLE, true);
    centipede_game.draw_title(NULL, &canvas);
    check_picture(canvas, "centipede/pictures/title-large");
    canvas = canvas_new(52, 14, GLYPHS_ASCII, true);
    centipede_game.draw_poster(NULL, &canvas);
    check_picture(canvas, "centipede/pictures/poster");
}

TEST(the_layout_follows_the_size)
{
    static const struct {
        int rows;
        struct point screen;
        int cell_cols, lines, folded_lines, panel_rows;
    } cases[] = {
        {30, {80, 30}, 2, 30, 0, 30},  {30, {80, 24}, 2, 24, 6, 24},
        {30, {80, 21}, 2, 21, 9, 21},  {30, {79, 24}, 2, 23, 7, 1},
        {26, {80, 24}, 2, 24, 2, 24},  {30, {91, 60}, 2, 30, 0, 30},
        {30, {100, 40}, 3, 39, 0, 1},  {30, {120, 40}, 3, 40, 0, 40},
        {26, {120, 40}, 3, 40, 0, 40}, {30, {200, 55}, 4, 53, 0, 53},
        {26, {200, 55}, 4, 53, 0, 53}, {30, {500, 200}, 6, 97, 0, 97},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct centipede_layout layout = layout_fit(cases[i].rows, cases[i].screen);
        assert_int_equal(layout.cell.cols, cases[i].cell_cols);
        assert_int_equal(layout.field.rows, cases[i].lines);
        assert_int_equal(layout.folded_lines, cases[i].folded_lines);
        assert_int_equal(layout.panel.rows, cases[i].panel_rows);
        assert_at_most(layout.panel.x + layout.panel.cols, cases[i].screen.x);
        assert_at_most(layout.panel.y + layout.panel.rows, cases[i].screen.y);
    }
}

TEST(the_field_takes_most_of_the_height_of_any_wide_window)
{
    for (int lines = LAYOUT_LEAST_ROWS; lines <= 80; lines++) {
        for (int rows = 26; rows <= 30; rows += 4) {
            const struct centipede_layout layout = layout_fit(rows, (struct point){240, lines});
            assert_at_least(layout.field.rows, (lines >= 38 ? 0.95 : 0.8) * lines);
        }
    }
}

TEST(a_shot_is_drawn_in_the_cell_that_it_will_test)
{
    const struct centipede_layout layout = layout_fit(30, (struct point){80, 24});
    for (int x = GUN_LEFT; x <= GUN_RIGHT; x++) {
        assert_int_equal(layout_column(&layout, x, 1), x / 4);
        assert_int_equal(layout_column(&layout, x, 2), (x - 2) / 4);
    }
}

TEST(a_creature_looks_the_same_on_a_folded_line)
{
    for (enum glyph_set glyphs = GLYPHS_ASCII; glyphs < GLYPHS_COUNT; glyphs++) {
        struct centipede game = staged_empty(RULES_ARCADE);
        for (int column = 0; column < FIELD_COLUMNS; column++)
            mushroom_grow(rules_field(&game), column, 30);
        staged_chain(&game, 0, 4, column_centre(5), row_centre(29), 2);
        staged_chain(&game, 4, 4, column_centre(5), row_centre(18), 2);
        struct canvas canvas = drawn(&game, 80, 24, glyphs);
        for (int x = 5; x < 13; x++) {
            const struct cell folded = canvas_get(&canvas, x, 0), whole = canvas_get(&canvas, x, 6);
            assert_int_equal(folded.glyph, "()()()@>"[x - 5]);
            assert_int_equal(folded.glyph, whole.glyph);
            assert_int_equal(folded.ink.fore, whole.ink.fore);
            assert_int_equal(folded.ink.style, whole.ink.style);
        }
        canvas_free(&canvas);
    }
}

TEST(chains_that_share_a_folded_line_show_no_half_segment)
{
    struct centipede game = staged_empty(RULES_ARCADE);
    staged_chain(&game, 0, 4, column_centre(8), row_centre(30), 2);
    staged_chain(&game, 4, 4, column_centre(2) + 4, row_centre(29), -2);
    check_shows(&game, 80, " <@()()()()@> ");
}

TEST(each_chain_is_one_group_for_a_slow_link)
{
    const struct centipede game = showcase();
    struct canvas canvas = drawn(&game, 80, 30, GLYPHS_ASCII);
    int cells[INK_GROUPS] = {0};
    for (int i = 0; i < canvas.cols * canvas.rows; i++)
        cells[canvas.cells[i].ink.group] += canvas.cells[i].ink.style == INK_REVERSE;
    assert_int_equal(cells[canvas_get(&canvas, 37, 4).ink.group], 2 * 4);
    assert_int_equal(cells[canvas_get(&canvas, 41, 20).ink.group], 2 * 5);
    canvas_free(&canvas);
}

TEST(arrows_and_the_legend_warn_of_pests)
{
    struct centipede game = staged_empty(RULES_ARCADE);
    struct canvas quiet = drawn(&game, 80, 24, GLYPHS_ASCII);
    game.life.spider =
        (struct centipede_spider){SPIDER_DIAGONAL, {246, row_centre(12), -1, -1}, .timer = 9};
    game.life.fleas[0] = (struct centipede_flea){FLEA_FALLING, {column_centre(3), 230, 0, -2}};
    struct canvas warned = drawn(&game, 80, 24, GLYPHS_ASCII);
    assert_int_equal(canvas_get(&warned, 61, 12).glyph, '<');
    assert_int_equal(canvas_get(&warned, 1 + 2 * 3, 23).glyph, 'v');
    int lit = 0;
    for (int y = 0; y < 24; y++)
        lit += canvas_get(&warned, 70, y).ink.style != canvas_get(&quiet, 70, y).ink.style;
    assert_int_equal(lit, 2);
    canvas_free(&quiet);
    canvas_free(&warned);
}

TEST(news_during_play_leaves_the_field_alone)
{
    struct centipede game = staged_new(RULES_ARCADE, 1);
    staged_clear_segments(&game);
    struct canvas before = drawn(&game, 80, 24, GLYPHS_ASCII);
    staged_wait(&game, 1);
    rules_award(&game, 12000);
    struct canvas after = drawn(&game, 80, 24, GLYPHS_ASCII);
    for (int i = 0; i < 62 * 24; i++)
        assert_int_equal(canvas_get(&after, i % 62, i / 62).glyph,
                         canvas_get(&before, i % 62, i / 62).glyph);
    canvas_free(&before);
    canvas_free(&after);
}

TEST(in_ascii_only_the_centipede_is_in_reverse_video)
{
    struct centipede game = showcase();
    for (int rows = 24; rows <= 30; rows += 6) {
        struct canvas canvas = drawn(&game, 80, rows, GLYPHS_ASCII);
        int reversed = 0;
        for (int i = 0; i < canvas.cols * canvas.rows; i++) {
            const bool is_reversed = canvas.cells[i].ink.style & INK_REVERSE;
            assert_true(!is_reversed || strchr("()<@>", (int)canvas.cells[i].glyph));
            reversed += is_reversed;
        }
        assert_at_least(reversed, 2 * (ARCADE_SEGMENTS - 2)); /* folded, some share a line */
        canvas_free(&canvas);
    }
}

TEST(a_long_label_hides_nothing)
{
    const struct centipede game = showcase();
    struct canvas canvas = canvas_new(80, 24, GLYPHS_ASCII, true);
    centipede_game.draw(&game, &(struct game_view){.label = "REPLAY 12:34 x16"}, &canvas);
    char *picture = canvas_to_string(&canvas);
    assert_contains(picture, "CENTIPEDE");
    assert_contains(picture, "REPLAY 12:34 x16");
    free(picture);
    canvas_free(&canvas);
}

TEST(the_gun_and_its_threats_are_urgent_and_explosions_are_not)
{
    const struct centipede game = showcase();
    struct canvas canvas = drawn(&game, 80, 30, GLYPHS_ASCII);
    assert_int_equal(canvas_get(&canvas, 30, 29).ink.priority, PRIORITY_URGENT);
    assert_int_equal(canvas_get(&canvas, 11, 25).ink.priority, PRIORITY_URGENT);
    assert_int_equal(canvas_get(&canvas, 37, 4).ink.priority, PRIORITY_NORMAL);
    assert_int_equal(canvas_get(&canvas, 39, 14).ink.priority, PRIORITY_DECORATION);
    canvas_free(&canvas);
}

static int basic_colour(enum sprite_kind kind, int wave)
{
    return palette_lookup(PALETTE_STANDARD, sprite_new(kind, wave, 0, 0).colour, 8);
}

TEST(each_of_14_schemes_is_new_and_clear_in_eight_colours)
{
    for (int wave = 1; wave <= 14; wave++) {
        for (enum sprite_kind a = SPRITE_MUSHROOM; a <= SPRITE_HEAD; a++) {
            for (enum sprite_kind b = SPRITE_MUSHROOM; b < a; b++)
                assert_int_not_equal(basic_colour(a, wave), basic_colour(b, wave));
            assert_int_equal(basic_colour(a, wave), basic_colour(a, wave + 14));
        }
        assert_true(basic_colour(SPRITE_BODY, wave) != basic_colour(SPRITE_BODY, wave + 1));
    }
}

TEST(what_moves_most_has_a_colour_with_a_short_code)
{
    const enum sprite_kind movers[] = {SPRITE_BODY, SPRITE_HEAD, SPRITE_SPIDER, SPRITE_FLEA,
                                       SPRITE_GUN,  SPRITE_SHOT, SPRITE_BURST};
    for (int wave = 1; wave <= 14; wave++) {
        for (size_t i = 0; i < COUNT_OF(movers); i++) {
            const enum colour colour = sprite_new(movers[i], wave, 0, 0).colour;
            assert_at_most(palette_lookup(PALETTE_STANDARD, colour, 256), 15);
        }
    }
}

TEST(pauses_in_play_say_what_they_are)
{
    struct centipede game = staged_new(RULES_ARCADE, 1);
    staged_clear_segments(&game);
    staged_wait(&game, 1);
    check_shows(&game, 80, "WAVE 1 CLEARED");
    rules_award(&game, 12000);
    check_shows(&game, 80, "EXTRA LIFE");

    game.phase = PHASE_REPAIRING;
    static const char *const messages[] = {"NO LIVES LEFT", "LAST LIFE", "2 LIVES LEFT"};
    for (int reserve = 0; reserve < 3; reserve++) {
        game.players[0].reserve = reserve;
        check_shows(&game, 80, messages[reserve]);
    }
    game.players[0].reserve = 6;
    check_shows(&game, 80, "LIVES      /\\ x6");
}

TEST(the_gun_blows_up)
{
    struct centipede game = staged_empty(RULES_ARCADE);
    game.phase = PHASE_DYING;
    game.life.gun_y = 32;
    staged_wait(&game, 20);
    check_shows(&game, 80, " **  **  ** ");
}

TEST(two_players_see_both_scores)
{
    struct centipede game = staged_new(RULES_SWARM, 1);
    game.settings.players = 2;
    game.players[1] = game.players[0];
    game.players[0].score = 777;
    staged_death(&game);
    check_shows(&game, 80, "  PLAYER 2  ");
    check_shows(&game, 80, "1UP          777");
    check_shows(&game, 70, "2UP SCORE 0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_field_in_each_form),
        cmocka_unit_test(the_title_and_the_poster),
        cmocka_unit_test(the_layout_follows_the_size),
        cmocka_unit_test(the_field_takes_most_of_the_height_of_any_wide_window),
        cmocka_unit_test(a_shot_is_drawn_in_the_cell_that_it_will_test),
        cmocka_unit_test(a_creature_looks_the_same_on_a_folded_line),
        cmocka_unit_test(chains_that_share_a_folded_line_show_no_half_segment),
        cmocka_unit_test(each_chain_is_one_group_for_a_slow_link),
        cmocka_unit_test(arrows_and_the_legend_warn_of_pests),
        cmocka_unit_test(news_during_play_leaves_the_field_alone),
        cmocka_unit_test(in_ascii_only_the_centipede_is_in_reverse_video),
        cmocka_unit_test(a_long_label_hides_nothing),
        cmocka_unit_test(the_gun_and_its_threats_are_urgent_and_explosions_are_not),
        cmocka_unit_test(each_of_14_schemes_is_new_and_clear_in_eight_colours),
        cmocka_unit_test(what_moves_most_has_a_colour_with_a_short_code),
        cmocka_unit_test(pauses_in_play_say_what_they_are),
        cmocka_unit_test(the_gun_blows_up),
        cmocka_unit_test(two_players_see_both_scores),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
