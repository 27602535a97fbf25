/* What the painter writes is shown by libvterm and compared with the canvas. */
#include "term/painter.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/rng.h"
#include "centipede/staging.h"
#include "modes/centipede/game.h"
#include "modes/centipede/mode.h"
#include "sim/centipede/bot.h"
#include "support/check.h"
#include "support/pty_screen.h"

struct rig {
    struct capabilities capabilities;
    struct encoder encoder;
    struct canvas canvas;
    struct painter *painter;
    struct painter_settings settings;
    struct pty_screen *screen;
    char sent[256]; /* the start of the last frame */
    size_t length;
};

static bool paint(struct rig *rig, size_t budget)
{
    const bool whole =
        painter_paint(rig->painter, &rig->encoder, &rig->canvas, rig->settings, budget);
    rig->length = rig->encoder.state.length;
    memset(rig->sent, 0, sizeof rig->sent);
    memcpy(rig->sent, rig->encoder.bytes, rig->length < 255 ? rig->length : 255);
    pty_screen_feed(rig->screen, rig->encoder.bytes, rig->length);
    encoder_consume(&rig->encoder, rig->length);
    return whole;
}

static struct rig *rig_new(int cols, int rows, int colours)
{
    struct rig *rig = memory_new(1, sizeof *rig);
    rig->capabilities = capabilities_xterm();
    rig->encoder = encoder_new(&rig->capabilities);
    rig->canvas = canvas_new(cols, rows, GLYPHS_BRAILLE, true);
    rig->painter = painter_new(cols, rows);
    rig->settings = (struct painter_settings){PALETTE_STANDARD, colours, .shows_decoration = true};
    rig->screen = pty_screen_new(cols, rows, false);
    paint(rig, SIZE_MAX);
    return rig;
}

static void rig_free(struct rig *rig)
{
    encoder_free(&rig->encoder);
    canvas_free(&rig->canvas);
    painter_free(rig->painter);
    pty_screen_free(rig->screen);
    free(rig);
}

static uint32_t glyph_at(const struct rig *rig, int x, int y)
{
    return pty_screen_cell(rig->screen, x, y).chars[0];
}

static void assert_colour(const struct rig *rig, VTermColor shown, enum colour wanted)
{
    const int colours = rig->settings.colours;
    assert_int_equal(shown.type & VTERM_COLOR_DEFAULT_MASK ? -1 : shown.indexed.idx,
                     colours ? palette_lookup(rig->settings.palette, wanted, colours) : -1);
}

static void assert_screen_shows_canvas(const struct rig *rig)
{
    for (int y = 0; y < rig->canvas.rows; y++) {
        for (int x = 0; x < rig->canvas.cols; x++) {
            const struct cell cell = canvas_get(&rig->canvas, x, y);
            const VTermScreenCell shown = pty_screen_cell(rig->screen, x, y);
            assert_int_equal(shown.chars[0], cell.glyph);
            assert_int_equal(shown.attrs.reverse, (cell.ink.style & INK_REVERSE) != 0);
            assert_colour(rig, shown.bg, cell.ink.back);
            if (cell.glyph != ' ' || shown.attrs.reverse) {
                assert_colour(rig, shown.fg, cell.ink.fore);
                assert_int_equal(shown.attrs.bold, (cell.ink.style & INK_BOLD) != 0);
            }
        }
    }
}

static void scribble(struct canvas *canvas, struct rng *rng)
{
    static const uint32_t glyphs[] = {' ', ' ', ' ', 'o', '#', 0x2580, 0x28ff};
    for (int strokes = rng_below(rng, 12); strokes > 0; strokes--) {
        const struct ink ink = {
            .fore = (uint8_t)(rng_chance(rng, 1, 2) ? 0 : rng_below(rng, COLOUR_COUNT)),
            .back = (uint8_t)(rng_chance(rng, 5, 6) ? 0 : rng_below(rng, COLOUR_COUNT)),
            .style = (uint8_t)(rng_chance(rng, 3, 4) ? 0 : rng_below(rng, 4)),
            .priority = (unsigned)rng_below(rng, 3) & 3U};
        struct rect rect = {0, 0, 1, 1};
        rect.x = rng_below(rng, canvas->cols);
        rect.y = rng_below(rng, canvas->rows);
        rect.cols += rng_below(rng, rng_chance(rng, 1, 6) ? canvas->cols : 3);
        canvas_fill(canvas, rect, glyphs[rng_below(rng, COUNT_OF(glyphs))], ink);
    }
    if (rng_chance(rng, 1, 60))
        canvas_clear(canvas);
}

