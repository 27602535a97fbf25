/* What is sent to a terminal must be in its terminfo entry. ENTRIES may name others to try. */
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/rng.h"
#include "support/measure.h"
#include "support/pty.h"
#include "support/pty_tests.h"
#include "term/entry_screen.h"
#include "term/painter.h"

enum { COLS = 24, ROWS = 12 };

/* From hp2621 on, each has a quirk, such as hz, xmc, xhp, no msgr, no el or two-digit addresses. */
static const char usual_entries[] =
    "vt52 vt100 vt220 ansi pcansi cons25 sun linux mach hurd screen xterm-256color xterm-r6 "
    "hp2621 hz1500 tvi925 h19 hp2645 adm3a wy60 cit101e rxvt-unicode-256color";

static bool load(struct capabilities *capabilities, const char *name)
{
    struct error err;
    struct entry_screen *screen = entry_screen_new(name, 1, 1);
    if (!screen) {
        printf("# SKIPPED: the terminal %s, since the terminfo database lacks it\n", name);
        return false;
    }
    entry_screen_free(screen);
    if (!capabilities_load(capabilities, name, &err))
        fail_msg("%s", err.message);
    return true;
}

static void scribble(struct canvas *canvas, struct rng *rng)
{
    for (int strokes = rng_below(rng, 12); strokes > 0; strokes--) {
        struct ink ink = {0};
        ink.fore = (uint8_t)(rng_chance(rng, 1, 2) ? 0 : rng_below(rng, COLOUR_COUNT));
        ink.back = (uint8_t)(rng_chance(rng, 5, 6) ? 0 : rng_below(rng, COLOUR_COUNT));
        ink.style = (uint8_t)(rng_chance(rng, 1, 2) ? 0 : rng_below(rng, 4));
        struct rect rect = {0, 0, 1, 1};
        rect.x = rng_below(rng, COLS);
        rect.y = rng_below(rng, ROWS);
        rect.cols += rng_below(rng, rng_chance(rng, 1, 4) ? COLS : 3);
        canvas_fill(canvas, rect, (uint32_t) "   o#~"[rng_below(rng, 6)], ink);
        if (rng_chance(rng, 1, 8))
            canvas_fill(canvas, (struct rect){rect.x, rect.y, COLS, 1}, ' ', (struct ink){0});
    }
}

static bool shows(const struct capabilities *capabilities, struct screen_cell shown,
                  struct cell cell)
{
    const unsigned style = cell.ink.style & capabilities->styles;
    const int colours =
        style & INK_REVERSE & ~capabilities->styles_with_colour ? 0 : capabilities->colours;
    const int fore = palette_lookup(PALETTE_STANDARD, (enum colour)cell.ink.fore, colours);
    const int back = palette_lookup(PALETTE_STANDARD, (enum colour)cell.ink.back, colours);
    const unsigned sure =
        colours ? capabilities->styles_with_colour | INK_REVERSE : capabilities->styles;
    if (shown.glyph != (cell.glyph == '~' && capabilities->lacks_tilde ? '-' : cell.glyph) ||
        shown.attributes.back != (colours ? back : -1) ||
        (shown.attributes.style ^ style) & INK_REVERSE)
        return false;
    return screen_cell_is_blank(shown) || (shown.attributes.fore == (colours ? fore : -1) &&
                                           (shown.attributes.style & sure) == (style & sure));
}

/* Null if every frame kept the rules, and every complete one left the right picture. */
static const char *paint_at_random(const struct capabilities *capabilities,
                                   struct entry_screen *screen)
{
    struct rng rng = rng_seeded(4);
    struct encoder encoder = encoder_new(capabilities);
    struct canvas canvas = canvas_new(COLS, ROWS, GLYPHS_ASCII, true);
    struct painter *painter = painter_new(COLS, ROWS);
    const struct painter_settings settings = {PALETTE_STANDARD, capabilities->colours, true, false};
    const char *fault = NULL;
    for (int frame = 0; frame < effort(40, 400) && !fault; frame++) {
        scribble(&canvas, &rng);
        const bool is_complete =
            painter_paint(painter, &encoder, &canvas, settings, frame % 2 ? SIZE_MAX : 120);
        fault = entry_screen_feed(screen, encoder.bytes, encoder.state.length);
        encoder_consume(&encoder, encoder.state.length);
        for (int i = 0;
             is_complete && !fault && i < COLS * ROWS - !capabilities->can_write_last_cell; i++)
            if (!shows(capabilities, entry_screen_cell(screen, i % COLS, i / COLS),
                       canvas_get(&canvas, i % COLS, i / COLS)))
                fault = "the picture is wrong";
    }
    painter_free(painter);
    canvas_free(&canvas);
    encoder_free(&encoder);
    return fault;
}

/* Short forms are not in any entry as such; test_painter.c shows them to libvterm. */
TEST(the_painter_draws_any_picture_with_the_strings_of_the_entry)
{
    char *names = memory_copy_string(getenv("ENTRIES") ? getenv("ENTRIES") : usual_entries);
    int failures = 0;
    for (const char *name = strtok(names, " \n"); name; name = strtok(NULL, " \n")) {
        struct capabilities capabilities;
        if (!load(&capabilities, name))
            continue;
        capabilities.takes_short_forms = false;
        struct entry_screen *screen = entry_screen_new(name, COLS, ROWS);
        const char *fault = paint_at_random(&capabilities, screen);
        if (fault)
            print_error("%s: %s\n", name, fault);
        failures += fault != NULL;
        entry_screen_free(screen);
    }
    free(names);
    assert_int_equal(failures, 0);
}

