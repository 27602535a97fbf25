#include "config.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef HAVE_PNG
#include <png.h>
#endif

#include "base/maths.h"
#include "formats/netpbm.h"
#include "support/check.h"
#include "support/fixture.h"

enum { SIDE = 100, BLACK = 0, WHITE = 255 };

static uint8_t pixels[SIDE][SIDE];

static void fill(int x, int y, int width, int height, uint8_t grey)
{
    for (int row = y; row < y + height; row++)
        memset(&pixels[row][x], grey, (size_t)width);
}

/* Three cells by two, 10 pixels apart, with walls 3 thick, and its corner at 20,30. */
static void draw_maze(void)
{
    static const char *const rows[] = {"# #####", "#   # #", "### # #", "#     #", "# #####"};
    fill(0, 0, SIDE, SIDE, WHITE);
    for (int y = 0; y < 5; y++)
        for (int x = 0; x < 7; x++)
            if (rows[y][x] == '#')
                fill(20 + x / 2 * 10 + x % 2 * 3, 30 + y / 2 * 10 + y % 2 * 3, x % 2 ? 7 : 3,
                     y % 2 ? 7 : 3, BLACK);
}

/* Down 9, right 7, down 4, left 7 and down 9, round the end of the middle wall. */
static const char solved[] = "length 36   start 26,30 (gap)   goal 26,52 (gap)";

static const char *save_pgm(void)
{
    static char bytes[32 + sizeof pixels];
    const size_t header = (size_t)sprintf(bytes, "P5\n# a maze\n%d %d\n255\n", SIDE, SIDE);
    memcpy(bytes + header, pixels, sizeof pixels);
    return scratch_bytes("maze.pgm", bytes, header + sizeof pixels);
}

TEST(the_margin_is_no_way_round_but_keeps_its_coordinates)
{
    draw_maze();
    const char *path = save_pgm();
    assert_contains(run_command("maze %s", path).out, solved);
    assert_refused(run_command("maze %s --start 2,2", path), "is in the margin");
}

TEST(an_enlarged_lattice_is_drawn_with_lines_and_clicked_in_pixels)
{
    draw_maze();
    const char *path = save_pgm();
    assert_picture(run_command("maze %s --size 30x9", path).out, "maze/fitted");

    struct stage *stage = stage_open("maze %s", path);

    stage_press(stage, KEY_CODE_ENTER);
    assert_contains(stage_screen(stage), "goal 36,41 (given)");
    stage_close(stage);
}

TEST(a_caption_and_an_arrow_are_margin)
{
    draw_maze();
    fill(26, 22, 1, 6, BLACK);
    for (int x = 10; x < 70; x += 6)
        fill(x, 70, 4, 2, BLACK);
    assert_contains(run_command("maze %s", save_pgm()).out, solved);
}

static void draw_border(int thickness)
{
    fill(0, 0, SIDE, thickness, BLACK);
    fill(0, 0, thickness, SIDE, BLACK);
    fill(0, SIDE - thickness, SIDE, thickness, BLACK);
    fill(SIDE - thickness, 0, thickness, SIDE, BLACK);
}

TEST(a_border_round_the_picture_is_margin)
{
    draw_maze();
    draw_border(2);
    assert_contains(run_command("maze %s", save_pgm()).out, solved);
    draw_border(9);
    assert_contains(run_command("maze %s", save_pgm()).out, solved);
}

TEST(an_underlined_title_is_margin_even_within_a_border)
{
    draw_maze();
    for (int x = 20; x < 60; x += 6)
        fill(x, 12, 3, 4, BLACK);
    fill(10, 20, 80, 1, BLACK);
    assert_contains(run_command("maze %s", save_pgm()).out, solved);
    draw_border(2);
    assert_contains(run_command("maze %s", save_pgm()).out, solved);
}

TEST(the_largest_of_some_obstacles_is_not_taken_for_the_maze)
{
    fill(0, 0, SIDE, SIDE, WHITE);
    fill(60, 10, 30, 30, BLACK);
    fill(10, 80, 10, 10, BLACK);
    assert_contains(run_command("maze %s --start 10,10 --goal 89,89", save_pgm()).out,
                    "length 158 ");
}

TEST(a_round_maze_has_its_gaps_found)
{
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            const double radius = hypot(x - 50, y - 50);
            pixels[y][x] = radius > 37 && radius < 42 && abs(y - 50) > 3 ? BLACK : WHITE;
        }
    }
    const struct run run = run_command("maze %s --format json", save_pgm());
    assert_int_equal(run.status, OUTCOME_DONE);
    assert_near(json_field(run.out, "length"), 80.0, 2.0);
}