TEST(any_pictures_under_any_budgets_end_up_on_the_screen)
{
    static const struct {
        int cols, rows, colours;
    } cases[] = {{1, 1, 8}, {7, 3, 0}, {24, 12, 256}, {24, 12, 8}, {120, 4, 8}};
    struct rng rng = rng_seeded(2);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct rig *rig = rig_new(cases[i].cols, cases[i].rows, cases[i].colours);
        for (int frame = 0; frame < 600; frame++) {
            const size_t budget = 50 + (size_t)rng_below(&rng, 200);
            scribble(&rig->canvas, &rng);
            if (frame % 100 == 0)
                rig->settings.palette = (enum palette)rng_below(&rng, PALETTE_COUNT);
            if (paint(rig, budget))
                assert_screen_shows_canvas(rig);
            assert_at_most((double)rig->length, (double)budget + 10); /* and a clear screen */
        }
        assert_true(paint(rig, SIZE_MAX));
        assert_screen_shows_canvas(rig);
        rig_free(rig);
    }
}

/* On a link narrow enough for every byte to count. */
TEST(wide_characters_end_up_on_the_screen_however_they_are_overwritten)
{
    struct rng rng = rng_seeded(9);
    struct rig *rig = rig_new(21, 3, 256);
    for (int frame = 0; frame < 400; frame++) {
        static const char *const words[] = {"迷路", "a", " ", "日x本", "    "};
        const int x = rng_below(&rng, 23) - 1;
        const int y = rng_below(&rng, 3);
        canvas_text(&rig->canvas, x, y, ink(COLOUR_DEFAULT),
                    words[rng_below(&rng, COUNT_OF(words))]);
        if (!paint(rig, frame % 3 ? 8 : SIZE_MAX))
            continue;
        for (int i = 0; i < 21 * 3; i++) {
            const uint32_t wanted = canvas_shown(&rig->canvas, i % 21, i / 21).glyph;
            const uint32_t shown = glyph_at(rig, i % 21, i / 21);
            if (wanted != GLYPH_SECOND_HALF)
                assert_int_equal(shown == UINT32_MAX ? ' ' : shown, wanted);
        }
    }
    rig_free(rig);
}

static void assert_frame(struct rig *rig, const char *bytes)
{
    assert_true(paint(rig, 400));
    assert_string_equal(rig->sent, bytes);
}

TEST(moves_take_the_shortest_way)
{
    struct rig *rig = rig_new(80, 24, 0);
    const struct ink plain = ink(COLOUR_DEFAULT);
    assert_frame(rig, "");
    canvas_text(&rig->canvas, 40, 20, plain, "/\\");
    assert_frame(rig, "\033[21;41H/\\");
    canvas_text(&rig->canvas, 40, 20, plain, " /\\");
    assert_frame(rig, "\b\b /\\");
    canvas_text(&rig->canvas, 43, 21, plain, "a  b");
    assert_frame(rig, "\na  b");
    canvas_text(&rig->canvas, 0, 22, plain, "c         d");
    assert_frame(rig, "\r\nc\033[9Cd");
    canvas_fill(&rig->canvas, (struct rect){11, 21, 60, 1}, 'x', plain);
    paint(rig, SIZE_MAX);
    canvas_fill(&rig->canvas, (struct rect){11, 21, 60, 1}, ' ', plain);
    assert_frame(rig, "\033[60D\033[K");
    rig_free(rig);
}