/* The expected values are from infocmp. */
TEST(what_an_entry_offers_is_used_and_short_forms_are_only_for_the_family_of_xterm)
{
    enum { BOTH = INK_BOLD | INK_REVERSE };
    static const struct {
        const char *name;
        int colours;
        unsigned styles, styles_with_colour;
        bool answers_queries, takes_short_forms;
    } cases[] = {
        {"vt52", 0, 0, 0, false, false},
        {"hp2621", 0, INK_REVERSE, INK_REVERSE, false, false},
        {"sun", 0, INK_REVERSE, INK_REVERSE, false, false},
        {"vt100", 0, BOTH, BOTH, true, false},
        {"cons25", 8, BOTH, INK_BOLD, false, false},
        {"linux", 8, BOTH, BOTH, true, false},
        {"screen", 8, BOTH, BOTH, true, true},
        {"xterm-256color", 256, BOTH, BOTH, true, true},
        {"xterm-direct", 256, BOTH, BOTH, true, false},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct capabilities got;
        if (load(&got, cases[i].name) &&
            (got.colours != cases[i].colours || got.styles != cases[i].styles ||
             got.styles_with_colour != cases[i].styles_with_colour ||
             got.answers_queries != cases[i].answers_queries ||
             got.takes_short_forms != cases[i].takes_short_forms))
            fail_msg("%s is misread", cases[i].name);
    }
}

TEST(an_entry_with_direct_colour_is_given_red_green_and_blue)
{
    struct capabilities capabilities;
    if (!load(&capabilities, "xterm-direct"))
        return;
    assert_string_equal(capabilities_colour(1, false).bytes, "\033[31m");
    assert_contains(capabilities_colour(208, false).bytes, ":255:135:0m");
}

TEST(a_vt52_is_sent_its_own_address_and_no_attributes)
{
    struct capabilities capabilities;
    if (!load(&capabilities, "vt52"))
        return;
    struct encoder encoder = encoder_new(&capabilities);
    struct canvas canvas = canvas_new(80, 24, GLYPHS_ASCII, false);
    struct painter *painter = painter_new(80, 24);
    canvas_text(&canvas, 33, 1, ink_bold(COLOUR_RED), "ab");
    assert_true(painter_paint(painter, &encoder, &canvas, (struct painter_settings){0}, 400));
    static const char expected[] = "\033H\033J\033Y!Aab";
    assert_int_equal(encoder.state.length, strlen(expected));
    assert_memory_equal(encoder.bytes, expected, strlen(expected));
    painter_free(painter);
    canvas_free(&canvas);
    encoder_free(&encoder);
}

/* All that the menu writes, from its start to its end, on a terminal that answers nothing. */
static size_t record_menu(const char *name, char *bytes, size_t size)
{
    struct pty *pty = pty_start((struct pty_setup){.term = name});
    const double deadline = measure_wall_seconds() + PTY_PATIENCE;
    size_t length = 0;
    for (bool has_quit = false; measure_wall_seconds() < deadline;) {
        struct pollfd sources[] = {{pty->job.master, POLLIN, 0}, {pty->job.reports, POLLIN, 0}};
        poll(sources, COUNT_OF(sources), 100);
        const ssize_t count = read(pty->job.master, bytes + length, size - 1 - length);
        length += count > 0 ? (size_t)count : 0;
        bytes[length] = '\0';
        if (count <= 0 && sources[1].revents)
            break;
        if (!has_quit && strstr(bytes, "Quit"))
            has_quit = write(pty->job.master, "q", 1) == 1;
        if (count > 0 && strstr(bytes + length - (size_t)count, "\033[c"))
            assert_int_equal(write(pty->job.master, "\033[?6c", 5), 5);
    }
    assert_true(pty_wait_for_state(pty, PTY_EXITED));
    assert_int_equal(pty->code, 0);
    pty_free(pty);
    return length;
}

TEST(the_whole_program_keeps_to_the_entry_of_a_terminal_without_extensions)
{
    static const char *const names[] = {"vt52", "vt100", "ansi",  "cons25",
                                        "sun",  "linux", "hp2621"};
    static char bytes[1 << 18];
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct capabilities capabilities;
        if (!load(&capabilities, names[i]))
            continue;
        const size_t length = record_menu(names[i], bytes, sizeof bytes);
        struct entry_screen *screen = entry_screen_new(names[i], 80, 24);
        const char *fault = entry_screen_feed(screen, bytes, length);
        if (fault)
            fail_msg("%s: %s", names[i], fault);
        entry_screen_free(screen);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_painter_draws_any_picture_with_the_strings_of_the_entry),
        cmocka_unit_test(
            what_an_entry_offers_is_used_and_short_forms_are_only_for_the_family_of_xterm),
        cmocka_unit_test(an_entry_with_direct_colour_is_given_red_green_and_blue),
        cmocka_unit_test(a_vt52_is_sent_its_own_address_and_no_attributes),
        cmocka_unit_test(the_whole_program_keeps_to_the_entry_of_a_terminal_without_extensions),
    };
    return pty_run_tests("the tests of old terminals", tests, COUNT_OF(tests));
}