TEST(plain_and_raw_bitmaps_have_black_as_one)
{
    const char *summary = "length 3   start 1,0 (gap)   goal 2,2 (gap)   pbm 4x3";
    assert_contains(run_command("maze %s", scratch_file("a", "P1 4 3 1011\n1 0 0 1 #\n1101")).out,
                    summary);
    assert_contains(run_command("maze %s", scratch_file("b", "P4\r\n4 3\r\n\xb0\x90\xd0")).out,
                    summary);

    char wide[64] = "\xff\xfe";
    const char *plain = "P1\n4 3\n101110011101\n";
    for (size_t i = 0; plain[i]; i++)
        wide[2 + 2 * i] = plain[i];
    assert_contains(run_command("maze %s", scratch_bytes("c", wide, 2 + 2 * strlen(plain))).out,
                    summary);
}

TEST(wide_samples_come_high_byte_first)
{
    static const char bytes[] = "P5 2 1 65535\n\x01\x02\xff\xfe";
    struct netpbm picture;
    struct error err;
    uint16_t samples[2];
    assert_true(netpbm_open(&picture, "wide", bytes, sizeof bytes - 1, 10, &err));
    assert_true(netpbm_read_row(&picture, samples, &err));
    assert_int_equal(samples[0], 258);
    assert_int_equal(samples[1], 65534);
}

static void assert_rejects(const char *bytes, const char *cause)
{
    assert_refused(run_command("maze %s", scratch_file("bad", bytes)), cause);
}

TEST(damaged_and_foreign_pictures_are_refused)
{
    assert_rejects("P5 16384 16384 255\nabc", "cut short");
    assert_rejects("P4 16385 1\n", "limit of 16384");
    assert_rejects("P2\n2 2\n9\n1 2\n3 x\n", "bad:5: a sample is \"x\"");
    assert_rejects("P2\n2 2\n9\n1 2\n3   \n", "ends where a sample should be");
    assert_rejects("P2\n1 1\n9\n1 2\n", "more samples");
    assert_rejects("P5 1 1 9\nz", "over the header's maximum");
    assert_rejects("%PDF-1.7", "PDF pictures are not read");
    assert_rejects("\x89PNG\r\n\x1a\n", "PNG");
    assert_refused(run_command("maze hedges --as pgm"), "not a PNG, JPEG");
}

#ifdef HAVE_PNG

/* Walls are 60% opaque black, and the rest is 40% opaque black or clear. */
static const char *save_png(int interlace, png_uint_32 claimed_height)
{
    const char *path = scratch_path("maze.png");
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, SIDE, claimed_height, 16, PNG_COLOR_TYPE_GRAY_ALPHA, interlace,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png, info);
    for (int pass = png_set_interlace_handling(png); pass > 0; pass--) {
        for (png_uint_32 y = 0; y < claimed_height; y++) {
            png_byte row[SIDE][4] = {{0}};
            for (int x = 0; x < SIDE; x++)
                row[x][2] = pixels[y % SIDE][x] == BLACK ? 153 : x % 2 ? 102 : 0;
            png_write_row(png, row[0]);
        }
    }
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    fclose(file);
    return path;
}

TEST(a_png_is_laid_on_white_whether_interlaced_or_not)
{
    draw_maze();
    assert_contains(run_command("maze %s", save_png(PNG_INTERLACE_NONE, SIDE)).out, solved);
    assert_contains(run_command("maze %s", save_png(PNG_INTERLACE_ADAM7, SIDE)).out, solved);
    assert_refused(run_command("maze %s", save_png(PNG_INTERLACE_NONE, 16385)), "limit is 16384");
}

#endif

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_margin_is_no_way_round_but_keeps_its_coordinates),
        cmocka_unit_test(an_enlarged_lattice_is_drawn_with_lines_and_clicked_in_pixels),
        cmocka_unit_test(a_caption_and_an_arrow_are_margin),
        cmocka_unit_test(a_border_round_the_picture_is_margin),
        cmocka_unit_test(an_underlined_title_is_margin_even_within_a_border),
        cmocka_unit_test(the_largest_of_some_obstacles_is_not_taken_for_the_maze),
        cmocka_unit_test(a_round_maze_has_its_gaps_found),
        cmocka_unit_test(plain_and_raw_bitmaps_have_black_as_one),
        cmocka_unit_test(wide_samples_come_high_byte_first),
        cmocka_unit_test(damaged_and_foreign_pictures_are_refused),
#ifdef HAVE_PNG
        cmocka_unit_test(a_png_is_laid_on_white_whether_interlaced_or_not),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