TEST(scattered_cells_are_sent_nearest_first)
{
    struct rig *rig = rig_new(80, 24, 0);
    for (int y = 0; y < 3; y++)
        canvas_put(&rig->canvas, y, y, 'a', ink(COLOUR_DEFAULT));
    canvas_put(&rig->canvas, 60, 0, 'b', ink(COLOUR_DEFAULT));
    canvas_put(&rig->canvas, 61, 1, 'b', ink(COLOUR_DEFAULT));
    assert_frame(rig, "a\na\na\033[1;61Hb\nb");
    rig_free(rig);
}

TEST(a_short_frame_on_an_ample_link_goes_in_reading_order)
{
    struct rig *rig = rig_new(80, 24, 0);
    assert_frame(rig, "");
    canvas_text(&rig->canvas, 0, 0, ink(COLOUR_DEFAULT), "a");
    canvas_text(&rig->canvas, 60, 0, ink(COLOUR_DEFAULT), "b");
    canvas_text(&rig->canvas, 1, 1, ink(COLOUR_DEFAULT), "c");
    assert_true(paint(rig, SIZE_MAX));
    assert_string_equal(rig->sent, "a\033[59Cb\r\n c");
    rig_free(rig);
}

TEST(cells_of_one_colour_are_sent_together)
{
    struct rig *rig = rig_new(80, 24, 256);
    for (int y = 0; y < 10; y++)
        canvas_put(&rig->canvas, 30, y, 'o', ink(y % 2 ? COLOUR_RED : COLOUR_GREEN));
    paint(rig, SIZE_MAX);
    int changes = 0;
    for (const char *at = rig->sent; *at; at++)
        changes += *at == 'm';
    assert_int_equal(changes, 2);
    rig_free(rig);
}

TEST(the_gun_keeps_moving_through_a_slow_repaint_which_still_finishes)
{
    struct rig *rig = rig_new(80, 24, 0);
    bool whole = false;
    for (int x = 1; !whole; x++) {
        assert_at_most(x, 40);
        canvas_clear(&rig->canvas);
        canvas_fill(&rig->canvas, (struct rect){0, 0, 60, 22}, 'm', ink(COLOUR_DEFAULT));
        canvas_put(&rig->canvas, x, 23, 'A',
                   ink_with_priority(ink(COLOUR_DEFAULT), PRIORITY_URGENT));
        whole = paint(rig, 76);
        assert_int_equal(glyph_at(rig, x, 23), 'A');
        assert_int_equal(glyph_at(rig, x - 1, 23), ' ');
    }
    rig_free(rig);
}

TEST(endless_urgent_changes_do_not_starve_the_rest)
{
    struct rig *rig = rig_new(80, 24, 0);
    canvas_text(&rig->canvas, 70, 0, ink(COLOUR_DEFAULT), "12345");
    for (uint32_t frame = 0; frame < 3; frame++) {
        canvas_fill(&rig->canvas, (struct rect){0, 10, 60, 10}, 'a' + frame,
                    ink_with_priority(ink(COLOUR_DEFAULT), PRIORITY_URGENT));
        assert_false(paint(rig, 60));
    }
    assert_contains(pty_screen_text(rig->screen), "12345");
    rig_free(rig);
}

TEST(shapes_go_before_changes_of_colour_alone)
{
    struct rig *rig = rig_new(80, 24, 256);
    canvas_fill(&rig->canvas, (struct rect){0, 0, 60, 20}, 'm', ink(COLOUR_RED));
    paint(rig, SIZE_MAX);
    canvas_fill(&rig->canvas, (struct rect){0, 0, 60, 20}, 'm', ink(COLOUR_GREEN));
    canvas_put(&rig->canvas, 5, 22, 'o', ink(COLOUR_GREEN));
    assert_false(paint(rig, 60));
    assert_int_equal(glyph_at(rig, 5, 22), 'o');
    rig_free(rig);
}

TEST(decoration_can_be_left_out_and_brought_back)
{
    struct rig *rig = rig_new(10, 2, 8);
    canvas_put(&rig->canvas, 3, 1, '*', ink_with_priority(ink(COLOUR_RED), PRIORITY_DECORATION));
    rig->settings.shows_decoration = false;
    assert_frame(rig, "");
    rig->settings.shows_decoration = true;
    paint(rig, SIZE_MAX);
    assert_screen_shows_canvas(rig);
    rig_free(rig);
}

TEST(a_new_picture_on_a_slow_link_starts_by_clearing_the_old)
{
    struct rig *rig = rig_new(80, 24, 0);
    canvas_fill(&rig->canvas, canvas_bounds(&rig->canvas), '#', ink(COLOUR_DEFAULT));
    paint(rig, SIZE_MAX);
    canvas_clear(&rig->canvas);
    canvas_text(&rig->canvas, 30, 12, ink(COLOUR_DEFAULT), "GAME OVER");
    assert_true(paint(rig, 40));
    assert_screen_shows_canvas(rig);
    rig_free(rig);
}

TEST(the_last_cell_is_left_alone_where_writing_it_would_scroll)
{
    struct rig *rig = rig_new(3, 1, 0);
    rig->capabilities.can_write_last_cell = false;
    canvas_text(&rig->canvas, 0, 0, ink(COLOUR_DEFAULT), "abc");
    assert_frame(rig, "ab");
    rig_free(rig);
}

/* A chain of five that is `x` along, partly on a second line, and a head that keeps ahead of it. */
static void draw_creatures(struct canvas *canvas, int x)
{
    const struct ink chain = ink_with_group(ink_reverse(COLOUR_GREEN), 1);
    canvas_clear(canvas);
    canvas_text(canvas, x, 3, chain, "()()()");
    canvas_text(canvas, x + 4, 4, ink_with_priority(chain, PRIORITY_URGENT), "()@>");
    canvas_text(canvas, 70 - x, 9, ink_with_group(ink(COLOUR_RED), 2), "<%");
    for (int y = 12; y < 20; y++)
        canvas_printf(canvas, 0, y, ink(COLOUR_DEFAULT), "%d", x * y);
}

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (text = strstr(text, part); text; text = strstr(text + 1, part))
        count++;
    return count;
}

TEST(a_creature_is_never_torn_nor_doubled_however_small_the_budget)
{
    struct rng rng = rng_seeded(5);
    struct rig *rig = rig_new(80, 24, 8);
    draw_creatures(&rig->canvas, 0);
    paint(rig, SIZE_MAX);
    int partial_frames = 0;
    for (int frame = 0, x = 0; frame < 500; frame++) {
        x = (x + rng_below(&rng, 6)) % 60;
        draw_creatures(&rig->canvas, x);
        partial_frames += !paint(rig, 20 + (size_t)rng_below(&rng, 80));
        const char *text = pty_screen_text(rig->screen), *chain = strstr(text, "()()()");
        assert_non_null(chain);
        assert_memory_equal(chain + 81 + 4, "()@>", 4);
        assert_int_equal(count_of(text, "(") + count_of(text, ")") + count_of(text, "@"), 9);
        assert_int_equal(count_of(text, "<%") + count_of(text, "%") + count_of(text, "<"), 3);
    }
    assert_at_least(partial_frames, 200);
    rig_free(rig);
}

/* 9600 baud is 12 frames a second of 76 bytes. */
TEST(no_segment_of_a_real_game_is_torn_at_9600_baud)
{
    static const char *const halves[] = {"( ", " )", " @ "};
    for (int rules = RULES_ARCADE; rules <= RULES_SWARM; rules++) {
        struct rig *rig = rig_new(80, 24, 0);
        struct centipede game = staged_new((enum centipede_rules)rules, 3);
        for (int frame = 0; frame < 1200; frame++) {
            for (int tick = 0; tick < 5; tick++)
                centipede_tick(&game, centipede_bot(&game));
            canvas_clear(&rig->canvas);
            centipede_game.draw(&game, &(struct game_view){0}, &rig->canvas);
            paint(rig, 76);
            const char *text = pty_screen_text(rig->screen);
            for (size_t i = 0; i < COUNT_OF(halves); i++)
                if (strstr(text, halves[i]))
                    fail_msg("frame %d shows \"%s\":\n%s", frame, halves[i], text);
        }
        rig_free(rig);
    }
}

TEST(xterm_gets_each_wide_glyph_in_a_run_of_its_own)
{
    struct rig *rig = rig_new(80, 24, 0);
    rig->capabilities.is_xterm = true;
    canvas_text(&rig->canvas, 0, 0, ink(COLOUR_DEFAULT), "ab ▟▙ c");
    assert_frame(rig, "ab \017▟\017▙\017 c");
    rig_free(rig);
}

TEST(tmux_gets_a_blank_beside_a_block_in_a_run_of_its_own)
{
    struct rig *rig = rig_new(80, 24, 0);
    rig->capabilities.is_tmux = true;
    canvas_text(&rig->canvas, 0, 0, ink(COLOUR_DEFAULT), "▟▙");
    assert_frame(rig, "▟▙");
    canvas_text(&rig->canvas, 0, 0, ink(COLOUR_DEFAULT), " ▟▙");
    assert_frame(rig, "\r\033[1m \033[m▟▙");
    rig_free(rig);
}

static void assert_second_row(const struct rig *rig, const uint_least32_t *glyphs,
                              const char *reversed)
{
    for (int x = 0; glyphs[x]; x++) {
        assert_int_equal(glyph_at(rig, x, 1), glyphs[x]);
        assert_int_equal(pty_screen_cell(rig->screen, x, 1).attrs.reverse, reversed[x] == 'r');
    }
}

TEST(a_block_is_inverted_only_where_a_gap_above_it_would_show)
{
    struct rig *rig = rig_new(80, 24, 0);
    rig->settings.inverts_top_blocks = true;
    canvas_text(&rig->canvas, 0, 1, ink(COLOUR_DEFAULT), "█▀▜▄");
    assert_true(paint(rig, SIZE_MAX));
    assert_second_row(rig, U" ▀▜▄", "r...");
    canvas_text(&rig->canvas, 0, 0, ink(COLOUR_DEFAULT), "▄▄▄▄");
    assert_true(paint(rig, SIZE_MAX));
    assert_second_row(rig, U" ▄▖▄", "rrr.");
    rig_free(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_pictures_under_any_budgets_end_up_on_the_screen),
        cmocka_unit_test(wide_characters_end_up_on_the_screen_however_they_are_overwritten),
        cmocka_unit_test(moves_take_the_shortest_way),
        cmocka_unit_test(scattered_cells_are_sent_nearest_first),
        cmocka_unit_test(a_short_frame_on_an_ample_link_goes_in_reading_order),
        cmocka_unit_test(cells_of_one_colour_are_sent_together),
        cmocka_unit_test(the_gun_keeps_moving_through_a_slow_repaint_which_still_finishes),
        cmocka_unit_test(endless_urgent_changes_do_not_starve_the_rest),
        cmocka_unit_test(shapes_go_before_changes_of_colour_alone),
        cmocka_unit_test(decoration_can_be_left_out_and_brought_back),
        cmocka_unit_test(a_new_picture_on_a_slow_link_starts_by_clearing_the_old),
        cmocka_unit_test(the_last_cell_is_left_alone_where_writing_it_would_scroll),

        cmocka_unit_test(a_creature_is_never_torn_nor_doubled_however_small_the_budget),
        cmocka_unit_test(no_segment_of_a_real_game_is_torn_at_9600_baud),
        cmocka_unit_test(xterm_gets_each_wide_glyph_in_a_run_of_its_own),
        cmocka_unit_test(tmux_gets_a_blank_beside_a_block_in_a_run_of_its_own),
        cmocka_unit_test(a_block_is_inverted_only_where_a_gap_above_it_would_show),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
